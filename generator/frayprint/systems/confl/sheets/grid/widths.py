"""How the monsters' columns are shared out over sheets, and how wide they are.

Each kind of monster has a least width, at which its summary is whole or at least worth reading. A
sheet takes as many columns as fit at their least. What is left goes to summaries that are still too
long, then to a spare column, then to ease, and last to more spare columns.
"""

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.systems.confl.sheets.grid.form import MonsterColumn
from frayprint.systems.confl.sheets.grid.heads import (
    PADDING,
    SUMMARY_PADDING,
    ColumnBlock,
    name_style,
)
from frayprint.systems.confl.sheets.grid.mobs import mob_width
from frayprint.systems.confl.sheets.grid.summaries import NARROWEST_SUMMARY
from frayprint.systems.confl.sheets.lettering import widest_word

# Millimetres.
WIDEST_FOR_A_NAME = 40.0
STEP = 4.0
# What a summary may claim before a further sheet is begun, before a spare column, and at most.
WIDEST_CLAIM = 50.0
WIDE_SUMMARY = 58.0
WIDEST_SUMMARY = 120.0
GENEROUS_CLAIM = 80.0
NARROWEST_WITHOUT_SUMMARY = 22.0
# Summaries and columns grow to this before the room goes to more spare columns.
AMPLE_SUMMARY = 52.0
AMPLE_COLUMN = 22.0
AMPLE_WITHOUT_SUMMARY = 30.0
SPARE_COLUMN = 20.0

# A summary of this many times its room gets the spare column's width too.
FAR_TOO_LONG = 1.3


class ColumnRoom(NamedTuple):
    """What a sheet has for its columns, in millimetres."""

    width: float
    narrowest_column: float
    summary_height: float
    # Under the band, to count damage on.
    lines: int


def share_out_columns(
    design: Design, columns: Sequence[MonsterColumn], room: ColumnRoom
) -> list[list[ColumnBlock]]:
    """Each sheet's blocks, from left to right."""
    fitter = _fitter(design, columns, room, WIDEST_CLAIM)
    shares = list(fitter.shares(columns))
    if len(shares) > 1:
        # The last sheet often has room to spare, which long summaries may as well have.
        generous = _fitter(design, columns, room, GENEROUS_CLAIM)
        if len(wider := list(generous.shares(columns))) == len(shares):
            return [generous.fill_sheet(share) for share in wider]
    return [fitter.fill_sheet(share) for share in shares]


def _fitter(
    design: Design, columns: Sequence[MonsterColumn], room: ColumnRoom, claim: float
) -> "_ColumnFitter":
    one_of_each = {column.kind: column for column in columns}
    least = {
        kind: min(room.width, _least_width(design, column, room, claim))
        for kind, column in one_of_each.items()
    }
    return _ColumnFitter(room, least)


def _least_width(design: Design, column: MonsterColumn, room: ColumnRoom, claim: float) -> float:
    name = widest_word([column.foe.name], name_style(design)) + 2 * PADDING
    width = max(
        NARROWEST_SUMMARY + 2 * SUMMARY_PADDING if column.summary else NARROWEST_WITHOUT_SUMMARY,
        min(name, WIDEST_FOR_A_NAME),
        mob_width(column.foe, room.lines),
    )
    while (
        width + STEP <= claim and ColumnBlock([column], width).summary_height > room.summary_height
    ):
        width += STEP
    return width


class _ColumnFitter(NamedTuple):
    room: ColumnRoom
    least: dict[Hashable, float]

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
        blocks = self._widen_summaries(self._blocks(columns), WIDE_SUMMARY)
        tallest = max((block.summary_height for block in blocks), default=0)
        is_cramped = tallest > self.room.summary_height * FAR_TOO_LONG
        if self._left_over(blocks) >= self.room.narrowest_column and not is_cramped:
            blocks.append(ColumnBlock((), self.room.narrowest_column))
        blocks = self._widen_summaries(blocks, WIDEST_SUMMARY)
        blocks = self._move_towards(blocks, [_ample_width(block) for block in blocks])
        blocks += [ColumnBlock((), SPARE_COLUMN)] * int(self._left_over(blocks) // SPARE_COLUMN)
        scale = self.room.width / sum(block.width for block in blocks)
        return [block._replace(width=block.width * scale) for block in blocks]

    def _widen_summaries(self, blocks: list[ColumnBlock], widest: float) -> list[ColumnBlock]:
        """Step by step, the narrowest of those that would lose lines."""
        while self._left_over(blocks) >= STEP:
            too_long = [
                index
                for index, block in enumerate(blocks)
                if block.width + STEP <= widest and block.summary_height > self.room.summary_height
            ]
            if not too_long:
                break
            index = min(too_long, key=lambda each: blocks[each].width)
            blocks[index] = blocks[index]._replace(width=blocks[index].width + STEP)
        return blocks

    def _move_towards(self, blocks: list[ColumnBlock], widths: list[float]) -> list[ColumnBlock]:
        """Each gets the same share of what it lacks."""
        lacks = [max(0, width - block.width) for block, width in zip(blocks, widths, strict=True)]
        if not any(lacks):
            return blocks
        share = min(1, self._left_over(blocks) / sum(lacks))
        return [
            block._replace(width=block.width + lack * share)
            for block, lack in zip(blocks, lacks, strict=True)
        ]

    def _pieces(self, columns: Sequence[MonsterColumn]) -> Iterator[list[MonsterColumn]]:
        """What must share a sheet: a mêlée group, unless it is too wide for any."""
        for hero, members in groupby(columns, key=lambda column: column.group):
            group = list(members)
            if hero and self._fits(group):
                yield group
            else:
                yield from ([column] for column in group)

    def _fits(self, columns: Sequence[MonsterColumn]) -> bool:
        return self._left_over(self._blocks(columns)) >= 0

    def _left_over(self, blocks: Sequence[ColumnBlock]) -> float:
        return self.room.width - sum(block.width for block in blocks)

    def _blocks(self, columns: Sequence[MonsterColumn]) -> list[ColumnBlock]:
        """At their least. Those of one kind stand together, over their one summary."""
        kinds: dict[Hashable, list[MonsterColumn]] = {}
        for column in columns:
            kinds.setdefault(column.kind, []).append(column)
        return [
            ColumnBlock(
                sorted(alike, key=lambda column: column.foe.serial),
                max(self.least[kind], len(alike) * self.room.narrowest_column),
            )
            for kind, alike in kinds.items()
        ]


def _ample_width(block: ColumnBlock) -> float:
    if not block.columns:
        return SPARE_COLUMN
    for_summary = AMPLE_SUMMARY if block.columns[0].summary else AMPLE_WITHOUT_SUMMARY
    return max(for_summary, len(block.columns) * AMPLE_COLUMN)
