"""Each hero's colour and emblem. The emblem tells heroes apart where colour cannot."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from frayprint.documents.design import WHITE, Design
from frayprint.scenario.heroes import Hero
from frayprint.typeset.page import Item, Point, Shape
from frayprint.typeset.shapes import circle, regular

# Shares of an emblem's radius. A full circle would look larger than the other outlines.
CIRCLE_RADIUS = 0.8
PIP_RADIUS = 0.22
PIPS_RIGHT_OF_CENTRE = 1.35
FIRST_PIP_OVER_CENTRE = 0.5
# Points.
OUTLINE_WEIGHT = 0.6


class _EmblemOutline(NamedTuple):
    # A circle has none.
    corners: int
    # Degrees clockwise.
    turn: float = 0
    # The share of the radius that is left between a star's points.
    dent: float = 1


# There is no five-pointed star, which is the board's own sign.
_OUTLINES = (
    _EmblemOutline(corners=0),  # circle
    _EmblemOutline(corners=3),  # triangle
    _EmblemOutline(corners=4, turn=45),  # square
    _EmblemOutline(corners=4),  # diamond
    _EmblemOutline(corners=3, turn=180),  # triangle pointing down
    _EmblemOutline(corners=4, dent=0.4),  # star like +
    _EmblemOutline(corners=4, turn=45, dent=0.4),  # star like ×
    _EmblemOutline(corners=3, turn=90),  # triangle pointing right
    _EmblemOutline(corners=8, dent=0.6),  # sun
    _EmblemOutline(corners=3, turn=270),  # triangle pointing left
)


class Emblem(NamedTuple):
    colour: str
    # The hero's place in the party, from 0.
    number: int

    def shapes(
        self, centre: Point, radius: float, paper: str = WHITE, ink: str | None = None
    ) -> list[Item]:
        """Solid for the first ten heroes, hollow for the next ten, and then the same with pips."""
        series, index = divmod(self.number, len(_OUTLINES))
        ink = ink or self.colour
        is_hollow = series % 2 == 1
        shape = _shape(_OUTLINES[index], centre, radius, ink, paper if is_hollow else ink)
        return [shape, *_pips(series // 2, centre, radius, ink)]


def _shape(outline: _EmblemOutline, centre: Point, radius: float, ink: str, fill: str) -> Shape:
    corners, turn, dent = outline
    if corners == 0:
        return circle(centre, radius * CIRCLE_RADIUS, stroke=ink, fill=fill, weight=OUTLINE_WEIGHT)
    return regular(
        centre, radius, corners, turn, dent, stroke=ink, fill=fill, weight=OUTLINE_WEIGHT
    )


def _pips(count: int, centre: Point, radius: float, ink: str) -> list[Shape]:
    """In a column at the right of the emblem."""
    x, y = centre
    x += radius * PIPS_RIGHT_OF_CENTRE
    return [
        circle((x, y + radius * (n - FIRST_PIP_OVER_CENTRE)), radius * PIP_RADIUS, fill=ink)
        for n in range(count)
    ]


def emblems(design: Design, heroes: Sequence[Hero]) -> dict[str, Emblem]:
    """By the heroes' names. A hero without a colour gets the next that no other has chosen."""
    palette = [name for name in design.theme.hero_colours if name != "white"]
    chosen = {hero.colour for hero in heroes}
    spare = cycle([name for name in palette if name not in chosen] or palette)
    return {
        hero.name: Emblem(design.colour(hero.colour or next(spare)), number)
        for number, hero in enumerate(heroes)
    }
