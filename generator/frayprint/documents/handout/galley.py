"""A handout's blocks as slabs, before they are parted into pages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from frayprint.documents.handout.references import PageReferences
from frayprint.documents.markdown.nodes import Node
from frayprint.documents.prose.blocks import BlockSetter
from frayprint.typeset.flow import Slab, with_gap
from frayprint.typeset.page import Group, Item, Text


@dataclass(slots=True)
class Block:
    """One node of the top level."""

    node: Node
    width: float
    slabs: list[Slab]
    # Its links within the handout, each with the page that it shows.
    links: list[tuple[Node, int | None]] = field(default_factory=list)
    # If it cites footnotes: the links of each slab that has any, by its index.
    marks: dict[int, list[str]] = field(default_factory=dict)


class Galley:
    """Each block is set once, and again only if a page number in it has changed."""

    def __init__(self, setter: BlockSetter, references: PageReferences) -> None:
        self._setter = setter
        self._references = references
        self.blocks: list[Block] = []
        self._last_seen: Block | None = None

    def add(self, node: Node, width: float, slabs: list[Slab] | None = None) -> None:
        """`slabs` are those of a block that is set already, and has no links or marks."""
        block = Block(node, width, slabs or [])
        if slabs is None:
            self._set(block)
        self.blocks.append(block)
        if not block.slabs:
            return
        if above := self._last_seen:
            gap = self._setter.gap_between(above.node, above.slabs, node, block.slabs)
            block.slabs = with_gap(block.slabs, gap)
        self._last_seen = block

    def renew(self, *, every_link: bool = False) -> bool:
        """Brings the page numbers up to date, and tells whether any was wrong."""
        page_of = self._references.page_of
        stale = [
            block
            for block in self.blocks
            if any(every_link or page != page_of(link) for link, page in block.links)
        ]
        for block in stale:
            gap = block.slabs[0].gap if block.slabs else 0
            self._set(block)
            block.slabs = with_gap(block.slabs, gap)
        return bool(stale)

    def _set(self, block: Block) -> None:
        references = self._references
        references.forget()
        block.slabs = self._setter.block(block.node, block.width)
        block.links = [(link, references.page_of(link)) for link in references.links]
        block.marks = links_by_slab(block.slabs) if references.has_marks else {}


def slabs_of(blocks: Iterable[Block]) -> list[Slab]:
    return [slab for block in blocks for slab in block.slabs]


def links_by_slab(slabs: Sequence[Slab]) -> dict[int, list[str]]:
    found = (list(_links_among(slab.items)) for slab in slabs)
    return {index: links for index, links in enumerate(found) if links}


def _links_among(items: Sequence[Item]) -> Iterator[str]:
    for item in items:
        if isinstance(item, Group):
            yield from _links_among(item.items)
        elif isinstance(item, Text) and item.link:
            yield item.link
