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

    @property
    def has_backs(self) -> bool:
        return self.backs != "none"

    @property
    def is_folded(self) -> bool:
        return self.backs == "fold"

    @property
    def is_two_sided(self) -> bool:
        return self.backs in ("long-edge", "short-edge")

    @property
    def cut_size(self) -> Size:
        """What is cut from the sheet: a card to fold has its back beside it."""
        return Size(self.size.width * 2, self.size.height) if self.is_folded else self.size
