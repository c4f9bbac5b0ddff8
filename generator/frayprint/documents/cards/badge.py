"""The coloured plate in a card's top right corner, with a figure such as its hit points."""

from functools import lru_cache
from typing import NamedTuple

from frayprint.documents.cards.card import Card
from frayprint.documents.design import WHITE, Design
from frayprint.typeset.page import Box, Item, Shape
from frayprint.typeset.shapes import rectangle
from frayprint.typeset.text import label, width_of

# Points.
FIGURE_SIZE = 11.5
UNIT_SIZE = 6

# Millimetres. The baseline is from the plate's top.
CORNER_RADIUS = 1.6
GAP_BEFORE_BADGE = 1
HEIGHT = 5
PADDING = 1.2
GAP_BEFORE_UNIT = 0.8
BASELINE = 3.85


class Badge(NamedTuple):
    items: list[Item]
    # How much it takes from the title's width.
    room: float


def card_badge(design: Design, card: Card, area: Box) -> Badge:
    """The figure and its unit on one line."""
    if not card.badge:
        return Badge([], 0)
    figure_style = design.style(FIGURE_SIZE, "bold", WHITE)
    unit_style = design.style(UNIT_SIZE, "bold", WHITE)
    unit = card.unit.upper()
    text_width = width_of(card.badge, figure_style) + width_of(unit, unit_style)
    width = text_width + 2 * PADDING + (GAP_BEFORE_UNIT if unit else 0)
    box = Box(area.right - width, area.y, width, HEIGHT)
    baseline = box.y + BASELINE
    items: list[Item] = [
        _plate(box, design.colour(card.colour)),
        *label(card.badge, figure_style, box.x + PADDING, baseline),
        *label(unit, unit_style, box.right - PADDING, baseline, "right"),
    ]
    return Badge(items, width + GAP_BEFORE_BADGE)


# Most cards of a deck have one of a few plates.
@lru_cache(maxsize=256)
def _plate(box: Box, colour: str) -> Shape:
    return rectangle(box, CORNER_RADIUS, fill=colour)
