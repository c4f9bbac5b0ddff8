"""Tells which tool wrote a list of monster records, and lists them."""

import json
from typing import Any

from frayprint.diagnostics.english import quoted
from frayprint.diagnostics.problems import Problems
from frayprint.importers import card_generator, common, fivebits, improved_initiative, open5e
from frayprint.importers.common import Draft
from frayprint.scenario.listed import Listed
from frayprint.yamltree import Place, place_of

_FORMATS = (fivebits, open5e, improved_initiative, card_generator)


def _records(data: Any) -> list[Any]:
    """A list, one record, a page of API results, or Improved Initiative's export of its storage."""
    if not isinstance(data, dict):
        return data if isinstance(data, list) else []
    stored = [value for key, value in data.items() if "Creatures." in key]
    if stored:
        return [json.loads(value) if isinstance(value, str) else value for value in stored]
    return data["results"] if isinstance(data.get("results"), list) else [data]


class _ForeignMonster:
    def __init__(self, record: Draft, reader: Any, file: str) -> None:
        self.name = str(record.get("name") or record.get("Name") or record.get("title") or "")
        self._record = record
        self._reader = reader
        self._file = file

    def place(self, problems: Problems) -> Place:
        if place_of(self._record).file:
            return place_of(self._record)
        return problems.locate(f': "{self.name}"', self._file)

    def read(self, problems: Problems) -> object | None:
        try:
            return common.monster(self._reader.convert(self._record))
        except common.MISSHAPEN as error:
            cause = "is not in the shape that its tool writes"
            if isinstance(error, KeyError):
                cause = f"lacks {error}"
            problems.error(
                self.place(problems), f"the monster {quoted(self.name)} {cause}. Export it again."
            )
            return None


def listed_monsters(data: Any, file: str, problems: Problems) -> list[Listed] | None:
    """None if the data is no other tool's."""
    try:
        records = [record for record in _records(data) if isinstance(record, dict)]
    except ValueError:
        return None
    reader = next((r for record in records[:20] for r in _FORMATS if r.recognises(record)), None)
    return [_ForeignMonster(record, reader, file) for record in records] if reader else None
