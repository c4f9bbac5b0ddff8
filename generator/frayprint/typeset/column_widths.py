"""How a table's width is shared among its columns."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from frayprint.typeset.text import Align, Measured

# Millimetres. The slack keeps rounding from wrapping a text that just fits.
SLACK = 0.01
LEAST_PADDING = 0.6
# What a snug column takes of the spare width, on each side.
MOST_SNUG_MARGIN = 1.5
# A longer word, such as an address, may be parted to spare the other columns.
LONGEST_WHOLE_WORD = 24
# The most of an average column's width that goes to the padding on one side.
MOST_PADDING_SHARE = 1 / 8
# Of the table's width. With less padding than this, its columns run together.
CROWDED_PADDING_SHARE = 0.007
# A column that needs no more than this share of an average one is never wrapped to make room.
SHORT_COLUMN_SHARE = 0.6


class Column(NamedTuple):
    """Where its text goes."""

    x: float
    width: float


class ColumnNeeds:
    """The widths that a table's columns would like, and the least that they can do with."""

    def __init__(self, rows: Sequence[Sequence[Measured]]) -> None:
        self._columns = list(zip(*rows, strict=True))
        self.natural = [
            max(cell.longest_line for cell in column) + SLACK for column in self._columns
        ]

    @cached_property
    def least(self) -> list[float]:
        return [max(cell.longest_word for cell in column) + SLACK for column in self._columns]

    def whole_words(self, width: float) -> list[float]:
        """With padding, and leaving out of account the words that may be parted."""
        padding = max(LEAST_PADDING, width * CROWDED_PADDING_SHARE)
        return [min(least, LONGEST_WHOLE_WORD) + 2 * padding for least in self.least]

    def fits(self, width: float) -> bool:
        """Whether ordinary words stay whole."""
        padding = max(LEAST_PADDING, width * CROWDED_PADDING_SHARE)
        unwrapped = sum(self.natural) + 2 * padding * len(self.natural)
        return unwrapped <= width or sum(self.whole_words(width)) <= width

    def columns(
        self,
        width: float,
        padding: float,
        stretch: int | None = None,
        shares: Sequence[float] = (),
        snug: Mapping[int, Align] | None = None,
    ) -> list[Column]:
        """The `snug` columns, given with their alignment, take little of the spare width.

        If all are snug, they are spread out evenly.
        """
        snug = snug or {}
        count = len(self.natural)
        padding = _padding(self.natural, width, padding)
        room = width - 2 * padding * count
        margins = [0.0] * count
        if shares:
            widths = [room * share / sum(shares) for share in shares]
        elif sum(self.natural) <= room:
            stretching = set(range(count)).difference(snug) if stretch is None else {stretch}
            margin = (room - sum(self.natural)) / count / 2
            if stretching:
                margin = min(margin, MOST_SNUG_MARGIN)
            margins = [margin if index in snug else 0 for index in range(count)]
            widths = _widen(self.natural, room - 2 * sum(margins), stretching)
        else:
            padding = _padding(self.least, width, padding)
            widths = _narrow(self.natural, self.least, width - 2 * padding * count)
        columns = []
        x = 0.0
        for index, (text_width, margin) in enumerate(zip(widths, margins, strict=True)):
            indent = 0 if snug.get(index) == "left" else margin
            columns.append(Column(x + padding + indent, text_width))
            x += text_width + 2 * (padding + margin)
        return columns


def _padding(widths: Sequence[float], width: float, wanted: float) -> float:
    """The padding gives way a little before any text has to."""
    padding = min(wanted, width / len(widths) * MOST_PADDING_SHARE)
    spare_per_column = (width - sum(widths)) / len(widths) - SLACK
    snug = spare_per_column / 2
    return min(padding, snug) if snug > LEAST_PADDING - SLACK else padding


def _widen(natural: Sequence[float], room: float, stretching: Collection[int]) -> list[float]:
    """To one width if that holds them all, so that like tables line up. Or else by as much each."""
    if not stretching:
        return list(natural)
    extra = (room - sum(natural)) / len(stretching)
    wanted = [natural[index] for index in stretching]
    even = sum(wanted) / len(wanted) + extra
    if even >= max(wanted) + 2 * MOST_SNUG_MARGIN:
        return [even if index in stretching else width for index, width in enumerate(natural)]
    return [width + extra if index in stretching else width for index, width in enumerate(natural)]


def _narrow(natural: Sequence[float], least: Sequence[float], room: float) -> list[float]:
    """Each column gets its longest word, and the same share of what more it would like."""
    short = room / len(natural) * SHORT_COLUMN_SHARE
    kept = [high if high <= short else low for low, high in zip(least, natural, strict=True)]
    if sum(min(width, max(short, LONGEST_WHOLE_WORD)) for width in kept) <= room:
        least = kept
    if sum(least) > room:
        cap = _widest_allowed(least, room)
        return [min(width, cap) for width in least]
    share = (room - sum(least)) / max(SLACK, sum(natural) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, natural, strict=True)]


def _widest_allowed(widths: Sequence[float], room: float) -> float:
    """Only the widest columns give way, so that short words stay whole.

    From the narrowest up, a column keeps its width if that is within an even share of what is left.
    """
    for settled, width in enumerate(sorted(widths)):
        even_share = room / (len(widths) - settled)
        if width > even_share:
            return even_share
        room -= width
    return max(widths)
