"""The text within a paragraph, heading or cell, as spans with embeds among them."""

import re
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from frayprint.diagnostics.problems import Problems
from frayprint.documents.design import Design
from frayprint.documents.markdown.nodes import Node, nodes_of_type
from frayprint.documents.prose.hooks import References
from frayprint.documents.prose.signs import tick_box
from frayprint.documents.prose.style import scale_text
from frayprint.documents.theme import LEAST_LABEL
from frayprint.templating.embeds import Embed, PictureEmbed
from frayprint.templating.placeholders import FilledTemplate
from frayprint.typeset.decorations import BOX_CHARACTER, Decoration
from frayprint.typeset.text import Span, Style
from frayprint.yamltree import Place

# As shares of the type size. The code font looks larger than the text's at the same size.
CODE_SCALE = 0.88
SCRIPT_SCALE = 0.68
RISES = {"sup": 0.33, "sub": -0.14}
# A highlighter's yellow.
HIGHLIGHT = "#fbe9a0"
# The face that each kind of emphasis changes a face to. Other faces stay as they are.
_EMPHASIS = {
    "strong": {"regular": "bold", "italic": "bold_italic"},
    "em": {
        "regular": "italic",
        "bold": "bold_italic",
        "title": "title_italic",
        "italic": "regular",
        "bold_italic": "bold",
    },
}
_ADDRESS = re.compile(r"(?:https?://|mailto:)(.*?)/?", re.IGNORECASE | re.DOTALL)

InlinePiece = Span | Embed


class _Look(NamedTuple):
    """A style, with its face and colour still by name."""

    size: float
    face: str
    colour: str
    rise: float = 0
    decoration: Decoration | None = None
    link: str = ""
    is_verbatim: bool = False


