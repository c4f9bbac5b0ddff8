"""Puts bytes on the disk so that neither a crash nor another writer loses anything."""

import itertools
import os
import re
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_LINE_END = re.compile(r"\r\n|\r|\n")


def replace_content(real: Path, old: bytes, new: bytes) -> bool:
    """All or nothing. False, and nothing is written, if the file no longer holds `old`."""
    status = real.stat()
    handle, name = tempfile.mkstemp(prefix=".frayprint-", suffix=".part", dir=real.parent)
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            _write_through(file, new)
        _copy_rights(real, draft, status)
        # Last of all, since the wait for the disk is long enough for an editor to save in.
        if real.read_bytes() != old:
            return False
        draft.replace(real)
        return True
    finally:
        draft.unlink(missing_ok=True)


def _copy_rights(original: Path, draft: Path, status: os.stat_result) -> None:
    if sys.platform != "win32":
        # Anyone may keep a group of their own, but only an administrator another owner.
        with suppress(OSError):
            os.chown(draft, -1, status.st_gid)
            os.chown(draft, status.st_uid, -1)
    # A memory stick has no modes.
    with suppress(OSError):
        shutil.copymode(original, draft)


def _write_through(file: BinaryIO, content: bytes) -> None:
    file.write(content)
    file.flush()
    os.fsync(file.fileno())


def create_file(wanted: Path, content: bytes) -> Path:
    """Under the first free one of `night.yaml`, `night-2.yaml` and so on."""
    path, numbers = wanted, itertools.count(2)
    while True:
        try:
            file = path.open("xb")
            break
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
    try:
        with file:
            _write_through(file, content)
    except OSError:
        path.unlink()
        raise
    return path


def with_line_ends_of(old: str, typed: str) -> str:
    """A browser's text box knows only one kind of line end. A text with another is left alone."""
    if "\r" in typed or "\r" not in old:
        return typed
    [(usual, _)] = Counter(_LINE_END.findall(old)).most_common(1)
    old_lines, lines = _LINE.findall(old), _LINE.findall(typed)
    head = _count_alike(old_lines, lines)
    tail = _count_alike(reversed(old_lines[head:]), reversed(lines[head:]))
    changed = [line.replace("\n", usual) for line in lines[head : len(lines) - tail]]
    return "".join([*old_lines[:head], *changed, *old_lines[len(old_lines) - tail :]])


def _count_alike(old_lines: Iterable[str], lines: Iterable[str]) -> int:
    count = 0
    for old_line, line in zip(old_lines, lines, strict=False):
        if _LINE_END.sub("\n", old_line) != line:
            break
        count += 1
    return count
