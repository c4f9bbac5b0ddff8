"""Reading the user's files, and writing ours whole or not at all."""

import codecs
import os
import stat
import sys
import threading
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from frayprint import limits
from frayprint.confinement import may_read
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.refusals import FOLDER_GIVEN, LOCKED, FileRefusal, refusal_of
from frayprint.diagnostics.suggestions import did_you_mean, suggest
from frayprint.yamltree import NOWHERE, Place, place_at

BYTES_PER_MB = 1_000_000
_WRITE_BITS = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def names_in(folder: Path) -> list[str]:
    """In order. There are none in a folder that cannot be listed."""
    if not may_read(folder):
        return []
    try:
        return sorted(path.name for path in folder.iterdir())
    except (OSError, ValueError):
        return []


def find_path(typed: Path) -> Path:
    """As the disk spells it: 'å' may be stored as one character, or as 'a' and a ring."""
    if str(typed).isascii() or os.path.lexists(typed):
        return typed
    found = Path()
    for part in typed.parts:
        if os.path.lexists(found / part):
            found /= part
        else:
            alike = (name for name in names_in(found) if compose(name) == compose(part))
            found /= next(alike, part)
    return found


def compose(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def fold_file_name(name: str) -> str:
    """Without regard to case, or to how the disk spells 'å'."""
    return compose(name).casefold()


def real_path(path: Path) -> Path:
    """With links followed. A loop of links, or a null, is reported when the file is opened."""
    return Path(os.path.realpath(str(path).replace("\0", "")))


def is_read_only(path: Path) -> bool:
    """By its mode too, since an administrator has access to any file."""
    return not path.stat().st_mode & _WRITE_BITS or not os.access(path, os.W_OK)


def is_inside(path: Path, folder: Path) -> bool:
    """Whether a path stays in a folder, with '..' and links followed."""
    return real_path(path).is_relative_to(real_path(folder))


def _absolute(path: Path) -> Path:
    """As `Path.absolute`, which takes longer than to read a note."""
    if path.is_absolute():
        return path
    folder, name = os.path.split(path)
    return _absolute_folder(os.getcwd(), folder) / name  # noqa: PTH109


@lru_cache(maxsize=64)
def _absolute_folder(working_folder: str, folder: str) -> Path:
    return Path(working_folder, folder)


def place_to_report(path: Path, asked_at: Place) -> Place:
    """The line that names a file, or else the file itself."""
    return asked_at if asked_at.file else Place(str(path))


def is_within_bounds(path: Path, problems: Problems, asked_at: Place) -> bool:
    """If not, it is reported in the same words whether the file exists or not."""
    if may_read(path):
        return True
    problems.error(place_to_report(path, asked_at), Message("files.out_of_bounds"))
    return False


def read_bytes(path: Path, problems: Problems, asked_at: Place, limit: int) -> bytes | None:
    """A file's content, or None once the reason is among the problems."""
    if not is_within_bounds(path, problems, asked_at):
        return None
    try:
        problems.inputs.add(_absolute(path))
        with path.open("rb") as file:
            # A pipe has no size on record. One byte more shows whether the limit is passed.
            expected = os.fstat(file.fileno()).st_size or limit
            content = file.read(min(expected, limit) + 1)
    except (FileNotFoundError, NotADirectoryError):
        failure = Message("files.missing", path=path, fix=_suggest_file(path))
    except (OSError, ValueError) as error:
        failure = cannot_read(path, FOLDER_GIVEN if os.path.isdir(path) else refusal_of(error))
    else:
        if len(content) <= limit:
            return content
        failure = Message("files.too_large", path=path, limit=limit // BYTES_PER_MB)
    problems.error(place_to_report(path, asked_at), failure)
    return None


def _suggest_file(missing: Path) -> Message:
    neighbours = names_in(missing.parent)
    # A file browser may hide the suffix.
    for name in neighbours:
        if name.startswith(f"{missing.name}."):
            return did_you_mean(name)
    return suggest(missing.name, neighbours, otherwise=Message("files.check_name"))


def cannot_read(path: Path, refusal: FileRefusal) -> Message:
    return Message("files.unreadable", path=path, reason=refusal.reason, advice=refusal.advice)


def read_text(
    path: Path, problems: Problems, asked_at: Place = NOWHERE, limit: int = limits.TEXT_BYTES
) -> str | None:
    """A UTF-8 file as `tidy_text` leaves it, or None with the reason reported."""
    if (content := read_bytes(path, problems, asked_at, limit)) is None:
        return None
    try:
        text = tidy_text(content.removeprefix(codecs.BOM_UTF8).decode())
    except UnicodeDecodeError as error:
        readable = error.object[: error.start].decode()
        problems.error(place_at(str(path), readable, len(readable)), Message("files.not_utf8"))
        return None
    problems.sources[str(path)] = text
    return text


def tidy_text(text: str) -> str:
    """With composed letters and plain line ends."""
    text = compose(text)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def is_input(path: Path, problems: Problems) -> bool:
    if not os.path.isfile(path):
        return False
    output = path.stat()
    for read in problems.inputs:
        with suppress(OSError, ValueError):
            if os.path.samestat(output, read.stat()):
                return True
    return False


def refuse_input(path: Path, problems: Problems) -> None:
    """Stop if an output would take the place of a file that was read."""
    if is_input(path, problems):
        raise problems.fatal(Place(str(path)), Message("files.output_is_input"))


def write_whole(
    contents: Mapping[Path, bytes], problems: Problems, *, overwrite: bool = True
) -> None:
    """Write each file beside its place and then move all in, so that a failure harms no old one."""
    for path in contents:
        _check_output(path, problems, overwrite)
    problems.stop_on_errors()
    drafts: dict[Path, Path] = {}
    try:
        for number, (path, content) in enumerate(contents.items()):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = _draft_beside(path, number)
            with draft.open("wb") as file:
                drafts[path] = draft
                file.write(content)
        for path, draft in drafts.items():
            _move_in(draft, path, problems)
    except OSError as error:
        raise problems.fatal(Place(str(path)), _cannot_write(refusal_of(error))) from error
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _move_in(draft: Path, path: Path, problems: Problems) -> None:
    try:
        draft.replace(real_path(path))
    except PermissionError as error:
        if sys.platform != "win32":
            raise
        # The folder took the draft, so this is Windows' way to say that a viewer holds the file.
        raise problems.fatal(Place(str(path)), _cannot_write(LOCKED)) from error


def _cannot_write(refusal: FileRefusal) -> Message:
    return Message("files.unwritable", reason=refusal.reason, advice=refusal.advice)


def _check_output(path: Path, problems: Problems, overwrite: bool) -> None:
    try:
        path.stat()
    except FileNotFoundError:
        return
    except (OSError, ValueError) as error:
        raise problems.fatal(Place(str(path)), _cannot_write(refusal_of(error))) from error
    refuse_input(path, problems)
    if not path.is_file():
        problems.error(Place(str(path)), Message("files.output_is_no_file"))
    elif is_read_only(path):
        problems.error(Place(str(path)), Message("files.output_is_read_only"))
    elif not overwrite:
        problems.error(Place(str(path)), Message("files.output_exists"))


def _draft_beside(path: Path, number: int) -> Path:
    """A name that no other process or thread uses."""
    writer = f"{os.getpid()}-{threading.get_native_id()}"
    return real_path(path).with_name(f".frayprint-{writer}-{number}.part")
