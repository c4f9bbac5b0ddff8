"""What a sheet hands to the grid."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple, Protocol

from frayprint.documents.frame import Heading
from frayprint.scenario.creatures import Hero
from frayprint.scenario.night import Foe
from frayprint.systems.confl.sheets.dashes import DashBoxes
from frayprint.systems.confl.sheets.grid.strip import StripRule
from frayprint.typeset.flow import Slab
from frayprint.typeset.page import Box, Item
from frayprint.typeset.text import Span


class HeroRow(NamedTuple):
    hero: Hero
    description: str
    # The one number beside the name: AC or speed.
    figure: str


class MonsterColumn(NamedTuple):
    foe: Foe
    # The hero of its mêlée group, if it is in one. A group shares a sheet where it can.
    group: str | None
    caption: str
    # What the columns of one kind of monster have in common, paragraph by paragraph.
    stats: Sequence[Sequence[Span]]
    # The small marks in each hero's cell, from its top left corner.
    hints: Mapping[str, Sequence[Item]]
    dashes: DashBoxes | None = None

    @property
    def kind(self) -> Hashable:
        """Neighbours of one kind print their figures once. Each mob is a kind of its own."""
        foe = self.foe
        mob = foe.label if foe.entry.mob else None
        return foe.name, foe.monster.name, foe.monster.edition_label, foe.monster.ac, foe.side, mob


class GridMargin(Protocol):
    """Draws what is a sheet's own, left of the monsters' columns."""

    def row_marks(self, hero: Hero | None, box: Box) -> list[Item]:
        """Between a hero's name and the columns. A spare row has no hero."""

    def key(self, names: Box, marks: Box) -> list[Item]:
        """In the band, under the names and under the rows' marks."""

    def tallies(self, width: float) -> list[Slab]:
        """Under the band, above the notes."""


class GridForm(NamedTuple):
    heading: Heading
    footer_name: str
    rows: Sequence[HeroRow]
    columns: Sequence[MonsterColumn]
    narrowest_column: float
    margin: GridMargin
    notes: str
    rules: Sequence[StripRule]
