"""What one file of a folder gives. Nobody asked for it by name, so it may be about anything."""

import re
from collections.abc import Sequence
from itertools import filterfalse
from pathlib import Path

from frayprint.confinement import may_read
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import FrayprintError, Problem, Problems
from frayprint.loading.sources import formats
from frayprint.loading.sources.unfilled import has_placeholder_name
from frayprint.loading.stock import list_records
from frayprint.scenario.model import Encounter, ScenarioHead
from frayprint.scenario.monsters import Monster
from frayprint.scenario.records.listed import Listed
from frayprint.yamltree import NOWHERE, Place

# What is said of a table that is about something else, such as treasure.
_NOT_OURS = ("tables.no_headings", "tables.whose")
# A table with none of these is an index of monsters, and must not take their place.
_DESCRIBING_KEYS = ("hp", "based_on", "actions")
# A text, table or JSON file that cannot be read is worth a note if it has such a word.
_SIGN_OF_CREATURES = re.compile(rb"\b(?:hp|kp|hit.?points|[ck]lass|monsters)\b", re.IGNORECASE)
_OFTEN_UNRELATED = (".txt", ".csv", ".tsv", ".json")
_BYTES_SAMPLED = 100_000


def folder_file_contents(path: Path, problems: Problems) -> formats.SourceContents | None:
    """Its monsters, encounters and heroes. If it cannot be read, that is at most a note."""
    trial = Problems(shared_with=problems)
    try:
        text = formats.read_source(path, trial, NOWHERE)
        contents = None if text is None else formats.parse_source(text, path, trial)
    except FrayprintError:
        contents = None
    if contents is None or trial.error_count:
        first = next(problem for problem in trial.listed() if not problem.is_note)
        if not _is_unrelated(path, first):
            problems.note(first.place, Message("loading.passed_over", cause=first.what))
        return None
    if not any(contents):
        return None
    suffix = path.suffix.lower()
    if suffix in formats.TABLE_SUFFIXES:
        contents = _without_index(contents, problems)
    elif suffix == ".monster" and contents.scenario is not None:
        unknown = Message("loading.passed_over", cause=Message("loading.unknown_format"))
        problems.note(Place(str(path)), unknown)
        return None
    elif isinstance(contents.scenario, dict):
        contents = _parts_of_scenario(contents.scenario, is_json=suffix == ".json")
    return contents._replace(
        monsters=_filled_in(contents.monsters),
        mentions=_filled_in(contents.mentions),
        encounters=_filled_in(contents.encounters),
        heroes=_filled_in(contents.heroes),
    )


def _filled_in(records: Sequence[Listed]) -> list[Listed]:
    return list(filterfalse(has_placeholder_name, records))


def _is_unrelated(path: Path, problem: Problem) -> bool:
    if problem.code in _NOT_OURS:
        return True
    if path.suffix.lower() not in _OFTEN_UNRELATED or not may_read(path):
        return False
    try:
        with path.open("rb") as file:
            # Without the nulls, UTF-16 reads as the others do.
            start = file.read(_BYTES_SAMPLED).replace(b"\0", b"")
    except OSError:
        return False
    return not _SIGN_OF_CREATURES.search(start)


def _without_index(table: formats.SourceContents, problems: Problems) -> formats.SourceContents:
    monsters = [listed for listed in table.monsters if _is_described(listed, problems)]
    notes = table.notes if monsters or table.heroes else ()
    return table._replace(monsters=monsters, notes=notes)


def _is_described(row: Listed, problems: Problems) -> bool:
    record = row.read(Problems(shared_with=problems))
    if not isinstance(record, dict):
        return True
    return any(Monster.key_for(key) in _DESCRIBING_KEYS for key in record)


def _parts_of_scenario(scenario: dict[str, object], *, is_json: bool) -> formats.SourceContents:
    """Other tools' JSON has keys such as 'monster' too, so ours must be spelt as in the schema."""
    by_key = {ScenarioHead.key_for(key) or "": value for key, value in scenario.items()}
    parts = scenario if is_json else by_key
    return formats.SourceContents(
        monsters=list_records(Monster, parts.get("monsters")),
        encounters=list_records(Encounter, parts.get("encounters")),
    )
