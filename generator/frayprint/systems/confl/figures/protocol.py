"""A small protocol, filled in with pencil."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from frayprint.documents.design import WHITE, Design
from frayprint.systems.confl.rules.skirmish import Skirmish
from frayprint.systems.confl.sheets.lettering import letter_colour, widest_word
from frayprint.systems.confl.wording import FRONT_LETTER, LETTERS
from frayprint.typeset.fitting import shrink_to_fit
from frayprint.typeset.flow import Slab, height_of, paragraph
from frayprint.typeset.page import Box, Group, Item, Point
from frayprint.typeset.shapes import circle, cross, line, rectangle
from frayprint.typeset.stacking import stack, stack_centred
from frayprint.typeset.text import centred_label

# Widths, in millimetres.
WIDEST_NAMES = 30.0
NAMES_SLACK = 3.0
NAME_INDENT = 0.5
NAME_MARGINS = 1.5
DOT_PITCH = 4.3
AFTER_DOTS = 1.0
NARROWEST_COLUMN = 9.0
WIDEST_COLUMN = 20.0
COLUMN_PADDING = 0.3

# Heights, in millimetres.
LEAST_ROW = 6.0
TALLEST_NAME = 5.0
ROW_PADDING = 1.0
LEAST_BAND = 8.0
ABOVE_HEAD = 0.6
BELOW_HEAD = 1.0
LETTER_DROP = 3.2
LEAST_NOTES = 6.0
NOTES_PADDING = 1.0

# The marks, in millimetres from their centres.
RING_RADIUS = 1.6
DOT_RADIUS = 1.3
MINUS_REACH = 0.8
CROSS_REACH = 1.6

# Type sizes and line weights, in points.
NAME_SIZES = (8.5, 7)
HP_SIZE = 11
LETTER_SIZE = 11
MONSTER_SIZE = 6
NOTE_SIZE = 7.5
FRAME_WEIGHT = 0.7
MINUS_WEIGHT = 1.0
CROSS_WEIGHT = 1.1

MONSTER_LEADING = 1.05


class ProtocolFigure(NamedTuple):
    fight: Skirmish
    # By hero. F is not among them: it is filled in for all who are not in back.
    dots: Mapping[str, Collection[str]]
    # What is written under each monster, line by line.
    damage: Mapping[str, Sequence[str]]

    def draw(self, design: Design, width: float) -> Slab | None:
        miniature = _Miniature(self, design, width)
        return miniature.slab() if miniature.column_width >= NARROWEST_COLUMN else None


class _Miniature:
    """The figure at one width."""

    def __init__(self, figure: ProtocolFigure, design: Design, width: float) -> None:
        self.figure = figure
        self.fight = figure.fight
        self.design = design
        self.width = width
        longest_name = widest_word(self.fight.heroes, design.style(max(NAME_SIZES), "bold"))
        self.dots_left = min(WIDEST_NAMES, longest_name + NAMES_SLACK)
        self.columns_left = self.dots_left + DOT_PITCH * len(LETTERS) + AFTER_DOTS
        column_count = max(1, len(self.fight.monsters))
        self.column_width = min(WIDEST_COLUMN, (width - self.columns_left) / column_count)
        self.text_width = self.column_width - 2 * COLUMN_PADDING
        self.right = self.columns_left + self.column_width * column_count

    def slab(self) -> Slab:
        rows = self._rows()
        heads = [self._head(name, hp) for name, hp in self.fight.monsters.items()]
        notes = [self._notes(name) for name in self.fight.monsters]
        band_height = _height_for(heads, ABOVE_HEAD + BELOW_HEAD, LEAST_BAND)
        band = Box(0, rows.height, self.right, band_height)
        under = Box(0, band.bottom, self.right, _height_for(notes, 2 * NOTES_PADDING, LEAST_NOTES))
        items = [rectangle(band, fill=self.design.colour("tint")), *rows.items]
        items += self._letters(band.y)
        for index, (head, note) in enumerate(zip(heads, notes, strict=True)):
            items += self._column(index, head, note, band, under)
        items += self._frame(band, under.bottom)
        return Slab(under.bottom, [Group(items, (self.width - self.right) / 2)])

    def _rows(self) -> Slab:
        name_width = self.dots_left - NAME_MARGINS
        bold = self.design.style(min(NAME_SIZES), "bold")
        items: list[Item] = []
        top = 0.0
        for hero in self.fight.heroes:
            name = shrink_to_fit(hero, bold, NAME_SIZES, name_width, TALLEST_NAME, "left")
            height = _height_for([name], ROW_PADDING, LEAST_ROW)
            box = Box(NAME_INDENT, top, name_width, height)
            items.append(stack_centred(name, box))
            items.append(line(0, box.bottom, self.right, box.bottom, self.design.colour("rule")))
            middle = top + height / 2
            for letter in LETTERS:
                items += self._dot(hero, letter, (self._letter_x(letter), middle))
            items += self._crosses(hero, middle)
            top = box.bottom
        return Slab(top, items)

    def _letter_x(self, letter: str) -> float:
        return self.dots_left + LETTERS.index(letter) * DOT_PITCH + DOT_PITCH / 2

    def _dot(self, hero: str, letter: str, centre: Point) -> list[Item]:
        dots = set(self.figure.dots.get(hero, ()))
        if hero not in self.fight.back:
            dots.add(FRONT_LETTER)
        items: list[Item] = [circle(centre, RING_RADIUS, stroke=self.design.colour("rule"))]
        if any(dot.startswith(letter) for dot in dots):
            items.append(circle(centre, DOT_RADIUS, fill=self.design.colour("pencil")))
        if f"{letter}-" in dots:
            x, y = centre
            items.append(line(x - MINUS_REACH, y, x + MINUS_REACH, y, WHITE, MINUS_WEIGHT))
        return items

    def _crosses(self, hero: str, y: float) -> list[Item]:
        pencil = self.design.colour("pencil")
        group = self.fight.group_of(hero)
        items: list[Item] = []
        for index, monster in enumerate(self.fight.monsters):
            if monster in group:
                x = self.columns_left + index * self.column_width + self.column_width / 2
                items.append(cross((x, y), CROSS_REACH, pencil, CROSS_WEIGHT))
        return items

    def _head(self, name: str, hp: str) -> list[Slab]:
        # A space holds the line, so that the names stand level.
        figure = [(hp or " ", self.design.style(HP_SIZE, "bold"))]
        label = [(name, self.design.style(MONSTER_SIZE))]
        return [
            *paragraph(figure, self.text_width, align="centre"),
            *paragraph(label, self.text_width, align="centre", leading=MONSTER_LEADING),
        ]

    def _notes(self, monster: str) -> list[Slab]:
        text = "\n".join(self.figure.damage.get(monster, ()))
        style = self.design.style(NOTE_SIZE, "italic", "pencil")
        return paragraph([(text, style)], self.text_width, align="centre")

    def _letters(self, band_top: float) -> list[Item]:
        items: list[Item] = []
        for letter in LETTERS:
            style = self.design.style(LETTER_SIZE, "title", letter_colour(letter))
            items += centred_label(letter, style, (self._letter_x(letter), band_top + LETTER_DROP))
        return items

    def _column(
        self, index: int, head: list[Slab], notes: list[Slab], band: Box, under: Box
    ) -> list[Item]:
        left = self.columns_left + index * self.column_width
        right = left + self.column_width
        text_left = left + COLUMN_PADDING
        return [
            stack(head, Box(text_left, band.y + ABOVE_HEAD, self.text_width, band.height)),
            stack(notes, Box(text_left, under.y + NOTES_PADDING, self.text_width, under.height)),
            line(right, 0, right, under.bottom, self.design.colour("rule")),
        ]

    def _frame(self, band: Box, bottom: float) -> list[Item]:
        ink = self.design.colour("ink")
        levels = (0, band.y, band.bottom, bottom)
        across = [line(0, y, self.right, y, ink, FRAME_WEIGHT) for y in levels]
        return [*across, line(self.columns_left, 0, self.columns_left, bottom, ink, FRAME_WEIGHT)]


def _height_for(texts: Sequence[Sequence[Slab]], padding: float, least: float) -> float:
    return max([least, *(height_of(text) + padding for text in texts)])
