"""The picture of ranks and mêlée groups.

From the top: the monsters' back rank, the groups with their monsters above their heroes, and the
heroes' back rank. Where anyone stands from left to right means nothing.
"""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from frayprint.documents.design import WHITE, Design
from frayprint.systems.confl.rules.lineup import FightSide
from frayprint.systems.confl.rules.skirmish import Skirmish
from frayprint.systems.confl.sheets.lettering import caption_style, widest_word
from frayprint.typeset.flow import Slab, height_of, paragraph
from frayprint.typeset.page import Box, Item
from frayprint.typeset.shapes import rectangle, regular
from frayprint.typeset.stacking import stack_centred
from frayprint.typeset.text import label

# A chip is the box with one combatant's name. Millimetres.
NARROWEST_CHIP = 11.0
WIDEST_CHIP = 26.0
LOWEST_CHIP = 5.6
CHIP_SLACK = 2.4
CHIP_SIDE_PADDING = 0.6
CHIP_TOP_PADDING = 0.8
CHIP_GAP = 1.3
HERO_CORNER = 2.6
MONSTER_CORNER = 0.3

# The star on the top right corner of one who is hit. Millimetres.
BURST_RADIUS = 1.9
BURST_INSET = 0.2
BURST_RISE = 0.5

# The back ranks' lanes and the front between them. Millimetres.
TITLE_INDENT = 1.2
LANE_TITLE_DROP = 3.0
FRONT_TITLE_DROP = 3.4
EMPTY_LANE = 4.5
LANE_CHIPS_DROP = 4.6
LANE_PADDING = 6.5
ABOVE_GROUPS = 7.0
BELOW_GROUPS = 4.5
BETWEEN_SIDES = 2.5

# The ring round a group. Millimetres.
GROUP_SLACK = 1.7
LEAST_GROUP_GAP = 1.7
RING_PADDING = 1.8
RING_CORNER = 2.5

# Points.
NAME_SIZE = 7
CHIP_WEIGHT = 0.9
RING_WEIGHT = 0.6
RING_DASH = (2, 1.5)

BURST_POINTS = 8
BURST_DENT = 0.55
MOST_ABREAST = 4


class GroupsFigure(NamedTuple):
    fight: Skirmish
    hit: Collection[str]

    def draw(self, design: Design, width: float) -> Slab | None:
        chips = _NameChips(self, design)
        groups = _front_groups(self.fight)
        abreast = _most_abreast(groups, chips, width)
        if abreast is None:
            return None
        top = _back_rank(chips, "monsters", 0, width)
        front = _front(chips, groups, abreast, top.height, width)
        bottom = _back_rank(chips, "heroes", top.height + front.height, width)
        height = top.height + front.height + bottom.height
        return Slab(height, [*top.items, *front.items, *bottom.items])


class _FrontGroup(NamedTuple):
    """A mêlée group, or one who stands loose in front."""

    monsters: Sequence[str]
    heroes: Sequence[str]


class _NameChips:
    """Draws the chips, which all have the size that the longest name needs."""

    def __init__(self, figure: GroupsFigure, design: Design) -> None:
        self.figure = figure
        self.design = design
        style = design.style(NAME_SIZE, "bold")
        wanted = widest_word(figure.fight.everyone, style) + CHIP_SLACK
        self.width = max(NARROWEST_CHIP, min(WIDEST_CHIP, wanted))
        self.pitch = self.width + CHIP_GAP
        text_width = self.width - 2 * CHIP_SIDE_PADDING
        self._names = {
            name: paragraph([(name, style)], text_width, align="centre", leading=1)
            for name in figure.fight.everyone
        }
        tallest = max(map(height_of, self._names.values()))
        self.height = max(LOWEST_CHIP, tallest + 2 * CHIP_TOP_PADDING)

    def depth(self, count: int, abreast: int) -> float:
        """The height of a block, which is never less than one row."""
        rows = max(1, math.ceil(count / abreast))
        return rows * (self.height + CHIP_GAP) - CHIP_GAP

    def group_width(self, group: _FrontGroup, abreast: int) -> float:
        larger_side = max(len(group.monsters), len(group.heroes))
        return min(abreast, larger_side) * self.pitch + GROUP_SLACK

    def block(self, names: Sequence[str], abreast: int, centre: float, top: float) -> list[Item]:
        items: list[Item] = []
        for first in range(0, len(names), abreast):
            row = names[first : first + abreast]
            left = centre - (len(row) * self.pitch - CHIP_GAP) / 2
            for index, name in enumerate(row):
                box = Box(left + index * self.pitch, top, self.width, self.height)
                items += self._chip(name, box)
            top += self.height + CHIP_GAP
        return items

    def _chip(self, name: str, box: Box) -> list[Item]:
        is_hero = name in self.figure.fight.heroes
        colour = self.design.colour("hero" if is_hero else "monster")
        corner = HERO_CORNER if is_hero else MONSTER_CORNER
        items: list[Item] = [
            rectangle(box, corner, stroke=colour, fill=WHITE, weight=CHIP_WEIGHT),
            stack_centred(self._names[name], box.inset(CHIP_SIDE_PADDING, 0)),
        ]
        if name in self.figure.hit:
            items.append(self._burst(box))
        return items

    def _burst(self, chip: Box) -> Item:
        centre = (chip.right - BURST_INSET, chip.y - BURST_RISE)
        fill = self.design.colour("confl")
        return regular(centre, BURST_RADIUS, BURST_POINTS, dent=BURST_DENT, fill=fill, stroke=WHITE)


