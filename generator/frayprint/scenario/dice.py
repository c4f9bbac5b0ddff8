"""Dice as people write them: 4d8+4, 2T6 − 1, d20, 3W6, 1к8."""

import re
from functools import lru_cache
from typing import NamedTuple

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.words import signed

# The grammar of dice. It has no groups, so that it can be a part of any other pattern.
DICE = (
    r"(?:\d{1,3} ?)?[dDtTwWкКдД]\d{1,3}(?!\d)"
    # What follows the sign is a bonus, unless it is more dice or a distance.
    r"(?: ?[-+−–] ?\d{1,4}(?!\d|[dDtTwWкКдД]\d|/\d| ?(?:ft|feet|fot)\b))?"
)


class Dice(NamedTuple):
    number: int
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        bonus = signed(self.bonus) if self.bonus else ""
        return f"{self.number}d{self.sides}{bonus}"

    @property
    def average(self) -> float:
        return self.number * (self.sides + 1) / 2 + self.bonus

    @property
    def least(self) -> int:
        return self.number + self.bonus

    @property
    def most(self) -> int:
        return self.number * self.sides + self.bonus


def _split_dice(text: str) -> Dice:
    """Of a text that `DICE` matches."""
    number, sides, *rest = re.split(r"\D", text.replace(" ", ""))
    bonus = int(rest[0]) if rest else 0
    return Dice(int(number or 1), int(sides), bonus if "+" in text else -bonus)


@lru_cache(maxsize=512)
def read_dice(text: str) -> Dice | None:
    found = re.fullmatch(DICE, " ".join(text.split()))
    if not found:
        return None
    roll = _split_dice(found[0])
    return roll if roll.number and roll.sides else None


def dice(text: str) -> Dice:
    if found := read_dice(text):
        return found
    raise InvalidValue(Message("readers.dice"))
