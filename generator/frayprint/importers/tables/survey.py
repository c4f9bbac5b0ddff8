"""Looks through a workbook's XML before calamine is given it.

Calamine sets aside memory for every cell up to the farthest one and for every copy of a text, so
these are counted first. It also gives no cell's format, so the percentages are found here.
"""

import io
import re
import zipfile
from collections import defaultdict
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element, fromstring

from frayprint import limits
from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.files import BYTES_PER_MB

# A row and a column, from 1.
CellPosition = tuple[int, int]
_ODS_PARTS = ("mimetype", "content.xml", "META-INF/manifest.xml")
_BUILT_IN_PERCENT_FORMATS = ("9", "10")
_LITERAL_IN_FORMAT = re.compile(r'"[^"]*"|\\.')
_CELL_NAME = re.compile(r"([A-Z]{1,7})(\d{1,10})")
_LETTERS = 26


class WorkbookSurvey:
    def __init__(self, content: bytes) -> None:
        self._parts = _unpack(content)
        self._cells = 0
        self._characters = 0
        # By the name of the sheet.
        self.percentages: defaultdict[str, set[CellPosition]] = defaultdict(set)
        self.unworked_formulas: defaultdict[str, set[CellPosition]] = defaultdict(set)
        if "content.xml" in self._parts:
            for table in _all(_parse(self._parts["content.xml"]), "table"):
                self._survey_ods_sheet(table)
        else:
            self._survey_xlsx()

    def repack(self) -> io.BytesIO:
        """A workbook of only the parts that were looked through."""
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name, part in self._parts.items():
                archive.writestr(name, part)
        packed.seek(0)
        return packed

    def _count(self, cells: int = 0, characters: int = 0) -> None:
        self._cells += cells
        self._characters += characters
        if self._cells > limits.TABLE_CELLS:
            raise _too_many_cells()
        if self._characters > limits.WORKBOOK_UNPACKED_BYTES:
            raise _too_large()

    def _survey_ods_sheet(self, table: Element) -> None:
        percentages = self.percentages[_attribute(table, "name")]
        row = 1
        height = width = 0
        for row_element in _all(table, "table-row"):
            rows = range(row, row + _repeats(row_element, "number-rows-repeated"))
            column = 1
            for cell in row_element:
                columns = range(column, column + _repeats(cell, "number-columns-repeated"))
                if len(cell) or any("value" in name or "formula" in name for name in cell.attrib):
                    grown = (rows.stop - 1) * max(width, columns.stop - 1)
                    self._count(cells=grown - height * width)
                    height = rows.stop - 1
                    width = max(width, columns.stop - 1)
                    self._count(characters=_ods_length(cell) * len(rows) * len(columns))
                    if _attribute(cell, "value-type") == "percentage":
                        percentages.update((down, across) for down in rows for across in columns)
                column = columns.stop
            row = rows.stop

    def _survey_xlsx(self) -> None:
        roots = {name: _parse(part) for name, part in self._parts.items()}
        whole = Element("workbook")
        whole.extend(roots.values())
        text_lengths = [sum(map(len, text.itertext())) for text in _all(whole, "si")]
        for texts in _all(whole, "sst"):
            if int(texts.get("uniqueCount", "0")) > limits.WORKBOOK_TAGS:
                raise _too_many_cells()
        percent_styles = _percent_styles(whole)
        sheet_names = _sheet_names(roots)
        for part_name, root in roots.items():
            sheet = sheet_names.get(PurePosixPath(part_name).name, "")
            cells = _xlsx_cells(root)
            height = max((row for row, _ in cells), default=0)
            width = max((column for _, column in cells), default=0)
            self._count(cells=height * width)
            for position, cell in cells.items():
                value = cell.findtext("{*}v")
                if cell.get("t") == "s" and value:
                    self._count(characters=text_lengths[int(value)])
                if cell.get("s", "0") in percent_styles:
                    self.percentages[sheet].add(position)
                if not value and cell.get("t") != "str" and cell.find("{*}f") is not None:
                    self.unworked_formulas[sheet].add(position)


