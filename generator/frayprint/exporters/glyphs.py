"""The outlines of letters, as SVG paths."""

import io
import threading
from functools import cache, lru_cache

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from frayprint.typeset.fonts import Font

Point = tuple[float, float]


class _RelativePen(BasePen):  # type: ignore[misc]
    """Gives each point from the one before, so that the letter can be drawn from any place."""

    path = ""
    _at = _start = (0, 0)

    def _add(self, command: str, *points: Point) -> None:
        whole = [(round(x), round(y)) for x, y in points]
        steps = " ".join(f"{x - self._at[0]} {y - self._at[1]}" for x, y in whole)
        self.path += command + steps.replace(" -", "-")
        self._at = whole[-1]

    def _moveTo(self, point: Point) -> None:
        self._add("m", point)
        self._start = self._at

    def _lineTo(self, point: Point) -> None:
        self._add("l", point)

    def _qCurveToOne(self, *points: Point) -> None:
        self._add("q", *points)

    def _curveToOne(self, *points: Point) -> None:
        self._add("c", *points)

    def _closePath(self) -> None:
        self.path += "z"
        self._at = self._start


class Outlines:
    def __init__(self, font: Font) -> None:
        file = TTFont(io.BytesIO(font.path.read_bytes()), fontNumber=0)
        self.units_per_em: int = file["head"].unitsPerEm
        self._glyphs = file.getGlyphSet()
        self._glyph_names: dict[int, str] = file.getBestCmap()
        # fontTools unpacks a glyph in place when it is first drawn.
        self._lock = threading.Lock()
        # To draw a page's letters takes longer than to lay it out.
        self.path = cache(self._draw)

    def _draw(self, character: str) -> str:
        """In the font's units, with y running up, from wherever the path is."""
        pen = _RelativePen(self._glyphs)
        with self._lock:
            self._glyphs[self._glyph_names[ord(character)]].draw(pen)
        return pen.path


@lru_cache(maxsize=16)
def outlines_of(font: Font) -> Outlines:
    return Outlines(font)
