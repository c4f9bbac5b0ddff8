"""What is in the folder, and whether anything that a file reads has changed."""

import hashlib
import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from frayprint.diagnostics.problems import FrayprintError
from frayprint.files import is_inside, names_in
from frayprint.loading.fight_choice import Focus
from frayprint.studio.editing.framing import frame_of
from frayprint.studio.folder import Folder, StoredFile
from frayprint.studio.kinds import (
    FONT_SUFFIXES,
    HANDOUT_SUFFIX,
    NIGHT_SUFFIXES,
    PICTURE_SUFFIXES,
    USEFUL_SUFFIXES,
    FileKind,
    title_in,
)
from frayprint.studio.refusals import Refused

_KIND_BY_SUFFIX: dict[str, FileKind] = {
    **dict.fromkeys(NIGHT_SUFFIXES, "night"),
    HANDOUT_SUFFIX: "handout",
}


class ListedFile(TypedDict):
    name: str
    kind: FileKind
    title: str


def _shown_paths(folder: Folder) -> Iterator[Path]:
    for name in names_in(folder.root):
        path = folder.root / name
        is_shown = name.isprintable() and not name.startswith((".", "~$"))
        leads_out = path.is_symlink() and not is_inside(path, folder.root)
        if name == folder.opened or (is_shown and not leads_out):
            yield path


def subfolders_in(folder: Folder) -> list[str]:
    return [path.name for path in _shown_paths(folder) if os.path.isdir(path)]


def files_in(folder: Folder) -> list[ListedFile]:
    return [
        _listed(folder, path)
        for path in _shown_paths(folder)
        if path.suffix.lower() in USEFUL_SUFFIXES and os.path.isfile(path)
    ]


def _listed(folder: Folder, path: Path) -> ListedFile:
    suffix = path.suffix.lower()
    kind, title = _KIND_BY_SUFFIX.get(suffix, "other"), ""
    if kind != "other" or suffix == ".txt":
        # One that cannot be read is offered all the same, and says why when it is opened.
        with suppress(Refused):
            stored = folder.peek(path.name)
            kind = stored.kind
            title = (
                "" if kind == "other" else title_in(frame_of(stored.text, kind == "handout").yaml)
            )
    return {"name": path.name, "kind": kind, "title": title or path.stem}


def state_of_inputs(folder: Folder, stored: StoredFile, language: str) -> str:
    """A text that changes when an include does, or a picture, font or other file beside it."""
    # These are not known to be used until pages are laid out.
    suffixes = USEFUL_SUFFIXES if stored.kind == "handout" else (*PICTURE_SUFFIXES, *FONT_SUFFIXES)
    paths = {path for path in _shown_paths(folder) if path.name.lower().endswith(suffixes)}
    if stored.kind == "night":
        folder.right_of_way.give_way()
        try:
            paths |= folder.load(stored.name, language, focus=Focus()).inputs
        except FrayprintError as error:
            paths |= error.inputs
    folder.right_of_way.give_way()
    states = [(str(path), _state_of(path)) for path in paths - {stored.path}]
    return hashlib.sha256(ascii(sorted(states)).encode()).hexdigest()


def _state_of(path: Path) -> tuple[object, ...]:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    # A folder's own time changes with each save in it.
    is_folder = stat.S_ISDIR(status.st_mode)
    return tuple(names_in(path)) if is_folder else (status.st_mtime_ns, status.st_size)
