"""A Multiattack is read whole or shown as typed."""

import json
import random

import pytest

import frayprint
from frayprint.diagnostics.errors import InvalidValue
from frayprint.scenario.dice import Dice
from frayprint.scenario.monsters import Monster
from frayprint.scenario.multiattack import Routine, read_routine, write_routine
from frayprint.scenario.multiattack.routine import RoundStep, Swap
from helpers.audit import pdf_text
from helpers.running import errors, write

ATTACKS = [f"{name} +4, 1d6+2" for name in ("Bite", "Claw", "Longbow", "Klo", "Bett")]


def monster(text):
    others = [{"name": "Multiattack", "text": text}, {"name": "Roar", "text": "It is loud."}]
    return Monster(name="M", actions=[*others, *ATTACKS])


@pytest.mark.parametrize(
    ("text", "ways"),
    [
        ("It makes three attacks: one with its bite and two with its claws.", "Bite + 2 Claw"),
        ("It makes two claw attacks or two longbow attacks.", "2 Claw; 2 Longbow"),
        (
            "Two claw attacks. It can use its Bite in place of one claw attack.",
            "2 Claw, one may be Bite instead of Claw",
        ),
        (
            "It makes two melee attacks or three ranged attacks.",
            "2 melee attacks; 3 ranged attacks",
        ),
        ("It attacks once with its bite and twice with its claws.", "Bite + 2 Claw"),
        ("One with its bite and one with its claws or longbow.", "Bite + Claw or Longbow"),
        ("It makes two attacks, using Bite and Claw in any combination.", "2 Bite or Claw"),
        ("It makes two attacks, either with its bite or its claws.", "2 Bite; 2 Claw"),
        ("The elk can use its Roar. It then makes 1d4 Bite attacks.", "Roar, then 1d4 Bite"),
        ("It makes as many bite attacks as it has heads.", "Bite per head"),
        ("2x claw, 1 bite", "2 Claw + Bite"),
        ("Claw x2, bite", "2 Claw + Bite"),
        ("It makes one melee attack and uses Roar.", "1 melee attacks + Roar"),
        ("attacks twice", "2 attacks"),
        ("Two claws and a bite", "2 Claw + Bite"),
        ("Gör två anfall med klorna och ett med bettet", "2 Klo + Bett"),
    ],
)
def test_multiattack(text, ways):
    assert "; ".join(map(write_routine, monster(text).rounds.routines)) == ways


@pytest.mark.parametrize(
    "text",
    [
        "It makes four attacks: one with its bite and two with its claws.",
        "It makes two claw attacks and one tail attack.",
        "It makes two attacks with its bite and claws.",
        "Two claw attacks. If both hit, it can bite.",
        "Two claw attacks. It can replace two attacks with a use of Roar.",
        "Realiza dos ataques.",
    ],
)
def test_what_is_not_read_whole_is_unread(text):
    assert monster(text).unread_multiattack.text == text
    assert not monster(text).rounds.routines


def test_damage_is_that_of_the_best_round():
    beast = monster("It makes three melee attacks or two ranged attacks.")
    assert (beast.melee_damage, beast.ranged_damage) == (16.5, 11)


def test_routines_read_back_equal():
    chance = random.Random(1)

    def names(least):
        pool = ["Bite", "xiphos", "Tail Spike", "Claw (Wolf or Hybrid Form)"]
        return tuple(chance.sample(pool, chance.randint(least, 2)))

    def step():
        times = chance.choice([1, 2, 12, Dice(1, 4), Dice(2, 4, 1), Dice(1, 6, -1)])
        any_attack = RoundStep((), times, chance.choice(["any", "melee", "ranged"]))
        heads = RoundStep(names(1), chance.randint(1, 5), is_per_head=True)
        return chance.choice([RoundStep(names(1), times), any_attack, heads])

    for _ in range(300):
        swaps = [
            Swap(names(1), chance.random() < 0.5, names(0)) for _ in range(chance.randrange(3))
        ]
        way = Routine(tuple(step() for _ in range(chance.randint(1, 3))), names(0), tuple(swaps))
        assert read_routine(write_routine(way)) == way


def test_no_text_trips_the_readers():
    chance = random.Random(2)
    pieces = "two|0|1d4|²|x|bite|Roar|or|and|then|,|.|:|+|(|)|can|makes|with|attacks|instead of"
    for _ in range(500):
        text = " ".join(chance.choices([*pieces.split("|"), "one may be"], k=chance.randint(1, 12)))
        beast = monster(text)
        assert bool(beast.rounds.routines) != bool(beast.unread_multiattack)
        assert beast.melee_damage >= 5.5
        try:
            assert read_routine(text).steps
        except InvalidValue:
            continue


def night(monsters):
    return write(
        f"heroes: [{{name: Ada, class: Fighter}}]\nmonsters: [{monsters}]\n"
        "encounters: [{name: a, monsters: [K]}]"
    )


def printed(monsters):
    return " ".join(" ".join(map(pdf_text, frayprint.build(night(monsters)).files)).split())


@pytest.mark.parametrize("base", ["Knight", "B"])
def test_a_new_weapon_takes_the_place_of_the_old(base):
    text = printed(
        "{name: B, actions: [{Multiattack: Two greatsword attacks.}, 'Greatsword +5, 2d6']},"
        f"{{name: K, based_on: {base}, without: [Greatsword], actions: ['Maul +5, 2d6+3']}}"
    )
    assert "2× Maul" in text and "greatsword" not in text.lower()


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("based_on: Troll, without: Claw, actions: ['A +1, 1d4', 'B +1, 1d6']", "not clear"),
        ("based_on: Wolf, actions: [{name: Multiattack, combines: 2 Biet}]", "Bite"),
        ("actions: [{name: Multiattack, combines: 2 Biet}, 'Bite +1, 1d4']", "Bite"),
    ],
)
def test_a_round_that_cannot_be_is_an_error(typed, said):
    assert said in str(errors(frayprint.build, night(f"{{name: K, {typed}}}")))


def test_the_column_says_the_round_once():
    text = printed(
        "{name: K, actions: [{name: Multiattack, combines: 2 Hook or Sling},"
        " 'Hook +4, 1d6', 'Sling +4, 1d4']}"
    )
    assert "2 of Hook or Sling, in any mix" in text and "2× Hook" not in text


def test_real_multiattacks_agree_with_their_own_figures(corpus):
    compared = 0
    for entry in json.loads((corpus / "5e-bits-monsters.json").read_text("utf-8")):
        actions = entry.get("actions", [])
        stated = next((each["actions"] for each in actions if each.get("actions")), None)
        typed = [{"name": each["name"], "text": each["desc"]} for each in actions]
        ways = Monster(name="M", actions=typed).rounds.routines
        if stated and len(ways) == 1 and not ways[0].steps[0].is_per_head:
            read = [step.times for step in ways[0].steps] + [1 for _ in ways[0].lead_in]
            counts = [str(each["count"]) for each in stated]
            assert sorted(map(str, read)) == sorted(counts), entry["name"]
            compared += 1
    assert compared > 90
