"""Dice as people write them: 4d8+4, 2T6 − 1, d20."""

import re
from typing import NamedTuple

DICE = r"(?<![\w.,])(\d{0,3}) ?[dDtT](\d{1,3})(?!\d)(?: ?([-+−–]) ?(\d{1,4})(?![\ddDtT]))?"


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


def _from_match(found: re.Match[str]) -> Dice:
    bonus = int(found[4] or 0)
    return Dice(int(found[1] or 1), int(found[2]), bonus if found[3] == "+" else -bonus)


def read_dice(text: str) -> Dice | None:
    found = re.fullmatch(DICE, " ".join(text.split()))
    return _from_match(found) if found and int(found[2]) and int(found[1] or 1) else None


def dice(text: str) -> Dice:
    if found := read_dice(text):
        return found
    raise ValueError("Write dice such as 2d10 or 2T10.")


def average_damage(text: str) -> float:
    """Of '2d4+2 piercing plus 1d6 fire', '7 (2d4+2)' or '1'. Of alternatives, the first counts."""
    total = 0.0
    for part in re.split(r"\b(?:plus|and|och)\b", re.split(r"\b(?:or|eller)\b", text)[0]):
        rolls = [_from_match(found).average for found in re.finditer(DICE, part)]
        flat = re.search(r"\d{1,4}", part)
        total += sum(rolls) if rolls else int(flat[0]) if flat else 0
    return total
