"""Reads files and folders of any format, and what they include."""

import json
import os
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from frayprint import limits
from frayprint.diagnostics.english import quoted
from frayprint.diagnostics.problems import Problems
from frayprint.files import read_text
from frayprint.scenario.creatures import Monster
from frayprint.scenario.listed import Listed
from frayprint.scenario.model import Encounter, Scenario
from frayprint.scenario.record import as_list
from frayprint.yaml_files import parse_one_document, read_yaml
from frayprint.yamltree import NOWHERE, Place, fold, place_of

SUFFIXES = (".yaml", ".yml", ".json", ".md")


@dataclass
class Stock:
    """What some sources hold. In each list, what takes precedence comes first."""

    scenarios: list[Scenario] = field(default_factory=list)
    monsters: list[Listed] = field(default_factory=list)
    # The first scenario's monsters, which are checked whether or not they are used.
    own: list[Listed] = field(default_factory=list)
    mentions: list[Listed] = field(default_factory=list)
    # Encounters of included files; those in a folder are `shelved`, and print only when asked for.
    encounters: list[Listed] = field(default_factory=list)
    shelved: list[Listed] = field(default_factory=list)
    seen: set[Path] = field(default_factory=set)


def path_beside(file: str, typed: str) -> Path:
    """A path as a file names it: relative to that file, and with either kind of slash."""
    return Path(file).parent / os.path.expanduser(typed.replace("\\", "/"))


class _OwnRecord:
    def __init__(self, name: str, node: object) -> None:
        self.name = name
        self._node = node

    def read(self, problems: Problems) -> object:
        return self._node

    def place(self, problems: Problems) -> Place:
        return place_of(self._node)


def own_entries(model: type[Monster] | type[Encounter], value: Any) -> list[Listed]:
    entries: list[Listed] = []
    for node in as_list(model, value):
        pairs = model.long_form(node)
        names = (
            [name for key, name in pairs.items() if model.spellings().get(fold(key)) == "name"]
            if isinstance(pairs, dict)
            else []
        )
        name = names[0] if names and isinstance(names[0], str) else ""
        entries.append(_OwnRecord(name, node))
    return entries


def _number(typed: str) -> float:
    """Some tools write 30.0 for 30."""
    return int(number) if (number := float(typed)).is_integer() else number


def _data(path: Path, problems: Problems, asked_at: Place) -> Any:
    if path.suffix.lower() in (".pdf", ".png", ".docx"):
        problems.error(
            asked_at if asked_at.file else Place(str(path)),
            f"'{path}' is not a text file. Name the YAML file.",
        )
        return None
    if path.suffix.lower() != ".json":
        return read_yaml(path, problems, asked_at)
    text = read_text(path, problems, asked_at, limits.JSON_BYTES)
    try:
        return None if text is None else json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        problems.error(
            Place(str(path), error.lineno, error.colno),
            f"this is not valid JSON: {error.msg}. Export it again.",
        )
    except (RecursionError, ValueError):
        problems.error(
            Place(str(path)), "this JSON is nested too deep, or holds too long a number."
        )
    return None


