"""Finds the tables on a sheet, and the heroes and monsters in them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from frayprint import limits
from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.importers.tables import headings
from frayprint.importers.tables.grid import CellGrid, GridRow
from frayprint.importers.tables.rows import TableCreature, TableHead
from frayprint.scenario.heroes import Hero
from frayprint.scenario.vocabulary import spellings
from frayprint.yamltree import Place

_REMARK = re.compile(r"^[*#(`]|^\W+$|:|[.!?]$|(?:\S+ ){6}")


class SheetTable(NamedTuple):
    title: str
    headings: GridRow
    rows: list[GridRow]


class TableFinder:
    """Gathers what the sheets of one file hold."""

    def __init__(self, path: Path, problems: Problems) -> None:
        self.path = path
        self.problems = problems
        self.heroes: list[TableCreature] = []
        self.monsters: list[TableCreature] = []
        self.notes: list[tuple[Place, Message]] = []

    def add_sheets(self, grids: list[CellGrid]) -> None:
        if sum(len(grid.rows) for grid in grids) > limits.LIST_ITEMS:
            raise InvalidValue(Message("tables.too_many_rows", limit=limits.LIST_ITEMS))
        tables_by_sheet = [(grid, list(_tables_on(grid))) for grid in grids]
        if not any(tables for _, tables in tables_by_sheet):
            raise InvalidValue(Message("tables.no_headings"))
        for grid, tables in tables_by_sheet:
            if grid.rows and not tables:
                self.notes.append((grid.place, Message("tables.other_sheet")))
            for table in tables:
                self._add_table(table, grid)

    def _add_table(self, table: SheetTable, grid: CellGrid) -> None:
        texts = [cell.text for cell in table.headings.values()]
        model = headings.choose_model([table.title, grid.name, self.path.stem], texts)
        name_column = _name_column(table.headings)
        if model is None:
            self.problems.error(table.headings[name_column].place, Message("tables.whose"))
            return
        head = TableHead(model, table.headings, name_column, grid.is_delimited)
        creatures: list[TableCreature] = []
        for row in table.rows:
            self._add_row(row, head, creatures)
        (self.heroes if model is Hero else self.monsters).extend(creatures)

    def _add_row(self, row: GridRow, head: TableHead, creatures: list[TableCreature]) -> None:
        first = next(iter(row.values()))
        name = row.get(head.name_column)
        if headings.bare_heading((name or first).text) in spellings("table_totals"):
            return
        if name and not (len(row) == 1 and _REMARK.search(name.text[: limits.NAME_CHARACTERS])):
            creatures.append(TableCreature(head, [row]))
        elif creatures and all(head.key_at(column) in headings.LIST_KEYS for column in row):
            creatures[-1].rows.append(row)
        else:
            self.notes.append((first.place, Message("tables.other_row", text=first.text)))


def _name_column(row: GridRow) -> int:
    """'Name' goes before such headings as 'Monster'."""
    columns = [column for column, cell in row.items() if headings.is_name_heading(cell.text)]
    return min(columns, key=lambda column: headings.model_named(row[column].text) is not None)


def _tables_on(grid: CellGrid) -> Iterator[SheetTable]:
    """Each row of headings starts one. A lone cell right above it is its title."""
    starts = [index for index, row in enumerate(grid.rows) if _is_headings(row)]
    if not starts:
        starts = _start_of_names(grid)
    for start, end in zip(starts, [*starts[1:], len(grid.rows)], strict=False):
        rows = grid.rows[start + 1 : end]
        if rows and end < len(grid.rows) and _is_next_title(rows[-1]):
            rows.pop()
        title = _lone_text(grid.rows[start - 1]) if start else ""
        yield SheetTable(title, grid.rows[start], rows)


def _is_headings(row: GridRow) -> bool:
    return headings.heading_count([cell.text for cell in row.values()]) > 1


def _start_of_names(grid: CellGrid) -> list[int]:
    """A table may have no key but the name, if the sheet's name tells that it is ours."""
    if grid.name and not headings.model_named(grid.name):
        return []
    for index, row in enumerate(grid.rows):
        if any(
            headings.bare_heading(cell.text) in spellings("keys", ("name",))
            for cell in row.values()
        ):
            return [index]
    return []


def _lone_text(row: GridRow) -> str:
    return next(iter(row.values())).text[: limits.NAME_CHARACTERS] if len(row) == 1 else ""


def _is_next_title(row: GridRow) -> bool:
    return any(map(headings.model_named, _lone_text(row).split()))
