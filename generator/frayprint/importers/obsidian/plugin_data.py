"""The data.json in which Fantasy Statblocks or Initiative Tracker keeps what is in no note."""

from frayprint.importers.drafts import ForeignRecord, ForeignValue
from frayprint.importers.obsidian import statblock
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
from frayprint.scenario.records.listed import Listed
from frayprint.yamltree import Pairs, fold, place_of, with_place

_STATBLOCKS_SETTINGS = ("defaultLayouts", "layouts", "useDice", "disableSRD")
_TRACKER_SETTINGS = ("parties", "statuses", "homebrew", "initiative", "state")
# What the plug-ins add to a monster for their own use.
_BOOKKEEPING = ("id", "path", "mtime", "marker", "player", "statblock-link")


def read_plugin_data(data: ForeignValue, file: SavedFile) -> SavedContents | None:
    """None if neither plug-in wrote it."""
    if not isinstance(data, dict):
        return None
    if _is_bestiary(data):
        pairs = filter(_is_named_monster, data["monsters"])
        monsters = [{**monster, "name": monster.get("name") or name} for name, monster in pairs]
        return SavedContents(_list_monsters(monsters, file), encounters=[], heroes=[])
    if _is_tracker_data(data):
        return SavedContents(
            monsters=_list_monsters(records_in(data.get("homebrew")), file),
            encounters=_list_encounters(data.get("encounters"), file),
            heroes=_list_players(data, file),
        )
    return None


def _is_bestiary(data: ForeignRecord) -> bool:
    monsters = data.get("monsters")
    if not isinstance(monsters, list):
        return False
    return any(key in data for key in _STATBLOCKS_SETTINGS) or any(map(_is_named_monster, monsters))


def _is_named_monster(item: ForeignValue) -> bool:
    return isinstance(item, list) and [type(part) for part in item] == [str, dict]


def _is_tracker_data(data: ForeignRecord) -> bool:
    return isinstance(data.get("players"), list) and any(key in data for key in _TRACKER_SETTINGS)


def _list_monsters(monsters: list[ForeignRecord], file: SavedFile) -> list[Listed]:
    named = (monster for monster in monsters if monster.get("name"))
    return [SavedRecord(str(monster["name"]), monster, _monster, file) for monster in named]


def _monster(record: ForeignRecord, name: str) -> Pairs:
    block = Pairs(_as_typed({key: record[key] for key in record if key not in _BOOKKEEPING}))
    block.place = place_of(name)
    return statblock.convert(block, name)


def _as_typed(value: ForeignValue) -> ForeignValue:
    """As a block in a note would give it, where every single value is a text."""
    if isinstance(value, dict):
        return {key: _as_typed(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return [_as_typed(item) for item in value]
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def _list_encounters(saved: ForeignValue, file: SavedFile) -> list[Listed]:
    if not isinstance(saved, dict):
        return []
    return [SavedRecord(name, state, _encounter, file) for name, state in saved.items()]


def _encounter(state: ForeignRecord, name: str) -> Pairs:
    foes = [_foe(creature) for creature in state["creatures"] if not creature.get("player")]
    return saved_encounter(name, foes, place_of(name))


def _foe(creature: ForeignRecord) -> SavedFoe:
    return SavedFoe(
        name=creature["name"],
        called=creature.get("display") or "",
        hp=positive_number(creature.get("hp")),
        ac=positive_number(creature.get("ac")),
        side="heroes" if creature.get("friendly") else "",
        late="yes" if creature.get("hidden") else "",
    )


def _list_players(data: ForeignRecord, file: SavedFile) -> list[Listed]:
    """Those of the default party, or all if there is none."""
    players = [player for player in records_in(data["players"]) if player.get("name")]
    if party := _default_party(data):
        players = [player for player in players if fold(str(player["name"])) in party]
    return [SavedRecord(str(player["name"]), player, _hero, file) for player in players]


def _default_party(data: ForeignRecord) -> set[str]:
    for party in records_in(data.get("parties")):
        members = party.get("players")
        if party.get("name") == data.get("defaultParty") and isinstance(members, list):
            return {fold(str(name)) for name in members}
    return set()


def _hero(player: ForeignRecord, name: str) -> Pairs:
    figures = {key: positive_number(player.get(key)) for key in ("hp", "ac", "level")}
    hero = stated_pairs({"name": name, **figures}, place_of(name))
    modifier = player.get("modifier")
    if modifier and isinstance(modifier, int):
        hero["details"] = {"Initiative": with_place(f"{modifier:+}", hero.place)}
    return hero
