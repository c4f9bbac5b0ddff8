"""The problems, fixes and facts that the studio shows beside a night."""

from pathlib import Path

import pytest

from frayprint.studio.editing import Edit, apply_edits
from helpers.running import write
from helpers.studio_client import studio_client

PARTY = """\
heroes:
  - {name: Wendy, class: Wizard 3}
  - {name: Felix, class: Fighter 3}
"""
BOARD = "systems: [board]\nheroes:\n  - name: Geran\n    dexterity: 12\n"


def review(text=None, language="en", name="night.yaml"):
    if text is not None:
        write(text, name)
    answer = studio_client().post("api/review", json={"name": name, "language": language})
    assert answer.status_code == 200, answer.text
    return answer.json()


def fight(*lines):
    return PARTY + "encounters:\n  - name: Ford\n" + "".join(f"    {line}\n" for line in lines)


def hero(*lines):
    return "heroes:\n  - name: Ada\n" + "".join(f"    {line}\n" for line in lines)


# The text, the problem's path, and what the text has after the fix.
FIXES = [
    (fight("monsters: [Ogre, 2 Gouls]"), "encounters 0 monsters 1 name", "[Ogre, 2 Ghouls]"),
    (fight("monsters:", "  - Ogree: 2"), "encounters 0 monsters 0 name", "Ogre"),
    (fight("monsters: Wolf, Ogree"), "encounters 0 monsters 1 name", "Ogre"),
    (fight("setting: dungon", "monsters: [Ogre]"), "encounters 0 setting", "setting: dungeon"),
    (fight("seting: swamp", "monsters: [Ogre]"), "encounters 0 seting", "setting: swamp"),
    (fight("surprised: [Felix, Wendi]", "monsters: Ogre"), "encounters 0 surprised 1", "Wendy]"),
    (fight("monsters: [{name: Ogre, rank: frnt}]"), "encounters 0 monsters 0 rank", "rank: front"),
    (fight("monsters: [{name: Ogre, against: Felx}]"), "encounters 0 monsters 0 against", "Felix}"),
    (fight("monsters: [{name: Wolf, side: ally}]"), "encounters 0 monsters 0 side", "side: heroes"),
    (fight("heroes: [Felix]", "monsters: Ogre"), "encounters 0 heroes 0 name", "absent: yes"),
    (hero("class: Life Clerc 9"), "heroes 0 class 0", "class: Life Cleric 9"),
    (hero("class: Fighter 2 / Wizzard 1"), "heroes 0 class 0", "Fighter 2 / Wizard 1"),
    (hero("class: Rogue", "species: Halfing"), "heroes 0 ancestry", "species: Halfling"),
    (hero("class: Rogue", "dex: +2"), "heroes 0 dexterity", "dex: 14"),
    (hero("class: Rogue", "armour: 15"), "heroes 0 armour", "ac: 15"),
    (hero("class: Rogue", "loot: a key"), "heroes 0 loot", "Loot: a key"),
    (hero("class: Wizard", "spells: [Bless, Firebal]"), "heroes 0 spells 1 name", "Fireball]"),
    (hero("class: Wizard", "spells: Bless, Firebal"), "heroes 0 spells 1 name", "Fireball"),
    ("heroes:\n  - levle: 3\n    name: Ada\n    class: Bard\n", "heroes 0 levle", "- level: 3"),
    ("heroes:\n  Ada: {class: Bard, levle: 3}\n  Bo: Bard\n", "heroes 0 levle", "level: 3"),
    ("heroes:\n  Ada: Bard\n  Bo: Wizzard\n", "heroes 1 class 0", "Bo: Wizard"),
    ("heroes:\n  - {name: Ada, class: Bard, hp:30}\n", "heroes 0 hp:30", "hp: 30"),
    (BOARD + "    combat_skill: 65\n", "heroes 0 combat_skill", "combat_skill: 65%"),
    (BOARD + "    skill: 12\n    actions: ['Spear 45, 1d6']\n", "heroes 0 actions 0", "45%"),
    (BOARD + "    speed: 10\n", "heroes 0 speed", "speed: 10 m"),
    (BOARD + "    skill: 12\n    skills: Hide 70%, Sneak 70\n", "heroes 0 skills", "Sneak 70%"),
    (PARTY + "monsters: [{name: Ogre, hp: 9}]\n", "monsters 0 name", "based_on: Ogre"),
    (PARTY + "monsters: [{name: Og, based_on: Ogree}]\n", "monsters 0 based_on", "based_on: Ogre}"),
    (PARTY + "systems: [confll]\n", "systems 0", "[confl]"),
    (PARTY + "paper: leter\n", "paper", "paper: letter"),
    (PARTY + "titel2: Dusk\n", "titel2", "title: Dusk"),
    (PARTY + "rules:\n  confl:\n    protectrs: 1\n", "rules confl protectrs", "protectors: 1"),
    (
        PARTY + "wandering:\n  - name: Fen\n    rows: [Ogre, 2d4 Goblns]\n",
        "wandering 0 rows 1",
        "W",
    ),
    ("språk: sv\nhjältar:\n  - {namn: Åsa, klass: Bard, led: bakk}\n", "heroes 0 rank", "led: bak"),
    ("språk: sv\nhjältar:\n  - {namn: Åsa, klass: Bard, nivåå: 2}\n", "heroes 0 nivåå", "nivå: 2"),
]


