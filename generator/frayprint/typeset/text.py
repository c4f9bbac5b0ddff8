"""The text engine: styled spans become lines. It serves sheets, cards and handouts alike."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, Literal, NamedTuple

from frayprint.typeset.fonts import Face, Font, advances
from frayprint.typeset.page import POINT, Text

Align = Literal["left", "centre", "right"]
SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
MOST_HYPHENS_IN_A_ROW = 2


class Style(NamedTuple):
    face: Face
    size: float
    colour: str
    # The language in which words are divided. A word wider than its line is divided in any case.
    language: str = "en"


Span = tuple[str, Style]


class Line(NamedTuple):
    runs: list[Text]
    width: float
    height: float
    is_divided: bool


@lru_cache(maxsize=8)
def _dictionary(language: str) -> Any:
    import pyphen

    found = pyphen.language_fallback("en_GB" if language == "en" else language)
    return found and pyphen.Pyphen(lang=found, left=3, right=3)


@lru_cache(maxsize=4096)
def _unbroken(text: str, face: Face, size: float) -> tuple[float, list[tuple[Font, str, float]]]:
    """A text's width, and its runs with theirs. Labels recur, so they are measured once."""
    runs = face.runs(text.replace("\n", " "))
    measured = [(font, run, sum(map(advances(font, size).__getitem__, run))) for font, run in runs]
    return sum(width for _, _, width in measured), measured


def width_of(text: str, style: Style) -> float:
    return _unbroken(text, style.face, style.size)[0]


def label(text: str, style: Style, x: float, y: float, align: Align = "left") -> list[Text]:
    """A short text on one line, with its baseline at `y`."""
    whole, measured = _unbroken(text, style.face, style.size)
    x -= SHIFT[align] * whole
    runs = []
    for font, run, width in measured:
        runs.append(Text(x, y, run, font, style.size, style.colour, width))
        x += width
    return runs


def centred_label(text: str, style: Style, centre: tuple[float, float]) -> list[Text]:
    """A label whose capitals and figures are centred on a point."""
    return label(text, style, centre[0], centre[1] + style.size * POINT * 0.345, "centre")


class Measured:
    """Spans as one string, with the distance from its start to every character."""

    def __init__(self, spans: Sequence[Span]) -> None:
        self.runs: list[tuple[int, Font, Style]] = []
        self.text = ""
        self.size = 0.0
        widths: list[float] = []
        for text, style in spans:
            self.size = max(self.size, style.size)
            for font, run in style.face.runs(text):
                self.text += run
                self.runs.append((len(self.text), font, style))
                widths += map(advances(font, style.size).__getitem__, run)
        self.edges = list(accumulate(widths, initial=0.0))

    def widest(self, pattern: str) -> float:
        return max(
            (self.edges[m.end()] - self.edges[m.start()] for m in re.finditer(pattern, self.text)),
            default=0,
        )

    @property
    def longest_word(self) -> float:
        return self.widest(r"[^ \n]+")

    @property
    def longest_line(self) -> float:
        return self.widest(r".+")

    def breaks(self, width: float, hyphenate: bool) -> Iterator[tuple[int, int, bool]]:
        """Each line's start and end, and whether it needs a hyphen."""
        text, edges = self.text, self.edges
        start, length, hyphens = 0, len(text.rstrip()), 0
        while start < length:
            end = min(
                length, max(start + 1, bisect_right(edges, edges[start] + width + 1e-6, start) - 1)
            )
            hyphen = False
            if (newline := text.find("\n", start, end + 1)) >= 0:
                yield start, newline, False
                start = newline + 1
                continue
            if end < length:
                space = text.rfind(" ", start + 1, end + 1)
                is_loose = (
                    hyphenate and hyphens < MOST_HYPHENS_IN_A_ROW and edges[end] - edges[space] > 5
                )
                # Half a word is no last line.
                is_loose = is_loose and text.find(" ", end, length) >= 0
                division = (
                    self._division(start, max(space + 1, start), width)
                    if space < 0 or is_loose
                    else None
                )
                if division:
                    end, hyphen = division
                elif space > 0:
                    end = space
            hyphens = hyphens + 1 if hyphen else 0
            yield start, end, hyphen
            start = end
            while start < length and text[start] == " ":
                start += 1

    def _division(self, line_start: int, start: int, width: float) -> tuple[int, bool] | None:
        """The last place that fits in the word at `start`: after a mark of its own, or else a syllable."""
        room = self.edges[line_start] + width
        word = re.split(r"[ \n]", self.text[start : start + 200], maxsplit=1)[0]
        places = [
            (start + m.end(), False) for m in re.finditer(r"(?<=\w\w)[-–—/,](?=[^\W\d]\w)", word)
        ]
        if (
            not places
            and (letters := re.search(r"[^\W\d_]{6,}", word))
            and letters[0][0] < "\u0530"
        ):
            dictionary = _dictionary(self.runs[0][2].language)
            syllables = dictionary.positions(letters[0]) if dictionary else []
            places = [(start + letters.start() + at, True) for at in syllables]
        hyphen_width = self.size * POINT * 0.42
        return max(
            (p for p in places if self.edges[p[0]] + p[1] * hyphen_width <= room), default=None
        )

    def lines(
        self, width: float, align: Align = "left", leading: float = 1.2, hyphenate: bool = False
    ) -> list[Line]:
        text, edges, runs = self.text, self.edges, self.runs
        height = self.size * POINT * leading
        baseline = height / 2 + self.size * POINT * 0.3
        lines, index = [], 0
        for start, end, hyphen in self.breaks(width, hyphenate):
            is_divided = end < len(text) and text[end] not in " \n"
            while end > start and text[end - 1] == " ":
                end -= 1
            used = edges[end] - edges[start]
            origin = SHIFT[align] * (width - used) - edges[start]
            pieces: list[Text] = []
            while start < end:
                while runs[index][0] <= start:
                    index += 1
                run_end, font, style = runs[index]
                stop = min(run_end, end)
                run, run_width = text[start:stop], edges[stop] - edges[start]
                if hyphen and stop == end:
                    run, run_width = f"{run}-", run_width + advances(font, style.size)["-"]
                    origin -= 0 if pieces else SHIFT[align] * advances(font, style.size)["-"]
                pieces.append(
                    Text(
                        origin + edges[start],
                        baseline,
                        run,
                        font,
                        style.size,
                        style.colour,
                        run_width,
                    )
                )
                start = stop
            lines.append(Line(pieces, used, height, is_divided))
        return lines
