"""The two editions: which monster a name means, what the pages say of it, and the search."""

from pathlib import Path

import pytest

import frayprint
from frayprint.bestiary.shelves import shelf
from helpers.audit import words_on
from helpers.running import cli, write

PARTY = "heroes: [{name: Ada, class: Fighter 3}]\n"
OLD_NOTICE = "Reference Document 5.1"
NEW_NOTICE = "Reference Document 5.2"
BOTH_MAGES = "Mage, {name: Mage, edition: 2024}"


def load(monsters, head="", **options):
    text = f"{head}\n{PARTY}encounters: [{{name: Ford, monsters: [{monsters}]}}]"
    return frayprint.load(text=text, **options)


def foes(monsters, head="", **options):
    return [foe.monster for foe in load(monsters, head, **options).night.fights[0].foes]


def names(*text, **filters):
    return {match.name for match in frayprint.search(*text, **filters)}


@pytest.mark.parametrize(
    ("monsters", "head", "option", "hp"),
    [
        ("Mage", "", None, 40),
        ("Mage", "edition: 2024", None, 81),
        ("Mage", "utgåva: 5.2", None, 81),
        ("Mage", "edition: 2024", 2014, 40),
        ("{name: Mage, edition: 2014}", "", "2024", 40),
        ("2 Goblin Warriors", "", None, 10),
        ("Goblin", "edition: 2024", None, 7),
        ("Zed", "monsters: [{name: Zed, based_on: Mage, edition: 2024}]", None, 81),
        ("Mage", "monsters: [{name: Mage, edition: 2024}]", None, 81),
        ("Mage", "edition: 2024\nmonsters: [{name: Mage, hp: 3}]", None, 3),
    ],
)
def test_a_name_is_looked_for_in_the_nearest_edition_first(monsters, head, option, hp):
    assert foes(monsters, head, edition=option)[0].hp.value == hp


def test_a_file_with_no_edition_keeps_its_own_monsters():
    loaded = load("{name: Pirate, hp: 9}, {name: Pirat, hp: 9}, Tough", "monsters: [Tough]")
    assert not any(monster.actions or monster.srd for monster in loaded.night.monsters)
    assert any("edition: 2024" in note.message for note in loaded.notes)
    assert foes("{name: Pirate, hp: 9}", "edition: 2024")[0].actions


@pytest.mark.parametrize("edition", [2014, 2024])
def test_a_monster_without_spellcasting_has_no_spells(edition):
    own = "monsters: [{name: Zed, based_on: Mage, without: Spellcasting}]"
    mage, zed = foes("Mage, Zed", own, edition=edition)
    assert mage.spells and not zed.spells


def test_an_unknown_edition_is_refused():
    with pytest.raises(frayprint.FrayprintError, match="2014, 2024"):
        load("Mage", "edition: 2020")
    with pytest.raises(frayprint.OptionError, match="2014, 2024"):
        load("Mage", edition="2020")


def test_only_a_name_of_both_editions_is_labelled():
    found = foes(
        "Mage, Goblin, Goblin Warrior, Werewolf, Zed", "monsters: [{name: Zed, based_on: Mage}]"
    )
    assert [monster.edition_label for monster in found] == ["2014", "", "", "2014", ""]


def test_namesakes_share_no_card_and_no_column_head():
    loaded = load("Wolf, {name: Wolf, edition: 2024}")
    assert len(loaded.night.monsters) == 2
    for request in (frayprint.ProtocolRequest(), frayprint.MonstersRequest()):
        text = words_on(frayprint.lay_out(loaded, request).pages[0])
        assert (text.count("2014"), text.count("2024")) == (1, 1)
        assert text.count("Bite") == 2


@pytest.mark.parametrize(
    ("typed", "versions"),
    [("true", {"5.1"}), ("no", set()), ("2024", {"5.2"}), ("[5.1, 5.2]", {"5.1", "5.2"})],
)
def test_srd_is_a_set_of_versions(typed, versions):
    assert foes("Zed", f"monsters: [{{name: Zed, hp: 3, srd: {typed}}}]")[0].srd == versions


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("monsters", "notices"),
    [
        ("Goblin", [OLD_NOTICE]),
        ("Goblin Warrior", [NEW_NOTICE]),
        (BOTH_MAGES, [OLD_NOTICE, NEW_NOTICE]),
    ],
)
def test_a_page_has_the_notices_of_what_it_uses(monsters, notices, paper):
    for request in (frayprint.ProtocolRequest, frayprint.MonstersRequest):
        text = words_on(frayprint.lay_out(load(monsters), request(paper=paper)).pages[0])
        assert [each for each in (OLD_NOTICE, NEW_NOTICE) if each in text] == notices


def test_the_bestiary_is_that_of_the_edition():
    monsters = frayprint.load_monsters("bestiary", edition=2024).night.monsters
    assert len(monsters) == len(shelf("monsters", "2024")) == 331


def test_a_handout_looks_in_the_edition():
    Path("mage.md").write_text('{{ statblock("Mage") }}')
    request = frayprint.HandoutRequest(source="mage.md")
    text = words_on(frayprint.lay_out(frayprint.load(edition=2024), request).pages[0])
    assert "2024" in text and NEW_NOTICE in text and OLD_NOTICE not in text


def test_imported_monsters_are_the_bestiarys():
    wanted = ["Mage", "Adult Brass Dragon", "Goblin"]
    assert cli("import", *wanted, "--edition", "2024", "-o", "own.yaml").exit_code == 0
    imported = frayprint.load_monsters("own.yaml").night.monsters
    built_in = frayprint.load_monsters(wanted, edition=2024).night.monsters
    assert [each.model_dump() for each in imported] == [each.model_dump() for each in built_in]


def test_a_monsters_notes_are_kept():
    (note,) = frayprint.load(write("monsters: [{name: Zed, hp: 3, Favourite: soup}]")).notes
    assert "Favourite" in note.message and note.place.line == 1


def test_search_takes_filters_as_options_and_as_words():
    found = names(edition=2014, type="undead", cr="1/4-3", does="shoots")
    assert found == {"Skeleton", "Wight"} == names("2014 undead CR 1/4-3 shoots")
    assert names(type="undead", does=["casts", "legendary"], cr="21+") == {"Lich"}
    assert [match.edition for match in frayprint.search("aboleth")] == ["2014", "2024"]


def test_search_in_swedish():
    (line,) = cli(
        "search", "odöd", "--cr", "21", "--edition", "2024", "--language", "sv"
    ).stdout.splitlines()
    assert line.startswith("Lich  2024") and "odöd" in line


@pytest.mark.parametrize("filters", [{"cr": "high"}, {"cr": "1/0"}, {"does": "sings"}])
def test_a_bad_filter_is_refused(filters):
    with pytest.raises(frayprint.OptionError):
        frayprint.search(**filters)
