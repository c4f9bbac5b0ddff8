"""Tables as slabs: a tall row may break between its lines, and the head repeats in each frame."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from frayprint.typeset.column_widths import Column, ColumnNeeds
from frayprint.typeset.flow import Slab, height_of, tag_slabs
from frayprint.typeset.page import Box, Group, Item
from frayprint.typeset.shapes import line, rectangle
from frayprint.typeset.tags import Role, Tag
from frayprint.typeset.text import Align, Measured, Span, TextLine

Cell = Sequence[Span]
MeasuredRow = Sequence[Measured]
_CellLines = Sequence[TextLine]

# A table of this many rows stays in one piece, unless it is tall.
SHORT_TABLE = 8
# Of a longer one, this many rows stay together at either end, or two if they are tall.
END_ROWS = 3
# Millimetres.
TALL_TABLE = 70
TALL_END = 20
# A taller row may be parted, and a taller head would crowd out the rows that it is repeated for.
TALL_ROW = 32
TALL_HEAD = 20
EMPTY_ROW_HEIGHT = 3.5
# As a share of the type size.
CELL_LEADING = 1.15
# How far down a line its baseline lies, by which smaller type is lined up with larger.
BASELINE_SHARE = 0.76
# A line this many times as high as another holds a picture.
PICTURE_LINE = 1.6
# Points.
RULE_WEIGHT = 0.35


class Ruling(NamedTuple):
    """The colours of the lines and of the head, and the millimetres round a cell's text."""

    rule: str
    head_fill: str
    across: float = 1.2
    down: float = 0.7


def table(
    rows: Sequence[Sequence[Cell]],
    aligns: Sequence[Align],
    width: float,
    ruling: Ruling,
    *,
    gap: float = 0,
    stretch: int | None = None,
    shares: Sequence[float] = (),
    marks: Sequence[Sequence[Item]] = (),
) -> list[Slab]:
    """The first row is the head.

    The column at index `stretch` takes all the spare width. `shares` fixes every column's width.
    `marks` has a drawing for each row under the head, placed from that row's top left.
    """
    cells = [[Measured(_figures_lined_up(cell)) for cell in row] for row in rows]
    columns = ColumnNeeds(cells).columns(width, ruling.across, stretch, shares)
    return TableSetter(width, columns, aligns, ruling).slabs(cells, gap, marks)


def tabular(cell: Cell) -> list[Span]:
    """With figures of one width."""
    return [(text, style._replace(face=style.face.tabular)) for text, style in cell]


def _figures_lined_up(cell: Cell) -> Cell:
    opens_with_figure = any(text[:1].isdigit() for text, _ in cell[:1])
    return tabular(cell) if opens_with_figure else cell


class _Slice(NamedTuple):
    """A row, or one line of a tall row."""

    height: float
    items: list[Item]
    keep: bool = True


