"""Turns the elements and injections within a line into the nodes that they stand for."""

import re
from functools import partial

from frayprint.documents.markdown.html_tags import STYLING_TAGS, HtmlElement
from frayprint.documents.markdown.inline_rules import BREW_SPAN
from frayprint.documents.markdown.looks import Look, style_picture
from frayprint.documents.markdown.nesting import Open, nest
from frayprint.documents.markdown.nodes import LINE_BREAKS, Node, text_node, words_of
from frayprint.documents.markdown.reading import Reading

_CSS = {
    ("font-weight", "bold"): "strong",
    ("font-weight", "700"): "strong",
    ("font-style", "italic"): "em",
    ("text-decoration", "underline"): "u",
    ("text-decoration", "line-through"): "s",
    ("vertical-align", "super"): "sup",
    ("vertical-align", "sub"): "sub",
}
_DIE = re.compile(r"d\d+")


def finish_spans(nodes: list[Node], reading: Reading) -> list[Node]:
    """A block's tags cannot be obeyed here, and only part the lines."""
    finished: list[Node] = []
    for node in nest(nodes, partial(_convert, reading=reading), reading):
        if node.type == "injection":
            _inject(node.meta["look"], finished, reading)
        elif node.type != "element":
            finished.append(node)
        elif node.meta["element"].name == BREW_SPAN:
            finished.append(text_node("}}"))
    return finished


def trim(nodes: list[Node]) -> list[Node]:
    """Takes away the spaces and breaks that left-out markup leaves doubled or at an end."""
    kept: list[Node] = []
    follows_space = True
    for node in nodes:
        if node.type == "text":
            node.content = node.content.lstrip(" \t") if follows_space else node.content
            if not node.content:
                continue
        elif node.type == "softbreak" and follows_space:
            continue
        elif node.type == "hardbreak" and kept and kept[-1].type == "softbreak":
            kept.pop()
        if node.type != "anchor":
            follows_space = node.type in LINE_BREAKS or node.content.endswith(" ")
            follows_space &= node.type != "code_inline"
        kept.append(node)
    while kept and kept[-1].type == "softbreak":
        kept.pop()
    if len(kept) > 1 and kept[-1].type == "hardbreak" and kept[-2].type != "hardbreak":
        kept.pop()
    if kept and kept[-1].type == "text":
        kept[-1].content = kept[-1].content.rstrip(" \t")
    return kept


def _convert(start: Open, reading: Reading) -> list[Node]:
    element, look = start.element, start.element.look
    content = finish_spans(start.content, reading)
    anchors = [Node("anchor", id=look.id)] if look.id else []
    if element.is_block:
        return anchors + _lines_of_block(element, content, reading)
    return anchors + _span(element.name, look, edges_as_breaks(content), reading)


def _span(name: str, look: Look, content: list[Node], reading: Reading) -> list[Node]:
    values = look.values
    if name == "br":
        return [Node("hardbreak")]
    if name == "img" and values.get("src"):
        return [_picture(look, reading)]
    if name == "a":
        href = values.get("href")
        return [Node("link", content, href=href).at(reading.line)] if href else content
    if name == "input" and values.get("type") == "checkbox":
        return [Node("checkbox", checked="checked" in values)]
    if name == "q":
        return [text_node('"'), *content, text_node('"')]
    if STYLING_TAGS.get(name) == "code_inline":
        code = Node("code_inline")
        code.content = words_of(content)
        return [code]
    if name in STYLING_TAGS and content:
        return [Node(STYLING_TAGS[name], content)]
    if is_page_number(look, content):
        return []
    if "df" in look.classes and (die := _DIE.search(" ".join(look.classes))):
        return [text_node(die[0]), *content]
    return _styled(content, look, reading, is_obeyed=name in ("span", BREW_SPAN))


def is_page_number(look: Look, content: list[Node]) -> bool:
    """The pages get numbers of their own."""
    return "pageNumber" in look.classes and not any(map(str.isalpha, words_of(content)))


def _picture(look: Look, reading: Reading) -> Node:
    alt = look.values.get("alt", "")
    picture = Node("image", [text_node(alt)] if alt else [], src=look.values["src"])
    if title := look.values.get("title"):
        picture.attrs["title"] = title
    if not style_picture(picture, look):
        reading.leave_out(look.typed)
    return picture.at(reading.line)


def _styled(content: list[Node], look: Look, reading: Reading, is_obeyed: bool) -> list[Node]:
    obeyed = [
        (name, _CSS[name, value]) for name, value in look.values.items() if (name, value) in _CSS
    ]
    for _, type in obeyed:
        content = [Node(type, content)]
    if not is_obeyed or look.has_more_than(*(name for name, _ in obeyed)):
        reading.leave_out(look.typed)
    return content


def _lines_of_block(element: HtmlElement, content: list[Node], reading: Reading) -> list[Node]:
    if element.name not in ("p", "li", "ul", "ol"):
        reading.leave_out(element.look.typed)
    bullet = [text_node("• ")] if element.name == "li" else []
    return [Node("edge"), *bullet, *content, Node("edge")]


def edges_as_breaks(nodes: list[Node]) -> list[Node]:
    """A block's edge breaks the line, if there is text on both sides of it."""
    kept: list[Node] = []
    is_due = False
    for node in nodes:
        if node.type == "edge":
            is_due = bool(kept)
        elif not is_due or node.type != "text" or node.content.strip():
            kept += [Node("hardbreak"), node] if is_due else [node]
            is_due = False
    return kept


def _inject(look: Look, before: list[Node], reading: Reading) -> None:
    """It styles the picture, link or emphasis that it follows."""
    look = look._replace(values={k: reading.template.words(v) for k, v in look.values.items()})
    place = len(before) - 1
    if place > 0 and before[place].type == "text" and not before[place].content.strip():
        place -= 1
    target = before[place] if before else None
    if target and target.type == "link" and len(target.children) == 1:
        target = target.children[0] if target.children[0].type == "image" else target
    if target and target.type == "image":
        if not style_picture(target, look):
            reading.leave_out(look.typed)
    elif target and target.type != "text":
        before[place : place + 1] = _styled([target], look, reading, is_obeyed=True)
    elif look.has_more_than():
        reading.leave_out(look.typed)
    if look.id:
        before.append(Node("anchor", id=look.id))
