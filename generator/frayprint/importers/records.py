"""Tells which tool wrote a file of monster records, and lists them."""

from dataclasses import dataclass
from typing import Protocol

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.importers import (
    card_generator,
    common,
    fivebits,
    improved_initiative,
    open5e,
    tetra_cube,
)
from frayprint.importers.drafts import SHAPE_ERRORS, ForeignRecord, ForeignValue, MonsterDraft
from frayprint.importers.improved_export import records_by_store
from frayprint.yamltree import Pairs, Place, place_of


class MonsterFormat(Protocol):
    """What the module for one tool's records has."""

    NAME_KEY: str

    def recognises(self, record: ForeignRecord) -> bool: ...

    def convert(self, record: ForeignRecord) -> MonsterDraft:
        """Raises one of `SHAPE_ERRORS` for a record that the tool would not have written."""


_FORMATS: tuple[MonsterFormat, ...] = (
    fivebits,
    open5e,
    improved_initiative,
    card_generator,
    tetra_cube,
)
# A file's format is told from this many of its first records.
_RECORDS_SAMPLED = 20


@dataclass(frozen=True, eq=False)
class ForeignMonster:
    record: ForeignRecord
    format: MonsterFormat
    file: str
    file_text: str

    @property
    def name(self) -> str:
        return str(self.record.get(self.format.NAME_KEY) or "").strip()

    def read(self, problems: Problems) -> Pairs | None:
        if not self.name:
            problems.error(self.place(problems), Message("foreign.no_name"))
            return None
        try:
            return common.monster(self.format.convert(self.record))
        except KeyError as error:
            what = Message("foreign.key_missing", name=self.name, key=str(error.args[0]))
        except SHAPE_ERRORS:
            what = Message("foreign.monster_shape", name=self.name)
        problems.error(self.place(problems), what)
        return None

    def place(self, problems: Problems) -> Place:
        place = place_of(self.record)
        if place.file:
            return place
        if not self.name:
            return Place(self.file)
        # JSON keeps no places, so the name is looked for in the text.
        problems.sources.setdefault(self.file, self.file_text)
        return problems.locate(f': "{self.name}"', self.file)


def foreign_monsters(data: ForeignValue, file: str, file_text: str) -> list[ForeignMonster]:
    """The monsters in a parsed file. There are none if no tool that we know wrote it."""
    records = [item for item in _items(data) if isinstance(item, dict)]
    monster_format = _format_of(records)
    if monster_format is None:
        return []
    return [ForeignMonster(record, monster_format, file, file_text) for record in records]


def _format_of(records: list[ForeignRecord]) -> MonsterFormat | None:
    for record in records[:_RECORDS_SAMPLED]:
        for monster_format in _FORMATS:
            if monster_format.recognises(record):
                return monster_format
    return None


def _items(data: ForeignValue) -> list[ForeignValue]:
    """From a list, a record, a page of API results, or Improved Initiative's exported storage."""
    if isinstance(data, list):
        return data
    if not isinstance(data, dict):
        return []
    if stored := records_by_store(data).get("Creatures"):
        return stored
    results = data.get("results")
    return results if isinstance(results, list) else [data]
