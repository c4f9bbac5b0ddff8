"""Tells an HTML tag from text that only looks like one, such as `<dragon>` or `<a sword>`."""

from html.parser import HTMLParser
from typing import NamedTuple

from markdown_it.common.html_re import close_tag, open_tag

from frayprint.documents.markdown.looks import Look
from frayprint.patterns import lazy_pattern

TAG = lazy_pattern(f"{open_tag}|{close_tag}")
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
BLOCK_TAGS = frozenset(
    (
        *HEADINGS,
        *("div", "p", "center", "hr", "blockquote", "details", "summary", "figure", "figcaption"),
        *("ul", "ol", "li", "dl", "dt", "dd", "pre", "style", "script", "iframe"),
        *("table", "caption", "thead", "tbody", "tfoot", "tr", "th", "td", "colgroup", "col"),
        *("section", "article", "aside", "header", "footer", "main", "nav"),
        *("html", "head", "title", "body"),
    )
)
# The node that each stands for.
STYLING_TAGS = {
    **dict.fromkeys(("b", "strong"), "strong"),
    **dict.fromkeys(("i", "em", "cite", "dfn", "var"), "em"),
    **dict.fromkeys(("s", "del", "strike"), "s"),
    **dict.fromkeys(("u", "ins"), "u"),
    **dict.fromkeys(("code", "kbd", "tt", "samp"), "code_inline"),
    **{name: name for name in ("sup", "sub", "mark")},
}
EMPTY_TAGS = frozenset(("br", "hr", "img", "wbr", "col", "input", "source", "link", "meta"))
_OTHER_TAGS = ("a", "span", "font", "small", "big", "abbr", "q", "time", "label", "nobr", "button")
_MEDIA_TAGS = ("picture", "audio", "video", "svg", "path", "g", "circle", "rect")
_KNOWN = BLOCK_TAGS | EMPTY_TAGS | {*STYLING_TAGS, *_OTHER_TAGS, *_MEDIA_TAGS}
_OFTEN_UNCLOSED = ("p", "div", "li", "dt", "dd", "tr", "th", "td", "thead", "tbody")
_NEED_ATTRIBUTES = ("img", "input", "source", "link", "meta", "col")
_FLAGS = ("open", "close", "closed", "markdown", "checked", "disabled", "controls", "hidden", "alt")
_MORE_FLAGS = ("allowfullscreen", "nowrap", "noshade", "border", "reversed", "autoplay", "loop")
_CLOSING = lazy_pattern(r"</([a-zA-Z][a-zA-Z0-9]*)")


class HtmlElement(NamedTuple):
    """The start or end of a tag. Homebrewery's blocks and `:::` boxes are read as such too."""

    name: str
    look: Look
    is_end: bool = False

    @property
    def is_block(self) -> bool:
        return self.name in BLOCK_TAGS


class _AttributeReader(HTMLParser):
    found: list[tuple[str, str | None]]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found = attrs


class TagReader:
    """For one text."""

    def __init__(self, source: str) -> None:
        self._closed_names = {name.lower() for name in _CLOSING.findall(source)}
        self._read: dict[str, HtmlElement | None] = {}

    def element(self, tag: str) -> HtmlElement | None:
        if tag not in self._read:
            self._read[tag] = self._element(tag)
        return self._read[tag]

    def _element(self, tag: str) -> HtmlElement | None:
        name = tag.strip("</>").split()[0].lower()
        if name not in _KNOWN:
            return None
        if tag.startswith("</"):
            return HtmlElement(name, Look((), {}, "", tag), is_end=name != "br")
        reader = _AttributeReader()
        reader.found = []
        reader.feed(tag)
        if any(value is None and key not in _FLAGS + _MORE_FLAGS for key, value in reader.found):
            return None
        needs_no_end = name in _OFTEN_UNCLOSED or name in EMPTY_TAGS.difference(_NEED_ATTRIBUTES)
        if not (reader.found or needs_no_end or name in self._closed_names):
            return None
        return HtmlElement(name, _look({key: value or "" for key, value in reader.found}, tag))


def _look(attributes: dict[str, str], typed: str) -> Look:
    classes = tuple(attributes.pop("class", "").split())
    id = attributes.pop("id", "") or attributes.pop("name", "")
    for declaration in attributes.pop("style", "").split(";"):
        name, _, value = declaration.partition(":")
        if value:
            attributes[name.strip().lower()] = value.strip()
    for name in ("markdown", "open", "close"):
        attributes.pop(name, None)
    return Look(classes, attributes, id, typed)
