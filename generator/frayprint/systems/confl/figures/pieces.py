"""The pawn and the horned head that stand for a hero and a monster in small drawings.

One is hollow and the other solid, so that they differ in grey too.
"""

from frayprint.documents.design import WHITE, Design
from frayprint.typeset.page import Group, Item, Point
from frayprint.typeset.shapes import circle, polygon

# Millimetres from the middle of the piece. An outline is given by its right half, from the top.
PAWN_BODY = ((0.45, -0.5), (0.8, 0.8), (1.45, 1.4), (1.45, 1.9))
PAWN_HEAD = (0, -1.05)
PAWN_HEAD_RADIUS = 0.95
HORNED_HEAD = (
    (0.7, -0.95),
    (1.2, -1.35),
    (1.45, -2.05),
    (1.85, -1.15),
    (1.55, -0.3),
    (1.55, 0.6),
    (0.65, 1.8),
)
RIGHT_EYE = ((0.25, 0.3), (1.15, -0.25), (0.95, 0.55))
# Points.
PAWN_WEIGHT = 0.8


def hero_piece(design: Design, centre: Point) -> Item:
    colour = design.colour("hero")
    body = polygon(_outline(PAWN_BODY), stroke=colour, fill=WHITE, weight=PAWN_WEIGHT)
    head = circle(PAWN_HEAD, PAWN_HEAD_RADIUS, stroke=colour, fill=WHITE, weight=PAWN_WEIGHT)
    return Group([body, head], *centre)


def monster_piece(design: Design, centre: Point, scale: float = 1) -> Item:
    head = polygon(_outline(HORNED_HEAD), fill=design.colour("monster"))
    eyes = [polygon(eye, fill=WHITE) for eye in (RIGHT_EYE, _mirror(RIGHT_EYE))]
    return Group([head, *eyes], *centre, scale=scale)


def _mirror(points: tuple[Point, ...]) -> list[Point]:
    return [(-x, y) for x, y in reversed(points)]


def _outline(right_half: tuple[Point, ...]) -> list[Point]:
    return [*right_half, *_mirror(right_half)]
