"""What a line may hold besides letters: rules, a marker's tint, and boxes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from frayprint.typeset.page import Item

# The text of a span that is a box.
BOX_CHARACTER = "\N{OBJECT REPLACEMENT CHARACTER}"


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
