"""What 5e brings to a fight: casters, allies, difficulty, rolled figures, and the strip."""

import pytest

import frayprint
from frayprint.diagnostics.problems import Problems
from frayprint.scenario.heroes import Hero
from frayprint.systems.confl.rules.difficulty import band_of
from frayprint.systems.confl.rules.lineup import line_up
from frayprint.systems.confl.rules.volleys import attack_range
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.house_rules import table_rules
from helpers.audit import words_on
from helpers.running import errors, opening, read_night, write

RULES = table_rules(ConflSettings, "confl", (), Problems())
ADA = {"name": "Ada", "class": "Fighter 5"}
BEAR = {"name": "Brown Bear", "side": "heroes", "summoned": "yes"}


def night(monsters, heroes=(ADA,), **encounter):
    return {
        "heroes": list(heroes),
        "encounters": [{"name": "E", "monsters": monsters, **encounter}],
    }


def last_fight(content):
    return read_night(write(content), Problems()).fights[-1]


def difficulty_of(content):
    return frayprint.check(write(content)).data["encounters"][0]["difficulty"]


def hit_points(content):
    return [foe.monster.hp.value for foe in last_fight(content).foes]


@pytest.mark.parametrize("caster", ["Mage", "Archmage", "Lich", "Priest"])
def test_a_caster_stands_behind_its_guards(caster):
    found = opening(night([caster, "3 Guards"]))
    assert found["lineup"] == {"Ada": ["Guard A", "Guard B", "Guard C"]}
    assert (found["back_rank"], found["aims"]) == ([caster], {caster: "Ada"})


def test_a_caster_moves_up_last():
    heroes = [ADA | {"name": name} for name in "ABCD"]
    assert opening(night(["Mage", "3 Guards"], heroes))["back_rank"] == []
    assert opening(night(["Acolyte", "4 Scouts"], heroes))["back_rank"] == ["Acolyte"]


def test_those_that_lose_the_least_move_up_first():
    content = night(["Weak", "Strong"])
    content["monsters"] = [
        {"name": name, "actions": [{"name": "Axe", "kind": "melee", "damage": melee}, bow]}
        for name, melee, bow in [
            ("Weak", "1", {"name": "Bow", "kind": "ranged", "damage": "1d8"}),
            ("Strong", "4d6", {"name": "Bow", "kind": "ranged", "damage": "4d6+1"}),
        ]
    ]
    assert opening(content)["back_rank"] == ["Weak"]


def test_an_ally_has_a_row_and_no_position():
    content = night([BEAR, {"name": "Ogre", "against": "brown bear"}])
    lineup = line_up(last_fight(content), RULES)
    bear = lineup.rows[1]
    assert (bear.name, bear.ac.value, bear.hp.value) == ("Brown Bear", 11, 34)
    assert (bear.opening_dots, bear.passive_perception) == ({"C-"}, 13)
    assert [(each.foe.name, each.beside) for each in lineup.positions] == [("Ogre", (bear.name,))]
    assert lineup.allies[bear.name].monster.name == "Brown Bear"
    assert not frayprint.check(write(content)).notes


@pytest.mark.parametrize(
    ("xp", "band"), [(6500, "low"), (6501, "moderate"), (13000, "high"), (14600, "over high")]
)
def test_the_bands_of_difficulty(xp, band):
    assert band_of(xp, [9] * 5, RULES) == band


def test_difficulty_counts_mobs_and_no_allies():
    content = night([BEAR, {"name": "11 Goblins", "mob": "yes"}])
    assert difficulty_of(content) == {"xp": 550, "band": "moderate"}


def test_house_rules_change_the_difficulty():
    content = night(["Ogre"]) | {"rules": {"confl": {"difficulty": {"xp": {"2": 900}}}}}
    assert difficulty_of(content) == {"xp": 900, "band": "high"}
    content["rules"]["confl"]["difficulty"]["low"] = [900] * 20
    assert difficulty_of(content) == {"xp": 900, "band": "low"}


