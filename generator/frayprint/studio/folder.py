"""The folder that the studio works in. Its files are the only store."""

import codecs
import hashlib
import re
import stat
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from frayprint import limits
from frayprint.api.keywords import Encounters
from frayprint.api.loading import LoadedNight, load_despite_errors
from frayprint.confinement import confined_to
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.refusals import refusal_of
from frayprint.files import BYTES_PER_MB, compose, find_path, is_inside, is_read_only, real_path
from frayprint.keeping import Keeper, Made
from frayprint.loading.fight_choice import Focus
from frayprint.loading.sources.formats import SUFFIXES
from frayprint.studio.kinds import USEFUL_SUFFIXES, FileKind, kind_of
from frayprint.studio.reach import Reach
from frayprint.studio.refusals import Refused
from frayprint.studio.right_of_way import RightOfWay
from frayprint.studio.saving import create_file, replace_content
from frayprint.templating.workers import Worker

# What some system does not allow in a file's name.
_NOT_IN_NAMES = re.compile(r'[\x00-\x1f\x7f<>:"|?*]')


class StoredFile(NamedTuple):
    name: str
    path: Path
    kind: FileKind
    # With its own line ends, but without a byte order mark.
    text: str
    revision: str


class Stale(Exception):
    """The file is no longer the one that a change was meant for."""

    def __init__(self, present: StoredFile) -> None:
        super().__init__(present.name)
        self.present = present


class Folder:
    def __init__(self, root: Path, opened: str | None = None, language: str | None = None) -> None:
        self.root = real_path(root)
        # The file that was named on the command line. It alone may be a link to another folder.
        self.opened = opened
        # That which was asked for, or else the opened file's own.
        self.language = language
        self._own_places = [self.root, real_path(self.root / (opened or ""))]
        self._reach = Reach(*self._own_places)
        self._writing = threading.RLock()
        self.keeper = Keeper()
        self.template_worker = Worker()
        self.right_of_way = RightOfWay()
        # Each file's last known revision, and its kind then.
        self._kinds: dict[Path, tuple[str, FileKind]] = {}
        # The same as last saved. Half-typed text may look like another tool's, but is still ours.
        self._saved_kinds: dict[Path, tuple[str, FileKind]] = {}

    def confined(self) -> AbstractContextManager[None]:
        """Every request runs in this. A thread of one's own must enter it too."""
        return confined_to(self._reach.allows)

    def path_of(self, name: str) -> Path:
        path = find_path(self.root / name)
        if not any(is_inside(path, place) for place in self._own_places):
            raise Refused(Message("studio.outside"), HTTPStatus.FORBIDDEN)
        return path

    def read(self, name: str) -> StoredFile:
        """Opens it. From then on, what a night includes from other folders may be read too."""
        stored = self.peek(name)
        if stored.kind == "night" and not self._reach.has_surveyed(stored.path):
            with self._writing:
                self._reach.survey(stored.path)
        return stored

    def peek(self, name: str) -> StoredFile:
        """Reads it without opening it."""
        path = self.path_of(name)
        return self._stored(name, path, _content_of(name, path))

    def _stored(self, name: str, path: Path, content: bytes) -> StoredFile:
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise Refused(Message("studio.not_utf8", name=name)) from None
        revision = _revision_of(content)
        return StoredFile(name, path, self._kind(path, text, revision), text, revision)

    def _kind(self, path: Path, text: str, revision: str) -> FileKind:
        for known in (self._saved_kinds.get(path), self._kinds.get(path)):
            if known and known[0] == revision:
                return known[1]
        with self.confined():
            kind = kind_of(path, text)
        self._kinds[path] = revision, kind
        return kind

    def load(
        self, name: str, language: str, encounter: Encounters = None, focus: Focus | None = None
    ) -> LoadedNight:
        """Despite errors. It is the same object for as long as its files are unchanged."""
        return self.load_stored(self.read(name), language, encounter, focus)

    def load_stored(
        self,
        stored: StoredFile,
        language: str,
        encounter: Encounters = None,
        focus: Focus | None = None,
        keeper: Keeper | None = None,
    ) -> LoadedNight:
        """That very revision. `keeper` is that of anything which is being made from it."""

        def make(keeper: Keeper) -> Made[LoadedNight]:
            night = load_despite_errors(
                stored.path,
                text=stored.text if stored.kind == "night" else None,
                language=language,
                encounter=encounter,
                focus=focus,
                keeper=keeper,
            )
            return Made(night, night.inputs)

        name = ("night", stored.path, language, str(encounter), focus)
        with self.confined():
            return (keeper or self.keeper).fetch(name, stored.revision, make)

    def change(self, name: str, revision: str, rewrite: Callable[[StoredFile], str]) -> StoredFile:
        """Saves the text that `rewrite` makes, if the file is still at that revision."""
        with self._writing:
            stored = self.read(name)
            old = _content_of(name, stored.path)
            if not revision == stored.revision == _revision_of(old):
                raise Stale(self.read(name))
            if stored.kind == "other":
                raise Refused(Message("studio.not_ours", name=name))
            mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
            new = mark + _encoded(rewrite(stored))
            if new != old:
                self._save(stored, old, new)
            return self._stored(name, stored.path, new)

    def _save(self, stored: StoredFile, old: bytes, new: bytes) -> None:
        with _refusing("studio.unwritable", stored.name):
            if is_read_only(stored.path):
                raise Refused(Message("studio.read_only", name=stored.name))
            self._reach.mark_written(stored.path)
            self._saved_kinds[stored.path] = _revision_of(new), stored.kind
            if not replace_content(real_path(stored.path), old, new):
                raise Stale(self.read(stored.name))

    def create(self, wanted: str, content: bytes) -> str:
        """Saves a new file under a free name, which it returns."""
        name = re.split(r"[/\\]", compose(wanted))[-1]
        name = _NOT_IN_NAMES.sub("-", name).strip(". ")
        if Path(name).suffix.lower() not in USEFUL_SUFFIXES:
            raise Refused(Message("studio.no_use", name=name, suffixes=USEFUL_SUFFIXES))
        with self._writing, _refusing("studio.unwritable", name):
            path = create_file(self.root / name, content)
            self._reach.mark_written(path)
            return path.name


