"""Lines that are markup and nothing else: breaks, spacing, and the two ends of a box."""

import html
import re

from markdown_it import rules_block
from markdown_it.rules_block import StateBlock

from frayprint.documents.markdown.html_tags import TAG, HtmlElement
from frayprint.documents.markdown.looks import Look, read_injection, read_look
from frayprint.documents.markdown.nodes import Node
from frayprint.documents.markdown.rules import (
    element_node,
    injection_node,
    line_text,
    push_node,
    reading_of,
)
from frayprint.patterns import lazy_pattern
from frayprint.templating.brew_braces import BREW_LOOK
from frayprint.templating.marks import BREW_OPENING, COMMENT_LINE

BOX = ":::"
BREW_BLOCK = "{{"

_BREAK = lazy_pattern(
    r"\\(page|newpage|pagebreak|pagebreaknum|column|columnbreak) *(?:\{[^{}]*\})?", re.IGNORECASE
)
_BINDER_BREAKS = ("======", "@=====")
_BREW_OPENING = lazy_pattern(rf"{BREW_OPENING}({BREW_LOOK})")
_MARK_AND_HARD_SPACE = lazy_pattern(r"^( *(?:#+|[-*>]|\d+\.))\u00a0", re.MULTILINE)
_TIGHT_HEADING = lazy_pattern(r"(#{1,6})([^\W\d_].*?)#*")
_DEFINITION = lazy_pattern(r"(?<=\*\*)::|::(?=\s|$)|(?<=\s)::")
_CODE_SPAN = lazy_pattern(r"`[^`]*`|\[[^\[\]]*\]|\([^()]*\)")
_END_OF_PRE = lazy_pattern(r"</pre\s*>", re.IGNORECASE)
# An indent within these is for the writer's eye, and makes no code.
_CONTAINERS = ("div", "table", "ul", "ol", "dl", "details", "center", "blockquote", "figure")


def mend_hard_spaces(markdown: str) -> str:
    """One is easily typed after a mark, where it would keep the mark from working."""
    return _MARK_AND_HARD_SPACE.sub(r"\1 ", markdown) if "\u00a0" in markdown else markdown


