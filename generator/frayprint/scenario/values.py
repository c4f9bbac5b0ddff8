"""Readers of single values as people type them. Each raises an `InvalidValue` with the fix."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from frayprint import limits
from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.scenario.dice import read_dice
from frayprint.scenario.vocabulary import spellings, suggest_word
from frayprint.words import Term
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
DOTS = ("C+", "C-", "O", "N+", "N-")

HIGHEST_SCORE = 999
LOWEST_ARMOUR = -99
HIGHEST_ARMOUR = 999
MOST_HIT_POINTS = 99_999
_MOST_DIGITS = 9

_NUMBER = re.compile(
    r"""
    (?P<sign>[-+−–]?)\ ?
    (?P<digits>\d{1,3}(?:[ ,'’\u00a0\u2009\u202f]\d{3})+(?!\d)  # 1,200 or 1 200
              |\d{1,9})
    (?:[.,]0{1,2})?(?![.,]?\d)                          # 12.0 is whole, but 12.5 is not
    (?P<remark>.*)
    """,
    re.S | re.X,
)
# What goes on as dice, a sum, a range or a choice is no remark, nor is a letter typed for 0 or 1.
_MORE_OF_THE_NUMBER = re.compile(
    r"""
    [oOlIkK]+\b
    |\s*(?:[+*×%]|x\b|(?:[dt/x÷:]|[-−–—~]|or|to|eller|till)\s*\d
          |(?:plus|minus|times|per|gånger|for\ each|för\ varje|thousand|tusen|hundred)\b
          |/\s*(?:level|lvl|nivå)
          |[,;\s]*\d[\d,;\s]*$)
    """,
    re.I | re.X,
)
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
# A figure that is worked out at the table: '5 + five times your level', '2d6 + 1d4'.
_FORMULA = re.compile(
    r"[+×*] ?(?:\d{1,4} ?)?(?:[^\W\d]{2}|[dt]\d|\()|[x×*/] ?(?:level|lvl|nivå)"
    r"|\b(?:times|per|plus|twice|half|equals?|level|each|gånger|hälften|halva|nivå|varje)\b",
    re.I,
)
_HEX_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_CHALLENGE = re.compile(r"(\d{1,2} ?/ ?[1-9]|\d{0,2}\.\d{1,3}|\d{1,2})\s*(?:\(.*\))?")
_FRACTION_SIGNS = str.maketrans({"¼": "1/4", "½": "1/2", "⅛": "1/8", "⁄": "/", ",": "."})


class Amount(NamedTuple):
    """A number and what was typed after it: 17 and '(half plate)'."""

    value: int
    remark: str = ""

    def __str__(self) -> str:
        return f"{self.value} {self.remark}".strip()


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
    remark = found["remark"].strip()
    return Amount(number, Term(remark) if isinstance(value, Term) else remark)


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(value: str) -> int:
        found = _amount(value)
        if found and value.isdecimal() and least <= found.value <= most:
            return found.value
        if re.match(r"[-+]?\d+ ?(?:%|percent|procent)", value):
            raise InvalidValue(Message("readers.percent"))
        # The remark is not kept, so it must not hold a second figure.
        has_more = found and re.search(r"\d", _BRACKETED.sub("", found.remark))
        if found is None or has_more or not least <= found.value <= most:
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


@lru_cache(maxsize=64)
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
    is_list = found and re.search(r"(?:[,;]|\band|\boch) ?\d", _BRACKETED.sub("", found.remark))
    if found is None or is_list or not 0 <= found.value <= MOST_HIT_POINTS:
        raise InvalidValue(Message("readers.hit_points"))
    return found


def is_formula(value: object) -> bool:
    """Whether it says how to work a figure out, and gives no number to go by."""
    if not isinstance(value, str) or len(value) > limits.NAME_CHARACTERS:
        return False
    return bool(_FORMULA.search(value)) and not read_dice(value) and _amount(value) is None


def unless_formula(reader: Callable[[str], Amount]) -> Callable[[str], Amount | None]:
    """A formula gives no number. Its record keeps the words as a detail."""
    return lambda value: None if is_formula(value) else reader(value)


def split_hit_points(value: str) -> list[str]:
    """'5, 6, 9' is three, but '1,200' and '22, wounded' are one each."""
    if is_formula(value):
        return [value]
    try:
        hit_points(value)
    except InvalidValue:
        return re.split(r"(?:[,;]|,? (?:and|och) ) ?(?=\d)", value)
    return [value]


@lru_cache(maxsize=64)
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
