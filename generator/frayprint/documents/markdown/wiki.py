"""Obsidian's `[[links]]` and `![[embeds]]`."""

import re

from frayprint.documents.markdown.looks import length
from frayprint.documents.markdown.nodes import Node, text_node
from frayprint.patterns import lazy_pattern

_PICTURE = lazy_pattern(r"\.(?:png|jpe?g|gif|webp|bmp|svg|avif)$", re.IGNORECASE)
_SIZE = lazy_pattern(r"(?:^|\|) *(\d{1,5})(?:x\d{1,5})? *$")
# Words after a picture's bar that themes take as its place on the page.
_PLACING = lazy_pattern(
    r"(?:(?:left|right|center|centre|cover|banner|[wh](?:s-)?(?:tiny|small|med|tall|full)) *)+"
)


def convert_wiki(node: Node) -> Node:
    """An embedded note stays as it is, until it is known whether there is room for blocks."""
    target, label = str(node.attrs.get("target", "")), str(node.attrs.get("label", ""))
    file = target.partition("#")[0]
    if node.type == "wiki_embed" and _PICTURE.search(file):
        words = [part for part in label.split("|") if not _PLACING.fullmatch(part.strip())]
        picture = Node("image", [text_node("|".join(words))], src=file).at(node.line)
        size_from_label(picture, may_be_bare=True)
        return picture
    node.children = [text_node(label.strip() or _label(target))]
    return node


def _label(target: str) -> str:
    file, *places = target.split("#")
    name = file.rpartition("/")[2] if file[:1].isalpha() else file
    parts = [name.removesuffix(".md"), *(place for place in places if not place.startswith("^"))]
    return ": ".join(filter(None, parts)) or target.lstrip("#^")


def size_from_label(picture: Node, may_be_bare: bool = False) -> None:
    """`![A map|300](map.png)` is 300 pixels wide."""
    label = picture.children[-1] if picture.children else text_node("")
    size = _SIZE.search(label.content)
    if size and (may_be_bare or "|" in size[0]):
        label.content = label.content[: size.start()]
        if width := length(size[1]):
            picture.attrs["width"] = width
    picture.children = [node for node in picture.children if node.content or node.type != "text"]
