"""Reads a table with commas, semicolons or tabs between its cells."""

import csv
import io
import re
from itertools import islice

from frayprint import limits
from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.importers.tables.grid import CellGrid, GridCell, GridRow
from frayprint.importers.tables.headings import heading_count
from frayprint.yamltree import Place

_SEPARATORS = ",;\t"
_SEPARATOR_LINE = re.compile(r'"?sep=([^"\n ])"?[,;\t]*\n', re.I)
# The headings are looked for this far into the file.
_HEAD_CHARACTERS = 20_000
_HEAD_ROWS = 100
# As a cell's format may show 18: 18.0, 18,00 or 1.8E+01. A percentage has 18,00 %.
_FORMATTED_NUMBER = re.compile(r"(?P<number>\d{1,9}[.,](?:00?|\d+[eE]\+\d\d))\s?(?P<percent>%?)")


def read_delimited(text: str, file: str) -> CellGrid:
    if sum(map(text.count, f"{_SEPARATORS}\n")) > limits.TABLE_CELLS:
        raise InvalidValue(Message("tables.too_many_cells", limit=limits.TABLE_CELLS))
    if stated := _SEPARATOR_LINE.match(text):
        separator = stated[1]
        text = text[stated.end() - 1 :]
    else:
        separator = max(_SEPARATORS, key=lambda one: _most_headings(text, one))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[GridRow] = []
    try:
        for number, texts in enumerate(reader, 1):
            rows.append(_row(texts, file, number))
    except csv.Error:
        raise InvalidValue(Message("tables.bad_quotes", row=len(rows) + 1)) from None
    return CellGrid("", Place(file), [row for row in rows if row], is_delimited=True)


def _most_headings(text: str, separator: str) -> int:
    head = io.StringIO(text[:_HEAD_CHARACTERS])
    rows = islice(csv.reader(head, delimiter=separator, skipinitialspace=True), _HEAD_ROWS)
    return max(map(heading_count, rows), default=0)


def _row(texts: list[str], file: str, number: int) -> GridRow:
    return {
        column: GridCell(_plain_number(text.strip()), Place(file, number, column))
        for column, text in enumerate(texts, 1)
        if text.strip()
    }


def _plain_number(text: str) -> str:
    formatted = _FORMATTED_NUMBER.fullmatch(text)
    if not formatted:
        return text
    number = float(formatted["number"].replace(",", "."))
    return f"{number:.12g}{formatted['percent']}"
