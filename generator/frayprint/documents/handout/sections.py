"""Parts a handout's text into stretches in columns and stretches across the page."""

from collections.abc import Iterable

from markdown_it.tree import SyntaxTreeNode

from frayprint.documents.handout.geometry import HandoutGeometry
from frayprint.documents.handout.manuscript import is_top_heading
from frayprint.documents.markdown.parsing import COLUMN_BREAK, PAGE_BREAKS
from frayprint.documents.prose.blocks import BlockSetter
from frayprint.templating.embeds import CardsEmbed, FigureEmbed
from frayprint.templating.placeholders import PLACEHOLDER, FilledTemplate
from frayprint.typeset.columns import Section
from frayprint.typeset.flow import Slab

# A table with more columns than this goes across the page.
MOST_CELLS_IN_COLUMN = 6


def set_sections(
    nodes: Iterable[SyntaxTreeNode], setter: BlockSetter, geometry: HandoutGeometry
) -> list[Section]:
    builder = _SectionBuilder(setter, geometry)
    for node in nodes:
        text = _paragraph_text(node)
        if text in PAGE_BREAKS:
            builder.break_page()
        elif text == COLUMN_BREAK:
            builder.break_column()
        elif geometry.columns > 1 and _is_wide(node, setter.inline.template):
            builder.add_across(node)
        else:
            builder.add(node)
    # The end of the text closes the last section as a page break does.
    builder.break_page()
    return builder.sections


class _SectionBuilder:
    def __init__(self, setter: BlockSetter, geometry: HandoutGeometry) -> None:
        self.sections: list[Section] = []
        self._setter = setter
        self._geometry = geometry
        # Blocks wait to be set together, since the gap above one depends on the one before.
        self._waiting: list[SyntaxTreeNode] = []
        self._slabs: list[Slab] = []
        self._starts_page = False

    def add(self, node: SyntaxTreeNode) -> None:
        self._waiting.append(node)

    def add_across(self, node: SyntaxTreeNode) -> None:
        """The headings that lead in to it go across the page with it."""
        self._set_waiting()
        lead_in: list[Slab] = []
        while self._slabs and self._slabs[-1].keep:
            lead_in.insert(0, self._slabs.pop())
        self._close_columns()
        wide = self._setter.blocks([node], self._geometry.area.width)
        self._add_section(lead_in + wide, columns=1)

    def break_column(self) -> None:
        self._set_waiting()
        if self._slabs and self._geometry.columns > 1:
            self._slabs[-1] = self._slabs[-1]._replace(ends_frame=True, keep=False)

    def break_page(self) -> None:
        self._set_waiting()
        self._close_columns()
        self._starts_page = True

    def _set_waiting(self) -> None:
        self._slabs += self._setter.blocks(self._waiting, self._geometry.column_width)
        self._waiting = []

    def _close_columns(self) -> None:
        self._add_section(self._slabs, self._geometry.columns)
        self._slabs = []

    def _add_section(self, slabs: list[Slab], columns: int) -> None:
        if slabs:
            self.sections.append(Section(slabs, columns, self._starts_page))
            self._starts_page = False


def _paragraph_text(node: SyntaxTreeNode) -> str:
    return node.children[0].content if node.type == "paragraph" else ""


def _is_wide(node: SyntaxTreeNode, template: FilledTemplate) -> bool:
    if node.type == "table":
        head_row = node.children[0].children[0]
        return len(head_row.children) > MOST_CELLS_IN_COLUMN
    if alone := PLACEHOLDER.fullmatch(_paragraph_text(node)):
        match template.value_of(alone):
            case FigureEmbed(is_wide=is_wide):
                return is_wide
            case CardsEmbed(names=names):
                return len(names) > 1
    return is_top_heading(node)
