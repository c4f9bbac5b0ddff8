"""Saves the page that only a few last lines have run over to."""

from collections.abc import Callable, Sequence

from frayprint.typeset.flow import height_of
from frayprint.typeset.frames import PagePlan
from frayprint.typeset.sections import Section

# A longer text is not poured again for the sake of one page.
MOST_PAGES = 16
# As a share of the text's height.
NEARLY_EMPTY = 0.3
# What the space between all blocks is scaled by, in turn.
TIGHTER_GAPS = (0.85, 0.7)


def plan_tightly(
    sections: Sequence[Section], plan: Callable[[Sequence[Section]], list[PagePlan]], height: float
) -> list[PagePlan]:
    """The blocks stand a little closer if that saves a nearly empty page."""
    plans = plan(sections)
    if len(plans) > MOST_PAGES or not any(_is_nearly_empty(each, height) for each in plans[1:]):
        return plans
    for scale in TIGHTER_GAPS:
        tighter = plan([_tightened(section, scale) for section in sections])
        if len(tighter) < len(plans):
            return tighter
    return plans


def _is_nearly_empty(plan: PagePlan, height: float) -> bool:
    if not any(slab.items for slab in plan.slabs()) or not plan.frames:
        return False
    bottom = max(box.y + height_of(slabs) for slabs, box in plan.frames)
    return bottom - plan.frames[0].box.y < height * NEARLY_EMPTY


def _tightened(section: Section, scale: float) -> Section:
    slabs = [slab._replace(gap=slab.gap * scale) if slab.gap else slab for slab in section.slabs]
    return section._replace(slabs=slabs)
