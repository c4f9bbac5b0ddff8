"""A card before it is set, and the ways in which it can be set."""

from collections.abc import Callable
from typing import NamedTuple

from frayprint.documents.emblems import Emblem
from frayprint.documents.portraits import fit_picture
from frayprint.scenario.editions import NO_SRD, SrdVersions
from frayprint.typeset.flow import Slab
from frayprint.typeset.page import Box, Picture

# From baseline to baseline, in ems.
ROOMY_LEADING = 1.2
COMPACT_LEADING = 1.15
DENSE_LEADING = 1.1
SQUEEZED_LEADING = 1.03

# Millimetres.
ROOMY_PICTURE_HEIGHT = 28
COMPACT_PICTURE_HEIGHT = 22
DENSE_PICTURE_HEIGHT = 18
GAP_UNDER_PICTURE = 0.8


class Fit(NamedTuple):
    """How tightly a card is set."""

    # Of the body text, in points.
    size: float
    # Has a low header and narrow margins.
    is_compact: bool = False
    # Is compact, and also saves lines where it can.
    is_dense: bool = False
    # Is dense, with its lines as close as they can be read.
    is_squeezed: bool = False

    @property
    def leading(self) -> float:
        if self.is_squeezed:
            return SQUEEZED_LEADING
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
    picture: Picture | None = None

    def body_slabs(self, width: float, fit: Fit) -> list[Slab]:
        """The text, under any picture."""
        if self.picture is None:
            return self.body(width, fit)
        height = fit.pick(
            roomy=ROOMY_PICTURE_HEIGHT, compact=COMPACT_PICTURE_HEIGHT, dense=DENSE_PICTURE_HEIGHT
        )
        height = min(height, width / 2)
        picture = fit_picture(self.picture, Box(0, 0, width, height))
        return [Slab(height + GAP_UNDER_PICTURE, [picture]), *self.body(width, fit)]

    def foot_slabs(self, width: float, fit: Fit) -> list[Slab]:
        return self.foot(width, fit) if self.foot else []
