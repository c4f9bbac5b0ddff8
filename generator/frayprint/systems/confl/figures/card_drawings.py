"""The action cards' small drawings. They spread to the width, and their type keeps its size."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.documents.design import WHITE, Design
from frayprint.documents.drawing import LABEL_SIZE, Drawing
from frayprint.systems.confl.figures.pieces import hero_piece, monster_piece
from frayprint.systems.confl.settings import ConflSettings
from frayprint.typeset.flow import Slab, height_of, paragraph
from frayprint.typeset.page import Box, Item, Point
from frayprint.typeset.shapes import (
    FULL_TURN,
    HALF_TURN,
    QUARTER_TURN,
    arrowhead,
    circle,
    cross,
    line,
    polar,
    rectangle,
    regular,
)
from frayprint.typeset.stacking import stack
from frayprint.typeset.text import centred_label, label

# Millimetres.
CORNER = 1.4
GAP_ABOVE_LABELS = 0.6
PANEL_GAP = 1.2
PIECE_REACH = 2.4
LABEL_LEADING = 1.1
# Points.
MARK_WEIGHT = 0.9
DASH = (2, 1.5)

# Ranks. Millimetres.
PAIR_PITCH = 4.6
SHOT_PITCH = 2.2
LANE_PADDING = 1.0
PAIR_REACH = 4.2
CROSS_REACH = 0.9
ARROWHEAD = 2.0
COUNT_DROP = 0.9
BACK_LANE_SHARE = 0.25
MOST_PAIRS = 3

# Areas. Millimetres.
HEADING_BASELINE = 2.2
GROUP_TOP = 5.0
GROUP_HEIGHT = 8.3
PIECE_LEVEL = 10.4
BURST_LEVEL = 5.3
BURST_RADIUS = 2.5
BURST_POINTS = 10
BURST_DENT = 0.72
# Who stands in the two groups, in the order in which they are hit.
WHOLE_GROUP = (monster_piece, monster_piece, hero_piece)
LAST_GROUP = (monster_piece, monster_piece, hero_piece)
TARGETS = len(WHOLE_GROUP) + 1

# Mobbing. Millimetres.
MOB_RADIUS = 5.3
MOB_PANEL = 16.0
MOB_SCALE = 0.85
MOST_ROUND_A_HERO = 9
MOST_LIMITS = 3


class _Label(NamedTuple):
    """Words under a part of a drawing."""

    text: str
    part: Box


class RanksDrawing(NamedTuple):
    """The protectors face their monsters, and a shot from the back rank passes between them."""

    rules: ConflSettings

    def draw(self, design: Design, width: float) -> Slab:
        protectors = max(1, self.rules.protectors)
        pairs = protectors if protectors <= MOST_PAIRS else 1
        height = pairs * PAIR_PITCH + SHOT_PITCH + 2 * LANE_PADDING
        pairs_above = (pairs + 1) // 2
        shot_level = LANE_PADDING + pairs_above * PAIR_PITCH + SHOT_PITCH / 2
        if pairs == 1:
            height += SHOT_PITCH
        left = Box(0, 0, width * BACK_LANE_SHARE, height)
        right = left._replace(x=width - left.width)
        front = Box(0, 0, width, height).inset(left.width + PANEL_GAP, 0)
        items = [_panel(design, lane) for lane in (left, right)]
        items.append(rectangle(front, CORNER, stroke=design.colour("rule")))
        items += _shot(design, left.centre[0], right.centre[0], shot_level)
        for index in range(pairs):
            level = LANE_PADDING + (index + 0.5) * PAIR_PITCH
            if index >= pairs_above:
                level += SHOT_PITCH
            items += self._pair(design, (width / 2, level), protectors // pairs)
        back_words = design.words("card_drawings.back")
        labels = [
            _Label(back_words, left),
            _Label(design.words("card_drawings.front"), front),
            _Label(back_words, right),
        ]
        return _add_labels(design, items, labels)

    def _pair(self, design: Design, centre: Point, heroes: int) -> list[Item]:
        """Where there are too many to draw, one piece stands for them, with their number."""
        x, y = centre
        monsters = heroes * self.rules.front_per_hero
        style = design.style(LABEL_SIZE, "bold")
        to_count = PAIR_REACH + PIECE_REACH
        items = [hero_piece(design, (x - PAIR_REACH, y))]
        if heroes > 1:
            items += label(f"{heroes}×", style, x - to_count, y + COUNT_DROP, "right")
        if monsters:
            items.append(cross(centre, CROSS_REACH, design.colour("confl"), MARK_WEIGHT))
            items.append(monster_piece(design, (x + PAIR_REACH, y)))
        if monsters > 1:
            items += label(f"×{monsters}", style, x + to_count, y + COUNT_DROP)
        return items


class AreasDrawing(NamedTuple):
    """An area takes one group whole, and has one target left for the next."""

    rules: ConflSettings

    def draw(self, design: Design, width: float) -> Slab:
        feet = TARGETS * self.rules.areas.other
        heading = design.words("card_drawings.area", feet=feet, targets=TARGETS)
        style = design.style(LABEL_SIZE, "bold", "confl")
        items: list[Item] = [*label(heading, style, width / 2, HEADING_BASELINE, "centre")]
        whole = Box(0, GROUP_TOP, width / 2 - PANEL_GAP, GROUP_HEIGHT)
        last = whole._replace(x=width - whole.width)
        number = 0
        for box, pieces in ((whole, WHOLE_GROUP), (last, LAST_GROUP)):
            muted, tint = design.colour("muted"), design.colour("tint")
            items.append(rectangle(box, CORNER, stroke=muted, fill=tint, dash=DASH))
            for index, piece in enumerate(pieces):
                x = box.x + (index + 0.5) * box.width / len(pieces)
                items.append(piece(design, (x, PIECE_LEVEL)))
                number += 1
                if number <= TARGETS:
                    items += _burst(design, (x, BURST_LEVEL), number)
        labels = [
            _Label(design.words("card_drawings.whole_group"), whole),
            _Label(design.words("card_drawings.last_group"), last),
        ]
        return _add_labels(design, items, labels)


class MobbingDrawing(NamedTuple):
    """One hero at each of the first limits."""

    rules: ConflSettings

    def draw(self, design: Design, width: float) -> Slab:
        limits = self.rules.mobbing[:MOST_LIMITS]
        items: list[Item] = []
        labels = []
        for index, limit in enumerate(limits):
            pitch = (width + PANEL_GAP) / len(limits)
            panel = Box(index * pitch, 0, pitch - PANEL_GAP, MOB_PANEL)
            items += [_panel(design, panel), *_mob(design, panel, limit)]
            key = "card_drawings.next_limit" if index else "card_drawings.first_limit"
            labels.append(_Label(design.words(key, limit=limit), panel))
        return _add_labels(design, items, labels)


def card_drawing(name: str, rules: ConflSettings) -> Drawing:
    drawings: dict[str, Drawing] = {
        "ranks_drawing": RanksDrawing(rules),
        "areas_drawing": AreasDrawing(rules),
        "mobbing_drawing": MobbingDrawing(rules),
    }
    return drawings[name]


def _panel(design: Design, box: Box) -> Item:
    return rectangle(box, CORNER, fill=design.colour("tint"))


def _shot(design: Design, hero_x: float, monster_x: float, y: float) -> list[Item]:
    colour = design.colour("confl")
    tip = monster_x - PIECE_REACH
    return [
        hero_piece(design, (hero_x, y)),
        line(hero_x + PIECE_REACH, y, tip - ARROWHEAD / 2, y, colour, MARK_WEIGHT, dash=DASH),
        arrowhead((tip, y), QUARTER_TURN, ARROWHEAD, colour),
        monster_piece(design, (monster_x, y)),
    ]


def _burst(design: Design, centre: Point, number: int) -> list[Item]:
    fill = design.colour("confl")
    star = regular(centre, BURST_RADIUS, BURST_POINTS, dent=BURST_DENT, fill=fill, stroke=WHITE)
    return [star, *centred_label(str(number), design.style(LABEL_SIZE, "bold", WHITE), centre)]


def _mob(design: Design, panel: Box, count: int) -> list[Item]:
    """Too many to stand round the hero are drawn as one, with their number."""
    centre = panel.centre
    radius = min(MOB_RADIUS, panel.width / 2 - PIECE_REACH * MOB_SCALE)
    scale = MOB_SCALE * radius / MOB_RADIUS
    items = [circle(centre, radius, stroke=design.colour("rule")), hero_piece(design, centre)]
    if count > MOST_ROUND_A_HERO:
        style = design.style(LABEL_SIZE, "bold")
        under_hero = polar(radius, HALF_TURN, centre)
        return [
            hero_piece(design, centre),
            monster_piece(design, polar(radius, 0, centre), scale),
            *centred_label(f"×{count}", style, under_hero),
        ]
    for index in range(count):
        items.append(monster_piece(design, polar(radius, FULL_TURN * index / count, centre), scale))
    return items


def _add_labels(design: Design, items: Sequence[Item], labels: Sequence[_Label]) -> Slab:
    style = design.style(LABEL_SIZE, "bold", "muted")
    all_items = list(items)
    bottom = 0.0
    for text, part in labels:
        lines = paragraph([(text, style)], part.width, align="centre", leading=LABEL_LEADING)
        box = Box(part.x, part.bottom + GAP_ABOVE_LABELS, part.width, height_of(lines))
        all_items.append(stack(lines, box))
        bottom = max(bottom, box.bottom)
    return Slab(bottom, all_items)
