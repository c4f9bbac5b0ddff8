"""A sheet as rows of text, whatever file it came from."""

from typing import NamedTuple

from frayprint.diagnostics.messages import Message
from frayprint.yamltree import Place


class GridCell(NamedTuple):
    text: str
    # Its line is the row, and its column the cell's number in the row.
    place: Place
    # Why the text is not what was typed. It is an error once the cell is used.
    fault: Message | None = None


# The cells of a row that are not empty, by column.
GridRow = dict[int, GridCell]


class CellGrid(NamedTuple):
    name: str
    place: Place
    # Without the empty ones.
    rows: list[GridRow]
    # In a text file, a stray separator moves all the cells after it.
    is_delimited: bool = False
