"""What running text asks of the document that it stands in."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from frayprint.documents.design import Design
from frayprint.documents.markdown.nodes import Node
from frayprint.templating.embeds import Embed, PictureEmbed
from frayprint.typeset.flow import Slab
from frayprint.typeset.page import Item, Size
from frayprint.typeset.tags import Tag
from frayprint.typeset.text import Span, Style

WORDS_OF_A_NAME = 2


class SmallPicture(NamedTuple):
    """Its items are placed from its top left."""

    size: Size
    items: Sequence[Item]


class EmbedSetter(Protocol):
    """Cards and handouts differ in what they can hold besides text and tables."""

    def slabs(self, embed: Embed, width: float) -> list[Slab]:
        """A picture, figure, card or stat block that stands alone."""

    def small_picture(self, embed: PictureEmbed, room: Size) -> SmallPicture | None:
        """A picture in a line or a cell, no larger than `room`, or None once it is reported."""

    def natural_width(self, embed: PictureEmbed) -> float:
        """In millimetres. A picture that could not be read has none."""

    def fence(self, node: Node, width: float) -> list[Slab] | None:
        """A fenced stat block or fight. None for any other fence, which is printed as code."""

    def refuse_in_cell(self, embed: Embed) -> None: ...


class References:
    """What is printed for links within the text and for footnotes. A handout has page numbers."""

    def after_link(self, link: Node, style: Style) -> list[Span]:
        """What follows the words of a link whose `href` starts with "#"."""
        return []

    def footnote_mark(self, mark: Node, raised: Style) -> Span:
        """What stands in the place of a `footnote_ref`."""
        return str(mark.attrs["number"]), raised


def picture_tag(design: Design, embed: PictureEmbed, is_large: bool = False) -> Tag:
    """Never the name of its file, which the page does not show and which may give a secret away."""
    if not (description := embed.description.strip() or embed.caption.strip()):
        return Tag("Figure", design.words("art.picture"), link=embed.link)
    # It may be all that there is on its page, and a word or two would not tell a listener so.
    if is_large and len(description.split()) <= WORDS_OF_A_NAME:
        description = design.words("art.large", description=description)
    return Tag("Figure", description, link=embed.link)
