"""The words under a picture or a figure."""

from collections.abc import Sequence

from frayprint.documents.design import Design
from frayprint.documents.prose.punctuation import punctuate
from frayprint.typeset.floats import as_float
from frayprint.typeset.flow import Slab, keep_together, paragraph, tag_slabs
from frayprint.typeset.tags import Tag
from frayprint.typeset.text import Span

# Millimetres.
GAP_ABOVE_EMBED = 3.5
SPACE_ROUND_CAPTION = 1.5


def add_caption(
    design: Design, slab: Slab, caption: str, width: float, marks: Sequence[Span] = ()
) -> list[Slab]:
    """`marks` are those of the footnotes that the caption cites."""
    spans = [*punctuate([(caption, design.style("body", "italic", "muted"))]), *marks]
    lines = paragraph(spans, width, gap=SPACE_ROUND_CAPTION, align="centre")
    lines = tag_slabs(lines, Tag("Caption"))
    *upper, last = keep_together([slab._replace(gap=GAP_ABOVE_EMBED), *lines])
    slabs = [*upper, last._replace(height=last.height + SPACE_ROUND_CAPTION)]
    return as_float(slabs, passes_headings=bool(caption))
