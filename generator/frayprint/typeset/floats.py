"""Lets the text after a picture or the like fill the column that it does not fit in."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from frayprint.typeset.flow import Floating, Slab, frame_content, height_of

# Millimetres. Less room than this at the foot of a column is no hole worth a change of order.
LEAST_COLUMN_HOLE = 14
GAP_UNDER_FLOAT = 2.5


def as_float(slabs: list[Slab], *, passes_headings: bool = False) -> list[Slab]:
    """The slabs are held together already."""
    return [slabs[0]._replace(floating=Floating(len(slabs), passes_headings)), *slabs[1:]]


def fill_hole(
    slabs: list[Slab],
    start: int,
    end: int,
    height: float,
    end_of_column: Callable[[Sequence[Slab]], int],
) -> int:
    """The new end of a column that holds `start` to `end`. It changes the order of `slabs`.

    If a float is the first slab that is left, it is put behind as much text as the column takes.
    """
    floating = slabs[end].floating if 0 < end < len(slabs) else None
    if floating is None or slabs[end - 1].keep or (end > start and slabs[end - 1].ends_frame):
        return end
    column = slabs[start:end]
    hole = height - height_of(column)
    after = end + floating.length
    piece = slabs[end:after]
    if hole < LEAST_COLUMN_HOLE or piece[-1].keep or any(slab.ends_frame for slab in piece):
        return end
    text = _passable(slabs, after, hole, floating)
    if any(slab.footnotes for slab in piece):
        # The footnotes must stay in order.
        text = list(takewhile(lambda slab: not slab.footnotes, text))
    taken = end_of_column([*column, *text]) - len(column)
    while taken > 0 and (text[taken - 1].keep or text[taken - 1].panels):
        taken -= 1
    if taken <= 0:
        return end
    *upper, last = text[:taken]
    resumes = after + taken
    resumed = [
        # A table gets its head again.
        slab._replace(gap=max(slab.gap, GAP_UNDER_FLOAT)) if index == 0 else slab
        for index, slab in enumerate(frame_content(slabs, resumes, min(resumes + 1, len(slabs))))
    ]
    # The float may stand in the middle of a sentence, so it must stay at the top of its column.
    slabs[end : resumes + 1] = [*upper, last._replace(ends_frame=True), *piece, *resumed]
    return end + taken


def _passable(slabs: Sequence[Slab], start: int, hole: float, floating: Floating) -> list[Slab]:
    """The slabs from `start` that may go before the float, until they more than fill the hole."""
    text = []
    for index in range(start, len(slabs)):
        slab = slabs[index]
        is_barred = slab.bookmark and not floating.passes_headings
        if hole < 0 or is_barred or slab.floating or slab.ends_frame or slab.own_page:
            break
        text.append(slab)
        hole -= slab.gap + slab.height
    return text
