"""Runs a job once, or again on every change, and turns its outcome into words and an exit status."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import typer

from frayprint.api.result import Result
from frayprint.cli.console import Progress, show_problems, show_result
from frayprint.diagnostics.errors import OptionError
from frayprint.diagnostics.problems import FrayprintError

# Milliseconds of quiet after which an editor is taken to have finished saving.
SETTLE = 8


@contextmanager
def reported() -> Iterator[None]:
    try:
        yield
    except FrayprintError as error:
        show_problems(error.problems)
        raise typer.Exit(1) from None
    except OptionError as error:
        raise typer.BadParameter(
            error.cause,
            param_hint="NAME"
            if error.option == "figure"
            else f"--{error.option.replace('_', '-')}",
        ) from None


def run(job: Callable[..., Result], *arguments: Any, **options: Any) -> None:
    is_watched, is_opened = options.pop("watch"), options.pop("open")
    options = {name: value for name, value in options.items() if value is not None}

    def once() -> Result:
        nonlocal is_opened
        with Progress() as progress:
            result = job(*arguments, progress=progress, **options)
        show_result(result)
        if is_opened:
            typer.launch(str(result.files[0]))
            is_opened = False
        return result

    with reported():
        if is_watched:
            _watch(once, options.get("templates"))
        else:
            once()


def _watch(once: Callable[[], Result], templates: Path | None) -> None:
    import watchfiles

    inputs: set[Path] = {templates.resolve()} if templates else set()
    outputs: set[Path] = set()

    def attempt() -> None:
        try:
            result = once()
            inputs.update(path.resolve() for path in result.inputs)
            outputs.update(path.resolve() for path in result.files)
        except FrayprintError as error:
            show_problems(error.problems)
            inputs.update(path.resolve() for path in error.inputs)
        typer.echo(f"[{time.strftime('%H:%M:%S')}] Watching for changes. Ctrl+C stops.")

    def is_input(_: object, changed: str) -> bool:
        path = Path(changed)
        is_in_input_folder = path.parent in inputs or (
            templates is not None and templates.resolve() in path.parents
        )
        return path in inputs or (
            is_in_input_folder
            and path not in outputs
            and path.suffix in (".md", ".yaml", ".yml", ".json")
        )

    def folders() -> set[Path]:
        # Editors save by replacing a file, which only its folder is told of.
        within = (
            {path for path in templates.resolve().rglob("*") if path.is_dir()}
            if templates
            else set()
        )
        return within | {next(p for p in (path, *path.parents) if p.is_dir()) for path in inputs}

    attempt()
    gc.freeze()
    while watched := folders():
        for _ in watchfiles.watch(*watched, watch_filter=is_input, step=SETTLE, recursive=False):
            attempt()
            gc.collect()
            if folders() != watched:
                break
