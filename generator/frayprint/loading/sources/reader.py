"""Reads files and folders, and all that they include, into a stock."""

import os
from pathlib import Path

from frayprint import limits
from frayprint.confinement import may_read
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.refusals import refusal_of
from frayprint.files import (
    BYTES_PER_MB,
    cannot_read,
    find_path,
    is_within_bounds,
    real_path,
    tidy_text,
)
from frayprint.keeping import Keeper, Made
from frayprint.loading.language import language_in_text
from frayprint.loading.sources import formats
from frayprint.loading.sources.folder_files import folder_file_contents
from frayprint.loading.sources.kept_files import KeptFiles
from frayprint.loading.sources.plugin_files import plugin_data_files, plugin_data_places
from frayprint.loading.stock import Stock, list_records
from frayprint.scenario.model import Encounter, ScenarioHead
from frayprint.scenario.monsters import Monster
from frayprint.scenario.records.listed import Listed
from frayprint.vaults import SETTINGS_FOLDER, is_hidden
from frayprint.yamltree import NOWHERE, Place, fold, place_of


def path_beside(file: str, typed: str) -> Path:
    """A path as a file names it: relative to that file, and with either kind of slash."""
    return find_path(Path(file).parent / os.path.expanduser(typed.replace("\\", "/")))


