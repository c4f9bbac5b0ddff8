"""A picture that has been read, and can be drawn at any size."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from frayprint.typeset.page import Item, Size


class Artwork(NamedTuple):
    natural: Size
    # Its items from the top left, for a size in its own proportions.
    draw: Callable[[Size], Sequence[Item]]
    # A frame in a picture's place has no proportions to keep.
    is_frame: bool = False

    def at_width(self, width: float) -> Size:
        return Size(width, self.natural.height * width / self.natural.width)

    def within(self, room: Size) -> Size:
        """As large as fits."""
        return self.at_width(min(room.width, self.width_at(room.height)))

    def covering(self, room: Size) -> Size:
        """As small as hides all of the room."""
        return self.at_width(max(room.width, self.width_at(room.height)))

    def width_at(self, height: float) -> float:
        return self.natural.width * height / self.natural.height
