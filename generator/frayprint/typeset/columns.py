"""Slabs poured into the columns of page after page."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from frayprint.typeset.flow import Slab, fill, frame_content, height_of, stack
from frayprint.typeset.page import Bookmark, Box, Item

GUTTER = 7.0


class Section(NamedTuple):
    """A stretch with one number of columns. Its last columns are levelled."""

    slabs: Sequence[Slab]
    columns: int = 1
    starts_page: bool = False


class Leaf(NamedTuple):
    items: list[Item]
    bookmarks: list[Bookmark]


def column_width(width: float, columns: int) -> float:
    return (width - GUTTER * (columns - 1)) / columns


def _ends(section: Section, start: int, height: float, is_fresh: bool) -> list[int]:
    ends = [start]
    for _ in range(section.columns):
        ends.append(fill(section.slabs, ends[-1], height, is_fresh=is_fresh))
    return ends


def _levelled(section: Section, start: int, height: float) -> list[int] | None:
    """The column ends at the least height that still holds the rest of the section."""
    low, high, best = 0.0, height, None
    while high - low > 1:
        ends = _ends(section, start, (low + high) / 2, is_fresh=False)
        if ends[-1] == len(section.slabs):
            high, best = (low + high) / 2, ends
        else:
            low = (low + high) / 2
    return best


def _lead_in(section: Section) -> float:
    """The height of what a section must start with."""
    return height_of(section.slabs[: fill(section.slabs, 0, 20, is_fresh=False) or 4])


def pour(sections: Sequence[Section], area: Box) -> list[Leaf]:
    sections = [section for section in sections if section.slabs]
    leaves, y = [Leaf([], [])], area.y
    for number, section in enumerate(sections, 1):
        slabs, start = section.slabs, 0
        width = column_width(area.width, section.columns)
        # A heading across the columns must not be the last thing on its page.
        reserved = (
            _lead_in(sections[number]) + 6 if slabs[-1].keep and number < len(sections) else 0
        )
        is_stranded = reserved and y + slabs[0].gap + height_of(slabs) + reserved > area.bottom
        if y > area.y:
            y = area.bottom if section.starts_page or is_stranded else y + max(slabs[0].gap, 3)
        while start < len(slabs):
            ends = _ends(section, start, area.bottom - y, is_fresh=y == area.y)
            if ends[-1] == len(slabs) and section.columns > 1:
                ends = _levelled(section, start, area.bottom - y) or ends
            frames = [frame_content(slabs, first, end) for first, end in pairwise(ends)]
            for index, content in enumerate(filter(None, frames)):
                box = Box(area.x + index * (width + GUTTER), y, width, area.bottom - y)
                leaves[-1].items.append(stack(content, box))
                leaves[-1].bookmarks.extend(
                    slab.bookmark._replace(y=y + height_of(content[:at]))
                    for at, slab in enumerate(content)
                    if slab.bookmark
                )
            start = ends[-1]
            if start < len(slabs):
                leaves.append(Leaf([], []))
                y = area.y
            else:
                y += max(map(height_of, frames))
    return leaves
