"""Draws the table of one sheet."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from frayprint.documents.design import WHITE
from frayprint.documents.overflow import Overflow
from frayprint.systems.confl.sheets.grid.form import MonsterColumn
from frayprint.systems.confl.sheets.grid.heads import (
    ABOVE_HEAD,
    ABOVE_STATS,
    BELOW_STATS,
    PADDING,
    BlockHead,
    ColumnBlock,
    block_head,
    mob_ticks,
)
from frayprint.systems.confl.sheets.grid.layout import (
    FIGURE_WIDTH,
    LEAST_BAND,
    NUMBER_WIDTH,
    GridLayout,
    NumberedRow,
)
from frayprint.systems.confl.sheets.lettering import caption_style
from frayprint.typeset.flow import height_of, paragraph, stack_centred
from frayprint.typeset.page import Box, Group, Item
from frayprint.typeset.shapes import line, rectangle
from frayprint.typeset.text import centred_label, label

# The rows and the notes. Millimetres.
NUMBER_CENTRE = 2.35
CORNER_RIGHT_MARGIN = 2.0
CORNER_PADDING = 1.8
ABOVE_NOTES_TITLE = 2.0
ABOVE_NOTES = 0.5

# The columns. Millimetres.
LEAST_STATS = 6.0
DIVIDER_DROP = 0.7
LINE_INSET = 1.5
TICKS_PADDING = 1.2
TICKS_CLEARANCE = 4.0

# The head of a spare column. Millimetres.
HP_BOX_WIDTH = 11.0
HP_BOX_HEIGHT = 7.5
HP_BOX_TOP = 1.8
HP_BOX_CORNER = 0.8
HP_PROMPT_BASELINE = 2.2
PROMPT_INSET = 0.7
PROMPT_PITCH = 6.3

# Points.
FIGURE_SIZE = 9
LONG_FIGURE_SIZE = 7
FRAME_WEIGHT = 0.8
THIN_WEIGHT = 0.4
HAIRLINE_WEIGHT = 0.35
COUNTING_DASH = (0.5, 1.6)

# Digits.
LONG_FIGURE = 4
PROMPTS = ("board.name", "monster.ac", "tables.attack")


class GridTable:
    """Some of a form's rows and columns. What does not fit its box goes to `overflow`."""

    def __init__(
        self,
        layout: GridLayout,
        blocks: Sequence[ColumnBlock],
        rows: list[NumberedRow],
        overflow: Overflow,
    ) -> None:
        self.layout = layout
        self.design = layout.design
        self.blocks = blocks
        self.rows = rows
        self.overflow = overflow
        self.heads = [block_head(self.design, block) if block.columns else None for block in blocks]
        tallest_head = max((head.height for head in self.heads if head), default=0)
        band_height = max(LEAST_BAND, min(layout.column_room().head_height, tallest_head))
        body = layout.body
        edges = list(accumulate(layout.row_heights(rows, band_height), initial=body.y))
        self.row_boxes = [
            Box(body.x, top, body.width, bottom - top) for top, bottom in pairwise(edges)
        ]
        self.band = Box(body.x, edges[-1], body.width, band_height)
        self.top = body.y
        self.bottom = body.y + layout.table_height
        self.counting = Box(body.x, self.band.bottom, body.width, self.bottom - self.band.bottom)

    def items(self, notes: str) -> list[Item]:
        layout = self.layout
        items: list[Item] = [rectangle(self.band, fill=self.design.colour("tint"))]
        items += self._rows()
        names = self.band._replace(width=layout.names_width)
        items += layout.form.margin.key(names, self._marks_box(self.band))
        items.append(self._corner(notes))
        left = layout.body.x + layout.margin_width
        for block, head in zip(self.blocks, self.heads, strict=True):
            items += self._block(block, head, left)
            left += block.width
        items += self._frame()
        items.append(Group(layout.strip.items, layout.body.x, self.bottom + layout.strip.gap))
        return items

    def _upright(self, x: float, top: float, bottom: float) -> Item:
        return line(x, top, x, bottom, self.design.colour("rule"))

    def _hairline(self, box: Box, y: float) -> Item:
        rule = self.design.colour("rule")
        return line(box.x + LINE_INSET, y, box.right - LINE_INSET, y, rule, HAIRLINE_WEIGHT)

    def _marks_box(self, row: Box) -> Box:
        return row._replace(x=row.x + self.layout.names_width, width=self.layout.marks_width)

    def _frame(self) -> list[Item]:
        body = self.layout.body
        ink = self.design.colour("ink")
        levels = (self.top, self.band.y, self.band.bottom, self.bottom)
        across = [line(body.x, y, body.right, y, ink, FRAME_WEIGHT) for y in levels]
        x = body.x + self.layout.margin_width
        return [*across, line(x, self.top, x, self.bottom, ink, FRAME_WEIGHT)]

    def _rows(self) -> list[Item]:
        margin = self.layout.form.margin
        items = [self._upright(self._marks_box(self.band).x, self.top, self.band.y)]
        for index, box in enumerate(self.row_boxes):
            hero = None
            if index < len(self.rows):
                hero = self.rows[index].row.hero
                items += self._hero(self.rows[index], box)
            items += margin.row_marks(hero, self._marks_box(box))
            items.append(line(box.x, box.bottom, box.right, box.bottom, self.design.colour("rule")))
        return items

    def _hero(self, numbered: NumberedRow, box: Box) -> list[Item]:
        design = self.design
        middle = box.y + box.height / 2
        number_style = design.style("body", "bold", "confl")
        text_box = box._replace(x=box.x + NUMBER_WIDTH, width=self.layout.text_width)
        figure = numbered.row.figure
        figure_style = design.style(FIGURE_SIZE if len(figure) < LONG_FIGURE else LONG_FIGURE_SIZE)
        return [
            *centred_label(str(numbered.number), number_style, (box.x + NUMBER_CENTRE, middle)),
            stack_centred(numbered.text, text_box),
            *centred_label(figure, figure_style, (text_box.right + FIGURE_WIDTH / 2, middle)),
        ]

    def _corner(self, notes: str) -> Item:
        design = self.design
        width = self.layout.margin_width - CORNER_RIGHT_MARGIN
        title = design.words("protocol.notes")
        slabs = self.layout.form.margin.tallies(width)
        slabs += paragraph([(title.upper(), caption_style(design))], width, gap=ABOVE_NOTES_TITLE)
        slabs += paragraph([(notes, design.style())], width, gap=ABOVE_NOTES)
        box = self.counting._replace(width=width).inset(0, CORNER_PADDING)
        return self.overflow.fit(title, slabs, box)

    def _block(self, block: ColumnBlock, head: BlockHead | None, left: float) -> list[Item]:
        band = self.band._replace(x=left, width=block.width)
        counting = self.counting._replace(x=left, width=block.width)
        items = [self._upright(band.right, self.top, self.bottom)]
        if head is None:
            return items + self._prompts(band) + self._counting_lines(counting, below=counting.y)
        items += self._columns(block, head, band)
        free_from = counting.y
        if ticks := mob_ticks(self.design, block):
            name = block.columns[0].foe.label
            items.append(self.overflow.fit(name, ticks, counting.inset(0, TICKS_PADDING)))
            free_from += height_of(ticks) + TICKS_CLEARANCE
        return items + self._counting_lines(counting, below=free_from)

    def _counting_lines(self, box: Box, below: float) -> list[Item]:
        """Dotted lines to write damage on, evenly spread and level in all columns."""
        rule = self.design.colour("rule")
        spaces = max(1, round(box.height / self.design.theme.spacing.writing_line))
        levels = [box.y + index * box.height / spaces for index in range(1, spaces)]
        return [
            line(box.x, y, box.right, y, rule, THIN_WEIGHT, dash=COUNTING_DASH)
            for y in levels
            if y > below
        ]

    def _prompts(self, band: Box) -> list[Item]:
        """A spare column's head: a box for the HP, and lines for the name and the rest."""
        words = self.design.words
        rule = self.design.colour("rule")
        style = self.design.style("fine_print", colour="muted")
        left = band.x + (band.width - HP_BOX_WIDTH) / 2
        box = Box(left, band.y + HP_BOX_TOP, HP_BOX_WIDTH, HP_BOX_HEIGHT)
        items: list[Item] = [
            rectangle(box, HP_BOX_CORNER, stroke=rule, fill=WHITE, weight=THIN_WEIGHT),
            *label(words("monster.hp"), style, left + PROMPT_INSET, box.y + HP_PROMPT_BASELINE),
        ]
        for number, key in enumerate(PROMPTS, 1):
            y = box.bottom + PROMPT_PITCH * number
            items.append(self._hairline(band, y))
            items += label(words(key), style, band.x + LINE_INSET, y - PROMPT_INSET)
        return items

    def _columns(self, block: ColumnBlock, head: BlockHead, band: Box) -> list[Item]:
        """The lines between the columns leave a gap for the figures that they share."""
        own_top = band.y + ABOVE_HEAD
        own_bottom = min(own_top + head.own_height, band.bottom - LEAST_STATS)
        divider = own_bottom + DIVIDER_DROP
        items: list[Item] = []
        for index, (column, own) in enumerate(zip(block.columns, head.own, strict=True)):
            left = band.x + index * block.column_width
            box = Box(left, own_top, block.column_width, own_bottom - own_top)
            items.append(self.overflow.fit(column.foe.label, own, box.inset(PADDING, 0)))
            if index:
                items.append(self._upright(left, self.top, divider))
                items.append(self._upright(left, band.bottom, self.bottom))
            items += self._hints(column, left, block.column_width)
        items.append(self._hairline(band, divider))
        stats_top = own_bottom + ABOVE_STATS
        box = Box(band.x, stats_top, band.width, band.bottom - BELOW_STATS - stats_top)
        name = block.columns[0].foe.name
        return [*items, self.overflow.fit(name, head.shared, box.inset(PADDING, 0))]

    def _hints(self, column: MonsterColumn, left: float, width: float) -> list[Item]:
        return [
            Group(hints, left, box.y, box=Box(0, 0, width, box.height))
            for numbered, box in zip(self.rows, self.row_boxes, strict=False)
            if (hints := column.hints.get(numbered.row.hero.name))
        ]
