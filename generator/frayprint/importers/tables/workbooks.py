"""Reads the sheets of an Excel or LibreOffice workbook."""

import zipfile
import zlib
from collections.abc import Sequence
from xml.etree.ElementTree import ParseError

import python_calamine as calamine

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.files import tidy_text
from frayprint.importers.tables.grid import CellGrid, GridCell, GridRow
from frayprint.importers.tables.survey import WorkbookSurvey
from frayprint.yamltree import Place

_DAMAGE = (
    calamine.CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    EOFError,
    LookupError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)


def read_workbook(content: bytes, file: str) -> list[CellGrid]:
    """The sheets that are not hidden."""
    try:
        survey = WorkbookSurvey(content)
        book = calamine.CalamineWorkbook.from_filelike(survey.repack())
        names = [
            sheet.name
            for sheet in book.sheets_metadata
            if sheet.visible == calamine.SheetVisibleEnum.Visible
            and sheet.typ == calamine.SheetTypeEnum.WorkSheet
        ]
        grids = []
        for name in names:
            place = Place(f"{file}[{name}]" if len(names) > 1 else file)
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            grids.append(_grid(sheet, place, survey))
    except InvalidValue:
        raise
    except _DAMAGE:
        raise InvalidValue(Message("tables.damaged")) from None
    return grids


def _grid(sheet: calamine.CalamineSheet, place: Place, survey: WorkbookSurvey) -> CellGrid:
    percentages = survey.percentages[sheet.name]
    rows: dict[int, GridRow] = {}
    for row, values in enumerate(_values_from_a1(sheet), 1):
        for column, value in enumerate(values, 1):
            if str(value).strip():
                cell = _cell(value, Place(place.file, row, column), (row, column) in percentages)
                rows.setdefault(row, {})[column] = cell
    for row, column in survey.unworked_formulas[sheet.name]:
        cell = GridCell("=", Place(place.file, row, column), Message("tables.no_result"))
        rows.setdefault(row, {})[column] = cell
    return CellGrid(sheet.name, place, [rows[row] for row in sorted(rows)])


def _values_from_a1(sheet: calamine.CalamineSheet) -> Sequence[Sequence[object]]:
    return sheet.to_python(skip_empty_area=False, preserve_errors=True)


def _cell(value: object, place: Place, is_percentage: bool) -> GridCell:
    if isinstance(value, str):
        return GridCell(tidy_text(value).strip(), place)
    if isinstance(value, bool):
        return GridCell("yes" if value else "no", place)
    if isinstance(value, int | float):
        return GridCell(f"{value * 100:.12g}%" if is_percentage else f"{value:.12g}", place)
    if isinstance(value, calamine.CellError):
        return GridCell(value.value, place, Message("tables.failed_formula", text=value.value))
    return GridCell(str(value), place, Message("tables.date", text=str(value)))
