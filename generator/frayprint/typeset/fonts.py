"""Fonts, and which of them prints each character."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

# A font gives its widths in thousandths of the type size, which is in points.
WIDTH_UNITS = 1000
MM_PER_INCH = 25.4
POINTS_PER_INCH = 72

_PRINTABLE_ASCII = range(ord(" "), ord("~") + 1)
# Spaces, line ends and hyphens that few fonts have, and the common ones that do their job.
_COMMON_FORMS = str.maketrans(
    dict.fromkeys("\t\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u205f\u3000", " ")
    | dict.fromkeys("\N{FIGURE SPACE}\N{NARROW NO-BREAK SPACE}", "\N{NO-BREAK SPACE}")
    | dict.fromkeys("\N{LINE SEPARATOR}\N{PARAGRAPH SEPARATOR}", "\n")
    | {"\N{NON-BREAKING HYPHEN}": "-"}
)
# Control characters, soft hyphens, marks of direction, selectors and tags: none leaves any ink.
_UNSEEN = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u206f\ud800-\udfff"
    "\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef]"
)


class Font:
    """One TrueType file, read when it is first needed. All calls share it."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def embeddable(self) -> Any:
        """ReportLab's `TTFont`, whose type stubs lack what we use of it."""
        from reportlab.pdfbase.ttfonts import TTFont

        # The name ends up in the PDF, so it must not depend on where the font is installed.
        return TTFont(f"F{crc32(self.path.read_bytes()):x}", str(self.path))

    @cached_property
    def widths(self) -> dict[int, float]:
        """Each character's advance, in `WIDTH_UNITS`."""
        face = self.embeddable.face
        return {code: width for code, width in face.charWidths.items() if face.charToGlyph[code]}

    @cached_property
    def has_ascii(self) -> bool:
        return all(code in self.widths for code in _PRINTABLE_ASCII)


def font_at(path: Path) -> Font:
    """The same font as last time, unless its file has changed."""
    return _font_of_version(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=64)
def _font_of_version(path: Path, _changed_at: int) -> Font:
    return Font(path)


class Advances(dict[str, float]):
    """Character widths in millimetres, for one font at one size, worked out as they are used."""

    def __init__(self, font: Font, size: float) -> None:
        self._font = font
        self._scale = size * MM_PER_INCH / (POINTS_PER_INCH * WIDTH_UNITS)
        self["\n"] = 0

    def __missing__(self, character: str) -> float:
        width = self._font.widths.get(ord(character), 0) * self._scale
        self[character] = width
        return width


advances = lru_cache(maxsize=512)(Advances)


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

    def __init__(self, fonts: Sequence[Font], missing: set[str]) -> None:
        self.fonts = fonts
        self.missing = missing
        self._chosen: dict[str, Font | None] = {"\n": fonts[0]}
        # Characters that are known to need neither tidying nor another font.
        self._plain: set[str] = set()
        self._measured: dict[tuple[str, float], OneLine] = {}

    def runs(self, text: str) -> list[tuple[Font, str]]:
        """The text in stretches of one font, without what cannot be printed."""
        first = self.fonts[0]
        is_plain_ascii = text.isascii() and text.isprintable() and first.has_ascii
        if is_plain_ascii or self._plain.issuperset(text):
            return [(first, text)]
        text = unicodedata.normalize("NFC", _UNSEEN.sub("", text.translate(_COMMON_FORMS)))
        for character in set(text):
            if self._font_for(character) is first and not unicodedata.combining(character):
                self._plain.add(character)
        return [(font, "".join(run)) for font, run in groupby(text, self._font_for) if font]

    def measure(self, text: str, size: float) -> OneLine:
        """A text set on one line. Labels recur, so each is measured once."""
        if known := self._measured.get((text, size)):
            return known
        runs = [
            MeasuredRun(font, run, sum(map(advances(font, size).__getitem__, run)))
            for font, run in self.runs(text.replace("\n", " "))
        ]
        measured = OneLine(sum(run.width for run in runs), runs)
        self._measured[text, size] = measured
        return measured

    def _font_for(self, character: str) -> Font | None:
        if character not in self._chosen:
            able = (font for font in self.fonts if ord(character) in font.widths)
            self._chosen[character] = next(able, None)
            if self._chosen[character] is None:
                self.missing.add(character)
        return self._chosen[character]
