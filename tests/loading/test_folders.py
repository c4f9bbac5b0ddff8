"""A whole vault, as a GM keeps it: bad notes, templates, players and unrelated files."""

import json
from pathlib import Path

import pytest
import yaml

import frayprint
from frayprint.diagnostics.problems import Problems
from frayprint.loading.decks import read_deck
from helpers.running import cli, errors, read_night, write

FIGHT = "encounters: [{name: Ford, monsters: [Goblin]}]\n"
SARAH = """\
---
tags:
  - Category/Player
Player: Kim
Class:
  - "[[Classes/Rogue]]"
Race: [Halfling]
level: 3
hp: 11
max_hp: 18
ac: 13
modifier: 4
pasperc: 12
motto: "never closed
---
"""


def block(name, body):
    write(f"```statblock\n{body}\n```\n", f"vault/{name}.md")


def deck(source="vault"):
    problems = Problems()
    night = read_deck([source], problems)
    problems.stop_on_errors()
    return [monster.name for monster in night.monsters], problems.listed()


def night(text):
    problems = Problems()
    found = read_night(write(text), problems)
    problems.stop_on_errors()
    return found, problems.listed()


@pytest.fixture(autouse=True)
def mudlark(in_own_folder):
    block("Mudlark", "name: Mudlark\nac: 12\nhp: 9")


def test_each_bad_note_is_named_and_counted_and_so_is_what_is_based_on_it():
    block("Bosun", "name: Bosun\nmonster: Tidefolk")
    write("monsters:\n  - {name: Eel, hp: 5, ac: 12 or 15}\n", "vault/Eel.yaml")
    block("King", "name: King\nmonster: Eel\nhp: 30")
    names, notes = deck()
    assert names == ["Mudlark"]
    found = [(Path(note.place.file).stem, note.monster) for note in notes]
    assert found == [("Bosun", "Bosun"), ("Eel", "Eel"), ("King", "King")]
    assert all(note.place.line for note in notes)
    for command, output in (("monsters", "cards.pdf"), ("import", "mine.yaml")):
        result = cli(command, "vault", "-o", output)
        assert result.exit_code == 0
        assert "3 files were passed over" in result.stdout


def test_more_bad_notes_than_the_limit_of_errors_stop_nothing():
    for number in range(210):
        block(f"Bad {number}", f"name: Bad {number}\nhp: 5\nmonster: Tidefolk")
    names, notes = deck()
    assert (names, len(notes)) == (["Mudlark"], 210)


def test_a_fight_that_needs_a_bad_monster_is_an_error_that_names_it_in_json_too():
    block("Bosun", "name: Bosun\nmonster: Tidefolk")
    write("include: vault\nheroes: [Ada]\nencounters: [{name: Ford, monsters: [Bosun]}]\n")
    result = cli("check", "night.yaml", "--json")
    problem = json.loads(result.stdout)["problems"][0]
    assert result.exit_code == 1
    assert (Path(problem["file"]).name, problem["line"]) == ("Bosun.md", 3)
    assert (problem["monster"], problem["kind"]) == ("Bosun", "error")


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("New", "name: <% tp.file.title %>\nac: 10\nhp: 10"),
        ("New", "name: {{title}}\nac: 10\nhp: 10"),
        ("New", "name: Monster Name\nac: 10\nhp: 10"),
        ("New", "name:\nac:\nhp:\ntraits:\n  - name:\n    desc:"),
        ("New", "ac: <% ac %>\nhp: <% hp %>"),
        ("New", "name: Thing\nac: number\nhp: number"),
        ("Templates/Beast", "size: Medium\nstats: [10, 10, 10, 10, 10, 10]"),
    ],
)
def test_an_unfilled_template_is_no_monster(name, body):
    block(name, body)
    assert deck() == (["Mudlark"], [])


def test_a_filled_monster_among_the_templates_or_with_an_odd_name_is_one():
    block("Templates/Half-dragon", "name: Half-dragon\nhp: 40")
    block("Mystery", 'name: "X"\nhp: 4')
    assert sorted(deck()[0]) == ["Half-dragon", "Mudlark", "X"]


def test_unrelated_files_make_no_noise_and_an_index_replaces_no_monster():
    write("Item,Price\nRope,1\n", "vault/shop.csv")
    write("Name,CR,Type\nGoblin,1/4,humanoid\n", "vault/seen.csv")
    write("{not json", "vault/map.json")
    write('{"monster": [{"name": "Wolf", "page": 3}]}', "vault/index.json")
    write("Buy dice.\n", "vault/todo.txt")
    Path("vault/old.txt").write_bytes("Köp tärningar".encode("cp1252"))
    assert deck() == (["Mudlark"], [])


def test_a_party_in_another_encoding_is_named():
    Path("vault/party.csv").write_bytes("Namn;Klass\nÅsa;Krigare\n".encode("cp1252"))
    (note,) = deck()[1]
    assert note.code == "loading.passed_over"


