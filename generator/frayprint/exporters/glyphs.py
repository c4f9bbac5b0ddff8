"""The outlines of glyphs, as SVG paths."""

from functools import lru_cache

from frayprint.typeset.fonts import Font, Memo
from frayprint.typeset.page import Point


class _RelativePen:
    """Gives each point from the one before, so that the glyph can be drawn from any place.

    HarfBuzz decides the names of its methods.
    """

    path = ""
    _at = _start = (0, 0)

    def _add(self, command: str, *points: Point) -> None:
        whole = [(round(x), round(y)) for x, y in points]
        steps = " ".join(f"{x - self._at[0]} {y - self._at[1]}" for x, y in whole)
        self.path += command + steps.replace(" -", "-")
        self._at = whole[-1]

    def moveTo(self, point: Point) -> None:
        self._add("m", point)
        self._start = self._at

    def lineTo(self, point: Point) -> None:
        x, y = round(point[0]), round(point[1])
        across, up = x - self._at[0], y - self._at[1]
        if across and up:
            self._add("l", point)
        else:
            self.path += f"h{across}" if across else f"v{up}"
            self._at = (x, y)

    def qCurveTo(self, *points: Point) -> None:
        self._add("q", *points)

    def curveTo(self, *points: Point) -> None:
        self._add("c", *points)

    def closePath(self) -> None:
        self.path += "z"
        self._at = self._start


@lru_cache(maxsize=32)
def outlines_of(font: Font) -> Memo[int, str]:
    """Each glyph's path, in thousandths of the type size with y running up.

    They are kept, since to draw a page's letters takes longer than to lay it out.
    """

    def draw(glyph: int) -> str:
        pen = _RelativePen()
        font.shaper.font.draw_glyph_with_pen(glyph, pen)
        return pen.path

    return Memo(draw)
