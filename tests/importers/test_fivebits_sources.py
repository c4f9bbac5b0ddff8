import pytest

from frayprint.importers import fivebits

PIKE = {"index": "pike", "name": "Pike", "hit_points": 9}


@pytest.mark.parametrize(
    ("folder", "srd"), [("2024/", "5.2"), ("2014/", True), ("", True), ("homebrew/", False)]
)
def test_only_the_srds_addresses_get_its_notice(folder, srd):
    assert fivebits.convert({**PIKE, "url": f"/api/{folder}monsters/pike"})["srd"] == srd


def test_uses_in_the_lair_are_kept():
    trait = {"name": "Stubborn", "usage": {"type": "per day", "times": 3, "times_in_lair": 4}}
    draft = fivebits.convert({**PIKE, "special_abilities": [trait]})
    assert draft["traits"][0]["name"] == "Stubborn (3/Day, or 4/Day in Lair)"


def test_spells_that_are_listed_apart_join_the_text():
    spells = [
        {"name": "Acid Arrow", "level": 3, "usage": {"type": "at will"}},
        {"name": "Fear", "level": 3, "usage": {"type": "at will"}},
        {"name": "Fly", "level": 3, "usage": {"type": "per day", "times": 1}, "notes": "self"},
    ]
    action = {"name": "Spellcasting.", "desc": "It casts:", "spellcasting": {"spells": spells}}
    assert fivebits.convert({**PIKE, "actions": [action]})["actions"] == [
        {
            "name": "Spellcasting",
            "text": "It casts:\nAt Will: Acid Arrow (level 3 version), Fear\n"
            "1/Day Each: Fly (self)",
        }
    ]
