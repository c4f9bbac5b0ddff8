"""The text within a paragraph, heading or cell, as spans with embeds among them."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode

from frayprint.diagnostics.problems import Problems
from frayprint.documents.design import Design
from frayprint.documents.prose.hooks import References
from frayprint.documents.prose.style import scale_text
from frayprint.templating.embeds import Embed, PictureEmbed
from frayprint.templating.placeholders import FilledTemplate
from frayprint.typeset.text import Span
from frayprint.yamltree import Place

# The code font looks larger than the text's at the same size.
CODE_SCALE = 0.88
# The face that each kind of emphasis changes a face to. Other faces stay as they are.
_EMPHASIS = {
    "strong": {"regular": "bold", "italic": "bold_italic"},
    "em": {"regular": "italic", "bold": "bold_italic"},
}
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_LINE_BREAK = re.compile(r"<br ?/?>")

InlinePiece = Span | Embed


class InlineReader:
    def __init__(self, design: Design, template: FilledTemplate) -> None:
        self.design = design
        self.template = template
        self.references = References()

    def pieces(
        self, node: SyntaxTreeNode, size: float, face: str = "regular", colour: str = "ink"
    ) -> Iterator[InlinePiece]:
        style = self.design.style(size, face, colour)
        for child in node.children:
            match child.type:
                case "text":
                    for piece in self.template.pieces(child.content):
                        yield (piece, style) if isinstance(piece, str) else piece
                case "softbreak":
                    yield " ", style
                case "hardbreak":
                    yield "\n", style
                case "code_inline":
                    code = self.design.style(scale_text(size, CODE_SCALE), "code", colour)
                    yield self.template.words(child.content), code
                case "html_inline":
                    yield self.html_text(child.content), style
                case "image":
                    yield self._picture(child)
                case "link":
                    yield from self.pieces(child, size, face, colour)
                    yield from self._address(child, size)
                    if str(child.attrs["href"]).startswith("#"):
                        yield from self.references.after_link(child, style)
                case "footnote_ref":
                    yield from self.references.footnote_mark(child, style)
                case _:
                    emphasised = _EMPHASIS.get(child.type, {}).get(face, face)
                    yield from self.pieces(child, size, emphasised, colour)

    def plain_text(self, node: SyntaxTreeNode) -> str:
        spans = spans_among(self.pieces(node, self.design.size("body")))
        return "".join(text for text, _ in spans)

    def html_text(self, html: str) -> str:
        """HTML is not obeyed: but for comments and line breaks, it is printed as typed."""
        return self.template.words(_LINE_BREAK.sub("\n", _COMMENT.sub("", html)))

    def _picture(self, node: SyntaxTreeNode) -> PictureEmbed:
        description = self.template.words(self.plain_text(node))
        src, title, width = (
            self.template.words(str(node.attrs.get(key, ""))) for key in ("src", "title", "width")
        )
        is_wide, is_full_page = "wide" in node.attrs, "full-page" in node.attrs
        return PictureEmbed(src, title or description, description, width, is_wide, is_full_page)

    def _address(self, link: SyntaxTreeNode, size: float) -> Iterator[Span]:
        """Paper cannot be clicked, so a web address is printed after its link."""
        address = self.template.words(str(link.attrs["href"]))
        if address.startswith("http") and address != self.plain_text(link):
            yield f" ({address})", self.design.style(size, colour="muted")


def is_span(piece: InlinePiece) -> bool:
    return isinstance(piece, tuple)


def spans_among(pieces: Iterable[InlinePiece]) -> list[Span]:
    return [piece for piece in pieces if isinstance(piece, tuple)]


def embeds_among(pieces: Iterable[InlinePiece]) -> list[Embed]:
    return [piece for piece in pieces if not isinstance(piece, tuple)]


def place_of_embed(embed: Embed, file: Path, problems: Problems) -> Place:
    """`file` is the template. A picture may also be named in one that it includes."""
    if not isinstance(embed, PictureEmbed):
        return embed.place
    place = problems.locate(embed.path, str(file))
    if not place.line:
        place = problems.locate(embed.path)
    return place if place.file else Place(str(file))
