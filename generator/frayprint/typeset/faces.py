"""Which font prints each character."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from frayprint.typeset.fonts import NO_BREAK_SPACE, Font

_JOINER = "\N{ZERO WIDTH JOINER}"
_EMOJI = "\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff"
_SKIN_TONES = frozenset("\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff")
# Spaces, line ends and hyphens that few fonts have, and the common ones that do their job.
_COMMON_FORMS = str.maketrans(
    dict.fromkeys("\t\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u205f\u3000", " ")
    | dict.fromkeys("\N{FIGURE SPACE}\N{NARROW NO-BREAK SPACE}", NO_BREAK_SPACE)
    | dict.fromkeys("\N{LINE SEPARATOR}\N{PARAGRAPH SEPARATOR}", "\n")
    | {"\N{NON-BREAKING HYPHEN}": "-"}
)
# Control characters, soft hyphens, marks of direction, selectors and tags: none leaves any ink.
# A joiner stays only where it makes one picture of two emoji.
_UNSEEN = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\xad\u034f\u061c\u180e\u200b\u200c\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\ud800-\udfff\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef]"
    f"|(?<![{_EMOJI}\ufe0f]){_JOINER}|{_JOINER}(?![{_EMOJI}])"
)
# Symbols that are seen side by side. Each set comes from one font, so that they match.
_SETS = ("♠♡♢♣♤♥♦♧", "☐☑☒", "✓✔✗✘", "⚀⚁⚂⚃⚄⚅", "♔♕♖♗♘♙♚♛♜♝♞♟")
_SET_OF = {symbol: symbols for symbols in _SETS for symbol in symbols}
# At the size of the text, their pips and bones are too fine to make out.
_ENLARGEMENTS = dict.fromkeys("⚀⚁⚂⚃⚄⚅", 1.35) | dict.fromkeys("☠⚔", 1.25)


class MeasuredRun(NamedTuple):
    font: Font
    text: str
    width: float


class OneLine(NamedTuple):
    width: float
    runs: list[MeasuredRun]


class Face:
    """A font and those that stand in for it. Characters that none has are gathered in `missing`.

    A face belongs to one layout, and so does all that it remembers.
    """

    def __init__(
        self, fonts: Sequence[Font], missing: set[str], last_resorts: Sequence[Font] = ()
    ) -> None:
        self.fonts = fonts
        self.last_resorts = last_resorts
        self.missing = missing
        self._chosen: dict[str, Font] = {"\n": fonts[0], NO_BREAK_SPACE: fonts[0], " ": fonts[0]}
        # Characters that are known to need neither tidying nor another font.
        self._plain: set[str] = set()
        self._measured: dict[tuple[str, float], OneLine] = {}

    @cached_property
    def tabular(self) -> "Face":
        """The same with figures of one width, for a table."""
        first, *others = self.fonts
        first = first.in_cut(first.cut._replace(is_tabular=True))
        return Face([first, *others], self.missing, self.last_resorts)

    def runs(self, text: str) -> list[tuple[Font, str]]:
        """The text in stretches of one font, without what leaves no ink."""
        first = self.fonts[0]
        is_plain_ascii = text.isascii() and text.isprintable() and first.has_ascii
        if is_plain_ascii or self._plain.issuperset(text):
            return [(first, text)]
        text = unicodedata.normalize("NFC", _UNSEEN.sub("", text.translate(_COMMON_FORMS)))
        characters = set(text)
        if any(map(_belongs_to_previous, characters)):
            pieces = groupby(self._clusters_in_fonts(text), itemgetter(0))
            return [(font, "".join(piece for _, piece in run)) for font, run in pieces]
        self._plain.update(letter for letter in characters if self._font_for(letter) is first)
        return [(font, "".join(run)) for font, run in groupby(text, self._chosen.__getitem__)]

    def measure(self, text: str, size: float) -> OneLine:
        """A text set on one line. Labels recur, so each is measured once."""
        if known := self._measured.get((text, size)):
            return known
        runs = [
            MeasuredRun(font, run, font.width(run, size))
            for font, run in self.runs(text.replace("\n", " "))
        ]
        measured = OneLine(sum(run.width for run in runs), runs)
        self._measured[text, size] = measured
        return measured

    def _clusters_in_fonts(self, text: str) -> Iterator[tuple[Font, str]]:
        """A font can only place an accent on a letter of its own, so they stay together."""
        for cluster in _clusters(text):
            if len(cluster) > 1 and (font := self._first_with(cluster)):
                yield font, cluster
            else:
                yield from ((self._font_for(part), part) for part in cluster if part != _JOINER)

    def _font_for(self, character: str) -> Font:
        if character not in self._chosen:
            whole_set = _SET_OF.get(character, character)
            font = self._first_with(whole_set) or self._first_with(character)
            if font is None:
                self.missing.add(character)
                font = self._first_with("\N{REPLACEMENT CHARACTER}") or self.fonts[0]
            elif character in _ENLARGEMENTS and font in self.last_resorts:
                font = font.in_cut(font.cut._replace(enlargement=_ENLARGEMENTS[character]))
            self._chosen[character] = font
        return self._chosen[character]

    def _first_with(self, characters: str) -> Font | None:
        if runs_leftward(characters[0]):
            return None
        fonts = (*self.fonts, *self.last_resorts)
        return next((font for font in fonts if font.has(characters)), None)


def runs_leftward(character: str) -> bool:
    """No font may print such a letter, since we would set its words in the wrong order."""
    return unicodedata.bidirectional(character) in ("R", "AL")


def _belongs_to_previous(character: str) -> bool:
    is_mark = unicodedata.category(character).startswith("M")
    return is_mark or character == _JOINER or character in _SKIN_TONES


def _clusters(text: str) -> Iterator[str]:
    """Each letter with its accents, and each emoji with those that are joined to it."""
    start = 0
    for index in range(1, len(text)):
        if not _belongs_to_previous(text[index]) and text[index - 1] != _JOINER:
            yield text[start:index]
            start = index
    yield text[start:]
