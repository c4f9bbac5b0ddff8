"""Paragraphs and definition lines, and which of their pictures stand alone."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from frayprint.documents.markdown.nodes import LINE_BREAKS, Node
from frayprint.documents.prose.inline import InlinePiece
from frayprint.documents.prose.setter import Setter
from frayprint.templating.embeds import Embed, PictureEmbed
from frayprint.typeset.flow import Slab, keep_together, paragraph
from frayprint.typeset.tags import Tag
from frayprint.typeset.text import Span

# As a share of the gap between paragraphs.
GAP_IN_TIGHT_LIST = 0.35
# As shares of the type size. Narrower text is too gappy when it is justified.
HANGING_INDENT = 1.1
NARROWEST_JUSTIFIED = 14
# Millimetres of natural width. A small picture is a sign, and a large one hardly is.
SMALL_PICTURE = 20
LARGE_PICTURE = 140
# How many of a paragraph's last lines stay with what it leads in to.
LEAD_IN_LINES = 7
_SENTENCE_ENDS = (".", ":", "!", "?")


def set_paragraph(setter: Setter, node: Node, width: float) -> list[Slab]:
    """It is parted wherever an embed stands in it."""
    style, inline = setter.style, node.children[0]
    # The parser hides the paragraphs of a list that has no empty lines.
    gap = style.gap * GAP_IN_TIGHT_LIST if node.hidden else style.gap
    hang = style.em * HANGING_INDENT if node.type == "definition" else 0
    pieces = setter.inline.pieces(inline, style.size)
    slabs: list[Slab] = []
    for part in _parted(setter, pieces, inline):
        if isinstance(part, list):
            slabs += _lines(setter, setter.spans(part, style.size, width), width, gap, hang)
        else:
            slabs += setter.embed(part, width)
    if len(slabs) == 1 and not node.hidden and _is_all_bold(inline):
        # It serves as a heading.
        return keep_together(slabs, with_next=True)
    return slabs


def _lines(setter: Setter, spans: list[Span], width: float, gap: float, hang: float) -> list[Slab]:
    style = setter.style
    spans = strip_start(spans)
    if not spans:
        return []
    has_room = width >= style.em * NARROWEST_JUSTIFIED
    is_flush_left = style.align == "left"
    lines = paragraph(
        spans,
        width,
        gap=gap,
        align="justify" if style.justify and has_room and is_flush_left else style.align,
        leading=style.leading,
        hyphenate=style.hyphenate and is_flush_left,
        hang=hang,
        tag=Tag("P"),
    )
    last_text, _ = spans[-1]
    if last_text.rstrip().endswith(":"):
        lines[-LEAD_IN_LINES:] = keep_together(lines[-LEAD_IN_LINES:], with_next=True)
    return lines


def strip_start(spans: list[Span]) -> list[Span]:
    for index, (text, style) in enumerate(spans):
        if words := text.lstrip():
            return [(words, style), *spans[index + 1 :]]
    return []


def _is_all_bold(inline: Node) -> bool:
    printed = [child.type for child in inline.children if child.children or child.content]
    return printed == ["strong"]


def _parted(
    setter: Setter, pieces: Sequence[InlinePiece], inline: Node
) -> Iterator[list[InlinePiece] | Embed]:
    """The embeds that stand alone, and the stretches of text between them."""
    limits = (limit for line in _typed_lines(inline) for limit in _width_limits(line))
    stretch: list[InlinePiece] = []
    for piece in pieces:
        if isinstance(piece, tuple) or (
            isinstance(piece, PictureEmbed) and setter.embeds.natural_width(piece) < next(limits)
        ):
            stretch.append(piece)
        else:
            yield stretch
            yield piece
            stretch = []
    yield stretch


def _typed_lines(inline: Node) -> Iterator[list[Node]]:
    for is_break, nodes in groupby(_leaves(inline), lambda node: node.type in LINE_BREAKS):
        if not is_break:
            yield [node for node in nodes if node.type != "text" or node.content.strip()]


def _width_limits(line: Sequence[Node]) -> Iterator[float]:
    """For each picture of a typed line, the natural width from which it stands alone."""
    pictures = [(index, node) for index, node in enumerate(line) if node.type == "image"]
    has_words = len(pictures) < len(line)
    for index, node in pictures:
        if "full-page" in node.attrs or "wide" in node.attrs or len(line) == 1:
            yield 0
        elif "width" in node.attrs:
            yield math.inf
        elif not has_words:
            yield SMALL_PICTURE
        elif index > 0 and line[index - 1].content.rstrip().endswith(_SENTENCE_ENDS):
            yield SMALL_PICTURE if index == len(line) - 1 else LARGE_PICTURE
        else:
            yield LARGE_PICTURE if index in (0, len(line) - 1) else math.inf


def _leaves(node: Node) -> Iterator[Node]:
    for child in node.children:
        if child.children and child.type != "image":
            yield from _leaves(child)
        else:
            yield child
