"""Six levels of heading. Each differs from the next in size or face, so also in grey."""

from typing import NamedTuple

from frayprint.documents.markdown.nodes import Node
from frayprint.documents.prose.inline import embeds_among
from frayprint.documents.prose.paragraphs import strip_start
from frayprint.documents.prose.punctuation import punctuate
from frayprint.documents.prose.setter import Setter
from frayprint.typeset.flow import Slab, paragraph
from frayprint.typeset.page import POINT, Bookmark
from frayprint.typeset.shapes import line
from frayprint.typeset.tags import heading_tag

# As shares of the heading's size.
GAP_ABOVE_HEADING = 0.92
HEADING_LEADING = 1.12
SPACE_ABOVE_RULE = 0.1
SPACE_UNDER_RULE = 0.2
# Points.
RULE_WEIGHT = 0.5

# The face of each level, and its colour if that is not the text's accent.
_LEVELS = {
    1: ("title", None),
    2: ("title", None),
    3: ("title", "ink"),
    4: ("bold", None),
    5: ("bold_italic", "ink"),
    6: ("italic", "muted"),
}


class HeadingLook(NamedTuple):
    size: float
    face: str
    colour: str
    is_ruled: bool = False


def level_of(heading: Node) -> int:
    return int(heading.tag.removeprefix("h"))


def set_heading(
    setter: Setter, node: Node, width: float, look: HeadingLook | None = None
) -> list[Slab]:
    level, inline = level_of(node), node.children[0]
    look = look or _usual_look(setter, level)
    em = look.size * POINT
    pieces = setter.inline.pieces(inline, look.size, look.face, look.colour)
    spans = strip_start(setter.spans(pieces, look.size, width))
    slabs = paragraph(
        spans,
        width,
        gap=em * GAP_ABOVE_HEADING,
        align=setter.style.align,
        leading=HEADING_LEADING,
        keep=True,
        tag=heading_tag(level),
    )
    words = " ".join(setter.inline.plain_text(inline).split())
    if slabs and words:
        ((title, _),) = punctuate([(words, setter.design.style(look.size))])
        slabs[0] = slabs[0]._replace(bookmark=Bookmark(title, level))
    if slabs and look.is_ruled:
        y = em * SPACE_ABOVE_RULE
        rule = line(0, y, width, y, setter.design.colour(look.colour), RULE_WEIGHT)
        slabs.append(Slab(y + em * SPACE_UNDER_RULE, [rule], keep=True))
    for embed in embeds_among(pieces):
        slabs += setter.embed(embed, width)
    return slabs


def _usual_look(setter: Setter, level: int) -> HeadingLook:
    style = setter.style
    face, colour = _LEVELS[level]
    size = style.heading_size(level)
    # On a card all levels have one size, and there are no chapters.
    is_chapter = level == 1 and size > style.heading_size(level + 1)
    return HeadingLook(size, face, colour or style.colour, is_ruled=is_chapter)
