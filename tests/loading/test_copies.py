"""A monster that is saved twice is taken once. A variant of the same name is kept."""

from pathlib import Path

import pytest
import yaml

from frayprint.diagnostics.problems import Problems
from frayprint.loading.decks import read_deck
from helpers.running import cli, write

NOTE = """\
## Bog Eel
*Medium beast (fish), unaligned*

**Armor Class** 12
**Hit Points** 9 (2d8)
**Speed** 5 ft., Swim 30 ft.
**Damage Resistances** cold
**Challenge** 1/4

### Actions
***Bite.*** *Melee Weapon Attack:* +3 to hit, reach 5 ft. *Hit:* 4 (1d6 + 1) piercing damage.
"""
BITE = "Melee Weapon Attack: +3 to hit, reach 5 ft. Hit: 4 (1d6+1) piercing damage."
EEL = {
    "name": "Bog Eel",
    "size": "Small",
    "type": "beast",
    "ac": 12,
    "hp": "9 (2d8)",
    "speed": "5 ft, swim 30 ft",
    "actions": [{"name": "Bite", "text": BITE}],
    "reactions": [{"name": "Slip", "text": "It slips out of a grapple."}],
    "srd": "5.1",
}


def deck(*sources):
    problems = Problems()
    monsters = read_deck(list(map(str, sources)), problems).monsters
    problems.stop_on_errors()
    return monsters, [note.code for note in problems.listed()]


def both_files(**changes):
    return [write(NOTE, "eel.md"), write({"monsters": [EEL | changes]}, "eel.yaml")]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("is_imported", [False, True])
def test_two_formats_give_one_monster_with_all_that_either_says(order, is_imported):
    sources = both_files()[::order]
    if is_imported:
        assert cli("import", *sources, "-o", "mine.yaml").exit_code == 0
    (eel,), notes = deck("mine.yaml") if is_imported else deck(*sources)
    assert (eel.name, eel.type, eel.resistant) == ("Bog Eel", "beast (fish)", "cold")
    assert [reaction.name for reaction in eel.reactions] == ["Slip"]
    assert eel.size == "Medium"
    assert eel.srd == {"5.1"}
    assert notes == ([] if is_imported else ["loading.copies"])


@pytest.mark.parametrize(
    "change",
    [
        {"ac": 13},
        {"hp": "9 (2d6+2)"},
        {"resistant": "fire"},
        {"speed": "30 ft, swim 5 ft"},
        {"actions": []},
        {"actions": [{"name": "Bite", "text": BITE.replace("+3", "+4")}]},
    ],
    ids=str,
)
def test_a_variant_gets_a_card_of_its_own(change):
    monsters, notes = deck(*both_files(**change))
    assert len({monster.name for monster in monsters}) == 2
    assert notes == []


@pytest.mark.parametrize(("added", "count"), [("", 1), ("**Damage Immunities** poison\n", 2)])
def test_within_one_format_only_an_exact_copy_is_joined(added, count):
    write(NOTE, "vault/eel.md")
    write(NOTE.replace("**Challenge", f"{added}**Challenge"), "vault/old/eel.md")
    assert len(deck("vault")[0]) == count


def test_the_srd_as_both_json_and_markdown_is_imported_once(corpus):
    assert cli("import", corpus / "srd-5.2", "-o", "srd.yaml").exit_code == 0
    names = [one["name"] for one in yaml.safe_load(Path("srd.yaml").read_text("utf-8"))["monsters"]]
    # The two sources disagree on the speed or the text of these.
    differing = "Clay Golem, Dust Mephit, Quasit, Rakshasa, Sea Hag, Sphinx of Valor, Sprite"
    twice = [name.removesuffix(" (SRD)") for name in names if name.endswith(" (SRD)")]
    assert twice == [*differing.split(", "), "Swarm of Insects"]
    assert len(names) == 331 + len(twice)
