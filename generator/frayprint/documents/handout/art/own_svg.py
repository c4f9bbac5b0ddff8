"""Reads an SVG that we wrote back into page values, so that a figure prints as lines and curves.

It knows only what `exporters/svg.py` writes. A file with anything else is left to resvg.
"""

import re
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path

from frayprint.documents.design import Design
from frayprint.documents.handout.art.artwork import Artwork
from frayprint.recalling import recalled
from frayprint.typeset.page import (
    POINT,
    Box,
    ClosePath,
    CurveTo,
    Group,
    Item,
    LineTo,
    MoveTo,
    Point,
    Shape,
    Size,
    Step,
)

# No length of ours is anywhere near this.
LARGEST_NUMBER = 1e6

_NUMBER = r"([-+.\de]+)"
_GROUP_TRANSFORM = re.compile(
    rf"translate\({_NUMBER} {_NUMBER}\)(?: rotate\({_NUMBER}\) scale\({_NUMBER}\))?"
)
_LETTERS_TRANSFORM = re.compile(rf"translate\({_NUMBER} {_NUMBER}\) scale\({_NUMBER} {_NUMBER}\)")
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_PAPER = {"width": "100%", "height": "100%", "fill": "#ffffff"}
_ROOT_KEYS = {"width", "height", "viewBox", "stroke-linejoin"}
_PATH_KEYS = {"d", "fill", "stroke", "stroke-width", "stroke-dasharray", "transform", "aria-label"}


def own_figure(root: Element, size: Size, design: Design) -> Artwork | None:
    is_in_millimetres = root.get("viewBox") == f"0 0 {size.width:g} {size.height:g}"
    if root.attrib.keys() != _ROOT_KEYS or not is_in_millimetres:
        return None
    try:
        items = list(_items(root, design))
    except (ValueError, LookupError, TypeError, ArithmeticError):
        return None
    return Artwork(size, partial(_scaled, items, size))


def _scaled(items: list[Item], natural: Size, size: Size) -> list[Item]:
    return [Group(items, scale=size.width / natural.width, box=Box(0, 0, *natural), clip=True)]


def _items(parent: Element, design: Design) -> Iterator[Item]:
    for element in parent:
        match element.tag.rpartition("}")[2]:
            case "title" | "metadata":
                pass
            case "defs" if len(element) == 0:
                pass
            case "rect" if element.attrib == _PAPER:
                pass
            case "g" if element.attrib.keys() == {"transform"}:
                x, y, *turn_and_scale = _numbers(_GROUP_TRANSFORM, element.attrib["transform"])
                angle, scale = turn_and_scale or (0, 1)
                yield Group(list(_items(element, design)), x, y, angle, scale)
            case "path" if element.attrib.keys() <= _PATH_KEYS:
                shape = _shape(element.attrib, design)
                if shape.steps and (shape.fill or shape.stroke):
                    yield shape
            case other:
                raise ValueError(other)


def _shape(path: dict[str, str], design: Design) -> Shape:
    x, y, across, down = 0.0, 0.0, 1.0, 1.0
    if "transform" in path:
        x, y, across, down = _numbers(_LETTERS_TRANSFORM, path["transform"])
    return Shape(
        _steps(path["d"], (across, 0, 0, down, x, y)),
        stroke=_colour(path.get("stroke", "none"), design),
        fill=_colour(path["fill"], design),
        weight=_bounded(float(path.get("stroke-width", 1))) * across / POINT,
        dash=tuple(
            round(abs(_bounded(float(dash))) / POINT, 3)
            for dash in path.get("stroke-dasharray", "").split()
        ),
    )


@recalled
def _steps(outline: str, matrix: tuple[float, ...]) -> tuple[Step, ...]:
    pen = _StepPen()
    parse_path(outline, TransformPen(pen, matrix))
    return tuple(pen.steps)


def _colour(typed: str, design: Design) -> str | None:
    if typed == "none":
        return None
    if not _COLOUR.fullmatch(typed):
        raise ValueError(typed)
    return design.picture_colour(typed)


def _numbers(form: re.Pattern[str], typed: str) -> list[float]:
    if not (found := form.fullmatch(typed)):
        raise ValueError(typed)
    return [_bounded(float(number)) for number in found.groups() if number]


def _bounded(number: float) -> float:
    if not abs(number) < LARGEST_NUMBER:
        raise ValueError(number)
    return number


def _point(point: Point) -> Point:
    x, y = point
    return _bounded(x), _bounded(y)


class _StepPen(BasePen):  # type: ignore[misc]
    """Its base turns every kind of curve into the one kind that pages have."""

    def __init__(self) -> None:
        super().__init__()
        self.steps: list[Step] = []

    def _moveTo(self, point: Point) -> None:
        self.steps.append(MoveTo(*_point(point)))

    def _lineTo(self, point: Point) -> None:
        self.steps.append(LineTo(*_point(point)))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.steps.append(CurveTo(_point(first), _point(second), *_point(end)))

    def _closePath(self) -> None:
        self.steps.append(ClosePath())
