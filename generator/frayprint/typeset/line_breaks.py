"""Where a text is broken into lines.

Lines are filled one at a time. A search among the characters' edges finds how much would fit, and
the line then ends at the last space before that. The word that did not fit is divided if it is
alone on the line or, in running text, if it would leave a wide gap.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

# Millimetres: what rounding may add to a sum of lengths, and the gap worth dividing a word for.
ROUNDING = 1e-6
WIDEST_GAP = 5
MOST_HYPHENS_IN_A_ROW = 2
# Letters: the least that goes on either line, and how far into a word we look.
SHORTEST_PIECE = 3
LONGEST_WORD = 200

_WORD_END = re.compile(r"[ \n]")
# A hyphen, dash, slash or comma with some of the word on both sides, as in "half-orc".
_JOINT = re.compile(r"(?<=\w\w)[-–—/,](?=[^\W\d]\w)")
_DIVISIBLE_LETTERS = re.compile(rf"[^\W\d_]{{{2 * SHORTEST_PIECE},}}")
# Latin, Greek and Cyrillic come before this. Other scripts are not divided with hyphens.
_FIRST_OTHER_SCRIPT = "\u0530"


class LineBreak(NamedTuple):
    """A line ends before the character at `end`."""

    end: int
    needs_hyphen: bool = False


class LineBreaker(NamedTuple):
    text: str
    # The distance from the start of the text to each character, and to its end.
    edges: Sequence[float]
    width: float
    hyphen_width: float
    language: str
    hyphenate: bool

    def lines(self) -> Iterator[tuple[int, LineBreak]]:
        """Where each line starts, and how it ends."""
        text, edges = self.text, self.edges
        length = len(text.rstrip())
        start = 0
        hyphens_in_a_row = 0
        while start < length:
            fitting = bisect_right(edges, edges[start] + self.width + ROUNDING, start) - 1
            end = min(length, max(start + 1, fitting))
            if (newline := text.find("\n", start, end + 1)) >= 0:
                yield start, LineBreak(newline)
                start = newline + 1
                continue
            if end == length:
                yield start, LineBreak(end)
                return
            # Half a word is no last line.
            may_divide = (
                self.hyphenate
                and hyphens_in_a_row < MOST_HYPHENS_IN_A_ROW
                and text.find(" ", end, length) >= 0
            )
            chosen = self._break_before(start, end, may_divide)
            yield start, chosen
            hyphens_in_a_row = hyphens_in_a_row + 1 if chosen.needs_hyphen else 0
            start = chosen.end
            while start < length and text[start] == " ":
                start += 1

    def _break_before(self, start: int, end: int, may_divide: bool) -> LineBreak:
        """The best break in a line that has room up to `end`."""
        space = self.text.rfind(" ", start + 1, end + 1)
        if space < 0:
            return self._divide_word(start, start) or LineBreak(end)
        if may_divide and self.edges[end] - self.edges[space] > WIDEST_GAP:
            return self._divide_word(start, space + 1) or LineBreak(space)
        return LineBreak(space)

    def _divide_word(self, line_start: int, word_start: int) -> LineBreak | None:
        """The last break that fits: after a mark of the word's own, or else after a syllable."""
        word = _WORD_END.split(self.text[word_start : word_start + LONGEST_WORD], maxsplit=1)[0]
        limit = self.edges[line_start] + self.width
        offsets = [joint.end() for joint in _JOINT.finditer(word)]
        needs_hyphen = not offsets
        if needs_hyphen:
            offsets = _syllable_ends(word, self.language)
            limit -= self.hyphen_width
        ends = [word_start + at for at in offsets if self.edges[word_start + at] <= limit]
        return LineBreak(max(ends), needs_hyphen) if ends else None


def _syllable_ends(word: str, language: str) -> list[int]:
    letters = _DIVISIBLE_LETTERS.search(word)
    if not letters or letters[0] >= _FIRST_OTHER_SCRIPT:
        return []
    from frayprint.typeset.syllables import patterns_for

    patterns = patterns_for(language)
    if patterns is None:
        return []
    allowed = range(SHORTEST_PIECE, len(letters[0]) - SHORTEST_PIECE + 1)
    return [letters.start() + end for end in patterns.syllable_ends(letters[0]) if end in allowed]
