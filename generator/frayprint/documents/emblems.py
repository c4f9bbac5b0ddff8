"""Each hero's colour and emblem. The emblem tells heroes apart where colour cannot."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from frayprint.documents.design import WHITE, Design
from frayprint.scenario.creatures import Hero
from frayprint.typeset.page import Item, Point
from frayprint.typeset.shapes import circle, regular

# Corners, turn and dent of each outline; no corners is a circle.
_OUTLINES = (
    (0, 0, 1),
    (3, 0, 1),
    (4, 45, 1),
    (5, 0, 0.5),
    (4, 0, 1),
    (3, 180, 1),
    (4, 0, 0.4),
    (4, 45, 0.4),
    (3, 90, 1),
    (8, 0, 0.6),
)


class Emblem(NamedTuple):
    colour: str
    number: int

    def drawn(
        self, centre: Point, radius: float, paper: str = WHITE, ink: str | None = None
    ) -> list[Item]:
        """Solid for the first ten heroes, hollow for the next ten, and then with pips."""
        style, outline = divmod(self.number, len(_OUTLINES))
        corners, turn, dent = _OUTLINES[outline]
        ink = ink or self.colour
        look = {"stroke": ink, "fill": paper if style % 2 else ink, "weight": 0.6}
        items: list[Item] = [
            regular(centre, radius, corners, turn, dent, **look)
            if corners
            else circle(centre, radius * 0.8, **look)
        ]
        for pip in range(style // 2):
            items.append(
                circle(
                    (centre[0] + radius * 1.35, centre[1] + radius * (pip - 0.5)),
                    radius * 0.22,
                    fill=ink,
                )
            )
        return items


def emblems(design: Design, heroes: Sequence[Hero]) -> dict[str, Emblem]:
    palette = [name for name in design.theme.hero_colours if name != "white"]
    unclaimed = cycle(
        [name for name in palette if all(hero.colour != name for hero in heroes)] or palette
    )
    return {
        hero.name: Emblem(design.colour(hero.colour or next(unclaimed)), n)
        for n, hero in enumerate(heroes)
    }
