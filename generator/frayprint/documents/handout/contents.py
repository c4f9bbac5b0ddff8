"""A handout's table of contents."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.typeset.flow import Slab, indent_slabs, paragraph
from frayprint.typeset.page import Bookmark
from frayprint.typeset.shapes import line
from frayprint.typeset.text import Measured, label, width_of

LEVELS_LISTED = 2
LEADING = 1.25
# From the top of a line, as a share of its height.
BASELINE = 0.74

# Points.
TEXT_SIZE = 9
LEADER_WEIGHT = 0.5
LEADER_DASH = (0.5, 2)

# Millimetres.
INDENT = 3
ROOM_FOR_NUMBER = 10
SPACE_ROUND_LEADER = 1.5
GAP_ABOVE_CHAPTER = 1.2
GAP_ABOVE_SECTION = 0.2


class ContentsEntry(NamedTuple):
    heading: Bookmark
    page_number: int


def contents_slabs(design: Design, entries: Sequence[ContentsEntry], width: float) -> list[Slab]:
    top_level = min((entry.heading.level for entry in entries), default=0)
    slabs: list[Slab] = []
    for entry in entries:
        depth = entry.heading.level - top_level
        if depth < LEVELS_LISTED:
            slabs += _entry_slabs(design, entry, depth, width)
    return slabs


def _entry_slabs(design: Design, entry: ContentsEntry, depth: int, width: float) -> list[Slab]:
    """The heading, with dots from the end of its last line to its page number."""
    is_chapter = depth == 0
    style = design.style(TEXT_SIZE, "bold" if is_chapter else "regular")
    gap = GAP_ABOVE_CHAPTER if is_chapter else GAP_ABOVE_SECTION
    indent = INDENT * depth
    room = width - ROOM_FOR_NUMBER - indent
    spans = [(entry.heading.title, style)]
    lines = paragraph(spans, room, gap=gap, leading=LEADING)
    if not lines:
        return []
    *upper, last = indent_slabs(lines, indent)
    number = str(entry.page_number)
    start = indent + Measured(spans).lines(room)[-1].width + SPACE_ROUND_LEADER
    end = width - width_of(number, style) - SPACE_ROUND_LEADER
    y = last.height * BASELINE
    leader = line(start, y, end, y, design.colour("rule"), LEADER_WEIGHT, dash=LEADER_DASH)
    items = [*last.items, leader, *label(number, style, width, y, "right")]
    return [*upper, last._replace(items=items)]
