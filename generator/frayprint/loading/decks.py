"""Gathers monsters from files, folders and names, for cards or for our own YAML."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from frayprint.bestiary import shelves as bestiary
from frayprint.diagnostics.english import quoted
from frayprint.diagnostics.problems import Problems
from frayprint.loading.catalogue import Catalogue
from frayprint.loading.nights import distinct_monsters, night_of
from frayprint.loading.sources import SUFFIXES, Reader, Stock
from frayprint.scenario.listed import Listed
from frayprint.scenario.night import Night
from frayprint.yamltree import NOWHERE

WHOLE_BESTIARY = "bestiary"


class Gathered(NamedTuple):
    stock: Stock
    paths: list[Path]
    names: list[str]
    # The monsters of the sources that are not scenarios.
    given: list[Listed]


def gather(sources: Sequence[str], problems: Problems) -> Gathered:
    stock = Stock()
    gathered, reader = Gathered(stock, [], [], []), Reader(problems, stock)
    for source in sources:
        monsters, scenarios = len(stock.monsters), len(stock.scenarios)
        if os.path.exists(source) or source.lower().endswith(SUFFIXES):
            gathered.paths.append(Path(source))
            reader.add(Path(source))
        elif source.casefold() == WHOLE_BESTIARY:
            stock.monsters += bestiary.shelf("monsters")
        else:
            gathered.names.append(source)
        if len(stock.scenarios) == scenarios:
            gathered.given.extend(stock.monsters[monsters:])
    return gathered


def _mentioned(stock: Stock, catalogue: Catalogue) -> list[Listed]:
    """A note may show a monster from a book that we lack. There is no text of it to lose."""
    for listed in stock.mentions:
        if not catalogue.has(listed.name):
            catalogue.problems.note(
                listed.place(catalogue.problems),
                f"{quoted(listed.name)} is described nowhere, and is left out.",
            )
    return [listed for listed in stock.mentions if catalogue.has(listed.name)]


def read_deck(sources: Sequence[str], problems: Problems) -> Night:
    """Every monster of the files, and each one that is named. A scenario gives its night's monsters."""
    stock, paths, names, given = gather(sources, problems)
    catalogue = Catalogue(stock.monsters, problems)
    night = (
        night_of(stock, paths[0], problems)
        if stock.scenarios
        else Night(title=paths[0].stem if paths else "")
    )
    listed = given if night.fights else [*stock.monsters, *_mentioned(stock, catalogue)]
    found = [*map(catalogue.monster, listed), *(catalogue.find(name, NOWHERE) for name in names)]
    monsters = list({id(monster): monster for monster in found if monster}.values())
    if night.fights:
        monsters = list(distinct_monsters([*night.monsters, *monsters]))
    if not monsters and not problems.error_count:
        problems.error(NOWHERE, f"there are no monsters in {', '.join(map(quoted, sources))}.")
    return night._replace(monsters=tuple(monsters))