def _front_groups(fight: Skirmish) -> list[_FrontGroup]:
    loose = [(name,) for name in fight.everyone if name not in fight.placed]
    return [
        _FrontGroup(
            monsters=[name for name in group if name in fight.monsters],
            heroes=[name for name in group if name in fight.heroes],
        )
        for group in (*fight.groups, *loose)
    ]


def _most_abreast(groups: Sequence[_FrontGroup], chips: _NameChips, width: float) -> int | None:
    """Groups grow narrower and deeper until they can stand side by side."""
    for abreast in range(MOST_ABREAST, 0, -1):
        if sum(chips.group_width(group, abreast) + LEAST_GROUP_GAP for group in groups) <= width:
            return abreast
    return None


def _title(design: Design, key: str, baseline: float) -> list[Item]:
    return [*label(design.words(key).upper(), caption_style(design), TITLE_INDENT, baseline)]


def _back_rank(chips: _NameChips, side: FightSide, top: float, width: float) -> Slab:
    design = chips.design
    fight = chips.figure.fight
    members = fight.heroes if side == "heroes" else tuple(fight.monsters)
    names = [name for name in fight.back if name in members]
    abreast = max(1, int(width // chips.pitch))
    height = chips.depth(len(names), abreast) + LANE_PADDING if names else EMPTY_LANE
    items = [
        rectangle(Box(0, top, width, height), fill=design.colour("tint")),
        *_title(design, f"figure.{side}_back", top + LANE_TITLE_DROP),
        *chips.block(names, abreast, width / 2, top + LANE_CHIPS_DROP),
    ]
    return Slab(height, items)


def _front(
    chips: _NameChips, groups: Sequence[_FrontGroup], abreast: int, top: float, width: float
) -> Slab:
    """The groups, evenly spread. In all of them the two sides meet at one level."""
    most_monsters = max((len(group.monsters) for group in groups), default=0)
    most_heroes = max((len(group.heroes) for group in groups), default=0)
    level = top + ABOVE_GROUPS + chips.depth(most_monsters, abreast)
    widths = [chips.group_width(group, abreast) for group in groups]
    gap = (width - sum(widths)) / max(1, len(groups))
    items = _title(chips.design, "figure.front", top + FRONT_TITLE_DROP)
    left = gap / 2
    for group, group_width in zip(groups, widths, strict=True):
        items += _group(chips, group, abreast, left, level)
        left += group_width + gap
    bottom = level + BETWEEN_SIDES + chips.depth(most_heroes, abreast) + BELOW_GROUPS
    return Slab(bottom - top, items)


def _group(
    chips: _NameChips, group: _FrontGroup, abreast: int, left: float, level: float
) -> list[Item]:
    width = chips.group_width(group, abreast)
    monsters_top = level - chips.depth(len(group.monsters), abreast)
    heroes_top = level + BETWEEN_SIDES
    items: list[Item] = []
    if len(group.monsters) + len(group.heroes) > 1:
        bottom = heroes_top + chips.depth(len(group.heroes), abreast)
        ring = Box(left, monsters_top, width, bottom - monsters_top).inset(0, -RING_PADDING)
        muted = chips.design.colour("muted")
        items.append(rectangle(ring, RING_CORNER, stroke=muted, weight=RING_WEIGHT, dash=RING_DASH))
    items += chips.block(group.monsters, abreast, left + width / 2, monsters_top)
    items += chips.block(group.heroes, abreast, left + width / 2, heroes_top)
    return items
