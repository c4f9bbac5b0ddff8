"""How a justified line is made to fill its measure."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from frayprint.typeset.fonts import NO_BREAK_SPACE, Font, words_of
from frayprint.typeset.measuring import Style
from frayprint.typeset.page import POINT

# Ems. What a space would have to grow past the first is spread between the letters, up to the
# second, which the eye does not notice. A line whose spaces must still grow by the third is left
# ragged.
FREE_STRETCH = 0.05
MOST_LETTER_SPACE = 0.015
MOST_STRETCH = 0.5
# Ems by which a mark that ends the line stands in the margin. Light as it is, it would otherwise
# look like a dent in the column's edge.
OVERHANGS = {"-": 0.17, ".": 0.14, ",": 0.14, "”": 0.12, "’": 0.1, ":": 0.06, ";": 0.06}
OVERHANGS |= dict.fromkeys("–—…", 0.1)

# From Arabic to the scripts of India, letters may be joined.
_JOINED_LETTER = re.compile("[\u0600-\u0dff]")


@dataclass(slots=True)
class Piece:
    """What a line has of one run, before it is placed."""

    text: str
    font: Font
    style: Style
    width: float

    def count_spaces(self) -> int:
        return self.text.count(" ") + self.text.count(NO_BREAK_SPACE)

    def count_spreadable(self) -> int:
        """Its glyphs and spaces, if they may be moved apart."""
        if self.style.box or _JOINED_LETTER.search(self.text):
            return 0
        words = words_of(self.text)
        return sum(map(len, map(self.font.glyphs.__getitem__, words))) + len(words) - 1


@dataclass(slots=True)
class AddedSpace:
    """Millimetres that are added to each space, and to each glyph."""

    word: float = 0
    letter: float = 0


NATURAL = AddedSpace()


def spacing_to_fill(pieces: Sequence[Piece], spare: float, *, may_hang: bool) -> AddedSpace:
    spaces = sum(map(Piece.count_spaces, pieces))
    if not spaces:
        return NATURAL
    last = pieces[-1]
    em = last.style.size * POINT
    if may_hang:
        spare += OVERHANGS.get(last.text[-1], 0) * em
    letter_space = 0.0
    surplus = spare - spaces * FREE_STRETCH * em
    if surplus > 0 and (glyphs := sum(map(Piece.count_spreadable, pieces))):
        letter_space = min(surplus / glyphs, MOST_LETTER_SPACE * em)
        spare -= letter_space * glyphs
    return (
        AddedSpace(spare / spaces, letter_space) if spare / spaces <= MOST_STRETCH * em else NATURAL
    )
