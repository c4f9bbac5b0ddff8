"""A line of a summary: words with boxes to tick among them, set with a hanging indent."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from frayprint.documents.design import WHITE, Design
from frayprint.documents.reusing import once_per_design
from frayprint.systems.confl.summary.parts import Phrase, Ticks
from frayprint.typeset.flow import Slab
from frayprint.typeset.page import Box, Item
from frayprint.typeset.shapes import rectangle
from frayprint.typeset.text import Style, label, width_of

# Millimetres.
LINE_HEIGHT = 3.2
BASELINE = 2.5
HANGING_INDENT = 2.0
BOX_SIDE = 2.8
BOX_PITCH = 3.3
BOX_TOP = 0.2
# Of a word that is too long for any column, this much is kept together.
WIDEST_WORD = 22.0

# Points.
TEXT_SIZE = 8
BOX_WEIGHT = 0.5

_WORDS_AND_SPACES = re.compile(r"[ \n]+|[^ \n]+")


class _Glyphs(NamedTuple):
    """Letters in one style or, with no style, a box."""

    text: str
    style: Style | None
    width: float


class _Word(NamedTuple):
    """What is never parted, and the space before it."""

    space: _Glyphs | None
    parts: list[_Glyphs]

    @property
    def width(self) -> float:
        return sum(part.width for part in self.parts)


class RunningLine:
    """Measured once, since it is tried at many widths."""

    def __init__(
        self, design: Design, pieces: Sequence[Phrase | Ticks], style: Style | None = None
    ) -> None:
        self.design = design
        glyphs = [each for piece in pieces for each in _glyphs(design, piece, style)]
        self._words = list(_words(glyphs))
        # A word's width, and that of the space before it.
        self._widths = [(word.width, word.space.width if word.space else 0) for word in self._words]
        # By their first word and the next row's. Most rows are the same at several widths.
        self._drawn_rows: dict[tuple[int, int], list[Item]] = {}

    def height(self, width: float) -> float:
        return len(self._row_starts(width)) * LINE_HEIGHT

    def slabs(self, width: float, gap: float) -> list[Slab]:
        rows = pairwise([*self._row_starts(width), len(self._words)])
        return [
            Slab(LINE_HEIGHT, self._row(start, end), 0 if start else gap) for start, end in rows
        ]

    def _row_starts(self, width: float) -> list[int]:
        starts: list[int] = []
        used = 0.0
        for index, (word_width, space) in enumerate(self._widths):
            if starts and used + space + word_width <= width:
                used += space + word_width
            else:
                used = word_width + (HANGING_INDENT if starts else 0)
                starts.append(index)
        return starts

    def _row(self, start: int, end: int) -> list[Item]:
        if (start, end) not in self._drawn_rows:
            row = list(self._words[start].parts)
            for word in self._words[start + 1 : end]:
                row += [word.space, *word.parts] if word.space else word.parts
            self._drawn_rows[start, end] = self._draw(row, HANGING_INDENT if start else 0)
        return self._drawn_rows[start, end]

    def _draw(self, row: Sequence[_Glyphs], x: float) -> list[Item]:
        ink = self.design.colour("muted")
        items: list[Item] = []
        for style, parts in groupby(row, key=lambda part: part.style):
            if style:
                text = "".join(part.text for part in parts)
                items += label(text, style, x, BASELINE)
                x += width_of(text, style)
                continue
            for _ in parts:
                box = Box(x + (BOX_PITCH - BOX_SIDE) / 2, BOX_TOP, BOX_SIDE, BOX_SIDE)
                items.append(rectangle(box, stroke=ink, fill=WHITE, weight=BOX_WEIGHT))
                x += BOX_PITCH
        return items


def _style(design: Design, phrase: Phrase) -> Style:
    face = {"name": "bold", "aside": "italic"}.get(phrase.role, "regular")
    return design.style(TEXT_SIZE, face, "confl" if phrase.role == "confl" else "ink")


def _glyphs(design: Design, piece: Phrase | Ticks, style: Style | None) -> list[_Glyphs]:
    if isinstance(piece, Ticks):
        return [_Glyphs("", None, BOX_PITCH)] * piece.number
    style = style or _style(design, piece)
    glyphs: list[_Glyphs] = []
    for token in _WORDS_AND_SPACES.findall(piece.text):
        glyphs += _token_glyphs(design, token if token.strip(" \n") else " ", style)
    return glyphs


@once_per_design
def _token_glyphs(design: Design, text: str, style: Style) -> Sequence[_Glyphs]:
    width = width_of(text, style)
    if width > WIDEST_WORD:
        return [_Glyphs(letter, style, width_of(letter, style)) for letter in text]
    return [_Glyphs(text, style, width)]


def _words(glyphs: Sequence[_Glyphs]) -> Iterator[_Word]:
    """Boxes stay with the word before them, and so does a dot that parts two phrases."""
    word = _Word(None, [])
    space = None
    for part in glyphs:
        if part.text == " ":
            # A wider space after boxes shows whose they are.
            follows_box = word.parts and not word.parts[-1].style
            space = _Glyphs("  ", part.style, 2 * part.width) if follows_box else part
            continue
        added = [space, part] if space else [part]
        belongs = not space or not part.style or part.text == "·"
        if word.parts and belongs and word.width + _Word(None, added).width <= WIDEST_WORD:
            word.parts.extend(added)
        else:
            if word.parts:
                yield word
            word = _Word(space, [part])
        space = None
    if word.parts:
        yield word
