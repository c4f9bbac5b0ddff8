"""The coloured plate in a card's top right corner, with a figure such as its hit points."""

from functools import lru_cache
from typing import NamedTuple

from frayprint.documents.cards.card import Card
from frayprint.documents.design import WHITE, Design
from frayprint.typeset.page import Box, Item, Shape
from frayprint.typeset.shapes import rectangle
from frayprint.typeset.text import label, width_of

# Points.
LARGE_FIGURE_SIZE = 16
SMALL_FIGURE_SIZE = 9.5
UNIT_SIZE = 6
# Characters.
LONGEST_LARGE_FIGURE = 4

# Millimetres. Baselines are from the plate's top, unless their names say otherwise.
CORNER_RADIUS = 1.6
GAP_BEFORE_BADGE = 1

TALL_HEIGHT = 11.2
TALL_LEAST_WIDTH = 12
TALL_FIGURE_PADDING = 1.5
TALL_UNIT_PADDING = 1.2
TALL_OVERHANG_RIGHT = 0.8
TALL_OVERHANG_TOP = 0.2
TALL_FIGURE_BASELINE = 6.3
TALL_LONE_FIGURE_BASELINE = 7.6
TALL_UNIT_OVER_BOTTOM = 1.6

LOW_HEIGHT = 4.6
LOW_PADDING = 1.2
LOW_GAP_BEFORE_UNIT = 0.8
LOW_BASELINE = 3.45


class Badge(NamedTuple):
    items: list[Item]
    # How much it takes from the title's width.
    room: float


def tall_badge(design: Design, card: Card, area: Box) -> Badge:
    """The figure over its unit."""
    if not card.badge:
        return Badge([], 0)
    size = LARGE_FIGURE_SIZE if len(card.badge) <= LONGEST_LARGE_FIGURE else SMALL_FIGURE_SIZE
    figure_style = design.style(size, "bold", WHITE)
    unit_style = design.style(UNIT_SIZE, "bold", WHITE)
    unit = card.unit.upper()
    width = max(
        TALL_LEAST_WIDTH,
        width_of(card.badge, figure_style) + 2 * TALL_FIGURE_PADDING,
        width_of(unit, unit_style) + 2 * TALL_UNIT_PADDING,
    )
    left = area.right - width + TALL_OVERHANG_RIGHT
    box = Box(left, area.y - TALL_OVERHANG_TOP, width, TALL_HEIGHT)
    middle, _ = box.centre
    baseline = TALL_FIGURE_BASELINE if unit else TALL_LONE_FIGURE_BASELINE
    items: list[Item] = [
        _plate(box, design.colour(card.colour)),
        *label(card.badge, figure_style, middle, box.y + baseline, "centre"),
        *label(unit, unit_style, middle, box.bottom - TALL_UNIT_OVER_BOTTOM, "centre"),
    ]
    return Badge(items, width + GAP_BEFORE_BADGE)


def low_badge(design: Design, card: Card, area: Box) -> Badge:
    """The figure and its unit on one line."""
    if not card.badge:
        return Badge([], 0)
    figure_style = design.style(SMALL_FIGURE_SIZE, "bold", WHITE)
    unit_style = design.style(UNIT_SIZE, "bold", WHITE)
    unit = card.unit.upper()
    text_width = width_of(card.badge, figure_style) + width_of(unit, unit_style)
    width = text_width + (LOW_GAP_BEFORE_UNIT + 2 * LOW_PADDING)
    box = Box(area.right - width, area.y, width, LOW_HEIGHT)
    baseline = box.y + LOW_BASELINE
    items: list[Item] = [
        _plate(box, design.colour(card.colour)),
        *label(card.badge, figure_style, box.x + LOW_PADDING, baseline),
        *label(unit, unit_style, box.right - LOW_PADDING, baseline, "right"),
    ]
    return Badge(items, width + GAP_BEFORE_BADGE)


# Most cards of a deck have one of a few plates.
@lru_cache(maxsize=256)
def _plate(box: Box, colour: str) -> Shape:
    return rectangle(box, CORNER_RADIUS, fill=colour)
