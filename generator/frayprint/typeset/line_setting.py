"""One line of measured text as page items."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from frayprint.typeset.decorations import BOX_CHARACTER, mark_behind, rules_over
from frayprint.typeset.fonts import Font
from frayprint.typeset.justifying import NATURAL, AddedSpace, Piece, spacing_to_fill
from frayprint.typeset.line_breaks import ROUNDING, Line
from frayprint.typeset.measuring import Style
from frayprint.typeset.page import POINT, Division, Group, Item, Text

# As shares of the type size.
BASELINE_BELOW_MIDDLE = 0.3
ROOM_ROUND_BOX = 0.06


@dataclass(slots=True)
class TextLine:
    """Its runs are placed from the line's top left. `is_divided` if it ends within a word."""

    runs: list[Item]
    width: float
    height: float
    is_divided: bool
    baseline: float


@dataclass(slots=True)
class LineSetter:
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
        division: Division = ""
        if end < len(text) and text[end] not in " \n":
            division = "hyphen" if needs_hyphen else "bare"
        while end > start and text[end - 1] == " ":
            end -= 1
        pieces = self._pieces(start, end)
        # Part of a word has not quite the kerning and ligatures that it has in the whole.
        if start > 0 and text[start - 1] not in " \n" and pieces:
            pieces[0] = _measured_anew(pieces[0])
        if division and pieces:
            pieces[-1] = _measured_anew(pieces[-1], "-" if needs_hyphen else "")
        used = 0.0
        for piece in pieces:
            used += piece.width
        spare = self.width - indent - used
        spacing = NATURAL
        if spare < -ROUNDING or (self.is_justified and not self._is_last(end)):
            spacing = spacing_to_fill(pieces, spare, may_hang=self.is_justified)
        x = indent + self.shift * spare if spacing is NATURAL else indent
        return self._place(pieces, x, spacing, division)

    def _pieces(self, start: int, end: int) -> list[Piece]:
        text, edges, run_ends = self.text, self.edges, self.run_ends
        pieces = []
        while start < end:
            index = bisect_right(run_ends, start)
            font, style = self.run_types[index]
            stop = end if end < run_ends[index] else run_ends[index]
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
        self, pieces: Sequence[Piece], left: float, spacing: AddedSpace, division: Division
    ) -> TextLine:
        baseline, height = self.baseline, self.height
        if BOX_CHARACTER in self.text:
            baseline, height = self._baseline_and_height(pieces)
        x = left
        items: list[Item] = []
        marks: list[Item] = []
        for piece in pieces:
            style, width = piece.style, piece.width
            y = baseline - style.rise * POINT
            if box := style.box:
                items.append(Group(box.items, x, y + box.depth - box.height))
                x += width
                continue
            letter_space = 0.0
            if spacing.word:
                width += spacing.word * piece.count_spaces()
            if spacing.letter and (glyphs := piece.count_spreadable()):
                letter_space = spacing.letter
                width += letter_space * glyphs
            run = Text(
                x,
                y,
                piece.text,
                piece.font,
                style.size,
                style.colour,
                width,
                spacing.word,
                style.link,
                division if piece is pieces[-1] else "",
                letter_space,
            )
            items.append(run)
            if decoration := style.decoration:
                items += rules_over(run, decoration)
                marks += [mark_behind(run, decoration.mark)] if decoration.mark else []
            x += width
        return TextLine(marks + items, x - left, height, division != "", baseline)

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
    if piece.style.box:
        return piece
    text = piece.text + hyphen
    return Piece(text, piece.font, piece.style, piece.font.width(text, piece.style.size))
