"""The built-in figures of the SRD's monsters, spells and weapons.

Each is one line of a table: its name, a summary to search in, and its figures as JSON.
The JSON is parsed only for a record that is used.
"""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import nearest
from frayprint.resources import DATA
from frayprint.scenario.counts import singulars
from frayprint.words import Term
from frayprint.yamltree import NOWHERE, Place

SHELVES = ("spells", "weapons")
# 'cr 3' is one search term; otherwise each word is one.
_SEARCH_TERM = re.compile(r"(?P<challenge>cr \S+)|\S+")


class Match(NamedTuple):
    """A line of the bestiary; `shelf` is "monsters", "spells" or "weapons"."""

    shelf: str
    name: str
    summary: str


@dataclass(frozen=True, eq=False)
class TableRecord:
    name: str
    summary: str
    figures_json: str

    def read(self, problems: Problems) -> dict[str, object]:
        return {"name": self.name, **_pairs_as_terms(json.loads(self.figures_json))}

    def place(self, problems: Problems) -> Place:
        return NOWHERE


@cache
def shelf(name: str) -> tuple[TableRecord, ...]:
    table = (DATA / "bestiary" / f"{name}.tsv").read_text("utf-8")
    lines = [line for line in table.splitlines() if not line.startswith("#")]
    return tuple(TableRecord(*line.split("\t")) for line in lines)


def _pairs_as_terms(pairs: dict[str, object]) -> dict[str, object]:
    return {Term(key): _as_terms(value) for key, value in pairs.items()}


def _as_terms(value: object) -> object:
    """Marks each text as our own word, which may be translated, unlike the user's."""
    if isinstance(value, dict):
        return _pairs_as_terms(value)
    if isinstance(value, list):
        return [_as_terms(item) for item in value]
    return Term(value) if isinstance(value, str) else value


def search(text: str) -> list[Match]:
    """Lines that hold every word of the text, names first; failing that, the nearest name."""
    lines = [Match(name, record.name, record.summary) for name in SHELVES for record in shelf(name)]
    for query in (text.casefold(), *singulars(text)):
        if found := _matches(query, lines):
            return found
    guess = nearest(text, (line.name for line in lines))
    return [line for line in lines if line.name == guess]


def _matches(query: str, lines: list[Match]) -> list[Match]:
    terms = _search_terms(query)

    def has_every_term(line: Match) -> bool:
        words = f"{line.name} {line.summary}".casefold()
        return all(term in words for term in terms)

    def by_shelf_then_names_first(line: Match) -> tuple[int, bool]:
        return SHELVES.index(line.shelf), query not in line.name.casefold()

    return sorted(filter(has_every_term, lines), key=by_shelf_then_names_first)


def _search_terms(query: str) -> list[str]:
    # A comma follows the challenge in a summary, and keeps 'cr 1' from being found in 'cr 1/4'.
    return [
        f"{term[0]}," if term["challenge"] else term[0] for term in _SEARCH_TERM.finditer(query)
    ]
