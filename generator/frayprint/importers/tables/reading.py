"""Reads a file that holds tables."""

from pathlib import Path

from frayprint import limits
from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.files import read_bytes, tidy_text
from frayprint.importers.tables.delimited import read_delimited
from frayprint.importers.tables.grid import CellGrid
from frayprint.importers.tables.sheets import TableFinder
from frayprint.yamltree import Place

_TEXT_SUFFIXES = (".csv", ".tsv")


def read_tables(path: Path, problems: Problems, asked_at: Place) -> TableFinder | None:
    """What the file holds, or None once the reason is reported."""
    is_text = path.suffix.lower() in _TEXT_SUFFIXES
    limit = limits.TEXT_BYTES if is_text else limits.WORKBOOK_BYTES
    if (content := read_bytes(path, problems, asked_at, limit)) is None:
        return None
    finder = TableFinder(path, problems)
    try:
        finder.add_sheets(_text_sheets(content, path) if is_text else _book_sheets(content, path))
    except InvalidValue as error:
        problems.error(Place(str(path)), error.message)
        return None
    return finder


def _text_sheets(content: bytes, path: Path) -> list[CellGrid]:
    try:
        text = tidy_text(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InvalidValue(Message("tables.not_utf8")) from None
    return [read_delimited(text, str(path))]


def _book_sheets(content: bytes, path: Path) -> list[CellGrid]:
    from frayprint.importers.tables.workbooks import read_workbook

    return read_workbook(content, str(path))
