"""Readers of single values as people type them. Each raises a ValueError that says how to mend it."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from frayprint import limits
from frayprint.diagnostics.english import advice
from frayprint.scenario.dice import read_dice
from frayprint.scenario.vocabulary import spellings
from frayprint.yamltree import fold

COLOURS = (
    "blue",
    "red",
    "green",
    "yellow",
    "purple",
    "orange",
    "teal",
    "pink",
    "brown",
    "grey",
    "black",
    "white",
)
SHAPES = ("radius", "cube", "square", "cone", "line")
DOTS = ("C+", "C-", "O", "N+", "N-")
_NUMBER = re.compile(
    r"([-+−–]?) ?(\d{1,3}(?:[ ,\u00a0\u202f]\d{3})+(?!\d)|\d{1,9})(?:[.,]0{1,2})?(?![.,]?\d)(.*)",
    re.S,
)
_DISTANCE = re.compile(
    r"(?<![\d.,])(\d{1,5}(?:[.,]\d)?)(?![.,]?\d)(?:/\d+)?[-\s]*(m\b|met[er]|squares?|rutor|miles?)?",
    re.I,
)
_FEET_IN = {"m": 10 / 3, "met": 10 / 3, "squ": 5, "rut": 5, "mil": 5280}


class Amount(NamedTuple):
    """A number and what was typed after it: 17 and '(half plate)'."""

    value: int
    remark: str = ""

    def __str__(self) -> str:
        return f"{self.value} {self.remark}".strip()


class Distance(NamedTuple):
    """The first distance in a text, and the text itself if it says more than a number of feet."""

    feet: int
    text: str = ""


class Area(NamedTuple):
    shape: str
    feet: int


def text(value: str) -> str:
    if len(value) > limits.TEXT_CHARACTERS:
        raise ValueError(f"A text is limited to {limits.TEXT_CHARACTERS:,} characters.")
    return value if value == value.strip() else value.strip()


def name(value: str) -> str:
    if len(value) > limits.NAME_CHARACTERS:
        raise ValueError(
            f"It is limited to {limits.NAME_CHARACTERS} characters: put the rest in a note."
        )
    tidy = " ".join(value.split())
    return value if value == tidy else tidy


def _amount(value: str) -> Amount | None:
    if value.isdecimal() and len(value) < 10:
        return Amount(int(value))
    found = _NUMBER.fullmatch(value.strip())
    # What goes on as dice, a fraction or a sum is no remark.
    if not found or re.match(r"\s*(?:[dDtT/]|[-+−–] ?)\d|[oOlI]+\b", found[3]):
        return None
    number = int(re.sub(r"\D", "", found[2]))
    return Amount(number if found[1] in ("", "+") else -number, found[3].strip())


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(value: str) -> int:
        found = _amount(value)
        if found and found.remark.startswith("%"):
            raise ValueError(
                "Percent is not used here. On a d20, a skill of 75% is 15; other figures go in 'details'."
            )
        if found is None or not least <= found.value <= most:
            raise ValueError(f"Write a whole number from {least} to {most:,}.")
        return found.value

    return read


def score(value: str) -> int:
    """14, '14 (+2)' or '+2 (14)'."""
    if both := re.fullmatch(r"[-+−–]\d+ ?\((\d+)\)", value.strip()):
        value = both[1]
    elif value.strip().startswith(("+", "-", "−", "–")):
        raise ValueError("That is a modifier. Write the score itself, such as 14 for +2.")
    return whole(0, 999)(value)


def armour(value: str) -> Amount:
    found = _amount(value)
    if found is None or not -99 <= found.value <= 999:
        raise ValueError(
            "Write a whole number, with a remark after it if you like: 17 (half plate)."
        )
    return found


def hit_points(value: str) -> Amount:
    rolled = read_dice(value)
    found = Amount(int(rolled.average), f"({value.strip()})") if rolled else _amount(value)
    if found is None or not 0 <= found.value <= 99_999:
        raise ValueError("Write a whole number, dice or both: 22, 4d8+4 or 22 (4d8+4).")
    return found


def distance(value: str) -> Distance:
    found = _DISTANCE.search(value)
    if fold(value) in ("self", "touch", "själv", "beröring"):
        return Distance(0, value)
    if not found or value.startswith(("-", "−")):
        raise ValueError(
            "Write a distance in feet, such as 30 or 30 ft; metres need their unit: 9 m."
        )
    feet = round(float(found[1].replace(",", ".")) * _FEET_IN.get((found[2] or "").lower()[:3], 1))
    return Distance(feet, "" if re.fullmatch(r"\d+ ?(?:ft\.?|feet|fot|')?", value, re.I) else value)


def area(value: str) -> Area:
    shapes = spellings("values", SHAPES)
    shape = next(
        (shapes[word] for word in re.findall(r"[^\W\d]+", value.casefold()) if word in shapes), None
    )
    size = re.match(r"\D*\d+(?:[.,]\d)?[-\s]*(?:m\b|met[er])?", value)
    if not shape or not size or not distance(size[0]).feet:
        raise ValueError(
            f"Write a size and a shape, such as 20 ft radius. The shapes are {', '.join(SHAPES)}."
        )
    return Area(shape, distance(size[0]).feet)


def challenge(value: str) -> str:
    """0.25, 0,25, ¼ and 1/4 are all '1/4'."""
    typed = value.translate({0xBC: "1/4", 0xBD: "1/2", 0x215B: "1/8", 0x2044: "/", 0x2C: "."})
    found = re.fullmatch(
        r"(\d{1,2} ?/ ?[1-9]|\d{0,2}\.\d{1,3}|\d{1,2})\s*(?:\(.*\))?", typed.strip()
    )
    if not found:
        raise ValueError("Write a number or a fraction, such as 3, 1/4 or 0.25.")
    return str(Fraction(found[1].replace(" ", "")))


class Choice:
    """Reads one of some words, by any of its spellings."""

    def __init__(self, *words: str) -> None:
        self.words = words

    def __call__(self, value: str) -> str:
        known = spellings("values", self.words)
        if fold(value) not in known:
            raise ValueError(advice(value, self.words))
        return known[fold(value)]


def yes_or_no(value: str) -> bool:
    answer = spellings("values", ("yes", "no")).get(fold(re.sub(r"\(.*", "", value)))
    if answer is None:
        raise ValueError("Write yes or no.")
    return answer == "yes"


def colour(value: str) -> str:
    return value.lower() if re.fullmatch(r"#[0-9a-fA-F]{6}", value) else Choice(*COLOURS)(value)


def dots(value: str) -> tuple[str, ...]:
    typed = re.sub(r"[\s,]", "", value.upper().replace("−", "-").replace("–", "-"))
    if not re.fullmatch(r"(?:[CN][-+]?|O)+", typed):
        raise ValueError("The dots are C, C-, O, N and N-. F comes from 'rank' and L from 'light'.")
    return tuple(f"{dot}+" if dot in "CN" else dot for dot in re.findall(r"[CN][-+]?|O", typed))