class Reader:
    def __init__(self, problems: Problems, stock: Stock | None = None) -> None:
        self.problems, self.stock = problems, stock or Stock()

    def add(self, path: Path, asked_at: Place = NOWHERE, chain: tuple[Path, ...] = ()) -> None:
        """`chain` holds the files that include this one."""
        whole = Path(os.path.realpath(str(path).replace("\0", "")))
        if whole in chain:
            circle = " → ".join(file.name for file in (*chain[chain.index(whole) :], whole))
            self.problems.error(
                asked_at,
                f"these files include each other in a circle: {circle}. Remove one include.",
            )
        elif len(chain) > limits.INCLUDE_DEPTH:
            self.problems.error(
                asked_at, f"includes are nested over the limit of {limits.INCLUDE_DEPTH} deep."
            )
        elif os.path.isdir(path):
            self._add_folder(path, asked_at)
        elif whole not in self.stock.seen:
            self.stock.seen.add(whole)
            node = self._add_foreign(path, self.problems, asked_at, self.stock.encounters)
            if node is not None:
                self._add_scenario(node, path, (*chain, whole))

    def add_text(self, text: str, path: Path) -> None:
        """A scenario that is given as text, as if it had been read from `path`."""
        if len(text.encode(errors="replace")) > limits.TEXT_BYTES:
            limit = limits.TEXT_BYTES // 10**6
            raise self.problems.fatal(
                Place(str(path)), f"'{path}' is over the limit of {limit} MB. Use smaller files."
            )
        text = unicodedata.normalize("NFC", text.removeprefix("\ufeff"))
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        self.problems.sources[str(path)] = text
        node = parse_one_document(text, Place(str(path), 1, 1), self.problems)
        if node is not None:
            self._add_scenario(node, path, (Path(os.path.realpath(path)),))

    def _add_foreign(
        self, path: Path, problems: Problems, asked_at: Place, encounters: list[Listed]
    ) -> Any:
        """Take in another tool's file. One of our own is given back, for the caller to read."""
        if path.suffix.lower() == ".md":
            from frayprint.importers.obsidian import read_note

            note = read_note(read_text(path, problems, asked_at) or "", path, self.problems)
            self.stock.monsters += note.monsters
            self.stock.mentions += note.mentions
            encounters += note.encounters
            return None
        data = _data(path, problems, asked_at)
        if isinstance(data, dict) and {"heroes", "monsters", "encounters"} & data.keys():
            return data
        from frayprint.importers.records import listed_monsters

        listed = listed_monsters(data, str(path), self.problems)
        self.stock.monsters += listed or ()
        return data if listed is None else None

    def _add_scenario(self, node: Any, path: Path, chain: tuple[Path, ...]) -> None:
        place = place_of(node, Place(str(path)))
        is_ours = isinstance(node, dict) and (
            place.line or any(fold(key) in Scenario.spellings() for key in node)
        )
        if not is_ours:
            self.problems.error(
                place,
                "this is neither a scenario nor a monster file that Frayprint reads. A scenario has keys such as "
                "'heroes:' and 'encounters:' at the left margin; 'frayprint init' writes one to start from.",
            )
            return
        scenario = Scenario.read(node, self.problems, place)
        monsters = own_entries(Monster, scenario.monsters)
        report_twins(monsters, self.problems)
        if self.stock.scenarios:
            self.stock.encounters += own_entries(Encounter, scenario.encounters)
        else:
            self.stock.own = monsters
        self.stock.scenarios.append(scenario)
        self.stock.monsters += monsters
        for typed in scenario.include:
            self.add(path_beside(str(path), typed), place_of(typed, scenario.at("include")), chain)

    def _add_folder(self, folder: Path, asked_at: Place) -> None:
        """Monsters and encounters of every file. One that cannot be read is passed over with a note."""
        count = 0
        for parent, folders, names in os.walk(folder):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            real_parent = Path(parent).resolve()
            self.problems.inputs.add(real_parent)
            for name in sorted(names):
                if (count := count + 1) > limits.FILES_IN_FOLDER:
                    message = f"'{folder}' holds over the limit of {limits.FILES_IN_FOLDER:,} files. Name a folder inside it."
                    raise self.problems.fatal(asked_at, message)
                if (
                    name.lower().endswith(SUFFIXES)
                    and name[0] != "."
                    and real_parent / name not in self.stock.seen
                ):
                    self._add_shelved(Path(parent, name))

    def _add_shelved(self, path: Path) -> None:
        trial = Problems(shared_with=self.problems)
        node = self._add_foreign(path, trial, NOWHERE, self.stock.shelved)
        if trial.error_count:
            first = trial.listed()[0]
            self.problems.note(first.place, f"this file is passed over: {first.message}")
        elif isinstance(node, dict):
            parts = {Scenario.spellings().get(fold(key)): value for key, value in node.items()}
            self.stock.monsters += own_entries(Monster, parts.get("monsters"))
            self.stock.shelved += own_entries(Encounter, parts.get("encounters"))


def report_twins(entries: list[Listed], problems: Problems) -> None:
    first: dict[str, Listed] = {}
    for listed in entries:
        if listed.name and (twin := first.setdefault(fold(listed.name), listed)) is not listed:
            problems.error(
                listed.place(problems),
                f"there is already a monster {quoted(listed.name)}, on line {twin.place(problems).line}. Rename one of them.",
            )
