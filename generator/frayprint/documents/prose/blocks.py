"""Sets Markdown's blocks: paragraphs, headings, lists, tables and boxes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, groupby

from markdown_it.tree import SyntaxTreeNode

from frayprint.documents.design import Design
from frayprint.documents.prose import boxes
from frayprint.documents.prose.hooks import EmbedSetter
from frayprint.documents.prose.inline import (
    InlinePiece,
    InlineReader,
    embeds_among,
    is_span,
    spans_among,
)
from frayprint.documents.prose.style import ProseStyle, scale_text
from frayprint.templating.embeds import TableEmbed
from frayprint.typeset.flow import Slab, hang_mark, keep_together, paragraph, with_gap
from frayprint.typeset.page import POINT, Bookmark
from frayprint.typeset.shapes import line
from frayprint.typeset.table import table
from frayprint.typeset.text import Align, Span, label, width_of
from frayprint.words import join_parts

# As shares of the gap between paragraphs.
GAP_ROUND_BOX = 1.5
GAP_UNDER_HEADING = 0.6
GAP_ABOVE_LIST = 0.7
GAP_IN_TIGHT_LIST = 0.35
GAP_ABOVE_TABLE = 1.3
GAP_ABOVE_RULE = 2
CELL_PADDING = 0.36

# As shares of the type size.
GAP_ABOVE_HEADING = 0.95
HEADING_LEADING = 1.12
CODE_SCALE = 0.82
CODE_LEADING = 1.3
BASELINE_BELOW_MIDDLE = 0.3
# Millimetres after a list's mark, for each point of the type size.
SPACE_AFTER_MARK = 0.17

# Millimetres.
SPACE_UNDER_TABLE = 0.5
GAP_UNDER_BOX_HEADING = 0.5
# Nested lists stop indenting at this width, and an indent this small has no room for a mark.
NARROWEST_ITEM = 25
NO_ROOM_FOR_MARK = 2

DEEPEST_COLOURED_HEADING = 2
DEEPEST_TITLE_FACE_HEADING = 3
# How many of a paragraph's last lines stay with what it leads in to.
LEAD_IN_LINES = 7
SPACES_TO_A_TAB = 4
_ALIGNS: dict[str, Align] = {"l": "left", "c": "centre", "r": "right"}

_Cell = Sequence[Span]


@dataclass(frozen=True)
class BlockSetter:
    design: Design
    style: ProseStyle
    inline: InlineReader
    embeds: EmbedSetter

    def blocks(self, nodes: Sequence[SyntaxTreeNode], width: float) -> list[Slab]:
        slabs: list[Slab] = []
        follows_box = False
        for node in nodes:
            block = self._block(node, width)
            if block and slabs:
                block = with_gap(block, self._gap_between(slabs[-1], block[0], follows_box))
            follows_box = node.type == "table" or bool(block and block[-1].panels)
            slabs += block
        return slabs

    def _gap_between(self, above: Slab, below: Slab, follows_box: bool) -> float:
        gap = below.gap
        if follows_box or below.panels:
            gap = max(gap, self.style.gap * GAP_ROUND_BOX)
        if above.bookmark and not below.bookmark:
            gap = min(gap, self.style.gap * GAP_UNDER_HEADING)
        return gap

    def _block(self, node: SyntaxTreeNode, width: float) -> list[Slab]:
        match node.type:
            case "paragraph":
                return self._paragraph(node, width)
            case "heading":
                return self._heading(node, width)
            case "bullet_list" | "ordered_list":
                return self._list(node, width)
            case "table":
                return self._typed_table(node, width)
            case "blockquote":
                quote = self.blocks(node.children, boxes.QUOTE_BOX.inner_width(width))
                return self._enclose(quote, width, boxes.QUOTE_BOX)
            case "container_box":
                return self._box(node, width)
            case "fence":
                shown = self.embeds.fence(node, width)
                return self._code(node, width) if shown is None else shown
            case "code_block":
                return self._code(node, width)
            case "hr":
                rule = line(0, 0, width, 0, self.design.colour("rule"))
                return [Slab(self.style.gap, [rule], gap=self.style.gap * GAP_ABOVE_RULE)]
            case _:
                text = self.inline.html_text(node.content).strip()
                spans = [(text, self.design.style(self.style.size))]
                return self._lines(spans, width, self.style.gap)

    def _paragraph(self, node: SyntaxTreeNode, width: float) -> list[Slab]:
        """It is parted wherever an embed stands in it."""
        # The parser hides the paragraphs of a list that has no empty lines.
        gap = self.style.gap * GAP_IN_TIGHT_LIST if node.hidden else self.style.gap
        slabs: list[Slab] = []
        for is_text, run in groupby(self.inline.pieces(node.children[0], self.style.size), is_span):
            if is_text:
                slabs += self._lines(spans_among(run), width, gap)
            else:
                slabs += self._embeds(list(run), width)
        return slabs

    def _lines(self, spans: list[Span], width: float, gap: float) -> list[Slab]:
        spans = _strip_start(spans)
        if not spans:
            return []
        lines = paragraph(
            spans, width, gap=gap, leading=self.style.leading, hyphenate=self.style.hyphenate
        )
        last_text, _ = spans[-1]
        if last_text.rstrip().endswith(":"):
            lines[-LEAD_IN_LINES:] = keep_together(lines[-LEAD_IN_LINES:], with_next=True)
        return lines

    def _embeds(self, pieces: Sequence[InlinePiece], width: float) -> list[Slab]:
        slabs: list[Slab] = []
        for embed in embeds_among(pieces):
            if isinstance(embed, TableEmbed):
                slabs += self._computed_table(embed, width)
            else:
                slabs += self.embeds.slabs(embed, width)
        return slabs

    def _heading(self, node: SyntaxTreeNode, width: float) -> list[Slab]:
        level = int(node.tag.removeprefix("h"))
        size = self.style.heading_size(level)
        face = "title" if level <= DEEPEST_TITLE_FACE_HEADING else "bold"
        colour = self.style.colour if level <= DEEPEST_COLOURED_HEADING else "ink"
        pieces = list(self.inline.pieces(node.children[0], size, face, colour))
        gap = size * POINT * GAP_ABOVE_HEADING
        lines = paragraph(spans_among(pieces), width, gap=gap, leading=HEADING_LEADING, keep=True)
        if lines:
            title = self.inline.plain_text(node.children[0])
            lines[0] = lines[0]._replace(bookmark=Bookmark(title, level))
        return lines + self._embeds(pieces, width)

    def _list(self, node: SyntaxTreeNode, width: float) -> list[Slab]:
        size = self.style.size
        mark_style = self.design.style(size, "bold", self.style.colour)
        marks = _list_marks(node)
        wanted_indent = width_of(marks[-1], mark_style) + size * SPACE_AFTER_MARK
        indent = min(wanted_indent, max(0, width - NARROWEST_ITEM))
        baseline = size * POINT * (self.style.leading / 2 + BASELINE_BELOW_MIDDLE)
        slabs: list[Slab] = []
        for mark, item in zip(marks, node.children, strict=True):
            bullet = label(mark, mark_style, 0, baseline) if indent > NO_ROOM_FOR_MARK else []
            slabs += hang_mark(bullet, self.blocks(item.children, width - indent), indent)
        return with_gap(slabs, self.style.gap * GAP_ABOVE_LIST)

    def _typed_table(self, node: SyntaxTreeNode, width: float) -> list[Slab]:
        head, *body = (row.children for part in node.children for row in part.children)
        rows = [[self._cell(cell, "bold") for cell in head]]
        rows += [[self._cell(cell, "regular") for cell in row] for row in body]
        return self._table(rows, "".join(map(_align_letter, head)), width)

    def _cell(self, cell: SyntaxTreeNode, face: str) -> _Cell:
        pieces = list(self.inline.pieces(cell.children[0], self.style.table_size, face))
        for embed in embeds_among(pieces):
            self.embeds.refuse_in_cell(embed)
        return spans_among(pieces)

    def _computed_table(self, embed: TableEmbed, width: float) -> list[Slab]:
        bold = self.design.style(self.style.table_size, "bold")
        regular = self.design.style(self.style.table_size)
        head, *body = embed.rows
        rows = [[[(text, bold)] for text in head]]
        rows += [[[(text, regular)] for text in row] for row in body]
        return self._table(rows, embed.align, width)

    def _table(self, rows: Sequence[Sequence[_Cell]], letters: str, width: float) -> list[Slab]:
        aligns = [_ALIGNS[letter] for letter in letters]
        ruling = self.design.ruling(self.style.gap * CELL_PADDING)
        *upper, last = table(rows, aligns, width, ruling, gap=self.style.gap * GAP_ABOVE_TABLE)
        return [*upper, last._replace(height=last.height + SPACE_UNDER_TABLE)]

    def _code(self, node: SyntaxTreeNode, width: float) -> list[Slab]:
        text = self.inline.template.words(node.content).expandtabs(SPACES_TO_A_TAB)
        style = self.design.style(scale_text(self.style.size, CODE_SCALE), "code")
        lines = paragraph([(text, style)], boxes.CODE_BOX.inner_width(width), leading=CODE_LEADING)
        return self._enclose(lines, width, boxes.CODE_BOX)

    def _box(self, node: SyntaxTreeNode, width: float) -> list[Slab]:
        kind, title = boxes.kind_and_title(self.inline.template.words(node.info))
        box = boxes.box_style(kind, self.style.colour)
        room = box.inner_width(width)
        heading = join_parts((self.design.words.get(f"boxes.{kind}", ""), title), ": ")
        heading_style = self.design.style(self.style.size, "title", box.heading)
        head = paragraph([(heading, heading_style)], room, keep=True)
        body = replace(self, style=self.style.inside_box()).blocks(node.children, room)
        return self._enclose(head + with_gap(body, GAP_UNDER_BOX_HEADING), width, box)

    def _enclose(self, content: list[Slab], width: float, box: boxes.BoxStyle) -> list[Slab]:
        return with_gap(boxes.enclose(self.design, content, width, box), self.style.gap)


def _strip_start(spans: list[Span]) -> list[Span]:
    spans = list(dropwhile(_is_blank, spans))
    if not spans:
        return []
    (text, style), *rest = spans
    return [(text.lstrip(), style), *rest]


def _is_blank(span: Span) -> bool:
    text, _ = span
    return not text.strip()


def _list_marks(node: SyntaxTreeNode) -> list[str]:
    if node.type == "bullet_list":
        return ["•" for _ in node.children]
    first = int(node.attrs.get("start", 1))
    return [f"{number}." for number in range(first, first + len(node.children))]


def _align_letter(cell: SyntaxTreeNode) -> str:
    """The parser gives a column's alignment as CSS."""
    return str(cell.attrs.get("style", "left")).removeprefix("text-align:")[0]
