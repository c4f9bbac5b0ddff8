"""Improved Initiative's export of all its data: creatures, saved encounters and characters."""

import json
import re

from frayprint.importers import common, improved_initiative
from frayprint.importers.drafts import ForeignRecord, ForeignValue
from frayprint.importers.saved_records import (
    SavedContents,
    SavedFile,
    SavedFoe,
    SavedRecord,
    positive_number,
    records_in,
    saved_encounter,
    stated_pairs,
)
from frayprint.scenario.abilities import ABILITIES
from frayprint.scenario.records.listed import Listed
from frayprint.yamltree import Pairs, fold, place_of

# The key of one record. Older versions put the tool's name first.
_RECORD_KEY = re.compile(
    r"(?:ImprovedInitiative\.)?"
    r"(?P<store>Creatures|SavedEncounters|PersistentCharacters|PlayerCharacters)\..+"
)
_HERO_KEYS = ("ac", "hp", "speed", *ABILITIES, "saves", "skills", "actions", "details")


def read_export(data: ForeignValue, file: SavedFile) -> SavedContents | None:
    """None if it is no such export."""
    stores = records_by_store(data) if isinstance(data, dict) else {}
    if not stores:
        return None
    encounters = stores.get("SavedEncounters", [])
    characters = [*stores.get("PersistentCharacters", []), *stores.get("PlayerCharacters", [])]
    creatures = stores.get("Creatures", [])
    creatures += _not_among(creatures, _stat_blocks_in(encounters))
    return SavedContents(
        monsters=[SavedRecord(_name(each), each, _monster, file) for each in creatures],
        encounters=[SavedRecord(_name(each), each, _encounter, file) for each in encounters],
        heroes=_list_heroes(characters, file),
    )


def records_by_store(data: ForeignRecord) -> dict[str, list[ForeignRecord]]:
    stores: dict[str, list[ForeignRecord]] = {}
    for key, value in data.items():
        if found := _RECORD_KEY.fullmatch(key):
            record = _parse_stored(value)
            # A record with no name goes by its key, so that a message can point it out.
            stores.setdefault(found["store"], []).append({**record, "Name": _name(record) or key})
    return stores


def _parse_stored(value: ForeignValue) -> ForeignRecord:
    """A browser's storage may hold it as JSON in a string. A broken one fails when it is read."""
    try:
        record = json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}


def _name(record: ForeignRecord) -> str:
    return str(record.get("Name") or "").strip()


def _not_among(known: list[ForeignRecord], records: list[ForeignRecord]) -> list[ForeignRecord]:
    """The first record of each name that is new."""
    names = {fold(_name(record)) for record in known}
    new = []
    for record in records:
        if fold(_name(record)) not in names:
            names.add(fold(_name(record)))
            new.append(record)
    return new


def _stat_blocks_in(encounters: list[ForeignRecord]) -> list[ForeignRecord]:
    """An encounter has its own copy of each monster, which may be the only one in the file."""
    combatants = [each for encounter in encounters for each in _monster_combatants(encounter)]
    return records_in([combatant.get("StatBlock") for combatant in combatants])


def _monster_combatants(encounter: ForeignRecord) -> list[ForeignRecord]:
    return [each for each in records_in(encounter.get("Combatants")) if not _is_player(each)]


def _is_player(combatant: ForeignRecord) -> bool:
    stat_block = combatant.get("StatBlock")
    return isinstance(stat_block, dict) and stat_block.get("Player") == "player"


def _monster(stat_block: ForeignRecord, name: str) -> Pairs:
    return common.monster({**improved_initiative.convert(stat_block), "name": name})


def _encounter(encounter: ForeignRecord, name: str) -> Pairs:
    foes = [_foe(combatant) for combatant in encounter["Combatants"] if not _is_player(combatant)]
    return saved_encounter(name, foes, place_of(name))


def _foe(combatant: ForeignRecord) -> SavedFoe:
    stat_block = combatant["StatBlock"]
    return SavedFoe(
        name=_name(stat_block),
        called=combatant.get("Alias") or "",
        hp=positive_number(stat_block["HP"]["Value"]),
        ac=positive_number(stat_block["AC"]["Value"]),
        late="yes" if combatant.get("Hidden") else "",
    )


def _list_heroes(characters: list[ForeignRecord], file: SavedFile) -> list[Listed]:
    """An old export may have a character in both of its stores."""
    return [SavedRecord(_name(each), each, _hero, file) for each in _not_among([], characters)]


def _hero(character: ForeignRecord, name: str) -> Pairs:
    stat_block = character.get("StatBlock", character)
    creature = _monster(stat_block, name)
    # A character's level stands in the place of a challenge rating, with a number for each class.
    level = sum(map(int, re.findall(r"\d+", str(stat_block.get("Challenge")))))
    stated = {"name": name, "level": level, "notes": character.get("Notes")}
    hero = stated_pairs(stated, place_of(name))
    hero.update({key: creature[key] for key in _HERO_KEYS if key in creature})
    if "details" in hero:
        hero["details"].pop("CR", None)
    return hero
