"""The stretches of text that a tint or a bar sets apart: boxes, quotes and code."""

from collections.abc import Sequence

from frayprint.documents.markdown.nodes import Node
from frayprint.documents.prose.box_looks import CODE, QUOTE, BoxLook, box_look
from frayprint.documents.prose.headings import HeadingLook, set_heading
from frayprint.documents.prose.punctuation import punctuate
from frayprint.documents.prose.setter import Setter, with_anchor
from frayprint.documents.prose.signs import sign_box
from frayprint.documents.prose.style import scale_text
from frayprint.typeset.decorations import BOX_CHARACTER
from frayprint.typeset.flow import (
    Panel,
    Slab,
    height_of,
    indent_slabs,
    keep_together,
    paragraph,
    with_gap,
)
from frayprint.typeset.stacking import PANEL_BAR_WIDTH
from frayprint.typeset.tags import Role, Tag
from frayprint.typeset.text import Span
from frayprint.words import join_parts

# Millimetres.
SIDE_PADDING = 2.8
END_PADDING = 2.1
GAP_UNDER_TITLE = 0.5
# A box this narrow has no room for padding.
NARROW_BOX = 30
# A box lower than this is never parted, and of a taller one this much stays together at each end.
SHORT_BOX = 40
LEAST_PART = 11
# As shares of the type size.
CODE_SCALE = 0.82
CODE_LEADING = 1.3
SPACES_TO_A_TAB = 4


def set_box(setter: Setter, node: Node, width: float) -> list[Slab]:
    kind, title = str(node.attrs.get("kind", "")), str(node.attrs.get("title", ""))
    look = box_look(kind.lower(), setter.style.colour)
    room = _inner_width(look, width)
    children: Sequence[Node] = node.children
    marks: list[Span] = []
    if children and children[0].type == "title_marks":
        marks = setter.inline.marks_in(children[0], setter.style.size, look.heading)
        children = children[1:]
    head, children = _title(
        setter, look, setter.inline.template.words(title), marks, children, room
    )
    inner = setter.restyled(setter.style.inside_box()) if look.is_aside else setter
    body = with_gap(inner.blocks(children, room), GAP_UNDER_TITLE)
    if head and not body:
        head = keep_together(head)
    return _enclose(setter, head + body, width, look, "Div")


def set_quote(setter: Setter, node: Node, width: float) -> list[Slab]:
    body = setter.blocks(node.children, _inner_width(QUOTE, width))
    return _enclose(setter, body, width, QUOTE, "BlockQuote")


def set_code(setter: Setter, node: Node, width: float) -> list[Slab]:
    text = setter.inline.template.words(node.content).expandtabs(SPACES_TO_A_TAB)
    style = setter.design.style(scale_text(setter.style.size, CODE_SCALE), "code")
    spans = [(text, style._replace(is_verbatim=True))]
    lines = paragraph(spans, _inner_width(CODE, width), leading=CODE_LEADING, tag=Tag("Code"))
    return _enclose(setter, lines, width, CODE, "P")


def _title(
    setter: Setter,
    look: BoxLook,
    typed: str,
    marks: Sequence[Span],
    children: Sequence[Node],
    width: float,
) -> tuple[list[Slab], Sequence[Node]]:
    """The title, and the blocks under it. A box that is given none may start with a heading."""
    design, size = setter.design, setter.style.size
    style = design.style(size, "title", look.heading)
    own = design.words(f"boxes.{look.title}") if look.title else ""
    sign: tuple[Span, ...] = ()
    if look.sign:
        # The sign tells the kind.
        title = typed or own
        sign = ((BOX_CHARACTER, style._replace(box=sign_box(look.sign, size, style.colour))),)
    else:
        title = join_parts((own, typed), ": ")
    if title or marks:
        spans = [*sign, *punctuate([(title, style)]), *marks]
        lines = paragraph(spans, width, align=setter.style.align, keep=True, tag=Tag("P"))
        return lines, children
    if children and children[0].type == "heading":
        heading = HeadingLook(size, "title", look.heading)
        lines = set_heading(setter, children[0], width, heading)
        return with_anchor(lines, children[0]), children[1:]
    return [], children


def _paddings(look: BoxLook, width: float) -> tuple[float, float]:
    """To the left and to the right. A bar alone needs padding on its own side only."""
    if width <= NARROW_BOX:
        return 0, 0
    if not look.fill:
        return SIDE_PADDING, 0
    return SIDE_PADDING + (PANEL_BAR_WIDTH if look.bar else 0), SIDE_PADDING


def _inner_width(look: BoxLook, width: float) -> float:
    return width - sum(_paddings(look, width))


def _enclose(
    setter: Setter, content: list[Slab], width: float, look: BoxLook, role: Role
) -> list[Slab]:
    """`content` is set to the inner width."""
    if not content:
        return []
    design, gap = setter.design, setter.style.box_gap
    left, _ = _paddings(look, width)
    padding = END_PADDING if look.fill else 0
    bar = design.colour(look.bar) if look.bar and left else None
    edge = design.colour(look.edge) if look.edge else None
    panel = Panel(object(), 0, width, look.fill_colour(design), bar, padding, edge)
    slabs = indent_slabs(content, left, [Tag(role)], panel)
    _hold_ends(slabs)
    if not padding:
        slabs[-1] = slabs[-1]._replace(keep=False)
        return with_gap(slabs, gap)
    return [Slab(padding, gap=gap, keep=True), *with_gap(slabs, 0), Slab(padding)]


def _hold_ends(slabs: list[Slab]) -> None:
    height = height_of(slabs)
    above = -slabs[0].gap
    for index, slab in enumerate(slabs):
        above += slab.gap + slab.height
        is_near_end = min(above, height - above) < LEAST_PART
        if not slab.keep and (is_near_end or height < SHORT_BOX):
            slabs[index] = slab._replace(keep=True)
