"""Stretches of slabs that wait to be poured, and what a look ahead among them shows."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from frayprint.typeset.bands import first_piece, height_with_footnotes
from frayprint.typeset.flow import Slab, fill

# Millimetres.
GAP_UNDER_HEADING = 3
LEAST_SECTION_GAP = 5
# A heading across the columns needs about this much of what follows on its page, after a gap.
LEAD_IN_HEIGHT = 20
LEAD_IN_GAP = 6

# Text is not fetched from behind more floats than this.
MOST_FLOATS_AHEAD = 4

Start = Literal["here", "page", "right-page"]


class Section(NamedTuple):
    """A stretch with one number of columns. Its last columns are levelled."""

    slabs: list[Slab]
    columns: int = 1
    start: Start = "here"
    # If it does not fit, it waits for the next page while the text after it fills this one.
    may_float: bool = False
    # It stays with what follows it, and no float passes it.
    is_heading: bool = False


class Task(NamedTuple):
    """A section, from the slab at `start` on."""

    section: Section
    start: int = 0


def room_for_headings(tasks: Sequence[Task], most: float) -> float:
    """What any headings that come first need, with the start of the text under them.

    The count stops once it is past `most`.
    """
    needed = 0.0
    for index, (section, _) in enumerate(tasks):
        slabs = section.slabs
        if needed > most or (index and section.start != "here"):
            break
        if section.may_float and text_follows(tasks, index + 1):
            continue
        if not section.is_heading:
            return needed + max(LEAD_IN_GAP, slabs[0].gap) + _lead_in(slabs)
        needed += max(LEAST_SECTION_GAP, slabs[0].gap) + height_with_footnotes(slabs)
    return needed


def text_follows(tasks: Sequence[Task], index: int) -> bool:
    """Whether the task at this index, or the first after any floats, could fill a hole."""
    for later in range(index, min(len(tasks), index + MOST_FLOATS_AHEAD)):
        section, start = tasks[later]
        if start == 0 and (section.start != "here" or section.is_heading):
            return False
        if not section.may_float:
            return True
    return False


def _lead_in(slabs: Sequence[Slab]) -> float:
    end = fill(slabs, 0, LEAD_IN_HEIGHT, is_fresh=False)
    return height_with_footnotes(slabs[:end] or first_piece(slabs))
