"""Sorts what the user names as sources of monsters into files, folders and monsters' names."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from frayprint.bestiary.shelves import shelf
from frayprint.diagnostics.problems import Problems
from frayprint.files import find_path
from frayprint.loading.sources.formats import SUFFIXES
from frayprint.loading.sources.reader import Reader
from frayprint.loading.stock import Stock
from frayprint.scenario.editions import DEFAULT_EDITION
from frayprint.scenario.records.listed import Listed

WHOLE_BESTIARY = "bestiary"


class GatheredSources(NamedTuple):
    stock: Stock
    paths: list[Path]
    monster_names: list[str]
    # The monsters of the sources that are not scenarios.
    loose_monsters: list[Listed]
    edition: str | None


def gather(
    sources: Sequence[str], problems: Problems, edition: str | None = None
) -> GatheredSources:
    """An `edition` that is asked for goes before that of the files."""
    reader = Reader(problems)
    stock = reader.stock
    gathered = GatheredSources(stock, paths=[], monster_names=[], loose_monsters=[], edition=None)
    for source in sources:
        monsters_before = len(stock.monsters)
        scenarios_before = len(stock.scenarios)
        if is_path(source):
            path = find_path(Path(source))
            gathered.paths.append(path)
            reader.add(path)
        elif source.casefold() == WHOLE_BESTIARY:
            stock.monsters += shelf("monsters", edition or stock.edition or DEFAULT_EDITION)
        else:
            gathered.monster_names.append(source)
        if len(stock.scenarios) == scenarios_before:
            gathered.loose_monsters.extend(stock.monsters[monsters_before:])
    return gathered._replace(edition=edition or stock.edition)


def is_path(source: str) -> bool:
    """As against a name. A missing file is known by its ending."""
    exists = bool(source) and os.path.lexists(find_path(Path(source)))
    return exists or source.lower().endswith(SUFFIXES)
