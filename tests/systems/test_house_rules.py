"""Each number of the rules is changed in turn, and must change wherever it is printed."""

import pytest
import yaml

import frayprint
from frayprint.resources import DATA
from helpers.audit import words_on
from helpers.running import write

NIGHT = {
    "heroes": [
        {
            "name": "Ada",
            "class": "Monk",
            "speed": 30,
            "con": 10,
            "dex": 11,
            "combat_skill": 14,
            "actions": ["Longbow", "Fireball", "Ice Storm"],
        },
        {"name": "Bo", "class": "Rogue", "speed": 20},
    ],
    "encounters": [
        {"name": "E", "setting": "dungeon", "chase": True, "monsters": ["Scout", "Hell Hound"]},
        {"name": "F", "setting": "hill", "monsters": ["Manticore"]},
    ],
}
# The rule, its new value, and the phrases that have it.
# A phrase has {} for the number, or is a pair of before and after.
CHANGES = {
    "confl.ouch_spell_level": (7, "spell of level {} or more", "level {}+"),
    "confl.protectors": (7, "You need {} protectors", "needs {} protectors"),
    "confl.quick_speed": (
        37,
        "{} ft or more at once",
        "speed of {} ft or more",
        "at once at {} ft",
    ),
    "confl.slow_turns": (7, "Less {} turns", "takes {} turns", "changes group in {} turns"),
    "confl.front_per_hero": (7, "try to put {} in front", ("keep 2 in front", "keep 14 in front")),
    "confl.mobbing": (
        [2, 7],
        ("At most 1 on each", "At most 2 on each"),
        ("3 each up to 6", "7 each up to 14"),
        ("8 each, up to", "7 each, up to"),
    ),
    "confl.areas.cone": (7, "cone ÷ {}", "cone’s by {}", ("Up to 2 targets", "Up to 3 targets")),
    "confl.areas.line": (7, "line ÷ {}", "line’s by {}"),
    "confl.areas.other": (7, "in feet by {}", ("20 ft radius 4", "20 ft radius 3")),
    "confl.volleys.seconds": (7, "of {} seconds each", "every {} seconds that"),
    "confl.volleys.underground": (7, "Underground: {}", "VOLLEY ROUNDS {} night", "Underground {}"),
    "confl.volleys.divisor": (7, "2d10 ÷ {}", "divide by {}"),
    "confl.volleys.terrains.hill": (
        "3d12",
        ("DOWN 2d10", "DOWN 3d12"),
        ("Wasteland, hill", "Hill 3d12"),
    ),
    "confl.volleys.two_handed": (17, "Two-handed last {}", "Longbow last {}", "Volleys: last {},"),
    "confl.volleys.clean": (7, "Longbow last 10 last {}", "until the last {}"),
    "confl.volleys.one_handed": (
        7,
        "One hand, spell last {}",
        "Fireball last {}",
        "Volleys: last {}.",
    ),
    "confl.volleys.long_spell": (
        370,
        "spell of {} ft or more",
        "From {} ft up",
        ("Ice Storm last 5", "Ice Storm last 2"),
    ),
    "confl.volleys.spell_divisor": (
        37,
        "range ÷ {} rounds",
        ("Ice Storm last 5", "Ice Storm last 9"),
    ),
    "confl.volleys.natural_hands": (
        2,
        ("attack as one-handed", "attack as two-handed"),
        ("Volleys: last 2.", "Volleys: last 10,"),
    ),
    "confl.chase.start": (7, "start at {} from mêlée", "start at {} if"),
    "confl.chase.gain": (7, "Quarry +{}", "Quarry faster: +{}", "/ +{}", "is faster: +{}"),
    "confl.chase.loss": (7, "30 ft −{}", "ft faster: −{}"),
    "confl.chase.margin": (37, "by over {} ft", "more than {} ft", "over {} ft faster"),
    "confl.chase.hide": (7, "With {} or more", "At {} or more"),
    "confl.chase.dashes": (
        7,
        "have {} + Con",
        "has {} + Constitution",
        "chase: {}",
        "Dashes: {} +",
    ),
    "board.die": (100, "the d{} is", "the d{} shows", ("Hit at 12 60%", "Hit at 60 60%")),
    "board.costs.free": (2, "Free {}"),
    "board.costs.simple": (
        3,
        "Simple actions ACTION · INITIATIVE BOARD {} STEPS",
        "lasts {} steps",
        "up to {} steps",
        "Simple {}",
        "{} The next square",
    ),
    "board.costs.complex": (
        20,
        "More than {} steps ahead",
        "surprised move {}",
        "attack costs {}",
        ("has 30 squares", "has 40 squares"),
    ),
    "board.least_cost": (7, "costs at least {}", "down to {}"),
    "board.lap_seconds": (7, "A lap is {} seconds", "{} seconds each; over", ("100 s", "70 s")),
    "board.quick_move_steps": (
        3,
        "takes {} off the cost",
        "−{} A POINT",
        ("costs 15 13 11 9", "costs 15 9 3 1"),
    ),
    "board.wait_bonus": (7, "ain +{} on your next roll", "with +{} for each"),
    "board.surprise_from": (
        "dexterity",
        ("All start on the star", "All start as usual"),
        ("Under surprise all start on the star", "surprised then moves"),
    ),
    "board.feint_in_defence": (
        True,
        ("Only the attacker may feint", "you may also feint in defence"),
        ("is not allowed", "may feint in defence too"),
    ),
    "confl.spare_unconscious": (True, ("unconscious stay targets", "unconscious are spared")),
}


def built_in(path):
    system, *keys = path.split(".")
    value = yaml.safe_load((DATA / "rules" / f"{system}.yaml").read_text("utf-8"))
    for key in keys:
        value = value[key]
    return value


def printed(pages, system, rules):
    path = write(NIGHT | {"systems": system, "rules": rules})
    text = words_on(*pages(frayprint.build, path), *pages(frayprint.handout, system, scenario=path))
    # Dropping spaces and hyphens undoes the breaks between runs and lines.
    return text.replace(" ", "").replace("-", "")


def numbers(node, path):
    for key, value in node.items():
        if isinstance(value, dict):
            yield from numbers(value, f"{path}.{key}")
        elif type(value) is int:
            yield f"{path}.{key}"


def test_every_number_is_covered():
    """The tables of difficulty have a test of their own, among the line-ups'."""
    paths = {path for system in ("confl", "board") for path in numbers(built_in(system), system)}
    assert {path for path in paths if ".difficulty." not in path} <= CHANGES.keys()


@pytest.mark.parametrize("path", CHANGES)
def test_a_changed_rule_changes_every_page_that_has_it(pages, path):
    value, *phrases = CHANGES[path]
    rules = value
    for key in reversed(path.split(".")):
        rules = {key: rules}
    system = path.split(".")[0]
    before, after = printed(pages, system, {}), printed(pages, system, rules)
    for phrase in phrases:
        pair = (
            phrase
            if isinstance(phrase, tuple)
            else (phrase.format(built_in(path)), phrase.format(value))
        )
        old, new = (words.replace(" ", "").replace("-", "") for words in pair)
        assert old in before and new in after, pair
        assert old not in after, pair
