"""Each monster of the bestiary against itself."""

import math
import re
from fractions import Fraction

import pytest

from helpers.running import ROOT, monsters_of
from helpers.srd_sources import ABILITIES

pytestmark = pytest.mark.parametrize("edition", ["2014", "2024"])

# What does not add up, but is left as the source has it.
ODD_ATTACKS = {
    "2014": "Bat; Chain Devil; Couatl; Crab; Ghast; Gynosphinx; Iron Golem; Lemure; Lizard; "
    "Quasit; Rat"
}
ODD_DCS = {
    "2014": "Adult Silver Dragon; Assassin; Chain Devil; Clay Golem; Dragon Turtle; Drow; "
    "Elephant; Giant Wasp; Gorgon; Half-Red Dragon Veteran; Iron Golem; Kraken; Solar; "
    "Tarrasque; Triceratops; Weretiger, Hybrid Form; Weretiger, Tiger Form",
    "2024": "Adult Bronze Dragon; Ancient White Dragon; Sphinx of Valor; Swarm of Ravens",
}
ODD_PERCEPTION = {"2014": "Half-Red Dragon Veteran; Spider"}


def oddities(table, edition):
    return set(table[edition].split("; ")) if edition in table else set()


def modifiers(monster):
    return {ability[:3]: (getattr(monster, ability) - 10) // 2 for ability in ABILITIES}


def proficiency(monster):
    return max(2, math.ceil(Fraction(monster.cr) / 4) + 1)


def trained_bonuses(monster):
    return {modifier + proficiency(monster) for modifier in modifiers(monster).values()}


def stated(monster, key):
    """That figure of each trait and action that has it."""
    values = [getattr(one, key) for section in monster.sections.values() for one in section]
    return set(values) - {None}


def failing(edition, adds_up):
    return {name for name, monster in monsters_of(edition).items() if not adds_up(monster)}


def test_every_monster_is_there_with_scores_in_range(edition):
    def adds_up(monster):
        return all(1 <= getattr(monster, ability) <= 30 for ability in ABILITIES)

    assert len(monsters_of(edition)) == {"2014": 334, "2024": 331}[edition]
    assert failing(edition, adds_up) == set()


def test_an_attack_bonus_is_a_modifier_plus_proficiency(edition):
    def adds_up(monster):
        return stated(monster, "to_hit") <= trained_bonuses(monster)

    assert failing(edition, adds_up) == oddities(ODD_ATTACKS, edition)


def test_a_dc_is_eight_more_than_a_modifier_plus_proficiency(edition):
    def adds_up(monster):
        dcs = (stated(monster, "dc") | {monster.spell_dc}) - {None}
        return {dc - 8 for dc in dcs} <= trained_bonuses(monster)

    assert failing(edition, adds_up) == oddities(ODD_DCS, edition)


def test_hit_points_are_the_average_of_the_dice(edition):
    def adds_up(monster):
        dice = re.search(r"(\d+)d(\d+)([-+]\d+)?", monster.hp.remark.replace("−", "-"))
        count, sides, bonus = map(int, dice.groups("0"))
        average = max(1, count * (sides + 1) // 2 + bonus)
        return monster.hp.value == average and bonus == count * modifiers(monster)["con"]

    assert failing(edition, adds_up) == set()


def test_a_save_is_its_modifier_plus_proficiency(edition):
    def adds_up(monster):
        return all(
            int(bonus) == modifiers(monster)[ability] + proficiency(monster)
            for ability, bonus in re.findall(r"(\w+) ([-+]\d+)", monster.saves.lower())
        )

    assert failing(edition, adds_up) == set()


def test_passive_perception_is_ten_more_than_the_skill(edition):
    def adds_up(monster):
        skill = re.search(r"Perception ([-+]\d+)", monster.skills)
        bonus = int(skill[1]) if skill else modifiers(monster)["wis"]
        return f"passive Perception {10 + bonus}" in monster.senses

    assert failing(edition, adds_up) == oddities(ODD_PERCEPTION, edition)


def test_nothing_sends_the_reader_to_the_book(edition):
    folder = ROOT / "data/bestiary"
    for path in (folder / "shared.yaml", *(folder / edition).glob("*.yaml")):
        assert not re.search(r"(?i)see_srd|see\s+the\s+(srd|book)", path.read_text("utf-8")), path