def test_another_format_gets_one_line_that_lists_ours():
    write('{"title": "Mudlark", "vigour": 2, "pluck": 3}', "other.json")
    (error,) = errors(frayprint.monsters, ["other.json"])
    assert "Open5e" in error


def test_a_scenario_that_was_saved_as_text_still_opens():
    write(f"heroes: [Ada]\n{FIGHT}", "night.yaml.txt")
    assert frayprint.check("night.yaml.txt").data["encounters"][0]["name"] == "Ford"


def test_a_long_name_from_another_tool_loses_no_word():
    name = "The Drowned Bell " + "that tolls for the ferry " * 6 + "at last"
    trait = "It rings " + "and rings " * 14 + "forever"
    block("Bell", f"name: {name}\nhp: 9\ntraits:\n  - name: {trait}\n    desc: Loudly.")
    problems = Problems()
    bell = read_deck(["vault/Bell.md"], problems).monsters[0]
    assert problems.is_empty
    assert len(bell.name) < 50 and bell.details["Name"] == name
    (ringing,) = bell.traits
    assert f"{ringing.name} {ringing.text}".replace("…", "") == f"{trait} Loudly."


def test_a_players_note_gives_a_hero_and_no_monster():
    write(f"{SARAH}```statblock\nname: Sarah\nspeed: 25 ft.\n```\n", "vault/Sarah.md")
    write("---\nplayer: Al\nlevel: 2\nStatus: Dead\n---\n", "vault/Bo.md")
    write("---\ntags: [npc]\nlevel: 2\nhp: 9\nnote: likes the players\n---\n", "vault/Smith.md")
    write(f"{SARAH}<% tp.file.title %>\n", "vault/New player.md")
    (sarah,) = night(f"include: vault\n{FIGHT}")[0].heroes
    assert (sarah.name, sarah.player, sarah.class_text) == ("Sarah", "Kim", "Rogue 3")
    assert (str(sarah.hp), sarah.ancestry, sarah.passive_perception) == ("18", "Halfling", 12)
    assert sarah.speed is not None
    assert deck()[0] == ["Mudlark"]
    cli("import", "vault", "-o", "mine.yaml")
    heroes = yaml.safe_load(Path("mine.yaml").read_text("utf-8"))["heroes"]
    assert [hero["name"] for hero in heroes] == ["Bo", "Sarah"]


def test_a_night_with_its_own_heroes_keeps_to_them():
    write(SARAH, "vault/Sarah.md")
    write("Name,Class,HP\nAda,Wizard,99\n", "vault/party.csv")
    found, (note,) = night(f"include: vault\nheroes: [{{name: Ada, class: Fighter}}]\n{FIGHT}")
    assert [(hero.name, hero.hp) for hero in found.heroes] == [("Ada", None)]
    assert "Sarah is not in the party" in note.message
    found, _ = night(f"include: vault\nheroes: [{{name: Ada, absent: true}}]\n{FIGHT}")
    assert [hero.name for hero in found.heroes] == ["Sarah"]
    for includes in ("vault/Sarah.md, vault", "vault, vault/Sarah.md"):
        found, _ = night(f"include: [{includes}]\nheroes: [Ada]\n{FIGHT}")
        assert [hero.name for hero in found.heroes] == ["Ada", "Sarah"]


def stat_block(name, ac):
    scores = dict.fromkeys(("Str", "Dex", "Con", "Int", "Wis", "Cha"), 10)
    return {"Name": name, "HP": {"Value": 9}, "AC": {"Value": ac}, "Abilities": scores}


def test_a_doubt_about_a_json_monster_names_its_file_line_and_monster():
    write(json.dumps([stat_block("Fine", 12), stat_block("Odd", 95)], indent=1), "list.json")
    write("include: list.json\nheroes: [Ada]\nencounters: [{name: Ford, monsters: [Odd]}]\n")
    (error,) = errors(frayprint.check, "night.yaml")
    assert error.startswith("list.json:20:") and "'Odd': ac is 95" in error


def test_an_exports_character_with_no_class_is_still_a_hero_of_5e():
    character = {"Name": "Meg", "StatBlock": stat_block("Meg", 12)}
    write(json.dumps({"PersistentCharacters.a": character}), "export.json")
    (ford,) = frayprint.check(write(f"include: export.json\n{FIGHT}")).data["encounters"]
    assert ford["confl"]["rows"] == ["Meg"] and "board" not in ford


def test_a_note_in_a_script_that_no_font_has_stops_only_a_fight_that_needs_it():
    block("Oni", "name: Oni Lord\nhp: 30\ntraits:\n  - name: Roar\n    desc: 鬼の叫び")
    result = frayprint.monsters(["vault"], output="deck.pdf")
    assert [(note.code, note.values["name"]) for note in result.notes] == [
        ("folders.passed_over", "Oni Lord")
    ]
    assert result.contents[0].what == "1 monster card"
    with pytest.raises(frayprint.FrayprintError, match="no font has"):
        frayprint.monsters(["vault/Oni.md"], output="deck.pdf")