def _too_many_cells() -> InvalidValue:
    return InvalidValue(Message("tables.too_many_cells", limit=limits.TABLE_CELLS))


def _too_large() -> InvalidValue:
    limit = limits.WORKBOOK_UNPACKED_BYTES // BYTES_PER_MB
    return InvalidValue(Message("tables.too_large", limit=limit, tags=limits.WORKBOOK_TAGS))


def _unpack(content: bytes) -> dict[str, bytes]:
    """The parts that hold the cells. Pictures and the like are left packed."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
        if "content.xml" in archive.namelist():
            members = [one for one in members if one.filename in _ODS_PARTS]
        else:
            members = [one for one in members if one.filename.endswith((".xml", ".rels"))]
        size = sum(one.file_size for one in members)
        if size > limits.WORKBOOK_UNPACKED_BYTES or len(members) > limits.LIST_ITEMS:
            raise _too_large()
        parts = {}
        for member in members:
            with archive.open(member) as part:
                # No more is unpacked than the size that it claims.
                parts[member.filename] = part.read(member.file_size)
    if sum(part.count(b"<") - part.count(b"</") for part in parts.values()) > limits.WORKBOOK_TAGS:
        raise _too_large()
    return parts


def _parse(part: bytes) -> Element:
    if b"<!ENTITY" in part or b"\0" in part:
        raise InvalidValue(Message("tables.damaged"))
    return fromstring(part)


def _all(parent: Element, tag: str) -> list[Element]:
    return parent.findall(f".//{{*}}{tag}")


def _attribute(element: Element, name: str) -> str:
    """In whichever namespace."""
    ending = f"}}{name}"
    for key, value in element.items():
        if key.endswith(ending):
            return value
    return ""


def _repeats(element: Element, name: str) -> int:
    return max(int(_attribute(element, name) or 1), 1)


def _ods_length(cell: Element) -> int:
    spaces = sum(_repeats(run, "c") for run in cell.iter() if run.tag.endswith("}s"))
    return spaces + sum(map(len, cell.itertext())) + len(_attribute(cell, "string-value"))


def _sheet_names(roots: dict[str, Element]) -> dict[str, str]:
    """By the name of the sheet's file."""
    files = {
        link.get("Id"): PurePosixPath(link.get("Target", "")).name
        for link in roots["xl/_rels/workbook.xml.rels"]
    }
    sheets = _all(roots["xl/workbook.xml"], "sheet")
    ids = [_attribute(sheet, "id") for sheet in sheets]
    if len({files[one] for one in ids}) < len(ids):
        raise InvalidValue(Message("tables.damaged"))
    return {files[one]: sheet.get("name", "") for one, sheet in zip(ids, sheets, strict=True)}


def _percent_styles(workbook: Element) -> set[str]:
    formats = set(_BUILT_IN_PERCENT_FORMATS)
    for own in workbook.findall(".//{*}numFmts/{*}numFmt"):
        if "%" in _LITERAL_IN_FORMAT.sub("", own.get("formatCode", "")):
            formats.add(own.get("numFmtId", ""))
    styles = enumerate(workbook.findall(".//{*}cellXfs/{*}xf"))
    return {str(number) for number, style in styles if style.get("numFmtId") in formats}


def _xlsx_cells(sheet: Element) -> dict[CellPosition, Element]:
    """Those that are not empty. A row or a cell with no number follows the one before it."""
    cells = {}
    row = 0
    for row_element in sheet.findall("{*}sheetData/{*}row"):
        row = int(row_element.get("r", row + 1))
        column = 0
        for cell in row_element:
            position = _position(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
            _, column = position
            if position in cells:
                raise InvalidValue(Message("tables.damaged"))
            if len(cell):
                cells[position] = cell
    return cells


def _position(cell_name: str) -> CellPosition:
    """'C2' is row 2 and column 3."""
    if not (found := _CELL_NAME.fullmatch(cell_name.upper())):
        raise InvalidValue(Message("tables.damaged"))
    column = 0
    for letter in found[1]:
        column = column * _LETTERS + ord(letter) - ord("A") + 1
    return int(found[2]), column
