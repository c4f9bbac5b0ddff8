"""Turns the rows under a table's headings into records in the shape of our YAML."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import did_you_mean, nearest
from frayprint.importers.tables.grid import GridCell, GridRow
from frayprint.importers.tables.headings import LIST_KEYS, CreatureModel, bare_heading, key_of
from frayprint.scenario.spells.names import split_names
from frayprint.scenario.vocabulary import spellings
from frayprint.yamltree import Items, Pairs, Place, Scalar, with_place

_DASHES = ("-", "–", "—")
# A semicolon before a small letter is part of a sentence.
_BETWEEN_ITEMS = re.compile(r"\n|; ?(?=[A-ZÅÄÖ\d])|;$")
_BETWEEN_NAMES = re.compile(r"[\n;]")
# The comma in 'Sword +5, 1d8, Short bow +4, 1d6'.
_BEFORE_WEAPON = re.compile(r", (?=(?:\d )?[A-ZÅÄÖ][a-zåäöé' -]{2,30} (?:[+-]\d|\d+ ?%|FV \d))")
_BRACKETS = re.compile(r"\([^()]*\)")
_SIGN_OF_FIGURES = re.compile(r"[.:%]|[+-]\d|\b\d*[dDtT]\d|\b(?:DC|SG|FV) \d|, ?\d")


class TableHead(NamedTuple):
    model: CreatureModel
    headings: GridRow
    name_column: int
    is_delimited: bool

    def key_at(self, column: int) -> str | None:
        heading = self.headings.get(column)
        return key_of(heading.text, self.model) if heading else None


@dataclass(frozen=True, eq=False)
class TableCreature:
    head: TableHead
    # Its own row, and any below it that only add to its lists.
    rows: list[GridRow]

    @property
    def name(self) -> str:
        return " ".join(self.rows[0][self.head.name_column].text.split())

    def place(self, problems: Problems) -> Place:
        return self.rows[0][self.head.name_column].place

    def read(self, problems: Problems) -> object | None:
        errors_before = problems.error_count
        record = Pairs(name=with_place(self.name, self.place(problems)))
        record.place = self.place(problems)
        for row in self.rows:
            for column, cell in row.items():
                if cell.fault:
                    problems.error(cell.place, cell.fault)
                elif column != self.head.name_column and cell.text not in _DASHES:
                    self._add_cell(record, cell, problems)
        return record if problems.error_count == errors_before else None

    def _add_cell(self, record: Pairs, cell: GridCell, problems: Problems) -> None:
        heading = self.head.headings.get(cell.place.column)
        key = self.head.key_at(cell.place.column)
        value = with_place(cell.text, cell.place)
        if heading is None:
            self._report_stray(cell, problems)
        elif key in LIST_KEYS and key in self.head.model.model_fields:
            record.setdefault(with_place(key, heading.place), Items()).extend(_items_in(cell))
        elif key in (None, "details", "name", *LIST_KEYS):
            self._add_detail(record, heading, value, problems)
        elif (typed := with_place(heading.text.rstrip(":* "), heading.place)) in record:
            problems.error(heading.place, Message("tables.heading_twice", heading=heading.text))
        else:
            record[typed] = value

    def _add_detail(
        self, record: Pairs, heading: GridCell, value: Scalar, problems: Problems
    ) -> None:
        label = with_place(" ".join(heading.text.rstrip(":").split()), heading.place)
        details = record.setdefault("details", Pairs())
        details[label] = f"{details[label]}, {value}" if label in details else value
        bare = bare_heading(heading.text)
        if bare in spellings("creature_details") or self.head.key_at(heading.place.column):
            return
        if guess := nearest(bare, self.head.model.spellings()):
            note = Message("tables.near_column", heading=label, fix=did_you_mean(guess))
        else:
            note = Message("tables.own_column", heading=label)
        problems.note(heading.place, note)

    def _report_stray(self, cell: GridCell, problems: Problems) -> None:
        if self.head.is_delimited and cell.place.column > max(self.head.headings):
            problems.error(cell.place, Message("tables.long_row", text=cell.text))
        else:
            top = self.head.headings[self.head.name_column].place
            problems.note(top._replace(column=cell.place.column), Message("tables.no_heading"))


def _items_in(cell: GridCell) -> list[Scalar]:
    """The actions or spells in a cell."""
    between = _BETWEEN_ITEMS if re.search(r"\. |: ", cell.text) else _BETWEEN_NAMES
    lines = (line.strip().removeprefix("- ").lstrip("• ") for line in between.split(cell.text))
    parts = (part.strip() for line in lines for part in _split_at_commas(line))
    return [with_place(part, cell.place) for part in parts if part]


def _split_at_commas(line: str) -> list[str]:
    if not _SIGN_OF_FIGURES.search(_BRACKETS.sub("", line)):
        return split_names(line)
    is_prose = ". " in line or ": " in line
    return [line] if is_prose else _BEFORE_WEAPON.split(line)
