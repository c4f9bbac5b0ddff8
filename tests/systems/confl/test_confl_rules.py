"""CONFL's rules, with every example of the specification."""

import pickle

import pytest

import frayprint
from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.problems import Problems
from frayprint.scenario.measures import area
from frayprint.systems.confl.rules import escape, volleys
from frayprint.systems.confl.rules.areas import count_targets
from frayprint.systems.confl.rules.lineup import can_strike, line_up, strikes_first
from frayprint.systems.confl.rules.mobbing import deal, mobbing_limit
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.system import ConflSystem
from frayprint.systems.confl.template_api.names import template_names
from frayprint.systems.house_rules import table_rules
from frayprint.words import load_words
from helpers.running import SAMPLES, errors, opening, read_night, write
from helpers.scenarios import scenario

RULES = table_rules(ConflSettings, "confl", (), Problems())
NAMES = template_names(RULES, load_words("en", None, Problems()), ())
PARTY = [
    {"name": "F", "class": "Fighter"},
    {"name": "C", "class": "Cleric"},
    {"name": "W", "class": "Wizard", "rank": "back"},
]
ARCHER = {"name": "Archer", "actions": [{"name": "Bow", "kind": "ranged", "damage": "1d6"}]}


def fight(monsters, heroes=PARTY, rules=None, **encounter):
    encounters = [{"name": "E", "monsters": monsters, **encounter}]
    return {
        "heroes": heroes,
        "monsters": [ARCHER],
        "encounters": encounters,
        "rules": {"confl": rules or {}},
    }


def notes(content):
    return " ".join(map(str, frayprint.check(write(content)).notes))


@pytest.mark.parametrize(
    ("typed", "count"),
    [("radius 20", 4), ("30 ft cube", 6), ("15-foot cone", 2), ("100' line", 4), ("6 m radie", 4)],
)
def test_areas(typed, count):
    assert count_targets(area(typed), RULES) == count


def test_only_the_last_group_of_an_area_has_anyone_spared():
    melee = NAMES["fight"](["A", "B", "C"], {"X": 1, "Y": 1, "Z": 1}, [["A", "X"], ["B", "C", "Y"]])
    blast = NAMES["area_attack"](melee, "20 ft radius", ["Z", "X", "Y"])
    assert (blast["hit"], blast["spared"], blast["friends"]) == (
        ["Z", "X", "A", "Y"],
        ["B", "C"],
        ["A"],
    )


@pytest.mark.parametrize(
    ("counts", "limit"),
    [
        ((1, 1, 0), 1),
        ((1, 1, 1), 3),
        ((3, 3, 2), 3),
        ((3, 3, 3), 8),
        ((8, 8, 7), 8),
        ((8, 8, 8), None),
    ],
)
def test_mobbing_limits(counts, limit):
    assert mobbing_limit(counts, RULES) == limit


def test_places_are_dealt_limit_by_limit():
    assert deal([0] * 4, 7, RULES) == [3, 2, 1, 1]
    assert deal([0] * 2, 30, RULES) == [22, 8]


def test_dots_change_the_order_of_hate_but_not_the_rows():
    dots = {
        "Fighter": "N-",
        "Barbarian": "N+",
        "Paladin": "",
        "Cleric": "C+",
        "Bard": "",
        "Warlock": ["C−", "O"],
        "Wizard": "O",
        "Rogue": "O N-",
    }
    found = opening(
        fight(
            ["Rat"],
            [{"name": name, "class": name, "dots": own} for name, own in reversed(dots.items())],
        )
    )
    assert found["rows"] == list(dots)
    assert found["hate_order"] == [
        "Cleric",
        "Rogue",
        "Wizard",
        "Barbarian",
        "Paladin",
        "Bard",
        "Fighter",
        "Warlock",
    ]


def test_a_bow_in_the_volleys():
    bow = volleys.weapon_range(2, RULES)
    assert [bow.quality(left) for left in (11, 10, 3, 2)] == [
        "out",
        "disadvantage",
        "disadvantage",
        "normal",
    ]


@pytest.mark.parametrize(("feet", "rounds"), [(150, 2), (299, 2), (300, 5), (500, 9)])
def test_spells_in_the_volleys(feet, rounds):
    assert volleys.spell_range(feet, RULES) == (rounds, rounds)


@pytest.mark.parametrize(
    ("quarry", "hunter", "points"), [(35, 30, 1), (30, 30, 0), (30, 60, 0), (30, 65, -1)]
)
def test_escape_points(quarry, hunter, points):
    assert escape.escape_points(quarry, hunter, RULES) == points


def test_a_quarry_that_is_not_followed_adds_the_hunters_speed():
    assert escape.escape_points(escape.fleeing_speed(30, 60, is_followed=False), 60, RULES) == 1
    assert (
        "90\u00a0ft against 60"
        in NAMES["chase_example"]("Q", "H", [[30, 60]], followed=False)["story"]
    )


