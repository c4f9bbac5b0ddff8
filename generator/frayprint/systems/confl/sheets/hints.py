"""The small printed marks that suggest how a fight opens. None looks like a pencil mark."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.reusing import once_per_design
from frayprint.typeset.page import Item, Point
from frayprint.typeset.shapes import circle, cross, line, polygon
from frayprint.typeset.text import Style, label

# Millimetres from a mark's centre.
DOT_RADIUS = 0.55
CROSS_REACH = 0.85
SIGN_REACH = 0.9
AIM_TIP = 1.1
AIM_BASE = 0.9

# Millimetres from a cell's top left corner, and then from mark to mark.
CELL_INSET = 2.0
TEXT_INDENT = 3.6
MARK_PITCH = 2.9
TEXT_DROP = 0.75

# Line weights, in points.
CROSS_WEIGHT = 0.8
SIGN_WEIGHT = 0.9
AIM_WEIGHT = 0.6


class HintKind(Enum):
    DOT = auto()
    PLUS = auto()
    MINUS = auto()
    # A monster stands beside the hero, or aims at them.
    CROSS = auto()
    AIM = auto()


class CellHint(NamedTuple):
    kind: HintKind
    text: str


def hint_for_dot(dot: str) -> HintKind:
    """For one of a hero's dots, such as 'C+' or 'O'."""
    if dot.endswith("+"):
        return HintKind.PLUS
    return HintKind.MINUS if dot.endswith("-") else HintKind.DOT


def hint_style(design: Design) -> Style:
    return design.style("fine_print", "bold", "hint")


def draw_hint(design: Design, kind: HintKind, centre: Point) -> list[Item]:
    colour = design.colour("hint")
    x, y = centre
    match kind:
        case HintKind.DOT:
            return [circle(centre, DOT_RADIUS, fill=colour)]
        case HintKind.MINUS:
            return [line(x - SIGN_REACH, y, x + SIGN_REACH, y, colour, SIGN_WEIGHT)]
        case HintKind.PLUS:
            upright = line(x, y - SIGN_REACH, x, y + SIGN_REACH, colour, SIGN_WEIGHT)
            return [*draw_hint(design, HintKind.MINUS, centre), upright]
        case HintKind.CROSS:
            return [cross(centre, CROSS_REACH, colour, CROSS_WEIGHT)]
        case HintKind.AIM:
            base = x + AIM_BASE
            corners = ((x - AIM_TIP, y), (base, y - AIM_BASE), (base, y + AIM_BASE))
            return [polygon(corners, stroke=colour, weight=AIM_WEIGHT)]


@once_per_design
def draw_cell_hints(design: Design, hints: tuple[CellHint, ...]) -> Sequence[Item]:
    """Marks down a cell's left edge, each with a word or a number after it."""
    items: list[Item] = []
    for index, hint in enumerate(hints):
        y = CELL_INSET + MARK_PITCH * index
        items += draw_hint(design, hint.kind, (CELL_INSET, y))
        if hint.text:
            items += label(hint.text, hint_style(design), TEXT_INDENT, y + TEXT_DROP)
    return items
