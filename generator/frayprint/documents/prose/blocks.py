"""Sets Markdown's blocks one under another. Each kind has a file of its own."""

from collections.abc import Sequence

from frayprint.documents.markdown.nodes import Node
from frayprint.documents.prose.boxes import set_box, set_code, set_quote
from frayprint.documents.prose.headings import set_heading
from frayprint.documents.prose.lists import set_footnote, set_list
from frayprint.documents.prose.paragraphs import set_paragraph
from frayprint.documents.prose.setter import Setter, with_anchor
from frayprint.documents.prose.tables import set_computed_table, set_typed_table
from frayprint.templating.embeds import Embed, TableEmbed
from frayprint.typeset.flow import Slab, with_gap
from frayprint.typeset.shapes import line
from frayprint.typeset.text import Align

# As shares of the gap between paragraphs.
GAP_UNDER_HEADING = 0.45
GAP_BETWEEN_HEADINGS = 1
GAP_BETWEEN_DEFINITIONS = 0.2
GAP_ABOVE_RULE = 2

_GROUP_ALIGNS: dict[object, Align] = {"centre": "centre", "right": "right"}
_LISTS = ("bullet_list", "ordered_list")
_FRAMED = ("table", "box", "blockquote", "fence", "code_block", "monster")


class BlockSetter(Setter):
    def blocks(self, nodes: Sequence[Node], width: float) -> list[Slab]:
        slabs: list[Slab] = []
        above_node, above = None, slabs
        for node in nodes:
            block = self.block(node, width)
            if not block:
                continue
            if above_node is not None:
                block = with_gap(block, self.gap_between(above_node, above, node, block))
            slabs += block
            above_node, above = node, block
        return slabs

    def block(self, node: Node, width: float) -> list[Slab]:
        """With the gap that it would like above it."""
        return with_anchor(self._block(node, width), node)

    def embed(self, embed: Embed, width: float) -> list[Slab]:
        if isinstance(embed, TableEmbed):
            return set_computed_table(self, embed, width)
        return self.embeds.slabs(embed, width)

    def gap_between(
        self, above_node: Node, above: Sequence[Slab], below_node: Node, below: Sequence[Slab]
    ) -> float:
        usual, upper, lower = self.style.gap, above_node.type, below_node.type
        if upper == "heading":
            is_spacious = lower == "heading" or lower in _FRAMED
            return usual * (GAP_BETWEEN_HEADINGS if is_spacious else GAP_UNDER_HEADING)
        if upper == lower == "definition":
            return usual * GAP_BETWEEN_DEFINITIONS
        if upper in _LISTS and lower in _LISTS:
            return self.style.box_gap
        if upper in _FRAMED or above[-1].panels or below[0].panels:
            return max(below[0].gap, self.style.box_gap)
        return below[0].gap

    def _block(self, node: Node, width: float) -> list[Slab]:
        match node.type:
            case "paragraph" | "definition":
                return set_paragraph(self, node, width)
            case "heading":
                return set_heading(self, node, width)
            case "bullet_list" | "ordered_list":
                return set_list(self, node, width)
            case "table":
                return set_typed_table(self, node, width)
            case "blockquote":
                return set_quote(self, node, width)
            case "box":
                return set_box(self, node, width)
            case "code_block":
                return set_code(self, node, width)
            case "fence" | "statblock" | "encounter" | "monster":
                shown = self.embeds.fence(node, width)
                as_typed = set_box if node.type == "monster" else set_code
                return as_typed(self, node, width) if shown is None else shown
            case "group":
                align = _GROUP_ALIGNS.get(node.attrs.get("align"), self.style.align)
                return self.restyled(self.style._replace(align=align)).blocks(node.children, width)
            case "footnote":
                return set_footnote(self, node, width)
            case "page_break" | "column_break":
                return [Slab(0, ends_frame=True, ends_page=node.type == "page_break")]
            case "hr":
                return [self._rule(width)]
            case "space":
                return [Slab(self.style.em * self.style.leading)] * int(node.attrs.get("lines", 1))
        return self.blocks(node.children, width)

    def _rule(self, width: float) -> Slab:
        rule = line(0, 0, width, 0, self.design.colour("rule"))
        return Slab(self.style.gap, [rule], gap=self.style.gap * GAP_ABOVE_RULE, keep=True)
