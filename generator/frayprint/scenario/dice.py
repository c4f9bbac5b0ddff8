"""Dice as people write them: 4d8+4, 2T6 − 1, d20."""

import re
from typing import NamedTuple

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message

# The grammar of dice. It has no groups, so that it can be a part of any other pattern.
DICE = r"(?:\d{1,3} ?)?[dDtT]\d{1,3}(?!\d)(?: ?[-+−–] ?\d{1,4}(?![\ddDtT]))?"
_DICE_IN_TEXT = re.compile(rf"(?<![\w.,]){DICE}")


class Dice(NamedTuple):
    number: int
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        bonus = f"{self.bonus:+}".replace("-", "−") if self.bonus else ""
        return f"{self.number}d{self.sides}{bonus}"

    @property
    def average(self) -> float:
        return self.number * (self.sides + 1) / 2 + self.bonus

    @property
    def most(self) -> int:
        return self.number * self.sides + self.bonus


def _split_dice(text: str) -> Dice:
    """Of a text that `DICE` matches."""
    number, sides, *rest = re.split(r"[dDtT]|[-+−–]", text.replace(" ", ""))
    bonus = int(rest[0]) if rest else 0
    return Dice(int(number or 1), int(sides), bonus if "+" in text else -bonus)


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


def average_damage(text: str) -> float:
    """Of '2d4+2 piercing plus 1d6 fire', '7 (2d4+2)' or '1'. Of alternatives, the first counts."""
    first_alternative = re.split(r"\b(?:or|eller)\b", text)[0]
    total = 0.0
    for part in re.split(r"\b(?:plus|and|och)\b", first_alternative):
        if rolls := _DICE_IN_TEXT.findall(part):
            total += sum(_split_dice(roll).average for roll in rolls)
        elif flat := re.search(r"\d{1,4}", part):
            total += int(flat[0])
    return total
