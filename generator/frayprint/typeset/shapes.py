"""The few shapes that pages are drawn with. Angles are degrees, clockwise from the top."""

import math
from collections.abc import Iterable
from typing import TypedDict, Unpack

from frayprint.typeset.page import (
    STROKE_WEIGHT,
    Box,
    ClosePath,
    CurveTo,
    LineTo,
    MoveTo,
    Point,
    Shape,
    Step,
)

ORIGIN: Point = (0, 0)
# Degrees.
FULL_TURN = 360
QUARTER_TURN = 90
HALF_TURN = 180
BARB_ANGLE = 158
# An arrow's head is this many millimetres long, and more for each point of its shaft's weight.
SHORTEST_HEAD = 1.2
HEAD_PER_WEIGHT = 1.4
# The shaft stops this share of the head's length before the tip, so that it does not blunt it.
NECK_SHARE = 0.8


class Paint(TypedDict, total=False):
    """The keyword arguments of a shape. The weight and the dashes are in points."""

    stroke: str | None
    fill: str | None
    weight: float
    dash: tuple[float, ...]


def polar(radius: float, angle: float, centre: Point = ORIGIN) -> Point:
    x, y = centre
    turn = math.radians(angle)
    return x + radius * math.sin(turn), y - radius * math.cos(turn)


def line(
    x1: float,
    y1: float,
    x2: float,
    y2: float,
    colour: str,
    weight: float = STROKE_WEIGHT,
    *,
    dash: tuple[float, ...] = (),
) -> Shape:
    return Shape((MoveTo(x1, y1), LineTo(x2, y2)), stroke=colour, weight=weight, dash=dash)


def segments(ends: Iterable[tuple[Point, Point]], **paint: Unpack[Paint]) -> Shape:
    """Separate straight lines as one shape."""
    steps: list[Step] = []
    for start, end in ends:
        steps += (MoveTo(*start), LineTo(*end))
    return Shape(tuple(steps), **paint)


def polygon(points: Iterable[Point], **paint: Unpack[Paint]) -> Shape:
    first, *rest = points
    return Shape((MoveTo(*first), *[LineTo(x, y) for x, y in rest], ClosePath()), **paint)


def rectangle(box: Box, radius: float = 0, **paint: Unpack[Paint]) -> Shape:
    """With a `radius`, its corners are rounded."""
    top_left, *others = box.inset(radius).corners
    # Clockwise from the top right, as the angles run.
    centres = [*others, top_left]
    if not radius:
        return polygon(centres, **paint)
    steps: list[Step] = []
    for quarter, centre in enumerate(centres):
        angle = quarter * QUARTER_TURN
        start = polar(radius, angle, centre)
        steps.append(LineTo(*start) if steps else MoveTo(*start))
        steps += _arc(radius, angle, angle + QUARTER_TURN, centre)
    return Shape((*steps, ClosePath()), **paint)


def circle(centre: Point, radius: float, **paint: Unpack[Paint]) -> Shape:
    top = MoveTo(*polar(radius, 0, centre))
    return Shape((top, *_arc(radius, 0, FULL_TURN, centre), ClosePath()), **paint)


def sector(inner: float, outer: float, start: float, end: float, **paint: Unpack[Paint]) -> Shape:
    """A piece of a ring round the origin."""
    outer_edge = (MoveTo(*polar(outer, start)), *_arc(outer, start, end))
    inner_edge = (LineTo(*polar(inner, end)), *_arc(inner, end, start))
    return Shape((*outer_edge, *inner_edge, ClosePath()), **paint)


def regular(
    centre: Point,
    radius: float,
    corners: int,
    turn: float = 0,
    dent: float = 1,
    **paint: Unpack[Paint],
) -> Shape:
    """A regular polygon or, with its edges dented in to that share of the radius, a star."""
    radii = [radius] * corners if dent == 1 else [radius, radius * dent] * corners
    points = (
        polar(distance, turn + FULL_TURN * index / len(radii), centre)
        for index, distance in enumerate(radii)
    )
    return polygon(points, **paint)


def cross(centre: Point, reach: float, colour: str, weight: float) -> Shape:
    x, y = centre
    falling = ((x - reach, y - reach), (x + reach, y + reach))
    rising = ((x - reach, y + reach), (x + reach, y - reach))
    return segments((falling, rising), stroke=colour, weight=weight)


def arrowhead(tip: Point, heading: float, length: float, colour: str) -> Shape:
    right_barb = polar(length, heading + BARB_ANGLE, tip)
    left_barb = polar(length, heading - BARB_ANGLE, tip)
    return polygon((tip, right_barb, left_barb), fill=colour)


def curved_arrow(
    radius: float, start: float, end: float, colour: str, weight: float
) -> list[Shape]:
    """An arrow along a circle round the origin."""
    head_length = SHORTEST_HEAD + weight * HEAD_PER_WEIGHT
    direction = math.copysign(1, end - start)
    neck = end - direction * math.degrees(head_length * NECK_SHARE / radius)
    shaft = (MoveTo(*polar(radius, start)), *_arc(radius, start, neck))
    heading = (end + neck) / 2 + QUARTER_TURN * direction
    return [
        Shape(shaft, stroke=colour, weight=weight),
        arrowhead(polar(radius, end), heading, head_length, colour),
    ]


def _arc(radius: float, start: float, end: float, centre: Point = ORIGIN) -> list[Step]:
    """An arc as Bézier curves, none over a quarter turn.

    Each curve's handles lie along the circle's tangents, at the length that puts the middle of
    the curve on the circle: 4/3 tan(sweep/4) of the radius.
    """
    count = max(1, math.ceil(abs(end - start) / QUARTER_TURN))
    sweep = (end - start) / count
    handle = 4 / 3 * math.tan(math.radians(sweep) / 4) * radius
    curves: list[Step] = []
    for index in range(count):
        angle = start + index * sweep
        first, last = polar(radius, angle, centre), polar(radius, angle + sweep, centre)
        first_handle = polar(handle, angle + QUARTER_TURN, first)
        second_handle = polar(handle, angle + sweep - QUARTER_TURN, last)
        curves.append(CurveTo(first_handle, second_handle, *last))
    return curves
