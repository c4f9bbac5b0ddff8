"""Footnotes: their slabs, and the lines that they are tied to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from frayprint.documents.design import Design
from frayprint.documents.handout.galley import Galley, slabs_of
from frayprint.documents.handout.references import PageReferences, footnote_anchor
from frayprint.documents.markdown.nodes import Node
from frayprint.documents.prose.blocks import BlockSetter
from frayprint.documents.prose.style import scale_text
from frayprint.typeset.flow import Slab, indent_slabs, paragraph, tag_slabs
from frayprint.typeset.page import Box, Group, Item
from frayprint.typeset.shapes import line
from frayprint.typeset.tags import Tag
from frayprint.typeset.text import width_of

# As shares of the text's size.
FOOTNOTE_SCALE = 0.84
FOOTNOTE_LEADING = 1.22

# Millimetres.
GAP_ABOVE_FOOTNOTE = 0.7
SPACE_AFTER_NUMBER = 1.4
RULE_LENGTH = 20
SPACE_UNDER_RULE = 1.5


class Footnotes:
    def __init__(
        self, nodes: Sequence[Node], setter: BlockSetter, references: PageReferences, width: float
    ) -> None:
        size = scale_text(setter.style.size, FOOTNOTE_SCALE)
        small = replace(setter, style=setter.style._replace(size=size, leading=FOOTNOTE_LEADING))
        self._number_style = setter.design.style(size, "bold", setter.style.colour)
        # Each is known by the link that its marks have.
        self.nodes = {f"#{footnote_anchor(int(node.attrs['number']))}": node for node in nodes}
        self.galleys = {link: Galley(small, references) for link in self.nodes}
        for link, node in self.nodes.items():
            for child in node.children:
                self.galleys[link].add(child, width - self._indent(node))
        self._notes = {link: self._slabs(link) for link in self.nodes}
        # Those that no line has been given yet.
        self._waiting: dict[str, Node] = {}

    def renew(self, *, every_link: bool) -> bool:
        """Brings the page numbers up to date, and tells whether any was wrong."""
        galleys = self.galleys.items()
        stale = [link for link, galley in galleys if galley.renew(every_link=every_link)]
        self._notes |= {link: self._slabs(link) for link in stale}
        return bool(stale)

    def start_over(self) -> None:
        self._waiting = dict(self.nodes)

    def tie(self, slabs: Sequence[Slab], marks: Mapping[int, Sequence[str]]) -> list[Slab]:
        """The slabs, each with the footnotes that it is the first to cite."""
        tied = list(slabs)
        for index, links in marks.items():
            tied[index] = tied[index]._replace(footnotes=tuple(self._take(links)))
        return tied

    def uncited(self) -> dict[Node, list[Slab]]:
        return {node: self._notes[link] for link, node in self._waiting.items()}

    def _take(self, cited: Sequence[str]) -> Iterator[list[Slab]]:
        """With those that the footnotes cite in their turn."""
        links = list(cited)
        for link in links:
            if self._waiting.pop(link, None):
                yield self._notes[link]
                for block in self.galleys[link].blocks:
                    links += chain.from_iterable(block.marks.values())

    def _indent(self, node: Node) -> float:
        figures = "0" * len(str(node.attrs["number"]))
        return width_of(figures, self._number_style) + SPACE_AFTER_NUMBER

    def _slabs(self, link: str) -> list[Slab]:
        node = self.nodes[link]
        indent = self._indent(node)
        spans = [(str(node.attrs["number"]), self._number_style)]
        (number,) = paragraph(spans, indent, leading=FOOTNOTE_LEADING)
        # A heading here is no part of the contents, and a break would part nothing.
        body = [
            slab._replace(bookmark=None, ends_frame=False)
            for slab in indent_slabs(slabs_of(self.galleys[link].blocks), indent)
        ]
        first, *rest = body or [Slab(number.height)]
        first = first._replace(
            items=(Group(number.items, tag=Tag("Lbl")), *first.items),
            height=max(first.height, number.height),
            gap=GAP_ABOVE_FOOTNOTE,
            anchors=(*first.anchors, link.removeprefix("#")),
        )
        *upper, last = tag_slabs([first, *rest], Tag("Note"))
        return [*upper, last._replace(keep=False)]


def footnote_rule(design: Design, foot: Box) -> Item:
    y = foot.y - SPACE_UNDER_RULE
    return line(foot.x, y, foot.x + RULE_LENGTH, y, design.colour("muted"))