@pytest.mark.parametrize(
    ("calling", "monster"),
    [("Fighter", "Ogre"), ("Fighter 3 / Wizard", "Ogre"), ("Monk 1", {"name": "Zog", "hp": 9})],
)
def test_difficulty_is_not_guessed(calling, monster):
    assert difficulty_of(night([monster], [ADA | {"class": calling}])) is None


@pytest.mark.parametrize(
    ("keys", "text", "levels"),
    [
        ({"class": "Wizard", "subclass": "Evoker", "level": 9}, "Wizard 9 (Evoker)", (9,)),
        ({"klass": "Wizard 8", "nivå": 9, "spelare": "Sam"}, "Wizard 9", (9,)),
        ({"class": "Fighter 3 / Wizard 2", "level": 5}, "Fighter 3 / Wizard 2", (3, 2)),
        ({"level": 4}, "", (4,)),
    ],
)
def test_a_level_may_stand_apart_from_the_class(keys, text, levels):
    hero = Hero.model_validate({"name": "Wendy", **keys})
    assert (hero.class_text, hero.class_levels) == (text, levels)


@pytest.mark.parametrize(
    ("entry", "rolled"),
    [
        ("2d4 Wolves", ("2d4", 2, 8)),
        ({"name": "Wolf", "count": "1T4+1"}, ("1T4+1", 2, 5)),
        ("2-5 Wolves", ("2-5", 2, 5)),
        ("3 Wolves", None),
    ],
)
def test_a_rolled_count_is_kept_as_typed(entry, rolled):
    assert {foe.rolled_count for foe in last_fight(night([entry])).foes} == {rolled}


def test_rolled_hit_points_differ_as_far_as_the_dice_allow():
    rolled = hit_points(night([{"name": "14 Goblins", "hp": "roll"}]))
    assert sorted(rolled[:11]) == list(range(2, 13))
    assert set(rolled[11:]) <= set(range(2, 13))


def test_rolled_hit_points_do_not_depend_on_other_fights():
    content = night([{"name": "4 Ogres", "kp": "slå"}])
    alone = hit_points(content)
    content["encounters"].insert(0, {"name": "D", "monsters": [{"name": "Ogre", "hp": "roll"}]})
    assert hit_points(content) == alone


def test_rolling_needs_hit_dice():
    content = night([{"name": "Zog", "hp": "roll"}])
    assert "no hit dice" not in str(errors(frayprint.check, write(content)))
    content["monsters"] = [{"name": "Zog", "hp": 9}]
    assert "no hit dice" in str(errors(frayprint.check, write(content)))


def test_the_strip_says_only_what_is_true_of_the_fight(pages):
    plain, *_ = map(words_on, pages(frayprint.protocol, write(night(["Zombie"]))))
    assert "Hate at the opening Ada." in plain
    assert not any(word in plain for word in ("Mobbing", "Volleys", "Legendary", "lair"))


def test_the_strip_times_legendary_actions(pages):
    boss, *_ = map(words_on, pages(frayprint.protocol, write(night(["Lich", "3 Zombies"]))))
    assert "They come back when Lich acts." in boss
    assert "Mobbing, 1 in front 1 each up to 1" in boss


@pytest.mark.parametrize(
    ("spell", "is_volley"),
    [
        ("Fire Bolt", True),
        ("Fireball", True),
        ("Thunderwave", False),
        ("Spirit Guardians", False),
        ("Bless", False),
        ("Healing Word", False),
        ({"name": "Boom", "range": "self (15-foot radius)", "damage": "2d6"}, False),
        ({"name": "Boom", "range": "Self (60-foot cone)", "damage": "2d6"}, False),
    ],
)
@pytest.mark.parametrize("key", ["actions", "spells"])
def test_only_what_harms_at_range_is_a_volley(key, spell, is_volley):
    (hero,) = last_fight(night(["Zombie"], [ADA | {key: [spell]}])).heroes
    move = hero.moves[0] if hero.moves else hero.cast_spells[0].move
    assert (attack_range(move, RULES, is_hero=True) is not None) == is_volley
