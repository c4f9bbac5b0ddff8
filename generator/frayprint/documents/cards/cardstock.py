"""How cards are to be cut and backed."""

from typing import NamedTuple

from frayprint.typeset.page import Point, Size


class Cardstock(NamedTuple):
    size: Size
    # "none", "long-edge", "short-edge" or "fold".
    backs: str
    # How far the backs are moved right and down, to make up for the printer.
    back_offset: Point
    bleed: float
