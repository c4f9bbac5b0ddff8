"""Gathers monsters from files, folders and names, for cards or for our own YAML."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from frayprint.problems import NOWHERE, Problems, quoted
from frayprint.reading import bestiary
from frayprint.reading.catalogue import Catalogue, validated
from frayprint.reading.formats.common import Listed
from frayprint.reading.nights import carded, night_of
from frayprint.reading.sources import SUFFIXES, Reader, Stock, own_entries
from frayprint.scenario.creatures import Monster
from frayprint.scenario.model import Encounter
from frayprint.scenario.night import Night
from frayprint.yamltree import plain

WHOLE_BESTIARY = "bestiary"


class _Gathered(NamedTuple):
    stock: Stock
    paths: list[Path]
    names: list[str]
    # The monsters of the sources that are not scenarios.
    given: list[Listed]


def _gathered(sources: Sequence[str], problems: Problems) -> _Gathered:
    stock = Stock()
    gathered, reader = _Gathered(stock, [], [], []), Reader(problems, stock)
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
            catalogue.problems.note(listed.place(), f"{quoted(listed.name)} is described nowhere, and is left out.")
    return [listed for listed in stock.mentions if catalogue.has(listed.name)]


def read_deck(sources: Sequence[str], problems: Problems) -> Night:
    """Every monster of the files, and each one that is named. A scenario gives its night's monsters."""
    stock, paths, names, given = _gathered(sources, problems)
    catalogue = Catalogue(stock.monsters, problems)
    night = night_of(stock, paths[0], problems) if stock.scenarios else Night(title=paths[0].stem if paths else "")
    listed = given if night.fights else [*stock.monsters, *_mentioned(stock, catalogue)]
    found = [*map(catalogue.monster, listed), *(catalogue.find(name, NOWHERE) for name in names)]
    monsters = list({id(monster): monster for monster in found if monster}.values())
    if night.fights:
        monsters = list(carded([*night.monsters, *monsters]))
    if not monsters and not problems.error_count:
        problems.error(NOWHERE, f"there are no monsters in {', '.join(map(quoted, sources))}.")
    return night._replace(monsters=tuple(monsters))


def _tidy(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _tidy(item) for key, item in value.items() if item not in ("", None, [])}
    if isinstance(value, list):
        return [_tidy(item) for item in value]
    return int(value) if isinstance(value, str) and value.isascii() and value.isdigit() and len(value) < 9 else value


def as_our_yaml(sources: Sequence[str], problems: Problems) -> tuple[str, int, int]:
    """The sources as a file to include, with how many monsters and encounters it holds."""
    stock, _, names, _ = _gathered(sources, problems)
    catalogue = Catalogue(stock.monsters, problems)
    for name in names:
        if not catalogue.has(name):
            catalogue.find(name, NOWHERE)
    first = {
        listed.name.casefold(): listed
        for listed in reversed([*stock.monsters, *filter(None, map(catalogue.named, names))])
    }
    monsters = list(reversed(first.values()))
    for listed in stock.monsters:
        if first[listed.name.casefold()] is not listed:
            problems.note(listed.place(), f"a second {quoted(listed.name)} is left out. Rename it to import both.")
    own = [listed for scenario in stock.scenarios[:1] for listed in own_entries(Encounter, scenario.encounters)]
    encounters = [*own, *stock.encounters, *stock.shelved]
    content = {
        "monsters": [listed.read() for listed in monsters if validated(Monster, listed, problems)],
        "encounters": [listed.read() for listed in encounters if validated(Encounter, listed, problems)],
    }
    if not any(content.values()) and not problems.error_count:
        problems.error(NOWHERE, f"there is nothing to import in {', '.join(map(quoted, sources))}.")
    text = yaml.dump(_tidy(plain(content)), Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=100)
    return text, len(content["monsters"]), len(content["encounters"])
