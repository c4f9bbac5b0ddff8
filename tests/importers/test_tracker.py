"""Initiative Tracker's encounters, the plug-ins' data files, and Improved Initiative's export."""

import json
import random
from pathlib import Path

import pytest

import frayprint
from frayprint.diagnostics.problems import Problems
from frayprint.importers.improved_export import read_export
from frayprint.importers.obsidian.plugin_data import read_plugin_data
from frayprint.importers.saved_records import SavedFile
from frayprint.loading.sources.formats import parse_source
from frayprint.yamltree import plain
from helpers.rendering import text_of
from helpers.running import errors, opening, write

STATBLOCKS = "v/.obsidian/plugins/obsidian-5e-statblocks/data.json"
TRACKER = "v/.obsidian/plugins/initiative-tracker/data.json"


def read_all(listed):
    problems = Problems()
    records = [plain(each.read(problems)) for each in listed]
    problems.stop_on_errors()
    return records


def contents(text, name="Cave.md"):
    return parse_source(text, Path(name), Problems())


def lines_of(note):
    (encounter,) = read_all(contents(note).encounters)
    return encounter["monsters"]


def block(*creatures, name=""):
    lines = "".join(f"  - {creature}\n" for creature in creatures)
    return f"```encounter\nname: {name}\ncreatures:\n{lines}```\n"


def foes(night):
    return sorted(foe for row in opening(night)["lineup"].values() for foe in row)


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("Goblin, hidden, 12, 13", {"name": "Goblin", "hp": "12", "ac": "13"}),
        ("Goblin, ally, 12", {"name": "Goblin", "hp": "12", "side": "heroes"}),
        ("Orc, null, 18", {"name": "Orc", "ac": "18"}),
        ("Orc,, 18, +2, 100", {"name": "Orc", "ac": "18"}),
        ("[Ogre, Grum]", {"name": "Ogre", "called": "Grum"}),
        ("[Ogre, 30, 12]", {"name": "Ogre", "hp": "30", "ac": "12"}),
        ("[[Goblin, Snik]]", {"name": "Goblin", "called": "Snik"}),
        ("[[Goblin, Snik], hidden, 9]", {"name": "Goblin", "called": "Snik", "hp": "9"}),
        ("[[Goblin]]", {"name": "Goblin"}),
        ('"[[Gorm, the Bold]]"', {"name": "Gorm, the Bold"}),
        ("1d4 + 1: Kobold", {"name": "Kobold", "count": "1d4 + 1"}),
        ("3:Kobold", {"name": "Kobold", "count": "3"}),
        ('2: "Gorm, the Bold", 12', {"name": "Gorm, the Bold", "count": "2", "hp": "12"}),
        ("Gorm, 2nd Mate, 12", {"name": "Gorm, 2nd Mate", "hp": "12"}),
        ("{creature: Orc, name: null, hp: 4}", {"name": "Orc", "hp": "4"}),
    ],
)
def test_a_creature_is_read_in_each_form(typed, line):
    assert lines_of(block(typed, "null", "0: Rat")) == [line]


def test_an_inline_list_is_split_between_its_creatures():
    note = '`encounter: 2: Ogre, 1d4 + 1: Orc, 9, ally, "Gorm, the Bold", [Rat, Pip], Ann\'s Cat`'
    assert lines_of(note) == [
        {"count": "2", "name": "Ogre"},
        {"count": "1d4 + 1", "name": "Orc", "hp": "9", "side": "heroes"},
        {"name": "Gorm, the Bold"},
        {"name": "Rat", "called": "Pip"},
        {"name": "Ann's Cat"},
    ]


def test_a_rolled_count_with_spaces_makes_room_for_the_most():
    write(block("1d4 + 1: Kobold"), "Cave.md")
    assert len(foes("include: Cave.md\nheroes: [A]")) == 5


def test_encounters_that_share_a_name_are_numbered_and_fetched_alone_or_together():
    write(block("Wolf") + block("Rat", name="Exit") + "`encounter: Zombie`", "v/Cave.md")
    night = "include: v\nheroes: [A]\nencounters: [{name: %s}]"
    assert foes(night % "Cave 2") == ["Zombie"]
    fights = frayprint.check(write(night % "Cave")).data["encounters"]
    assert [fight["name"] for fight in fights] == ["Cave 1", "Cave 2"]


def test_an_encounter_table_has_an_encounter_for_each_part():
    note = "```encounter-table\nname: A\ncreatures: [Rat]\n---\ncreatures: [Orc]\n---\n```"
    assert [each.name for each in contents(note).encounters] == ["A", "Cave"]


def test_no_line_of_creatures_crashes_the_reader():
    parts = ["Orc", ",", ", ", ": ", "[", "]", "[[", "]]", '"', "'", "2", "1d4", "null", "{", "}"]
    chance = random.Random(1)
    for _ in range(200):
        typed = "".join(chance.choices(parts, k=chance.randint(1, 8)))
        for listed in contents(f"{block(typed)}`encounter: {typed}`").encounters:
            problems = Problems()
            assert listed.read(problems) is not None or problems.error_count


