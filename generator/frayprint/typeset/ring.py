"""The geometry of a ring of squares round the origin. Square 0 is at the top; numbers rise anticlockwise."""

import math
from typing import NamedTuple

from frayprint.typeset.page import Point
from frayprint.typeset.shapes import polar


class Ring(NamedTuple):
    squares: int
    inner: float
    outer: float

    def angle(self, square: float) -> float:
        return -square * 360 / self.squares

    def point(self, square: float, radius: float) -> Point:
        return polar(radius, self.angle(square))

    def width_at(self, radius: float) -> float:
        return 2 * radius * math.tan(math.pi / self.squares)

    def largest_tile(self) -> float:
        """The side of the largest square that lies within one square of the ring, at the rim."""
        slope = self.width_at(1)
        rim = self.outer * math.cos(math.pi / self.squares)
        return min(rim * slope / (1 + slope), (self.outer - self.inner) / 2)

    def discs(self, largest: float) -> list[tuple[float, float]]:
        """Circles that fit one inside another along a square, from the rim: (distance, radius)."""
        sine = math.sin(math.pi / self.squares)
        found, edge = [], self.outer - 0.8
        while (
            edge - 2 * (radius := min(largest, edge * sine / (1 + sine) - 0.4)) >= self.inner
            and radius > 1
        ):
            found.append((edge - radius, radius))
            edge -= 2 * radius + 0.6
        return found
