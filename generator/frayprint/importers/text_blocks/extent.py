"""Tells how far down a stat block goes."""

from typing import NamedTuple

from frayprint.importers.text_blocks import labels
from frayprint.importers.text_blocks.finding import BlockStart
from frayprint.importers.text_blocks.lines import CALLOUT_LEVEL, SourceLine, SourceLines

_ROWS_TO_FRAME = 4


class Extent(NamedTuple):
    # From the first figure on, blank lines too.
    lines: list[SourceLine]
    # Whether a frame or a quotation shows where it ends. If not, prose may follow it unmarked.
    is_framed: bool


def extent(lines: SourceLines, start: BlockStart, limit: int) -> Extent:
    rows = [lines[index] for index in range(start.figures, limit)]
    above = [lines[index] for index in range(max(start.top - _ROWS_TO_FRAME, 0), start.figures)]
    if depth := _open_braces(above):
        return Extent(rows[: _end_of_braces(rows, depth)], is_framed=True)
    if rows[0].quote_depth:
        return Extent(rows[: _end_of_quotation(rows)], is_framed=True)
    if any(line.marked.lstrip("`").startswith("ad-") for line in above):
        ends = (index for index, line in enumerate(rows) if line.marked.startswith("```"))
        return Extent(rows[: next(ends, len(rows))], is_framed=True)
    return Extent(rows[: _end_of_section(rows, start.level)], is_framed=False)


def _open_braces(above: list[SourceLine]) -> int:
    depth = 0
    for line in above:
        depth = max(depth + line.marked.count("{{") - line.marked.count("}}"), 0)
    return depth


def _end_of_braces(rows: list[SourceLine], depth: int) -> int:
    for index, line in enumerate(rows):
        depth += line.marked.count("{{") - line.marked.count("}}")
        if depth <= 0:
            return index + 1
    return len(rows)


def _end_of_quotation(rows: list[SourceLine]) -> int:
    """A block that is split between columns goes on in a second quotation."""
    is_after_gap = False
    for index, line in enumerate(rows):
        is_quoted = line.quote_depth >= rows[0].quote_depth
        if not line.words:
            is_after_gap = is_after_gap or not is_quoted
        elif is_after_gap or (line.level and not is_quoted):
            goes_on = labels.section(line.words) or (is_quoted and line.lead.endswith("."))
            if not (goes_on and is_quoted):
                return index
            is_after_gap = False
    return len(rows)


def _end_of_section(rows: list[SourceLine], level: int) -> int:
    for index, line in enumerate(rows):
        if line.level and not labels.section(line.words) and not labels.is_filler(line.words):
            is_figure = labels.figure_key(line.words.rstrip(":"))
            if not is_figure and (level in (0, CALLOUT_LEVEL) or line.level <= level):
                return index
    return len(rows)
