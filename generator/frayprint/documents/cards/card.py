"""A card before it is set, and the ways in which it can be set."""

from collections.abc import Callable
from typing import NamedTuple

from frayprint.documents.emblems import Emblem
from frayprint.scenario.editions import NO_SRD, SrdVersions
from frayprint.typeset.flow import Slab

# From baseline to baseline, in ems.
ROOMY_LEADING = 1.2
COMPACT_LEADING = 1.15
DENSE_LEADING = 1.1


class Fit(NamedTuple):
    """How tightly a card is set."""

    # Of the body text, in points.
    size: float
    # Has a low header and narrow margins.
    is_compact: bool = False
    # Is compact, and also saves lines where it can.
    is_dense: bool = False

    @property
    def leading(self) -> float:
        return self.pick(roomy=ROOMY_LEADING, compact=COMPACT_LEADING, dense=DENSE_LEADING)

    def pick(self, *, roomy: float, compact: float, dense: float) -> float:
        if self.is_dense:
            return dense
        return compact if self.is_compact else roomy


# Sets a text for a width and a fit.
CardText = Callable[[float, Fit], list[Slab]]


class Card(NamedTuple):
    id: str
    title: str
    # The small line by the title that says what kind of card this is.
    kicker: str
    # The figure in the top right corner and what it counts: "13" and "HP".
    badge: str
    unit: str
    colour: str
    body: CardText
    # Stands at the foot of the card, if there is room to spare.
    foot: CardText | None = None
    # Roughly how many characters the body has, to skip the sizes that cannot fit. 0 if unknown.
    length: int = 0
    srd: SrdVersions = NO_SRD
    # A hero's card has the hero's emblem, and lines to write on.
    emblem: Emblem | None = None

    def foot_slabs(self, width: float, fit: Fit) -> list[Slab]:
        return self.foot(width, fit) if self.foot else []
