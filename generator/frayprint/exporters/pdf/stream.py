"""PDF's drawing operators under plain names. Writing them directly is several times faster.

Lengths come in as millimetres with y running down, and go out as points with y running up. The
origin is moved to the page's top left first, so that y only changes sign.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from frayprint.typeset.fonts import Memo
from frayprint.typeset.page import POINT, Box, ClosePath, CurveTo, LineTo, MoveTo, Shape, Step

POINTS_PER_MM = 1 / POINT


class ContentStream:
    def __init__(self) -> None:
        self._operators: list[str] = []
        # The font, size and colour in force, which runs of body text share.
        self._pen = ""
        # Lines start at the same few places, and a number is slow to write.
        self._points = Memo(_in_points)

    def take(self) -> str:
        """All that has been written since the last time."""
        written = "\n".join(self._operators)
        self._operators.clear()
        return written

    @contextmanager
    def stacked(self) -> Iterator[None]:
        """Whatever is set inside is forgotten afterwards."""
        pen = self._pen
        self._operators.append("q")
        yield
        self._operators.append("Q")
        self._pen = pen

    def round_corners(self) -> None:
        self._operators.append("1 j")

    def translate(self, x: float, y: float) -> None:
        self._operators.append(f"1 0 0 1 {_position(x, y)} cm")

    def transform(self, x: float, y: float, angle: float, scale: float) -> None:
        """Scale, turn clockwise and then move."""
        turn = math.radians(angle)
        cos, sin = math.cos(turn) * scale, math.sin(turn) * scale
        self._operators.append(f"{cos:.5f} {-sin:.5f} {sin:.5f} {cos:.5f} {_position(x, y)} cm")

    def clip(self, box: Box) -> None:
        corner, size = _position(box.x, box.bottom), _position(box.width, -box.height)
        self._operators.append(f"{corner} {size} re W n")

    def begin_mark(self, operator: str) -> None:
        self._operators.append(operator)

    def end_mark(self) -> None:
        self._operators.append("EMC")

    def show_picture(self, name: str, box: Box, x: float, y: float) -> None:
        width, height = box.width * POINTS_PER_MM, box.height * POINTS_PER_MM
        corner = _position(x + box.x, y + box.bottom)
        self._operators.append(f"q {width:.2f} 0 0 {height:.2f} {corner} cm {name} Do Q")

    def paint(self, shape: Shape, x: float, y: float) -> None:
        # Stacked by hand, since a page may have thousands.
        points = self._points
        self._operators.append(f"q 1 0 0 1 {points[x]} {points[-y]} cm {_shape_operators(shape)} Q")

    def show(self, pen: str, encoded: str, x: float, y: float) -> None:
        """A whole text, as `text.py` has encoded it, with a pen from `pen_operators`."""
        if pen != self._pen:
            self._pen = pen
            self._operators.append(pen)
        points = self._points
        self._operators.append(f"BT {points[x]} {points[-y]} Td[({encoded})]TJ ET")


def pdf_rectangle(box: Box, page_height: float) -> str:
    """Left, bottom, right and top, from the page's bottom left."""
    sides = (box.x, page_height - box.bottom, box.right, page_height - box.y)
    return f"[{' '.join(f'{round(side * POINTS_PER_MM, 4):.10g}' for side in sides)}]"


def pen_operators(font_name: str, size: float, colour: str) -> str:
    return f"{font_name} {size:g} Tf {_fill(colour)}"


def _position(x: float, y: float) -> str:
    return f"{_in_points(x)} {_in_points(-y)}"


def _in_points(length: float) -> str:
    return f"{length * POINTS_PER_MM:z.2f}"


@lru_cache(maxsize=256)
def _fill(colour: str) -> str:
    """In capitals it sets the stroke. A grey is given as such, to be printed in black ink alone."""
    red, green, blue = (f"{byte / 255:.3g}" for byte in bytes.fromhex(colour.removeprefix("#")))
    return f"{red} g" if red == green == blue else f"{red} {green} {blue} rg"


@lru_cache(maxsize=4096)
def _shape_operators(shape: Shape) -> str:
    """Tick boxes and the like recur, so each is written once."""
    return " ".join([*_ink_operators(shape), *map(_step_operator, shape.steps), _painting(shape)])


def _ink_operators(shape: Shape) -> Iterator[str]:
    if shape.fill:
        yield _fill(shape.fill)
    if shape.stroke:
        yield f"{_fill(shape.stroke).upper()} {shape.weight:.2f} w"
    if shape.dash:
        yield f"[{' '.join(map(str, shape.dash))}] 0 d"


def _step_operator(step: Step) -> str:
    match step:
        case LineTo():
            return f"{_position(step.x, step.y)} l"
        case MoveTo():
            return f"{_position(step.x, step.y)} m"
        case CurveTo():
            handles = f"{_position(*step.first_handle)} {_position(*step.second_handle)}"
            return f"{handles} {_position(step.x, step.y)} c"
        case ClosePath():
            return "h"


def _painting(shape: Shape) -> str:
    """The operator that fills and strokes a path, fills it or strokes it."""
    if shape.fill and shape.stroke:
        return "B"
    return "f" if shape.fill else "S"
