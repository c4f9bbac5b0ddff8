"""A page as plain values.

Lengths are millimetres from the top left. Type sizes and the weights of strokes are points.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from frayprint.paper import MM_PER_INCH, POINTS_PER_INCH
from frayprint.typeset.fonts import Font
from frayprint.typeset.tags import Tag

# Millimetres to a point.
POINT = MM_PER_INCH / POINTS_PER_INCH
# Points.
STROKE_WEIGHT = 0.5
# As shares of the type size: how far letters reach above the baseline, and their whole height.
ASCENT = 0.74
LETTER_HEIGHT = 0.94

Point = tuple[float, float]
Division = Literal["", "hyphen", "bare"]


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        """Clockwise from the top left."""
        right, bottom = self.right, self.bottom
        return [(self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)]

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def meets(self, other: "Box") -> bool:
        return (
            self.x < other.right
            and other.x < self.right
            and self.y < other.bottom
            and other.y < self.bottom
        )


class Text(NamedTuple):
    """A run in one font; `y` is its baseline."""

    x: float
    y: float
    text: str
    font: Font
    size: float
    colour: str
    width: float
    # What is added to each space, or taken from it. `width` includes it.
    word_space: float = 0
    # A web or mail address, or "#" and the name of an anchor.
    link: str = ""
    # Set if its last word goes on in the next line: "hyphen" if the last character is ours.
    division: Division = ""
    # What is added after each glyph, spaces too. `width` includes it.
    letter_space: float = 0


# Each step has a `kind`, without which a move and a line to one point would be equal tuples.
class MoveTo(NamedTuple):
    x: float
    y: float
    kind: Literal["move"] = "move"


class LineTo(NamedTuple):
    x: float
    y: float
    kind: Literal["line"] = "line"


class CurveTo(NamedTuple):
    """A cubic Bézier curve."""

    first_handle: Point
    second_handle: Point
    x: float
    y: float
    kind: Literal["curve"] = "curve"


class ClosePath(NamedTuple):
    kind: Literal["close"] = "close"


Step: TypeAlias = MoveTo | LineTo | CurveTo | ClosePath


class Shape(NamedTuple):
    """A path that is stroked, filled or both. Colours are '#rrggbb'."""

    steps: tuple[Step, ...]
    stroke: str | None = None
    fill: str | None = None
    weight: float = STROKE_WEIGHT
    dash: tuple[float, ...] = ()


class Picture(NamedTuple):
    """PNG or JPEG data, stretched to a box."""

    box: Box
    data: bytes


class Group(NamedTuple):
    """Items that are scaled, turned clockwise and then moved.

    `box`, in the group's own measure, is a promise that the items stay inside it; tests hold every
    page to that. Only with `clip`, which tiles use, is anything cut off there.
    """

    items: "Sequence[Item]"
    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1
    box: Box | None = None
    clip: bool = False
    tag: Tag | None = None


Item: TypeAlias = Text | Shape | Picture | Group


class Bookmark(NamedTuple):
    title: str
    level: int = 0
    y: float = 0


class Anchor(NamedTuple):
    """A place that a link to "#name" leads to."""

    name: str
    y: float = 0


class Page(NamedTuple):
    size: Size
    items: Sequence[Item]
    bookmarks: tuple[Bookmark, ...] = ()
    # For a print shop: where the page is cut, and how far the ink runs past that.
    trim: Box | None = None
    bleed: Box | None = None
    anchors: tuple[Anchor, ...] = ()


class PageSet(NamedTuple):
    title: str
    language: str
    pages: Sequence[Page]
    # The edge that a two-sided print is flipped over: "long-edge" or "short-edge".
    duplex: str | None = None
    author: str = ""
    # A handout, whose tags meet that standard. Other documents have only light ones.
    is_pdf_ua: bool = False


def combine_frames(frame: Group, group: Group) -> Group:
    """`group` as seen from outside `frame`."""
    return Group(
        group.items,
        *point_on_page(frame, group.x, group.y),
        frame.angle + group.angle,
        frame.scale * group.scale,
    )


def point_on_page(frame: Group, x: float, y: float) -> Point:
    turn = math.radians(frame.angle)
    cos, sin = math.cos(turn) * frame.scale, math.sin(turn) * frame.scale
    return frame.x + x * cos - y * sin, frame.y + x * sin + y * cos


def leaves(
    items: Iterable[Item], frame: Group | None = None
) -> Iterator[tuple[Text | Shape | Picture, Group]]:
    """Everything that is drawn, each with the one transformation that puts it on the page."""
    frame = frame or Group(())
    for item in items:
        if isinstance(item, Group):
            yield from leaves(item.items, combine_frames(frame, item))
        else:
            yield item, frame


def outline(item: Text | Shape | Picture, frame: Group) -> list[Point]:
    """The item's corners on the page. A curve may bulge beyond its ends."""
    match item:
        case Shape():
            points = [(step.x, step.y) for step in item.steps if not isinstance(step, ClosePath)]
        case Text():
            em = item.size * POINT
            points = Box(item.x, item.y - ASCENT * em, item.width, LETTER_HEIGHT * em).corners
        case Picture():
            points = item.box.corners
    return [point_on_page(frame, x, y) for x, y in points]


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
