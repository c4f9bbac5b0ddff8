"""The folder that the studio works in. Its files are the only store."""

import hashlib
import threading
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from typing import Literal, NamedTuple

from frayprint.api.keywords import Encounters
from frayprint.api.loading import LoadedNight, load_despite_errors
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.files import is_inside, real_path, write_whole
from frayprint.loading.fight_choice import Focus
from frayprint.studio.refusals import Refused

Kind = Literal["night", "handout", "other"]
KINDS: dict[str, Kind] = {".yaml": "night", ".yml": "night", ".md": "handout"}


class StoredFile(NamedTuple):
    name: str
    path: Path
    kind: Kind
    text: str
    revision: str


class Stale(Exception):
    """The file is no longer the one that a change was meant for."""

    def __init__(self, present: StoredFile) -> None:
        super().__init__(present.name)
        self.present = present


class Folder:
    def __init__(self, root: Path, opened: str | None = None) -> None:
        self.root = real_path(root)
        # The file that was named on the command line.
        self.opened = opened
        self._writing = threading.Lock()

    def path_of(self, name: str) -> Path:
        path = self.root / name
        if not is_inside(path, self.root):
            raise Refused(Message("studio.outside"), HTTPStatus.FORBIDDEN)
        return path

    def read(self, name: str) -> StoredFile:
        path = self.path_of(name)
        if not path.is_file():
            raise Refused(Message("studio.gone", name=name), HTTPStatus.NOT_FOUND)
        content = path.read_bytes()
        kind = KINDS.get(path.suffix.lower(), "other")
        revision = hashlib.sha256(content).hexdigest()
        return StoredFile(name, path, kind, content.decode("utf-8-sig"), revision)

    def load(
        self, name: str, language: str, encounter: Encounters = None, focus: Focus | None = None
    ) -> LoadedNight:
        """Despite errors."""
        return load_despite_errors(
            self.read(name).path, language=language, encounter=encounter, focus=focus
        )

    def change(self, name: str, revision: str, rewrite: Callable[[str], str]) -> StoredFile:
        """Saves what `rewrite` makes of the file's text."""
        with self._writing:
            stored = self.read(name)
            if stored.revision != revision:
                raise Stale(stored)
            write_whole({stored.path: rewrite(stored.text).encode()}, Problems())
            return self.read(name)

    def create(self, wanted: str, content: bytes) -> str:
        """Saves a new file under a free name, which it returns."""
        with self._writing:
            first = path = self.path_of(Path(wanted).name)
            number = 1
            while path.exists():
                number += 1
                path = first.with_stem(f"{first.stem}-{number}")
            write_whole({path: content}, Problems(), overwrite=False)
            return path.name
