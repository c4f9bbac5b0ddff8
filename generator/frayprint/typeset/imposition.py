"""Cards arranged on sheets, with their backs behind them or beside them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from frayprint.typeset.page import Box, Group, Item, Point, Size
from frayprint.typeset.shapes import line

EDGE = 5.0
MARK = 3.0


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
    def area(self) -> Box:
        width = self.columns * (self.cell.width + 2 * self.bleed)
        height = self.rows * (self.cell.height + 2 * self.bleed)
        return Box((self.sheet.width - width) / 2, (self.sheet.height - height) / 2, width, height)

    def box(self, column: int, row: int) -> Box:
        return Box(
            self.area.x + self.bleed + column * (self.cell.width + 2 * self.bleed),
            self.area.y + self.bleed + row * (self.cell.height + 2 * self.bleed),
            *self.cell,
        )


def best_grid(
    paper: Size, cell: Size, bleed: float, caption: float, play: float = 0
) -> Grid | None:
    """The grid that holds most, upright if that is as good.

    One pair of margins leaves room for a `caption` outside the marks, and both leave `play` for moved backs.
    """
    narrow, wide = EDGE + max(1.5, play), EDGE + max(MARK + caption, play)
    grids = [
        Grid(
            sheet,
            cell,
            bleed,
            max(0, int((sheet.width - 2 * across) // (cell.width + 2 * bleed))),
            max(0, int((sheet.height - 2 * down) // (cell.height + 2 * bleed))),
        )
        for sheet in (paper, paper.turned())
        for across, down in ((narrow, wide), (wide, narrow))
    ]
    best = max(grids, key=lambda grid: grid.capacity)
    return best if best.capacity else None


def fronts(grid: Grid, faces: Sequence[Group]) -> list[Item]:
    boxes = (grid.box(index % grid.columns, index // grid.columns) for index in range(len(faces)))
    return [Group([face], box.x, box.y) for face, box in zip(faces, boxes, strict=True)]


def backs(grid: Grid, faces: Sequence[Group], flip: str, offset: Point) -> list[Item]:
    """A flip over the upright edge mirrors the columns; over the other, the rows, and turns the backs."""
    is_over_upright = (flip == "long-edge") == (grid.sheet.height > grid.sheet.width)
    items: list[Item] = []
    for index, face in enumerate(faces):
        row, column = divmod(index, grid.columns)
        if is_over_upright:
            box = grid.box(grid.columns - 1 - column, row)
            items.append(Group([face], box.x + offset[0], box.y + offset[1]))
        else:
            box = grid.box(column, grid.rows - 1 - row)
            items.append(Group([face], box.right + offset[0], box.bottom + offset[1], angle=180))
    return items


def cut_marks(grid: Grid, colour: str, folds: bool) -> Iterator[Item]:
    """Hairlines outside the grid at every cut, and dotted ones where a cell is folded in half."""
    area = grid.area
    across, down = min(MARK, area.x - EDGE) - 0.1, min(MARK, area.y - EDGE) - 0.1
    cells = [grid.box(column, 0) for column in range(grid.columns)]
    cuts = {round(x, 3): () for box in cells for x in (box.x, box.right)}
    for x, dash in {**cuts, **{box.centre[0]: (1.0, 1.0) for box in cells if folds}}.items():
        yield line(x, area.y - down, x, area.y - 0.5, colour, 0.3, dash=dash)
        yield line(x, area.bottom + 0.5, x, area.bottom + down, colour, 0.3, dash=dash)
    cells = [grid.box(0, row) for row in range(grid.rows)]
    for y in dict.fromkeys(round(y, 3) for box in cells for y in (box.y, box.bottom)):
        yield line(area.x - across, y, area.x - 0.5, y, colour, 0.3)
        yield line(area.right + 0.5, y, area.right + across, y, colour, 0.3)


def booklet_order(count: int) -> list[tuple[int, int]]:
    """The left and right page of each side of each sheet, for a stack folded down the middle."""
    last = -(-count // 4) * 4 - 1
    return [(last - n, n) if n % 2 == 0 else (n, last - n) for n in range((last + 1) // 2)]
