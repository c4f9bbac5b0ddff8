"""The tint or bar that sets a stretch of text apart."""

from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.typeset.flow import Panel, Slab, height_of, indent_slabs, keep_together, with_gap

BOX_KINDS = ("sidebar", "example", "ruling")

# Millimetres.
SIDE_PADDING = 2.8
END_PADDING = 2
# A box this narrow has no room for padding.
NARROW_BOX = 30
# A box lower than this is never parted.
SHORT_BOX = 35.0


class BoxStyle(NamedTuple):
    """Colours, by their names in the theme."""

    fill: str | None = None
    bar: str | None = None
    heading: str = "ink"

    def inner_width(self, width: float) -> float:
        """A bar needs padding on its own side only."""
        padded_sides = 2 if self.fill else 1
        return width - _padding(width) * padded_sides


QUOTE_BOX = BoxStyle(bar="rule")
CODE_BOX = BoxStyle(fill="tint")


def box_style(kind: str, accent: str) -> BoxStyle:
    if kind == "example":
        return BoxStyle(bar=accent, heading=accent)
    if kind == "ruling":
        return BoxStyle(bar="rule", heading="muted")
    return BoxStyle(fill="tint", heading=accent)


def kind_and_title(opening: str) -> tuple[str, str]:
    """From what follows `:::`. If that names no kind, all of it is a sidebar's title."""
    first_word, _, rest = opening.strip().partition(" ")
    if first_word.lower() in BOX_KINDS:
        return first_word.lower(), rest.strip()
    return "sidebar", opening.strip()


def enclose(design: Design, content: list[Slab], width: float, style: BoxStyle) -> list[Slab]:
    """`content` is set to the style's inner width."""
    slabs = indent_slabs(with_gap(content, 0), _padding(width))
    if style.fill and slabs:
        *upper, last = slabs
        slabs = [Slab(END_PADDING, keep=True), *upper, last._replace(keep=True), Slab(END_PADDING)]
    if height_of(slabs) < SHORT_BOX:
        slabs = keep_together(slabs)
    fill = design.colour(style.fill) if style.fill else None
    bar = design.colour(style.bar) if style.bar else None
    panel = Panel(object(), 0, width, fill, bar)
    return [slab._replace(panels=(panel, *slab.panels)) for slab in slabs]


def _padding(width: float) -> float:
    return SIDE_PADDING if width > NARROW_BOX else 0
