"""A box's title, which is plain words."""

from frayprint.documents.markdown.inline_rules import MARKUP
from frayprint.documents.markdown.nodes import (
    Node,
    nodes_of_type,
    paragraph_node,
    text_node,
    words_of,
)
from frayprint.documents.markdown.reading import Reading


def read_title(typed: str, reading: Reading) -> list[Node]:
    """As a heading, so that "1. Loft" is no list."""
    if not MARKUP.search(typed):
        return [text_node(typed)]
    return reading.read_blocks(f"# {typed}", reading)


def with_title(box: Node, title: list[Node]) -> Node:
    """The title's pictures go first in the box, and its footnotes' marks in a node before them."""
    moved = list(nodes_of_type(title, "image", "footnote_ref"))
    # A footnote that is typed in the line holds its own words.
    held = [node.children for node in moved]
    for node in moved:
        node.children = []
    if words := words_of(title):
        box.attrs["title"] = words
    for node, children in zip(moved, held, strict=True):
        node.children = children
    pictures = [node for node in moved if node.type == "image"]
    if pictures and box.children and box.children[0].type == "paragraph":
        box.children[0].children[0].children[:0] = pictures
    elif pictures:
        box.children.insert(0, paragraph_node(pictures))
    if marks := [node for node in moved if node.type == "footnote_ref"]:
        box.children.insert(0, Node("title_marks", marks))
    return box
