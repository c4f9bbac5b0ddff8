"""Open5e's pages and repository files, and the notices that follow a monster's source."""

import json

import pytest

import frayprint
from frayprint.diagnostics.problems import Problems
from frayprint.importers import common
from frayprint.loading.decks import read_deck
from helpers.audit import pdf_text
from helpers.running import cli

PIKE = {"slug": "pike", "name": "Pike", "hit_points": 9}


def rows(model, **fields_by_key):
    return [{"model": model, "pk": key, "fields": fields} for key, fields in fields_by_key.items()]


CREATURE = {
    **{"name": "Pike", "hit_points": 9, "armor_class": 12, "armor_detail": "natural armor"},
    **{"size": "small", "type": "beast", "challenge_rating": "0.125", "document": "srd-2024"},
    **{"ability_score_strength": 14, "ability_score_dexterity": 12, "walk": 0, "swim": 40},
    **{"saving_throw_strength": 2, "saving_throw_dexterity": 3, "skill_bonus_stealth": 5},
    "damage_resistances": ["cold"],
}
SECOND_VERSION = {
    "Creature": rows("api_v2.creature", pike=CREATURE),
    "CreatureAction": rows(
        "api_v2.creatureaction",
        a={"parent": "pike", "name": "Dart", "uses_type": "RECHARGE", "uses_param": 5},
        b={"parent": "pike", "name": "Hide (Recharge 4-6)", "uses_type": "RECHARGE"},
        c={"parent": "eel", "name": "Shock"},
    ),
    "CreatureTrait": rows("api_v2.creaturetrait", a={"parent": "pike", "name": "Gills"}),
}


def read(folder, named, **files):
    for name, data in files.items():
        (folder / f"{name}.json").write_text(json.dumps(data))
    problems = Problems()
    monsters = read_deck([str(folder / named)], problems).monsters
    return monsters, [problem.what.in_words("en") for problem in problems.listed()]


@pytest.mark.parametrize(("count", "notes"), [(1, 0), (3207, 1)])
def test_one_page_of_many_says_so(tmp_path, count, notes):
    _, said = read(tmp_path, "a.json", a={"count": count, "results": [PIKE]})
    assert ["1 of Open5e's 3207" in words for words in said] == [True] * notes


@pytest.mark.parametrize("named", ["Creature.json", "."])
def test_the_second_versions_tables_are_joined(tmp_path, named):
    (pike,), said = read(tmp_path, named, **SECOND_VERSION)
    assert not said
    assert [one.name for one in pike.traits] == ["Gills"]
    assert [one.name.split()[0] for one in pike.actions] == ["Dart", "Hide"]
    assert (pike.cr, pike.saves, pike.skills) == ("1/8", "Dex +3", "Stealth +5")
    assert (pike.resistant, pike.srd) == ("cold", {"5.2"})
    assert "natural" not in str(pike.ac)


@pytest.mark.parametrize(
    ("present", "missing"),
    [
        (["Creature"], "CreatureAction.json, CreatureTrait.json"),
        (["Creature", "CreatureAction"], "CreatureTrait.json"),
        (["CreatureAction"], "Creature.json"),
    ],
)
def test_a_missing_table_is_named(tmp_path, present, missing):
    _, (said,) = read(
        tmp_path, f"{present[0]}.json", **{key: SECOND_VERSION[key] for key in present}
    )
    assert missing in said


def test_the_first_versions_book_gives_the_licence(tmp_path):
    fields = {**PIKE, "document": 7, "actions_json": '[{"name": "Bite", "desc": "Ow."}]'}
    book = {"slug": "fish", "title": "Fish", "license": "ORC License", "copyright": "© Reed"}
    books = [{"model": "api.document", "pk": 7, "fields": book}]
    (pike,), said = read(tmp_path, "M.json", M=rows("api.monster", pike=fields), Document=books)
    assert (pike.source, pike.licence, pike.srd) == ("Fish", "ORC License. © Reed", set())
    assert ([one.name for one in pike.actions], said) == (["Bite"], [])


