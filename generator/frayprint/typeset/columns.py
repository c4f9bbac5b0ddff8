"""Slabs poured into the columns of page after page."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from frayprint.typeset.bands import Room, fill_band, first_piece, foot_height, height_with_footnotes
from frayprint.typeset.flow import Slab, height_of
from frayprint.typeset.frames import Frame, Leaf, PagePlan, draw_leaf
from frayprint.typeset.page import Box
from frayprint.typeset.sections import (
    GAP_UNDER_HEADING,
    LEAST_SECTION_GAP,
    Section,
    Task,
    room_for_headings,
    text_follows,
)

# Millimetres.
GUTTER = 7.0
# Less room than this at the foot of a page is no hole, so nothing floats for its sake.
LEAST_HOLE = 25


def column_width(width: float, columns: int, gutter: float = GUTTER) -> float:
    return (width - gutter * (columns - 1)) / columns


def pour(sections: Sequence[Section], area: Box, gutter: float = GUTTER) -> list[Leaf]:
    """The sections one under another, in the same area of as many pages as they need."""
    return [draw_leaf(plan) for plan in plan_pages(sections, area, gutter)]


def plan_pages(
    sections: Sequence[Section],
    area: Box,
    gutter: float = GUTTER,
    *,
    first_page: int = 1,
    foot_columns: int = 1,
) -> list[PagePlan]:
    """Which slabs stand where. Footnotes are as wide as one of `foot_columns`."""
    return _Pourer(area, gutter, first_page, foot_columns).pour(sections)


class _Undo(NamedTuple):
    """A band's task, and the page as it was before the band was set."""

    task: Task
    frame_count: int
    y: float
    feet: list[Sequence[Slab]]
    carried: Sequence[Slab]
    last_band: "_Undo | None"


