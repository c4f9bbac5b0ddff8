"""What the studio may read: its folder, and what a night named outside it when it was opened."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from frayprint.confinement import confined_to
from frayprint.diagnostics.problems import FrayprintError, Problems
from frayprint.files import read_text, real_path
from frayprint.loading.sources.reader import Reader, path_beside
from frayprint.resources import DATA, TEMPLATES
from frayprint.scenario.vocabulary import spellings
from frayprint.yaml_files import parse_yaml
from frayprint.yamltree import NOWHERE, fold, place_of

_TOP_LEVEL_KEY = re.compile(r"^(?=\w)", re.MULTILINE)


class Reach:
    """Any thread may ask it, but only one at a time may tell it anything."""

    def __init__(self, *places: Path) -> None:
        # Real paths. A folder stands for all that is under it.
        self._places = frozenset(str(real_path(place)) for place in (*places, DATA, TEMPLATES))
        self._surveyed: set[Path] = set()
        # What these name may have been typed in the studio, so they give no rights.
        self._written: set[Path] = set()

    def allows(self, path: Path) -> bool:
        real = str(real_path(path))
        while real not in self._places:
            real, name = os.path.split(real)
            if not name:
                return False
        return True

    def mark_written(self, path: Path) -> None:
        self._written.add(real_path(path))
        self._surveyed.add(real_path(path))

    def has_surveyed(self, path: Path) -> bool:
        return real_path(path) in self._surveyed

    def survey(self, night: Path) -> None:
        """Takes in all that a night reads as it stands on disk. Only the first time counts."""
        if self.has_surveyed(night):
            return
        asked: set[Path] = set()
        written = set(map(_identity, self._written)) - {None}

        def note_unless_written(path: Path) -> bool:
            asked.add(real := real_path(path))
            return _identity(real) not in written

        reader = Reader(Problems())
        with confined_to(note_unless_written), suppress(FrayprintError):
            reader.add(night)
            if not reader.stock.scenarios:
                reader.add_text(_sound_parts(read_text(night, Problems()) or ""), night)
            asked.update(map(real_path, _fonts_and_pictures(reader)))
        # Other folders are only looked in, to suggest a name for a missing file.
        included = set(map(real_path, reader.problems.inputs))
        self._places |= {str(path) for path in asked if path in included or not os.path.isdir(path)}
        self._surveyed.add(real_path(night))


def _sound_parts(text: str) -> str:
    """A slip under one key must not cost a night the includes under another."""
    parts = _TOP_LEVEL_KEY.split(text)
    return "".join(part for part in parts if parse_yaml(part, NOWHERE, Problems()))


def _identity(path: Path) -> tuple[int, int] | None:
    """The same under each of a file's names, as where the disk ignores capitals."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _fonts_and_pictures(reader: Reader) -> Iterator[Path]:
    """These are not read until pages are laid out."""
    for scenario in reader.stock.scenarios:
        yield from (path_beside(scenario.at().file, typed) for typed in scenario.fonts)
    heroes = [*reader.stock.heroes, *reader.stock.offered_heroes]
    documents = [*reader.problems.documents.values(), *(hero.read(Problems()) for hero in heroes)]
    for document in documents:
        yield from (path_beside(place_of(typed).file, typed) for typed in _pictures_in(document))


def _pictures_in(node: object) -> Iterator[str]:
    if isinstance(node, dict):
        for key, value in node.items():
            if isinstance(value, str) and fold(key) in spellings("keys", ("picture",)):
                yield value
            yield from _pictures_in(value)
    elif isinstance(node, list):
        for item in node:
            yield from _pictures_in(item)
