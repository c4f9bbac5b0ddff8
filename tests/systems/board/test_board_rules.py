"""The initiative board's rules, with every example of the specification."""

import pickle
from fractions import Fraction
from pathlib import Path

import pytest

import frayprint
from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.problems import Problems
from frayprint.systems.board.rules.exchanges import Duellist, attack_and_defend
from frayprint.systems.board.rules.rolls import Attempt, cost_after_discount, may_defend
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.system import BoardSystem
from frayprint.systems.board.template_api.names import template_names
from frayprint.systems.house_rules import table_rules
from frayprint.words import load_words
from helpers.running import SAMPLES, errors, opening, read_night, write

RULES = table_rules(BoardSettings, "board", (), Problems())
BOARD = template_names(RULES, load_words("en", None, Problems()), ())
GERAN, THIEF = BOARD["fighter"]("Geran", 17, 9), BOARD["fighter"]("Thief", 12, 15)


def markers(heroes, monsters=(), rules=None, **encounter):
    scenario = {
        "heroes": heroes,
        "encounters": [{"name": "E", "monsters": list(monsters), **encounter}],
    }
    return opening(scenario | {"systems": "board", "rules": {"board": rules or {}}}, "board")


def exchange_costs(attack, defence, rolls):
    attacker = Duellist("A", 0, attack, rolls[0])
    defender = Duellist("D", 0, defence, rolls[1])
    exchange = attack_and_defend(attacker, defender, RULES)
    return exchange.first.cost, exchange.answer.cost


def test_the_highest_dexterity_is_furthest_behind():
    assert (GERAN["at"], THIEF["at"]) == (21, 15)


@pytest.mark.parametrize(
    ("rolls", "costs", "positions", "leader"),
    [
        ((9, 15), (6, 15), (27, 30), "Geran"),
        ((9, 12), (15, 15), (36, 30), "Thief"),
        ((18, 15), (15, 15), (36, 30), "Thief"),
        ((18, 3), (15, 15), (36, 30), "Thief"),
    ],
)
def test_the_first_exchange(rolls, costs, positions, leader):
    bout = BOARD["first_exchange"](GERAN, THIEF, rolls)
    assert (bout["costs"]["Geran"], bout["costs"]["Thief"]) == costs
    assert (bout["after"]["Geran"], bout["after"]["Thief"]) == positions
    assert bout["next"] == leader


def test_a_quick_move_trades_skill_for_steps():
    attempt = Attempt(17, quick=5)
    assert (attempt.target, attempt.cost("attack", RULES)) == (12, 10)


def test_a_stake_raises_the_effect_and_loses_the_low_rolls():
    attempt = Attempt(12, stake=4)
    assert [attempt.effect(roll) for roll in (1, 4, 5, 12, 13)] == [None, None, 9, 16, None]
    assert attempt.chance(RULES) == Fraction(40, 100)


def test_a_feint_in_defence_needs_its_house_rule():
    defender = BOARD["fighter"]("D", 14, at=0, feint=8, quick=5)
    with pytest.raises(ValueError, match="feint_in_defence"):
        BOARD["exchange"](BOARD["fighter"]("A", 15, at=0), defender, (7, 1))
    house = table_rules(BoardSettings, "board", [{"feint_in_defence": "yes"}], Problems())
    bout = template_names(house, load_words("en", None, Problems()), ())["exchange"](
        BOARD["fighter"]("A", 15, at=0), defender, (7, 1)
    )
    assert "rolls 7 against 7" in bout["story"]
    assert "rolls 1 against 1 and succeeds" in bout["story"]
    assert bout["costs"]["D"] == 10


@pytest.mark.parametrize(("ahead", "may"), [(15, True), (16, False), (30, False)])
def test_being_outmanoeuvred(ahead, may):
    assert may_defend(ahead, RULES) is may


def test_the_upper_hand_needs_a_failed_attack():
    assert exchange_costs(Attempt(10), Attempt(12), (11, 8)) == (15, 7)
    assert exchange_costs(Attempt(10), Attempt(12), (10, 8)) == (15, 15)


def test_discounts_add_up_and_stop_at_the_least_cost():
    assert exchange_costs(Attempt(5), Attempt(20, quick=6), (11, 14)) == (15, 1)
    assert cost_after_discount(0, 3, RULES) == 0


def test_numerals_rise_anticlockwise_from_a_five_on_the_star():
    assert [RULES.numeral(position) for position in range(-1, 7)] == [4, 5, 1, 2, 3, 4, 5, 1]


def test_ties_go_by_skill_and_are_undecided_without_one():
    scores = {"A": (13, 10), "B": (13, 15), "C": (9, 12), "D": (9, 12), "E": (5, 12), "F": (5, "")}
    found = markers(
        [
            {"name": name, "dex": dex, "combat_skill": skill}
            for name, (dex, skill) in scores.items()
        ],
        ["Rat"],
    )
    assert [(m["name"], m["tie"]) for m in found["opening"] if m["side"] == "Heroes"] == [
        ("B", None),
        ("A", None),
        ("C", "simultaneous"),
        ("D", "simultaneous"),
        ("E", "undecided"),
        ("F", "undecided"),
    ]


