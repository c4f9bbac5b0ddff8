"""The line round a face, and the room inside it."""

from collections.abc import Sequence
from functools import lru_cache

from frayprint.documents.cards.card import Fit
from frayprint.typeset.page import Box, Group, Item, Shape, Size
from frayprint.typeset.shapes import rectangle
from frayprint.typeset.tags import PIECE

# Millimetres. The insets are from the cut edge.
BORDER_INSET = 2.3
CORNER_RADIUS = 2.2
# The same at every fit, so that the titles of a sheet or a hand of cards are level.
TOP_INSET = 3.6
ROOMY_SIDE_INSET = 4.6
ROOMY_BOTTOM_INSET = 4.7
COMPACT_SIDE_INSET = 4
COMPACT_BOTTOM_INSET = 3.6

BORDER_WEIGHT = 0.9


@lru_cache(maxsize=64)
def text_area(size: Size, fit: Fit) -> Box:
    side = COMPACT_SIDE_INSET if fit.is_compact else ROOMY_SIDE_INSET
    bottom = COMPACT_BOTTOM_INSET if fit.is_compact else ROOMY_BOTTOM_INSET
    return Box(side, TOP_INSET, size.width - 2 * side, size.height - TOP_INSET - bottom)


def with_border(items: Sequence[Item], size: Size, colour: str) -> Group:
    return Group([_border(size, colour), *items], box=Box(0, 0, *size), tag=PIECE)


# A deck has hundreds of faces with the same border.
@lru_cache(maxsize=64)
def _border(size: Size, colour: str) -> Shape:
    box = Box(0, 0, *size).inset(BORDER_INSET)
    return rectangle(box, CORNER_RADIUS, stroke=colour, weight=BORDER_WEIGHT)
