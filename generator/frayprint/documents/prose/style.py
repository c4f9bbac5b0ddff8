"""The type sizes of one body of running text."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.documents.theme import LEAST_TEXT
from frayprint.typeset.page import POINT
from frayprint.typeset.text import Align

# As shares of the type size.
CAPITAL_HEIGHT = 0.72
TABLE_SCALE = 0.9
BOX_SCALE = 0.93
BOOK_HEADING_SCALES = (1.85, 1.38, 1.14, 1.05, 1.0, 0.95)
# Points. A table's type is not made smaller than this.
LEAST_TABLE_TEXT = 8
# As a share of the gap between paragraphs.
GAP_ROUND_BOX = 1.5


class ProseStyle(NamedTuple):
    size: float
    leading: float
    # Of headings, bullets and the bars of examples.
    colour: str
    # For each level of heading. The last serves all deeper ones.
    heading_sizes: Sequence[float]
    hyphenate: bool = False
    justify: bool = False
    align: Align = "left"
    # How many lists of either kind the text stands in.
    bullet_depth: int = 0
    number_depth: int = 0

    @property
    def em(self) -> float:
        """The type size in millimetres."""
        return self.size * POINT

    @property
    def gap(self) -> float:
        """Millimetres between paragraphs: as much again as there is between lines of capitals."""
        return self.em * (self.leading - CAPITAL_HEIGHT)

    @property
    def box_gap(self) -> float:
        """Millimetres above and below a box."""
        return self.gap * GAP_ROUND_BOX

    @property
    def table_size(self) -> float:
        return max(min(LEAST_TABLE_TEXT, self.size), self.size * TABLE_SCALE)

    def heading_size(self, level: int) -> float:
        return self.heading_sizes[min(level, len(self.heading_sizes)) - 1]

    def inside_box(self) -> "ProseStyle":
        return self._replace(size=scale_text(self.size, BOX_SCALE))


def book_heading_sizes(size: float) -> list[float]:
    return [scale_text(size, scale) for scale in BOOK_HEADING_SCALES]


def scale_text(size: float, scale: float) -> float:
    """Never too small to read."""
    return max(LEAST_TEXT, size * scale)
