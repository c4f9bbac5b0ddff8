"""Tables as slabs: a row may break between its lines, and the head repeats in each frame."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.typeset.flow import Slab
from frayprint.typeset.page import Box, Group, Item
from frayprint.typeset.shapes import line, rectangle
from frayprint.typeset.text import Align, Measured, Span

Cell = Sequence[Span]
# A table of this many rows stays in one piece, and a longer one leaves no row alone.
SHORT_TABLE = 8


class Ruling(NamedTuple):
    rule: str
    head_fill: str
    # Millimetres round a cell's text.
    across: float = 1.2
    down: float = 0.7


def _widths(columns: Sequence[Sequence[Measured]], room: float, stretch: int | None) -> list[float]:
    """Columns get their natural widths if there is room, and their longest words if possible."""
    most = [max(cell.longest_line for cell in column) + 0.01 for column in columns]
    if (spare := room - sum(most)) >= 0:
        shares = [1 / len(most) if stretch is None else n == stretch for n in range(len(most))]
        return [width + spare * share for width, share in zip(most, shares, strict=True)]
    least = [max(cell.longest_word for cell in column) + 0.01 for column in columns]
    if sum(least) > room:
        # Only the widest columns give way, so that short words stay whole.
        for rank, width in enumerate(sorted(least)):
            cap = (room - sum(sorted(least)[:rank])) / (len(least) - rank)
            if width > cap:
                return [min(other, cap) for other in least]
    share = (room - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def table(
    rows: Sequence[Sequence[Cell]],
    aligns: Sequence[Align],
    width: float,
    ruling: Ruling,
    *,
    gap: float = 0,
    stretch: int | None = None,
    shares: Sequence[float] = (),
) -> list[Slab]:
    """The first row is the head. `stretch` names a column that takes all the spare width; `shares` fixes all."""
    cells = [[Measured(cell) for cell in row] for row in rows]
    # The padding gives way a little before any text has to wrap.
    snug = (
        (
            width
            - sum(
                max(cell.longest_line for cell in column) + 0.02
                for column in zip(*cells, strict=True)
            )
        )
        / len(aligns)
        / 2
    )
    ruling = ruling._replace(
        across=min(ruling.across, width / len(aligns) / 8, snug if snug > 0.6 else ruling.across)
    )
    room = width - 2 * ruling.across * len(aligns)
    widths = [room * share / sum(shares) for share in shares] or _widths(
        list(zip(*cells, strict=True)), room, stretch
    )
    head = _row(cells[0], widths, aligns, ruling)
    tint = Box(0, 0, width, sum(slab.height for slab in head))
    head[0] = head[0]._replace(items=[rectangle(tint, fill=ruling.head_fill), *head[0].items])
    head = [slab._replace(keep=len(rows) > 1) for slab in head]
    slabs = [head[0]._replace(gap=gap), *head[1:]]
    # A head of many lines would crowd out the rows that it is repeated for.
    repeated = tuple(head) if len(head) <= 4 else ()
    for number, row in enumerate(cells[1:], 1):
        *upper, last = _row(row, widths, aligns, ruling)
        rule = line(0, last.height, width, last.height, ruling.rule, 0.35)
        is_held = number < len(rows) - 1 and (
            len(rows) <= SHORT_TABLE or number in (1, len(rows) - 2)
        )
        last = last._replace(items=[*last.items, rule], keep=is_held)
        slabs += [slab._replace(head=repeated) for slab in (*upper, last)]
    return slabs


def _row(
    cells: Sequence[Measured], widths: list[float], aligns: Sequence[Align], ruling: Ruling
) -> list[Slab]:
    columns = [
        cell.lines(w, align, 1.15) for cell, w, align in zip(cells, widths, aligns, strict=True)
    ]
    count = max(1, *map(len, columns))
    height = max((lines[0].height for lines in columns if lines), default=3.5)
    slabs = []
    for index in range(count):
        top, x = ruling.down * (index == 0), ruling.across
        items: list[Item] = []
        for lines, width in zip(columns, widths, strict=True):
            if index < len(lines):
                items.append(
                    Group(lines[index].runs, x, top + (height - lines[index].height) * 0.76)
                )
            x += width + 2 * ruling.across
        slabs.append(Slab(height + top + ruling.down * (index == count - 1), items, keep=True))
    return slabs
