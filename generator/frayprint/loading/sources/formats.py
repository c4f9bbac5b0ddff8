"""Tells what kind of file a source is, and reads it as that kind.

The readers of other tools' files are imported only when such a file turns up.
"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.files import place_to_report, read_text
from frayprint.loading.sources.json_files import parse_json
from frayprint.scenario.records.listed import Listed
from frayprint.yaml_files import parse_one_document
from frayprint.yamltree import Place

NOTE_SUFFIXES = (".md", ".txt")
JSON_SUFFIXES = (".json", ".monster")
TABLE_SUFFIXES = (".xlsx", ".ods", ".csv", ".tsv")
SUFFIXES = (".yaml", ".yml", *NOTE_SUFFIXES, *JSON_SUFFIXES, *TABLE_SUFFIXES)
_NOT_TEXT_SUFFIXES = (".pdf", ".png", ".docx")
SCENARIO_KEYS = ("heroes", "monsters", "encounters")
# A text editor may save a scenario as 'night.yaml.txt'.
_SCENARIO_LINE = re.compile(
    r"^(?:heroes|monsters?|encounters|include|rules|hjältar|strider|inkludera|regler):",
    re.MULTILINE | re.IGNORECASE,
)


class SourceContents(NamedTuple):
    # Parsed data that is no other tool's, and so should be a scenario.
    scenario: object | None = None
    monsters: Sequence[Listed] = ()
    mentions: Sequence[Listed] = ()
    encounters: Sequence[Listed] = ()
    # Records in the shape of our heroes.
    heroes: Sequence[Listed] = ()
    # What the user should know about the file, though it stops nothing.
    notes: Sequence[tuple[Place, Message]] = ()


def is_yaml(path: Path, text: str) -> bool:
    suffix = path.suffix.lower()
    if suffix == ".txt":
        return "```" not in text and _SCENARIO_LINE.search(text) is not None
    return suffix not in (*NOTE_SUFFIXES, *JSON_SUFFIXES, *TABLE_SUFFIXES)


def read_source(path: Path, problems: Problems, asked_at: Place) -> str | None:
    """The file's text, or None once the reason is reported."""
    suffix = path.suffix.lower()
    if suffix in _NOT_TEXT_SUFFIXES:
        problems.error(place_to_report(path, asked_at), Message("loading.not_text", path=path))
        return None
    if suffix in TABLE_SUFFIXES:
        # A workbook is no text, so the reader of tables opens the file itself.
        return ""
    limit = limits.JSON_BYTES if suffix in JSON_SUFFIXES else limits.TEXT_BYTES
    return read_text(path, problems, asked_at, limit)


def parse_source(text: str, path: Path, problems: Problems) -> SourceContents:
    if is_yaml(path, text):
        return parse_yaml_source(text, path, problems)
    suffix = path.suffix.lower()
    if suffix in TABLE_SUFFIXES:
        return _table_contents(path, problems)
    if suffix in NOTE_SUFFIXES:
        return _with_player(_note_contents(text, path), text, path)
    data = parse_json(text, str(path), problems)
    return _saved_contents(data, text, path) or _data_contents(data, text, path, problems)


def parse_yaml_source(text: str, path: Path, problems: Problems) -> SourceContents:
    document = parse_one_document(text, Place(str(path), 1, 1), problems)
    return _data_contents(document, text, path, problems)


def in_vault_order(monsters: Sequence[Listed]) -> list[Listed]:
    from frayprint.importers.obsidian.notes import bestiary_first

    return bestiary_first(monsters)


def _table_contents(path: Path, problems: Problems) -> SourceContents:
    from frayprint.importers.tables.reading import read_tables

    found = read_tables(path, problems, Place(str(path)))
    if found is None:
        return SourceContents()
    return SourceContents(monsters=found.monsters, heroes=found.heroes, notes=found.notes)


def _note_contents(text: str, path: Path) -> SourceContents:
    from frayprint.importers.obsidian.notes import read_note
    from frayprint.importers.text_blocks.reading import list_text_blocks, not_among

    note = read_note(text, path)
    in_text = list_text_blocks(text, str(path), path.stem)
    monsters = [*note.monsters, *not_among(in_text, note.monsters)]
    return SourceContents(monsters=monsters, mentions=note.mentions, encounters=note.encounters)


def _with_player(note: SourceContents, text: str, path: Path) -> SourceContents:
    from frayprint.importers.obsidian.player_notes import heroes_in_note

    heroes = heroes_in_note(text, path, note.monsters)
    return note._replace(heroes=heroes) if heroes else note


def _saved_contents(data: object | None, text: str, path: Path) -> SourceContents | None:
    """Of a file in which a tool keeps monsters, encounters and players together."""
    from frayprint.importers.improved_export import read_export
    from frayprint.importers.obsidian.plugin_data import read_plugin_data
    from frayprint.importers.saved_records import SavedFile

    file = SavedFile(str(path), text)
    saved = read_plugin_data(data, file) or read_export(data, file)
    if saved is None:
        return None
    return SourceContents(monsters=saved.monsters, encounters=saved.encounters, heroes=saved.heroes)


def _data_contents(
    data: object | None, text: str, path: Path, problems: Problems
) -> SourceContents:
    if isinstance(data, dict) and any(key in data for key in SCENARIO_KEYS):
        return SourceContents(scenario=data)

    from frayprint.loading.sources.tool_records import read_tool_records

    if records := read_tool_records(data, text, path, problems):
        return SourceContents(monsters=records.monsters, notes=records.notes)
    return SourceContents(scenario=data)
