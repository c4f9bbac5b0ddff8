"""The boxes in which a creature's dashes are ticked off in a chase."""

from typing import NamedTuple

from frayprint.documents.design import WHITE, Design
from frayprint.scenario.creatures import Creature
from frayprint.systems.confl.rules.escape import count_dashes
from frayprint.systems.confl.settings import ConflSettings
from frayprint.typeset.flow import Slab, paragraph
from frayprint.typeset.page import Box
from frayprint.typeset.shapes import rectangle

# Millimetres.
WIDEST_PITCH = 4.2
NARROWEST_PITCH = 2.4
BOX_GAP = 0.7
INDENT = 2.0

# Points.
BOX_WEIGHT = 0.4
UNSURE_DASH = (0.6, 1)

# Dotted boxes beyond the basic number, where the Constitution is not known.
UNSURE_BOXES = 3


class DashBoxes(NamedTuple):
    sure: int
    unsure: int

    def slabs(self, design: Design, width: float, *, is_centred: bool) -> list[Slab]:
        """In words, if the boxes would be too small to tick."""
        count = self.sure + self.unsure
        pitch = min(WIDEST_PITCH, width / max(1, count))
        if pitch < NARROWEST_PITCH:
            in_words = design.phrase("chase.dash_count", "label", count=self.sure)
            return paragraph(in_words, width, align="centre")
        side = pitch - BOX_GAP
        left_over = width - count * pitch
        indent = INDENT if left_over > INDENT else 0
        left = (left_over + BOX_GAP) / 2 if is_centred else indent
        boxes = [
            rectangle(
                Box(left + index * pitch, 0, side, side),
                stroke=design.colour("muted"),
                fill=WHITE,
                weight=BOX_WEIGHT,
                dash=() if index < self.sure else UNSURE_DASH,
            )
            for index in range(count)
        ]
        return [Slab(side, boxes)]


def dash_boxes(creature: Creature | None, rules: ConflSettings) -> DashBoxes:
    known = count_dashes(creature, rules) if creature else None
    if known is None:
        return DashBoxes(sure=rules.chase.dashes, unsure=UNSURE_BOXES)
    return DashBoxes(sure=known, unsure=0)
