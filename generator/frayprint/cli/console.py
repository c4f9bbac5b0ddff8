"""What the user reads: problems on standard error, and a summary on standard output."""

import os
import sys
import time
from collections.abc import Iterable

import typer

from frayprint.api.result import Contents, Result
from frayprint.diagnostics.problems import Problem

WIDEST_QUOTE = 100
# Work that takes less than this needs no progress bar.
PATIENCE = 0.4


def _say(text: str, colour: str | None = None) -> None:
    # A file's own escape codes must not reach the terminal.
    text = "".join(character if character.isprintable() else " " for character in text)
    typer.echo(
        typer.style(text, fg=colour) if colour and not os.environ.get("NO_COLOR") else text,
        err=True,
    )


def show_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        _say(str(problem), "yellow" if problem.is_note else "red")
        if problem.source_line.strip() and not problem.is_note:
            start = (
                max(0, problem.place.column - WIDEST_QUOTE // 2)
                if len(problem.source_line) > WIDEST_QUOTE
                else 0
            )
            _say(f"    {problem.source_line[start : start + WIDEST_QUOTE]}")
            _say(f"    {' ' * (problem.place.column - 1 - start)}^")


def _pages(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}-{last}"


def _to_cut(contents: Iterable[Contents]) -> list[str]:
    stretches: list[tuple[int, int]] = []
    for part in (part for part in contents if part.is_cut):
        first = (
            stretches.pop()[0] if stretches and stretches[-1][1] + 1 == part.first else part.first
        )
        stretches.append((first, part.last))
    return [_pages(*stretch) for stretch in stretches]


def show_result(result: Result) -> None:
    show_problems(result.notes)
    if not result.contents:
        typer.echo(result.summary)
        return
    files, count = result.files, result.contents[-1].last
    typer.echo(
        f"Wrote {files[0]}{f' to {files[-1].name}' * (len(files) > 1)}, {count} page{'s' * (count > 1)}:"
    )
    for part in result.contents:
        typer.echo(f"  {_pages(part.first, part.last):>7}  {part.what}")
    sides = (
        f"two-sided, flipped on the {result.duplex.replace('-', ' ')}"
        if result.duplex
        else "one-sided"
    )
    if cuts := _to_cut(result.contents):
        pages = "page" if len(cuts) == 1 and cuts[0].isdigit() else "pages"
        typer.echo(f"Print at 100% (actual size), {sides}. Cut {pages} {', '.join(cuts)}.")
    elif result.duplex:
        typer.echo(f"Print {sides}.")


class Progress:
    """A bar on a terminal's last line, once the work has proved long."""

    def __init__(self) -> None:
        self.due = time.monotonic() + PATIENCE if sys.stderr.isatty() else float("inf")
        self.is_shown = False

    def __call__(self, doing: str, done: int, total: int) -> None:
        if (now := time.monotonic()) >= self.due:
            self.due, self.is_shown = now + 0.1, True
            sys.stderr.write(
                f"\r{doing:<6} [{'#' * (30 * done // total):-<30}] {done}/{total}".ljust(60)
            )
            sys.stderr.flush()

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if self.is_shown:
            sys.stderr.write(f"\r{' ' * 60}\r")
