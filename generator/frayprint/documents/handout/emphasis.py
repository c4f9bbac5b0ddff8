"""Finds the italics of a monster that is typed in Markdown, which its importer does not keep."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from frayprint.documents.markdown.nodes import LINE_BREAKS, Node, nodes_of_type

# So many characters on either side tell the words in italics from the same words elsewhere.
CONTEXT = 12
MOST_ITALICS = 200
_SPACES = re.compile(r"\s+")


class Italics(NamedTuple):
    before: str
    words: str
    after: str

    def offsets_in(self, line: str) -> range:
        """The line may have lost the name that led in to it."""
        at = line.find("".join(self))
        if at >= 0:
            return range(at + len(self.before), at + len(self.before) + len(self.words))
        opens_line = not self.before.strip() and line.startswith(self.words + self.after)
        return range(len(self.words) if opens_line else 0)


def italics_of(block: Node) -> list[Italics]:
    lines = nodes_of_type(block.children, "inline")
    return [italics for line in lines for italics in _italics_in(line)][:MOST_ITALICS]


def _italics_in(line: Node) -> Iterator[Italics]:
    # A bold name is no part of the text that follows it.
    nodes = line.children
    words = ["\n" if any(nodes_of_type([node], "strong")) else _words(node) for node in nodes]
    for index, node in enumerate(nodes):
        if node.type == "em" and words[index].strip():
            before = "".join(words[max(0, index - 2) : index]).rpartition("\n")[2]
            after = "".join(words[index + 1 : index + 3]).partition("\n")[0]
            yield Italics(before[-CONTEXT:].lstrip(), words[index], after[:CONTEXT].rstrip())


def _words(node: Node) -> str:
    if node.type in LINE_BREAKS:
        return "\n"
    return _SPACES.sub(" ", "".join(text.content for text in nodes_of_type([node], "text")))
