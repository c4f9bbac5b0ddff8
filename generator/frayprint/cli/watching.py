"""Builds again whenever an input changes.

The system's events only wake us: they are lost when a folder is replaced, and between two watches.
What decides is whether the inputs on disk differ from those that the last build saw.
"""

import gc
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import watchfiles

from frayprint.api.result import Result
from frayprint.cli.console import show_message, show_problems
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import FrayprintError
from frayprint.files import find_path, names_in, real_path
from frayprint.loading.sources.formats import SUFFIXES
from frayprint.memory import expect_exit
from frayprint.second_core import allow_second_core

# Milliseconds of quiet after which an editor is taken to have finished saving.
SETTLE = 8
# Milliseconds between looks at the disk when no event comes.
LOOK_INTERVAL = 1000


class WatchedVersion(NamedTuple):
    inode: int
    changed_at: int
    size: int


# A file's version, the names that matter in a folder, or None for what is not there.
InputState = WatchedVersion | list[str] | None


class Watcher:
    def __init__(self, build: Callable[[], Result], templates: Path | None) -> None:
        self.build = build
        self.templates = templates.absolute() if templates else None
        self.inputs: set[Path] = set()
        self.built_from: dict[Path, InputState] = {}

    def watch(self) -> None:
        expect_exit(False)
        self.try_to_build()
        gc.freeze()
        # Watching starts threads.
        allow_second_core(False)
        while self.inputs or self.templates:
            self._wait_for_change()
            self.try_to_build()
            gc.collect()

    def try_to_build(self) -> None:
        # Taken first, so that a file which is saved during the build counts as changed.
        before = self._states()
        started = time.time()
        try:
            result = self.build()
            inputs, language = result.inputs, result.language
        except FrayprintError as error:
            show_problems(error.problems)
            inputs, language = error.inputs, error.problems[0].language
        self.inputs.update(inputs)
        # An input that is new to us may still have been on its way in when it was read.
        after = self._states().items()
        settled = {path: state for path, state in after if not _changed_since(path, started)}
        self.built_from = settled | before
        show_message(Message("cli.watching", time=time.strftime("%H:%M:%S")), language)

    def has_changed(self) -> bool:
        return self._states() != self.built_from

    def _wait_for_change(self) -> None:
        while not self.has_changed():
            events = watchfiles.watch(
                *{_nearest_folder(path) for path in self.built_from},
                watch_filter=None,
                step=SETTLE,
                recursive=False,
                rust_timeout=LOOK_INTERVAL,
                yield_on_timeout=True,
            )
            # A folder may go just as the watch starts, or be one too many for the system.
            with suppress(OSError):
                for _ in events:
                    if self.has_changed():
                        return
            time.sleep(LOOK_INTERVAL / 1000)

    def _states(self) -> dict[Path, InputState]:
        paths = set(self.inputs)
        if self.templates:
            paths.update([self.templates, *self.templates.rglob("*/")])
        return {path: _state_of(find_path(path)) for path in paths}


def _state_of(path: Path) -> InputState:
    if os.path.isdir(path):
        return [name for name in names_in(path) if _may_be_read(path / name)]
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return WatchedVersion(status.st_ino, status.st_mtime_ns, status.st_size)


def _changed_since(path: Path, moment: float) -> bool:
    return os.path.exists(path) and path.stat().st_ctime > moment


def _may_be_read(path: Path) -> bool:
    if path.name.startswith("."):
        return False
    return path.suffix.lower() in SUFFIXES or os.path.isdir(path)


def _nearest_folder(path: Path) -> Path:
    """Editors save by replacing a file, which only its folder is told of."""
    real = real_path(path)
    return next(folder for folder in (real, *real.parents) if os.path.isdir(folder))
