"""One line of measured text as page items."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from frayprint.typeset.decorations import mark_behind, rules_over
from frayprint.typeset.fonts import Font
from frayprint.typeset.line_breaks import ROUNDING, Line
from frayprint.typeset.measuring import Style
from frayprint.typeset.page import POINT, Group, Item, Text
from frayprint.typeset.paragraph_breaks import MOST_STRETCH, OVERHANGS

# As shares of the type size.
BASELINE_BELOW_MIDDLE = 0.3
ROOM_ROUND_BOX = 0.06

_NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"


class TextLine(NamedTuple):
    """Its runs are placed from the line's top left. `is_divided` if it ends within a word."""

    runs: list[Item]
    width: float
    height: float
    is_divided: bool
    baseline: float


class _Piece(NamedTuple):
    """What a line has of one run, before it is placed."""

    text: str
    font: Font
    style: Style
    width: float


class LineSetter(NamedTuple):
    text: str
    edges: Sequence[float]
    run_ends: Sequence[int]
    run_types: Sequence[tuple[Font, Style]]
    # The size of the largest type, in millimetres.
    em: float
    leading: float
    width: float
    # The share of the spare width that goes to the left of a line.
    shift: float
    is_justified: bool

    def set(self, line: Line, indent: float) -> TextLine:
        text = self.text
        start, end, needs_hyphen = line
        is_divided = end < len(text) and text[end] not in " \n"
        while end > start and text[end - 1] == " ":
            end -= 1
        pieces = self._pieces(start, end)
        # Part of a word has not quite the kerning and ligatures that it has in the whole.
        if start and pieces and text[start - 1] not in " \n":
            pieces[0] = _measured_anew(pieces[0])
        if is_divided and pieces:
            pieces[-1] = _measured_anew(pieces[-1], "-" if needs_hyphen else "")
        used = 0.0
        for piece in pieces:
            used += piece.width
        spare = self.width - indent - used
        word_space = 0.0
        if spare < -ROUNDING or (self.is_justified and not self._is_last(end)):
            word_space = self._word_space(pieces, spare)
        x = indent if word_space else indent + self.shift * spare
        return self._place(pieces, x, word_space, is_divided, needs_hyphen)

    def _pieces(self, start: int, end: int) -> list[_Piece]:
        text, edges, run_ends = self.text, self.edges, self.run_ends
        pieces = []
        while start < end:
            index = bisect_right(run_ends, start)
            font, style = self.run_types[index]
            stop = min(run_ends[index], end)
            pieces.append(_Piece(text[start:stop], font, style, edges[stop] - edges[start]))
            start = stop
        return pieces

    def _is_last(self, end: int) -> bool:
        """Of the paragraph, or before a typed line end."""
        text = self.text
        while end < len(text) and text[end] == " ":
            end += 1
        return end == len(text) or text[end] == "\n"

    def _word_space(self, pieces: Sequence[_Piece], spare: float) -> float:
        """What each space needs for the line to be full, or nothing if that would look worse."""
        spaces = sum(_count_spaces(piece.text) for piece in pieces)
        if not spaces:
            return 0
        last_text, _, style, _ = pieces[-1]
        if self.is_justified:
            spare += OVERHANGS.get(last_text[-1], 0) * style.size * POINT
        is_too_loose = spare / spaces > MOST_STRETCH * self.em
        return 0 if is_too_loose else spare / spaces

    def _place(
        self,
        pieces: Sequence[_Piece],
        left: float,
        word_space: float,
        is_divided: bool,
        needs_hyphen: bool,
    ) -> TextLine:
        baseline, height = self._baseline_and_height(pieces)
        x = left
        items: list[Item] = []
        marks: list[Item] = []
        for piece in pieces:
            text, font, style, width = piece
            y = baseline - style.rise * POINT
            if box := style.box:
                items.append(Group(box.items, x, y + box.depth - box.height))
                x += width
                continue
            if word_space:
                width += word_space * _count_spaces(text)
            run = Text(x, y, text, font, style.size, style.colour, width, word_space, style.link)
            if is_divided and piece is pieces[-1]:
                run = run._replace(division="hyphen" if needs_hyphen else "bare")
            items.append(run)
            if decoration := style.decoration:
                items += rules_over(run, decoration)
                marks += [mark_behind(run, decoration.mark)] if decoration.mark else []
            x += width
        return TextLine(marks + items, x - left, height, is_divided, baseline)

    def _baseline_and_height(self, pieces: Sequence[_Piece]) -> tuple[float, float]:
        """A line grows to hold its boxes."""
        height = self.em * self.leading
        baseline = height / 2 + self.em * BASELINE_BELOW_MIDDLE
        for piece in pieces:
            if box := piece.style.box:
                room = self.em * ROOM_ROUND_BOX
                below = max(height - baseline, box.depth + room)
                baseline = max(baseline, box.height - box.depth + room)
                height = baseline + below
        return baseline, height


def _count_spaces(text: str) -> int:
    return text.count(" ") + text.count(_NO_BREAK_SPACE)


def _measured_anew(piece: _Piece, hyphen: str = "") -> _Piece:
    text, font, style, _ = piece
    if style.box:
        return piece
    return _Piece(text + hyphen, font, style, font.width(text + hyphen, style.size))
