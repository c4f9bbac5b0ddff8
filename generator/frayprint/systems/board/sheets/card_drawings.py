"""The small rings of the action cards, each with a key beside it. Rings lie round the origin."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from frayprint.documents.design import WHITE, Design
from frayprint.documents.drawing import LABEL_SIZE, Drawing
from frayprint.systems.board.settings import BoardSettings
from frayprint.typeset.flow import Slab, height_of, paragraph
from frayprint.typeset.page import Box, Group, Item, Point
from frayprint.typeset.shapes import (
    FULL_TURN,
    ORIGIN,
    circle,
    curved_arrow,
    polar,
    rectangle,
    regular,
    sector,
)
from frayprint.typeset.stacking import stack
from frayprint.typeset.text import centred_label

# Radii, in millimetres.
OUTER = 11.0
INNER = 7.6
TRACK = (OUTER + INNER) / 2
ARROW_RADIUS = 5.7
MARKER_RADIUS = 1.3
SOLID_RADIUS = 1.5
NUMBERED_RADIUS = 2.0
STAR_RADIUS = 1.25
# The key. Millimetres.
NARROWEST_KEY = 24
GAP_BESIDE_RING = 1.6
TEXT_OFFSET = 4.8
SIGN_DROP = 1.5
KEY_GAP = 1.2
KEY_LEADING = 1.1
# Points.
SQUARE_WEIGHT = 0.35
MARKER_WEIGHT = 0.8
ARROW_WEIGHT = 0.9
COST_SIZE = 10
DASH = (1.2, 0.9)

STAR_POINTS = 5
STAR_DENT = 0.45
# Where the markers of the example stand, as shares of a lap past the star.
HINDMOST_SHARE = 0.13
AHEAD_SHARES = (0.27, 0.43)


class _KeyLine(NamedTuple):
    # Round the origin.
    sign: Sequence[Item]
    # The key of its phrase, under `card_drawings`.
    phrase: str


class TurnDrawing(NamedTuple):
    """The marker that is furthest behind acts, and moves past the others."""

    rules: BoardSettings

    def draw(self, design: Design, width: float) -> Slab:
        ring = _SmallRing(design, self.rules)
        start = max(1, round(HINDMOST_SHARE * self.rules.squares))
        cost = self.rules.costs.complex
        ahead = [ring.centre_of(round(share * self.rules.squares)) for share in AHEAD_SHARES]
        items = [
            *ring.squares(lambda _: "board_tint"),
            ring.star(),
            *ring.arrow(start, cost),
            ring.solid_marker(ring.centre_of(start)),
            *[ring.hollow_marker(centre) for centre in ahead],
            ring.hollow_marker(ring.centre_of(start + cost), DASH),
        ]
        key = [
            _KeyLine([ring.solid_marker(ORIGIN)], "hindmost"),
            _KeyLine([ring.hollow_marker(ORIGIN, DASH)], "moved"),
            _KeyLine([ring.hollow_marker(ORIGIN)], "ahead"),
        ]
        return ring.add_key(items, key, width)


class CostsDrawing(NamedTuple):
    """Where a simple and a complex action lead, so that no one has to count squares."""

    rules: BoardSettings

    def draw(self, design: Design, width: float) -> Slab:
        ring = _SmallRing(design, self.rules)
        costs = self.rules.costs
        items = [
            *ring.squares(lambda square: "board_tint" if square % costs.simple else "rule"),
            *ring.arrow(0, costs.complex),
            ring.solid_marker(ring.centre_of(0)),
            *ring.number(ring.centre_of(costs.simple), costs.simple),
            *ring.number(ring.centre_of(costs.complex), costs.complex),
        ]
        key = [
            _KeyLine(ring.number(ORIGIN, costs.simple), "same_numeral"),
            _KeyLine(ring.number(ORIGIN, costs.complex), "opposite"),
        ]
        return ring.add_key(items, key, width)


class OutmanoeuvredDrawing(NamedTuple):
    """The squares from which an attack may be met, and those that are too far ahead."""

    rules: BoardSettings

    def draw(self, design: Design, width: float) -> Slab:
        ring = _SmallRing(design, self.rules)
        reach = self.rules.costs.complex
        items = [
            *ring.squares(lambda square: "board_tint" if square <= reach else "board"),
            *ring.arrow(0, reach),
            ring.solid_marker(ring.centre_of(0)),
        ]
        key = [
            _KeyLine([ring.solid_marker(ORIGIN)], "attacker"),
            _KeyLine([ring.swatch("board_tint")], "may_defend"),
            _KeyLine([ring.swatch("board")], "may_not_defend"),
        ]
        return ring.add_key(items, key, width)


def card_drawing(name: str, rules: BoardSettings) -> Drawing:
    drawings: dict[str, Drawing] = {
        "turn_drawing": TurnDrawing(rules),
        "costs_drawing": CostsDrawing(rules),
        "outmanoeuvred_drawing": OutmanoeuvredDrawing(rules),
    }
    return drawings[name]


class _SmallRing(NamedTuple):
    """Squares are counted anticlockwise from the top."""

    design: Design
    rules: BoardSettings

    def angle(self, square: float) -> float:
        return -square * FULL_TURN / self.rules.squares

    def centre_of(self, square: int) -> Point:
        return polar(TRACK, self.angle(square))

    def squares(self, colour_of: Callable[[int], str]) -> list[Item]:
        items: list[Item] = []
        for square in range(self.rules.squares):
            colour = colour_of(square)
            fill = self.design.colour(colour)
            edge = WHITE if colour == "board" else self.design.colour("board")
            start, end = self.angle(square + 0.5), self.angle(square - 0.5)
            items.append(
                sector(INNER, OUTER, start, end, fill=fill, stroke=edge, weight=SQUARE_WEIGHT)
            )
        rim = self.design.colour("board")
        return [*items, circle(ORIGIN, INNER, stroke=rim), circle(ORIGIN, OUTER, stroke=rim)]

    def star(self) -> Item:
        fill = self.design.colour("option")
        return regular(self.centre_of(0), STAR_RADIUS, STAR_POINTS, dent=STAR_DENT, fill=fill)

    def arrow(self, start: int, steps: int) -> list[Item]:
        """With the number of steps in the middle of the ring."""
        colour = self.design.colour("board")
        first, last = self.angle(start), self.angle(start + steps)
        return [
            *curved_arrow(ARROW_RADIUS, first, last, colour, ARROW_WEIGHT),
            *centred_label(str(steps), self.design.style(COST_SIZE, "bold", "board"), ORIGIN),
        ]

    def solid_marker(self, centre: Point) -> Item:
        ink = self.design.colour("ink")
        return circle(centre, SOLID_RADIUS, fill=ink, stroke=WHITE)

    def hollow_marker(self, centre: Point, dash: tuple[float, ...] = ()) -> Item:
        ink = self.design.colour("ink")
        return circle(
            centre, MARKER_RADIUS, fill=WHITE, stroke=ink, weight=MARKER_WEIGHT, dash=dash
        )

    def number(self, centre: Point, steps: int) -> list[Item]:
        disc = circle(centre, NUMBERED_RADIUS, fill=self.design.colour("board"), stroke=WHITE)
        style = self.design.style(LABEL_SIZE, "bold", WHITE)
        return [disc, *centred_label(str(steps), style, centre)]

    def swatch(self, colour: str) -> Item:
        box = Box(0, 0, 0, 0).inset(-MARKER_RADIUS)
        return rectangle(box, fill=self.design.colour(colour), stroke=self.design.colour("board"))

    def add_key(self, ring: Sequence[Item], key: Sequence[_KeyLine], width: float) -> Slab:
        """The ring on the left and its key on the right or, on a narrow card, under it."""
        diameter = 2 * OUTER
        if width < diameter + NARROWEST_KEY:
            under = self.key_slab(key, width)
            key_top = diameter + KEY_GAP
            items = [Group(ring, width / 2, OUTER), Group(under.items, 0, key_top)]
            return Slab(key_top + under.height, items)
        key_left = diameter + GAP_BESIDE_RING
        beside = self.key_slab(key, width - key_left)
        height = max(diameter, beside.height)
        key_top = (height - beside.height) / 2
        return Slab(
            height, [Group(ring, OUTER, height / 2), Group(beside.items, key_left, key_top)]
        )

    def key_slab(self, key: Sequence[_KeyLine], width: float) -> Slab:
        items: list[Item] = []
        top = 0.0
        for sign, phrase in key:
            spans = self.design.phrase(
                f"card_drawings.{phrase}", LABEL_SIZE, steps=self.rules.costs.complex
            )
            lines = paragraph(spans, width - TEXT_OFFSET, leading=KEY_LEADING)
            box = Box(TEXT_OFFSET, top, width - TEXT_OFFSET, height_of(lines))
            items += [Group(sign, NUMBERED_RADIUS, top + SIGN_DROP), stack(lines, box)]
            top = box.bottom + KEY_GAP
        return Slab(top - KEY_GAP, items)
