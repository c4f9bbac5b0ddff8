"""Cards arranged on sheets, with their backs behind them or beside them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from frayprint.typeset.page import Box, Group, Item, Point, Size
from frayprint.typeset.shapes import HALF_TURN, line

# Millimetres: the edge of the paper that a printer cannot reach, and the room for a cut mark.
EDGE = 5.0
MARK = 3.0
SHORTEST_MARK = 1.5
# A mark keeps this far from the cards, and from the unprintable edge.
MARK_TO_CARD = 0.5
MARK_TO_EDGE = 0.1
# Points.
MARK_WEIGHT = 0.3
FOLD_DASH = (1.0, 1.0)
# Cuts that agree to this many decimals are one cut.
CUT_DECIMALS = 3
PAGES_ON_FOLDED_SHEET = 4


class Grid(NamedTuple):
    """Cells centred on a sheet. Without bleed they share their cuts."""

    sheet: Size
    cell: Size
    bleed: float
    columns: int
    rows: int

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def pitch(self) -> Size:
        """From one cell to the next."""
        return Size(self.cell.width + 2 * self.bleed, self.cell.height + 2 * self.bleed)

    @property
    def area(self) -> Box:
        width, height = self.columns * self.pitch.width, self.rows * self.pitch.height
        return Box((self.sheet.width - width) / 2, (self.sheet.height - height) / 2, width, height)

    def box(self, column: int, row: int) -> Box:
        area, pitch = self.area, self.pitch
        x = area.x + self.bleed + column * pitch.width
        y = area.y + self.bleed + row * pitch.height
        return Box(x, y, *self.cell)


class BookletSide(NamedTuple):
    """The two pages on one side of a sheet, counted from 0."""

    left: int
    right: int


def best_grid(
    paper: Size, cell: Size, bleed: float, caption: float, play: float = 0
) -> Grid | None:
    """The grid that holds most, upright if that is as good.

    One pair of margins leaves room for a `caption` outside the marks, and both leave `play` for
    backs that are moved.
    """
    narrow = EDGE + max(SHORTEST_MARK, play)
    wide = EDGE + max(MARK + caption, play)
    grids = [
        _fullest_grid(sheet, cell, bleed, margins)
        for sheet in (paper, paper.turned())
        for margins in (Size(narrow, wide), Size(wide, narrow))
    ]
    best = max(grids, key=lambda grid: grid.capacity)
    return best if best.capacity else None


def _fullest_grid(sheet: Size, cell: Size, bleed: float, margins: Size) -> Grid:
    empty = Grid(sheet, cell, bleed, columns=0, rows=0)
    columns = int((sheet.width - 2 * margins.width) // empty.pitch.width)
    rows = int((sheet.height - 2 * margins.height) // empty.pitch.height)
    return empty._replace(columns=max(0, columns), rows=max(0, rows))


def fronts(grid: Grid, faces: Sequence[Group]) -> list[Item]:
    items: list[Item] = []
    for index, face in enumerate(faces):
        row, column = divmod(index, grid.columns)
        box = grid.box(column, row)
        items.append(Group([face], box.x, box.y))
    return items


def backs(grid: Grid, faces: Sequence[Group], flip: str, offset: Point) -> list[Item]:
    """Each back where its front comes to lie when the sheet is flipped.

    A flip over the upright edge mirrors the columns. One over the level edge mirrors the rows, and
    stands the backs on their heads.
    """
    upright_edge = "long-edge" if grid.sheet.height > grid.sheet.width else "short-edge"
    right, down = offset
    items: list[Item] = []
    for index, face in enumerate(faces):
        row, column = divmod(index, grid.columns)
        if flip == upright_edge:
            box = grid.box(grid.columns - 1 - column, row)
            items.append(Group([face], box.x + right, box.y + down))
        else:
            box = grid.box(column, grid.rows - 1 - row)
            items.append(Group([face], box.right + right, box.bottom + down, angle=HALF_TURN))
    return items


def cut_marks(grid: Grid, colour: str, folds: bool) -> Iterator[Item]:
    """Hairlines outside the grid at every cut, and dotted ones where a cell is folded in half."""
    top_row = [grid.box(column, 0) for column in range(grid.columns)]
    left_column = [grid.box(0, row) for row in range(grid.rows)]
    for x in _distinct(x for box in top_row for x in (box.x, box.right)):
        yield from _marks_above_and_below(grid.area, x, colour)
    if folds:
        for box in top_row:
            yield from _marks_above_and_below(grid.area, box.x + box.width / 2, colour, FOLD_DASH)
    for y in _distinct(y for box in left_column for y in (box.y, box.bottom)):
        yield from _marks_left_and_right(grid.area, y, colour)


def _distinct(cuts: Iterable[float]) -> Iterable[float]:
    return dict.fromkeys(round(cut, CUT_DECIMALS) for cut in cuts)


def _mark_reach(margin: float) -> float:
    return min(MARK, margin - EDGE) - MARK_TO_EDGE


def _marks_above_and_below(
    area: Box, x: float, colour: str, dash: tuple[float, ...] = ()
) -> Iterator[Item]:
    near, far = area.inset(-MARK_TO_CARD), area.inset(-_mark_reach(area.y))
    yield line(x, far.y, x, near.y, colour, MARK_WEIGHT, dash=dash)
    yield line(x, near.bottom, x, far.bottom, colour, MARK_WEIGHT, dash=dash)


def _marks_left_and_right(area: Box, y: float, colour: str) -> Iterator[Item]:
    near, far = area.inset(-MARK_TO_CARD), area.inset(-_mark_reach(area.x))
    yield line(far.x, y, near.x, y, colour, MARK_WEIGHT)
    yield line(near.right, y, far.right, y, colour, MARK_WEIGHT)


def booklet_order(count: int) -> list[BookletSide]:
    """Each side of each sheet, from the outside in, for a stack folded down the middle.

    Pages from `count` up are blanks that fill the last sheet.
    """
    total = math.ceil(count / PAGES_ON_FOLDED_SHEET) * PAGES_ON_FOLDED_SHEET
    sides = []
    for early in range(0, total // 2, 2):
        late = total - 1 - early
        sides += [BookletSide(late, early), BookletSide(early + 1, late - 1)]
    return sides
