"""Other tools' monsters, encounters and heroes, written as our YAML."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import yaml

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.loading.gathering import GatheredSources, gather
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.loading.monsters.copies import join_copies
from frayprint.loading.monsters.namesakes import distinct_names
from frayprint.loading.screening import sound_monsters
from frayprint.loading.sources.passing_over import read_or_pass_over
from frayprint.loading.stock import Stock, first_of_each_name, naming, read_node, read_record
from frayprint.scenario.heroes import Hero
from frayprint.scenario.model import Encounter
from frayprint.scenario.monsters import Monster
from frayprint.scenario.records.listed import Listed
from frayprint.scenario.records.record import Record
from frayprint.yamltree import NOWHERE, fold, plain

_LINE_CHARACTERS = 100
# A text that is read back the same if it is written as a number.
_PLAIN_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")


class Imported(NamedTuple):
    """A file to include, and how many of each kind it holds."""

    text: str
    monsters: int
    encounters: int
    heroes: int


def as_our_yaml(
    sources: Sequence[str], problems: Problems, edition: str | None = None, folder: Path = Path()
) -> Imported:
    """`folder` is where the text will be saved."""
    gathered = gather(sources, problems, edition)
    stock = gathered.stock
    monsters = _monster_nodes(_all_monsters(gathered, problems), problems, folder)
    encounters = _encounter_nodes(stock, problems)
    heroes = _hero_nodes(stock, problems)
    if not (monsters or encounters or heroes) and not problems.error_count:
        problems.error(NOWHERE, Message("loading.nothing_to_import", sources=tuple(sources)))
    text = yaml.dump(
        _tidy(
            plain(
                {
                    "edition": _stated_edition(gathered),
                    "heroes": heroes,
                    "monsters": monsters,
                    "encounters": encounters,
                }
            )
        ),
        Dumper=yaml.CSafeDumper,
        sort_keys=False,
        allow_unicode=True,
        width=_LINE_CHARACTERS,
    )
    return Imported(text, len(monsters), len(encounters), len(heroes))


def _stated_edition(gathered: GatheredSources) -> str | None:
    """Only a scenario's names depend on it, and a file that includes this one takes it on."""
    return gathered.edition if gathered.stock.scenarios else None


def _all_monsters(gathered: GatheredSources, problems: Problems) -> list[Listed]:
    """The files' monsters, then those that were asked for by name."""
    stock = gathered.stock
    catalogue = Catalogue(stock.monsters, problems, gathered.edition)
    records = sound_monsters(stock.monsters, stock, catalogue)
    for name in gathered.monster_names:
        if found := catalogue.look_up(name):
            records.append(found)
        else:
            catalogue.report_unknown(name, NOWHERE)
    return list(dict.fromkeys(records))


def _monster_nodes(records: Iterable[Listed], problems: Problems, folder: Path) -> list[object]:
    """As they were written, but each under a name of its own."""
    read = {listed: _read_monster(listed, problems) for listed in records}
    valid = {listed: monster for listed, monster in read.items() if monster}
    in_order = list(valid)
    kept = {in_order[one.position]: one for one in join_copies(list(valid.values()), problems)}
    names = dict(zip(kept, distinct_names([one.monster for one in kept.values()]), strict=True))
    nodes = []
    # From the end, since a monster that is based on its own name means the next one of that name.
    next_of_name: dict[str, str] = {}
    for listed, joined in reversed(kept.items()):
        monster = joined.monster
        node = _node(Monster, listed, problems)
        for key in sorted(joined.added_keys):
            node = _with_value(node, key, monster.model_dump()[key])
        name = fold(monster.name)
        if names[listed] != monster.name:
            node = _with_value(node, "name", names[listed])
            what = Message("loading.second_renamed", name=monster.name, new_name=names[listed])
            problems.note(listed.place(problems), what)
        is_based_on_namesake = monster.is_name_alone or fold(monster.based_on) == name
        if is_based_on_namesake and name in next_of_name:
            node = _with_value(node, "based_on", next_of_name[name])
        if monster.picture:
            node = _with_value(node, "picture", _picture_from(folder, monster))
        next_of_name[name] = names[listed]
        nodes.append(node)
    return nodes[::-1]


def _read_monster(listed: Listed, problems: Problems) -> Monster | None:
    with problems.held() as found:
        monster = read_record(Monster, listed, problems)
    problems.add(naming(listed, found, problems))
    return monster


def _hero_nodes(stock: Stock, problems: Problems) -> list[object]:
    named = [listed for listed in stock.heroes if read_record(Hero, listed, problems)]
    offered = [each for each in stock.offered_heroes if read_or_pass_over(Hero, each, problems)]
    return [_node(Hero, listed, problems) for listed in first_of_each_name([*named, *offered])]


def _picture_from(folder: Path, monster: Monster) -> str:
    picture = Path(monster.at("picture").file).absolute().parent / monster.picture
    # On Windows, no relative path leads to another drive.
    with suppress(ValueError):
        picture = Path(os.path.relpath(picture, folder))
    return picture.as_posix()


def _with_value(node: object, field: str, value: object) -> object:
    """A monster with one key changed, in whichever language that key was typed."""
    pairs = Monster.long_form(node)
    if not isinstance(pairs, dict):
        return node
    typed_keys = (key for key in pairs if Monster.key_for(key) == field)
    return {**pairs, next(typed_keys, field): value}


def _encounter_nodes(stock: Stock, problems: Problems) -> list[object]:
    """As they were written, with none of the defaults that validation adds."""
    named = [*stock.own_encounters, *stock.included_encounters]
    valid = [listed for listed in named if read_record(Encounter, listed, problems)]
    valid += [
        each for each in stock.folder_encounters if read_or_pass_over(Encounter, each, problems)
    ]
    return [_node(Encounter, listed, problems) for listed in valid]


def _node(model: type[Record], listed: Listed, problems: Problems) -> object:
    """Of a record that has been read once, and so has had its notes."""
    return read_node(model, listed, Problems(shared_with=problems))


def _tidy(value: object) -> object:
    """Without empty keys, and with numbers free of quotes."""
    if isinstance(value, dict):
        return {key: _tidy(item) for key, item in value.items() if item not in ("", None, [])}
    if isinstance(value, list):
        return [_tidy(item) for item in value]
    if isinstance(value, str) and _PLAIN_NUMBER.fullmatch(value):
        return int(value)
    return value
