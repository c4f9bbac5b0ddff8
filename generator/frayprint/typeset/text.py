"""The text engine: styled spans become lines. It serves sheets, cards and handouts alike."""

from bisect import bisect_right
from typing import Literal, NamedTuple

from frayprint.typeset.fonts import advances
from frayprint.typeset.line_breaks import LineBreak, LineBreaker
from frayprint.typeset.measuring import MeasuredSpans
from frayprint.typeset.measuring import Span as Span
from frayprint.typeset.measuring import Style as Style
from frayprint.typeset.page import POINT, Point, Text

Align = Literal["left", "centre", "right", "justify"]
# The share of the spare width that goes to the left of a line.
SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0, "justify": 0.0}

# As shares of the type size.
LEADING = 1.2
HALF_CAPITAL = 0.345
BASELINE_BELOW_MIDDLE = 0.3
ROOM_FOR_HYPHEN = 0.42


class TextLine(NamedTuple):
    """Its runs are placed from the line's top left. `is_divided` if it ends within a word."""

    runs: list[Text]
    width: float
    height: float
    is_divided: bool


def width_of(text: str, style: Style) -> float:
    return style.face.measure(text, style.size).width


def label(text: str, style: Style, x: float, y: float, align: Align = "left") -> list[Text]:
    """A short text on one line, with its baseline at `y`."""
    measured = style.face.measure(text, style.size)
    x -= SHIFT[align] * measured.width
    runs = []
    for run in measured.runs:
        runs.append(Text(x, y, run.text, run.font, style.size, style.colour, run.width))
        x += run.width
    return runs


def centred_label(text: str, style: Style, centre: Point) -> list[Text]:
    """A label whose capitals and figures are centred on a point."""
    x, y = centre
    return label(text, style, x, y + style.size * POINT * HALF_CAPITAL, "centre")


class Measured(MeasuredSpans):
    """Measured spans that can be set in lines of any width."""

    def breaks(self, width: float, hyphenate: bool = False) -> list[tuple[int, LineBreak]]:
        """Where each line starts, and how it ends."""
        if not self.text:
            return []
        _, first_style = self._run_types[0]
        hyphen_width = self.size * POINT * ROOM_FOR_HYPHEN
        breaker = LineBreaker(
            self.text, self.edges, width, hyphen_width, first_style.language, hyphenate
        )
        return list(breaker.lines())

    def lines(
        self, width: float, align: Align = "left", leading: float = LEADING, hyphenate: bool = False
    ) -> list[TextLine]:
        height = self.size * POINT * leading
        return [
            self._set_line(start, line_break, width, SHIFT[align], height)
            for start, line_break in self.breaks(width, hyphenate)
        ]

    def _set_line(
        self, start: int, line_break: LineBreak, width: float, shift: float, height: float
    ) -> TextLine:
        text, end = self.text, line_break.end
        is_divided = end < len(text) and text[end] not in " \n"
        while end > start and text[end - 1] == " ":
            end -= 1
        used = self.edges[end] - self.edges[start]
        baseline = height / 2 + self.size * POINT * BASELINE_BELOW_MIDDLE
        runs = self._set_runs(start, end, shift * (width - used), baseline)
        if line_break.needs_hyphen:
            runs = _add_hyphen(runs, shift)
        if is_divided and runs:
            runs[-1] = runs[-1]._replace(division="hyphen" if line_break.needs_hyphen else "bare")
        return TextLine(runs, used, height, is_divided)

    def _set_runs(self, start: int, end: int, left: float, baseline: float) -> list[Text]:
        edges = self.edges
        origin = left - edges[start]
        runs = []
        while start < end:
            index = bisect_right(self._run_ends, start)
            font, style = self._run_types[index]
            stop = min(self._run_ends[index], end)
            x, width = origin + edges[start], edges[stop] - edges[start]
            text = self.text[start:stop]
            runs.append(
                Text(x, baseline, text, font, style.size, style.colour, width, 0, style.link)
            )
            start = stop
        return runs


def _add_hyphen(runs: list[Text], shift: float) -> list[Text]:
    """A line that is centred or flush right moves left to make room for it."""
    *earlier, last = runs
    width = advances(last.font, last.size)["-"]
    runs = [*earlier, last._replace(text=f"{last.text}-", width=last.width + width)]
    return [run._replace(x=run.x - shift * width) for run in runs] if shift else runs
