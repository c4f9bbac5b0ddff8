"""The words under a picture or a figure."""

from frayprint.documents.design import Design
from frayprint.documents.prose.punctuation import punctuate
from frayprint.typeset.flow import Slab, keep_together, paragraph, tag_slabs
from frayprint.typeset.tags import Tag

# Millimetres.
GAP_ABOVE_EMBED = 3.5
SPACE_ROUND_CAPTION = 1.5


def add_caption(design: Design, slab: Slab, caption: str, width: float) -> list[Slab]:
    spans = punctuate([(caption, design.style("body", "italic", "muted"))])
    lines = paragraph(spans, width, gap=SPACE_ROUND_CAPTION, align="centre")
    lines = tag_slabs(lines, Tag("Caption"))
    *upper, last = keep_together([slab._replace(gap=GAP_ABOVE_EMBED), *lines])
    return [*upper, last._replace(height=last.height + SPACE_ROUND_CAPTION)]
