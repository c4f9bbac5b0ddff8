"""What the user reads: problems on standard error, and a summary on standard output."""

from __future__ import annotations

import math
import os
import re
import sys
import time
from collections.abc import Iterable
from typing import TYPE_CHECKING

import typer

from frayprint.diagnostics.messages import Message

if TYPE_CHECKING:
    from frayprint.api.result import Result
    from frayprint.diagnostics.problems import Problem

# Characters.
WIDEST_QUOTE = 100
BAR_WIDTH = 30
BAR_LINE_WIDTH = 60
# Seconds. Work that takes less than the first needs no progress bar.
PATIENCE = 0.4
BAR_INTERVAL = 0.1
_PASSED_OVER = ("loading.passed_over", "folders.passed_over", "loading.only_mentioned")
# Control codes, line breaks, and the marks that turn the direction of text.
_CONTROL_CODES = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


def blank_controls(line: str) -> str:
    """Text from a file, or a file's name, must not steer the terminal."""
    return _CONTROL_CODES.sub(" ", line)


def show_lines(lines: Iterable[str]) -> None:
    typer.echo("\n".join(map(blank_controls, lines)))


def show_error(text: str, colour: str | None = None) -> None:
    text = blank_controls(text)
    if colour and not os.environ.get("NO_COLOR"):
        text = typer.style(text, fg=colour)
    typer.echo(text, err=True)


def show_message(message: Message, language: str) -> None:
    show_lines([message.in_words(language)])


def show_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        show_error(str(problem), "yellow" if problem.is_note else "red")
        if problem.source_line.strip() and not problem.is_note:
            _point_at(problem.source_line, problem.place.column)


def _point_at(line: str, column: int) -> None:
    start = max(0, column - WIDEST_QUOTE // 2) if len(line) > WIDEST_QUOTE else 0
    show_error(f"    {line[start : start + WIDEST_QUOTE]}")
    show_error(f"    {' ' * (column - 1 - start)}^")


def show_result(result: Result) -> None:
    # Imported here, since `--help` has no result.
    from frayprint.api.advice import page_range, printing_advice

    show_problems(result.notes)
    if not result.contents:
        show_lines(result.summary.split("\n"))
        show_passed_over(result.notes, result.language)
        return
    first, last = result.files[0], result.files[-1]
    files = first if first == last else Message("cli.file_range", first=first, last=last.name)
    show_message(Message("cli.wrote", files=files, count=result.contents[-1].last), result.language)
    for part in result.contents:
        show_lines([f"  {page_range(range(part.first, part.last + 1)):>7}  {part.what}"])
    if advice := printing_advice(result.contents, result.duplex):
        show_message(advice, result.language)
    show_passed_over(result.notes, result.language)


def show_passed_over(notes: Iterable[Problem], language: str) -> None:
    if files := {note.place.file for note in notes if note.code in _PASSED_OVER}:
        show_message(Message("folders.files_passed_over", count=len(files)), language)


class ProgressBar:
    """A bar on a terminal's last line, once the work has proved long."""

    def __init__(self) -> None:
        self.due = time.monotonic() + PATIENCE if sys.stderr.isatty() else math.inf
        self.is_shown = False

    def __call__(self, doing: str, done: int, total: int) -> None:
        now = time.monotonic()
        if now < self.due:
            return
        self.due = now + BAR_INTERVAL
        self.is_shown = True
        bar = ("#" * (BAR_WIDTH * done // total)).ljust(BAR_WIDTH, "-")
        sys.stderr.write(f"\r{doing:<6} [{bar}] {done}/{total}".ljust(BAR_LINE_WIDTH))
        sys.stderr.flush()

    def __enter__(self) -> ProgressBar:
        return self

    def __exit__(self, *_: object) -> None:
        if self.is_shown:
            sys.stderr.write(f"\r{' ' * BAR_LINE_WIDTH}\r")