@pytest.mark.parametrize(("text", "path", "mended"), FIXES, ids=[path for _, path, _ in FIXES])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_problem_is_at_its_field_and_its_fix_mends_it(text, path, mended, line_end):
    text = text.replace("\n", line_end)
    (problem,) = review(text)["problems"]
    assert " ".join(map(str, problem["path"])).startswith(path)
    assert problem["fix"], problem
    text = apply_edits(text, problem["fix"]["edits"]).text
    assert mended in text
    assert problem["code"] not in [each["code"] for each in review(text)["problems"]]


def test_a_misspelt_include_is_mended_inside_its_folder():
    write(PARTY, "table/party.yaml")
    (problem,) = review("include: [table/patry.yaml]\n")["problems"]
    edit = {"op": "set", "path": ["include", 0], "value": "table/party.yaml"}
    assert problem["fix"]["edits"] == [edit]
    assert str(Path.cwd()) not in problem["message"]


def test_no_fix_would_overwrite_a_value_or_guess():
    problems = review(hero("class: Bard", "level: 3", "levle: 4", "hp: lots", "ac: 65"))["problems"]
    assert [(each["path"][-1], each["fix"]) for each in problems] == [
        ("levle", None),
        ("hp", None),
        ("ac", None),
    ]


def test_of_two_equal_skills_each_has_its_own_fix():
    problems = review(BOARD + "    skill: 12\n    skills: Hide 70, Sneak 70\n")["problems"]
    mended = [each["fix"]["edits"][0]["value"] for each in problems]
    assert mended == ["Hide 70%, Sneak 70", "Hide 70, Sneak 70%"]


def test_messages_and_fixes_come_in_the_studios_language():
    (problem,) = review(fight("monsters: [Ogree]"), "sv")["problems"]
    assert problem["message"].startswith("Det finns inget monster")
    assert problem["fix"]["label"] == "Ändra till Ogre"


def test_no_message_sends_the_user_to_the_terminal():
    (problem,) = review(fight("monsters: [Xqzzy]"))["problems"]
    assert "frayprint" not in problem["message"]


def test_an_included_files_problem_names_that_file_and_has_no_field():
    write(hero("class: Wizzard"), "party.yaml")
    (problem,) = review("title: Dusk\nlanguage: en\ninclude: [party.yaml]\n")["problems"]
    assert (problem["file"], problem["line"]) == ("party.yaml", 3)
    assert problem["path"] is problem["fix"] is None


def test_broken_yaml_gives_its_line_and_no_facts():
    found = review("title: Dusk\nheroes: [Ada\n")
    assert [(each["line"], each["path"]) for each in found["problems"]] == [(2, None)]
    assert found["heroes"] == found["fights"] == []


def test_a_handouts_front_matter_is_reviewed():
    text = "---\ntitle: Rules\nsubtitel: Ours\n---\nText.\n"
    (problem,) = review(text, name="rules.md")["problems"]
    assert "subtitle: Ours" in apply_edits(text, problem["fix"]["edits"], is_handout=True).text


def test_the_hate_order_has_own_included_and_absent_heroes():
    write(PARTY + "  - {name: Mike, class: Bard 3}\n", "party.yaml")
    own = "heroes:\n  - {name: Mike, absent: yes}\n  - {name: Doris, class: Paladin 3, hp: x}\n"
    found = review(own + "include: [party.yaml]\n")
    heroes = {
        each["name"]: (each["index"], each["from"], each["place"]) for each in found["heroes"]
    }
    assert heroes == {
        "Felix": (None, "party.yaml", 1),
        "Doris": (1, None, 2),
        "Wendy": (None, "party.yaml", 3),
        "Mike": (0, "party.yaml", None),
    }
    assert [(each["name"], each["heroes"]) for each in found["includes"]] == [("party.yaml", 3)]


def test_difficulty_and_entries():
    (ford,) = review(fight("monsters: [2 Goblins, {name: Wolf, side: heroes}, Acolyte]"))["fights"]
    assert ford["difficulty"]["text"] == "150 XP, where low is up to 300 for this party."
    assert ford["difficulty"]["share"] == 0.125
    assert [(each["summary"], each["side"]) for each in ford["entries"]] == [
        ("CR 1/4 · HP 7", "monsters"),
        ("CR 1/4 · HP 11", "heroes"),
        ("CR 1/4 · HP 9", "monsters"),
    ]