def markup_line(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    start = state.bMarks[line] + state.tShift[line]
    read = _READERS.get(state.src[start : start + 1])
    if not read or (state.is_code_block(line) and not state.env["open_blocks"]):
        return False
    nodes = read(state, line_text(state, line))
    if nodes is None:
        return False
    if not silent:
        for node in nodes:
            push_node(state, node.at(line))
            if node.type == "element":
                _count_open(state, node.meta["element"])
        state.line = line + 1
    return True


def _count_open(state: StateBlock, element: HtmlElement) -> None:
    if element.name == BREW_BLOCK or element.name in _CONTAINERS:
        state.env["open_blocks"] = max(0, state.env["open_blocks"] + (-1 if element.is_end else 1))


def _break(_: StateBlock, text: str) -> list[Node] | None:
    found = _BREAK.fullmatch(text)
    return found and [Node("column_break" if "column" in found[1].lower() else "page_break")]


def _colons(_: StateBlock, text: str) -> list[Node] | None:
    opening = text.lstrip(":")
    colons = len(text) - len(opening)
    if colons < len(BOX):
        return None if opening else [Node("space", lines=colons)]
    look = Look((), {"opening": opening.rstrip(": ").strip(), "colons": str(colons)}, "", text)
    return [element_node(HtmlElement(BOX, look, is_end=not opening))]


def _brew_opening(_: StateBlock, text: str) -> list[Node] | None:
    found = _BREW_OPENING.fullmatch(text)
    look = found and (read_look(found[1], text) or Look((), {}, "", text))
    return [element_node(HtmlElement(BREW_BLOCK, look))] if look else None


def _brew_closing(state: StateBlock, text: str) -> list[Node] | None:
    braces = text.replace(" ", "")
    if not reading_of(state).is_brew or braces.replace("}}", ""):
        return None
    end = HtmlElement(BREW_BLOCK, Look((), {}, "", "}}"), is_end=True)
    return [element_node(end) for _ in range(braces.count("}}"))]


def _injection(state: StateBlock, text: str) -> list[Node] | None:
    look = read_injection(text, reading_of(state).is_brew) if text.endswith("}") else None
    return [injection_node(look)] if look else None


_READERS = {
    "\\": _break,
    ":": _colons,
    BREW_OPENING: _brew_opening,
    "}": _brew_closing,
    "{": _injection,
}


def binder_break(state: StateBlock, line: int, _end: int, _silent: bool) -> bool:
    """It does not end a paragraph, since right under text it makes a heading."""
    if line_text(state, line) not in _BINDER_BREAKS:
        return False
    push_node(state, Node("page_break").at(line))
    state.line = line + 1
    return True


def comment_line(state: StateBlock, line: int, _end: int, _silent: bool) -> bool:
    if line_text(state, line).strip(COMMENT_LINE):
        return False
    state.line = line + 1
    return True


def indented_code(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    if not state.is_code_block(line):
        return False
    if not state.env["open_blocks"]:
        return rules_block.code(state, line, end, silent)
    indent = state.sCount[line]
    for later in range(line, end):
        if state.sCount[later] < indent:
            break
        state.sCount[later] -= indent - state.blkIndent
    return False


def html_line(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A line that starts with a block's tag. The lines after it are Markdown again."""
    start = state.bMarks[line] + state.tShift[line]
    tag = TAG.match(state.src, start) if state.src.startswith("<", start) else None
    first = tag and state.env["tags"].element(tag[0])
    if not first or not first.is_block:
        return False
    if state.is_code_block(line) and not state.env["open_blocks"]:
        return False
    if silent:
        return True
    if first.name == "pre" and not first.is_end:
        return _preformatted(state, line, end)
    text = line_text(state, line)
    elements = [state.env["tags"].element(found[0]) for found in TAG.finditer(text)]
    for element in filter(None, elements):
        _count_open(state, element)
    if not (text.endswith(">") and elements and elements[-1] and elements[-1].is_block):
        return rules_block.paragraph(state, line, end, silent)
    _push_text(state, "paragraph", "p", text, line)
    return True


def _preformatted(state: StateBlock, line: int, end: int) -> bool:
    ends = (last for last in range(line, end) if _END_OF_PRE.search(line_text(state, last)))
    state.line = next(ends, end - 1) + 1
    text = state.getLines(line, state.line, state.blkIndent, True)
    words = TAG.sub(lambda tag: "" if state.env["tags"].element(tag[0]) else tag[0], text)
    token = state.push("code_block", "code", 0)
    token.content, token.map = html.unescape(words).strip("\n") + "\n", [line, state.line]
    return True


def tight_heading(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    """The older Homebrewery needs no space in `##Loft`. With one mark, it may be a tag."""
    if not state.src.startswith("##", state.bMarks[line] + state.tShift[line]):
        return False
    found = _TIGHT_HEADING.fullmatch(line_text(state, line))
    if found and not silent:
        _push_text(state, "heading", f"h{len(found[1])}", found[2], line)
    return bool(found)


def definition(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    """Homebrewery's `**Term** :: text`, and Dataview's `key:: value`."""
    text = line_text(state, line)
    if "::" not in text or state.is_code_block(line):
        return False
    found = _DEFINITION.search(_CODE_SPAN.sub(lambda code: "`" * len(code[0]), text))
    if found and not silent:
        term, meaning = text[: found.start()], text[found.end() :].strip()
        joint = ": " if term[-1:].isalnum() else " "
        _push_text(state, "definition", "p", f"{term.strip()}{joint}{meaning}".strip(), line)
    return bool(found)


def _push_text(state: StateBlock, type: str, tag: str, text: str, line: int) -> None:
    state.line = line + 1
    state.push(f"{type}_open", tag, 1).map = [line, line + 1]
    inline = state.push("inline", "", 0)
    inline.content, inline.map = text, [line, line + 1]
    state.push(f"{type}_close", tag, -1)
