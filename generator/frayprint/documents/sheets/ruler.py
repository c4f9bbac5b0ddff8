"""A ruler on the page, by which to check that it was printed at its true size."""

from frayprint.documents.design import Design
from frayprint.typeset.page import Item
from frayprint.typeset.shapes import segments
from frayprint.typeset.text import label

# Millimetres.
RULER_LENGTH = 50
TICK_PITCH = 10
TICK_HEIGHT = 1.4
GAP_BEFORE_CAPTION = 2
# Points.
RULER_WEIGHT = 0.4


def ruler(design: Design, x: float, y: float, scale: float = 1) -> list[Item]:
    """True to size on paper, also in a drawing that is enlarged by `scale`."""
    right = x + RULER_LENGTH / scale
    tick_places = [x + distance / scale for distance in range(0, RULER_LENGTH + 1, TICK_PITCH)]
    ticks = [((place, y - TICK_HEIGHT), (place, y)) for place in tick_places]
    base = ((x, y), (right, y))
    caption = design.words("common.ruler", length=RULER_LENGTH)
    return [
        segments([base, *ticks], stroke=design.colour("muted"), weight=RULER_WEIGHT),
        *label(caption, design.style("label", colour="muted"), right + GAP_BEFORE_CAPTION, y),
    ]