@pytest.mark.parametrize(
    "broken",
    [
        "{name: A, monsters: [Ogre, Xqzzy]}",
        "{name: A, monsters: [Ogre, {count: 2}]}",
        "{name: A, monsters: [{name: Ogre, count: many}]}",
        "{name: A, monsters: [900 Rats, 900 Rats, 900 Rats]}",
        "{monsters: [Ogre], notes: No name.}",
    ],
)
def test_an_error_in_one_fight_leaves_the_others_facts_and_gives_no_false_difficulty(broken):
    found = review(PARTY + f"encounters:\n  - {broken}\n  - {{name: B, monsters: [Ogre]}}\n")
    assert any(not each["is_note"] for each in found["problems"])
    rated = [
        (each["index"], each["difficulty"]["xp"]) for each in found["fights"] if each["difficulty"]
    ]
    assert rated == [(1, 450)]
    assert [each["place"] for each in found["heroes"]] == [2, 1]


def test_entries_stay_beside_their_lines_when_one_cannot_be_read():
    (ford,) = review(fight("monsters: [{count: 2}, Xqzzy, Ogre]"))["fights"]
    assert [each["summary"] for each in ford["entries"]] == ["", "", "CR 2 · HP 59"]


def test_aliases_are_told_apart():
    text = PARTY + "encounters:\n  - &a {name: A, monsters: [&o Ogre, Wolf, *o]}\n  - *a\n"
    fights = review(text)["fights"]
    assert [each["index"] for each in fights] == [0, 1]
    assert [each["name"] for each in fights[1]["entries"]] == ["Ogre", "Wolf", "Ogre"]


def test_a_night_of_the_board_shows_nothing_of_5e():
    foes = "encounters:\n  - {name: A, monsters: [{name: Thief, dex: 14, skill: 60%, hp: 9}]}\n"
    found = review(BOARD + foes, "sv")
    assert found["systems"] == ["board"]
    assert found["heroes"][0]["place"] is found["fights"][0]["difficulty"] is None
    assert found["fights"][0]["entries"][0]["summary"] == "SMI 14 · FV 60% · KP 9"


@pytest.mark.parametrize(
    ("language", "label", "rules"),
    [("en", "How many", "House rules"), ("sv", "Antal", "Husregler")],
)
def test_a_message_names_a_key_by_its_label(language, label, rules):
    [problem] = review(fight("monsters: [{name: Ogre, count: lots}]"), language)["problems"]
    assert problem["message"].startswith(f"'{label}' ") and "'lots'" in problem["message"]
    [note] = review("heroes:\n  - {name: Ada, class: Gunslinger}\n", language)["problems"]
    assert f"' under {rules}" in note["message"] and "_" not in note["message"]


@pytest.mark.parametrize(("system", "is_told"), [("confl", True), ("bräde", False)])
def test_only_a_night_of_5e_hears_of_the_bestiarys_namesake(system, is_told):
    found = review(f"systems: [{system}]\nmonsters:\n  - {{name: Troll, hp: 20}}\n")["problems"]
    assert ("loading.replaces_known" in [problem["code"] for problem in found]) == is_told


def test_each_bad_print_option_gets_its_own_message():
    options = {"bleed": "99", "copies": "two", "paper": "a4"}
    found = studio_client().post("api/options", json={"options": options}).json()
    assert found.keys() == {"bleed", "copies"}
    assert "10" in found["bleed"] and found["copies"] == "Give a whole number."


def test_the_contents_are_in_the_studios_language():
    write("language: sv\n" + fight("monsters: [Ogre]"))
    asked = {"name": "night.yaml", "language": "en", "show": {"part": "monsters"}}
    [part] = studio_client().post("api/advice", json=asked).json()["contents"]
    assert part["what"].startswith("1 monster card")


@pytest.mark.parametrize(("system", "key"), [("bräde", "rollpersoner"), ("confl", "hjältar")])
def test_a_swedish_party_gets_the_word_of_its_game(system, key):
    edit = Edit(op="insert", path=["heroes"], value={"name": "Geran"})
    assert (
        f"{key}:" in apply_edits(f"titel: Kväll\nspråk: sv\nsystem: {system}\n", [edit], "sv").text
    )


def test_a_monster_takes_its_lines_and_emptied_rows_with_it():
    hound, ogre = {"name": "Hounds"}, {"name": "Ogre"}
    data = {
        "monsters": [{"name": "Hound"}, {"name": "Pup", "based_on": "Hound"}],
        "encounters": [{"monsters": [hound, ogre, hound]}],
        "wandering": [{"rows": [{"monsters": [hound]}, {"monsters": [ogre, hound]}]}],
    }
    asked = {"data": data, "among": "monsters", "index": 0}
    assert studio_client().post("api/mentions", json=asked).json()["to_clear"] == [
        ["wandering", 0, "rows", 1, "monsters", 1],
        ["wandering", 0, "rows", 0],
        ["encounters", 0, "monsters", 2],
        ["encounters", 0, "monsters", 0],
    ]
