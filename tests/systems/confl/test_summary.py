"""What a protocol's column says of a monster."""

import re

import pytest

import frayprint
from frayprint.bestiary.shelves import shelf
from frayprint.diagnostics.problems import Problems
from frayprint.loading.decks import read_deck
from frayprint.scenario.actions.parts import bare_name
from frayprint.scenario.editions import EDITIONS
from frayprint.scenario.multiattack import is_multiattack
from frayprint.scenario.spells.lists import is_spellcasting
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.summary.monsters import summarise
from frayprint.systems.confl.summary.parts import Ticks
from frayprint.words import load_words
from helpers.rendering import text_of
from helpers.running import write

ENGLISH = load_words("en", None, Problems())
SWEDISH = load_words("sv", None, Problems())


def summary_of(name, words=ENGLISH):
    (monster,) = read_deck([name], Problems(), "2014").monsters
    return summarise(monster, words, ConflSettings())


def home_made(**keys):
    file = write({"monsters": [{"name": "Witch", "hp": 20} | keys]})
    return summarise(frayprint.load_monsters(file).night.monsters[0], ENGLISH, ConflSettings())


def lines_of(summary):
    rows = [
        pieces
        for section in summary.sections
        for pieces in (section.heading, *(line.pieces for line in section.lines))
    ]
    texts = (
        "".join("☐" * p.number if isinstance(p, Ticks) else p.text for p in row) for row in rows
    )
    return [" ".join(text.split()) for text in texts if text]


@pytest.mark.parametrize("name", ["Goblin", "Skeleton", "Wolf", "Ogre", "Ghoul", "Zombie", "Troll"])
def test_a_simple_monster_needs_no_page_behind(name):
    assert not summary_of(name).needs_stat_block


def test_a_dragon_has_saves_and_boxes():
    dragon = summary_of("Adult Black Dragon")
    assert [save.bonus for save in dragon.saves] == ["+6", "+7", "+10", "+2", "+6", "+8"]
    assert "Acid Breath ☐ 5–6 · Dex 18, 12d8 acid, half · 2 targets" in lines_of(dragon)
    assert "Legendary actions ☐☐☐" in lines_of(dragon)
    assert list(dragon.conditions) == ["frightened", "prone"]


def test_a_mage_leads_with_its_cantrip_and_then_its_highest_spells():
    mage = summary_of("Mage")
    names = [line.name for line in mage.sections[0].lines]
    assert names[:5] == ["Fire Bolt", "Cone of Cold", "Ice Storm", "Fireball", "Suggestion"]
    assert "Spell DC 14, check +3 · 9 more spells: page behind" in lines_of(mage)
    assert lines_of(mage)[1] == "Cone of Cold 5th · Con 14, 8d8 cold, half · 6 targets"
    assert "1st ☐☐☐☐ 2nd ☐☐☐ 3rd ☐☐☐ 4th ☐☐☐ 5th ☐ Concentrating" in " ".join(lines_of(mage))
    assert (mage.attack_bonus, mage.needs_stat_block) == (6, True)


def test_a_ghoul_leads_with_what_paralyses():
    ghoul = summary_of("Ghoul", SWEDISH)
    assert lines_of(ghoul)[0].startswith("Claws +4, 2T4+2; Fys 10, annars förlamad, nytt slag")
    assert ghoul.attack_bonus == 4


def test_a_short_text_is_printed_and_a_long_one_is_pointed_to():
    short = home_made(traits=[{"name": "Cackle", "text": "Nobody near it can rest."}])
    assert "Cackle Nobody near it can rest." in lines_of(short)
    assert not short.needs_stat_block
    long = home_made(traits=[{"name": "Cackle", "text": "Nobody near it can rest. " * 12}])
    assert "Cackle Nobody near it can rest; more on the page behind" in lines_of(long)
    assert long.needs_stat_block


