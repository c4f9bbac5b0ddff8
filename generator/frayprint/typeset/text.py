"""The text engine: styled spans become lines. It serves sheets, cards and handouts alike."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Literal

from frayprint.typeset.line_breaks import ALLOWING_MARKS, FORBIDDING_MARKS, Breakable, Line
from frayprint.typeset.line_setting import BASELINE_BELOW_MIDDLE, LineSetter
from frayprint.typeset.line_setting import TextLine as TextLine
from frayprint.typeset.measuring import MeasuredSpans
from frayprint.typeset.measuring import Span as Span
from frayprint.typeset.measuring import Style as Style
from frayprint.typeset.page import POINT, Point, Text
from frayprint.typeset.paragraph_breaks import ParagraphBreaker

Align = Literal["left", "centre", "right", "justify"]
# The share of the spare width that goes to the left of a line.
SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0, "justify": 0.0}

# As shares of the type size.
LEADING = 1.2
HALF_CAPITAL = 0.345

_BREAK_MARK = re.compile(f"[{ALLOWING_MARKS}{FORBIDDING_MARKS}]")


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

    def __init__(self, spans: Sequence[Span]) -> None:
        super().__init__(spans)
        self._spans = spans

    def breaks(
        self, width: float, hyphenate: bool = False, is_justified: bool = False, hang: float = 0
    ) -> list[Line]:
        """Text that is hyphenated or justified is running text, and is broken with more care."""
        text = self.text
        if self.edges[-1] <= width and "\n" not in text:
            length = len(text.rstrip())
            return [Line(0, length)] if length else []
        if not text.strip():
            return []
        style = self._main_style()
        breakable = Breakable(
            text,
            self.edges,
            width,
            width - hang,
            width_of("-", style),
            style.language,
            _break_marks(self._spans),
            self._is_verbatim,
        )
        if not (hyphenate or is_justified):
            return list(breakable.full_lines())
        em, space = style.size * POINT, width_of(" ", style)
        breaker = ParagraphBreaker(
            breakable, em, space, is_justified=is_justified, hyphenate=hyphenate
        )
        return breaker.lines()

    def lines(
        self,
        width: float,
        align: Align = "left",
        leading: float = LEADING,
        hyphenate: bool = False,
        hang: float = 0,
    ) -> list[TextLine]:
        is_justified = align == "justify"
        height = self.size * POINT * leading
        setter = LineSetter(
            self.text,
            self.edges,
            self._run_ends,
            self._run_types,
            height,
            height / 2 + self.size * POINT * BASELINE_BELOW_MIDDLE,
            width,
            SHIFT[align],
            is_justified,
        )
        lines = self.breaks(width, hyphenate, is_justified, hang)
        return [setter.set(line, hang if line.start else 0) for line in lines]

    def _main_style(self) -> Style:
        """That of the longest span that is no code."""
        lengths = [0 if style.is_verbatim else len(text) for text, style in self._spans]
        _, style = self._spans[lengths.index(max(lengths))]
        return style

    def _is_verbatim(self, start: int, end: int) -> bool:
        first, last = bisect_right(self._run_ends, start), bisect_left(self._run_ends, end)
        return any(style.is_verbatim for _, style in self._run_types[first : last + 1])


def _break_marks(spans: Sequence[Span]) -> dict[int, str]:
    """Soft hyphens and their like, by where they stood in the text as it is printed."""
    marks: dict[int, str] = {}
    typed = "".join([text for text, _ in spans])
    if typed.isascii() or not _BREAK_MARK.search(typed):
        return marks
    offset = 0
    for text, style in spans:
        start = 0
        for mark in _BREAK_MARK.finditer(text):
            offset += _printed_length(text[start : mark.end()], style)
            marks[offset] = mark[0]
            start = mark.end()
        offset += _printed_length(text[start:], style)
    return marks


def _printed_length(text: str, style: Style) -> int:
    return 1 if style.box else sum(len(run) for _, run in style.face.runs(text))
