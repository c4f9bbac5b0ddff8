"""Adds, removes and moves the lines of lists and mappings that have no brackets."""

from frayprint.studio.editing.lines import (
    Splice,
    column_of,
    entry_start,
    lines_of,
    spliced,
    starts_line,
    without_anchors,
)
from frayprint.studio.editing.spans import YamlSpan


def column(text: str, block: YamlSpan) -> int:
    """That of its keys or dashes."""
    return column_of(text, entry_start(text, block.children[0]))


def has_gaps(text: str, block: YamlSpan) -> bool:
    """Whether a blank line parts its last two."""
    if len(block.children) < 2:
        return False
    before, last = (lines_of(text, child) for child in block.children[-2:])
    return text.startswith("\n", before.end, last.top)


def insert(text: str, block: YamlSpan, index: int, lines: str, with_gap: bool) -> str:
    gap = "\n" if with_gap else ""
    if index:
        end = lines_of(text, block.children[index - 1]).end
        is_crowded = index < len(block.children) and not text.startswith("\n", end)
        return spliced(text, Splice(end, end, gap + lines + (gap if is_crowded else "")))
    first = entry_start(text, block.children[0])
    if starts_line(text, first):
        top = lines_of(text, block.children[0]).top
        return spliced(text, Splice(top, top, lines + gap))
    # The first key shares its line with a dash.
    return spliced(text, Splice(first, first, lines.lstrip() + " " * column(text, block)))


def remove(text: str, block: YamlSpan, index: int) -> str:
    child = block.children[index]
    first = entry_start(text, child)
    top, start, end = lines_of(text, child)
    is_alone = len(block.children) == 1
    empty = "[]" if block.kind == "list" else "{}"
    if not starts_line(text, first):
        if is_alone:
            return spliced(text, Splice(first, end, f"{empty}\n"))
        following = entry_start(text, block.children[1])
        if text[end:following].strip():
            return spliced(text, Splice(first - len(" "), end, "\n"))
        return spliced(text, Splice(first, following))
    # Above a key or the first item, comments tend to be about more than that one.
    if child.key or not index:
        top = start
    has_gap_below = text.startswith("\n", end) or child is block.children[-1]
    if index and text.endswith("\n\n", 0, top) and has_gap_below:
        top -= 1
    elif not index and not is_alone and text.startswith("\n", end):
        end += 1
    if not is_alone or not block.parent:
        return spliced(text, Splice(top, end))
    if block.anchor:
        mark = block.outer_start + len(f"&{block.anchor}")
    else:
        mark = text.index(":", block.key.end) + 1 if block.key else entry_start(text, block) + 1
    return spliced(text, Splice(mark, mark, f" {empty}"), Splice(top, end))


def reorder(text: str, block: YamlSpan, order: list[int]) -> str:
    """The blank lines between the items stay where they are."""
    moves = {place: index for place, index in enumerate(order) if place != index}
    lines = {place: lines_of(text, block.children[place]) for place in moves}
    splices = (
        Splice(lines[place].top, lines[place].end, text[lines[index].top : lines[index].end])
        for place, index in moves.items()
    )
    return spliced(text, *splices)


def copy(text: str, block: YamlSpan, index: int, with_gap: bool) -> str:
    child = block.children[index]
    top, _, end = lines_of(text, child)
    return insert(text, block, index + 1, without_anchors(text, top, end, child), with_gap)
