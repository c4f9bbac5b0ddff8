"""A text with every figure in it found, so that none can be passed over in silence.

Each part of the grammar claims the figures that it reads. What is left over at the end is unread.
"""

import re
from bisect import bisect_right
from typing import Literal, NamedTuple

from frayprint.patterns import lazy_pattern
from frayprint.scenario.dice import DICE, Dice, read_dice

# Characters. No rule looks further than this from a figure, which keeps any text quick to read.
WINDOW = 240
# Some rules need only the last few words before it, or the last one or two.
NEARBY = 80
ADJACENT = 20
# An action says how far it goes, and whom it covers, within this much of its start.
OPENING = 600
# No figure has more, and a very long number is slow to convert.
MOST_DIGITS = 9

_FIGURE = lazy_pattern(
    rf"""
    (?=[-+\d]|[dtwкд]\d|d[cdi]|s[gv]|cd|сл)     # only to pass quickly over other places
    (?:
      \b(?:dc|sg|cd|dd|сл|svårighetsgrad|difficulty(?:\ class)?)[ :.=-]{{0,2}}(?:of\ )?
        (?P<dc>\d{{1,2}})(?!\w)
    | (?:(?<![\w+-])\d{{1,4}}\ ?\(\ ?)?         # the average in '7 (2d6)'
        (?<!\w)(?P<dice>(?-x:{DICE}))
        (?:\ ?\(\d{{1,4}}\))?                   # or in '2d6 (7)'
    | (?<!\d)(?P<bonus>(?:\+\ ?|(?<!\w)-)\d{{1,3}})(?!\d|[dtwкд]\d)
    | (?P<number>\d+)
    )
    """,
    re.X,
)
_SENTENCE_END = lazy_pattern(r"[.!?] (?=[^a-zåäöа-я(])|\n")
_DASHES = str.maketrans({"−": "-", "–": "-", "‑": "-", "’": "'", "İ": "I"})
_EMPHASIS = lazy_pattern(r"[*_`]")
# A line that was wrapped in the middle of a sentence, as text from a PDF is.
_WRAPPED = lazy_pattern(r"\n(?<=[^\s.!?]\n)(?=[a-zåäö(+]|\d(?!\. ))")
# What is left of dice that are mistyped, as in '1d' or '2 d 6', and of a DC or a multiplier.
_BROKEN_AFTER = lazy_pattern(r" ?[dtwкд]+(?![^\W\d])| ?[x×] ?\d")
_BROKEN_BEFORE = lazy_pattern(
    r"(?:[^\W\d_]|[×+]"  # 'x2', '1d6+'
    r"|(?:(?<![^\W\d])[dtwкд]|dc|sg|сл)\W{1,3}"
    r"|(?<!to )(?:hit|träff):? )$"
)
# A number with no unit after it has a meaning of its own after these.
_EXPLAINED_BEFORE = lazy_pattern(
    r"(?:[/-]|\b(?:to|by|of|level|ac|cr|or|than|recharge|reach|range|räckvidd|på|till) )$"
)
_NO_UNIT_AFTER = lazy_pattern(r"\s*(?:$|[,.;)](?!\d))")


class Figure(NamedTuple):
    kind: Literal["dc", "dice", "bonus", "number", "broken"]
    start: int
    end: int
    value: Dice | int

    @property
    def number(self) -> int:
        """Of any figure but dice."""
        assert isinstance(self.value, int)
        return self.value


class Passage:
    """`text` is in lower case, and letter for letter in step with `written`."""

    def __init__(self, text: str) -> None:
        self.written = _tidy(text)
        is_plain = self.written.isascii()
        self.text = (self.written if is_plain else self.written.translate(_DASHES)).lower()
        self.figures = [_figure(found) for found in _FIGURE.finditer(self.text)]
        self._sentence_starts = [0, *(end.end() for end in _SENTENCE_END.finditer(self.written))]
        self._claimed: set[Figure] = set()

    def of_kind(self, kind: str) -> list[Figure]:
        return [figure for figure in self.figures if figure.kind == kind]

    def claim(self, figure: Figure) -> None:
        self._claimed.add(figure)

    def is_claimed(self, figure: Figure) -> bool:
        return figure in self._claimed

    def sentence_start(self, offset: int) -> int:
        return self._sentence_starts[bisect_right(self._sentence_starts, offset) - 1]

    def sentence_end(self, offset: int) -> int:
        following = bisect_right(self._sentence_starts, offset)
        is_last = following == len(self._sentence_starts)
        return len(self.text) if is_last else self._sentence_starts[following]

    def before(self, offset: int, most: int = WINDOW) -> str:
        """The sentence up to a place in it."""
        return self.text[max(self.sentence_start(offset), offset - most) : offset]

    def after(self, offset: int) -> str:
        """The rest of the sentence."""
        return self.text[offset : min(self.sentence_end(max(0, offset - 1)), offset + WINDOW)]

    def unread(self) -> list[Figure]:
        in_use = self._sentences_in_use()
        return [
            figure
            for figure in self.figures
            if figure not in self._claimed
            and (figure.kind != "number" or self._is_stray(figure, in_use))
        ]

    def casts_doubt(self, unread: list[Figure]) -> bool:
        in_use = self._sentences_in_use()
        return any(self.sentence_start(figure.start) in in_use for figure in unread)

    def _sentences_in_use(self) -> set[int]:
        return {self.sentence_start(figure.start) for figure in self._claimed}

    def _is_stray(self, number: Figure, sentences_in_use: set[int]) -> bool:
        """Whether a number may be damage, a bonus or a DC, and not feet or rounds or the like."""
        before = self.text[max(0, number.start - ADJACENT) : number.start]
        if _BROKEN_AFTER.match(self.text, number.end) or _BROKEN_BEFORE.search(before):
            return True
        return (
            self.sentence_start(number.start) in sentences_in_use
            and _NO_UNIT_AFTER.match(self.text, number.end) is not None
            and not _EXPLAINED_BEFORE.search(before)
        )


def _tidy(text: str) -> str:
    """Without Markdown's emphasis, odd spaces, and line breaks inside sentences."""
    lines = [" ".join(line.split()) for line in _EMPHASIS.sub("", text).split("\n")]
    return _WRAPPED.sub(" ", "\n".join(lines)).strip()


def _figure(found: re.Match[str]) -> Figure:
    start, end = found.span()
    if found["dc"]:
        return Figure("dc" if int(found["dc"]) else "broken", start, end, int(found["dc"]))
    if found["bonus"]:
        return Figure("bonus", start, end, int(found["bonus"].replace(" ", "")))
    if found["dice"]:
        # Dice of no sides, or none of them, are never claimed.
        dice = read_dice(found["dice"])
        return Figure("dice", start, end, dice) if dice else Figure("broken", start, end, 0)
    return Figure("number", start, end, int(found["number"][:MOST_DIGITS]))
