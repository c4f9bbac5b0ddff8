"""Type that the CONFL sheets and figures have in common."""

from collections.abc import Iterable

from frayprint.documents.design import Design
from frayprint.systems.confl.wording import HATE_LETTERS
from frayprint.typeset.text import Measured, Style


def caption_style(design: Design) -> Style:
    """For the small capitals that name a part of a sheet."""
    return design.style("label", "bold", "muted")


def letter_colour(letter: str) -> str:
    return "confl" if letter in HATE_LETTERS else "ink"


def widest_word(texts: Iterable[str], style: Style) -> float:
    return max((Measured([(text, style)]).longest_word for text in texts), default=0)
