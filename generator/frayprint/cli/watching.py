"""Builds again whenever an input changes."""

import gc
import time
from collections.abc import Callable
from pathlib import Path

import watchfiles

from frayprint.api.result import Result
from frayprint.cli.console import show_message, show_problems
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import FrayprintError

# Milliseconds of quiet after which an editor is taken to have finished saving.
SETTLE = 8
READ_ENDINGS = (".md", ".yaml", ".yml", ".json")


class Watcher:
    def __init__(self, build: Callable[[], Result], templates: Path | None) -> None:
        self.build = build
        self.templates = templates.resolve() if templates else None
        self.inputs = {self.templates} if self.templates else set()
        self.outputs: set[Path] = set()

    def watch(self) -> None:
        self._try_to_build()
        gc.freeze()
        while folders := self._folders():
            changes = watchfiles.watch(
                *folders, watch_filter=self._is_input, step=SETTLE, recursive=False
            )
            for _ in changes:
                self._try_to_build()
                gc.collect()
                if self._folders() != folders:
                    break

    def _try_to_build(self) -> None:
        try:
            result = self.build()
            inputs, language = result.inputs, result.language
            self.outputs.update(path.resolve() for path in result.files)
        except FrayprintError as error:
            show_problems(error.problems)
            inputs, language = error.inputs, error.problems[0].language
        self.inputs.update(path.resolve() for path in inputs)
        show_message(Message("cli.watching", time=time.strftime("%H:%M:%S")), language)

    def _is_input(self, _: watchfiles.Change, changed: str) -> bool:
        path = Path(changed)
        if path in self.inputs:
            return True
        is_in_input_folder = path.parent in self.inputs or self.templates in path.parents
        return is_in_input_folder and path not in self.outputs and path.suffix in READ_ENDINGS

    def _folders(self) -> set[Path]:
        """Editors save by replacing a file, which only its folder is told of."""
        folders = {_nearest_folder(path) for path in self.inputs}
        if self.templates:
            folders.update(path for path in self.templates.rglob("*") if path.is_dir())
        return folders


def _nearest_folder(path: Path) -> Path:
    return next(folder for folder in (path, *path.parents) if folder.is_dir())