class InlineReader:
    def __init__(self, design: Design, template: FilledTemplate) -> None:
        self.design = design
        self.template = template
        self.references = References()
        self._styles: dict[_Look, Style] = {}
        self._looks_within: dict[tuple[_Look, str], _Look] = {}

    def pieces(
        self, node: Node, size: float, face: str = "regular", colour: str = "ink"
    ) -> list[InlinePiece]:
        return list(self._read(node, _Look(size, face, colour)))

    def plain_text(self, node: Node) -> str:
        """The words alone: no picture, address, page number or footnote's mark."""
        match node.type:
            case "text" | "code_inline":
                return self.template.words(node.content)
            case "softbreak" | "hardbreak":
                return " "
        children = (child for child in node.children if child.type != "image")
        return "".join(map(self.plain_text, children))

    def picture(self, node: Node, link: str = "") -> PictureEmbed:
        description = self.plain_text(node)
        src, title, width, height = (
            self.template.words(str(node.attrs.get(key, "")))
            for key in ("src", "title", "width", "height")
        )
        is_wide, is_full_page = "wide" in node.attrs, "full-page" in node.attrs
        caption = title or description
        marks = self.marks_in(node, self.design.style("body").size, "muted")
        return PictureEmbed(
            src, caption, description, width, is_wide, is_full_page, height, link, marks
        )

    def marks_in(self, node: Node, size: float, colour: str) -> list[Span]:
        """The footnotes' marks alone, to follow a caption or a title."""
        raised = self._style(self._within(_Look(size, "regular", colour), "sup"))
        return self.footnote_marks(node.children, raised)

    def footnote_marks(self, nodes: Iterable[Node], raised: Style) -> list[Span]:
        """All that are among the nodes, with commas between, or 1 and 2 would read as 12."""
        spans: list[Span] = []
        for mark in nodes_of_type(nodes, "footnote_ref"):
            spans += [(",", raised), self.references.footnote_mark(mark, raised)]
        return spans[1:]

    def _read(self, node: Node, look: _Look) -> Iterator[InlinePiece]:
        style, children = self._style(look), node.children
        for index, child in enumerate(children):
            match kind := child.type:
                case "text":
                    for piece in self.template.pieces(child.content):
                        if piece:
                            yield (piece, style) if isinstance(piece, str) else piece
                case "softbreak":
                    yield " ", style
                case "hardbreak":
                    yield "\n", style
                case "code_inline":
                    size = min(look.size, scale_text(look.size, CODE_SCALE))
                    face = "bold_code" if look.face.startswith(("bold", "title")) else "code"
                    code = look._replace(size=size, face=face, is_verbatim=True)
                    yield self.template.words(child.content), self._style(code)
                case "image":
                    yield self.picture(child, look.link)
                case "link":
                    yield from self._link(child, look)
                case "checkbox" if child.hidden:
                    pass
                case "checkbox":
                    is_ticked = bool(child.attrs.get("checked"))
                    box = tick_box(self.design, is_ticked, look.size, look.colour)
                    yield BOX_CHARACTER, style._replace(box=box)
                    if index + 1 < len(children) and children[index + 1].content[:1] != " ":
                        yield " ", style
                case "footnote_ref":
                    raised = self._style(self._within(look, "sup"))
                    if index and children[index - 1].type == "footnote_ref":
                        yield ",", raised
                    yield self.references.footnote_mark(child, raised)
                case _:
                    yield from self._read(child, self._within(look, kind))

    def _style(self, look: _Look) -> Style:
        if known := self._styles.get(look):
            return known
        style = self._styles[look] = self.design.style(look.size, look.face, look.colour)._replace(
            rise=look.rise, decoration=look.decoration, link=look.link, is_verbatim=look.is_verbatim
        )
        return style

    def _within(self, look: _Look, kind: str) -> _Look:
        """The look within a node of this type."""
        known = self._looks_within.get((look, kind))
        return known or self._looks_within.setdefault((look, kind), self._changed(look, kind))

    def _changed(self, look: _Look, kind: str) -> _Look:
        if kind in _EMPHASIS:
            return look._replace(face=_EMPHASIS[kind].get(look.face, look.face))
        if kind in RISES:
            # There is room for one step only.
            rise = look.rise or look.size * RISES[kind]
            return look._replace(size=max(LEAST_LABEL, look.size * SCRIPT_SCALE), rise=rise)
        decoration = look.decoration or Decoration()
        match kind:
            case "s":
                decoration = decoration._replace(is_struck=True)
            case "u":
                decoration = decoration._replace(is_underlined=True)
            case "mark":
                decoration = decoration._replace(mark=self.design.colour(HIGHLIGHT))
        return look._replace(decoration=decoration)

    def _link(self, link: Node, look: _Look) -> Iterator[InlinePiece]:
        """Paper cannot be clicked, so an address or a page is printed after the words."""
        href = self.template.words(str(link.attrs["href"]))
        address = _ADDRESS.fullmatch(href)
        if href.startswith("#"):
            yield from self._read(link, look._replace(link=href))
            yield from self.references.after_link(link, self._style(look))
        elif address is None:
            yield from self._read(link, look)
        elif self.plain_text(link).removesuffix("/") in (href.removesuffix("/"), address[1]):
            yield from self._read(link, look._replace(link=href, is_verbatim=True))
        else:
            yield from self._read(link, look._replace(link=href))
            aside = look._replace(face="regular", colour="muted", decoration=None)
            yield " ", self._style(aside)
            printed = href.removeprefix("mailto:")
            yield f"({printed})", self._style(aside._replace(link=href, is_verbatim=True))


def embeds_among(pieces: Iterable[InlinePiece]) -> list[Embed]:
    """Those that cannot stand in a line."""
    return [piece for piece in pieces if not isinstance(piece, tuple | PictureEmbed)]


def place_of_embed(embed: Embed, file: Path, problems: Problems) -> Place:
    """`file` is the template. A picture may also be named in one that it includes."""
    if not isinstance(embed, PictureEmbed):
        return embed.place
    names = dict.fromkeys((embed.path, unquote(embed.path)))
    # A short name may also be a part of some word, so it is first looked for in its brackets.
    for source, opening, name in product((str(file), None), ("(", "[[", ""), names):
        place = problems.locate(opening + name, source)
        if place.line:
            return place._replace(column=place.column + len(opening))
    return Place(str(file))
