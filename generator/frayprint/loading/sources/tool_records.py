"""Lists the monsters in another tool's records, with any files that belong beside them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.files import read_text
from frayprint.importers import open5e
from frayprint.importers import open5e_fixtures as fixtures
from frayprint.importers.drafts import ForeignRecord, ForeignValue
from frayprint.importers.records import ForeignMonster, foreign_monsters
from frayprint.loading.sources.json_files import parse_json
from frayprint.yamltree import Place


class ToolRecords(NamedTuple):
    monsters: Sequence[ForeignMonster] = ()
    notes: Sequence[tuple[Place, Message]] = ()


def read_tool_records(
    data: ForeignValue, text: str, path: Path, problems: Problems
) -> ToolRecords | None:
    """None if no tool that we know wrote the file."""
    place = Place(str(path))
    table = fixtures.table_of(data)
    if table in (fixtures.FIRST_VERSION, fixtures.SECOND_VERSION):
        return _joined_tables(data, text, path, problems)
    if table in fixtures.PART_TABLES:
        if path.with_name(fixtures.CREATURE_FILE).is_file():
            return ToolRecords()
        problems.error(place, Message("foreign.parts_alone", file=fixtures.CREATURE_FILE))
        return ToolRecords()
    monsters = foreign_monsters(data, str(path), text)
    if not monsters:
        return None
    total = open5e.monsters_on_all_pages(data)
    if total <= len(monsters):
        return ToolRecords(monsters)
    one_page = Message("foreign.one_page", here=len(monsters), total=str(total))
    return ToolRecords(monsters, [(place, one_page)])


def _joined_tables(
    rows: list[ForeignValue], text: str, path: Path, problems: Problems
) -> ToolRecords:
    place = Place(str(path))
    # The second version's monsters name their book themselves.
    is_first = fixtures.table_of(rows) == fixtures.FIRST_VERSION
    needed = [fixtures.BOOK_FILE] if is_first else [fixtures.ACTION_FILE, fixtures.TRAIT_FILE]
    beside = {
        name: _rows_in(path.with_name(name), problems)
        for name in dict.fromkeys([*needed, fixtures.BOOK_FILE])
        if path.with_name(name).is_file()
    }
    missing = tuple(name for name in needed if name not in beside)
    if fixtures.ACTION_FILE in missing:
        problems.error(place, Message("foreign.no_actions", files=missing))
        return ToolRecords()
    monsters = [
        ForeignMonster(record, fixtures, str(path), text)
        for record in fixtures.joined(rows, beside)
    ]
    if not missing:
        return ToolRecords(monsters)
    lack = Message("foreign.no_book" if is_first else "foreign.no_traits", file=missing[0])
    return ToolRecords(monsters, [(place, lack)])


def _rows_in(path: Path, problems: Problems) -> list[ForeignRecord]:
    text = read_text(path, problems, limit=limits.JSON_BYTES)
    data = None if text is None else parse_json(text, str(path), problems)
    if isinstance(data, list) and all(map(fixtures.is_row, data)):
        return data
    if data is not None:
        problems.error(Place(str(path)), Message("foreign.not_rows"))
    return []
