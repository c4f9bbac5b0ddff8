"""The geometry of a ring of squares round the origin.

Square 0 is at the top, and the numbers rise anticlockwise.
"""

import math
from typing import NamedTuple

from frayprint.typeset.page import Point
from frayprint.typeset.shapes import FULL_TURN, polar

# Millimetres: a disc's distance from the rim, from the square's sides and from the next disc.
RIM_CLEARANCE = 0.8
SIDE_CLEARANCE = 0.4
DISC_GAP = 0.6
SMALLEST_DISC_RADIUS = 1


class RingDisc(NamedTuple):
    # From the middle of the ring.
    distance: float
    radius: float


class Ring(NamedTuple):
    squares: int
    # The radii of its two edges.
    inner: float
    outer: float

    def angle(self, square: float) -> float:
        return -square * FULL_TURN / self.squares

    def point(self, square: float, radius: float) -> Point:
        return polar(radius, self.angle(square))

    def width_at(self, radius: float) -> float:
        return 2 * radius * math.tan(math.pi / self.squares)

    def largest_tile(self) -> float:
        """The side of the largest square that lies within one square of the ring, at the rim."""
        # Its inner side is the tight one: side = (rim - side) * slope.
        slope = self.width_at(1)
        rim = self.outer * math.cos(math.pi / self.squares)
        return min(rim * slope / (1 + slope), (self.outer - self.inner) / 2)

    def discs(self, largest: float) -> list[RingDisc]:
        """Circles in a row along a square, from the rim inwards, each as large as fits there."""
        sine = math.sin(math.pi / self.squares)
        discs: list[RingDisc] = []
        edge = self.outer - RIM_CLEARANCE
        while True:
            # A circle that touches both sides has radius = (edge - radius) * sine.
            radius = min(largest, edge * sine / (1 + sine) - SIDE_CLEARANCE)
            if radius <= SMALLEST_DISC_RADIUS or edge - 2 * radius < self.inner:
                return discs
            discs.append(RingDisc(edge - radius, radius))
            edge -= 2 * radius + DISC_GAP
