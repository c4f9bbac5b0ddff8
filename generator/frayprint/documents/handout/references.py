"""The page numbers that follow links within a handout, and the marks of its footnotes."""

from collections.abc import Mapping

from frayprint.documents.design import Design
from frayprint.documents.markdown.nodes import Node
from frayprint.documents.prose.hooks import References
from frayprint.typeset.decorations import BOX_CHARACTER, InlineBox
from frayprint.typeset.page import ASCENT, LETTER_HEIGHT, POINT
from frayprint.typeset.text import Span, Style, label, width_of

# What a link shows before any page is known.
GUESSED_PAGE = 10
# No id that a writer can type has a space in it.
_FOOTNOTE_ANCHOR = "footnote {number}"


class PageReferences(References):
    """Remembers what it was asked, so that only the blocks that asked need be set again."""

    def __init__(self, design: Design) -> None:
        self._design = design
        # The page of each anchor, once the text has been poured.
        self.pages: Mapping[str, int] | None = None
        # If set, every number takes the room of this many figures, and so can move no line.
        self.fixed_figures = 0
        self.links: list[Node] = []
        self.has_marks = False

    def forget(self) -> None:
        self.links = []
        self.has_marks = False

    def page_of(self, link: Node) -> int | None:
        """None if it leads nowhere."""
        return GUESSED_PAGE if self.pages is None else self.pages.get(target_of(link))

    def after_link(self, link: Node, style: Style) -> list[Span]:
        self.links.append(link)
        page = self.page_of(link)
        if page is None:
            return []
        style = style._replace(link=f"#{target_of(link)}", is_verbatim=True)
        # A link with no words of its own is just its page.
        key = "book.after_link" if link.children else "book.page"
        text = self._design.words(key, page=page)
        space = [(" ", style)] if link.children else []
        if not self.fixed_figures:
            return [*space, (text, style)]
        figure = max(width_of(figure, style) for figure in "0123456789")
        width = width_of(self._design.words(key, page=""), style) + figure * self.fixed_figures
        return [*space, _in_box(text, style, width)]

    def footnote_mark(self, mark: Node, raised: Style) -> Span:
        self.has_marks = True
        number = int(mark.attrs["number"])
        return str(number), raised._replace(link=f"#{footnote_anchor(number)}")


def target_of(link: Node) -> str:
    return str(link.attrs["href"]).removeprefix("#")


def footnote_anchor(number: int) -> str:
    return _FOOTNOTE_ANCHOR.format(number=number)


def _in_box(text: str, style: Style, width: float) -> Span:
    em = style.size * POINT
    runs = [run._replace(link=style.link) for run in label(text, style, 0, ASCENT * em)]
    box = InlineBox(width, LETTER_HEIGHT * em, runs, depth=(LETTER_HEIGHT - ASCENT) * em)
    return BOX_CHARACTER, style._replace(box=box)
