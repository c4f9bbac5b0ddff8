"""Other tools' monsters and encounters, written as our YAML."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import yaml

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.loading.catalogue import Catalogue
from frayprint.loading.gathering import GatheredSources, gather
from frayprint.loading.stock import read_record
from frayprint.scenario.creatures import Monster
from frayprint.scenario.listed import Listed
from frayprint.scenario.model import Encounter
from frayprint.scenario.record import Record
from frayprint.yamltree import NOWHERE, plain

_LINE_CHARACTERS = 100
# A text that is read back the same if it is written as a number.
_PLAIN_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")


class Imported(NamedTuple):
    """A file to include, and how many monsters and encounters it holds."""

    text: str
    monsters: int
    encounters: int


def as_our_yaml(sources: Sequence[str], problems: Problems) -> Imported:
    gathered = gather(sources, problems)
    stock = gathered.stock
    all_encounters = [*stock.own_encounters, *stock.included_encounters, *stock.folder_encounters]
    monsters = _valid_nodes(Monster, _first_of_each_name(gathered, problems), problems)
    encounters = _valid_nodes(Encounter, all_encounters, problems)
    if not monsters and not encounters and not problems.error_count:
        problems.error(NOWHERE, Message("loading.nothing_to_import", sources=tuple(sources)))
    text = yaml.dump(
        _tidy(plain({"monsters": monsters, "encounters": encounters})),
        Dumper=yaml.CSafeDumper,
        sort_keys=False,
        allow_unicode=True,
        width=_LINE_CHARACTERS,
    )
    return Imported(text, len(monsters), len(encounters))


def _first_of_each_name(gathered: GatheredSources, problems: Problems) -> list[Listed]:
    """The files' monsters, then those that were asked for by name."""
    by_name: dict[str, Listed] = {}
    for listed in gathered.stock.monsters:
        if by_name.setdefault(listed.name.casefold(), listed) is not listed:
            what = Message("loading.second_left_out", name=listed.name)
            problems.note(listed.place(problems), what)
    catalogue = Catalogue(gathered.stock.monsters, problems)
    for name in gathered.monster_names:
        if found := catalogue.look_up(name):
            by_name.setdefault(found.name.casefold(), found)
        else:
            catalogue.report_unknown(name, NOWHERE)
    return list(by_name.values())


def _valid_nodes(
    model: type[Record], records: Iterable[Listed], problems: Problems
) -> list[object]:
    """The records as they were written, with none of the defaults that validation adds."""
    return [listed.read(problems) for listed in records if read_record(model, listed, problems)]


def _tidy(value: object) -> object:
    """Without empty keys, and with numbers free of quotes."""
    if isinstance(value, dict):
        return {key: _tidy(item) for key, item in value.items() if item not in ("", None, [])}
    if isinstance(value, list):
        return [_tidy(item) for item in value]
    if isinstance(value, str) and _PLAIN_NUMBER.fullmatch(value):
        return int(value)
    return value
