"""Readers of single values as people type them. Each raises an `InvalidValue` with the fix."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from frayprint import limits
from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message, keywords
from frayprint.scenario.dice import read_dice
from frayprint.scenario.vocabulary import spellings, suggest_word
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

HIGHEST_SCORE = 999
LOWEST_ARMOUR = -99
HIGHEST_ARMOUR = 999
MOST_HIT_POINTS = 99_999
_MOST_DIGITS = 9

_NUMBER = re.compile(
    r"""
    (?P<sign>[-+−–]?)\ ?
    (?P<digits>\d{1,3}(?:[ ,\u00a0\u202f]\d{3})+(?!\d)  # 1,200 or 1 200
              |\d{1,9})
    (?:[.,]0{1,2})?(?![.,]?\d)                          # 12.0 is whole, but 12.5 is not
    (?P<remark>.*)
    """,
    re.S | re.X,
)
# What goes on as dice, a fraction or a sum is no remark, and nor is a letter typed for 0 or 1.
_MORE_OF_THE_NUMBER = re.compile(r"\s*(?:[dDtT/]|[-+−–] ?)\d|[oOlI]+\b")
_DISTANCE = re.compile(
    r"""
    (?<![\d.,])(?P<number>\d{1,5}(?:[.,]\d)?)(?![.,]?\d)
    (?:/\d+)?                                           # the long range of 80/320
    [-\s]*(?P<unit>m\b|met[er]|squares?|rutor|miles?)?
    """,
    re.I | re.X,
)
_PLAIN_FEET = re.compile(r"\d+ ?(?:ft\.?|feet|fot|')?", re.I)
# By the unit's first three letters.
_FEET_IN = {"m": 10 / 3, "met": 10 / 3, "squ": 5, "rut": 5, "mil": 5280}
_HEX_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_CHALLENGE = re.compile(r"(\d{1,2} ?/ ?[1-9]|\d{0,2}\.\d{1,3}|\d{1,2})\s*(?:\(.*\))?")
_FRACTION_SIGNS = str.maketrans({"¼": "1/4", "½": "1/2", "⅛": "1/8", "⁄": "/", ",": "."})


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

    def __str__(self) -> str:
        return str(self.text) or f"{self.feet} ft"


class Area(NamedTuple):
    shape: str
    feet: int

    def __str__(self) -> str:
        return f"{self.feet} ft {self.shape}"


def text(value: str) -> str:
    if len(value) > limits.TEXT_CHARACTERS:
        raise InvalidValue(Message("readers.long_text", limit=limits.TEXT_CHARACTERS))
    # A value that needs no tidying is given back itself, as it may know where it was typed.
    return value if value == value.strip() else value.strip()


def name(value: str) -> str:
    if len(value) > limits.NAME_CHARACTERS:
        raise InvalidValue(Message("readers.long_name", limit=limits.NAME_CHARACTERS))
    tidy = " ".join(value.split())
    return value if value == tidy else tidy


def _amount(value: str) -> Amount | None:
    if value.isdecimal() and len(value) <= _MOST_DIGITS:
        return Amount(int(value))
    found = _NUMBER.fullmatch(value.strip())
    if not found or _MORE_OF_THE_NUMBER.match(found["remark"]):
        return None
    digits = re.sub(r"\D", "", found["digits"])
    if len(digits) > _MOST_DIGITS:
        return None
    number = int(digits) if found["sign"] in ("", "+") else -int(digits)
    return Amount(number, found["remark"].strip())


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(value: str) -> int:
        found = _amount(value)
        if found and found.remark.startswith("%"):
            raise InvalidValue(Message("readers.percent"))
        if found is None or not least <= found.value <= most:
            raise InvalidValue(Message("readers.whole", least=least, most=most))
        return found.value

    return read


def decimal(least: float, most: float) -> Callable[[str], float]:
    def read(value: str) -> float:
        if re.fullmatch(r"\d{1,3}(?:[.,]\d+)?", value):
            number = float(value.replace(",", "."))
            if least <= number <= most:
                return number
        raise InvalidValue(Message("readers.decimal", least=least, most=most))

    return read


def score(value: str) -> int:
    """14, '14 (+2)' or '+2 (14)'."""
    if value.strip().startswith(("+", "-", "−", "–")):
        after_modifier = re.fullmatch(r".\d+ ?\((\d+)\)", value.strip())
        if not after_modifier:
            raise InvalidValue(Message("readers.modifier"))
        value = after_modifier[1]
    return whole(0, HIGHEST_SCORE)(value)


def armour(value: str) -> Amount:
    found = _amount(value)
    if found is None or not LOWEST_ARMOUR <= found.value <= HIGHEST_ARMOUR:
        raise InvalidValue(Message("readers.armour"))
    return found


def hit_points(value: str) -> Amount:
    roll = read_dice(value)
    found = Amount(int(roll.average), f"({value.strip()})") if roll else _amount(value)
    if found is None or not 0 <= found.value <= MOST_HIT_POINTS:
        raise InvalidValue(Message("readers.hit_points"))
    return found


def distance(value: str) -> Distance:
    if fold(value) in ("self", "touch", "själv", "beröring"):
        return Distance(0, value)
    found = _DISTANCE.search(value)
    if not found or value.startswith(("-", "−")):
        raise InvalidValue(Message("readers.distance"))
    unit = (found["unit"] or "").lower()[:3]
    feet = round(float(found["number"].replace(",", ".")) * _FEET_IN.get(unit, 1))
    return Distance(feet, "" if _PLAIN_FEET.fullmatch(value) else value)


def area(value: str) -> Area:
    known = spellings("values", SHAPES)
    shapes = [known[word] for word in re.findall(r"[^\W\d]+", value.casefold()) if word in known]
    size = re.match(r"\D*\d+(?:[.,]\d)?[-\s]*(?:m\b|met[er])?", value)
    feet = distance(size[0]).feet if shapes and size else 0
    if not feet:
        raise InvalidValue(Message("readers.area", shapes=keywords("values", SHAPES)))
    return Area(shapes[0], feet)


def recharge(value: str) -> int:
    """The lowest roll of a d6 that recharges: 5 of '5–6'."""
    lowest = re.match(r"\d*", value)
    return whole(1, 6)(lowest[0] if lowest else value)


def challenge(value: str) -> str:
    """0.25, 0,25, ¼ and 1/4 are all '1/4'. What is no simple fraction stays a decimal."""
    found = _CHALLENGE.fullmatch(value.translate(_FRACTION_SIGNS).strip())
    if not found:
        raise InvalidValue(Message("readers.challenge"))
    rating = Fraction(found[1].replace(" ", ""))
    return str(rating) if _CHALLENGE.fullmatch(str(rating)) else f"{float(rating):g}"


class Choice:
    """Reads one of some words, by any of its spellings."""

    def __init__(self, *words: str) -> None:
        self.words = words

    def __call__(self, value: str) -> str:
        word = spellings("values", self.words).get(fold(value))
        if word is None:
            raise InvalidValue(suggest_word("values", value, self.words))
        return word


def yes_or_no(value: str) -> bool:
    without_remark = value.partition("(")[0]
    answer = spellings("values", ("yes", "no")).get(fold(without_remark))
    if answer is None:
        raise InvalidValue(Message("readers.yes_or_no"))
    return answer == "yes"


def hex_colour(value: str) -> str:
    if not _HEX_COLOUR.fullmatch(value):
        raise InvalidValue(Message("readers.hex_colour"))
    return str(value)


def colour(value: str) -> str:
    return value.lower() if _HEX_COLOUR.fullmatch(value) else Choice(*COLOURS)(value)


def dots(value: str) -> tuple[str, ...]:
    typed = re.sub(r"[\s,]", "", value.upper().replace("−", "-").replace("–", "-"))
    if not re.fullmatch(r"(?:[CN][-+]?|O)+", typed):
        raise InvalidValue(Message("readers.dots"))
    return tuple(f"{dot}+" if dot in "CN" else dot for dot in re.findall(r"[CN][-+]?|O", typed))
