"""What the studio's views of the party and of a monster ask the server."""

import json

import pytest

from helpers.running import write
from helpers.studio_client import studio_client

HOUND = """Barrow Hound
Medium undead, neutral evil
Armor Class 13 (natural armor)
Hit Points 26 (4d8 + 8)
Speed 40 ft.
STR DEX CON INT WIS CHA
15 (+2) 14 (+2) 14 (+2) 3 (-4) 12 (+1) 6 (-2)
Senses darkvision 60 ft., passive Perception 11
Challenge 1 (200 XP)
Keen Smell. The hound has advantage on Wisdom (Perception) checks that rely on smell.
Actions
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 9 (2d6 + 2) piercing damage.
"""
FANTASY_STATBLOCK = """name: Barrow Hound
ac: 13
hp: 26
stats: [15, 14, 14, 3, 12, 6]
actions:
  - name: Bite
    desc: "Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 9 (2d6 + 2) piercing damage."
"""
OUR_OWN = "- namn: Barrow Hound\n  ac: 13\n  STY: 15\n  vapen: ['Bite +4, 2d6+2']\n"
IMPROVED_INITIATIVE = {
    "Name": "Barrow Hound",
    "Type": "Medium undead, neutral evil",
    "HP": {"Value": 26, "Notes": "(4d8+8)"},
    "AC": {"Value": 13, "Notes": ""},
    "Abilities": {"Str": 15, "Dex": 14, "Con": 14, "Int": 3, "Wis": 12, "Cha": 6},
    "Actions": [{"Name": "Bite", "Content": "Melee Weapon Attack: +4 to hit. Hit: 2d6 + 2."}],
}


def ask(route, **body):
    reply = studio_client().post(f"api/{route}", json=body)
    assert reply.status_code == 200, reply.text
    return reply.json()


def readings(night, index=0, language="en"):
    write(night, "night.yaml")
    asked = {"name": "night.yaml", "monster": index, "language": language}
    return studio_client().get("api/readings", params=asked).json()


@pytest.mark.parametrize(
    "text",
    [
        HOUND,
        "\ufeff" + HOUND.replace("\n", "\r\n"),
        FANTASY_STATBLOCK,
        f"```statblock\n{FANTASY_STATBLOCK}```",
        OUR_OWN,
        f"monsters:\n{OUR_OWN}",
        json.dumps(IMPROVED_INITIATIVE),
    ],
)
def test_a_monster_is_pasted_in_any_form(text):
    reply = ask("paste", text=text)
    [monster] = reply["monsters"]
    assert (monster["name"], monster["ac"][:2], monster["strength"]) == ("Barrow Hound", "13", "15")
    assert [action["name"] for action in monster["actions"]] == ["Bite"]
    assert reply["notes"] == []


def test_a_paste_tells_what_it_could_not_place():
    reply = ask(
        "paste", text=HOUND.replace("Speed 40 ft.", "Speed 40 ft.\nsee page 12, at the top")
    )
    assert "see page 12" in json.dumps(reply["monsters"])


@pytest.mark.parametrize(
    ("text", "language", "said"),
    [
        ("Once upon a time.", "en", "no stat block was found"),
        ("", "sv", "inga spelvärden"),
        ('{"Name": "Hound",', "en", "JSON"),
        ('{"colour": "red"}', "en", "no stat block was found"),
        (json.dumps([IMPROVED_INITIATIVE] * 51), "en", "51 monsters"),
    ],
)
def test_a_paste_with_no_monster_says_why(text, language, said):
    reply = ask("paste", text=text, language=language)
    assert reply["monsters"] == []
    assert said in reply["notes"][0]


def test_cells_under_headings_are_heroes():
    reply = ask("cells", text="Namn\tKP\tKlass\r\nFelix\t40\tFighter\r\nDoris\t\tPaladin\r\n")
    assert [(hero["name"], hero.get("hp")) for hero in reply["heroes"]] == [
        ("Felix", "40"),
        ("Doris", None),
    ]


def test_cells_without_headings_are_rows():
    reply = ask("cells", text='Felix\tFighter\t5\n\t\t\n"Doris ""Do"""\t\t4\n')
    assert reply["rows"] == [["Felix", "Fighter", "5"], ["", "", ""], ['Doris "Do"', "", "4"]]


def test_each_action_has_its_reading():
    own = readings("""
        monsters:
          - name: Hound
            cr: 1
            actions:
              - {name: Multiattack, text: The hound makes two Bite attacks.}
              - {text: It has no name.}
              - Bite +4, 2d6+2
              - {name: Howl, text: "Roll 1d4 rounds of fear, then add 2d6 to the tally."}
              - {name: Sulk, text: It lies down.}
    """)["own"]["actions"]
    multiattack, nameless, bite, howl, sulk = own
    assert (multiattack["reading"], multiattack["is_whole"]) == ("2×\u00a0Bite", True)
    assert nameless is None
    assert (bite["reading"], bite["is_whole"]) == ("+4 2d6+2", True)
    assert not howl["is_whole"]
    assert "2d6" in howl["unread"]
    assert (sulk["reading"], sulk["is_whole"]) == ("", True)


