"""Pairs each start of an element with its end, as forgivingly as a browser does."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from frayprint.documents.markdown.block_rules import BOX, BREW_BLOCK
from frayprint.documents.markdown.html_tags import EMPTY_TAGS, HtmlElement
from frayprint.documents.markdown.nodes import Node
from frayprint.documents.markdown.reading import Reading

# The open elements that a start closes, since their ends may be left out.
_CLOSES = {
    "li": ("p", "li"),
    "dt": ("p", "dt", "dd"),
    "dd": ("p", "dt", "dd"),
    "td": ("p", "td", "th"),
    "th": ("p", "td", "th"),
    "tr": ("p", "td", "th", "tr"),
    "tbody": ("p", "td", "th", "tr", "thead"),
}


class Open(NamedTuple):
    element: HtmlElement
    line: int
    content: list[Node]
    # The line of its end, if that was typed.
    end_line: int | None = None


def nest(
    nodes: Iterable[Node], convert: Callable[[Open], list[Node]], reading: Reading
) -> list[Node]:
    """An end that has no start is left among the nodes."""
    top: list[Node] = []
    opened: list[Open] = []

    def close_down_to(depth: int, end_line: int | None = None) -> None:
        while len(opened) > depth:
            converted = convert(opened.pop()._replace(end_line=end_line))
            (opened[-1].content if opened else top).extend(converted)

    for node in nodes:
        element: HtmlElement | None = node.meta["element"] if node.type == "element" else None
        if element and not element.is_end:
            closed = _CLOSES.get(element.name, ("p",))
            while opened and opened[-1].element.name in closed:
                close_down_to(len(opened) - 1)
            opened.append(Open(element, node.line, []))
            reading.check_depth(len(opened))
            if _is_empty(element):
                close_down_to(len(opened) - 1)
        elif element and (depth := _depth_of_start(element, opened)) is not None:
            close_down_to(depth, node.line)
        else:
            if node.type == "page_break":
                # Homebrewery and GM Binder read each page alone, so writers leave blocks open.
                names = [start.element.name for start in opened]
                brewed = (depth for depth, name in enumerate(names) if name in (BREW_BLOCK, "div"))
                close_down_to(next(brewed, len(opened)), node.line)
            (opened[-1].content if opened else top).append(node)
    close_down_to(0)
    return top


def _is_empty(element: HtmlElement) -> bool:
    """A browser takes `<div class="wide" />` for a start, and writers count on that."""
    look = element.look
    return element.name in EMPTY_TAGS or (look.typed.endswith("/>") and not look.is_wide)


def _depth_of_start(end: HtmlElement, opened: list[Open]) -> int | None:
    depths = [depth for depth, start in enumerate(opened) if start.element.name == end.name]
    if end.name == BOX:
        colons = end.look.values["colons"]
        depths = [d for d in depths if opened[d].element.look.values["colons"] == colons] or depths
        # Within a Homebrewery block, colons are spacing.
        if depths and any(start.element.name == BREW_BLOCK for start in opened[depths[-1] :]):
            return None
    return depths[-1] if depths else None
