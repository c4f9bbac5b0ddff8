"""Reading the user's files, and writing ours whole or not at all."""

import errno
import os
import threading
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import did_you_mean, suggest
from frayprint.yamltree import NOWHERE, Place, place_at

BYTES_PER_MB = 1_000_000
# The system words its errors in English, so the usual ones have phrases of our own.
_REASONS = {
    errno.EACCES: "files.reason_permission",
    errno.EEXIST: "files.reason_exists",
    errno.ENAMETOOLONG: "files.reason_long_name",
    errno.ENOENT: "files.reason_missing",
    errno.ENOSPC: "files.reason_disk_full",
    errno.ENOTDIR: "files.reason_no_folder",
    errno.EROFS: "files.reason_read_only",
}


def is_inside(path: Path, folder: Path) -> bool:
    """Whether a path stays in a folder, with '..' and links followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def read_bytes(path: Path, problems: Problems, asked_at: Place, limit: int) -> bytes | None:
    """A file's content, or None once the reason is among the problems."""
    try:
        problems.inputs.add(path.absolute())
        with path.open("rb") as file:
            # A pipe has no size on record. One byte more shows whether the limit is passed.
            expected = path.stat().st_size or limit
            content = file.read(min(expected, limit) + 1)
    except (FileNotFoundError, NotADirectoryError):
        failure = Message("files.missing", path=path, fix=_suggest_file(path))
    except (OSError, ValueError) as error:
        reason = Message("files.reason_folder") if os.path.isdir(path) else _reason(error)
        failure = Message("files.unreadable", path=path, reason=reason)
    else:
        if len(content) <= limit:
            return content
        failure = Message("files.too_large", path=path, limit=limit // BYTES_PER_MB)
    problems.error(asked_at if asked_at.file else Place(str(path)), failure)
    return None


def _suggest_file(missing: Path) -> Message:
    neighbours = sorted(path.name for path in missing.parent.glob("*"))
    # A file browser may hide the suffix.
    for name in neighbours:
        if name.startswith(f"{missing.name}."):
            return did_you_mean(name)
    return suggest(missing.name, neighbours, otherwise=Message("files.check_name"))


def _reason(error: OSError | ValueError) -> Message | str:
    if not isinstance(error, OSError):
        return str(error)
    if error.errno in _REASONS:
        return Message(_REASONS[error.errno])
    return error.strerror or str(error)


def read_text(
    path: Path, problems: Problems, asked_at: Place = NOWHERE, limit: int = limits.TEXT_BYTES
) -> str | None:
    """A UTF-8 file as `tidy_text` leaves it, or None with the reason reported."""
    if (content := read_bytes(path, problems, asked_at, limit)) is None:
        return None
    try:
        text = tidy_text(content.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        readable = error.object[: error.start].decode()
        problems.error(place_at(str(path), readable, len(readable)), Message("files.not_utf8"))
        return None
    problems.sources[str(path)] = text
    return text


def tidy_text(text: str) -> str:
    """With composed letters and plain line ends."""
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def refuse_input(path: Path, problems: Problems) -> None:
    """Stop if an output would take the place of a file that was read."""
    if not os.path.isfile(path):
        return
    if any(os.path.isfile(read) and path.samefile(read) for read in problems.inputs):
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
            draft.replace(path.resolve())
    except OSError as error:
        failure = Message("files.unwritable", reason=_reason(error))
        raise problems.fatal(Place(str(path)), failure) from error
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _check_output(path: Path, problems: Problems, overwrite: bool) -> None:
    if not os.path.exists(path):
        return
    refuse_input(path, problems)
    if not path.is_file():
        problems.error(Place(str(path)), Message("files.output_is_no_file"))
    elif not overwrite:
        problems.error(Place(str(path)), Message("files.output_exists"))


def _draft_beside(path: Path, number: int) -> Path:
    """A name that no other process or thread uses."""
    writer = f"{os.getpid()}-{threading.get_native_id()}"
    return path.resolve().with_name(f".frayprint-{writer}-{number}.part")
