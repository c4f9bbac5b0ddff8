"""How much of a text, and of its footnotes, the columns of one page take."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from frayprint.typeset.floats import fill_hole
from frayprint.typeset.flow import Slab, fill, frame_content, height_of, start_of_frame
from frayprint.typeset.line_breaks import ROUNDING

# Millimetres.
LEVELLING_PRECISION = 1
# The gap at the top of a column is dropped.
MOST_DROPPED_GAP = 6
# Between a column's text and its footnotes. The rule stands in it.
SPACE_OVER_FOOTNOTES = 5
# A long footnote leaves this share of a column to the text.
LEAST_TEXT_SHARE = 1 / 3


class Room(NamedTuple):
    """What is left of a column."""

    # Down to the foot of the page.
    height: float
    # The footnotes that text further up has put there.
    foot: Sequence[Slab]
    # The next page would have no more room, so slabs that are held together must be parted.
    is_best: bool
    # Nothing stands over it, so it takes one slab however tall.
    is_fresh: bool


class Band(NamedTuple):
    """Columns side by side, each with its text and its foot."""

    texts: list[list[Slab]]
    feet: list[Sequence[Slab]]
    # The index of the first slab that is left.
    end: int
    # What is left of the footnotes that it cites.
    carried: Sequence[Slab]


def fill_band(
    slabs: list[Slab], start: int, rooms: Sequence[Room], carried: Sequence[Slab]
) -> Band:
    """Each column in turn is filled. If the slabs end in the band, its columns are levelled.

    If they do not, floats that would leave holes are moved further on in `slabs`.
    """
    best = _fill_columns(slabs, start, rooms, carried, rooms[0].height)
    if best.end < len(slabs) and any(slab.floating for slab in slabs[start : best.end + 1]):
        best = _fill_columns(slabs, start, rooms, carried, rooms[0].height, moves_floats=True)
    if best.end < len(slabs) or len(rooms) == 1:
        return best
    rooms = [room._replace(is_best=False, is_fresh=False) for room in rooms]
    # The tallest column is about the mean at least, and no taller than one that has served.
    too_low = max(0, height_of(slabs[start:]) / len(rooms) - MOST_DROPPED_GAP)
    enough = max(map(height_of, best.texts))
    while enough - too_low > LEVELLING_PRECISION:
        middle = (too_low + enough) / 2
        band = _fill_columns(slabs, start, rooms, carried, middle)
        if band.end == len(slabs) and len(band.carried) <= len(best.carried):
            enough, best = max(map(height_of, band.texts)), band
        else:
            too_low = middle
    return best


def foot_height(foot: Sequence[Slab]) -> float:
    return SPACE_OVER_FOOTNOTES + height_of(foot) if foot else 0


def first_piece(slabs: Sequence[Slab], start: int = 0) -> Sequence[Slab]:
    """Up to the first allowed break."""
    for index in range(start, len(slabs)):
        if not slabs[index].keep or slabs[index].ends_frame:
            return slabs[start : index + 1]
    return slabs[start:]


def height_with_footnotes(slabs: Sequence[Slab]) -> float:
    """The least room in which these slabs can stand, with the start of their last footnote."""
    notes = [note for slab in slabs for note in slab.footnotes]
    if not notes:
        return height_of(slabs)
    whole = [slab for note in notes[:-1] for slab in note]
    return height_of(slabs) + foot_height([*whole, *first_piece(notes[-1])])


def _fill_columns(
    slabs: list[Slab],
    start: int,
    rooms: Sequence[Room],
    carried: Sequence[Slab],
    limit: float,
    *,
    moves_floats: bool = False,
) -> Band:
    """`limit` is the most height that the text of a column may have."""
    texts, feet = [], []
    for room in rooms:
        end = _end_of_text(slabs, start, room, carried, limit)
        if moves_floats:
            held = room._replace(is_best=False)
            end_of_column = partial(_end_of_text, start=0, room=held, carried=carried, limit=limit)
            end = fill_hole(slabs, start, end, room.height, end_of_column)
        text = frame_content(slabs, start, end)
        cited = [line for slab in text for note in slab.footnotes for line in note]
        foot, carried = _fill_foot([*carried, *cited] if cited else carried, room, text)
        texts.append(text)
        feet.append(foot)
        start = end
    return Band(texts, feet, start, carried)


def _fill_foot(
    notes: Sequence[Slab], room: Room, text: Sequence[Slab]
) -> tuple[Sequence[Slab], Sequence[Slab]]:
    """The column's foot with as much of the notes as fits, and the rest of them."""
    if not notes:
        return room.foot, ()
    taken = foot_height([*room.foot, notes[0]]) - notes[0].height + height_of(text)
    end = fill(notes, 0, room.height - taken, is_fresh=room.is_fresh and not text)
    return [*room.foot, *notes[:end]], notes[end:]


def _end_of_text(
    slabs: Sequence[Slab], start: int, room: Room, carried: Sequence[Slab], limit: float
) -> int:
    """As `fill`, but a slab is taken only if every footnote that it cites can start under it."""
    if start >= len(slabs):
        return start
    foot = _Foot(room)
    if carried:
        foot.add(carried)
        if room.foot:
            # It has begun in this column, so the text comes before more of it.
            foot.least = foot_height(room.foot)
    used = start_of_frame(slabs[start])
    last_break = start
    for index in range(start, len(slabs)):
        slab = slabs[index]
        used += slab.gap + slab.height
        for note in slab.footnotes:
            foot.add(note)
        if used > limit + ROUNDING or used + foot.least > room.height + ROUNDING:
            if last_break > start or not room.is_best:
                return last_break
            # The text may wait for the rest of a footnote, which then has the column to itself.
            if carried:
                return start
            end = _before_heading(slabs, start, index)
            return max(index, start + 1) if room.is_fresh and end == start else end
        if slab.ends_frame:
            return index + 1
        if not slab.keep:
            last_break = index + 1
            if used + foot.whole <= room.height + ROUNDING:
                foot.least = foot.whole
            elif used >= room.height * LEAST_TEXT_SHARE:
                return last_break
    return len(slabs)


def _before_heading(slabs: Sequence[Slab], start: int, end: int) -> int:
    """A break that is forced still leaves no heading behind."""
    while end > start and slabs[end - 1].bookmark:
        end -= 1
    return end


class _Foot:
    """The height of a column's footnotes: `whole`, and `least` if the last is parted."""

    def __init__(self, room: Room) -> None:
        self.whole = self.least = foot_height(room.foot)
        self._most = room.height

    def add(self, note: Sequence[Slab]) -> None:
        above = self.whole + (note[0].gap if self.whole else SPACE_OVER_FOOTNOTES)
        self.least = above + height_of(first_piece(note))
        # Of a note that runs over many pages, no more than a column is measured on each.
        fits = fill(note, 0, self._most, is_fresh=False) == len(note)
        self.whole = above + (height_of(note) if fits else max(self._most, 0))
