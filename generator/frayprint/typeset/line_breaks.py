"""Where a text may be broken, and the quick way to choose: one full line after another.

A search among the characters' edges finds how much would fit, and the line then ends at the last
space before that. Only a word that is too wide for a line of its own is divided. Running text is
broken with more care, in `paragraph_breaks.py`.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from frayprint.typeset import word_breaks
from frayprint.typeset.word_breaks import WordBreak

# Millimetres: what rounding may add to a sum of lengths.
ROUNDING = 1e-6
# Characters. Anything longer is no word of a language, and is broken like an address.
LONGEST_WORD = 120

SOFT_HYPHEN = "\N{SOFT HYPHEN}"
# What a writer may type to allow a break or to forbid one. None of them is in the measured text.
ALLOWING_MARKS = f"{SOFT_HYPHEN}\N{ZERO WIDTH SPACE}"
FORBIDDING_MARKS = "\N{NON-BREAKING HYPHEN}\N{WORD JOINER}"

_WORD = re.compile(rf"[^ \n]{{0,{LONGEST_WORD}}}")


class Line(NamedTuple):
    """The characters from `start` up to `end`."""

    start: int
    end: int
    needs_hyphen: bool = False


class Word(NamedTuple):
    start: int
    text: str


@dataclass(slots=True)
class Breakable:
    """A text, and the lines that it is to fill."""

    text: str
    # The distance from the start of the text to each character, and to its end.
    edges: Sequence[float]
    first_width: float
    width: float
    hyphen_width: float
    language: str
    # Each of the writer's marks, by where in the text it stood.
    marks: Mapping[int, str]
    # Whether any of the text between two offsets is code or an address.
    is_verbatim: Callable[[int, int], bool]

    def full_lines(self) -> Iterator[Line]:
        text, edges = self.text, self.edges
        length = len(text.rstrip())
        start, width = 0, self.first_width
        while start < length:
            fitting = bisect_right(edges, edges[start] + width + ROUNDING, start) - 1
            end = min(length, max(start + 1, fitting))
            width = self.width
            if (newline := text.find("\n", start, end + 1)) >= 0:
                yield Line(start, newline)
                start = newline + 1
                continue
            if end == length:
                yield Line(start, end)
                return
            space = text.rfind(" ", start + 1, end + 1)
            line = Line(start, space) if space >= 0 else self.divide(start, end)
            if self.marks and space >= 0:
                line = self._at_typed_break(line, end)
            yield line
            start = line.end
            while start < length and text[start] == " ":
                start += 1

    def _at_typed_break(self, line: Line, reach: int) -> Line:
        typed = self.typed_breaks(self.word_at(line.end + 1))
        return self._last_that_fits(line.start, reach, line.end + 1, typed) or line

    def divide(self, start: int, reach: int) -> Line:
        """A line of one word, of which there is room for what comes before `reach`."""
        word = self.word_at(start)
        for breaks in self.last_resorts(word):
            if line := self._last_that_fits(start, reach, word.start, breaks):
                return line
        return Line(start, reach)

    def _last_that_fits(
        self, start: int, reach: int, word_start: int, breaks: Sequence[WordBreak]
    ) -> Line | None:
        right = self.edges[start] + (self.width if start else self.first_width)
        for offset, needs_hyphen, _ in sorted(breaks, reverse=True):
            end = word_start + offset
            if start < end <= reach and self.edges[end] + needs_hyphen * self.hyphen_width <= right:
                return Line(start, end, needs_hyphen)
        return None

    def word_at(self, index: int) -> Word:
        """Of a word that is longer than any can be, the part from `index` on."""
        text, earliest = self.text, max(0, index - LONGEST_WORD)
        start = max(text.rfind(" ", earliest, index), text.rfind("\n", earliest, index)) + 1
        if start < earliest:
            start = index
        found = _WORD.match(text, start)
        if found and len(found[0]) < LONGEST_WORD:
            return Word(start, found[0])
        return Word(index, text[index : index + LONGEST_WORD].split(" ")[0].split("\n")[0])

    def is_address(self, word: Word) -> bool:
        """Code counts as one, and so does an endless word."""
        start, end = word.start, word.start + len(word.text)
        return (
            len(word.text) == LONGEST_WORD
            or (start > 0 and self.text[start - 1] not in " \n")
            or self.is_verbatim(start, end)
            or word_breaks.is_address(word.text)
        )

    def last_resorts(self, word: Word) -> Iterator[Sequence[WordBreak]]:
        """The ways to break a word that is wider than a line, from the best to the worst."""
        if self.marks:
            yield self.typed_breaks(word)
        if self.is_address(word) or word_breaks.DIE.search(word.text):
            yield word_breaks.address_breaks(word.text)
            yield word_breaks.joints(word.text)
        else:
            yield word_breaks.joints(word.text)
            syllables = word_breaks.syllables(word.text, self.language)
            yield [syllable for syllable in syllables if not syllable.cost]
            yield syllables

    def usual_breaks(self, word: Word) -> Sequence[WordBreak]:
        """A word with the writer's own marks is broken only as they say."""
        inside = range(word.start + 1, word.start + len(word.text))
        if self.marks and any(index in self.marks for index in inside):
            return self.typed_breaks(word)
        breaks = word_breaks.usual_breaks(word.text, self.language)
        return () if breaks and self.is_verbatim(word.start, inside.stop) else breaks

    def typed_breaks(self, word: Word) -> list[WordBreak]:
        return [
            WordBreak(offset, mark == SOFT_HYPHEN)
            for offset in range(1, len(word.text))
            if (mark := self.marks.get(word.start + offset)) and mark in ALLOWING_MARKS
        ]
