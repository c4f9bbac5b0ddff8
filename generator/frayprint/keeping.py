"""Keeps what was made from files for as long as they are unchanged.

The core keeps nothing of its own accord. A caller that runs for long owns a `Keeper`, and hands it
to each call. What is kept must never change, since any number of calls then share it.
"""

import os
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar, cast

T = TypeVar("T")
MOST_KEPT = 32
# A file's times come from a coarse clock, so two changes that are this close may get the same.
CLOCK_TICK_NS = 30_000_000


class Made(NamedTuple, Generic[T]):
    value: T
    # The files and folders that it was made from, or None if it must not be kept.
    inputs: Iterable[Path] | None


# A file's inode, size and two times. It is a plain tuple, since a vault has thousands.
FileVersion = tuple[int, int, int, int]


def _version_of(path: str) -> FileVersion | None:
    """None for what is not there."""
    try:
        status = os.stat(path)  # noqa: PTH116 - a `Path` takes as long again.
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def settled_version(path: str) -> FileVersion | None:
    """None if it was changed so lately that another change might leave it the same."""
    version = _version_of(path)
    if version is None:
        return None
    *_, changed_at = version
    return version if changed_at < time.time_ns() - CLOCK_TICK_NS else None


def _names_in(folder: str) -> set[str] | None:
    """Less the hidden files, since a draft that is being saved is one."""
    with suppress(OSError), os.scandir(folder) as entries:
        return {each.name for each in entries if not each.name.startswith(".") or each.is_dir()}
    return None


class _Snapshot:
    """Some files and folders as they are now."""

    def __init__(self, paths: frozenset[Path]) -> None:
        self.paths = paths
        texts = list(map(str, paths))
        self._names = {path: _names_in(path) for path in texts if os.path.isdir(path)}
        # Taken last, so that a folder which changed before it was listed is seen to be new.
        self._versions = {path: _version_of(path) for path in texts}

    def is_older_than(self, moment: int) -> bool:
        times = (changed_at for *_, changed_at in filter(None, self._versions.values()))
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

    def store(self, name: Hashable, version: Hashable, empty: Callable[[], T]) -> T:
        """One that calls fill with many small values. Whichever fills in a value gives the same."""
        return self.fetch(name, version, lambda _: Made(empty(), ()))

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
