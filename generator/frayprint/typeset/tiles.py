"""A large drawing cut into overlapping windows, each of which fits a sheet."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from frayprint.typeset.page import Box, Group, Item, Size, Text, bounds, leaves, outline

# Millimetres that neighbours share, to be glued along.
OVERLAP = 10.0


class Tile(NamedTuple):
    column: int
    row: int
    window: Box


def tiles(drawing: Box, room: Size) -> list[Tile]:
    """As few equal windows as cover the drawing, row by row."""
    columns = math.ceil((drawing.width - OVERLAP) / (room.width - OVERLAP))
    rows = math.ceil((drawing.height - OVERLAP) / (room.height - OVERLAP))
    step_across = (drawing.width - OVERLAP) / columns
    step_down = (drawing.height - OVERLAP) / rows

    def window(column: int, row: int) -> Box:
        x, y = drawing.x + column * step_across, drawing.y + row * step_down
        return Box(x, y, step_across + OVERLAP, step_down + OVERLAP)

    return [
        Tile(column, row, window(column, row)) for row in range(rows) for column in range(columns)
    ]


def clip_to_window(window: Box, items: Sequence[Item], x: float, y: float) -> Group:
    """The part of a drawing inside a window, with the window's corner at (x, y)."""
    # Curves bulge beyond their end points, so only text is left out by its bounds.
    near = [
        frame._replace(items=(item,))
        for item, frame in leaves(items)
        if not isinstance(item, Text) or bounds(outline(item, frame)).meets(window)
    ]
    return Group(near, x - window.x, y - window.y, box=window, clip=True)