@pytest.mark.parametrize(
    ("book", "licence"),
    [("tob", "Open Game License 1.0a. © Kobold Press"), ("blackflag", "ORC"), ("mine", "")],
)
def test_import_keeps_the_books_licence(tmp_path, book, licence):
    (pike,), _ = read(tmp_path, "a.json", a={**PIKE, "document__slug": book})
    assert pike.licence.startswith(licence) and bool(pike.licence) == bool(licence)
    cli("import", str(tmp_path / "a.json"), "-o", str(tmp_path / "mine.yaml"))
    (again,), _ = read(tmp_path, "mine.yaml")
    assert (again.source, again.licence, again.srd) == (pike.source, pike.licence, set())


def test_the_card_has_the_licence(tmp_path):
    read(tmp_path, "a.json", a={**PIKE, "document__slug": "tob"})
    frayprint.monsters(tmp_path / "a.json", output=tmp_path / "a.pdf")
    text = pdf_text(tmp_path / "a.pdf")
    assert "Source: Tome of Beasts. Licence: Open Game License 1.0a" in text


@pytest.mark.parametrize(
    ("source", "srd"),
    [("5e SRD", "5.1"), ("SRD 5.2", "5.2"), ("SRD", None), ("Not the 5e SRD", None)],
)
def test_a_source_that_names_the_srd_brings_its_notice(source, srd):
    assert common.monster({"name": "Pike", "source": source}).get("srd") == srd


@pytest.mark.parametrize(
    ("name", "source", "srd"),
    [("Goblin", "Basic Rules", {"5.1"}), ("Goblin", "", set()), ("Pike", "Basic Rules", set())],
)
def test_improved_initiatives_own_monsters_have_the_notice(tmp_path, name, source, srd):
    figures = {"Abilities": {}, "HP": {"Value": 7}, "AC": {"Value": 15}}
    (monster,), _ = read(tmp_path, "a.json", a={"Name": name, "Source": source, **figures})
    assert monster.srd == srd


def test_the_whole_srd_is_read(corpus):
    problems = Problems()
    monsters = read_deck([str(corpus / "srd-5.2" / "Creature.json")], problems).monsters
    parts = [one for monster in monsters for part in monster.sections.values() for one in part]
    files = (corpus / "srd-5.2" / f"Creature{kind}.json" for kind in ("Action", "Trait"))
    assert (len(monsters), problems.error_count) == (331, 0)
    assert len(parts) == sum(len(json.loads(file.read_bytes())) for file in files)


def test_a_monster_with_no_name_is_an_error_in_its_file(tmp_path):
    file = tmp_path / "a.json"
    file.write_text(json.dumps([PIKE, {**PIKE, "name": None}]))
    problems = Problems()
    read_deck([str(file)], problems)
    assert [problem.place.file for problem in problems.listed()] == [str(file)]


def test_a_descriptions_unopened_italics_are_left_out(tmp_path):
    (pike,), _ = read(tmp_path, "a.json", a={**PIKE, "desc": "It lurks._  \nIt bites."})
    assert pike.description.split() == ["It", "lurks.", "It", "bites."]


def test_a_list_that_is_nested_too_deep_is_an_error(tmp_path):
    table = rows("api.monster", pike={**PIKE, "actions_json": "[" * 100_000})
    monsters, said = read(tmp_path, "M.json", M=table, Document=[])
    assert not monsters and "not in the shape" in said[0]


@pytest.mark.parametrize(
    ("document", "dice", "size"),
    [
        ("srd-2024", "2d4 + 4", "Tiny"),
        ("srd-2024", "2d6 + 2", "Small"),
        ("srd-2024", "2d8", "Medium or Small"),
        ("srd-2014", "2d8", "Small"),
    ],
)
def test_a_size_that_open5e_has_lost_is_told_from_the_hit_die(tmp_path, document, dice, size):
    creature = rows("api_v2.creature", pike=CREATURE | {"document": document, "hit_dice": dice})
    (pike,), _ = read(tmp_path, ".", **SECOND_VERSION | {"Creature": creature})
    assert pike.size == size
