"""How many an area hits, how long an attack reaches in the volleys, and what a chase brings."""

import re
from typing import NamedTuple, TypeVar

from frayprint.scenario.creatures import Action, Creature, modifier
from frayprint.scenario.dice import Dice
from frayprint.scenario.model import Encounter
from frayprint.scenario.values import Area
from frayprint.scenario.vocabulary import spellings
from frayprint.systems.confl.settings import ConflSettings
from frayprint.yamltree import fold

UNDERGROUND = "dungeon"
T = TypeVar("T")


def feet_per_target(shape: str, rules: ConflSettings) -> int:
    return {"cone": rules.areas.cone, "line": rules.areas.line}.get(shape, rules.areas.other)


def targets(area: Area, rules: ConflSettings) -> int:
    return -(-area.feet // feet_per_target(area.shape, rules))


def area_hits(groups: list[list[T]], most: int) -> list[T]:
    """Groups in the caster's order, each with foes first. Only in the last one is anyone spared."""
    return [member for group in groups for member in group][:most]


class Reach(NamedTuple):
    """An attack reaches in the last `rounds` volley rounds, without disadvantage in the last `clean`."""

    rounds: int
    clean: int

    def with_left(self, rounds_left: int) -> str:
        return (
            "out"
            if rounds_left > self.rounds
            else "disadvantage"
            if rounds_left > self.clean
            else "normal"
        )


def weapon_reach(hands: int, rules: ConflSettings) -> Reach:
    volleys = rules.volleys
    if hands == 2:
        return Reach(volleys.two_handed, min(volleys.clean, volleys.two_handed))
    return Reach(volleys.one_handed, volleys.one_handed)


def spell_reach(feet: int, rules: ConflSettings) -> Reach:
    volleys = rules.volleys
    rounds = -(-feet // volleys.spell_divisor) if feet >= volleys.long_spell else volleys.one_handed
    return Reach(rounds, rounds)


def volley_reach(move: Action, rules: ConflSettings, *, is_hero: bool = False) -> Reach | None:
    """None for what is neither a ranged attack nor a spell that goes any distance."""
    feet = move.range.feet if move.range else 0
    # What a hero does at range or over an area, with no weapon in hand, is a spell.
    is_spell = move.spell or (is_hero and not move.hands_needed and move.kind in (None, "other"))
    if is_spell and (feet > 5 or move.area or move.shoots):
        return spell_reach(feet, rules)
    if move.shoots or (move.hands_needed and move.kind is None):
        return weapon_reach(
            move.hands_needed or (1 if is_hero else rules.volleys.natural_hands), rules
        )
    return None


def settings(rules: ConflSettings) -> tuple[str, ...]:
    return (UNDERGROUND, *rules.volleys.terrains)


def setting_of(encounter: Encounter, rules: ConflSettings) -> str | None:
    return spellings("values", settings(rules)).get(fold(encounter.setting))


def volley_rounds(encounter: Encounter, rules: ConflSettings) -> int | Dice | None:
    """The count, the dice to roll for it, or None if the scenario leaves it open."""
    if encounter.volley_rounds is not None:
        return encounter.volley_rounds
    setting = setting_of(encounter, rules)
    return (
        rules.volleys.underground
        if setting == UNDERGROUND
        else rules.volleys.terrains.get(setting or "")
    )


def most_volley_rounds(rounds: int | Dice | None, rules: ConflSettings) -> int:
    if rounds is None:
        return max(
            rules.volleys.underground,
            *(most_volley_rounds(d, rules) for d in rules.volleys.terrains.values()),
        )
    return rounds if isinstance(rounds, int) else rounds.most // rules.volleys.divisor


def escape_points(
    quarry: int, hunter: int, rules: ConflSettings, *, is_followed: bool = True
) -> int:
    """What a round adds to a pair's total. A quarry that is not followed adds the hunter's speed."""
    lead = quarry + (0 if is_followed else hunter) - hunter
    return rules.chase.gain if lead > 0 else -rules.chase.loss if -lead > rules.chase.margin else 0


def chase_speed(creature: Creature) -> int | None:
    """The first speed that is given, or the flying speed if that is greater."""
    flying = (
        re.search(r"\b(?:fly|flyga?)\D{0,3}(\d{1,4})", creature.speed.text, re.I)
        if creature.speed
        else None
    )
    return creature.speed and max(creature.speed.feet, int(flying[1]) if flying else 0)


def dashes(creature: Creature, rules: ConflSettings) -> int | None:
    if creature.constitution is None:
        return None
    return max(0, rules.chase.dashes + modifier(creature.constitution))
