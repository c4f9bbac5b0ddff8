"""A typed value is read whole or refused."""

import pytest

import frayprint
from frayprint.diagnostics.errors import InvalidValue
from frayprint.scenario import counts, measures, values
from frayprint.scenario.classes import read_classes
from frayprint.scenario.heroes import Hero
from frayprint.systems.confl.rules.escape import chase_speed
from helpers.audit import pdf_text
from helpers.running import errors, opening, sound_night, write


@pytest.mark.parametrize(
    ("typed", "classes"),
    [
        ("Fighter, Level 5", {"Fighter": 5}),
        ("Level 5 Fighter", {"Fighter": 5}),
        ("Fighter (lvl. 5)", {"Fighter": 5}),
        ("Fighter / Level 5 / Half-Orc", {"Fighter": 5}),
        ("Fighter; Soldier; 5", {"Fighter": 5}),
        ("5th-level wood elf ranger", {"Ranger": 5}),
        ("Rogue, Assassin 5", {"Rogue": 5}),
        ("Rogue/Assassin", {"Rogue": None}),
        ("Rogue/Thief", {"Rogue": None}),
        ("Elf, Wizard 5", {"Wizard": 5}),
        ("Elf (Wizard 5)", {"Wizard": 5}),
        ("Dvärg, krigare, nivå 3", {"Fighter": 3}),
        ("Gnome, Artificer, Level 4", {"Artificer": 4}),
        ("Fighter 3, Wizard 2", {"Fighter": 3, "Wizard": 2}),
        ("Level 3 Fighter, level 2 Wizard", {"Fighter": 3, "Wizard": 2}),
        ("Fighter 3 Mystic 2", {"Fighter": 3, "Mystic": 2}),
        ("Fighter/Wizard 3/2", {"Fighter": 3, "Wizard": 2}),
    ],
)
def test_classes(typed, classes):
    assert {one.known or one.typed: one.level for one in read_classes(typed)} == classes
    assert Hero(name="A", class_=typed).class_levels == tuple(filter(None, classes.values()))


@pytest.mark.parametrize(
    ("typed", "speeds"),
    [
        ("6 sq", {"walk": 30}),
        ("10 yards", {"walk": 30}),
        ("1 000 ft", {"walk": 1000}),
        ("1,000", {"walk": 1000}),
        ("80/320 ft.", {"walk": 80}),
        ("30 ft. (40 ft. in wolf form)", {"walk": 30}),
        ("9 m, flyga 18 m", {"walk": 30, "fly": 60}),
        ("30 fly 60 swim 20", {"walk": 30, "fly": 60, "swim": 20}),
        ("10 ft, 60 ft flying", {"walk": 10, "fly": 60}),
        ("0 ft., fly 40 ft. (hover)", {"walk": 0, "fly": 40}),
    ],
)
def test_speeds(typed, speeds):
    assert measures.distance(typed).speeds == speeds
    assert chase_speed(Hero(name="A", speed=typed)) == max(speeds.values())


@pytest.mark.parametrize(
    ("typed", "area"),
    [
        ("5 ft wide, 100 ft long line", ("line", 100)),
        ("line 100 ft long 5 ft wide", ("line", 100)),
        ("5 x 100 ft line", ("line", 100)),
        ("4 squares radius", ("radius", 20)),
        ("1 square radius", ("radius", 5)),
        ("40 ft diameter sphere", ("radius", 20)),
        ("40-foot-high, 20-foot-radius cylinder", ("radius", 20)),
        ("10x10 ft square", ("square", 10)),
        ("20 square", ("square", 20)),
        ("kon 4,5 m", ("cone", 15)),
    ],
)
def test_areas(typed, area):
    assert measures.area(typed) == area


CUT_SHORT = ["12 or 15", "2x3", "10-15", "10 to 15", "5, 6, 9", "5k", "65%", "5 + five", "1.200"]


@pytest.mark.parametrize(
    ("reader", "typed"),
    [
        *((values.hit_points, typed) for typed in CUT_SHORT),
        *((values.armour, typed) for typed in CUT_SHORT),
        *((values.score, typed) for typed in [*CUT_SHORT, "15 sword, 12 bow"]),
        *(
            (measures.distance, typed)
            for typed in ["3 km", "6 hexes", "30-40 ft", "30 or 40", "1d6"]
        ),
        *((measures.distance, typed) for typed in ["1.000 ft", "30 ft + 10", "30, fly 2 leagues"]),
        *(
            (measures.area, typed)
            for typed in ["3 hex cone", "5 ft wide line", "10 x 20 ft square"]
        ),
        (measures.area, "15 ft cone or 30 ft line"),
    ],
)
def test_what_cannot_be_read_whole_is_refused(reader, typed):
    with pytest.raises(InvalidValue):
        reader(typed)


