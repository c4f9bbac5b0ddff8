"""What a line may hold besides letters: rules, a marker's tint, and boxes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from frayprint.typeset.page import POINT, Box, Item, Shape, Text
from frayprint.typeset.shapes import line, rectangle

# The text of a span that is a box.
BOX_CHARACTER = "\N{OBJECT REPLACEMENT CHARACTER}"

# As shares of the type size.
STRIKE_RISE = 0.28
UNDERLINE_RISE = -0.13
RULE_WEIGHT = 0.055
MARK_ASCENT = 0.84
MARK_HEIGHT = 1.1


class Decoration(NamedTuple):
    is_struck: bool = False
    is_underlined: bool = False
    # The colour behind the text.
    mark: str | None = None


@dataclass(frozen=True, eq=False)
class InlineBox:
    """A picture or the like within a line. Its items are placed from its top left."""

    width: float
    height: float
    items: Sequence[Item]
    # How much of its height is below the baseline.
    depth: float = 0


def mark_behind(run: Text, colour: str) -> Shape:
    em = run.size * POINT
    area = Box(run.x, run.y - MARK_ASCENT * em, run.width, MARK_HEIGHT * em)
    return rectangle(area, fill=colour)


def rules_over(run: Text, decoration: Decoration) -> list[Shape]:
    rises = [STRIKE_RISE] * decoration.is_struck + [UNDERLINE_RISE] * decoration.is_underlined
    heights = (run.y - rise * run.size * POINT for rise in rises)
    weight = RULE_WEIGHT * run.size
    return [line(run.x, y, run.x + run.width, y, run.colour, weight) for y in heights]
