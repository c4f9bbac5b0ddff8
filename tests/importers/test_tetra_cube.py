"""The .monster files of Tetra-cube's generator."""

import json

import pytest

from frayprint.diagnostics.problems import Problems
from frayprint.importers import tetra_cube
from frayprint.loading.decks import read_deck

# The form saves edited numbers as text.
WARDEN = {
    **{"name": "Weir Warden", "shortName": "warden", "size": "large", "type": "fey", "tag": ""},
    **{"hitDice": "7", "armorName": "half plate", "shieldBonus": 2, "natArmorBonus": 3},
    **{"otherArmorDesc": "10 (armor)", "hpText": "4 (1d8)", "customHP": False, "cr": "5"},
    **{"strPoints": "18", "dexPoints": "16", "conPoints": "15", "intPoints": "7"},
    **{"wisPoints": "13", "chaPoints": 10, "speed": "30", "swimSpeed": "40", "flySpeed": "0"},
    **{"darkvision": "60", "blindsight": "10", "blind": True, "telepathy": 0, "hover": True},
    "sthrows": [{"name": "con"}, {"name": "int"}],
    "skills": [
        {"name": "athletics", "stat": "str"},
        {"name": "perception", "stat": "wis", "note": " (ex)"},
    ],
    "damagetypes": [{"name": "cold", "type": "r"}, {"name": "poison", "type": "i"}],
    "specialdamage": [{"name": "Piercing from Nonmagical Attacks", "type": "r"}],
    "conditions": [{"name": "prone"}],
    "languages": [{"name": "Aquan", "speaks": True}, {"name": "Common", "speaks": False}],
    "understandsBut": "can't speak it",
    "actions": [
        {
            "name": "Gaff",
            "desc": "_Melee Weapon Attack:_ [STR ATK] to hit, reach 10 ft., one target. "
            "_Hit:_ [STR 2D6] piercing damage.",
        }
    ],
    "legendariesDescription": "The [MON] has 2 legendary actions.",
    "legendaries": [{"name": "Wade", "desc": "It moves."}],
    "mythics": [{"name": "Flood", "desc": "The river rises."}],
    "lairDescription": "On count 20:",
    "lairs": [{"name": "Sluice", "desc": "A gate opens."}],
    "regionals": [{"name": "Mist", "desc": "It never lifts."}],
}


def converted(**changes):
    return tetra_cube.convert(WARDEN | changes)


def test_the_figures_are_worked_out(tmp_path):
    file = tmp_path / "warden.monster"
    file.write_text(json.dumps(WARDEN))
    (warden,) = read_deck([str(file)], Problems()).monsters
    assert (warden.strength, warden.melee_damage, warden.cr) == (18, 11, "5")
    assert (warden.saves, warden.skills) == ("Con +5, Int +1", "Athletics +7, Perception +7")
    assert warden.senses == (
        "blindsight 10 ft. (blind beyond this radius), darkvision 60 ft., passive Perception 17"
    )
    assert warden.resistant == "cold; piercing from nonmagical attacks"
    assert warden.immune == "poison; prone"
    assert warden.languages == "Aquan, understands Common but can't speak it"
    assert not (warden.srd or warden.licence or warden.legendary_actions or warden.lair_actions)


@pytest.mark.parametrize(
    ("changes", "key", "figure"),
    [
        ({}, "ac", "19 (half plate, shield)"),
        ({"armorName": "studded leather", "shieldBonus": 0}, "ac", "15 (studded leather)"),
        ({"armorName": "plate"}, "ac", "20 (plate, shield)"),
        ({"armorName": "natural armor", "shieldBonus": 0}, "ac", "16 (natural armor)"),
        ({"armorName": "mage armor"}, "ac", "15 (shield, 18 with mage armor)"),
        ({"armorName": "none", "shieldBonus": 0}, "ac", "13"),
        ({"armorName": "other"}, "ac", "10 (armor)"),
        ({}, "hp", "52 (7d10 + 14)"),
        ({"size": "tiny", "conPoints": 3}, "hp", "1 (7d4 - 28)"),
        ({"customHP": True}, "hp", "4 (1d8)"),
        ({}, "speed", "30 ft., swim 40 ft."),
        ({"customSpeed": True, "speedDesc": "5 ft."}, "speed", "5 ft."),
        ({"cr": "1/4"}, "saves", "Con +4, Int +0"),
        ({"cr": "*", "customCr": "?", "customProf": 6}, "saves", "Con +8, Int +4"),
    ],
)
def test_each_choice_of_the_form(changes, key, figure):
    assert converted(**changes)[key] == figure


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("[MON] [mons]", "warden Weir Warden"),
        ("[STR ATK] [INT] [dex  atk + 1]", "+7 -2 +7"),
        ("[WIS SAVE] [WIS SAVE -2]", "12 10"),
        ("[DEX 2D6] [d8] [INT 1D4] [3d6 + 2]", "10 (2d6 + 3) 4 (1d8) 1 (1d4 - 2) 12 (3d6 + 2)"),
        ("[STR ?D?] [+2] [strong] [] [STR ATK 1d6]", "[STR ?D?] [+2] [strong] [] [STR ATK 1d6]"),
        ("**Spells:**\n> At will: _light_", "Spells:\nAt will: light"),
    ],
)
def test_shortcuts(typed, shown):
    assert converted(abilities=[{"name": "A", "desc": typed}])["traits"][0]["text"] == shown


def test_ticked_parts_are_printed():
    draft = converted(isLegendary=True, isMythic=True, isLair=True, isRegional=True)
    assert draft["legendary_text"] == "The warden has 2 legendary actions."
    assert [one["name"] for one in draft["legendary_actions"]] == ["Wade", "Flood (Mythic)"]
    assert [one["text"] for one in draft["lair_actions"]] == ["On count 20:", "A gate opens."]
    assert "Mist. It never lifts." in draft["description"]


def test_shortcuts_cannot_swell_a_text_without_end():
    with pytest.raises(ValueError):
        converted(shortName="w" * 1000, abilities=[{"name": "A", "desc": "[MON]" * 1000}])
