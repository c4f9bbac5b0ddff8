"""Callouts, and the fences and code that plug-ins give a meaning."""

from frayprint.documents.markdown.nodes import LINE_BREAKS, Node, text_node
from frayprint.documents.markdown.reading import Reading
from frayprint.documents.markdown.titles import read_title, with_title
from frayprint.patterns import lazy_pattern
from frayprint.templating.marks import as_typed

_CALLOUT = lazy_pattern(r"\[!([^\]|\n]+)(?:\|([^\]\n]*))?\][+-]?[ \t]*")
_READ_ALOUD = ("readaloud", "read-aloud", "read", "aloud", "boxed", "descriptive", "högläsning")
_KINDS = {"note": "remark", **dict.fromkeys(_READ_ALOUD, "readaloud")}
_ADMONITION_KEY = lazy_pattern(r"(title|collapse|icon|color):[ \t]*(.*)\n")
# These hold a query or a setting, and no words for the reader.
_PROGRAMS = frozenset(
    (
        *("dataview", "dataviewjs", "query", "tasks", "base", "leaflet", "button", "meta-bind"),
        *("meta-bind-button", "meta-bind-embed", "calendarium", "table-of-contents", "datacorejsx"),
    )
)
_BREW_HEADS = ("metadata", "css", "snippets")
_DICE_ROLLER = lazy_pattern(r"dice(?:-mod|\+|-)?: *([^|]+)(?:\|.*)?")
_INLINE_ENCOUNTER = lazy_pattern(r"encounter: *(.+)")
_INLINE_QUERY = lazy_pattern(
    r"\$= |\$?= *(?:this\.|dv\.|\[\[|[a-z]+\(this)|(?:INPUT|VIEW|BUTTON)\["
)


def as_callout(quote: Node) -> Node:
    """GitHub's alerts are written the same way."""
    first = quote.children[0] if quote.children else quote
    line = first.children[0].children if first.type == "paragraph" else []
    found = _CALLOUT.match(line[0].content) if line and line[0].type == "text" else None
    if not found or not first.children[0].content.startswith("[!"):
        return quote
    line[0].content = line[0].content[found.end() :]
    breaks = (place for place, node in enumerate(line) if node.type in LINE_BREAKS)
    end = next(breaks, len(line))
    title = line[:end]
    del line[: end + 1]
    blocks = quote.children if line else quote.children[1:]
    box = _box(found[1], title, blocks)
    if "wide" in (found[2] or "").split():
        box.attrs["wide"] = True
    box.map = quote.map
    return box


def _box(kind: str, title: list[Node], blocks: list[Node]) -> Node:
    kind = kind.strip().lower()
    return with_title(Node("box", blocks, kind=_KINDS.get(kind, kind)), title)


def convert_fence(fence: Node, is_first: bool, reading: Reading) -> list[Node]:
    """`is_first` if nothing that prints comes before it."""
    language = fence.info.strip().partition(" ")[0].lower()
    if language.startswith("ad-"):
        return [_admonition(fence, language.removeprefix("ad-"), reading)]
    fence.content = as_typed(fence.content)
    if language in ("statblock", "encounter", "encounter-table"):
        fence.type = language.removesuffix("-table")
    elif language in _PROGRAMS or (is_first and language in _BREW_HEADS):
        reading.leave_out(fence.markup + fence.info, fence.line)
        return []
    elif not language and not fence.content:
        # The older Homebrewery's way to break a column.
        return [Node("column_break").at(fence.line)]
    return [fence]


def _admonition(fence: Node, kind: str, reading: Reading) -> Node:
    position, title = 0, ""
    while setting := _ADMONITION_KEY.match(fence.content, position):
        title = setting[2] if setting[1] == "title" else title
        position = setting.end()
    blocks = reading.read_blocks(fence.content[position:], reading)
    first_line = fence.line + 1 + fence.content.count("\n", 0, position)
    for block in blocks:
        for node in block.walk():
            if node.map:
                node.at(first_line + node.line)
    return _box(kind, read_title(title, reading), blocks).at(fence.line)


def convert_code(code: Node, reading: Reading) -> Node:
    code.content = as_typed(code.content)
    if dice := _DICE_ROLLER.fullmatch(code.content):
        return text_node(dice[1].strip().replace("[[", "").replace("]]", ""))
    if fight := _INLINE_ENCOUNTER.fullmatch(code.content):
        return text_node(fight[1].replace(": ", " × "))
    if _INLINE_QUERY.match(code.content):
        reading.leave_out(code.content)
        return text_node("")
    return code
