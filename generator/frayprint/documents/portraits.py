"""The pictures of heroes and monsters, for their cards and tokens."""

import os
from pathlib import Path
from urllib.parse import unquote

from frayprint.confinement import may_read
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.files import find_path, fold_file_name, is_inside, real_path
from frayprint.scenario.creatures import Creature
from frayprint.scenario.monsters import Monster
from frayprint.typeset.page import Box, Picture
from frayprint.vaults import files_under, vaults_round
from frayprint.yamltree import Place

# On the long side: over 300 to the inch across a card.
MOST_PIXELS = 800


class Portraits:
    """Reads each file once, and only when a page asks for it."""

    def __init__(self, problems: Problems, is_mono: bool, with_linked: bool = False) -> None:
        self._problems = problems
        self._is_mono = is_mono
        self._with_linked = with_linked
        self._pictures: dict[Path, Picture | None] = {}
        self._files_by_vault: dict[Path, dict[str, Path]] = {}

    def picture_of(self, creature: Creature) -> Picture | None:
        if creature.picture:
            return self._own(creature.picture, creature.at("picture"))
        if self._with_linked and isinstance(creature, Monster) and creature.linked_picture:
            return self._linked(creature.linked_picture, creature.at("linked_picture"))
        return None

    def _own(self, typed: str, place: Place) -> Picture | None:
        if _is_address(typed):
            self._problems.error(place, Message("pictures.not_fetched", path=typed))
            return None
        return self._read(_path_in(Path(place.file).parent, typed), typed, place, self._problems)

    def _linked(self, typed: str, place: Place) -> Picture | None:
        """What is wrong with another tool's picture is only a note."""
        if _is_address(typed):
            self._problems.note(place, Message("pictures.not_fetched", path=typed))
            return None
        path = self._find_linked(unquote(typed), real_path(Path(place.file)).parent)
        if path is None:
            self._problems.note(place, Message("pictures.not_found", path=typed))
            return None
        found = Problems()
        picture = self._read(path, typed, place, found)
        self._problems.inputs.update(found.inputs)
        for problem in found.listed():
            self._problems.note(problem.place, problem.what)
        return picture

    def _find_linked(self, typed: str, folder: Path) -> Path | None:
        """As Obsidian looks: from the note, from the vault's top, and then by name anywhere."""
        vault = next(filter(may_read, vaults_round(folder)), folder)
        if not may_read(vault):
            return None
        for start in (folder, vault):
            path = _path_in(start, typed)
            if os.path.isfile(path) and is_inside(path, vault):
                return path
        if vault not in self._files_by_vault:
            self._files_by_vault[vault] = _files_by_name(vault)
        namesake = self._files_by_vault[vault].get(fold_file_name(path.name))
        return namesake if namesake and is_inside(namesake, vault) else None

    def _read(self, path: Path, typed: str, place: Place, problems: Problems) -> Picture | None:
        # Pillow is slow to import, and most nights have no pictures.
        from frayprint.documents.handout.art.rasters import read_picture_file

        key = real_path(path)
        if key not in self._pictures:
            self._pictures[key] = read_picture_file(
                path, typed, self._is_mono, place, problems, MOST_PIXELS
            )
        return self._pictures[key]


def fit_picture(picture: Picture, room: Box) -> Picture:
    """As large as fits, in the middle, and in its own proportions."""
    scale = min(room.width / picture.box.width, room.height / picture.box.height)
    spare_width = room.width - picture.box.width * scale
    spare_height = room.height - picture.box.height * scale
    return picture._replace(box=room.inset(spare_width / 2, spare_height / 2))


def _is_address(typed: str) -> bool:
    return "://" in typed or typed.startswith("data:")


def _path_in(folder: Path, typed: str) -> Path:
    return find_path(folder / typed.replace("\\", "/").replace("\0", ""))


def _files_by_name(vault: Path) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in filter(os.path.isfile, files_under(vault)):
        files.setdefault(fold_file_name(path.name), path)
    return files