@pytest.mark.parametrize(
    ("heroes", "monsters", "home", "first"),
    [
        (True, False, "monsters", "heroes"),
        (False, True, "heroes", "monsters"),
        (True, True, "monsters", "monsters"),
        (False, False, None, None),
    ],
)
def test_light_and_then_home_ground_strike_first(heroes, monsters, home, first):
    assert strikes_first(heroes, monsters, home) == first


def test_the_hate_list():
    heroes = {
        "stout": ("Fighter", "Stout"),
        "hob": ("Hob Barbar", ""),
        "thief": ("Rogue (Thief) 3", "Hobgoblin"),
        "assassin": ("Rogue 5, Assassin", "Half-elf"),
        "mixed": ("Fighter 3 / Wizard 2", ""),
        "hireling": ("", ""),
        "listed": (["Monk", "Druid"], ""),
        "artificer": ("Artificer", "Half-Orc"),
        "bard": ("level 3 lore bard", ""),
        "jägare": ("Utbygdsjägare", ""),
        "knight": ("Eldritch Knight Fighter", ""),
    }
    rows = opening(
        fight(
            ["Rat"],
            [{"name": name, "class": own, "race": race} for name, (own, race) in heroes.items()],
        )
    )["rows"]
    assert rows == [
        "knight",
        "jägare",
        "mixed",
        "hireling",
        "listed",
        "artificer",
        "bard",
        "thief",
        "assassin",
        "stout",
        "hob",
    ]


def test_a_near_miss_of_a_class_is_an_error_and_a_new_class_a_note():
    (error,) = errors(frayprint.check, write("heroes:\n- {name: A, class: Rouge 3}"))
    assert error.startswith("night.yaml:2:20:") and "Did you mean 'Rogue'?" in error
    assert "stands with Multiclass" in notes("heroes:\n- {name: A, class: Artificer}")


@pytest.mark.parametrize(
    ("rules", "rows"),
    [
        ({"order_by": "hp"}, "WFC"),
        ({"order_by": "listed"}, "CWF"),
        ({"hate_list": ["Magiker", "Cleric", "Fighter"]}, "WCF"),
        ({"last_ancestries": ["Elf"]}, "CWF"),
    ],
)
def test_other_orders(rules, rows):
    heroes = [
        {"name": "C", "class": "Cleric", "hp": 5},
        {"name": "W", "class": "Wizard", "hp": 30},
        {"name": "F", "class": "Fighter", "hp": 9, "race": "High elf"},
    ]
    assert "".join(opening(fight(["Rat"], heroes, rules))["rows"]) == rows


def test_the_barrow():
    barrow, moor = (
        found["confl"] for found in frayprint.check(SAMPLES / "barrow.yaml").data["encounters"]
    )
    assert barrow["rows"] == ["Felix", "Doris", "Cecilia", "Mike", "Wendy", "Terry"]
    assert barrow["lineup"] == {
        "Felix": ["Wight"],
        "Doris": ["Skeleton A"],
        "Cecilia": ["Skeleton B"],
        "Terry": ["Skeleton C"],
    }
    assert barrow["first_strike"] == {
        "Felix": "monsters",
        "Doris": "heroes",
        "Cecilia": "monsters",
        "Terry": "monsters",
    }
    assert [len(foes) for foes in moor["lineup"].values()] == [3, 2, 1, 1]
    assert moor["aims"] == {"Scout A": "Felix", "Scout B": "Felix"}
    assert (barrow["volley_rounds"], moor["volley_rounds"]) == (1, "2d10 ÷ 6")


def test_with_the_most_hated_in_back_the_weakest_that_can_strike_move_up():
    found = opening(
        fight(["Archer", "Wight", "3 Skeleton"], heroes=[*PARTY[:2], PARTY[2] | {"dots": "C"}])
    )
    assert found["lineup"] == {"F": ["Skeleton A"], "C": ["Skeleton B"]}
    assert found["aims"] == dict.fromkeys(["Archer", "Wight", "Skeleton C"], "W")


def test_breaths_do_not_decide_rank_and_no_attack_stands_in_front():
    found = opening(fight(["Shrieker", "Young Red Dragon"]))
    assert found["lineup"] == {"F": ["Young Red Dragon"], "C": ["Shrieker"]}


def test_a_mob_counts_as_its_number_and_a_latecomer_has_no_place():
    found = opening(
        fight([{"name": "Rat", "count": 7, "mob": True}, {"name": "Ogre", "late": True}])
    )
    assert found["mobs"] == {"Rat": {"lineup": {"F": 4, "C": 3}, "back_rank": 0}}
    assert found["not_placed"] == ["Ogre"]


def test_with_no_hero_in_front_all_count_as_in_front():
    assert opening(fight(["2 Wolf"], [hero | {"rank": "back"} for hero in PARTY]))["lineup"] == {
        "F": ["Wolf A"],
        "C": ["Wolf B"],
    }


