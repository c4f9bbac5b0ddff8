"""Turns a short form of several lines into a longer one that reads the same, comments and all."""

import re

from frayprint.studio.editing import blocks
from frayprint.studio.editing.document import ParsedFile
from frayprint.studio.editing.habits import Habits
from frayprint.studio.editing.lines import Splice, entry_start, line_end, lines_of, spliced
from frayprint.studio.editing.locating import FormValue, parts_in, span_of
from frayprint.studio.editing.spans import YamlSpan


def in_longer_form(document: ParsedFile, parts: list[FormValue]) -> str | None:
    """The text with the innermost of these parts that can be unfolded, or None if none can."""
    for part in reversed(parts):
        if part.role != "value" or not part.path:
            continue
        span = span_of(document, part)
        if span.kind != "pairs" or not span.children:
            continue
        if part.shape.holds_records:
            is_by_name = next(parts_in(document, part)).role == "pair"
            return _as_list(document.text, span, is_by_name)
        name = next(parts_in(document, part, "name"), None)
        if name and name.role == "key" and span.children[0].is_block:
            name_key = Habits(document).key(part.shape, "name")
            return _with_name_inside(document.text, span.children[0], name_key)
    return None


def _as_list(text: str, pairs: YamlSpan, is_by_name: bool) -> str:
    """A list with an item for each key, or with the whole mapping as its only one."""
    if pairs.is_flow:
        brace = len("{") if is_by_name else 0
        opening = Splice(pairs.start, pairs.start + brace, "[")
        return spliced(text, opening, Splice(pairs.end - brace, pairs.end, "]"))
    splices = []
    for child in pairs.children:
        first = entry_start(text, child)
        dash = "- " if is_by_name or child is pairs.children[0] else "  "
        start, end = line_end(text, first), lines_of(text, child).end
        further_in = re.sub(r"(?m)^(?=.)", "  ", text[start:end])
        splices += [Splice(first, first, dash), Splice(start, end, further_in)]
    return spliced(text, *splices)


def _with_name_inside(text: str, inner: YamlSpan, name_key: str) -> str:
    """`Ada:` with keys under it becomes `name: Ada` with those keys after it."""
    name, outer = inner.key, inner.parent
    assert name and outer
    indent = blocks.column(text, inner) - blocks.column(text, outer)
    start, end = line_end(text, name.end), lines_of(text, inner).end
    return spliced(
        text,
        Splice(name.start, name.start, f"{name_key}: "),
        Splice(name.end, text.index(":", name.end) + 1),
        Splice(start, end, re.sub(rf"(?m)^ {{{indent}}}", "", text[start:end])),
    )
