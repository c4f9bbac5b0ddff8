"""Other tools' monsters and encounters, written as our YAML."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import yaml

from frayprint.diagnostics.english import quoted
from frayprint.diagnostics.problems import Problems
from frayprint.loading.catalogue import Catalogue, validated
from frayprint.loading.decks import gather
from frayprint.loading.sources import own_entries
from frayprint.scenario.creatures import Monster
from frayprint.scenario.model import Encounter
from frayprint.yamltree import NOWHERE, plain


class Imported(NamedTuple):
    """A file to include, and how many monsters and encounters it holds."""

    text: str
    monsters: int
    encounters: int


def _tidy(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _tidy(item) for key, item in value.items() if item not in ("", None, [])}
    if isinstance(value, list):
        return [_tidy(item) for item in value]
    return (
        int(value)
        if isinstance(value, str) and re.fullmatch(r"0|[1-9][0-9]{0,8}", value)
        else value
    )


def as_our_yaml(sources: Sequence[str], problems: Problems) -> Imported:
    """The sources as a file to include, with how many monsters and encounters it holds."""
    stock, _, names, _ = gather(sources, problems)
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
            problems.note(
                listed.place(problems),
                f"a second {quoted(listed.name)} is left out. Rename it to import both.",
            )
    own = [
        listed
        for scenario in stock.scenarios[:1]
        for listed in own_entries(Encounter, scenario.encounters)
    ]
    encounters = [*own, *stock.encounters, *stock.shelved]
    content = {
        "monsters": [
            listed.read(problems) for listed in monsters if validated(Monster, listed, problems)
        ],
        "encounters": [
            listed.read(problems) for listed in encounters if validated(Encounter, listed, problems)
        ],
    }
    if not any(content.values()) and not problems.error_count:
        problems.error(NOWHERE, f"there is nothing to import in {', '.join(map(quoted, sources))}.")
    text = yaml.dump(
        _tidy(plain(content)),
        Dumper=yaml.CSafeDumper,
        sort_keys=False,
        allow_unicode=True,
        width=100,
    )
    return Imported(text, len(content["monsters"]), len(content["encounters"]))