def test_dexterity_above_the_ring_is_a_lap_behind():
    assert markers([{"name": "Zip", "dex": 34}], ["Rat"])["opening"][0]["position"] == -4


def test_the_ambush_of_the_alley():
    found = frayprint.check(SAMPLES / "alley.yaml").data["encounters"][1]["board"]
    assert [(m["name"], m["side"], m["position"]) for m in found["opening"]] == [
        *((f"Tjuv {letter}", "Tjuvar", 0) for letter in "ABC"),
        *((name, "Heroes", 15) for name in ("Åsa", "Ylva", "Torkel", "Geran")),
    ]
    assert found["late"] == ["Stadsvakt"]
    assert found["may_avoid_surprise"] == ["Åsa", "Ylva", "Torkel", "Geran"]


def test_surprise_from_the_usual_start_and_of_named_combatants():
    monsters = [{"name": "Goblin", "count": 2}, {"name": "Orc", "called": "Grub"}]
    found = markers(
        [{"name": "Ada", "dex": 10}],
        monsters,
        {"surprise_from": "dexterity"},
        surprised=["goblin b", "Grub"],
    )
    assert [(m["name"], m["position"]) for m in found["opening"]] == [
        ("Goblin A", 16),
        ("Ada", 20),
        ("Goblin B", 31),
        ("Grub", 33),
    ]
    assert found["may_avoid_surprise"] == ["Grub"]


def test_no_dexterity_is_not_placed_and_noted_at_its_line():
    report = frayprint.check(
        write("heroes:\n- {name: A, dex: 9}\n- name: B\nencounters:\n- {name: E, monsters: Rat}")
    )
    assert report.data["encounters"][0]["board"]["not_placed"] == ["B"]
    assert str(report.notes[0]).startswith("night.yaml:3:9: note: B has no 'dexterity'")


@pytest.mark.parametrize(
    ("costs", "cause"),
    [
        ("{simple: 4}", "do not go evenly"),
        ("{complex: 40}", "ring of 80 squares"),
        ("{simple: 15}", "must rise"),
    ],
)
def test_costs_that_make_no_ring_say_why(costs, cause):
    (error,) = errors(frayprint.check, write(f"rules:\n  board:\n    costs: {costs}"))
    assert error.startswith("night.yaml:3:") and cause in error


def test_one_who_is_outmanoeuvred_pays_nothing_and_keeps_the_square():
    attacker = BOARD["fighter"]("A", 15, at=0)
    bout = BOARD["exchange"](attacker, BOARD["fighter"]("D", 14, at=16), (7, 1))
    assert (bout["after"], bout["effects"]) == ({"A": 15, "D": 16}, {"A": 7, "D": None})
    assert bout["next"] == "A"


def test_what_a_template_is_given_can_be_pickled():
    assert pickle.loads(pickle.dumps(BOARD))["odds"](12, stake=4)["effect"] == "9–16"


def test_a_mistake_in_a_template_is_told_in_swedish():
    with pytest.raises(InvalidValue) as caught:
        BOARD["first_exchange"](GERAN, THIEF, (9, 21))
    assert caught.value.message.in_words("sv").startswith("ett slag måste vara ett heltal från 1")


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "en",
            [
                "Opening order:",
                "  1. Zip (at 4 on the outer scale, 1 lap behind)",
                "  2. Ada (on the star)",
                "  3. Rat A, Rat B (at 11 on the outer scale, undecided)",
                "  Not placed: Bo",
            ],
        ),
        (
            "sv",
            [
                "Turordning från start:",
                "  1. Zip (vid 4 på de yttre siffrorna, ett varv efter)",
                "  2. Ada (på stjärnan)",
                "  3. Rat A, Rat B (vid 11 på de yttre siffrorna, ej avgjort)",
                "  Inte utplacerade: Bo",
            ],
        ),
    ],
)
def test_the_opening_in_words(language, expected):
    heroes = [{"name": "Zip", "dex": 34}, {"name": "Ada", "dex": 30}, {"name": "Bo"}]
    path = write({"heroes": heroes, "encounters": [{"name": "E", "monsters": "2 Rat"}]})
    night = read_night(Path(path), Problems())
    lines = BoardSystem(night, RULES).opening(night.fights[0]).lines()
    assert [line.in_words(language) for line in lines] == expected


def test_a_missing_dexterity_is_named_by_its_swedish_key():
    (note,) = frayprint.check(write("heroes:\n- {name: A, dex: 9}\n- name: B")).notes
    assert note.what.in_words("sv") == "B saknar 'smidighet' och placeras inte ut på brädet."
