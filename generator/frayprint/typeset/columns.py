"""Slabs poured into the columns of page after page."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from frayprint.typeset.flow import Slab, fill, frame_content, height_of, stack
from frayprint.typeset.page import Bookmark, Box, Item

# Millimetres.
GUTTER = 7.0
LEAST_SECTION_GAP = 3
LEVELLING_PRECISION = 1
# A heading across the columns needs about this much of what follows on its page, after a gap.
LEAD_IN_HEIGHT = 20
LEAD_IN_GAP = 6
# What counts as the lead-in where nothing can be broken off that early.
LEAD_IN_SLABS = 4


class Section(NamedTuple):
    """A stretch with one number of columns. Its last columns are levelled."""

    slabs: Sequence[Slab]
    columns: int = 1
    starts_page: bool = False


class Leaf(NamedTuple):
    """What has been poured on one page."""

    items: list[Item]
    bookmarks: list[Bookmark]


def column_width(width: float, columns: int, gutter: float = GUTTER) -> float:
    return (width - gutter * (columns - 1)) / columns


def pour(sections: Sequence[Section], area: Box, gutter: float = GUTTER) -> list[Leaf]:
    """The sections one under another, in the same area of as many pages as they need."""
    sections = [section for section in sections if section.slabs]
    pourer = _Pourer(area, gutter)
    for index, section in enumerate(sections):
        following = sections[index + 1] if index + 1 < len(sections) else None
        pourer.move_to_start(section, following)
        pourer.add(section)
    return pourer.leaves


class _Pourer:
    def __init__(self, area: Box, gutter: float) -> None:
        self.leaves = [Leaf([], [])]
        self._area = area
        self._gutter = gutter
        # How far down the last page is filled.
        self._y = area.y

    @property
    def _is_page_fresh(self) -> bool:
        return self._y == self._area.y

    @property
    def _room(self) -> float:
        return self._area.bottom - self._y

    def move_to_start(self, section: Section, following: Section | None) -> None:
        if self._is_page_fresh:
            return
        if section.starts_page or self._would_strand(section, following):
            self._y = self._area.bottom
        else:
            self._y += max(section.slabs[0].gap, LEAST_SECTION_GAP)

    def _would_strand(self, section: Section, following: Section | None) -> bool:
        """Whether a heading across the columns would be the last thing on its page."""
        if following is None or not section.slabs[-1].keep:
            return False
        own_height = section.slabs[0].gap + height_of(section.slabs)
        return own_height + LEAD_IN_GAP + _lead_in_height(following) > self._room

    def add(self, section: Section) -> None:
        slabs = section.slabs
        start = 0
        while start < len(slabs):
            breaks = _column_breaks(section, start, self._room, self._is_page_fresh)
            if breaks[-1] == len(slabs) and section.columns > 1:
                breaks = _level_breaks(section, start, self._room) or breaks
            frames = [frame_content(slabs, first, end) for first, end in pairwise(breaks)]
            self._place(frames)
            start = breaks[-1]
            if start < len(slabs):
                self.leaves.append(Leaf([], []))
                self._y = self._area.y
            else:
                self._y += max(map(height_of, frames))

    def _place(self, frames: Sequence[list[Slab]]) -> None:
        leaf = self.leaves[-1]
        width = column_width(self._area.width, len(frames), self._gutter)
        for column, content in enumerate(filter(None, frames)):
            x = self._area.x + column * (width + self._gutter)
            leaf.items.append(stack(content, Box(x, self._y, width, self._room)))
            for index, slab in enumerate(content):
                if slab.bookmark:
                    y = self._y + height_of(content[:index])
                    leaf.bookmarks.append(slab.bookmark._replace(y=y))


def _column_breaks(section: Section, start: int, height: float, is_fresh: bool) -> list[int]:
    """`start`, and then where each column of one page ends."""
    breaks = [start]
    for _ in range(section.columns):
        breaks.append(fill(section.slabs, breaks[-1], height, is_fresh=is_fresh))
    return breaks


def _level_breaks(section: Section, start: int, height: float) -> list[int] | None:
    """The breaks at the least height that holds the rest of the section, found by halving."""
    too_low, enough = 0.0, height
    best = None
    while enough - too_low > LEVELLING_PRECISION:
        middle = (too_low + enough) / 2
        breaks = _column_breaks(section, start, middle, is_fresh=False)
        if breaks[-1] == len(section.slabs):
            enough = middle
            best = breaks
        else:
            too_low = middle
    return best


def _lead_in_height(section: Section) -> float:
    end = fill(section.slabs, 0, LEAD_IN_HEIGHT, is_fresh=False) or LEAD_IN_SLABS
    return height_of(section.slabs[:end])
