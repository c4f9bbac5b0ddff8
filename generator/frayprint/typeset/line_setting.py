"""One line of measured text as page items."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from frayprint.typeset.decorations import mark_behind, rules_over
from frayprint.typeset.fonts import Font
from frayprint.typeset.justifying import NATURAL, Piece, Spacing, spacing_to_fill
from frayprint.typeset.line_breaks import ROUNDING, Line
from frayprint.typeset.measuring import Style
from frayprint.typeset.page import POINT, Group, Item, Text

# As shares of the type size.
BASELINE_BELOW_MIDDLE = 0.3
ROOM_ROUND_BOX = 0.06


class TextLine(NamedTuple):
    """Its runs are placed from the line's top left. `is_divided` if it ends within a word."""

    runs: list[Item]
    width: float
    height: float
    is_divided: bool
    baseline: float


class LineSetter(NamedTuple):
    text: str
    edges: Sequence[float]
    run_ends: Sequence[int]
    run_types: Sequence[tuple[Font, Style]]
    # Of a line without boxes. The baseline is measured from its top.
    height: float
    baseline: float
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
        starts_in_word = start > 0 and text[start - 1] not in " \n"
        is_simple = not (starts_in_word or is_divided or self.is_justified)
        if is_simple and (simple := self._in_one_run(start, end, indent)):
            return simple
        pieces = self._pieces(start, end)
        # Part of a word has not quite the kerning and ligatures that it has in the whole.
        if starts_in_word and pieces:
            pieces[0] = _measured_anew(pieces[0])
        if is_divided and pieces:
            pieces[-1] = _measured_anew(pieces[-1], "-" if needs_hyphen else "")
        used = 0.0
        for piece in pieces:
            used += piece.width
        spare = self.width - indent - used
        spacing = NATURAL
        if spare < -ROUNDING or (self.is_justified and not self._is_last(end)):
            spacing = spacing_to_fill(pieces, spare, may_hang=self.is_justified)
        x = indent + self.shift * spare if spacing is NATURAL else indent
        return self._place(pieces, x, spacing, is_divided, needs_hyphen)

    def _in_one_run(self, start: int, end: int, indent: float) -> TextLine | None:
        """Most lines are plain text in one font, and need no more than this."""
        index = bisect_right(self.run_ends, start)
        font, style = self.run_types[index]
        if not start < end <= self.run_ends[index] or style.box or style.decoration or style.rise:
            return None
        width, baseline = self.edges[end] - self.edges[start], self.baseline
        x = indent + self.shift * (self.width - indent - width)
        text = self.text[start:end]
        run = Text(x, baseline, text, font, style.size, style.colour, width, 0, style.link)
        return TextLine([run], width, self.height, False, baseline)

    def _pieces(self, start: int, end: int) -> list[Piece]:
        text, edges, run_ends = self.text, self.edges, self.run_ends
        pieces = []
        while start < end:
            index = bisect_right(run_ends, start)
            font, style = self.run_types[index]
            stop = min(run_ends[index], end)
            pieces.append(Piece(text[start:stop], font, style, edges[stop] - edges[start]))
            start = stop
        return pieces

    def _is_last(self, end: int) -> bool:
        """Of the paragraph, or before a typed line end."""
        text = self.text
        while end < len(text) and text[end] == " ":
            end += 1
        return end == len(text) or text[end] == "\n"

    def _place(
        self,
        pieces: Sequence[Piece],
        left: float,
        spacing: Spacing,
        is_divided: bool,
        needs_hyphen: bool,
    ) -> TextLine:
        baseline, height = self._baseline_and_height(pieces)
        word_space, letter_space = spacing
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
                width += word_space * piece.count_spaces()
            run = Text(x, y, text, font, style.size, style.colour, width, word_space, style.link)
            if letter_space and (glyphs := piece.count_spreadable()):
                width += letter_space * glyphs
                run = run._replace(width=width, letter_space=letter_space)
            if is_divided and piece is pieces[-1]:
                run = run._replace(division="hyphen" if needs_hyphen else "bare")
            items.append(run)
            if decoration := style.decoration:
                items += rules_over(run, decoration)
                marks += [mark_behind(run, decoration.mark)] if decoration.mark else []
            x += width
        return TextLine(marks + items, x - left, height, is_divided, baseline)

    def _baseline_and_height(self, pieces: Sequence[Piece]) -> tuple[float, float]:
        """A line grows to hold its boxes."""
        baseline, height = self.baseline, self.height
        for piece in pieces:
            if box := piece.style.box:
                room = piece.style.size * POINT * ROOM_ROUND_BOX
                below = max(height - baseline, box.depth + room)
                baseline = max(baseline, box.height - box.depth + room)
                height = baseline + below
        return baseline, height


def _measured_anew(piece: Piece, hyphen: str = "") -> Piece:
    text, font, style, _ = piece
    if style.box:
        return piece
    return Piece(text + hyphen, font, style, font.width(text + hyphen, style.size))
