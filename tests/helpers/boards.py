"""Writes nights for the initiative board, and finds things on its ring."""

import math

from helpers.audit import boxes_of, shapes
from helpers.running import write

HEROES = [
    {"name": "Ada", "dex": 12, "combat_skill": 15, "colour": "red"},
    {"name": "Bo", "dex": 7, "combat_skill": 9},
]


def night(*encounters, **more):
    return write(
        {
            "heroes": HEROES,
            "encounters": [{"name": "E", **encounter} for encounter in encounters],
            **more,
        }
    )


def rim(page):
    """The ring's outer circle: the largest shape that is as wide as it is tall."""
    round_ones = [box for _, box in shapes(page) if math.isclose(box.width, box.height)]
    return max(round_ones, key=lambda box: box.width)


def on_ring(page, box, squares=30):
    """The square that a box is on, clockwise from the star, and its distance from the centre."""
    x, y = (a - b for a, b in zip(box.centre, rim(page).centre, strict=True))
    return round(math.degrees(math.atan2(x, -y)) / 360 * squares) % squares, math.hypot(x, y)


def start_of(page, name):
    return on_ring(page, min(boxes_of(page, name), key=lambda box: box.y))
