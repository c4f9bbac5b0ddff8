"""Content as slabs, the slices that a column may break between, and how they fill frames."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from frayprint.typeset.page import Bookmark, Box, Group, Item
from frayprint.typeset.shapes import rectangle
from frayprint.typeset.text import Align, Measured, Span, Style


class Panel(NamedTuple):
    """A tinted box behind consecutive slabs, drawn anew in each frame that they reach."""

    # Tells a box from a like one that follows it.
    identity: object
    x: float
    width: float
    fill: str | None
    bar: str | None


class Slab(NamedTuple):
    height: float
    items: Sequence[Item] = ()
    # The space above, which is dropped at the top of a frame.
    gap: float = 0
    # Stays with the next slab, unless the chain is taller than a whole frame.
    keep: bool = False
    # What to repeat above this slab when it starts a frame: a table's head.
    head: "tuple[Slab, ...]" = ()
    panels: tuple[Panel, ...] = ()
    bookmark: Bookmark | None = None
    ends_frame: bool = False


def paragraph(
    spans: Sequence[Span],
    width: float,
    *,
    gap: float = 0,
    align: Align = "left",
    leading: float = 1.2,
    hyphenate: bool = False,
    keep: bool = False,
) -> list[Slab]:
    """A slab for each line. No line is left alone, and no divided word straddles two frames."""
    lines = Measured(spans).lines(width, align, leading, hyphenate)
    last = len(lines) - 1
    return [
        Slab(
            line.height,
            line.runs,
            0 if n else gap,
            keep or line.is_divided or (n < last and n in (0, last - 1)),
        )
        for n, line in enumerate(lines)
    ]


def height_of(slabs: Sequence[Slab]) -> float:
    return sum(slab.height + slab.gap for slab in slabs) - slabs[0].gap if slabs else 0


def indent_slabs(slabs: Iterable[Slab], by: float) -> list[Slab]:
    return [
        slab._replace(
            items=(Group(slab.items, by),),
            head=tuple(indent_slabs(slab.head, by)),
            panels=tuple(panel._replace(x=panel.x + by) for panel in slab.panels),
        )
        for slab in slabs
    ]


def with_gap(slabs: list[Slab], gap: float) -> list[Slab]:
    return [slabs[0]._replace(gap=gap), *slabs[1:]] if slabs else []


def keep_together(slabs: Sequence[Slab], with_next: bool = False) -> list[Slab]:
    """The same slabs, held together."""
    return [slab._replace(keep=with_next or n < len(slabs)) for n, slab in enumerate(slabs, 1)]


def fill(slabs: Sequence[Slab], start: int, height: float, *, is_fresh: bool = True) -> int:
    """The end of the slabs that one frame takes. A fresh frame always takes something."""
    used = height_of(slabs[start].head) - slabs[start].gap if start < len(slabs) else 0
    best = start
    for index in range(start, len(slabs)):
        slab = slabs[index]
        used += slab.gap + slab.height
        if used > height + 1e-6:
            return best if best > start or not is_fresh else max(index, start + 1)
        if slab.ends_frame:
            return index + 1
        if not slab.keep:
            best = index + 1
    return len(slabs)


def frame_content(slabs: Sequence[Slab], start: int, end: int) -> list[Slab]:
    return (
        [
            *(head._replace(panels=slabs[start].panels) for head in slabs[start].head),
            *slabs[start:end],
        ]
        if start < end
        else []
    )


def split(slabs: Sequence[Slab], height: float) -> tuple[list[Slab], list[Slab]]:
    """What fits in a height, and the rest."""
    end = fill(slabs, 0, height, is_fresh=False)
    return list(slabs[:end]), list(slabs[end:])


def stack(slabs: Sequence[Slab], box: Box) -> Group:
    """Slabs one under another from the top of a box."""
    items: list[Item] = []
    extents = []
    y = -slabs[0].gap if slabs else 0
    for slab in slabs:
        y += slab.gap
        items.append(Group(slab.items, 0, y))
        extents.append((slab.panels, y, y + slab.height))
        y += slab.height
    behind: list[Item] = []
    for depth in range(max((len(slab.panels) for slab in slabs), default=0)):
        for found, run in groupby(extents, lambda extent, at=depth: extent[0][at : at + 1]):  # type: ignore[misc]
            if found:
                covered = list(run)
                behind += _backdrop(found[0], covered[0][1], covered[-1][2])
    return Group(behind + items, box.x, box.y, box=Box(0, 0, box.width, box.height))


def _backdrop(panel: Panel, top: float, bottom: float) -> list[Item]:
    area = Box(panel.x, top, panel.width, bottom - top)
    parts = ((area, panel.fill), (area._replace(width=0.7), panel.bar))
    return [rectangle(box, fill=colour) for box, colour in parts if colour]


def stack_centred(slabs: Sequence[Slab], box: Box) -> Group:
    """Slabs centred between the top and the bottom of a box."""
    return stack(slabs, box.inset(0, max(0.0, (box.height - height_of(slabs)) / 2)))


def fit_paragraph(
    spans_at: Callable[[float], Sequence[Span]],
    sizes: Sequence[float],
    width: float,
    height: float,
    align: Align = "left",
    leading: float = 1.1,
) -> list[Slab]:
    """A paragraph at the first size that fits with whole words; otherwise at the last, however tall."""
    for size in sizes[:-1]:
        spans = spans_at(size)
        if Measured(spans).longest_word <= width:
            slabs = paragraph(spans, width, align=align, leading=leading, keep=True)
            if height_of(slabs) <= height:
                return slabs
    return paragraph(spans_at(sizes[-1]), width, align=align, leading=leading, keep=True)


def shrink_to_fit(
    text: str,
    style: Style,
    sizes: Sequence[float],
    width: float,
    height: float,
    align: Align = "centre",
) -> list[Slab]:
    """`fitted`, for a text in one style."""
    return fit_paragraph(
        lambda size: [(text, style._replace(size=size))], sizes, width, height, align, leading=1.05
    )


def hang_mark(mark: Sequence[Item], slabs: Sequence[Slab], indent: float) -> list[Slab]:
    """Indented slabs, with a bullet or the like in the margin of the first."""
    first, *rest = indent_slabs(slabs, indent) or [Slab(4)]
    return [first._replace(items=[*mark, *first.items]), *rest]