def test_what_is_stated_stands_with_a_note_if_it_breaks_a_rule():
    crowded = fight([{"name": "Wolf", "count": 2, "against": "c"}])
    assert opening(crowded)["lineup"] == {"C": ["Wolf A", "Wolf B"]}
    assert "the mobbing limit is 1" in notes(crowded)
    assert "must try to put 2 in front" in notes(fight([{"name": "Archer", "rank": "back"}]))
    assert "only a hero in the front rank can be struck" in notes(
        fight([{"name": "Wolf", "against": "W"}])
    )
    assert "needs 2 protectors" in notes(fight(["Wolf"], PARTY[1:]))
    assert notes(fight(["2 Wolf", {"name": "Archer", "against": "W"}])) == ""


def test_hero_changes_hold_for_one_fight():
    content = fight(["3 Wolf"], PARTY)
    content["encounters"].insert(
        0,
        {
            "name": "D",
            "monsters": ["3 Wolf"],
            "heroes": [{"name": "w", "rank": "front"}, {"name": "C", "absent": True}],
        },
    )
    assert list(opening(content)["lineup"]) == ["F", "W"]
    assert list(opening(content, encounter=1)["lineup"]) == ["F", "C"]


@pytest.mark.parametrize("seed", range(80))
def test_our_lineups_keep_the_limits_and_favour_the_hated(seed):
    (found,) = read_night(write(scenario(seed, 8, 60, is_stated=False)), Problems()).fights
    lineup = line_up(found, RULES)
    counts = [lineup.count_on(hero) for hero in lineup.front]
    assert min(counts) >= 1 or not any(each.in_back for each in lineup.positions)
    assert all(max(counts) <= limit for limit in (1, 3, 8) if min(counts) < limit)
    strikers = [
        sum(each.beside.count(hero) for each in lineup.positions if can_strike(each.foe))
        for hero in lineup.front
    ]
    assert strikers == sorted(strikers, reverse=True)
    assert sum(each.in_front + each.in_back for each in lineup.positions) == sum(
        foe.number for foe in found.foes if not foe.entry.late
    )


def test_each_fight_is_lined_up_once(monkeypatch):
    fights = []

    def count_and_line_up(fight, rules):
        fights.append(fight.number)
        return line_up(fight, rules)

    monkeypatch.setattr("frayprint.systems.confl.system.line_up", count_and_line_up)
    frayprint.protocol(SAMPLES / "barrow.yaml", copies=3)
    assert fights == [1, 2]


def test_a_template_is_given_what_can_be_pickled():
    heroes = read_night(SAMPLES / "barrow.yaml", Problems()).heroes
    names = template_names(RULES, load_words("en", None, Problems()), heroes)
    copy = pickle.loads(pickle.dumps(names))
    assert copy["deal"](7, 4) == [3, 2, 1, 1]
    assert copy["heroes"][0]["name"] == "Felix"


def system_for(content):
    return ConflSystem(read_night(write(content), Problems()), RULES)


def test_the_opening_is_told_in_both_languages():
    rats = {"name": "Rat", "count": 3, "mob": True}
    monsters = [rats, "Archer", {"name": "Ogre", "late": True}]
    system = system_for(fight(monsters, home_ground="monsters", setting="dungeon"))
    lines = list(system.opening(system.night.fights[0]).lines())
    assert [line.in_words("en") for line in lines] == [
        "Hate order: F, C, W",
        "  On F: Rat ×2 (the monsters strike first)",
        "  On C: Rat (the monsters strike first)",
        "  Back rank: Archer",
        "  Aiming at F: Archer",
        "  Without a place: Ogre",
        "Volley rounds: 1",
    ]
    assert [line.in_words("sv") for line in lines[:2]] == [
        "Hatordning: F, C, W",
        "  Mot F: Rat ×2 (monstren slår först)",
    ]


def test_swedish_findings_name_the_swedish_keys():
    (slip,) = system_for(fight(["Rat"], [{"name": "A", "class": "Rouge"}])).findings
    assert slip.what.in_words("sv") == (
        "'Rouge' finns inte på hatlistan. Menade du 'Rogue'? "
        "Är det en egen klass lägger du till den i 'hatlista' under 'regler: confl:'."
    )


@pytest.mark.parametrize(
    ("call", "english", "swedish"),
    [
        (lambda: NAMES["fight"](["A"], {"A": 1}), "in the fight twice", "två gånger"),
        (lambda: NAMES["fight"]([], {"X": 1}), "at least one hero", "minst en hjälte"),
        (lambda: NAMES["fight"](["A"], {}, back=["B"]), "not in the fight", "inte med i striden"),
        (lambda: NAMES["targets"]("big"), "'big' is no area.", "'big' är inget område."),
        (lambda: NAMES["volley"](3, 1), "the hands", "antalet händer"),
    ],
)
def test_a_template_is_told_what_it_gave_wrong(call, english, swedish):
    with pytest.raises(InvalidValue) as caught:
        call()
    assert english in caught.value.message.in_words("en")
    assert swedish in caught.value.message.in_words("sv")
