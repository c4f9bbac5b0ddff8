"""What our rules for markdown-it have in common."""

from typing import Any

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from frayprint.documents.markdown.html_tags import HtmlElement
from frayprint.documents.markdown.looks import Look
from frayprint.documents.markdown.nodes import Node
from frayprint.documents.markdown.reading import Reading

# The blocks that a line of ours ends, with no empty line before it.
INTERRUPTS: Any = {"alt": ["paragraph", "reference", "blockquote", "list"]}


def reading_of(state: StateBlock | StateInline) -> Reading:
    reading: Reading = state.env["reading"]
    return reading


def line_text(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()


def push_node(state: StateBlock | StateInline, node: Node) -> None:
    """The tree takes it as it is."""
    state.push("node", "", 0).meta["node"] = node


def injection_node(look: Look) -> Node:
    """It stands after what it styles, until the look has been put on that."""
    node = Node("injection")
    node.meta = {"look": look}
    return node


def element_node(element: HtmlElement) -> Node:
    """It stands among its siblings until `nesting.py` has found its other end."""
    node = Node("element")
    node.meta = {"element": element}
    return node
