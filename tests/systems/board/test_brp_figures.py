"""The figures of the games that the initiative board was made for."""

import pytest

import frayprint
from frayprint.scenario.skills import Skill, read_skill
from frayprint.scenario.values import Amount
from frayprint.systems.board.rules.fighters import best_skill, parry_of, spells_of, weapons_of
from helpers.running import errors, opening, write


def hero(keys, more=""):
    """One that is read with no note."""
    path = write(f"heroes: [{{name: Tora, SMI: 12, {keys}}}]\n{more}")
    assert not frayprint.check(path).notes
    return frayprint.load(path).night.heroes[0]


@pytest.mark.parametrize(
    ("typed", "skill"),
    [("9", Skill(9)), ("65%", Skill(13, 65)), ("75 %", Skill(15, 75)), ("63%", Skill(13, 63))],
)
def test_a_percentage_is_the_nearest_number_on_the_d20(typed, skill):
    assert read_skill(typed) == hero(f"FV: {typed}").combat_skill_as_typed == skill


def test_percentages_follow_a_house_ruled_die():
    keys = "FV: 65%, parera: 50%, skills: Smyga 70%, vapen: [{namn: Yxa, FV: 80%}]"
    tora = hero(keys, "rules: {board: {die: 100}}")
    skills = [best_skill(tora), parry_of(tora), tora.skill_list["Smyga"], weapons_of(tora)[0].skill]
    assert [skill.value for skill in skills] == [65, 50, 70, 80]


@pytest.mark.parametrize("typed", ["rustning: 2 (läder)", "abs: läder 2", "armor: 2-point läder"])
def test_armour_is_no_armour_class(typed):
    tora = hero(typed)
    assert (tora.armour, tora.ac) == (Amount(2, "(läder)"), None)


def test_armour_with_no_number_is_kept_in_words():
    assert hero("rustning: läder").details == {"Rustning": "läder"}


def test_a_number_under_size_is_the_characteristic():
    text = "monsters: [{name: Rese, size: 28}, {name: Jätte, size: Large}]"
    monsters = frayprint.load(text=text).night.monsters
    assert [(one.size_score, one.size) for one in monsters] == [(28, ""), (None, "Large")]
    assert hero("size: 11").size_score == hero("grundegenskaper: {STO: 11}").size_score == 11


@pytest.mark.parametrize("typed", ["{Smyga: 70%, Gömma sig: 9}", "'Smyga 70 %, Gömma sig: 9'"])
def test_skills_are_pairs_or_text(typed):
    assert hero(f"skills: {typed}").skill_list == {"Smyga": Skill(14, 70), "Gömma sig": Skill(9)}


@pytest.mark.parametrize(
    "typed",
    [
        "{name: Longbow, skill: 45%, damage: 1T6}",
        "{name: Longbow, träff: 45%, skada: 1T6, BV: 9}",
        "'Longbow 45%, 1T6'",
        "'Longbow (FV 9) 1T6'",
    ],
)
def test_a_weapon_with_a_skill_takes_nothing_from_the_bestiary(typed):
    tora = hero(f"vapen: [{typed}], spells: [Shield]")
    (bow,) = weapons_of(tora)
    assert (bow.name, bow.skill.value, bow.damage, bow.range) == ("Longbow", 9, "1T6", None)
    assert [spell.name for spell in spells_of(tora)] == ["Shield"]
    assert not tora.srd and tora.cast_spells[0].spell.level is None


def test_ties_use_the_combat_skill_or_the_best_weapon():
    night = """
        heroes:
          - {name: Ada, SMI: 11, FV: 8, vapen: [{namn: Yxa, FV: 19}]}
          - {name: Bo, SMI: 11, vapen: [{namn: Dolk, FV: 5}, {namn: Spjut, FV: 50%}]}
        encounters: [{name: X, monsters: [{name: Vätte, SMI: 11, FV: 9}]}]
    """
    assert [marker["name"] for marker in opening(night, "board")["opening"]] == [
        "Bo",
        "Vätte",
        "Ada",
    ]


def test_a_profession_and_a_weapon_skill_bring_the_board_alone():
    loaded = frayprint.load(text="heroes: [{name: A, yrke: Krigare, vapen: [Yxa 60%]}]")
    assert [system.name for system in loaded.systems.in_use] == ["board"]


@pytest.mark.parametrize(
    ("system", "skill", "armour"), [("board", Skill(9), Amount(2)), ("confl", None, None)]
)
def test_without_confl_to_hit_is_a_skill_and_a_low_ac_is_armour(system, skill, armour):
    monster = "{namn: Svartalf, SMI: 13, rustningsklass: 2, vapen: [{namn: Spjut, träff: 9}]}"
    fight = "{name: X, monsters: [{name: Svartalf, hp: [4, 5]}]}"
    text = f"systems: {system}\nmonsters: [{monster}]\nencounters: [{fight}]"
    foe = frayprint.load(text=text).night.fights[0].foes[1].monster
    assert (foe.actions[0].skill, foe.armour, foe.hp.value) == (skill, armour, 5)


def test_a_bare_distance_is_metres_only_beside_the_boards_own_figures():
    assert str(hero("yrke: Tjuv, speed: 10").speed) == "10 m"
    (note,) = frayprint.check(write("heroes: [{name: A, dex: 9, speed: 30}]")).notes
    assert "30 is taken as feet" in str(note)


def test_an_entry_changes_figures_for_one_fight():
    night = frayprint.load(
        text="monsters: [{name: Vätte, abs: 1, hit_locations: 'Huvud 3, Ben 4'}]\nencounters:\n"
        "- {name: X, monsters: [{name: Vätte, abs: 4, FV: 60%, hit_locations: {Ben: 1}}]}\n"
        "- {name: Y, monsters: [Vätte]}"
    ).night
    changed, usual = night.monsters
    assert (changed.armour.value, usual.armour.value) == (4, 1)
    assert (best_skill(changed), changed.hit_locations) == (Skill(12, 60), {"Huvud": 3, "Ben": 1})


def test_a_weapon_skill_that_lacks_its_percent_sign_is_refused():
    (error,) = errors(frayprint.check, write("heroes: [{name: A, vapen: [{namn: Yxa, FV: 75}]}]"))
    assert "Then write 75%" in error


@pytest.mark.parametrize(
    "typed",
    ["[Parry: Adds 2 to AC.]", "{Parry: Adds 2 to AC., Duck: Hides.}", "[Parry. Adds 2 to AC.]"],
)
def test_a_reaction_may_be_called_parry(typed):
    (knight,) = frayprint.load(text=f"monsters: [{{name: Sir, reactions: {typed}}}]").night.monsters
    assert (knight.reactions[0].name, knight.reactions[0].text) == ("Parry", "Adds 2 to AC.")