class _Pourer:
    def __init__(self, area: Box, gutter: float, first_page: int, foot_columns: int) -> None:
        self._area = area
        self._gutter = gutter
        self._first_page = first_page
        self._foot_columns = foot_columns
        self._tasks: deque[Task] = deque()
        self._plans: list[PagePlan] = []
        # What waits for the next page: floats, and the rest of a footnote.
        self._floats: list[Task] = []
        self._carried: Sequence[Slab] = ()
        self._clear_page()

    def _clear_page(self) -> None:
        self._frames: list[Frame] = []
        self._feet: list[Sequence[Slab]] = [()] * self._foot_columns
        # How far down the page is filled.
        self._y = self._area.y
        self._holds_only_headings = True
        self._last_band: _Undo | None = None

    def pour(self, sections: Sequence[Section]) -> list[PagePlan]:
        # Floats change the order of the slabs, so these are copies.
        copies = (section._replace(slabs=list(section.slabs)) for section in sections)
        self._tasks.extend(Task(section) for section in copies if section.slabs)
        while self._tasks or self._floats or self._carried:
            if self._tasks:
                self._do_next_task()
                continue
            self._turn_page()
            if self._carried and not self._tasks:
                self._add_band(Task(Section([], self._foot_columns)))
        self._turn_page()
        return self._plans or [PagePlan([], [])]

    def _do_next_task(self) -> None:
        section, start = self._tasks[0]
        if start == 0 and self._needs_new_page(section):
            self._turn_page()
            return
        task = self._tasks.popleft()
        if start == 0 and section.start == "right-page" and self._is_left_page:
            self._plans.append(PagePlan([], []))
        if start == 0 and self._frames and self._floats_away(section):
            self._floats.append(task)
            return
        if self._floats:
            task = self._joined_to_last_band(task)
        end = self._add_band(task)
        if end < len(task.section.slabs):
            self._tasks.appendleft(Task(task.section._replace(start="here"), end))
            self._turn_page()

    def _joined_to_last_band(self, task: Task) -> Task:
        """Columns that a float has left run on as if it had never parted them."""
        if self._last_band is None:
            return task
        (earlier, start), frame_count, y, feet, carried, before = self._last_band
        if earlier.is_heading or earlier.columns != task.section.columns:
            return task
        del self._frames[frame_count:]
        self._y, self._feet, self._carried, self._last_band = y, feet, carried, before
        slabs = [*earlier.slabs[start:], *task.section.slabs[task.start :]]
        return Task(Section(slabs, earlier.columns))

    @property
    def _is_left_page(self) -> bool:
        return (self._first_page + len(self._plans)) % 2 == 0

    @property
    def _room(self) -> float:
        """Across the whole page, over its footnotes."""
        return self._area.bottom - self._y - max(map(foot_height, self._feet))

    def _gap_above(self, slab: Slab) -> float:
        is_under_heading = self._last_band and self._last_band.task.section.is_heading
        return max(slab.gap, GAP_UNDER_HEADING if is_under_heading else LEAST_SECTION_GAP)

    def _needs_new_page(self, section: Section) -> bool:
        if not self._frames:
            return False
        if section.start != "here" or (self._floats and section.is_heading):
            return True
        if not section.is_heading or self._holds_only_headings:
            return False
        return room_for_headings(self._tasks, self._room) > self._room

    def _floats_away(self, section: Section) -> bool:
        if not section.may_float:
            return False
        if self._floats:
            return True
        piece = first_piece(section.slabs)
        needed = self._gap_above(piece[0]) + height_with_footnotes(piece)
        is_hole = self._room > LEAST_HOLE or self._frames[-1].slabs[-1].keep
        return needed > self._room and is_hole and text_follows(self._tasks, 0)

    def _add_band(self, task: Task) -> int:
        """Sets as much of the task as the page takes, and gives the index of the rest."""
        section, start = task
        slabs = section.slabs
        if not self._frames:
            start = self._pass_own_pages(slabs, start)
            if start == len(slabs) and not self._carried:
                return start
        top = self._y + (self._gap_above(slabs[start]) if self._frames else 0)
        self._last_band = _Undo(
            Task(section, start),
            len(self._frames),
            self._y,
            list(self._feet),
            self._carried,
            self._last_band,
        )
        # Text across the page must clear the tallest foot, so its own footnotes go there.
        is_across = section.columns != self._foot_columns
        tallest = self._feet.index(max(self._feet, key=foot_height))
        feet = [self._feet[tallest]] * section.columns if is_across else self._feet
        is_fresh = not self._frames
        height = self._area.bottom - top
        if section.is_heading:
            # A long footnote of its own leaves room for the text under it.
            spare = height - foot_height(feet[0]) - height_with_footnotes(slabs)
            height -= max(0, min(spare, room_for_headings(self._tasks, height)))
        rooms = [Room(height, foot, self._holds_only_headings, is_fresh) for foot in feet]
        band = fill_band(slabs, start, rooms, self._carried)
        self._carried = band.carried
        if is_across:
            self._feet[tallest] = band.feet[0]
        else:
            self._feet = band.feet
        for column, text in enumerate(band.texts):
            if text:
                self._add_frame(text, self._column_box(column, section.columns, top))
        if band.end > start and not section.is_heading:
            self._holds_only_headings = False
        return band.end

    def _pass_own_pages(self, slabs: Sequence[Slab], start: int) -> int:
        """A page of its own need not wait for a page that has nothing on it yet."""
        while start < len(slabs) and slabs[start].own_page:
            self._plans.append(PagePlan([], [], slabs[start]))
            start += 1
        return start

    def _add_frame(self, text: list[Slab], box: Box) -> None:
        self._frames.append(Frame(text, box))
        self._y = max(self._y, box.y + height_of(text))

    def _column_box(self, column: int, columns: int, top: float) -> Box:
        width = column_width(self._area.width, columns, self._gutter)
        x = self._area.x + column * (width + self._gutter)
        return Box(x, top, width, self._area.bottom - top)

    def _turn_page(self) -> None:
        bottom, columns = self._area.bottom, self._foot_columns
        feet = [
            Frame(foot, self._column_box(column, columns, bottom - height_of(foot)))
            for column, foot in enumerate(self._feet)
            if foot
        ]
        if self._frames or feet:
            self._plans.append(PagePlan(self._frames, feet))
        slabs = (slab for frame in (*self._frames, *feet) for slab in frame.slabs)
        self._plans += [PagePlan([], [], slab) for slab in slabs if slab.own_page]
        self._tasks.extendleft(reversed(self._floats))
        self._floats = []
        self._clear_page()
