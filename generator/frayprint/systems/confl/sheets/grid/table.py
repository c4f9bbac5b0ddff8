"""Draws the table of one sheet."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from frayprint.documents.design import WHITE, Design
from frayprint.documents.reusing import once_per_design
from frayprint.documents.sheets.overflow import Overflow
from frayprint.scenario.monsters import Monster
from frayprint.systems.confl.sheets.grid.corner import Corner, CornerContent
from frayprint.systems.confl.sheets.grid.form import MonsterColumn
from frayprint.systems.confl.sheets.grid.heads import (
    ABOVE_HEAD,
    PADDING,
    SUMMARY_PADDING,
    BlockHead,
    ColumnBlock,
    block_head,
)
from frayprint.systems.confl.sheets.grid.layout import (
    AROUND_SUMMARY,
    NUMBER_WIDTH,
    GridLayout,
    NumberedRow,
)
from frayprint.systems.confl.sheets.grid.mobs import mob_members
from frayprint.typeset.flow import height_of
from frayprint.typeset.line_breaks import ROUNDING
from frayprint.typeset.page import Box, Group, Item
from frayprint.typeset.shapes import line, rectangle
from frayprint.typeset.stacking import stack_centred
from frayprint.typeset.tags import ONE_PARAGRAPH
from frayprint.typeset.text import centred_label, label

# The rows and the notes. Millimetres.
NUMBER_CENTRE = 2.35
CORNER_RIGHT_MARGIN = 2.0
CORNER_PADDING = 1.8
FIGURE_CENTRE = 2.8
SECOND_FIGURE_CENTRE = 7.4

# The columns. Millimetres.
MOST_BAND_GROWTH = 8.0
LINE_INSET = 1.5
ROLL_INSET = 0.9

# The head of a spare column. Millimetres.
HP_BOX_WIDTH = 11.0
HP_BOX_HEIGHT = 6.0
HP_BOX_TOP = 1.0
HP_BOX_CORNER = 0.8
HP_PROMPT_BASELINE = 2.2
PROMPT_INSET = 0.7
PROMPT_PITCH = 3.6

# Points.
FIGURE_SIZE = 9
LONG_FIGURE_SIZE = 7
FRAME_WEIGHT = 0.8
THIN_WEIGHT = 0.4
HAIRLINE_WEIGHT = 0.35
COUNTING_DASH = (0.5, 1.6)

# Lines to count damage on.
ENOUGH_LINES = 7

# Digits.
LONG_FIGURE = 4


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
        # The monsters whose summaries lost lines, once the items are drawn.
        self.shortened: list[Monster] = []
        self.heads = [block_head(self.design, block) for block in blocks]
        least_band = layout.form.band_height
        tallest_head = max(head.height for head in self.heads)
        band_height = min(least_band + MOST_BAND_GROWTH, max(least_band, tallest_head))
        tallest_summary = max(
            block.summary_height + height_of(head.shared)
            for block, head in zip(blocks, self.heads, strict=True)
        )
        heights = layout.heights(rows, band_height, tallest_summary)
        body = layout.body
        edges = list(accumulate(heights.rows, initial=body.y))
        self.row_boxes = [
            Box(body.x, top, body.width, bottom - top) for top, bottom in pairwise(edges)
        ]
        self.band = Box(body.x, edges[-1], body.width, band_height)
        self.top = body.y
        self.bottom = body.y + layout.table_height
        self.counting = Box(body.x, self.band.bottom, body.width, heights.counting)
        ample_lines = round(heights.counting / self.design.theme.spacing.writing_line)
        self.lines = max(ample_lines, layout.column_room().lines)

    def items(self, notes: str) -> list[Item]:
        layout = self.layout
        items: list[Item] = [rectangle(self.band, fill=self.design.colour("tint"))]
        items += self._rows()
        names = self.band._replace(width=layout.names_width)
        items += layout.form.margin.key(names, self._marks_box(self.band))
        items += self._corner(notes)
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
        size = FIGURE_SIZE if len(figure) < LONG_FIGURE else LONG_FIGURE_SIZE
        second = numbered.row.second_figure
        second_style = design.style(LONG_FIGURE_SIZE, colour="muted")
        return [
            *centred_label(str(numbered.number), number_style, (box.x + NUMBER_CENTRE, middle)),
            stack_centred(numbered.text, text_box),
            *centred_label(
                figure, design.style(size, "bold"), (text_box.right + FIGURE_CENTRE, middle)
            ),
            *centred_label(second, second_style, (text_box.right + SECOND_FIGURE_CENTRE, middle)),
        ]

    def _corner(self, notes: str) -> list[Item]:
        columns = [column for block in self.blocks for column in block.columns]
        by_name = {each.name: each for column in columns for each in column.conditions}
        conditions = sorted(by_name.values())
        content = CornerContent(notes, conditions, [numbered.row for numbered in self.rows])
        width = self.layout.margin_width - CORNER_RIGHT_MARGIN
        box = self.counting._replace(width=width, height=self.bottom - self.counting.y)
        corner = Corner(self.design, self.layout.form, content, box.inset(0, CORNER_PADDING))
        self.shortened += corner.left_out
        return corner.items(self.overflow)

    def _block(self, block: ColumnBlock, head: BlockHead, left: float) -> list[Item]:
        band = self.band._replace(x=left, width=block.width)
        lines = self._lines_for(block, head)
        height = self.counting.height * lines / self.lines
        counting = Box(left, self.counting.y, block.width, height)
        items = [self._upright(band.right, self.top, self.bottom)]
        items += self._counting_lines(counting, lines)
        if not block.columns:
            return items + self._prompts(band)
        foe = block.columns[0].foe
        if foe.entry.mob:
            members = mob_members(self.design, foe, counting, lines)
            items.append(self.overflow.fit(foe.label, members, counting))
        under = Box(left, counting.bottom, block.width, self.bottom - counting.bottom)
        items += self._columns(block, head, band, counting.bottom)
        return items + self._summary(block, head, under)

    def _lines_for(self, block: ColumnBlock, head: BlockHead) -> int:
        """On a crowded sheet, a short summary gives the room under it to the pencil."""
        if self.lines >= ENOUGH_LINES:
            return self.lines
        summary = block.summary_height + height_of(head.shared) + AROUND_SUMMARY
        pitch = self.counting.height / self.lines
        room = self.bottom - self.counting.y - summary
        return max(self.lines, min(ENOUGH_LINES, int(room // pitch)))

    def _summary(self, block: ColumnBlock, head: BlockHead, under: Box) -> list[Item]:
        column = block.columns[0]
        box = under.inset(SUMMARY_PADDING, AROUND_SUMMARY / 2 - ROUNDING)
        slabs = list(head.shared)
        if column.summary:
            fitted = column.summary.fit(box.width, box.height - height_of(slabs))
            slabs += fitted.slabs
            if not fitted.is_whole:
                self.shortened.append(column.foe.monster)
        return [self.overflow.fit(column.foe.name, slabs, box)] if slabs else []

    def _counting_lines(self, box: Box, lines: int) -> list[Item]:
        """Dotted lines to write damage on, level in all columns, and the rule that ends them."""
        rule = self.design.colour("rule")
        levels = [box.y + index * box.height / lines for index in range(1, lines)]
        ink = self.design.colour("ink")
        return [
            *(line(box.x, y, box.right, y, rule, THIN_WEIGHT, dash=COUNTING_DASH) for y in levels),
            line(box.x, box.bottom, box.right, box.bottom, ink, FRAME_WEIGHT),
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
        room = band.bottom - box.bottom - PROMPT_INSET
        prompts = self.layout.form.prompts[: int(room // PROMPT_PITCH)]
        for number, key in enumerate(prompts, 1):
            y = box.bottom + room * number / len(prompts)
            items.append(self._hairline(band, y))
            items += label(words(key), style, band.x + LINE_INSET, y - PROMPT_INSET)
        return items

    def _columns(self, block: ColumnBlock, head: BlockHead, band: Box, foot: float) -> list[Item]:
        items: list[Item] = []
        for index, (column, own) in enumerate(zip(block.columns, head.own, strict=True)):
            left = band.x + index * block.column_width
            box = Box(left, band.y + ABOVE_HEAD, block.column_width, band.height - ABOVE_HEAD)
            items.append(self.overflow.fit(column.foe.label, own, box.inset(PADDING, 0)))
            if index:
                items.append(self._upright(left, self.top, foot))
            items.append(Group(self._cells(column, left, block.column_width), tag=ONE_PARAGRAPH))
        return items

    def _cells(self, column: MonsterColumn, left: float, width: float) -> list[Item]:
        items: list[Item] = []
        rolls = []
        for numbered, box in zip(self.rows, self.row_boxes, strict=False):
            name = numbered.row.hero.name
            if hints := column.hints.get(name):
                items.append(Group(hints, left, box.y, box=Box(0, 0, width, box.height)))
            if roll := column.rolls.get(name):
                rolls.append((roll, box.bottom))
        return [*items, Group(_rolls(self.design, tuple(rolls)), left + width - ROLL_INSET)]


@once_per_design
def _rolls(design: Design, rolls: tuple[tuple[str, float], ...]) -> Sequence[Item]:
    """Each with the foot of its row. They end at x = 0."""
    style = design.style("fine_print", colour="muted")
    return [run for roll, y in rolls for run in label(roll, style, 0, y - ROLL_INSET, "right")]
