"""What a protocol's column says of one kind of monster, before it is set."""

from collections.abc import Sequence
from typing import Literal, NamedTuple


class Phrase(NamedTuple):
    text: str
    # A name is bold, an aside is italic, and CONFL's own figures have its colour.
    role: Literal["plain", "name", "aside", "confl"] = "plain"


class Ticks(NamedTuple):
    """Boxes to tick, in the line."""

    number: int


class SummaryLine(NamedTuple):
    # They carry their own spaces, and are set one straight after another.
    pieces: Sequence[Phrase | Ticks]
    # Where there is no room for all, the lines of the least weight are left to the page behind.
    weight: float
    # What to call it if it is left out.
    name: str


class SummarySection(NamedTuple):
    # Such as 'Legendary actions' with its boxes. The round of attacks has none.
    heading: Sequence[Phrase | Ticks]
    lines: Sequence[SummaryLine]


class SaveBonus(NamedTuple):
    ability: str
    bonus: str


class MonsterSummary(NamedTuple):
    # All six, or none if the monster has no scores.
    saves: Sequence[SaveBonus]
    sections: Sequence[SummarySection]
    # That of its main attack, from which each cell's roll is worked out.
    attack_bonus: int | None
    # Takes its place for one that opens in the back rank.
    ranged_bonus: int | None
    # Those that it can give, by their usual names.
    conditions: Sequence[str]
    # Even with every line printed, some of it must be read on the page behind.
    needs_stat_block: bool
