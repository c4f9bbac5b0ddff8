"""Fonts, and which of them prints each character."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

from frayprint.diagnostics.problems import Problems

# A font gives its widths in thousandths of the type size.
WIDTH_UNITS = 1000

_SPACES = str.maketrans(
    dict.fromkeys("\t\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u205f\u3000", " ")
    | dict.fromkeys("\u2007\u202f", "\u00a0")
    | dict.fromkeys("\u2028\u2029", "\n")
    | {"\u2011": "-"}
)
_UNSEEN = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u206f\ud800-\udfff"
    "\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef]"
)
_EMOJI = re.compile("[\u20e3\u231a-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]")


class Font:
    """One TrueType file, read when it is first needed."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def embeddable(self) -> Any:
        from zlib import crc32

        from reportlab.pdfbase.ttfonts import TTFont

        # The name ends up in the PDF, so it must not depend on where the font is installed.
        return TTFont(f"F{crc32(self.path.read_bytes()):x}", str(self.path))

    @cached_property
    def widths(self) -> dict[int, float]:
        """Each character's advance, in thousandths of the type size."""
        face = self.embeddable.face
        return {code: width for code, width in face.charWidths.items() if face.charToGlyph[code]}

    @cached_property
    def has_ascii(self) -> bool:
        return all(code in self.widths for code in range(32, 127))


@lru_cache(maxsize=64)
def _font(path: Path, _changed: int) -> Font:
    return Font(path)


def font_at(path: Path) -> Font:
    return _font(path, path.stat().st_mtime_ns)


class Advances(dict[str, float]):
    """Character widths in millimetres, for one font at one size."""

    def __init__(self, font: Font, size: float) -> None:
        self.font, self.scale = font, size * 25.4 / 72_000
        self["\n"] = 0

    def __missing__(self, character: str) -> float:
        width = self[character] = self.font.widths.get(ord(character), 0) * self.scale
        return width


advances = lru_cache(maxsize=512)(Advances)


class Face:
    """A font and those that stand in for it. Characters that none has are gathered in `missing`."""

    def __init__(self, fonts: Sequence[Font], missing: set[str]) -> None:
        self.fonts, self.missing = fonts, missing
        self._chosen: dict[str, Font | None] = {"\n": fonts[0]}
        # Characters that are known to need neither tidying nor another font.
        self._plain: set[str] = set()

    def runs(self, text: str) -> list[tuple[Font, str]]:
        first = self.fonts[0]
        if (text.isascii() and text.isprintable() and first.has_ascii) or self._plain.issuperset(
            text
        ):
            return [(first, text)]
        text = unicodedata.normalize("NFC", _UNSEEN.sub("", text.translate(_SPACES)))
        self._plain.update(
            c for c in set(text) if self._font_for(c) is first and not unicodedata.combining(c)
        )
        return [(font, "".join(run)) for font, run in groupby(text, self._font_for) if font]

    def _font_for(self, character: str) -> Font | None:
        if character not in self._chosen:
            self._chosen[character] = next(
                (f for f in self.fonts if ord(character) in f.widths), None
            )
            if self._chosen[character] is None:
                self.missing.add(character)
        return self._chosen[character]


def report_missing(missing: set[str], problems: Problems) -> None:
    """A lost letter changes a word, so it is an error. A lost emoji is only a note."""
    letters: dict[tuple[str, int], list[str]] = {}
    for character in sorted(missing):
        place = problems.locate(character)
        if _EMOJI.match(character):
            problems.note(place, f"no font has the emoji {_named(character)}, so it is left out.")
        else:
            letters.setdefault((place.file, place.line), []).append(character)
    for line in letters.values():
        problems.error(
            min(map(problems.locate, line)),
            f"no font has {', '.join(map(_named, line[:8]))}{' and more' * (len(line) > 8)}. Name a TrueType "
            "font that does under the 'fonts' key, as in 'fonts: [NotoSansJP.ttf]'.",
        )


def _named(character: str) -> str:
    return f"'{character}' (U+{ord(character):04X})"
