"""What a sheet hands to the grid."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple, Protocol

from frayprint.bestiary.conditions import ConditionWords
from frayprint.documents.sheets.frame import Heading
from frayprint.documents.sheets.strip import StripRule
from frayprint.scenario.heroes import Hero
from frayprint.scenario.night import Foe
from frayprint.systems.confl.sheets.dashes import DashBoxes
from frayprint.systems.confl.sheets.grid.summaries import SummarySetter
from frayprint.typeset.flow import Slab
from frayprint.typeset.page import Box, Item
from frayprint.typeset.text import Span


class AllySummary(NamedTuple):
    foe: Foe
    summary: SummarySetter


class HeroRow(NamedTuple):
    hero: Hero
    description: str
    # The number beside the name, AC or speed, and a lesser one after it.
    figure: str
    second_figure: str = ""
    ally: AllySummary | None = None


class MonsterColumn(NamedTuple):
    foe: Foe
    # The hero of its mêlée group, if it is in one. A group shares a sheet where it can.
    group: str | None
    caption: str
    # The small marks in each hero's cell, from its top left corner.
    hints: Mapping[str, Sequence[Item]]
    # The roll that it needs, by hero.
    rolls: Mapping[str, str]
    # The columns of one kind have the same one.
    summary: SummarySetter | None = None
    conditions: Sequence[ConditionWords] = ()
    # Under the caption, in a chase.
    speed: Sequence[Span] = ()
    dashes: DashBoxes | None = None

    @property
    def kind(self) -> Hashable:
        """Those of one kind print their summary once. Each mob is a kind of its own."""
        foe = self.foe
        mob = foe.label if foe.entry.mob else None
        return foe.name, foe.monster.name, foe.side, self.summary, mob


class GridMargin(Protocol):
    """Draws what is a sheet's own, left of the monsters' columns."""

    def row_marks(self, hero: Hero | None, box: Box) -> Sequence[Item]:
        """Between a hero's name and the columns. A spare row has no hero."""

    def key(self, names: Box, marks: Box) -> Sequence[Item]:
        """In the band, under the names and under the rows' marks."""

    def tallies(self, width: float) -> list[Slab]:
        """Under the band, above the notes."""

    def legend(self, width: float) -> list[Slab]:
        """At the foot of the corner."""


class GridForm(NamedTuple):
    heading: Heading
    footer_name: str
    rows: Sequence[HeroRow]
    columns: Sequence[MonsterColumn]
    narrowest_column: float
    margin: GridMargin
    notes: str
    rules: Sequence[StripRule]
    band_height: float
    # The keys of what a spare column asks for under its HP, the most needed first.
    prompts: Sequence[str]
    has_hero_lines: bool = False
