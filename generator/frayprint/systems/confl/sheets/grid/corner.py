"""The corner under the key: tallies, notes, conditions, allies, the heroes' lines and a legend."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from frayprint.bestiary.conditions import ConditionWords
from frayprint.documents.design import Design
from frayprint.documents.reusing import once_per_design
from frayprint.documents.sheets.overflow import Overflow
from frayprint.scenario.heroes import Hero
from frayprint.scenario.monsters import Monster
from frayprint.systems.confl.sheets.grid.form import GridForm, HeroRow
from frayprint.systems.confl.sheets.lettering import caption_style
from frayprint.typeset.flow import Slab, height_of, paragraph, with_gap
from frayprint.typeset.page import Box, Item
from frayprint.typeset.shapes import line
from frayprint.typeset.stacking import stack
from frayprint.typeset.text import Measured
from frayprint.words import upper_first

# Millimetres.
ABOVE_TITLE = 1.8
UNDER_TITLE = 0.4
ROOM_FOR_NOTES = 6.0
ABOVE_LEGEND = 1.5
LEAST_HERO_LINE = 4.6
AMPLE_HERO_LINE = 6.0
NAME_HEIGHT = 3.2
GUTTER = 2.0

# Points.
CONDITION_SIZE = 7.5
LINE_WEIGHT = 0.4
LINE_DASH = (0.5, 1.6)

CONDITION_LEADING = 1.1
MOST_HEROES_ABREAST = 3
# Of a hero's line, the share that the name may take.
NAME_SHARE = 0.6


class CornerContent(NamedTuple):
    notes: str
    conditions: Sequence[ConditionWords]
    rows: Sequence[HeroRow]


class Corner:
    """The legend stands at the foot. Allies and the heroes' lines get what the rest leaves."""

    def __init__(self, design: Design, form: GridForm, content: CornerContent, box: Box) -> None:
        self.design = design
        self.content = content
        self.width = box.width
        self.legend = form.margin.legend(box.width)
        legend_height = height_of(self.legend)
        self.legend_box = box._replace(y=box.bottom - legend_height, height=legend_height)
        self.box = box._replace(height=box.height - legend_height - ABOVE_LEGEND)
        self.slabs = form.margin.tallies(box.width)
        self.slabs += self._notes() + self._conditions()
        # The allies that there was no room for.
        self.left_out: list[Monster] = []
        self._add_allies()
        if form.has_hero_lines:
            self.slabs += self._hero_lines()

    def items(self, overflow: Overflow) -> list[Item]:
        title = self.design.words("protocol.notes")
        return [overflow.fit(title, self.slabs, self.box), stack(self.legend, self.legend_box)]

    @property
    def _room(self) -> float:
        return self.box.height - height_of(self.slabs)

    def _title(self, text: str) -> list[Slab]:
        return list(_title(self.design, text, self.width))

    def _notes(self) -> list[Slab]:
        notes = paragraph([(self.content.notes, self.design.style())], self.width, gap=UNDER_TITLE)
        if not notes and self.content.conditions:
            return []
        title = self._title(self.design.words("protocol.notes"))
        if notes:
            return title + notes
        # An empty place for notes is not worth a further page.
        empty = [*title, Slab(ROOM_FOR_NOTES)]
        return empty if height_of(empty) + ABOVE_TITLE <= self._room else []

    def _conditions(self) -> list[Slab]:
        design = self.design
        slabs: list[Slab] = []
        for condition in self.content.conditions:
            slabs += _condition(design, condition, self.width)
        return self._title(design.words("sheet.conditions")) + slabs if slabs else []

    def _add_allies(self) -> None:
        rows = self.content.rows
        kept_for_heroes = (math.ceil(len(rows) / 2) + 1) * LEAST_HERO_LINE
        allies = {row.ally.summary: row.ally for row in rows if row.ally}
        for ally in allies.values():
            title = self._title(ally.foe.name)
            room = self._room - kept_for_heroes - height_of(title) - ABOVE_TITLE - UNDER_TITLE
            if ally.summary.height(self.width) <= room:
                self.slabs += title + with_gap(
                    ally.summary.fit(self.width, room).slabs, UNDER_TITLE
                )
            else:
                self.left_out.append(ally.foe.monster)
        if self.left_out:
            names = ", ".join(dict.fromkeys(monster.name for monster in self.left_out))
            text = self.design.words("sheet.behind", names=names)
            spans = [(text, self.design.style("small", "italic"))]
            pointer = paragraph(spans, self.width, gap=ABOVE_LEGEND)
            if height_of(pointer) + ABOVE_LEGEND <= self._room:
                self.slabs += pointer

    def _hero_lines(self) -> list[Slab]:
        """Side by side where room is short, and none where there is no room to write."""
        rows = self.content.rows
        title = self._title(self.design.words("sheet.hero_lines"))
        room = self._room - height_of(title) - ABOVE_TITLE
        lines_of_room = int(room // LEAST_HERO_LINE)
        if not rows or lines_of_room * MOST_HEROES_ABREAST < len(rows):
            return []
        abreast = math.ceil(len(rows) / lines_of_room)
        height = min(AMPLE_HERO_LINE, room / math.ceil(len(rows) / abreast))
        pitch = (self.width + GUTTER) / abreast
        slabs = []
        for first in range(0, len(rows), abreast):
            items: list[Item] = []
            for index, row in enumerate(rows[first : first + abreast]):
                items += _hero_line(
                    self.design, row.hero, Box(index * pitch, 0, pitch - GUTTER, height)
                )
            slabs.append(Slab(height, items))
        return title + slabs


@once_per_design
def _hero_line(design: Design, hero: Hero, box: Box) -> Sequence[Item]:
    spans = [(hero.name, design.style("small", colour="muted"))]
    if hero.hp:
        hp = design.words("protocol.hp", hp=hero.hp.value)
        spans.append((f"  {hp}", design.style("label", colour="muted")))
    # The row has the whole name, so its start will do here.
    name = Measured(spans).lines(box.width * NAME_SHARE)[:1]
    name_box = box._replace(y=box.bottom - NAME_HEIGHT, height=NAME_HEIGHT)
    rule = design.colour("rule")
    return [
        stack([Slab(each.height, each.runs) for each in name], name_box),
        line(box.x, box.bottom, box.right, box.bottom, rule, LINE_WEIGHT, dash=LINE_DASH),
    ]


@once_per_design
def _title(design: Design, text: str, width: float) -> Sequence[Slab]:
    return paragraph([(text.upper(), caption_style(design))], width, gap=ABOVE_TITLE, keep=True)


@once_per_design
def _condition(design: Design, condition: ConditionWords, width: float) -> Sequence[Slab]:
    name = upper_first(condition.name)
    spans = [
        (f"{name}: ", design.style(CONDITION_SIZE, "bold")),
        (condition.brief, design.style(CONDITION_SIZE)),
    ]
    return paragraph(spans, width, gap=UNDER_TITLE, leading=CONDITION_LEADING)
