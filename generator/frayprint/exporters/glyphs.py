"""The outlines of letters, as SVG paths."""

import io
import threading
from functools import cache, lru_cache

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from frayprint.typeset.fonts import Font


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
        """In the font's units, with y running up."""
        pen = SVGPathPen(self._glyphs)
        with self._lock:
            self._glyphs[self._glyph_names[ord(character)]].draw(pen)
        return str(pen.getCommands())


@lru_cache(maxsize=16)
def outlines_of(font: Font) -> Outlines:
    return Outlines(font)