def test_the_plugins_bestiary_comes_after_the_notes():
    saved = [[name, {"name": name, "ac": 13, "hp": 22, "cr": None}] for name in ("Silt", "Eel")]
    write(json.dumps({"monsters": saved}), STATBLOCKS)
    write("```statblock\nname: Eel\nhp: 3\n```\n" + block("Silt", "Eel"), "v/Ford.md")
    (fight,) = frayprint.load(write("include: v\nheroes: [A]")).night.fights
    assert {foe.monster.name: foe.monster.hp.value for foe in fight.foes} == {"Silt": 22, "Eel": 3}
    assert foes(f"include: {STATBLOCKS}\nheroes: [A]\nencounters: [{{name: E, monsters: Silt}}]")


def test_the_trackers_data_gives_its_party_encounters_and_homebrew():
    newt = {"name": "Bog Newt", "hp": 4, "ac": 11}
    data = {
        "players": [{"name": "Ada", "hp": 20, "ac": "16", "level": 3}, {"name": "Guest"}],
        "parties": [{"name": "Main", "players": ["Ada"]}],
        "defaultParty": "Main",
        "homebrew": [newt],
        "encounters": {"Bog": {"creatures": [newt, {"name": "Ada", "player": True}, newt]}},
    }
    write(json.dumps(data), TRACKER)
    assert foes(f"include: {TRACKER}\nheroes: [Ada]") == ["Bog Newt A", "Bog Newt B"]
    heroes = read_plugin_data(data, SavedFile(TRACKER, "")).heroes
    assert read_all(heroes) == [{"name": "Ada", "hp": "20", "ac": "16", "level": "3"}]


def test_a_broken_saved_encounter_is_named():
    write(json.dumps({"players": [], "parties": [], "encounters": {"Bog": 3}}), TRACKER)
    (error,) = errors(frayprint.check, write(f"include: {TRACKER}\nheroes: [A]"))
    assert "data.json:1" in error and "'Bog' is not in the shape" in error


def stat_block(name, **more):
    return {"Name": name, "HP": {"Value": 9}, "AC": {"Value": 12}, "Abilities": {"Dex": 14}, **more}


def test_improved_initiatives_export_gives_creatures_encounters_and_characters():
    blank = {"Name": "", "Content": "", "Usage": ""}
    mythic = {"Name": "Surge", "Content": "It bites twice."}
    meg = stat_block("Meg", Player="player", Challenge="Fighter 2, Rogue 1")
    combatants = [{"StatBlock": stat_block("Otter"), "Alias": "Chief"}, {"StatBlock": meg}]
    export = {
        "ImprovedInitiative.Creatures": "[]",
        "Creatures.a": stat_block("Pike", Actions=[blank], Saves=[blank], MythicActions=[mythic]),
        "SavedEncounters.e": {"Name": "Weir", "Combatants": combatants},
        "ImprovedInitiative.PersistentCharacters.p": json.dumps({"Name": "Meg", "StatBlock": meg}),
    }
    found = read_export(export, SavedFile("export.json", ""))
    pike, otter = read_all(found.monsters)
    assert "actions" not in pike and otter["name"] == "Otter"
    assert pike["legendary_actions"] == [{"name": "Surge (Mythic)", "text": "It bites twice."}]
    (hero,) = read_all(found.heroes)
    assert (hero["level"], hero["dexterity"], hero["hp"]) == ("3", 14, "9")
    write(json.dumps(export), "export.json")
    assert opening("include: export.json\nheroes: [Meg]")["lineup"] == {"Meg": ["Chief"]}


@pytest.mark.parametrize("hidden", ["Assassin, hidden", "{creature: Assassin, hidden: true}"])
def test_a_hidden_creature_is_on_nothing_that_the_players_see(hidden):
    write(block("2: Goblin", hidden, name="Cave"), "v/Cave.md")
    night = write("include: [v]\nheroes: [{name: Ada, dexterity: 12}]")
    frayprint.build(night, only="boards,tokens", output="players.pdf")
    frayprint.build(night, only="fights", output="gm.pdf")
    assert "Goblin" in text_of("players.pdf")
    assert "Assassin" not in text_of("players.pdf")
    assert "Assassin" in text_of("gm.pdf")


def test_foes_that_are_all_hidden_open_the_fight():
    lines = lines_of(block("Guard, ally", "Ogre, hidden", "2: Goblin, hidden"))
    assert [line for line in lines if "late" in line] == []


def test_a_saved_encounters_hidden_creature_is_late():
    creatures = [{"name": "Goblin", "hidden": False}, {"name": "Ogre", "hidden": True}]
    data = {"players": [], "parties": [], "encounters": {"Bog": {"creatures": creatures}}}
    write(json.dumps(data), TRACKER)
    night = f"include: {TRACKER}\nheroes: [{{name: Ada, dexterity: 9}}]"
    assert opening(night, "board")["late"] == ["Ogre"]


def test_improved_initiatives_hidden_combatant_is_late():
    combatants = [
        {"StatBlock": stat_block("Otter")},
        {"StatBlock": stat_block("Pike"), "Hidden": True},
    ]
    export = {"SavedEncounters.e": {"Name": "Weir", "Combatants": combatants}}
    write(json.dumps(export), "export.json")
    night = "include: export.json\nheroes: [{name: Ada, dexterity: 9}]"
    assert opening(night, "board")["late"] == ["Pike"]
