"""What the parts of the GM's sheet share: the look, the rules, the width and the lettering."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.emblems import Emblem
from frayprint.scenario.heroes import Hero
from frayprint.scenario.night import Night
from frayprint.systems.board.rules.combatants import Combatant
from frayprint.systems.board.settings import BoardSettings
from frayprint.typeset.page import Item, Point
from frayprint.typeset.text import Span
from frayprint.words import NOTHING

# Points.
TEXT_SIZE = 8.5
FIGURE_SIZE = 9.5
# Millimetres.
EMBLEM_RADIUS = 1.4
PARAGRAPH_GAP = 1.2
TABLE_GAP = 1.8


class GmSheet(NamedTuple):
    design: Design
    rules: BoardSettings
    night: Night
    emblems: Mapping[str, Emblem]
    width: float

    def plain(self, text: str) -> list[Span]:
        return [(text, self.design.style(TEXT_SIZE))]

    def figure(self, value: object) -> list[Span]:
        text = NOTHING if value in (None, "") else str(value)
        return [(text, self.design.style(FIGURE_SIZE, "bold"))]

    def remark(self, remarks: Sequence[str]) -> list[Span]:
        text = ", ".join(filter(None, remarks))
        return [(f"  {text}", self.design.style(TEXT_SIZE, "italic", "muted"))]

    def column_title(self, text: str) -> list[Span]:
        return [(text.upper(), self.design.style("label", "bold", "muted"))]

    def emblem(self, who: Combatant, centre: Point) -> list[Item]:
        """The one on its token, if that has any."""
        hero = who.name if isinstance(who.creature, Hero) else who.against
        emblem = self.emblems.get(hero)
        return emblem.shapes(centre, EMBLEM_RADIUS) if emblem else []
