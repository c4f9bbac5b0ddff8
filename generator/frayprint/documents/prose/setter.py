"""What each kind of block is set with."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from frayprint.documents.design import Design
from frayprint.documents.markdown.nodes import Node
from frayprint.documents.prose.hooks import EmbedSetter, picture_tag
from frayprint.documents.prose.inline import InlinePiece, InlineReader
from frayprint.documents.prose.punctuation import punctuate
from frayprint.documents.prose.style import ProseStyle
from frayprint.templating.embeds import Embed, PictureEmbed
from frayprint.typeset.decorations import BOX_CHARACTER, InlineBox
from frayprint.typeset.flow import Slab
from frayprint.typeset.page import POINT, Group, Size
from frayprint.typeset.text import HALF_CAPITAL, Span

# As a share of the type size: a picture in a line, unless it is given a width.
ICON_HEIGHT = 1.08
# Millimetres, for one that is.
TALLEST_IN_LINE = 60


class PageWidths(NamedTuple):
    column: float
    across: float


@dataclass(frozen=True)
class Setter(ABC):
    design: Design
    style: ProseStyle
    inline: InlineReader
    embeds: EmbedSetter
    # Where the text stands in several columns.
    widths: PageWidths | None = None

    @abstractmethod
    def blocks(self, nodes: Sequence[Node], width: float) -> list[Slab]: ...

    @abstractmethod
    def embed(self, embed: Embed, width: float) -> list[Slab]: ...

    def restyled(self, style: ProseStyle) -> Self:
        return replace(self, style=style)

    def spans(
        self, pieces: Iterable[InlinePiece], size: float, width: float, picture_height: float = 0
    ) -> list[Span]:
        """Punctuated, with the pictures in the line and with no other embeds."""
        spans = []
        for piece in pieces:
            if isinstance(piece, tuple):
                spans.append(piece)
            elif isinstance(piece, PictureEmbed):
                height = picture_height or size * POINT * ICON_HEIGHT
                room = Size(width, TALLEST_IN_LINE if piece.width or piece.height else height)
                spans += [*self._picture_in_line(piece, size, room), *piece.marks]
        return punctuate(spans)

    def _picture_in_line(self, embed: PictureEmbed, size: float, room: Size) -> list[Span]:
        """Its middle is level with that of the capitals."""
        picture = self.embeds.small_picture(embed, room)
        if picture is None:
            return []
        tag = picture_tag(self.design, embed)
        depth = max(0, picture.size.height / 2 - size * POINT * HALF_CAPITAL)
        box = InlineBox(*picture.size, [Group(picture.items, tag=tag)], depth)
        return [(BOX_CHARACTER, self.design.style(size)._replace(box=box))]


def with_anchor(slabs: list[Slab], node: Node) -> list[Slab]:
    """Links to the node's `id` lead to its first slab, which it gets if it has none."""
    if "id" not in node.attrs:
        return slabs
    first, *rest = slabs or [Slab(0, keep=True)]
    anchors = tuple(dict.fromkeys((str(node.attrs["id"]), *first.anchors)))
    return [first._replace(anchors=anchors), *rest]