class Reader:
    """Adds each source to `stock` once, however often it is included."""

    def __init__(self, problems: Problems, keeper: Keeper | None = None) -> None:
        """With a `keeper`, it takes one scenario, whose includes are read only if they are new."""
        self.problems = problems
        self._keeper = keeper
        self._kept_files: KeptFiles | None = None
        self.stock = Stock()
        self._files_read: set[str] = set()
        # The real paths of the folders that were searched, and of the files found in them.
        self._found: set[str] = set()
        self._has_language = False
        # Hidden places that would be read, if something turned up there.
        self._looked_for: list[Path] = []

    def add(self, path: Path, asked_at: Place = NOWHERE, includers: tuple[Path, ...] = ()) -> None:
        """`includers` are the real paths of the files that lead here, the outermost first."""
        path = find_path(path)
        if not is_within_bounds(path, self.problems, asked_at):
            return
        real = real_path(path)
        if real in includers:
            circle = [*includers[includers.index(real) :], real]
            names = " → ".join(file.name for file in circle)
            self.problems.error(asked_at, Message("loading.include_circle", files=names))
        elif len(includers) > limits.INCLUDE_DEPTH:
            too_deep = Message("loading.include_depth", limit=limits.INCLUDE_DEPTH)
            self.problems.error(asked_at, too_deep)
        elif os.path.isdir(path):
            self._add_folder(path, asked_at)
        elif str(real) not in self._files_read:
            self._files_read.add(str(real))
            self._add_file(path, asked_at, (*includers, real))

    def add_text(self, text: str, path: Path) -> None:
        """Adds YAML as if it had been read from `path`, which need not exist."""
        if len(text.encode(errors="replace")) > limits.TEXT_BYTES:
            limit = limits.TEXT_BYTES // BYTES_PER_MB
            too_long = Message("files.too_large", path=path, limit=limit)
            raise self.problems.fatal(Place(str(path)), too_long)
        text = tidy_text(text.removeprefix("\ufeff"))
        self.problems.sources[str(path)] = text
        self._take_language(text)
        self._files_read.add(str(real_path(path)))
        contents = formats.parse_yaml_source(text, path, self.problems)
        self._add_contents(contents, path, (real_path(path),))

    def _add_file(self, path: Path, asked_at: Place, includers: tuple[Path, ...]) -> None:
        text = formats.read_source(path, self.problems, asked_at)
        if text is None:
            return
        if formats.is_yaml(path, text):
            self._take_language(text)
        self._add_contents(formats.parse_source(text, path, self.problems), path, includers)

    def _take_language(self, text: str) -> None:
        """The first file that names a language gives it to all messages, its own slips too."""
        if not self._has_language and (language := language_in_text(text)):
            self.problems.language = language
            self._has_language = True

    def _add_contents(
        self, contents: formats.SourceContents, path: Path, includers: tuple[Path, ...]
    ) -> None:
        self._add_creatures_and_notes(contents)
        self.stock.included_encounters += contents.encounters
        # An export or a plug-in's data may well be included for its monsters alone.
        names = {fold(hero.name) for hero in contents.heroes}
        has_more = contents.encounters or any(
            fold(monster.name) not in names for monster in contents.monsters
        )
        if has_more and path.suffix.lower() not in formats.TABLE_SUFFIXES:
            self.stock.offered_heroes += contents.heroes
        else:
            self.stock.heroes += contents.heroes
        if contents.scenario is not None:
            self._add_scenario(contents.scenario, path, includers)

    def _add_creatures_and_notes(self, contents: formats.SourceContents) -> None:
        self.stock.monsters += contents.monsters
        self.stock.mentions += contents.mentions
        for place, note in contents.notes:
            self.problems.note(place, note)

    def _add_scenario(self, node: object, path: Path, includers: tuple[Path, ...]) -> None:
        place = place_of(node, Place(str(path)))
        if not _may_be_scenario(node):
            self.problems.error(place, Message("loading.unknown_format"))
            return
        scenario = ScenarioHead.read(node, self.problems, place)
        monsters = list_records(Monster, scenario.monsters)
        encounters = list_records(Encounter, scenario.encounters)
        _report_twins(monsters, self.problems)
        if self.stock.scenarios:
            self.stock.included_encounters += encounters
        else:
            self.stock.own_monsters = monsters
            self.stock.own_encounters = encounters
        self.stock.scenarios.append(scenario)
        self.stock.routes.append(includers)
        self.stock.monsters += monsters
        if self._keeper and scenario.include:
            self._add_kept_includes(self._keeper, scenario, path, includers)
        else:
            self._add_includes(scenario, path, includers)

    def _add_kept_includes(
        self, keeper: Keeper, scenario: ScenarioHead, path: Path, includers: tuple[Path, ...]
    ) -> None:
        def read_apart(keeper: Keeper) -> Made[tuple[Stock, Problems]]:
            reader = Reader(Problems())
            reader.problems.language = self.problems.language
            reader.problems.asked_language = self.problems.asked_language
            reader._kept_files = keeper.store(("files", path), self.problems.language, KeptFiles)
            reader._has_language = self._has_language
            reader._files_read.update(self._files_read)
            reader.stock.scenarios.append(scenario)
            sizes = reader.stock.sizes()
            reader._add_includes(scenario, path, includers)
            found = reader.problems
            # An error may name a line of the scenario, which the next edit moves.
            inputs = None if found.error_count else [*found.inputs, *reader._looked_for]
            return Made((reader.stock.since(sizes), found), inputs)

        language = self.problems.language if self._has_language else None
        version = (tuple(map(str, scenario.include)), includers, language)
        stock, problems = keeper.fetch(("includes", path), version, read_apart)
        self.stock.extend(stock)
        self.problems.merge(problems)

    def _add_includes(
        self, scenario: ScenarioHead, path: Path, includers: tuple[Path, ...]
    ) -> None:
        for typed in scenario.include:
            asked_at = place_of(typed, scenario.at("include"))
            before = self.stock.sizes()
            self.add(path_beside(str(path), typed), asked_at, includers)
            if scenario is self.stock.scenarios[0]:
                self.stock.includes.append(self.stock.since(before).summary(typed))

    def _add_folder(self, folder: Path, asked_at: Place) -> None:
        file_count = 0
        if not self._is_new(folder):
            return
        # A link to a folder above this one would lead out to all that lies beside it.
        above = real_path(folder).parents
        walk = os.walk(folder, onerror=self._note_unlisted, followlinks=True)
        vaults = []
        first = len(self.stock.monsters)
        for parent, subfolders, names in walk:
            if SETTINGS_FOLDER in subfolders:
                vaults.append(Path(parent))
            # Changed in place, which is how `os.walk` is told where to go next.
            subfolders[:] = [
                name
                for name in sorted(subfolders)
                if not is_hidden(name)
                and real_path(Path(parent, name)) not in above
                and self._is_new(Path(parent, name))
                and self._may_enter(Path(parent, name))
            ]
            self.problems.inputs.add(Path(parent).absolute())
            file_count += len(names)
            if file_count > limits.FILES_IN_FOLDER:
                too_many = Message("loading.folder_size", path=folder, limit=limits.FILES_IN_FOLDER)
                raise self.problems.fatal(asked_at, too_many)
            self._add_folder_files(Path(parent), sorted(names))
        self.stock.monsters[first:] = formats.in_vault_order(self.stock.monsters[first:])
        self._looked_for += plugin_data_places(vaults)
        # Last, since what the notes define goes first.
        for path in filter(self._is_new, plugin_data_files(vaults)):
            self._add_folder_file(path)

    def _add_folder_files(self, folder: Path, names: list[str]) -> None:
        """The links that lead to the folder are followed once, since a vault has thousands."""
        real_folder = real_path(folder)
        with os.scandir(folder) as entries:
            links = {entry.name for entry in entries if entry.is_symlink()}
        for name in names:
            if is_hidden(name):
                continue
            path = folder / name
            real = str(real_path(path)) if name in links else f"{real_folder}{os.sep}{name}"
            if _is_worth_reading(path) and self._is_new_place(real):
                self._add_folder_file(path)

    def _is_new(self, path: Path) -> bool:
        """True only once for a file or folder, however many links lead to it."""
        return self._is_new_place(str(real_path(path)))

    def _is_new_place(self, real: str) -> bool:
        if real in self._found or real in self._files_read:
            return False
        self._found.add(real)
        return True

    def _may_enter(self, folder: Path) -> bool:
        if may_read(folder):
            return True
        cause = Message("files.out_of_bounds")
        self.problems.note(Place(str(folder)), Message("loading.passed_over", cause=cause))
        return False

    def _note_unlisted(self, error: OSError) -> None:
        cause = cannot_read(Path(error.filename), refusal_of(error))
        self.problems.note(Place(error.filename), Message("loading.passed_over", cause=cause))

    def _add_folder_file(self, path: Path) -> None:
        read = self._kept_files.contents if self._kept_files else folder_file_contents
        if contents := read(path, self.problems):
            self._add_creatures_and_notes(contents)
            self.stock.folder_encounters += contents.encounters
            self.stock.offered_heroes += contents.heroes
            self.stock.from_folders.update(contents.monsters, contents.mentions)


def _is_worth_reading(path: Path) -> bool:
    """A broken link is, since it may have led to a folder, and the attempt tells what is wrong."""
    return path.name.lower().endswith(formats.SUFFIXES) or not os.path.exists(path)


def _may_be_scenario(node: object) -> bool:
    """Any YAML mapping is, so that misspelt keys are named. JSON needs mostly known keys."""
    if not isinstance(node, dict):
        return False
    known = sum(fold(key) in ScenarioHead.spellings() for key in node)
    is_yaml = place_of(node).line > 0
    return is_yaml or known * 2 > len(node) or any(key in node for key in formats.SCENARIO_KEYS)


def _report_twins(monsters: list[Listed], problems: Problems) -> None:
    first_by_name: dict[str, Listed] = {}
    for listed in monsters:
        first = first_by_name.setdefault(fold(listed.name), listed)
        if listed.name and first is not listed:
            line = first.place(problems).line
            twin = Message("loading.twin_monster", name=listed.name, line=line)
            problems.error(listed.place(problems), twin)
