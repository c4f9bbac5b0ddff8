"""What a handout or a card needs to know of a combat system's figure."""

from typing import Protocol

from frayprint.documents.design import Design
from frayprint.typeset.flow import Slab

# Points: the labels of the drawings on cards.
LABEL_SIZE = 7


class Drawing(Protocol):
    def draw(self, design: Design, width: float) -> Slab | None:
        """None if it needs more width."""
