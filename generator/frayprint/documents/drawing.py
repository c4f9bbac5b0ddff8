"""What a handout needs to know of a combat system's figure."""

from typing import Protocol

from frayprint.documents.design import Design
from frayprint.typeset.flow import Slab


class Drawing(Protocol):
    def draw(self, design: Design, width: float) -> Slab | None:
        """None if it needs more width."""
