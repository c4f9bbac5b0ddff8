"""Numbers the footnotes in the order of their marks, and moves their texts to the end."""

import re
from collections.abc import Container

from frayprint.diagnostics.messages import Message
from frayprint.documents.markdown.nodes import Node, nodes_of_type, paragraph_node
from frayprint.documents.markdown.reading import Reading

MOST_NOTES = 20

_MARK = re.compile(r"\[\^([^\s\]]{1,100})\]")

# A label, and the embedded note that it is in.
_Key = tuple[str, str]


def number_footnotes(blocks: list[Node], reading: Reading) -> list[Node]:
    typed: list[Node] = []
    blocks = _without_footnotes(blocks, typed)
    by_key = {_key(footnote): footnote for footnote in reversed(typed)}
    for picture in nodes_of_type([*blocks, *typed], "image"):
        _take_marks_from_caption(picture, by_key)
    numbered: list[Node] = []
    undefined: list[Node] = []

    def add(footnote: Node) -> None:
        if footnote.type != "footnote":
            numbered.append(footnote)
            footnote.type, footnote.attrs = "footnote", {"number": len(numbered)}

    def number_marks(nodes: list[Node]) -> None:
        for mark in nodes_of_type(nodes, "footnote_ref"):
            footnote = by_key.get(_key(mark)) if "label" in mark.meta else _typed_in_line(mark)
            if footnote:
                add(footnote)
                mark.attrs = {"number": footnote.attrs["number"]}
            else:
                mark.type, mark.content = "text", f"[^{mark.meta['label']}]"
                undefined.append(mark)

    number_marks(blocks)
    done = 0
    # Those that nothing cites come last, and any may cite another.
    for uncited in [None, *typed]:
        if uncited:
            add(uncited)
        while done < len(numbered):
            number_marks(numbered[done].children)
            done += 1
    for mark in undefined[:MOST_NOTES]:
        note = Message("markdown.no_footnote", mark=reading.template.words(mark.content))
        reading.problems.note(reading.place_of(mark.content, mark.line), note)
    return blocks + numbered


def _take_marks_from_caption(picture: Node, defined: Container[_Key]) -> None:
    """A caption in quotes is not read as Markdown, so its marks are still text."""
    caption = str(picture.attrs.get("title", ""))
    for label in _MARK.findall(caption)[:MOST_NOTES]:
        mark = Node("footnote_ref").at(picture.line)
        mark.meta = {"label": label}
        if _key(mark) in defined:
            picture.children = [*picture.children, mark]
            picture.attrs["title"] = caption = caption.replace(f"[^{label}]", "", 1)


def _key(node: Node) -> _Key:
    return node.meta["label"].casefold(), node.meta.get("note", "")


def _without_footnotes(blocks: list[Node], footnotes: list[Node]) -> list[Node]:
    for block in blocks:
        if block.type == "footnote_reference":
            footnotes.append(block)
        if block.type not in ("paragraph", "table"):
            block.children = _without_footnotes(block.children, footnotes)
    return [block for block in blocks if block.type != "footnote_reference"]


def _typed_in_line(mark: Node) -> Node:
    footnote = Node("footnote_reference", [paragraph_node(mark.children).at(mark.line)])
    mark.children = []
    return footnote.at(mark.line)
