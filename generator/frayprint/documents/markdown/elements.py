"""Turns HTML's blocks, Homebrewery's and `:::` boxes into the nodes that they stand for."""

import re
from collections.abc import Iterable, Sequence

from frayprint.documents.markdown.block_rules import BOX
from frayprint.documents.markdown.html_tags import HEADINGS
from frayprint.documents.markdown.looks import BOX_CLASSES, Look, read_look
from frayprint.documents.markdown.nesting import Open
from frayprint.documents.markdown.nodes import (
    Node,
    nodes_of_type,
    paragraph_node,
    text_node,
    words_of,
)
from frayprint.documents.markdown.reading import Reading
from frayprint.documents.markdown.spans import is_page_number, trim
from frayprint.documents.markdown.tables import CellNodes, table_node
from frayprint.documents.markdown.titles import read_title, with_title
from frayprint.templating.marks import as_typed

# The parts of a list or a table, which wait as nodes of these types for the whole.
PARTS = {"li": "html_item", "tr": "html_row", "td": "html_cell", "th": "html_cell"}
WIDEST_CELL = 50

_BOX_KINDS = {
    **{name: kind for name, kind in BOX_CLASSES.items() if name not in ("note", "warning")},
    **{name: name for name in ("warning", "tip", "info", "danger")},
    "note": "remark",
    "högläsning": "readaloud",
}
# With a capital, these start a sidebar's title.
_ALSO_TITLES = ("warning", "tip", "info", "danger", "remark")
_OBEYED = (*BOX_CLASSES, "wide", "column-span", "monster", "frame", "toc", "text-align", "align")
_CENTRED = ("center", "text-center", "right", "text-right")
_NO_MEANING_ON_PAPER = ("style", "script", "iframe")
_BREAKS = re.compile(r"(?:page-)?break-(before|after)")
_BRACES = re.compile(r"\{([^{}]*+)\}")


def convert_block(start: Open, source_lines: Sequence[str], reading: Reading) -> list[Node]:
    name, look, content = start.element.name, start.element.look, start.content
    reading.line = start.line
    if name == BOX:
        nodes = [_box(look.values["opening"], content, reading)]
    elif name in PARTS:
        nodes = [Node(PARTS[name], content)]
        nodes[0].meta = {"look": look, "is_head": name == "th"}
    elif name in _NO_MEANING_ON_PAPER:
        reading.leave_out(look.typed)
        nodes = content
    elif "monster" in look.classes:
        end = start.end_line or max((node.map[1] for node in content if node.map), default=0)
        nodes = [monster_node(content, source_lines[start.line + 1 : end], look.is_wide)]
    else:
        nodes = apply_look(_html_block(name, look, content, reading), look, reading)
    return [node if node.map else node.at(start.line) for node in nodes]


def monster_node(blocks: list[Node], lines: Iterable[str], is_wide: bool) -> Node:
    return Node("monster", blocks, text=as_typed("\n".join(lines)), wide=is_wide)


def _box(opening: str, content: list[Node], reading: Reading) -> Node:
    """If what follows `:::` names no kind, all of it is a sidebar's title."""
    braces = _BRACES.search(opening)
    look = read_look(braces[1], opening) if braces else None
    words = _BRACES.sub("", opening, count=1).strip()
    if not look or not (look.id or look.is_wide or look.box_kind):
        look, words = Look((), {}, "", opening), opening
    first, _, title = words.partition(" ")
    if not title and first.lower() in ("wide", "bred", "center", "centre", "centrerad"):
        is_wide = first.lower() in ("wide", "bred")
        return Node("group", content, wide=is_wide, align="" if is_wide else "centre", id=look.id)
    kind = _BOX_KINDS.get(first.lower(), "")
    if kind in _ALSO_TITLES and first[0].isupper():
        kind = ""
    if not kind:
        kind, title = look.box_kind or "sidebar", words
    box = Node("box", content, kind=kind, wide=look.is_wide, id=look.id)
    return with_title(box, read_title(title, reading))


def apply_look(blocks: list[Node], look: Look, reading: Reading) -> list[Node]:
    if is_page_number(look, blocks):
        return []
    breaks = {
        found[1]: look.values[found[0]] for found in map(_BREAKS.fullmatch, look.values) if found
    }
    obeyed = [*_OBEYED, *_CENTRED, "start", *filter(_BREAKS.fullmatch, look.values)]
    if look.has_more_than(*obeyed):
        reading.leave_out(look.typed)
    if "toc" in look.classes:
        _renew_contents(blocks)
    if look.box_kind and blocks:
        blocks = [Node("box", blocks, kind=look.box_kind, wide=look.is_wide)]
    elif (look.is_wide or look.align) and blocks:
        blocks = [Node("group", blocks, align=look.align, wide=look.is_wide)]
    if look.id:
        blocks = [Node("anchor", id=look.id), *blocks]
    return [*_break(breaks.get("before")), *blocks, *_break(breaks.get("after"))]


