"""Further pages for what did not fit its box on a sheet."""

from collections.abc import Sequence

from frayprint.documents.design import Design
from frayprint.documents.sheets.frame import Footing, Heading, flow_pages, subhead
from frayprint.typeset.columns import GUTTER
from frayprint.typeset.flow import Slab, height_of, paragraph, split
from frayprint.typeset.page import Box, Group, Page, Size, Text, leaves
from frayprint.typeset.sections import Section
from frayprint.typeset.stacking import stack

# Millimetres.
LEAST_COLUMN_WIDTH = 50.0
GAP_OVER_TITLE = 4
GAP_OVER_POINTER = 0.5
# Keeps what fits exactly from being lost to rounding.
TOLERANCE = 1e-6


class Overflow:
    """Takes what does not fit its box, says so there, and gives it pages of its own."""

    def __init__(self, design: Design, colour: str) -> None:
        self.design = design
        self.colour = colour
        self.slabs: list[Slab] = []
        self.width = LEAST_COLUMN_WIDTH
        self._seen: set[tuple[str, ...]] = set()

    def add(self, title: str, slabs: Sequence[Slab], width: float) -> None:
        # Further sheets of one fight repeat boxes, and their rest is needed once.
        items = (item for slab in slabs for item, _ in leaves(slab.items))
        content = (title, *(item.text if isinstance(item, Text) else "" for item in items))
        if content in self._seen:
            return
        self._seen.add(content)
        self.width = max(self.width, width)
        title_width = max(LEAST_COLUMN_WIDTH, width)
        self.slabs += subhead(self.design, title, title_width, self.colour, gap=GAP_OVER_TITLE)
        self.slabs += slabs

    def fit(self, title: str, slabs: Sequence[Slab], box: Box) -> Group:
        """As much as the box holds. The rest is kept for `pages`, under the title."""
        if height_of(slabs) <= box.height + TOLERANCE:
            return stack(slabs, box)
        style = self.design.style("label", "italic", self.colour)
        continued = self.design.words("common.continued")
        pointer = paragraph([(continued, style)], box.width, gap=GAP_OVER_POINTER)
        first, rest = split(slabs, box.height - height_of(pointer) - GAP_OVER_POINTER)
        self.add(title, rest, box.width)
        return stack(first + pointer, box)

    def pages(self, sheet: Size, heading: Heading, footing: Footing) -> list[Page]:
        if not self.slabs:
            return []
        columns = max(1, int((self.design.area(sheet).width + GUTTER) // (self.width + GUTTER)))
        heading = Heading(heading.title, self.design.words("common.continuation"), heading.colour)
        return flow_pages(self.design, sheet, heading, footing, [Section(self.slabs, columns)])
