"""Fonts, and the widths of words in them.

Each word is shaped alone and only once, so there is no kerning across a space. Exporters ask for
the same words again, and so draw exactly what was measured.
"""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from frayprint.paper import MM_PER_INCH, POINTS_PER_INCH
from frayprint.typeset.font_values import EM, Cut, Glyph

if TYPE_CHECKING:
    from frayprint.typeset.shaping import FontFile, Shaper

NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"
# So that a studio that is left running does not grow without end.
MOST_WORDS_KEPT = 30_000

_PLAIN = Cut()
_PRINTABLE_ASCII = range(ord(" "), ord("~") + 1)
_UNSHAPED = re.compile(f"([\n{NO_BREAK_SPACE}])")

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value], Generic[Key, Value]):
    """Works a value out when it is first looked up. A look-up is quicker than a cached call."""

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Value:
        if len(self) >= MOST_WORDS_KEPT:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


class Font:
    """One file in one cut, read when it is first needed. All calls share it."""

    def __init__(self, path: Path, cut: Cut = _PLAIN, original: "Font | None" = None) -> None:
        self.path = path
        self.cut = cut
        self._original = original
        self._cuts: dict[Cut, Font] = {cut: self}
        # The glyphs of a word, which has no space of any kind.
        self.glyphs: Memo[str, list[Glyph]] = Memo(lambda word: self.shaper.shape(word))
        self._widths_at: Memo[float, Memo[str, list[float]]] = Memo(self._word_widths)

    def __reduce__(self) -> tuple[Callable[[Path, Cut], "Font"], tuple[Path, Cut]]:
        """Text that another core has set comes back in this process's own fonts."""
        return _font_in_cut, (self.path, self.cut)

    @cached_property
    def file(self) -> "FontFile":
        from frayprint.typeset.shaping import FontFile

        return self._original.file if self._original else FontFile(self.path.read_bytes())

    @cached_property
    def shaper(self) -> "Shaper":
        from frayprint.typeset.shaping import Shaper

        return Shaper(self.file, self.cut)

    @cached_property
    def has_ascii(self) -> bool:
        return self.file.characters.issuperset(_PRINTABLE_ASCII)

    def has(self, characters: str) -> bool:
        return self.file.characters.issuperset(map(ord, characters))

    def in_cut(self, cut: Cut) -> "Font":
        if self._original:
            return self._original.in_cut(cut)
        return self._cuts.get(cut) or self._cuts.setdefault(cut, Font(self.path, cut, self))

    def add_widths(self, widths: list[float], text: str, size: float) -> None:
        """Each character's, in millimetres. The letters of a ligature share its width."""
        of_word = self._widths_at[size]
        for word in text.split(" "):
            widths += of_word[word]
        widths.pop()

    def width(self, text: str, size: float) -> float:
        widths: list[float] = []
        self.add_widths(widths, text, size)
        return sum(widths)

    def _word_widths(self, size: float) -> Memo[str, list[float]]:
        """For any word, the widths of its characters and of a space after it."""
        scale = size * self.cut.enlargement * MM_PER_INCH / (POINTS_PER_INCH * EM)
        space = self.shaper.space_width * scale
        unshaped = {"\n": [0.0], NO_BREAK_SPACE: [space]}
        scaled: Memo[int, float] = Memo(scale.__mul__)

        def of_word(word: str) -> list[float]:
            if "\n" in word or NO_BREAK_SPACE in word:
                pieces = _UNSHAPED.split(word)
                widths = [w for piece in pieces for w in unshaped.get(piece) or of_word(piece)[:-1]]
            else:
                glyphs = self.glyphs[word]
                widths = [scaled[advance] for _, text, advance, _, _ in glyphs if text]
                if not len(widths) == len(glyphs) == len(word):
                    widths = [width * scale for width in _shared_out(glyphs)]
            widths.append(space)
            return widths

        return Memo(of_word)


def _shared_out(glyphs: list[Glyph]) -> list[float]:
    """The advances of glyphs as those of their characters."""
    widths: list[float] = []
    for _, text, advance, _, _ in glyphs:
        if text:
            widths += [advance / len(text)] * len(text)
        else:
            widths[-1] += advance
    return widths


def words_of(text: str) -> list[str]:
    """As they are shaped. One space stands between each and the next."""
    return text.replace(NO_BREAK_SPACE, " ").split(" ")


def font_at(path: Path) -> Font:
    """The same font as last time, unless its file has changed."""
    return _font_of_version(path, path.stat().st_mtime_ns)


def _font_in_cut(path: Path, cut: Cut) -> Font:
    return font_at(path).in_cut(cut)


@lru_cache(maxsize=64)
def _font_of_version(path: Path, _changed_at: int) -> Font:
    return Font(path)
