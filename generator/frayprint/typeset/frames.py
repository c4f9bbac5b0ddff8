"""Where slabs stand on a page, and the items that they make there."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from frayprint.typeset.flow import Slab
from frayprint.typeset.page import Anchor, Bookmark, Box, Item
from frayprint.typeset.stacking import stack


class Frame(NamedTuple):
    slabs: Sequence[Slab]
    box: Box


class PagePlan(NamedTuple):
    """Nothing is drawn yet, so plans are cheap to make again."""

    frames: list[Frame]
    # The footnotes of each column that has any.
    feet: list[Frame]
    # In place of those: a slab that is a whole page.
    whole: Slab | None = None

    def slabs(self) -> Iterator[Slab]:
        if self.whole:
            yield self.whole
        for frame in (*self.frames, *self.feet):
            yield from (slab for slab in frame.slabs if not slab.own_page)


class Leaf(NamedTuple):
    """What has been poured on one page."""

    items: list[Item]
    bookmarks: list[Bookmark]
    anchors: list[Anchor]


def draw_leaf(plan: PagePlan) -> Leaf:
    leaf = Leaf([], [], [])
    for slabs, box in (*plan.frames, *plan.feet):
        leaf.items.append(stack(slabs, box))
        y = box.y - slabs[0].gap
        for slab in slabs:
            y += slab.gap
            if slab.bookmark and not slab.own_page:
                leaf.bookmarks.append(slab.bookmark._replace(y=y))
            if slab.anchors and not slab.own_page:
                leaf.anchors.extend(Anchor(name, y) for name in slab.anchors)
            y += slab.height
    return leaf