def test_an_heir_has_its_bases_figures_and_actions():
    reply = readings("""
        monsters:
          - {name: Old Grim, based_on: Goblin, hp: 30, actions: [{name: Scimitar, to_hit: 7}]}
    """)
    assert (reply["base"]["hp"][0], reply["base"]["dexterity"]) == ("7", "14")
    assert reply["own"]["actions"][0]["reading"] == "+7 1d6+2"
    assert [action["name"] for action in reply["inherited"]["actions"]] == ["Shortbow"]
    assert reply["game"] == "confl"


def test_a_weapon_of_the_board_is_read_in_its_own_terms():
    night = "system: board\nmonster: [{namn: Alf, SMI: 13, vapen: ['Spjut 45%, 1T6']}]"
    reply = readings(night, language="sv")
    assert reply["game"] == "board"
    assert "45" in reply["own"]["actions"][0]["reading"]
    assert "1T6" in reply["own"]["actions"][0]["reading"]


@pytest.mark.parametrize("night", ["monsters: [", "title: None", "monsters: [{ac: 3}]"])
def test_a_monster_that_cannot_be_read_has_no_readings(night):
    assert readings(night)["own"] == {}


def test_a_monsters_mentions_are_found_in_the_plural_and_with_letters():
    data = {
        "monsters": [{"name": "Wolf", "based_on": "Wolf"}, {"name": "Grim", "based_on": "wolf"}],
        "encounters": [
            {"monsters": [{"name": "Dire Wolf"}, {"name": "Wolves"}], "surprised": ["Wolf B"]}
        ],
        "wandering": [{"rows": [{"monsters": [{"name": "Wolves", "count": "2d4"}]}]}],
    }
    found = ask("mentions", data=data, among="monsters", index=0)["mentions"]
    assert {(*one["path"], one["ending"]) for one in found} == {
        ("monsters", 1, "based_on", ""),
        ("encounters", 0, "monsters", 1, "name", ""),
        ("encounters", 0, "surprised", 0, " B"),
        ("wandering", 0, "rows", 0, "monsters", 0, "name", ""),
    }


def test_a_heros_mentions_are_found():
    fight = {"heroes": [{"name": "pip"}], "monsters": [{"name": "Pip", "against": "Pip"}]}
    data = {"heroes": [{"name": "Pip"}], "encounters": [fight]}
    found = ask("mentions", data=data, among="heroes", index=0)["mentions"]
    assert [one["path"][2:] for one in found] == [["heroes", 0, "name"], ["monsters", 0, "against"]]


def test_classes_are_suggested_in_the_language():
    classes = studio_client().get("api/classes", params={"language": "sv"}).json()["classes"]
    assert (len(classes), classes[0]) == (12, "Barbar")


def test_a_stat_block_of_the_boards_games_is_pasted():
    text = """## Kärrtroll
    STY 3T6+12 23, STO 26, SMI 8 (2T6+1)
    **KP:** 22 Förflyttning: 8 m
    Skadebonus: +1T6
    Naturligt skydd: 3 (hud)
    Vapen:
    Klubba 45% 1T10+1
    Bett FV 8, 1T6+gift
    Färdigheter: Simma 80%, Smyga 25%
    Tål inte solljus.
    KP 30
    """
    reply = ask("paste", text=text, language="sv")
    assert reply["monsters"] == [
        {
            "name": "Kärrtroll",
            "strength": "23",
            "size_score": "26",
            "dexterity": "8",
            "hp": "22",
            "speed": "8 m",
            "damage_bonus": "+1T6",
            "armour": "3 (hud)",
            "skills": "Simma 80%, Smyga 25%",
            "actions": [
                {"name": "Klubba", "skill": "45%", "damage": "1T10+1"},
                {"name": "Bett", "skill": "8", "damage": "1T6+gift"},
            ],
            "description": "Tål inte solljus.\nKP 30",
        }
    ]
    assert ["solljus" in reply["notes"][0], "KP 30" in reply["notes"][1]] == [True, True]
    night = json.dumps({"systems": "board", "monsters": reply["monsters"]})
    assert readings(night)["own"]["actions"][0]["reading"].startswith("Skill 45%")


def test_an_inherited_action_is_offered_for_rewriting_only_if_it_would_read_the_same():
    night = "monsters: [{name: Gust, based_on: Air Elemental}]"
    offered = {one["name"]: one["can_rewrite"] for one in readings(night)["inherited"]["actions"]}
    assert (offered["Multiattack"], offered["Slam"]) == (False, True)
