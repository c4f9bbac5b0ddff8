"""The nodes that every dialect becomes. No code outside this package knows of a dialect.

Besides CommonMark's own nodes and tables, a tree has those below, with their `attrs` in brackets.
An attribute that is not wanted is absent. Any text may hold a template's placeholders.

Within a line:
    s, sup, sub, u, mark    struck, raised, lowered, underlined and highlighted text
    span                    words with no look of their own
    checkbox(checked)       a box to tick. It is `hidden` where it takes a bullet's place
    footnote_ref(number)    counted from 1, in the order of first use
    link(href)              a web address, or "#id" for a place in the handout
    image(src, title, width, full-page, wide)
                            its children describe it, and are the caption if there is no title.
                            `width` is a number and its unit, such as "60%" or "42.3mm"

Blocks, of which any may have an `id` that links lead to, and a heading always has:
    page_break, column_break
    box(kind, title, wide)      `kind` is sidebar, example, ruling, readaloud, note, or another word
    title_marks                 first in a box: the footnote_refs of its title
    group(align, wide)          blocks with no frame. `align` is "centre" or "right"
    definition                  like a paragraph, but close to the next and with a hanging indent
    space(lines)                empty room
    footnote(number)            a footnote's blocks. These come last, at the top of the tree
    statblock, encounter        Obsidian's, with their YAML as `content`
    monster(text, wide)         a stat block in Markdown. Its children are the same text as blocks

A table's head may be empty, and all its rows are equally long. A cell may have an `align`: "left",
"centre" or "right". `map[0]` of a block is its first line in the Markdown, counted from 0.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

Attributes = dict[str, str | int | float]
LINE_BREAKS = ("softbreak", "hardbreak")
_NO_META: Mapping[str, Any] = {}

LINE_BREAKS = ("softbreak", "hardbreak")


class Node:
    """It holds its own values, so a tree is quick to go through and can be set without a parser."""

    __slots__ = (
        "attrs", "children", "content", "hidden", "info", "map", "markup", "meta", "tag", "type",
    )  # fmt: skip

    def __init__(self, type: str, children: Iterable["Node"] = (), **attrs: str | int) -> None:
        self.type = type
        self.children = list(children)
        self.attrs: Attributes = {}
        for name, value in attrs.items():
            if value:
                self.attrs[name] = value
        # These are as in markdown-it's tokens.
        self.tag = self.content = self.info = self.markup = ""
        self.hidden = False
        self.map: tuple[int, int] | None = None
        self.meta = _NO_META

    def __repr__(self) -> str:
        return f"Node({self.type})"

    def walk(self) -> Iterator["Node"]:
        """Itself and all within it, in the order of the text."""
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def line(self) -> int:
        return self.map[0] if self.map else 0

    def at(self, line: int) -> "Node":
        self.map = (line, line + 1)
        return self


def text_node(text: str) -> Node:
    node = Node("text")
    node.content = text
    return node


def paragraph_node(content: Iterable[Node], type: str = "paragraph") -> Node:
    return Node(type, [Node("inline", content)])


def nodes_of_type(nodes: Iterable[Node], *types: str) -> Iterator[Node]:
    """At any depth, in the order of the text."""
    waiting = list(nodes)[::-1]
    while waiting:
        node = waiting.pop()
        if node.type in types:
            yield node
        if node.children:
            waiting += node.children[::-1]


def opening_checkbox(item: Node) -> Node | None:
    """The box to tick that a list's item starts with."""
    node = item
    for wanted in ("paragraph", "inline", "checkbox"):
        if not node.children or node.children[0].type != wanted:
            return None
        node = node.children[0]
    return node


def words_of(nodes: Iterable[Node]) -> str:
    pieces = nodes_of_type(nodes, "text", "code_inline", *LINE_BREAKS)
    return "".join(piece.content or " " for piece in pieces).strip()
