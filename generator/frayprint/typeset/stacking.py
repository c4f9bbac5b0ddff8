"""Draws slabs one under another, on their panels."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from frayprint.typeset.flow import Panel, Slab, height_of
from frayprint.typeset.page import Box, Group, Item
from frayprint.typeset.shapes import rectangle, regular, segments
from frayprint.typeset.tags import PARAGRAPH_BREAK

# Millimetres.
PANEL_BAR_WIDTH = 0.7
DIAMOND_RADIUS = 0.8
# Points.
PANEL_EDGE_WEIGHT = 0.7


def stack(slabs: Sequence[Slab], box: Box) -> Group:
    """Slabs one under another from the top of a box."""
    tops = []
    y = -slabs[0].gap if slabs else 0
    for slab in slabs:
        y += slab.gap
        tops.append(y)
        y += slab.height
    items: list[Item] = []
    for depth in range(max([len(slab.panels) for slab in slabs if slab.panels], default=0)):
        items += _draw_panels(slabs, tops, depth)
    items += [
        Group(slab.items, 0, top, tag=PARAGRAPH_BREAK if slab.gap else None)
        for slab, top in zip(slabs, tops, strict=True)
        if slab.items or slab.gap
    ]
    return Group(items, box.x, box.y, box=Box(0, 0, box.width, box.height))


def _draw_panels(slabs: Sequence[Slab], tops: Sequence[float], depth: int) -> Iterator[Item]:
    """One box behind each stretch of slabs that have the same panel at this depth."""

    def panel_of(index: int) -> Panel | None:
        panels = slabs[index].panels
        return panels[depth] if depth < len(panels) else None

    for panel, stretch in groupby(range(len(slabs)), panel_of):
        if panel is None:
            continue
        indices = list(stretch)
        first, last = indices[0], indices[-1]
        area = Box(panel.x, tops[first], panel.width, tops[last] + slabs[last].height - tops[first])
        area = area.inset(0, -panel.padding)
        if panel.fill:
            yield rectangle(area, fill=panel.fill)
        if panel.bar:
            yield rectangle(area._replace(width=PANEL_BAR_WIDTH), fill=panel.bar)
        if panel.edge:
            yield from _ornate_rule(area.x, area.right, area.y, panel.edge)
            yield from _ornate_rule(area.x, area.right, area.bottom, panel.edge)


def _ornate_rule(left: float, right: float, y: float, colour: str) -> Iterator[Item]:
    """With a small diamond at either end."""
    start, end = (left + DIAMOND_RADIUS, y), (right - DIAMOND_RADIUS, y)
    yield segments([(start, end)], stroke=colour, weight=PANEL_EDGE_WEIGHT)
    for centre in (start, end):
        yield regular(centre, DIAMOND_RADIUS, corners=4, fill=colour)


def stack_centred(slabs: Sequence[Slab], box: Box) -> Group:
    """Slabs centred between the top and the bottom of a box."""
    return stack(slabs, box.inset(0, max(0.0, (box.height - height_of(slabs)) / 2)))
