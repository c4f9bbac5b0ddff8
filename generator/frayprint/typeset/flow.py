"""Content as slabs, the slices that a column may break between, and how they fill frames."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from frayprint.typeset.line_breaks import ROUNDING
from frayprint.typeset.page import Bookmark, Group, Item, Page
from frayprint.typeset.tags import Tag
from frayprint.typeset.text import LEADING, Align, Measured, Span

# Millimetres.
EMPTY_ITEM_HEIGHT = 4


class Panel(NamedTuple):
    """A tinted box behind consecutive slabs, drawn anew in each frame that they reach."""

    # Tells a box from a like one that follows it.
    identity: object
    x: float
    width: float
    fill: str | None
    # The colour of a stripe down its left side.
    bar: str | None
    # How far it reaches above and below its slabs, at a frame's end too.
    padding: float = 0
    # The colour of a rule along its top and its foot.
    edge: str | None = None


class Floating(NamedTuple):
    """Slabs that may wait for the next column, while the text after them fills this one."""

    length: int
    # It says what it is, so it may stand under a later heading than its own.
    passes_headings: bool


class Slab(NamedTuple):
    """A slice that is never broken, such as a line. Its items are placed from its top left."""

    height: float
    items: Sequence[Item] = ()
    # The space above, which is dropped at the top of a frame.
    gap: float = 0
    # Stays with the next slab, unless the chain is taller than a whole frame.
    keep: bool = False
    # What to repeat above this slab when it starts a frame: a table's head.
    head: "tuple[Slab, ...]" = ()
    # The outermost comes first.
    panels: tuple[Panel, ...] = ()
    bookmark: Bookmark | None = None
    ends_frame: bool = False
    # With `ends_frame`: what follows starts a new page, not just a new column.
    ends_page: bool = False
    # Set at the width of the whole page, and placed across its columns.
    is_wide: bool = False
    # A whole page, which follows the page that this slab of no height falls on.
    own_page: Page | None = None
    # The names by which links lead here.
    anchors: tuple[str, ...] = ()
    # The slabs of each footnote that starts at the foot of this slab's column.
    footnotes: "tuple[Sequence[Slab], ...]" = ()
    # On the first of the slabs that float together.
    floating: Floating | None = None


def paragraph(
    spans: Sequence[Span],
    width: float,
    *,
    gap: float = 0,
    align: Align = "left",
    leading: float = LEADING,
    hyphenate: bool = False,
    keep: bool = False,
    hang: float = 0,
    tag: Tag | None = None,
) -> list[Slab]:
    """A slab for each line. No line is left alone, and no divided word straddles two frames.

    Every line but the first is indented by `hang`.
    """
    lines = Measured(spans).lines(width, align, leading, hyphenate, hang)
    slabs = []
    last = len(lines) - 1
    for index, line in enumerate(lines):
        would_strand_a_line = index == last - 1 or (index == 0 and last > 0)
        is_kept = keep or line.is_divided or would_strand_a_line
        items = (Group(line.runs, tag=tag),) if tag else line.runs
        slabs.append(Slab(line.height, items, 0 if index else gap, is_kept))
    return slabs


def height_of(slabs: Sequence[Slab]) -> float:
    """Without the gap above the first."""
    if not slabs:
        return 0
    return sum(slab.height + slab.gap for slab in slabs) - slabs[0].gap


def indent_slabs(
    slabs: Iterable[Slab], by: float, tags: Sequence[Tag] = (), panel: Panel | None = None
) -> list[Slab]:
    """In the same pass they go into `tags`, of which the outermost comes first, and on `panel`."""
    inner_tag = tags[-1] if tags else None
    outer_tags = tags[-2::-1]
    own_panels: tuple[Panel, ...] = (panel,) if panel else ()
    indented = []
    for slab in slabs:
        group = Group(slab.items, by, tag=inner_tag)
        for tag in outer_tags:
            group = Group((group,), tag=tag)
        head = slab.head and tuple(indent_slabs(slab.head, by, tags))
        panels = own_panels
        for inner in slab.panels:
            panels += (inner._replace(x=inner.x + by),)
        indented.append(slab._replace(items=(group,), head=head, panels=panels, floating=None))
    return indented


def tag_slabs(slabs: Iterable[Slab], tag: Tag) -> list[Slab]:
    """The same slabs as one element, round whatever elements they hold."""
    return [slab._replace(items=(Group(slab.items, tag=tag),)) for slab in slabs]


def with_gap(slabs: list[Slab], gap: float) -> list[Slab]:
    if not slabs or slabs[0].gap == gap:
        return list(slabs)
    return [slabs[0]._replace(gap=gap), *slabs[1:]]


def keep_together(slabs: Sequence[Slab], with_next: bool = False) -> list[Slab]:
    """The same slabs, held together."""
    if not slabs:
        return []
    *upper, last = slabs
    return [*(slab._replace(keep=True) for slab in upper), last._replace(keep=with_next)]


def fill(slabs: Sequence[Slab], start: int, height: float, *, is_fresh: bool = True) -> int:
    """The end of the slabs that one frame takes, from `start`.

    That is the last allowed break before the frame runs over. Without one, a frame that is partly
    used takes nothing. A fresh frame can do no better, so it takes what fits, and at least one.
    """
    if start >= len(slabs):
        return len(slabs)
    used = start_of_frame(slabs[start])
    last_break = start
    for index in range(start, len(slabs)):
        slab = slabs[index]
        used += slab.gap + slab.height
        if used > height + ROUNDING:
            if is_fresh and last_break == start:
                return max(index, start + 1)
            return last_break
        if slab.ends_frame:
            return index + 1
        if not slab.keep:
            last_break = index + 1
    return len(slabs)


def start_of_frame(first: Slab) -> float:
    """How far down a frame its first slab's gap begins. It is dropped, unless under a head."""
    return height_of(first.head) if first.head else -first.gap


def frame_content(slabs: Sequence[Slab], start: int, end: int) -> list[Slab]:
    """The slabs of one frame, under the head that the first of them repeats."""
    if start >= end:
        return []
    first = slabs[start]
    return [*(slab._replace(panels=first.panels) for slab in first.head), *slabs[start:end]]


def split(slabs: Sequence[Slab], height: float) -> tuple[list[Slab], list[Slab]]:
    """What fits in a height, and the rest."""
    end = fill(slabs, 0, height, is_fresh=False)
    return list(slabs[:end]), list(slabs[end:])


def hang_mark(mark: Sequence[Item], slabs: Sequence[Slab], indent: float) -> list[Slab]:
    """Indented slabs, with a bullet or the like in the margin of the first."""
    first, *rest = indent_slabs(slabs, indent) or [Slab(EMPTY_ITEM_HEIGHT)]
    return [first._replace(items=[*mark, *first.items]), *rest]
