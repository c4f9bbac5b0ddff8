"""Finds the bestiary's spells and weapons by name: in one edition first, and then in the other."""

import re
from functools import cache

from frayprint.bestiary.shelves import ShelfRecord, shelf
from frayprint.diagnostics.problems import Problems
from frayprint.loading.monsters.name_index import NameIndex
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import bare_name
from frayprint.scenario.counts import singulars
from frayprint.scenario.editions import editions_from
from frayprint.scenario.spells.spell import Spell

# The '+1' of 'Longsword +1'.
_BONUS = re.compile(r"[-+]\d+")
# The SRD leaves the wizard's name out of a spell that is named for one.
_OWNER = re.compile(r"^\S+['’]s ")


@cache
def shelf_index(kind: str, edition: str) -> NameIndex:
    return NameIndex(record for each in editions_from(edition) for record in shelf(kind, each))


def find_record(kind: str, typed: str, edition: str) -> ShelfRecord | None:
    name = _BONUS.sub("", bare_name(typed)).replace("’", "'")
    listed = shelf_index(kind, edition).first([name, *singulars(name), _OWNER.sub("", name)])
    return listed if isinstance(listed, ShelfRecord) else None


def find_spell(name: str, edition: str) -> Spell | None:
    record = find_record("spells", name, edition)
    return read_spell(record) if record else None


@cache
def read_spell(record: ShelfRecord) -> Spell:
    return Spell.model_validate({"spell": True, **record.read(Problems())})


@cache
def read_weapon(record: ShelfRecord) -> Action:
    keys = record.read(Problems())
    del keys["srd"]
    return Action.model_validate(keys)
