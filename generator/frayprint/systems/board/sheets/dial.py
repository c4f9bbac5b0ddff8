"""The dial of a board, drawn round the origin.

From the outside in: the scale of Dexterity, the ring of squares, a band of numerals, and the
centre with its arrow. A numeral's period is the cost of a simple action, so that a marker which
pays for one moves on to the next square with the same numeral.
"""

import math
from typing import NamedTuple

from frayprint.documents.design import WHITE, Design
from frayprint.systems.board.rules.positions import STAR
from frayprint.systems.board.settings import BoardSettings
from frayprint.typeset.page import POINT, Item
from frayprint.typeset.ring import Ring
from frayprint.typeset.shapes import circle, curved_arrow, line, regular, sector
from frayprint.typeset.text import centred_label

# From the middle of a square to its edge, in squares.
HALF_SQUARE = 0.5

# Millimetres.
SCALE_ROOM = 4.5
SCALE_FROM_RIM = 2.7
NARROWEST_BAND = 4.2
WIDEST_BAND = 8.0

# Shares of the dial's radius.
BOARD_HUB = 0.52
BAND_SHARE = 0.09

# Line weights in points.
SQUARE_EDGE_WEIGHT = 0.5
PERIOD_EDGE_WEIGHT = 1.1
CENTRE_WEIGHT = 0.8
BAND_WEIGHT = 0.6
RIM_WEIGHT = 1.5

# Numerals: their size in points, and the room that a digit takes as a share of its size.
LARGEST_NUMERAL = 11.5
NUMERAL_POINTS_PER_BAND_MM = 1.6
DIGIT_WIDTH = 0.55
DIGIT_HEIGHT = 0.95

# The star. Radii and gaps are millimetres; a share is of the room that it has.
STAR_POINTS = 5
STAR_DENT = 0.42
RIM_STAR_RADIUS = 7.0
RIM_STAR_SHARE = 0.46
RIM_STAR_GAP = 1.5
INNER_STAR_RADIUS = 4.6
INNER_STAR_MIDDLE = 4.0
INNER_STAR_WIDTH_SHARE = 0.44
INNER_STAR_LENGTH_SHARE = 0.2
INNER_STAR_GAP = 0.8

# The arrow that shows the way of play. Angles are degrees clockwise from the top.
ARROW_TAIL_ANGLE = 26
ARROW_TIP_ANGLE = -30
ARROW_SHARE_OF_CENTRE = 0.9
HEAVIEST_ARROW = 1.6
RADIUS_PER_ARROW_WEIGHT = 40