def _renew_contents(blocks: list[Node]) -> None:
    """Its lines are no headings, and its page numbers are those of another layout."""
    for item in nodes_of_type(blocks, "list_item"):
        for block in item.children:
            if block.type == "heading":
                block.type, block.hidden = "paragraph", True
                block.children[0].children = [Node("strong", block.children[0].children)]
    for link in nodes_of_type(blocks, "link"):
        for place in (-1, 0):
            if len(link.children) > 1 and link.children[place].content.strip().isdecimal():
                del link.children[place]
                break
        link.children = trim(link.children)


def _break(css: str | None) -> list[Node]:
    if css == "column":
        return [Node("column_break")]
    return [Node("page_break")] if css in ("always", "page", "left", "right") else []


def _html_block(name: str, look: Look, content: list[Node], reading: Reading) -> list[Node]:
    if name in HEADINGS:
        heading = paragraph_node(_as_line(content), "heading")
        heading.tag = name
        return [heading]
    match name:
        case "hr":
            return [Node("hr")]
        case "center":
            return [Node("group", content, align="centre")] if content else []
        case "blockquote":
            return [Node("blockquote", content)]
        case "aside":
            return [Node("box", content, kind="sidebar")]
        case "summary" | "caption" | "dt":
            return _lead_in(content)
        case "figure":
            return _figure(content)
        case "figcaption":
            return [Node("html_caption", content)]
        case "ul" | "ol":
            return _list(name, look, content)
        case "table":
            return _table(content, reading)
        case _:
            return content


def _as_line(blocks: list[Node]) -> list[Node]:
    """Their text, for a place that holds no blocks."""
    line: list[Node] = []
    for node in nodes_of_type(
        blocks, "inline", "box", "fence", "code_block", "statblock", "encounter"
    ):
        if node.type == "inline":
            line += [Node("hardbreak"), *node.children]
        elif words := str(node.attrs.get("title", node.content)).strip():
            line += [Node("hardbreak"), text_node(words)]
    return [*(node for node in blocks if node.type == "anchor"), *trim(line[1:])]


def _lead_in(content: list[Node]) -> list[Node]:
    if any(node.type != "paragraph" for node in content):
        return content
    return [paragraph_node([Node("strong", _as_line(content))])] if content else []


def _figure(content: list[Node]) -> list[Node]:
    captions = [node for node in content if node.type == "html_caption"]
    pictures = list(nodes_of_type(content, "image"))
    if len(captions) != 1 or len(pictures) != 1:
        return content
    pictures[0].attrs["title"] = words_of(_as_line(captions))
    return [node for node in content if node is not captions[0]]


def _list(name: str, look: Look, content: list[Node]) -> list[Node]:
    items: list[Node] = []
    for node in content:
        if node.type == "html_item" or not items:
            items.append(Node("list_item", node.children if node.type == "html_item" else [node]))
        else:
            items[-1].children.append(node)
    for item in items:
        for block in item.children:
            block.hidden = block.type == "paragraph"
    start = look.values.get("start", "")
    whole = Node("bullet_list" if name == "ul" else "ordered_list", items)
    if start.isdecimal() and len(start) < len("1000000000"):
        whole.attrs["start"] = int(start)
    return [whole] if items else []


def _table(content: list[Node], reading: Reading) -> list[Node]:
    """Text that is in no cell comes before the table."""
    loose = [node for node in content if node.type != "html_row"]
    html_rows = [node.children for node in content if node.type == "html_row" and node.children]
    if not html_rows:
        return loose
    rows = _spread_spans(html_rows)
    if not all(cell.meta.get("is_head") for cell in html_rows[0]):
        rows.insert(0, [])
    looks = [cell.meta.get("look") for cell in html_rows[-1]]
    aligns = [look.align if look else "" for look in looks]
    return [*loose, table_node(rows, aligns, reading)]


def _spread_spans(html_rows: list[list[Node]]) -> list[list[CellNodes]]:
    """Empty cells fill what a cell spans, so that the others stay in their columns."""
    rows: list[list[CellNodes]] = []
    last_row_taken: dict[int, int] = {}
    for number, cells in enumerate(html_rows):
        row: list[CellNodes] = []
        for cell in cells:
            while last_row_taken.get(len(row), -1) >= number:
                row.append([])
            line = _as_line(cell.children if cell.type == "html_cell" else [cell])
            if number and cell.meta.get("is_head"):
                line = [Node("strong", line)]
            for place in range(_span(cell, "colspan")):
                last_row_taken[len(row)] = number + _span(cell, "rowspan") - 1
                row.append([] if place else line)
        rows.append(row)
    return rows


def _span(cell: Node, name: str) -> int:
    typed = cell.meta["look"].values.get(name, "") if "look" in cell.meta else ""
    return min(max(int(typed[:3]), 1), WIDEST_CELL) if typed.isdecimal() else 1