def _revision_of(content: bytes) -> str:
    """By the content, since a file's time may not tell two quick changes apart."""
    return hashlib.sha256(content).hexdigest()


def _content_of(name: str, path: Path) -> bytes:
    if path.suffix.lower() not in SUFFIXES:
        raise Refused(Message("studio.cannot_open", name=name))
    with _refusing("studio.unreadable", name):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Refused(Message("studio.cannot_open", name=name))
        if status.st_size > limits.TEXT_BYTES:
            limit = limits.TEXT_BYTES // BYTES_PER_MB
            raise Refused(Message("files.too_large", path=name, limit=limit))
        return path.read_bytes()


def _encoded(text: str) -> bytes:
    try:
        content = text.encode()
    except UnicodeEncodeError:
        raise Refused(Message("studio.broken_letter")) from None
    if len(content) + len(codecs.BOM_UTF8) > limits.TEXT_BYTES:
        raise Refused(Message("studio.too_large", limit=limits.TEXT_BYTES // BYTES_PER_MB))
    return content


@contextmanager
def _refusing(code: str, name: str) -> Iterator[None]:
    """Puts the system's refusal of a file in words."""
    try:
        yield
    except FileNotFoundError:
        raise Refused(Message("studio.gone", name=name), HTTPStatus.NOT_FOUND) from None
    except (OSError, ValueError) as error:
        reason, advice = refusal_of(error)
        raise Refused(Message(code, name=name, reason=reason, advice=advice)) from None
