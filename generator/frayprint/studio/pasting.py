"""Monsters and heroes from what was pasted: a stat block, another tool's record, or cells."""

import csv
import io
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from frayprint import limits
from frayprint.api.languages import start_problems
from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import FrayprintError, Problems
from frayprint.files import tidy_text
from frayprint.importers.tables.delimited import read_delimited
from frayprint.importers.tables.headings import heading_count
from frayprint.importers.tables.sheets import TableFinder
from frayprint.importers.text_blocks.board_blocks import read_board_block
from frayprint.loading.sources.formats import parse_source
from frayprint.loading.stock import list_records, read_node
from frayprint.scenario.heroes import Hero
from frayprint.scenario.model import ScenarioHead
from frayprint.scenario.monsters import Monster
from frayprint.scenario.records.listed import Listed
from frayprint.scenario.records.record import Record
from frayprint.studio.editing import form_data
from frayprint.yamltree import plain

# More than this is a collection, which is better included as a file.
MOST_MONSTERS = 50
_MOST_NOTES = 10
# Readers look beside a file for those that belong with it, and here they find none.
_NO_FOLDER = Path(os.devnull)
_NAME_KEY = re.compile(r"^ *(?:- )?\{?(?:name|namn|monster|creature|extends): ", re.MULTILINE)
# Keys that tell a Fantasy Statblocks block, copied without its fence, from our own YAML.
_STATBLOCK_KEY = re.compile(
    r"^(?:stats|layout|hit_dice|creature|extends|skillsaves):|^monster: \S|^[ -]+desc:",
    re.MULTILINE,
)


class Pasted(NamedTuple):
    # As `form_data` has them.
    records: list[dict[str, Any]]
    # What could not be placed, or why nothing was found.
    notes: list[str]


def pasted_monsters(typed: str, language: str) -> Pasted:
    text = tidy_text(typed).strip("\ufeff\n")
    is_yaml = _NAME_KEY.search(text) is not None
    if not is_yaml and (of_board := _board_monster(text, language)):
        return of_board
    first_notes: list[str] = []
    for suffix, source in _ways_to_read(text):
        problems = start_problems(language)
        nodes: list[object] = []
        with suppress(FrayprintError):
            found = _monsters_in(source, suffix, problems, language)
            if len(found) > MOST_MONSTERS:
                too_many = Message("pasting.too_many", number=len(found), limit=MOST_MONSTERS)
                return Pasted([], [too_many.in_words(language)])
            nodes = _nodes(Monster, found, problems)
        if nodes:
            return Pasted(_as_form_data("monsters", nodes), _notes(problems))
        first_notes = first_notes or _notes(problems)
    return Pasted([], first_notes or [Message("pasting.no_monster").in_words(language)])


def _board_monster(text: str, language: str) -> Pasted | None:
    block = read_board_block(text, Message("pasting.nameless").in_words(language))
    if block is None:
        return None
    name = str(block.monster["name"])
    notes = (Message("pasting.kept_line", name=name, words=line) for line in block.unplaced)
    records = _as_form_data("monsters", [block.monster])
    return Pasted(records, [note.in_words(language) for note in islice(notes, _MOST_NOTES)])


def _ways_to_read(text: str) -> Iterator[tuple[str, str]]:
    """The kinds of file that a text may have been copied from, the likeliest first."""
    if text.lstrip().startswith(("{", "[")):
        yield ".json", text
    if "```" not in text and _NAME_KEY.search(text):
        if _STATBLOCK_KEY.search(text):
            yield ".md", f"```statblock\n{text}\n```\n"
        yield ".yaml", text
    yield ".md", text


def _monsters_in(text: str, suffix: str, problems: Problems, language: str) -> Sequence[Listed]:
    # A block that states no name is called after its file.
    name = Message("pasting.nameless").in_words(language)
    contents = parse_source(text, _NO_FOLDER / f"{name}{suffix}", problems)
    for place, note in contents.notes:
        problems.note(place, note)
    if contents.scenario is None or problems.error_count:
        return contents.monsters
    return [listed for listed in list_records(Monster, _own(contents.scenario)) if listed.name]


def _own(typed: object) -> object:
    """The monsters of a scenario, a list of monsters, or one monster."""
    if not isinstance(typed, dict):
        return typed if isinstance(typed, list) else []
    for key, value in typed.items():
        if ScenarioHead.key_for(key) == "monsters":
            return value
    return [typed]


def cell_rows(typed: str) -> list[list[str]]:
    """Cells as a spreadsheet puts them on the clipboard. An empty row holds its place."""
    text = tidy_text(typed)[: csv.field_size_limit()]
    rows = csv.reader(io.StringIO(text.rstrip()), delimiter="\t")
    return [[" ".join(cell.split()) for cell in row] for row in rows]


def has_headings(rows: Iterable[list[str]]) -> bool:
    return any(heading_count(row) > 1 or (len(row) == 1 and heading_count(row)) for row in rows)


def pasted_heroes(typed: str, language: str) -> Pasted:
    """Of cells under their headings."""
    problems = start_problems(language)
    # The name tells the reader that the table is one of heroes.
    path = _NO_FOLDER / "heroes.tsv"
    finder = TableFinder(path, problems)
    nodes: list[object] = []
    try:
        finder.add_sheets([read_delimited(tidy_text(typed), str(path))])
        if len(finder.heroes) > limits.HEROES:
            raise InvalidValue(Message("loading.party_size", limit=limits.HEROES))
        for place, note in finder.notes:
            problems.note(place, note)
        with suppress(FrayprintError):
            nodes = _nodes(Hero, finder.heroes, problems)
    except InvalidValue as error:
        return Pasted([], [error.message.in_words(language)])
    return Pasted(_as_form_data("heroes", nodes), _notes(problems))


def _nodes(model: type[Record], records: Iterable[Listed], problems: Problems) -> list[object]:
    nodes = (read_node(model, listed, problems) for listed in records)
    return [node for node in nodes if node is not None]


def _as_form_data(key: str, nodes: list[object]) -> list[dict[str, Any]]:
    text = yaml.dump({key: plain(nodes)}, Dumper=yaml.CSafeDumper, sort_keys=False)
    data: Any = form_data(text)
    return [
        {key: value for key, value in record.items() if value} for record in data.get(key) or []
    ]


def _notes(problems: Problems) -> list[str]:
    return list(dict.fromkeys(problem.message for problem in problems.listed()))
