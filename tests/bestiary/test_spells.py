"""Spells with their casters' figures, their cards, and the weapons and conditions."""

import json

import pytest

import frayprint
from frayprint.bestiary.conditions import condition_words
from frayprint.bestiary.shelves import shelf
from frayprint.diagnostics.problems import Problems
from frayprint.documents.wording.actions import as_written, in_short
from frayprint.loading.monsters.spell_shelf import read_spell, read_weapon
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import CONDITIONS, Usage
from frayprint.scenario.editions import EDITIONS
from frayprint.words import load_words
from helpers.rendering import text_of
from helpers.running import cli, errors, write

ENGLISH = load_words("en", None, Problems())
WENDY = {"name": "Wendy", "class": "Wizard 9", "spell_dc": 16, "spell_slots": [4, 3, 3, 3, 1]}


def spells_of(**keys):
    (hero,) = frayprint.load(write({"heroes": [WENDY | keys]})).night.heroes
    return {cast.name: cast for cast in hero.cast_spells}


def monster(**keys):
    file = write({"monsters": [{"name": "Witch"} | keys]})
    return frayprint.load_monsters(file).night.monsters[0]


def printed(command, *arguments, **options):
    command(*arguments, output="out.pdf", **options)
    return " ".join("".join(text_of("out.pdf")).split())


def test_a_spell_takes_its_casters_figures():
    spells = spells_of(spells=["Fire Bolt", "Fireball (level 5)", "Cure Wounds (level 2)"])
    assert in_short(spells["Fire Bolt"].move, ENGLISH) == "+8 2d10"
    assert in_short(spells["Fireball"].move, ENGLISH).split() == ["DC", "16", "Dex", "10d6", "(½)"]
    assert spells["Cure Wounds"].spell.heals == "2d8+4"
    assert (spells["Fireball"].level, spells["Fireball"].takes_slot) == (5, True)
    assert spells["Fire Bolt"].is_at_will


def test_terms_in_brackets_survive_yamls_commas():
    file = write("heroes: [{name: Wendy, spells: [Fly (3/day, level 4, self only), Light]}]")
    fly, light = frayprint.load(file).night.heroes[0].cast_spells
    assert (fly.name, fly.usage, fly.level, fly.note) == ("Fly", Usage("day", 3), 4, "self only")
    assert (fly.takes_slot, light.name) == (False, "Light")


def test_a_warlock_casts_at_the_level_of_the_slots():
    assert spells_of(spell_slots=[0, 0, 0, 2], spells=["Fireball"])["Fireball"].level == 4


def test_a_spell_may_be_changed_or_be_ones_own():
    own = {"name": "Hex Bolt", "level": 0, "kind": "ranged", "damage": "1d8 cold", "grows": True}
    spells = spells_of(spells=[own, {"name": "Fireball", "save_damage": "8d6 cold"}])
    assert spells["Hex Bolt"].spell.damage == "2d8 cold"
    assert spells["Fireball"].move.all_damage[0].type == "cold"
    assert spells["Fireball"].move.area.feet == 20


def test_an_action_may_be_a_spell_or_cast_one():
    assert spells_of(actions=["Fireball"])["Fireball"].spell.dc == 16
    witch = monster(bonus_actions=[{"name": "Flit", "uses": "2/day", "casts": ["Fly"]}])
    (fly,) = witch.cast_spells
    assert (fly.time, fly.usage, fly.action) == ("bonus action", Usage("day", 2), "Flit")


def test_an_unknown_spell_is_a_note_and_a_near_miss_an_error():
    (note,) = frayprint.load(write({"heroes": [WENDY | {"spells": ["Turnip Rain"]}]})).notes
    assert "Turnip Rain" in str(note)
    (error,) = errors(spells_of, spells=["Firebal"])
    assert "Fireball" in error


@pytest.mark.parametrize(
    "text",
    [
        "Save DC 15.\nAt will: light\n2/day each: fireball, fly (self only)",
        "It casts these (spell save DC 15): - **At Will:** Light - **2/Day Each:** Fireball, Fly",
    ],
)
def test_a_spellcasting_text_gives_the_same_data(text):
    light, fireball, fly = monster(traits=[{"name": "Spellcasting", "text": text}]).cast_spells
    assert (light.name, fly.name) == ("Light", "Fly")
    assert (fireball.spell.dc, fireball.usage) == (15, Usage("day", 2))


def test_real_spellcasting_texts_give_the_spells_that_the_source_lists(corpus):
    file = corpus / "5e-bits-monsters.json"
    monsters = {one.name: one for one in frayprint.load_monsters(file).night.monsters}
    for record in json.loads(file.read_text("utf-8")):
        for trait in record.get("special_abilities", ()):
            if listed := trait.get("spellcasting"):
                caster = monsters[record["name"]]
                read = {cast.name.lower() for cast in caster.cast_spells if cast.is_known}
                assert read >= {spell["name"].lower() for spell in listed["spells"]}, caster.name
                slots = tuple(listed.get("slots", {}).values())
                assert caster.caster_figures.slots == slots, caster.name


def test_spells_go_with_the_spellcasting_of_the_base():
    assert monster(based_on="Mage").cast_spells
    assert not monster(based_on="Mage", without=["Spellcasting"]).cast_spells
    anew = monster(based_on="Mage", traits=[{"name": "Spellcasting", "text": "At will: fly"}])
    assert [cast.name for cast in anew.cast_spells] == ["Fly"]


def test_a_casters_card_can_be_played_from():
    text = printed(frayprint.monsters, ["Mage", "Lich"])
    assert "DC 14 Dex or 8d6 fire" in text
    assert "4/3/3/3/1" in text
    assert "3 a round" in text
    assert "See the SRD" not in text


@pytest.mark.parametrize(
    ("spell", "reaches"),
    [("Fireball", True), ("Fire Bolt", True), ("Bless", False), ("Burning Hands", False)],
)
def test_only_what_harms_at_range_is_a_volley(spell, reaches):
    assert ("Volleys" in printed(frayprint.spells, spell)) == reaches


def test_each_version_gets_one_card_and_heroes_get_their_own_sheets():
    heroes = [WENDY | {"name": name, "spells": ["Fireball"]} for name in ("Wendy", "Wanda")]
    file = write({"heroes": heroes, "encounters": [{"name": "Tower", "monsters": ["Mage"]}]})
    document = frayprint.lay_out(frayprint.load(file), frayprint.SpellsRequest())
    of_heroes, _ = document.contents
    assert "1 spell card for the heroes" in of_heroes
    assert "Wendy, Wanda" in printed(frayprint.spells, file)


def test_the_command_names_a_near_miss():
    result = cli("spells", "Firebal")
    assert result.exit_code and "Fireball" in result.output


def test_a_heros_2024_weapon_shows_its_mastery():
    file = write({"edition": 2024, "heroes": [WENDY | {"actions": ["Rapier +5, 1d8+3"]}]})
    assert "Vex: damage gives advantage" in printed(frayprint.cards, file)


def test_a_trait_with_only_words_has_a_short_form():
    trait = Action(name="Brave", also="Advantage on saves against fear.")
    assert in_short(trait.readings[0], ENGLISH) == as_written(trait, ENGLISH) == trait.also


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_spell_weapon_and_condition_is_read(edition):
    assert all(read_spell(record).readings for record in shelf("spells", edition))
    assert all(read_weapon(record).kind for record in shelf("weapons", edition))
    for name in CONDITIONS:
        english, swedish = (condition_words(name, edition, code) for code in ("en", "sv"))
        assert all(english) and all(swedish) and english.text != swedish.text