class TableSetter:
    """Sets one table, whose columns are settled."""

    def __init__(
        self,
        width: float,
        columns: Sequence[Column],
        aligns: Sequence[Align],
        ruling: Ruling,
        divided: Sequence[int] = (),
    ) -> None:
        """A rule runs down before each of the columns in `divided`."""
        self._dividers = [
            (columns[index - 1].x + columns[index - 1].width + columns[index].x) / 2
            for index in divided
        ]
        self._width = width
        self._columns = columns
        self._aligns = aligns
        self._ruling = ruling
        self._tag = Tag("Table")

    def slabs(
        self, rows: Sequence[MeasuredRow], gap: float, marks: Sequence[Sequence[Item]] = ()
    ) -> list[Slab]:
        """The first row is the head. If it is empty, a rule takes its place."""
        head_cells, *body_cells = rows
        if any(cell.text.strip() for cell in head_cells):
            head = self._head(head_cells, has_body=bool(body_cells))
        else:
            head = [Slab(0, [self._rule(0)], keep=True)] if body_cells else []
        repeated = _repeated(head, head_cells)
        body = [self._row(cells, "TD") for cells in body_cells]
        for row, mark in zip(body, marks, strict=False):
            row[0].items.extend(mark)
        heights = [sum(part.height for part in row) for row in body]
        slabs = [head[0]._replace(gap=gap), *head[1:]] if head else []
        for (*upper, last), keep in zip(body, _stays_with_next(heights), strict=True):
            slabs += [Slab(part.height, part.items, 0, part.keep, repeated) for part in upper]
            last.items.append(self._rule(last.height))
            slabs.append(Slab(last.height, last.items, 0, keep, repeated))
        return slabs

    def _rule(self, y: float) -> Item:
        return line(0, y, self._width, y, self._ruling.rule, RULE_WEIGHT)

    def _head(self, cells: MeasuredRow, has_body: bool) -> list[Slab]:
        slabs = []
        for part in self._row(cells, "TH"):
            tint = rectangle(Box(0, 0, self._width, part.height), fill=self._ruling.head_fill)
            slabs.append(Slab(part.height, [tint, *part.items], keep=has_body))
        return slabs

    def _row(self, cells: MeasuredRow, role: Role) -> list[_Slice]:
        set_cells = [
            cell.lines(column.width, align, CELL_LEADING)
            for cell, column, align in zip(cells, self._columns, self._aligns, strict=True)
        ]
        heights = [sum(text_line.height for text_line in lines) for lines in set_cells]
        if max(heights) > TALL_ROW and max(map(len, set_cells)) > 1:
            return list(self._tall_row(set_cells, role))
        drops = _drops(set_cells, heights, is_head=role == "TH")
        height = max(map(sum, zip(drops, heights, strict=True))) or EMPTY_ROW_HEIGHT
        down = self._ruling.down
        groups = [
            Group(_stacked(lines), column.x, down + drop, tag=Tag(role))
            for lines, column, drop in zip(set_cells, self._columns, drops, strict=True)
        ]
        return [self._slice(height + 2 * down, groups, Tag("TR", stands_alone=role == "TH"))]

    def _tall_row(self, set_cells: Sequence[_CellLines], role: Role) -> Iterator[_Slice]:
        """A slice for each line. No line is left alone."""
        row_tag = Tag("TR")
        tags = [Tag(role) for _ in set_cells]
        last = max(map(len, set_cells)) - 1
        for index in range(last + 1):
            above = self._ruling.down if index == 0 else 0
            below = self._ruling.down if index == last else 0
            reached = [lines[index] for lines in set_cells if index < len(lines)]
            groups = [
                Group(lines[index].runs if index < len(lines) else (), column.x, above, tag=tag)
                for lines, column, tag in zip(set_cells, self._columns, tags, strict=True)
            ]
            height = max(text_line.height for text_line in reached) + above + below
            keep = index in (0, last - 1) or any(text_line.is_divided for text_line in reached)
            yield self._slice(height, groups, row_tag, keep)

    def _slice(self, height: float, cells: list[Group], row_tag: Tag, keep: bool = True) -> _Slice:
        items: list[Item] = [Group((Group(cells, tag=row_tag),), tag=self._tag)]
        items += (line(x, 0, x, height, self._ruling.rule, RULE_WEIGHT) for x in self._dividers)
        return _Slice(height, items, keep)


def _repeated(head: Sequence[Slab], cells: MeasuredRow) -> tuple[Slab, ...]:
    """A screen reader passes over a row of labels. Checkers take phrases for lost prose."""
    if height_of(head) > TALL_HEAD:
        return ()
    is_phrases = sum(cell.text.strip().count(" ") for cell in cells) > 1
    return tuple(head if is_phrases else tag_slabs(head, Tag("Artifact")))


def _drops(set_cells: Sequence[_CellLines], heights: Sequence[float], is_head: bool) -> list[float]:
    """How far down its row each cell starts.

    Cells share their first baseline, those of a head their last, and beside a picture their middle.
    """
    firsts = [lines[0].height if lines else 0 for lines in set_cells]
    tallest, highest = max(firsts), max(heights)
    if tallest > PICTURE_LINE * min(filter(None, firsts), default=0):
        return [(highest - height) / 2 for height in heights]
    if is_head:
        return [
            highest - height - (tallest - first) * (1 - BASELINE_SHARE)
            for height, first in zip(heights, firsts, strict=True)
        ]
    return [(tallest - first) * BASELINE_SHARE if first else 0 for first in firsts]


def _stacked(lines: _CellLines) -> Sequence[Item]:
    if len(lines) == 1:
        return lines[0].runs
    tops = accumulate((text_line.height for text_line in lines), initial=0.0)
    return [Group(text_line.runs, 0, top) for text_line, top in zip(lines, tops, strict=False)]


def _stays_with_next(heights: Sequence[float]) -> list[bool]:
    """For each row under the head. A row that may be parted is company enough for itself."""
    count = len(heights)
    if count < SHORT_TABLE and sum(heights) <= TALL_TABLE:
        return [index < count - 1 for index in range(count)]
    at_top = _rows_together(heights[:END_ROWS])
    at_foot = _rows_together(heights[: -END_ROWS - 1 : -1])
    return [index < at_top - 1 or count - at_foot <= index < count - 1 for index in range(count)]


def _rows_together(heights: Sequence[float]) -> int:
    """`heights` run from the table's end inwards."""
    if heights[0] > TALL_ROW:
        return 1
    return END_ROWS if sum(heights) <= TALL_END else 2
