"""Text at the largest size that fits a box."""

from collections.abc import Callable, Sequence

from frayprint.typeset.flow import Slab, height_of, paragraph
from frayprint.typeset.text import Align, Measured, Span, Style

# As shares of the type size.
FITTED_LEADING = 1.1
SHRUNK_LEADING = 1.05


def fit_paragraph(
    spans_at: Callable[[float], Sequence[Span]],
    sizes: Sequence[float],
    width: float,
    height: float,
    align: Align = "left",
    leading: float = FITTED_LEADING,
) -> list[Slab]:
    """A paragraph at the first size that fits with whole words, or at the last, however tall."""
    for size in sizes[:-1]:
        spans = spans_at(size)
        if Measured(spans).longest_word <= width:
            slabs = paragraph(spans, width, align=align, leading=leading, keep=True)
            if height_of(slabs) <= height:
                return slabs
    return paragraph(spans_at(sizes[-1]), width, align=align, leading=leading, keep=True)


def shrink_to_fit(
    text: str,
    style: Style,
    sizes: Sequence[float],
    width: float,
    height: float,
    align: Align = "centre",
) -> list[Slab]:
    """`fit_paragraph`, for a text in one style."""

    def spans_at(size: float) -> list[Span]:
        return [(text, style._replace(size=size))]

    return fit_paragraph(spans_at, sizes, width, height, align, SHRUNK_LEADING)
