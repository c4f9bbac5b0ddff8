"""What a handout or a card needs to know of a combat system's figure."""

from typing import Protocol

from frayprint.documents.design import Design
from frayprint.typeset.flow import Slab, tag_slabs
from frayprint.typeset.tags import Tag

# Points: the labels of the drawings on cards.
LABEL_SIZE = 7


class Drawing(Protocol):
    def draw(self, design: Design, width: float) -> Slab | None:
        """None if it needs more width."""


def described(design: Design, name: str, drawn: Slab) -> Slab:
    """A screen reader says what the figure shows, in place of its labels."""
    (slab,) = tag_slabs([drawn], Tag("Figure", design.words(f"figure_descriptions.{name}")))
    return slab
