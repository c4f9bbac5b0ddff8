"""The small drawings of running text: boxes to tick, and the signs of callouts."""

from typing import Literal

from frayprint.documents.design import WHITE, Design
from frayprint.typeset.decorations import InlineBox
from frayprint.typeset.page import POINT, Box, Group, Item, LineTo, MoveTo, Shape
from frayprint.typeset.shapes import circle, polygon, rectangle
from frayprint.typeset.tags import Tag
from frayprint.typeset.text import HALF_CAPITAL

Sign = Literal["info", "tick", "alert"]

# As shares of the type size.
TICK_BOX_SIDE = 0.76
SIGN_SIDE = 0.92
SPACE_AFTER_SIGN = 0.35

# Everything is drawn in a square whose side is 1, and then scaled.
_SQUARE = Box(0, 0, 1, 1)
_FRAME_WEIGHT = 0.075 / POINT
_TICK_WEIGHT = 0.13 / POINT
_TICK = (MoveTo(0.25, 0.52), LineTo(0.43, 0.7), LineTo(0.76, 0.31))
_TRIANGLE = ((0.5, -0.02), (1.04, 0.94), (-0.04, 0.94))
_DOT_RADIUS = 0.08
_INFO_DOT, _INFO_STEM = (0.5, 0.27), Box(0.435, 0.42, 0.13, 0.38)
_ALERT_DOT, _ALERT_STEM = (0.5, 0.79), Box(0.44, 0.32, 0.12, 0.33)


def tick_box(design: Design, is_ticked: bool, size: float, colour: str) -> InlineBox:
    ink = design.colour(colour)
    frame = _SQUARE.inset(_FRAME_WEIGHT * POINT / 2)
    items: list[Item] = [rectangle(frame, stroke=ink, weight=_FRAME_WEIGHT)]
    if is_ticked:
        items.append(Shape(_TICK, stroke=ink, weight=_TICK_WEIGHT))
    tag = Tag("Figure", design.words("tick_boxes.ticked" if is_ticked else "tick_boxes.empty"))
    return _beside_capitals([Group(items, tag=tag)], size, TICK_BOX_SIDE)


def sign_box(sign: Sign, size: float, ink: str) -> InlineBox:
    """With the space that parts it from a title."""
    disc = circle(_SQUARE.centre, _SQUARE.width / 2, fill=ink)
    items: list[Item]
    match sign:
        case "info":
            dot = circle(_INFO_DOT, _DOT_RADIUS, fill=WHITE)
            items = [disc, dot, rectangle(_INFO_STEM, fill=WHITE)]
        case "tick":
            items = [disc, Shape(_TICK, stroke=WHITE, weight=_TICK_WEIGHT)]
        case "alert":
            dot = circle(_ALERT_DOT, _DOT_RADIUS, fill=WHITE)
            items = [polygon(_TRIANGLE, fill=ink), dot, rectangle(_ALERT_STEM, fill=WHITE)]
    return _beside_capitals(items, size, SIGN_SIDE, SPACE_AFTER_SIGN)


def _beside_capitals(items: list[Item], size: float, share: float, after: float = 0) -> InlineBox:
    em = size * POINT
    side = em * share
    depth = side / 2 - em * HALF_CAPITAL
    return InlineBox(side + em * after, side, [Group(items, scale=side)], depth)
