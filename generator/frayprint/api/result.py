"""What a finished job reports."""

from pathlib import Path
from typing import NamedTuple

from frayprint.diagnostics.problems import Problem


class Contents(NamedTuple):
    """A stretch of pages, counted from 1."""

    what: str
    first: int
    last: int
    is_cut: bool


class Result(NamedTuple):
    files: tuple[Path, ...]
    contents: tuple[Contents, ...] = ()
    notes: tuple[Problem, ...] = ()
    # "long-edge" or "short-edge" if the pages are to be printed on both sides.
    duplex: str | None = None
    # Every file and folder that was read.
    inputs: frozenset[Path] = frozenset()
    # What was done, where there are no pages to list.
    summary: str = ""
    # That of the notes, the summary and what the contents say.
    language: str = "en"
