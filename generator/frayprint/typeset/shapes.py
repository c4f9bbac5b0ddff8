"""The few shapes that pages are drawn with. Angles are degrees, clockwise from the top."""

import math
from collections.abc import Iterable
from typing import Any

from frayprint.typeset.page import Box, Point, Shape

Step = tuple[str, *tuple[float, ...]]


def polar(radius: float, angle: float, centre: Point = (0, 0)) -> Point:
    turn = math.radians(angle)
    return centre[0] + radius * math.sin(turn), centre[1] - radius * math.cos(turn)


def line(
    x1: float, y1: float, x2: float, y2: float, colour: str, weight: float = 0.5, **look: Any
) -> Shape:
    return Shape((("M", x1, y1), ("L", x2, y2)), colour, weight=weight, **look)


def polygon(points: Iterable[Point], **look: Any) -> Shape:
    first, *rest = points
    return Shape((("M", *first), *(("L", *point) for point in rest), ("Z",)), **look)


def _curves(radius: float, start: float, end: float, centre: Point = (0, 0)) -> list[Step]:
    """An arc as Bézier curves, none over a quarter turn."""
    count = max(1, math.ceil(abs(end - start) / 90))
    sweep = (end - start) / count
    handle = 4 / 3 * math.tan(math.radians(sweep) / 4) * radius
    steps: list[Step] = []
    for angle in (start + index * sweep for index in range(count)):
        first, last = polar(radius, angle, centre), polar(radius, angle + sweep, centre)
        steps.append(
            (
                "C",
                *polar(handle, angle + 90, first),
                *polar(handle, angle + sweep - 90, last),
                *last,
            )
        )
    return steps


def rectangle(box: Box, radius: float = 0, **look: Any) -> Shape:
    inner = box.inset(radius)
    corners = [
        (inner.right, inner.y),
        (inner.right, inner.bottom),
        (inner.x, inner.bottom),
        (inner.x, inner.y),
    ]
    if not radius:
        return polygon(corners, **look)
    steps: list[Step] = []
    for index, corner in enumerate(corners):
        steps.append(("L" if index else "M", *polar(radius, 90 * index, corner)))
        steps += _curves(radius, 90 * index, 90 * index + 90, corner)
    return Shape((*steps, ("Z",)), **look)


def circle(centre: Point, radius: float, **look: Any) -> Shape:
    return Shape(
        (("M", *polar(radius, 0, centre)), *_curves(radius, 0, 360, centre), ("Z",)), **look
    )


def sector(inner: float, outer: float, start: float, end: float, **look: Any) -> Shape:
    """A piece of a ring round the origin."""
    rim = (("M", *polar(outer, start)), *_curves(outer, start, end))
    return Shape((*rim, ("L", *polar(inner, end)), *_curves(inner, end, start), ("Z",)), **look)


def regular(
    centre: Point, radius: float, corners: int, turn: float = 0, dent: float = 1, **look: Any
) -> Shape:
    """A regular polygon or, with its edges dented inwards, a star."""
    radii = [radius] * corners if dent == 1 else [radius, radius * dent] * corners
    return polygon(
        (polar(r, turn + 360 * n / len(radii), centre) for n, r in enumerate(radii)), **look
    )


def cross(centre: Point, reach: float, colour: str, weight: float) -> Shape:
    x, y = centre
    left, right, top, bottom = x - reach, x + reach, y - reach, y + reach
    return Shape(
        (("M", left, top), ("L", right, bottom), ("M", left, bottom), ("L", right, top)),
        colour,
        None,
        weight,
    )


def arrowhead(tip: Point, heading: float, length: float, colour: str) -> Shape:
    return polygon(
        (tip, polar(length, heading + 158, tip), polar(length, heading - 158, tip)), fill=colour
    )


def curved_arrow(
    radius: float, start: float, end: float, colour: str, weight: float
) -> list[Shape]:
    """An arrow along a circle round the origin."""
    head, way = 1.2 + weight * 1.4, math.copysign(1, end - start)
    neck = end - way * math.degrees(head * 0.8 / radius)
    shaft = Shape(
        (("M", *polar(radius, start)), *_curves(radius, start, neck)), colour, None, weight
    )
    return [shaft, arrowhead(polar(radius, end), (end + neck) / 2 + 90 * way, head, colour)]
