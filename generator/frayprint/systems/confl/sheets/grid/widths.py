"""How the monsters' columns are shared out over sheets, and how wide they are.

Each kind of monster has a least width, at which its head is no taller than the band. A sheet takes
as many columns as fit at their least. Then all are widened, or joined by spare columns, to fill it.
"""

import math
from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.systems.confl.sheets.grid.form import MonsterColumn
from frayprint.systems.confl.sheets.grid.heads import (
    PADDING,
    TICK_PITCH,
    ColumnBlock,
    block_head,
    name_style,
)
from frayprint.systems.confl.sheets.lettering import widest_word
from frayprint.typeset.text import Measured

# Millimetres.
WIDTHS_TO_TRY = (22, 28, 36, 46, 60, 80, 120)
WIDEST_FOR_A_NAME = 40.0
WIDEST_FOR_STATS = 52.0
# So that rounding cannot wrap a line that just fits.
HAIR = 0.1
# Columns grow to this before the room goes to spare ones.
AMPLE_COLUMN = 25.0
BLANK_SHEET_COLUMN = 20.0

# How much faster than others a column grows while its figures wrap.
WIDENING = 3.0
HALVINGS = 20


class ColumnRoom(NamedTuple):
    """What a sheet has for its columns, in millimetres."""

    width: float
    narrowest_column: float
    head_height: float
    # Under the band, for a mob's tick boxes.
    ticks_height: float


class _KindWidths(NamedTuple):
    least: float
    # At which none of its figures wrap.
    unwrapped: float


def share_out_columns(
    design: Design, columns: Sequence[MonsterColumn], room: ColumnRoom
) -> list[list[ColumnBlock]]:
    """Each sheet's blocks, from left to right."""
    widths: dict[Hashable, _KindWidths] = {}
    for column in columns:
        if column.kind not in widths:
            widths[column.kind] = _KindWidths(
                _least_width(design, column, room), _unwrapped(column)
            )
    fitter = _ColumnFitter(room, widths)
    return [fitter.fill_sheet(share) for share in fitter.shares(columns)]


def _least_width(design: Design, column: MonsterColumn, room: ColumnRoom) -> float:
    name = widest_word([column.foe.name], name_style(design)) + 2 * PADDING
    floor = max(room.narrowest_column, min(name, WIDEST_FOR_A_NAME), _ticks_width(column, room))
    for width in sorted({max(floor, width) for width in WIDTHS_TO_TRY}):
        if width >= room.width:
            break
        if block_head(design, ColumnBlock([column], width)).height <= room.head_height:
            return width
    return room.width


def _ticks_width(column: MonsterColumn, room: ColumnRoom) -> float:
    if not column.foe.entry.mob:
        return 0
    rows = max(1, room.ticks_height // TICK_PITCH)
    return math.ceil(column.foe.number / rows) * TICK_PITCH + 2 * PADDING


def _unwrapped(column: MonsterColumn) -> float:
    longest = max((Measured(spans).longest_line for spans in column.stats), default=0)
    return min(WIDEST_FOR_STATS, longest + 2 * PADDING + HAIR)


class _ColumnFitter(NamedTuple):
    room: ColumnRoom
    widths: dict[Hashable, _KindWidths]

    def shares(self, columns: Sequence[MonsterColumn]) -> Iterator[list[MonsterColumn]]:
        """The columns of each sheet."""
        sheet: list[MonsterColumn] = []
        for piece in self._pieces(columns):
            if sheet and not self._fits(sheet + piece):
                yield sheet
                sheet = []
            sheet += piece
        yield sheet

    def fill_sheet(self, columns: Sequence[MonsterColumn]) -> list[ColumnBlock]:
        """The widest columns that fit are found by halving, since kinds grow at different rates."""
        spares = self._count_spares(columns)
        fitting = self.room.narrowest_column
        too_wide = self.room.width
        for _ in range(HALVINGS):
            width = (fitting + too_wide) / 2
            if self._left_over(columns, width) >= spares * width:
                fitting = width
            else:
                too_wide = width
        return self._blocks(columns, fitting) + [ColumnBlock((), fitting)] * spares

    def _pieces(self, columns: Sequence[MonsterColumn]) -> Iterator[list[MonsterColumn]]:
        """What must share a sheet: a mêlée group, unless it is too wide for any."""
        for hero, members in groupby(columns, key=lambda column: column.group):
            group = list(members)
            if hero and self._fits(group):
                yield group
            else:
                yield from ([column] for column in group)

    def _count_spares(self, columns: Sequence[MonsterColumn]) -> int:
        """One if it can be squeezed in, and more if the others are ample even so."""
        narrowest = self.room.narrowest_column
        at_least = 1 if self._left_over(columns, narrowest) >= narrowest else 0
        spare_width = AMPLE_COLUMN if columns else BLANK_SHEET_COLUMN
        return max(at_least, int(self._left_over(columns, AMPLE_COLUMN) // spare_width))

    def _fits(self, columns: Sequence[MonsterColumn]) -> bool:
        return self._left_over(columns, self.room.narrowest_column) >= 0

    def _left_over(self, columns: Sequence[MonsterColumn], column_width: float) -> float:
        return self.room.width - sum(block.width for block in self._blocks(columns, column_width))

    def _blocks(self, columns: Sequence[MonsterColumn], column_width: float) -> list[ColumnBlock]:
        # Room that is left over goes first to those whose figures would otherwise wrap.
        narrowest = self.room.narrowest_column
        widened = narrowest + (column_width - narrowest) * WIDENING
        blocks = []
        for kind, members in groupby(columns, key=lambda column: column.kind):
            alike = list(members)
            widths = self.widths[kind]
            width = max(widths.least, len(alike) * column_width, min(widened, widths.unwrapped))
            blocks.append(ColumnBlock(alike, width))
        return blocks
