"""How wide styled text is, character by character. `text.py` sets it in lines."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from frayprint.typeset.decorations import BOX_CHARACTER, Decoration, InlineBox
from frayprint.typeset.faces import Face
from frayprint.typeset.fonts import Font

_WORD = re.compile(r"[^ \n]+")
_TYPED_LINE = re.compile(r".+")


class Style(NamedTuple):
    face: Face
    size: float
    colour: str
    # The language in which words are divided. A word wider than its line is divided in any case.
    language: str = "en"
    # Code or an address: it keeps its punctuation, and no hyphen is put into it.
    is_verbatim: bool = False
    # Points above the baseline, or below it if negative.
    rise: float = 0
    decoration: Decoration | None = None
    # What stands in the line in place of the span's text.
    box: InlineBox | None = None
    # A web or mail address, or "#" and the name of an anchor.
    link: str = ""


Span = tuple[str, Style]


class MeasuredSpans:
    """Spans as one string, with the distance from its start to every character."""

    def __init__(self, spans: Sequence[Span]) -> None:
        whole, size = "", 0.0
        # The string is made of runs. Where each ends, and what it is set in.
        self._run_ends: list[int] = []
        self._run_types: list[tuple[Font, Style]] = []
        widths: list[float] = []
        for text, style in spans:
            if style.size > size:
                size = style.size
            if style.box:
                whole += BOX_CHARACTER
                self._run_ends.append(len(whole))
                self._run_types.append((style.face.fonts[0], style))
                widths.append(style.box.width)
                continue
            for font, run in style.face.runs(text):
                whole += run
                self._run_ends.append(len(whole))
                self._run_types.append((font, style))
                font.add_widths(widths, run, style.size)
        self.text, self.size = whole, size
        self.edges = list(accumulate(widths, initial=0.0))

    @property
    def longest_word(self) -> float:
        return self._widest(_WORD)

    @property
    def longest_line(self) -> float:
        return self._widest(_TYPED_LINE) if "\n" in self.text else self.edges[-1]

    def _widest(self, pattern: re.Pattern[str]) -> float:
        edges, matches = self.edges, pattern.finditer(self.text)
        return max((edges[match.end()] - edges[match.start()] for match in matches), default=0)
