"""A large drawing cut into overlapping windows, each of which fits a sheet."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from frayprint.typeset.page import Box, Group, Item, Size, Text, bounds, leaves, outline

OVERLAP = 10.0


class Tile(NamedTuple):
    column: int
    row: int
    window: Box


def tiles(drawing: Box, room: Size) -> list[Tile]:
    """As few equal windows as cover the drawing, row by row."""
    columns = math.ceil((drawing.width - OVERLAP) / (room.width - OVERLAP))
    rows = math.ceil((drawing.height - OVERLAP) / (room.height - OVERLAP))
    across, down = (drawing.width - OVERLAP) / columns, (drawing.height - OVERLAP) / rows
    return [
        Tile(
            column,
            row,
            Box(
                drawing.x + column * across,
                drawing.y + row * down,
                across + OVERLAP,
                down + OVERLAP,
            ),
        )
        for row in range(rows)
        for column in range(columns)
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
