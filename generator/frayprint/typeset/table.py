"""Tables as slabs: a row may break between its lines, and the head repeats in each frame."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.typeset.flow import Slab, with_gap
from frayprint.typeset.page import Box, Group, Item
from frayprint.typeset.shapes import line, rectangle
from frayprint.typeset.text import Align, Measured, Span

Cell = Sequence[Span]
_MeasuredCells = Sequence[Measured]

# A table of this many rows stays in one piece, and a longer one leaves no row alone.
SHORT_TABLE = 8
# A head of more lines would crowd out the rows that it is repeated for.
MOST_REPEATED_LINES = 4
# Millimetres. The slack keeps rounding from wrapping a text that just fits.
SLACK = 0.01
LEAST_PADDING = 0.6
EMPTY_ROW_HEIGHT = 3.5
# The most of an average column's width that goes to the padding on one side.
MOST_PADDING_SHARE = 1 / 8
# As a share of the type size.
CELL_LEADING = 1.15
# How far down a line its baseline lies, by which smaller type is lined up with larger.
BASELINE_SHARE = 0.76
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
    cells = [[Measured(cell) for cell in row] for row in rows]
    columns = list(zip(*cells, strict=True))
    natural = [max(cell.longest_line for cell in column) + SLACK for column in columns]
    ruling = ruling._replace(across=_padding(natural, width, ruling.across))
    room = width - 2 * ruling.across * len(columns)
    if shares:
        widths = [room * share / sum(shares) for share in shares]
    elif sum(natural) <= room:
        widths = _widen(natural, room, stretch)
    else:
        widths = _narrow(natural, columns, room)

    head_cells, *body = cells
    setter = _RowSetter(width, widths, aligns, ruling)
    head = [slab._replace(keep=bool(body)) for slab in setter.head(head_cells)]
    repeated = tuple(head) if len(head) <= MOST_REPEATED_LINES else ()
    slabs = with_gap(head, gap)
    for index, row in enumerate(body):
        row_slabs = setter.body_row(row, keep=_stays_with_next(index, len(body)))
        if marks:
            row_slabs[0] = row_slabs[0]._replace(items=[*row_slabs[0].items, *marks[index]])
        slabs += [slab._replace(head=repeated) for slab in row_slabs]
    return slabs


def _stays_with_next(index: int, body_rows: int) -> bool:
    rows_left = body_rows - index - 1
    is_short = body_rows + 1 <= SHORT_TABLE
    return rows_left > 0 and (is_short or index == 0 or rows_left == 1)


def _padding(natural: Sequence[float], width: float, wanted: float) -> float:
    """The padding gives way a little before any text has to wrap."""
    padding = min(wanted, width / len(natural) * MOST_PADDING_SHARE)
    spare_per_column = (width - sum(natural)) / len(natural) - SLACK
    snug = spare_per_column / 2
    return min(padding, snug) if snug > LEAST_PADDING else padding


def _widen(natural: Sequence[float], room: float, stretch: int | None) -> list[float]:
    spare = room - sum(natural)
    if stretch is None:
        return [width + spare / len(natural) for width in natural]
    return [width + spare if index == stretch else width for index, width in enumerate(natural)]


def _narrow(
    natural: Sequence[float], columns: Sequence[_MeasuredCells], room: float
) -> list[float]:
    """Each column gets its longest word, and the same share of what more it would like."""
    least = [max(cell.longest_word for cell in column) + SLACK for column in columns]
    if sum(least) > room:
        cap = _widest_allowed(least, room)
        return [min(width, cap) for width in least]
    share = (room - sum(least)) / (sum(natural) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, natural, strict=True)]


def _widest_allowed(widths: Sequence[float], room: float) -> float:
    """Only the widest columns give way, so that short words stay whole.

    From the narrowest up, a column keeps its width if that is within an even share of what is left.
    """
    for settled, width in enumerate(sorted(widths)):
        even_share = room / (len(widths) - settled)
        if width > even_share:
            return even_share
        room -= width
    return max(widths)


class _RowSetter(NamedTuple):
    width: float
    column_widths: Sequence[float]
    aligns: Sequence[Align]
    ruling: Ruling

    def head(self, cells: _MeasuredCells) -> list[Slab]:
        first, *rest = slabs = self._lines(cells)
        area = Box(0, 0, self.width, sum(slab.height for slab in slabs))
        tint = rectangle(area, fill=self.ruling.head_fill)
        return [first._replace(items=[tint, *first.items]), *rest]

    def body_row(self, cells: _MeasuredCells, *, keep: bool) -> list[Slab]:
        *upper, last = self._lines(cells)
        rule = line(0, last.height, self.width, last.height, self.ruling.rule, RULE_WEIGHT)
        return [*upper, last._replace(items=[*last.items, rule], keep=keep)]

    def _lines(self, cells: _MeasuredCells) -> list[Slab]:
        """A slab for each line of the row's tallest cell."""
        columns = [
            cell.lines(width, align, CELL_LEADING)
            for cell, width, align in zip(cells, self.column_widths, self.aligns, strict=True)
        ]
        count = max(1, *map(len, columns))
        height = max((lines[0].height for lines in columns if lines), default=EMPTY_ROW_HEIGHT)
        slabs = []
        for index in range(count):
            above = self.ruling.down if index == 0 else 0
            below = self.ruling.down if index == count - 1 else 0
            x = self.ruling.across
            items: list[Item] = []
            for lines, width in zip(columns, self.column_widths, strict=True):
                if index < len(lines):
                    drop = (height - lines[index].height) * BASELINE_SHARE
                    items.append(Group(lines[index].runs, x, above + drop))
                x += width + 2 * self.ruling.across
            slabs.append(Slab(height + above + below, items, keep=True))
        return slabs
