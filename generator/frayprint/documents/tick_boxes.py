"""Boxes to tick with a pencil."""

from collections.abc import Sequence

from frayprint.documents.design import WHITE, Design
from frayprint.documents.reusing import once_per_design
from frayprint.typeset.flow import Slab
from frayprint.typeset.page import Box, Item
from frayprint.typeset.shapes import rectangle
from frayprint.typeset.text import centred_label

# Keeps what fits exactly from being lost to rounding.
TOLERANCE = 1e-6


@once_per_design
def tick_boxes(
    design: Design,
    labels: tuple[str, ...],
    width: float,
    side: float,
    pitch: float,
    tinted: bool = False,
) -> Sequence[Slab]:
    """Rows of small boxes, each with its label inside."""
    gap = pitch - side
    per_row = max(1, int((width + gap) / pitch + TOLERANCE))
    fill = design.colour("tint") if tinted else WHITE
    style = design.style("label", colour="muted")
    rows = []
    for first in range(0, len(labels), per_row):
        items: list[Item] = []
        for index, text in enumerate(labels[first : first + per_row]):
            box = Box(index * pitch, 0, side, side)
            items.append(rectangle(box, stroke=design.colour("rule"), fill=fill))
            if text:
                items += centred_label(text, style, box.centre)
        rows.append(Slab(side, items, gap=gap))
    return rows
