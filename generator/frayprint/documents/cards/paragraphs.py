"""The paragraphs of cards. Many cards share a trait or a kind, which is set only once."""

from collections.abc import Sequence

from frayprint.documents.design import Design
from frayprint.documents.reusing import once_per_design
from frayprint.typeset.flow import Slab, paragraph
from frayprint.typeset.text import LEADING, Span


def card_paragraph(
    design: Design, spans: Sequence[Span], width: float, gap: float, leading: float = LEADING
) -> list[Slab]:
    return list(_paragraph(design, tuple(spans), width, gap, leading))


@once_per_design
def _paragraph(
    _: Design, spans: Sequence[Span], width: float, gap: float, leading: float
) -> list[Slab]:
    return paragraph(spans, width, gap=gap, leading=leading)
