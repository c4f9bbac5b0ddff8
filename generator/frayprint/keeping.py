"""Keeps what was made from files for as long as they are unchanged.

The core keeps nothing of its own accord. A caller that runs for long owns a `Keeper`, and hands it
to each call. What is kept must never change, since any number of calls then share it.
"""

import os
import stat
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar, cast

T = TypeVar("T")
MOST_KEPT = 24
# A file's times come from a coarse clock, so two changes that are this close may get the same.
CLOCK_TICK_NS = 30_000_000


class Made(NamedTuple, Generic[T]):
    value: T
    # The files and folders that it was made from, or None if it must not be kept.
    inputs: Iterable[Path] | None


class _Version(NamedTuple):
    inode: int
    size: int
    modified_at: int
    changed_at: int
    is_folder: bool


def _version_of(path: str) -> _Version | None:
    try:
        status = os.stat(path)  # noqa: PTH116 - a `Path` takes as long again.
    except (OSError, ValueError):
        return None
    is_folder = stat.S_ISDIR(status.st_mode)
    return _Version(
        status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns, is_folder
    )


def _names_in(folder: str) -> set[str] | None:
    """Less the hidden files, since a draft that is being saved is one."""
    with suppress(OSError), os.scandir(folder) as entries:
        return {each.name for each in entries if not each.name.startswith(".") or each.is_dir()}
    return None


class _Snapshot:
    """Some files and folders as they are now."""

    def __init__(self, paths: frozenset[Path]) -> None:
        self.paths = paths
        versions = {path: _version_of(path) for path in map(str, paths)}
        folders = (path for path, version in versions.items() if version and version.is_folder)
        self._names = {folder: _names_in(folder) for folder in folders}
        # Taken again, in case a folder changed before it was listed.
        self._versions = versions | {folder: _version_of(folder) for folder in self._names}

    def is_older_than(self, moment: int) -> bool:
        times = (version.changed_at for version in self._versions.values() if version)
        return max(times, default=0) < moment

    def is_current(self) -> bool:
        """A folder's time moves whenever a file in it is saved, so there the names decide."""
        return all(
            _version_of(path) == version
            or (path in self._names and _names_in(path) == self._names[path])
            for path, version in self._versions.items()
        )


class _Kept(NamedTuple):
    version: Hashable
    value: Any
    # Its own inputs, and those of all that it was made from. None if it could not be kept.
    snapshots: tuple[_Snapshot, ...] | None


class _Slot:
    def __init__(self) -> None:
        self.kept: _Kept | None = None
        # Those who want the same thing wait for the first, and do not each make it.
        self.making = threading.Lock()


class Keeper:
    """Any number of threads may use it."""

    def __init__(self, outer: "Keeper | None" = None) -> None:
        """One with an `outer` serves the making of one value, and notes what that was made from."""
        self._slots: OrderedDict[Hashable, _Slot] = outer._slots if outer else OrderedDict()
        self._choosing: threading.Lock = outer._choosing if outer else threading.Lock()
        self._fetched: list[_Kept] | None = [] if outer else None

    def fetch(self, name: Hashable, version: Hashable, make: Callable[["Keeper"], Made[T]]) -> T:
        """One version of each name is kept. `make` must fetch its parts from the keeper it gets."""
        slot = self._slot(name)
        with slot.making:
            kept = slot.kept
            if kept is None or kept.version != version or not _is_current(kept):
                kept = slot.kept = self._make(version, make)
        if self._fetched is not None:
            self._fetched.append(kept)
        return cast(T, kept.value)

    def _slot(self, name: Hashable) -> _Slot:
        with self._choosing:
            slot = self._slots.setdefault(name, _Slot())
            self._slots.move_to_end(name)
            if len(self._slots) > MOST_KEPT:
                self._slots.popitem(last=False)
            return slot

    def _make(self, version: Hashable, make: Callable[["Keeper"], Made[T]]) -> _Kept:
        started = time.time_ns()
        inner = Keeper(self)
        value, inputs = make(inner)
        parts = inner._fetched or []
        if inputs is None or any(part.snapshots is None for part in parts):
            return _Kept(version, value, None)
        of_parts = [snapshot for part in parts for snapshot in part.snapshots or ()]
        own = _Snapshot(frozenset(inputs).difference(*(snapshot.paths for snapshot in of_parts)))
        # A file that changed meanwhile may have been read as it was before.
        is_settled = own.is_older_than(started - CLOCK_TICK_NS)
        return _Kept(version, value, (*of_parts, own) if is_settled else None)


def _is_current(kept: _Kept) -> bool:
    return kept.snapshots is not None and all(each.is_current() for each in kept.snapshots)