class Dial(NamedTuple):
    design: Design
    rules: BoardSettings
    # To the rim of the squares.
    radius: float
    # The share of the radius that lies inside the squares, numerals included.
    hub: float = BOARD_HUB

    @property
    def ring(self) -> Ring:
        return Ring(self.rules.squares, self.radius * self.hub, self.radius)

    @property
    def radius_with_scale(self) -> float:
        return self.radius + SCALE_ROOM

    @property
    def centre_radius(self) -> float:
        band = min(WIDEST_BAND, max(NARROWEST_BAND, self.radius * BAND_SHARE))
        return self.ring.inner - band

    @property
    def period(self) -> int:
        return self.rules.costs.simple

    def draw(self, is_star_taken: bool) -> list[Item]:
        return [
            *self._shading(),
            *self._square_edges(),
            *self._numerals(),
            *self._circles(),
            self._star(is_star_taken),
            *self._scale(),
            *self._arrow(),
        ]

    def _shading(self) -> list[Item]:
        """Every other period is tinted, unless an odd number of them would put two together."""
        ring = self.ring
        if (ring.squares // self.period) % 2 == 1:
            return []
        tint = self.design.colour("board_tint")
        items: list[Item] = []
        for highest in range(0, -ring.squares, -2 * self.period):
            start = ring.angle(highest + HALF_SQUARE)
            end = ring.angle(highest + HALF_SQUARE - self.period)
            items.append(sector(ring.inner, ring.outer, start, end, fill=tint))
        return items

    def _square_edges(self) -> list[Item]:
        """The square that ends a period has a heavy edge, and a dark field for its numeral."""
        ring = self.ring
        centre_radius = self.centre_radius
        colour = self.design.colour("board")
        items: list[Item] = []
        for square in range(ring.squares):
            inner_end = ring.point(square + HALF_SQUARE, centre_radius)
            outer_end = ring.point(square + HALF_SQUARE, ring.outer)
            if self.rules.numeral(square) == self.period:
                start = ring.angle(square + HALF_SQUARE)
                end = ring.angle(square - HALF_SQUARE)
                items.append(sector(centre_radius, ring.inner, start, end, fill=colour))
                items.append(line(*inner_end, *outer_end, colour, PERIOD_EDGE_WEIGHT))
            else:
                grey = self.design.colour("rule")
                items.append(line(*inner_end, *outer_end, grey, SQUARE_EDGE_WEIGHT))
        return items

    def _numerals(self) -> list[Item]:
        """Where even the least type is too wide for a square, some squares go without."""
        ring = self.ring
        band_middle = (self.centre_radius + ring.inner) / 2
        # Upright figures round a ring need the room of their diagonal.
        diagonal = math.hypot(DIGIT_WIDTH * len(str(self.period)), DIGIT_HEIGHT)
        size_for_square = ring.width_at(band_middle) / POINT / diagonal
        size_for_band = (ring.inner - self.centre_radius) * NUMERAL_POINTS_PER_BAND_MM
        least_size = self.design.size("fine_print")
        size = max(least_size, min(LARGEST_NUMERAL, size_for_square, size_for_band))
        squares_per_numeral = math.ceil(least_size / size_for_square)
        shown = range(self.period, squares_per_numeral - 1, -squares_per_numeral)

        items: list[Item] = []
        for square in range(ring.squares):
            numeral = self.rules.numeral(square)
            if numeral in shown:
                colour = WHITE if numeral == self.period else "board"
                style = self.design.style(size, "bold", colour)
                items += centred_label(str(numeral), style, ring.point(square, band_middle))
        return items

    def _circles(self) -> list[Item]:
        colour = self.design.colour("board")
        return [
            circle((0, 0), self.centre_radius, stroke=colour, weight=CENTRE_WEIGHT),
            circle((0, 0), self.ring.inner, stroke=colour, weight=BAND_WEIGHT),
            circle((0, 0), self.ring.outer, stroke=colour, weight=RIM_WEIGHT),
        ]

    def _star(self, is_star_taken: bool) -> Item:
        """It stands at the rim, unless a marker does."""
        ring = self.ring
        if is_star_taken:
            radius = min(
                INNER_STAR_RADIUS,
                ring.width_at(ring.inner + INNER_STAR_MIDDLE) * INNER_STAR_WIDTH_SHARE,
                (ring.outer - ring.inner) * INNER_STAR_LENGTH_SHARE,
            )
            distance = ring.inner + radius + INNER_STAR_GAP
        else:
            radius = min(RIM_STAR_RADIUS, ring.largest_tile() * RIM_STAR_SHARE)
            distance = ring.outer - radius - RIM_STAR_GAP
        colour = self.design.colour("option")
        return regular(ring.point(STAR, distance), radius, STAR_POINTS, dent=STAR_DENT, fill=colour)

    def _scale(self) -> list[Item]:
        """Dexterity round the rim, clockwise from the star."""
        ring = self.ring
        style = self.design.style("small", colour="muted")
        items: list[Item] = []
        for dexterity in range(1, ring.squares + 1):
            point = ring.point(-dexterity, ring.outer + SCALE_FROM_RIM)
            items += centred_label(str(dexterity), style, point)
        return items

    def _arrow(self) -> list[Item]:
        radius = self.centre_radius * ARROW_SHARE_OF_CENTRE
        weight = min(HEAVIEST_ARROW, self.radius / RADIUS_PER_ARROW_WEIGHT)
        colour = self.design.colour("board")
        return [*curved_arrow(radius, ARROW_TAIL_ANGLE, ARROW_TIP_ANGLE, colour, weight)]
