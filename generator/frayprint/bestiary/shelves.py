"""The built-in figures of the SRD's monsters, spells and weapons.

Each is one line: its name, a summary to search in, and its figures as JSON, parsed only when asked for.
"""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import nearest
from frayprint.resources import DATA
from frayprint.scenario.counts import singulars
from frayprint.scenario.listed import Listed
from frayprint.words import Term
from frayprint.yamltree import NOWHERE, Place

SHELVES = ("monsters", "spells", "weapons")


class Match(NamedTuple):
    """A line of the bestiary; `shelf` is "monsters", "spells" or "weapons"."""

    shelf: str
    name: str
    summary: str


@cache
def _lines(shelf: str) -> list[list[str]]:
    text = (DATA / "bestiary" / f"{shelf}.tsv").read_text("utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]


def _as_terms(value: Any) -> Any:
    if isinstance(value, dict):
        return {Term(key): _as_terms(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_terms(item) for item in value]
    return Term(value) if isinstance(value, str) else value


class _ShelfRecord:
    def __init__(self, name: str, figures: str) -> None:
        self.name = name
        self._figures = figures

    def read(self, problems: Problems) -> object:
        return {"name": self.name, **_as_terms(json.loads(self._figures))}

    def place(self, problems: Problems) -> Place:
        return NOWHERE


def shelf(name: str) -> Iterator[Listed]:
    for title, _, figures in _lines(name):
        yield _ShelfRecord(title, figures)


def search(text: str) -> list[Match]:
    """Lines that hold every word of the text, names first; failing that, the nearest name."""
    everything = [
        Match(shelf, name, summary) for shelf in SHELVES for name, summary, _ in _lines(shelf)
    ]
    for query in (text.casefold(), *singulars(text)):
        # 'CR 1' is one word, and is not found in 'CR 1/4'.
        words = [
            word.replace("cr_", "cr ") + "," * word.startswith("cr_")
            for word in query.replace("cr ", "cr_").split()
        ]
        if found := [
            m
            for m in everything
            if all(word in f"{m.name} {m.summary}".casefold() for word in words)
        ]:
            return sorted(
                found, key=lambda m: (SHELVES.index(m.shelf), query not in m.name.casefold())
            )
    guess = nearest(text, (match.name for match in everything))
    return [match for match in everything if match.name == guess]
