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
ROOMY_SIDE_INSET = 5.2
ROOMY_TOP_INSET = 4.7
COMPACT_SIDE_INSET = 4
COMPACT_TOP_INSET = 3.6

BORDER_WEIGHT = 0.9


@lru_cache(maxsize=64)
def text_area(size: Size, fit: Fit) -> Box:
    whole = Box(0, 0, *size)
    if fit.is_compact:
        return whole.inset(COMPACT_SIDE_INSET, COMPACT_TOP_INSET)
    return whole.inset(ROOMY_SIDE_INSET, ROOMY_TOP_INSET)


def with_border(items: Sequence[Item], size: Size, colour: str) -> Group:
    return Group([_border(size, colour), *items], box=Box(0, 0, *size), tag=PIECE)


# A deck has hundreds of faces with the same border.
@lru_cache(maxsize=64)
def _border(size: Size, colour: str) -> Shape:
    box = Box(0, 0, *size).inset(BORDER_INSET)
    return rectangle(box, CORNER_RADIUS, stroke=colour, weight=BORDER_WEIGHT)
