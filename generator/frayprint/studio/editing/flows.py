"""Adds, removes and moves what stands between brackets."""

import re

from frayprint.studio.editing.lines import (
    Splice,
    column_of,
    comment_after,
    entry_start,
    line_end,
    line_start,
    spliced,
    starts_line,
    without_anchors,
)
from frayprint.studio.editing.spans import YamlSpan
from frayprint.studio.editing.writing import LINE_WIDTH

_COMMA = re.compile(r"(?:\s|#.*)*,")
_REST_OF_LINE = re.compile(r"[ \t]*(?P<comma>,?)[ \t]*(?:#.*)?\n")


def _has_own_lines(text: str, child: YamlSpan) -> bool:
    return starts_line(text, entry_start(text, child)) and bool(
        _REST_OF_LINE.match(text, child.end)
    )


def insert(text: str, flow: YamlSpan, index: int, new: str, comment: str = "") -> str:
    if not flow.children:
        return spliced(text, Splice(flow.start + 1, flow.start + 1, new))
    neighbour = flow.children[max(index - 1, 0)]
    start, end = entry_start(text, neighbour), neighbour.end
    if _has_own_lines(text, neighbour):
        line = " " * column_of(text, start) + new
        if not index:
            above = line_start(text, start)
            return spliced(text, Splice(above, above, f"{line},\n"))
        below = line_end(text, end)
        if _COMMA.match(text, end):
            return spliced(text, Splice(below, below, f"{line},{comment}\n"))
        return spliced(text, Splice(end, end, ","), Splice(below, below, f"{line}{comment}\n"))
    if not index:
        return spliced(text, Splice(start, start, f"{new}, "))
    gap = " "
    if column_of(text, end) + len(f", {new}]") > LINE_WIDTH and not comment_after(text, flow.end):
        gap = "\n" + " " * _wrap_column(text, flow)
    return spliced(text, Splice(end, end, f",{gap}{new}"))


def _wrap_column(text: str, flow: YamlSpan) -> int:
    """Under the first value, of the outermost brackets if the inner ones start far in."""
    while flow.parent and flow.is_in_flow and column_of(text, flow.start) > LINE_WIDTH // 2:
        flow = flow.parent
    return column_of(text, entry_start(text, flow.children[0]))


def remove(text: str, flow: YamlSpan, index: int) -> str:
    child = flow.children[index]
    start = entry_start(text, child)
    comma = _COMMA.match(text, child.end)
    before = flow.children[index - 1].end if index else None
    if _has_own_lines(text, child):
        return spliced(text, Splice(line_start(text, start), line_end(text, child.end)))
    is_last = child is flow.children[-1]
    takes_comma_before = is_last or not starts_line(text, start)
    if before is not None and takes_comma_before and "#" not in text[before:start]:
        return spliced(text, Splice(before, child.end))
    if comma is None:
        return spliced(text, Splice(start, child.end))
    following = comma.end() if is_last else entry_start(text, flow.children[index + 1])
    if "#" not in text[child.end : following]:
        return spliced(text, Splice(start, following))
    return spliced(text, Splice(start, child.end), Splice(comma.end() - 1, comma.end()))


def reorder(text: str, flow: YamlSpan, order: list[int]) -> str:
    have_own_lines = all(_has_own_lines(text, child) for child in flow.children)
    splices = []
    for place, index in zip(flow.children, order, strict=True):
        child = flow.children[index]
        moved = text[entry_start(text, child) : child.end]
        splices.append(Splice(entry_start(text, place), place.end, moved))
        if have_own_lines:
            end = line_end(text, place.end) - 1
            start = end - len(comment_after(text, place.end))
            splices.append(Splice(start, end, comment_after(text, child.end)))
    return spliced(text, *splices)


def copy(text: str, flow: YamlSpan, index: int) -> str:
    child = flow.children[index]
    twin = without_anchors(text, entry_start(text, child), child.end, child).lstrip()
    return insert(text, flow, index + 1, twin, comment_after(text, child.end))