def test_saves_that_say_more_than_a_bonus_are_printed_as_typed():
    witch = home_made(dexterity=14, saves="Con +4 (+6 against poison)")
    assert [save.bonus for save in witch.saves] == ["–", "+2", "+4", "–", "–", "–"]
    assert "Saves Con +4 (+6 against poison)" in lines_of(witch)


@pytest.mark.parametrize("edition", EDITIONS)
def test_no_action_of_the_bestiary_vanishes(edition):
    names = [record.name for record in shelf("monsters", edition)]
    for monster in read_deck(names, Problems(), edition).monsters:
        text = " ".join(lines_of(summarise(monster, ENGLISH, ConflSettings())))
        for key, actions in monster.sections.items():
            for action in actions:
                if not (key == "traits" or is_multiattack(action.name) or is_spellcasting(action)):
                    assert bare_name(action.name) in text, monster.name


def test_a_spell_for_the_caster_alone_is_not_shown_as_an_attack():
    assert not [line for line in lines_of(summary_of("Night Hag")) if "Cha 14" in line]


def test_the_page_behind_has_each_spell_once_with_its_casters_figures():
    fight = {"name": "Tower", "monsters": ["Mage", "Witch"]}
    witch = {"name": "Witch", "based_on": "Mage"}
    file = write({"heroes": ["Ada"], "monsters": [witch], "encounters": [fight]})
    frayprint.protocol(file, output="out.pdf")
    behind = " ".join(text_of("out.pdf").split())
    assert "Tower Stat blocks and spells" in behind
    assert behind.count("Fireball. Level 3.") == 1
    assert "DC 14 Dex or 8d6 fire" in behind
    assert "SRD 5.1" in behind


def test_a_legendary_attack_has_its_figures_and_a_vast_area_no_count():
    lines = lines_of(summary_of("Adult Black Dragon"))
    assert "Tail Attack +11, 2d8+6" in lines
    assert any(line.endswith("24 hours · all in range") for line in lines)


@pytest.mark.parametrize(
    ("rank", "roll", "other"), [("front", "11+", "16+"), ("back", "16+", "11+")]
)
def test_the_roll_in_a_cell_is_that_of_the_rank(rank, roll, other):
    actions = [
        {"name": "Axe", "kind": "melee", "to_hit": 7, "damage": "1d6"},
        {"name": "Bow", "kind": "ranged", "to_hit": 2, "range": 80, "damage": "1d8"},
    ]
    monsters = [{"name": "Raider", "hp": 9, "actions": actions}, {"name": "Wall", "hp": 9}]
    foes = [{"name": "Raider", "rank": rank}, {"name": "Wall", "rank": "front"}]
    fights = [{"name": "Ford", "monsters": foes}]
    file = write(
        {"heroes": [{"name": "Ada", "ac": 18}], "monsters": monsters, "encounters": fights}
    )
    frayprint.protocol(file, output="out.pdf")
    assert roll in text_of("out.pdf")
    assert other not in text_of("out.pdf")


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_caster_of_the_bestiary_has_its_numbers(edition):
    names = [record.name for record in shelf("monsters", edition)]
    for monster in read_deck(names, Problems(), edition).monsters:
        if monster.cast_spells:
            assert all(cast.dc for cast in monster.cast_spells), monster.name
            text = " ".join(lines_of(summarise(monster, ENGLISH, ConflSettings())))
            assert not re.search(r"\bmod\b", text), monster.name


def test_a_crowded_column_keeps_what_the_monster_is_immune_to():
    heroes = [{"name": name, "class": "Fighter 12"} for name in "ABCDE"]
    fight = {"name": "Crypt", "monsters": ["Lich", "4 Guards"]}
    file = write({"edition": 2014, "heroes": heroes, "encounters": [fight]})
    frayprint.protocol(file, output="out.pdf")
    front = " ".join(text_of("out.pdf").split()).split("Stat blocks and spells")[0]
    assert "Immune poison, nonmagical weapons" in front
