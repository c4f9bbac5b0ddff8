"""Runs a command, and turns its outcome into words and an exit status."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import typer

import frayprint
from frayprint.cli.console import ProgressBar, show_error, show_problems, show_result
from frayprint.cli.options import option_flag
from frayprint.diagnostics.messages import Message

if TYPE_CHECKING:
    from frayprint.api.keywords import PageOptions
    from frayprint.api.result import Result
    from frayprint.progress import ProgressListener

# Exit statuses.
BAD_INPUT = 1
BAD_USAGE = 2
# What the help calls the values that are typed without a flag.
ARGUMENT_NAMES = {"figure": "NAME", "kit": "SYSTEM"}


class PrintJob(Protocol):
    def __call__(self, *, progress: ProgressListener) -> Result: ...


@contextmanager
def reporting_errors() -> Iterator[None]:
    try:
        yield
    except frayprint.FrayprintError as error:
        show_problems(error.problems)
        raise typer.Exit(BAD_INPUT) from None
    except frayprint.OptionError as error:
        option = ARGUMENT_NAMES.get(error.option) or option_flag(error.option)
        message = Message("cli.bad_option", option=option, cause=error.message)
        show_error(message.in_words(error.language), "red")
        raise typer.Exit(BAD_USAGE) from None


def open_result(result: Result) -> None:
    from frayprint.cli.viewer import open_in_viewer

    if failure := open_in_viewer(result.files[0]):
        show_error(failure.in_words(result.language), "yellow")


def run(job: PrintJob, options: PageOptions, watches: bool, opens: bool) -> None:
    """Once, or again on every change. Only the first result is opened."""

    def run_once() -> Result:
        nonlocal opens
        with ProgressBar() as progress:
            result = job(progress=progress)
        show_result(result)
        if opens:
            open_result(result)
            opens = False
        return result

    with reporting_errors():
        if watches:
            from frayprint.cli.watching import Watcher

            templates = options.get("templates")
            Watcher(run_once, Path(templates) if templates else None).watch()
        else:
            run_once()