@pytest.mark.parametrize(
    ("typed", "most"), [("1d4 + 1", 5), ("2 d6", 12), ("d4", 4), ("2 - 3", 3), ("1,000", 1000)]
)
def test_counts(typed, most):
    number, name = counts.split_count(f"{typed} kobolds")
    assert (counts.count(number), name) == (most, "kobolds")


def fight_with(line):
    return f"heroes: [{{name: Ada, class: Monk}}]\nencounters:\n- name: E\n  monsters:\n  - {line}"


@pytest.mark.parametrize("name", ["3 Goblins", "Goblin", "Zzyx"])
@pytest.mark.parametrize("hp", ["[5, 6, 9]", "'5, 6, 9'", "'5,6,9'", "5; 6 and 9"])
def test_each_has_its_own_hit_points_and_all_share_a_card(name, hp):
    found = sound_night(fight_with(f"{{name: {name}, hp: {hp}}}"))
    assert [foe.monster.hp.value for foe in found.fights[0].foes] == [5, 6, 9]
    assert {foe.monster.identity for foe in found.fights[0].foes} == {found.monsters[0].identity}
    assert len(found.monsters) == 1


def test_a_mob_keeps_its_members_hit_points():
    (mob,) = sound_night(fight_with("{name: Rat, mob: yes, hp: [1, 2]}")).fights[0].foes
    assert (mob.number, mob.member_hp, mob.monster.hp) == (2, (1, 2), None)


def test_a_list_of_the_wrong_length_is_an_error():
    (error,) = errors(frayprint.check, write(fight_with("{name: 3 Goblins, hp: [5, 6]}")))
    assert "for 2 monsters, but the count is 3" in error


FORMULA = "5 + five times your level"


@pytest.mark.parametrize(
    "content",
    [
        f"monsters: [{{name: Hound, based_on: Wolf, hp: {FORMULA}}}]",
        fight_with(f"{{name: Wolf, hp: {FORMULA}}}"),
        "include: hound.md\n" + fight_with("Hound"),
    ],
)
def test_a_formula_is_printed_as_typed(content):
    write(f"```statblock\nname: Hound\nac: 15\nhp: {FORMULA}\n```\n", "hound.md")
    assert sound_night(content).monsters[0].hp is None
    assert FORMULA in pdf_text(frayprint.monsters(write(content)).files[0])


@pytest.mark.parametrize(
    ("content", "line", "says"),
    [
        ("heroes: [{name: A, dex: 9, skill: 65}]", 1, "Is 65% meant? Then write 65%."),
        ("systems: board\n" + fight_with("{name: Wolf, skill: 65}"), 6, "Is 65% meant?"),
        (fight_with("{name: Wolf, ac: 60}"), 5, "Is 60% meant?"),
        ("monsters: [{name: M, actions: [{name: Axe, to_hit: 70}]}]", 1, "Is 70% meant?"),
        ("heroes: [{name: A, dex: 65%}]", 1, "Only skills"),
        ("heroes: [{name: A, dexterty: 9}]", 1, "Did you mean 'dexterity'"),
        ("heroes: [{name: A, ca: 9}]", 1, "is not a key"),
    ],
)
def test_what_cannot_be_meant_is_an_error_at_its_line(content, line, says):
    (error,) = errors(frayprint.check, write(content))
    assert error.startswith(f"night.yaml:{line}:") and says in error


def test_a_high_skill_stands_if_the_die_allows_it():
    fight = "encounters: [{name: E, monsters: [Wolf]}]\n"
    assert opening(fight + "heroes: [{name: A, dex: 9, skill: 24}]", "board")
    assert opening(fight + "heroes: [{name: A, skill: 65}]\nrules: {board: {die: 100}}", "board")


def test_modifiers_for_scores_earn_a_note():
    (note,) = frayprint.check(write("monsters: [{name: M, str: 3, dex: 2, con: 0}]")).notes
    assert "Are they modifiers?" in str(note)


@pytest.mark.parametrize(
    ("hero", "rules", "systems"),
    [
        ("class: Monk, dex: 12", "", {"confl"}),
        ("dex: 12", "", {"board"}),
        ("class: Monk, skill: 12", "", {"confl", "board"}),
        ("class: Monk", "rules: {bräde: {die: 12}}", {"confl", "board"}),
    ],
)
def test_the_default_systems(hero, rules, systems):
    content = f"heroes: [{{name: A, {hero}}}]\nencounters: [{{name: E, monsters: Wolf}}]\n{rules}"
    (encounter,) = frayprint.check(write(content)).data["encounters"]
    assert {name for name in ("confl", "board") if encounter.get(name)} == systems


def test_an_unknown_key_is_a_detail_with_a_note():
    result = frayprint.monsters(write("monsters: [{name: M, loot: 3 gp, details: {Mood: sour}}]"))
    text = pdf_text(result.files[0])
    assert "Loot 3 gp" in text and "Mood sour" in text
    assert "'loot' is not a key of a monster, so it is printed" in str(result.notes[0])
