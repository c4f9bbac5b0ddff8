"""How many volley rounds a fight has, and in which of them an attack reaches."""

import math
import re
from typing import Literal, NamedTuple

from frayprint.scenario.actions.parts import Move
from frayprint.scenario.dice import Dice
from frayprint.scenario.model import Encounter
from frayprint.scenario.vocabulary import spellings
from frayprint.systems.confl.settings import ConflSettings
from frayprint.yamltree import fold

UNDERGROUND = "dungeon"
# Feet. What goes no further than this is done in mêlée.
ARMS_LENGTH = 5
# The figure in a range such as 'self (60-foot cone)' is the size of an area.
_FROM_CASTER = re.compile(r"(?:self|själv|personlig)\b", re.IGNORECASE)

ShotQuality = Literal["out", "disadvantage", "normal"]


class VolleyRange(NamedTuple):
    """Both numbers count the last rounds before the sides meet."""

    # The rounds in which the attack reaches.
    rounds: int
    # Those of them in which it has no disadvantage.
    clean: int

    def quality(self, rounds_left: int) -> ShotQuality:
        if rounds_left > self.rounds:
            return "out"
        return "disadvantage" if rounds_left > self.clean else "normal"

    def within(self, most_rounds: int) -> "VolleyRange":
        return VolleyRange(min(most_rounds, self.rounds), min(most_rounds, self.clean))


def weapon_range(hands: int, rules: ConflSettings) -> VolleyRange:
    volleys = rules.volleys
    if hands == 2:
        return VolleyRange(volleys.two_handed, min(volleys.clean, volleys.two_handed))
    return VolleyRange(volleys.one_handed, volleys.one_handed)


def spell_range(feet: int, rules: ConflSettings) -> VolleyRange:
    volleys = rules.volleys
    if feet < volleys.long_spell:
        return weapon_range(1, rules)
    rounds = math.ceil(feet / volleys.spell_divisor)
    return VolleyRange(rounds, rounds)


def attack_range(move: Move, rules: ConflSettings, *, is_hero: bool = False) -> VolleyRange | None:
    """None for what cannot harm a foe at range."""
    if move.is_harmless or _starts_at_caster(move):
        return None
    feet = move.range.feet if move.range else 0
    # What a hero does at range or over an area, with no weapon in hand, is a spell.
    is_weaponless = not move.hands and move.kind in (None, "other")
    is_spell = move.is_spell or (is_hero and is_weaponless)
    if is_spell and spell_goes_far(move):
        return spell_range(feet, rules)
    if move.is_spell and move.range:
        return None
    if move.shoots or (move.hands and move.kind is None):
        usual_hands = 1 if is_hero else rules.volleys.natural_hands
        return weapon_range(move.hands or usual_hands, rules)
    return None


def spell_goes_far(move: Move) -> bool:
    """Not by touch, nor in an area that starts at the caster."""
    if move.range:
        return move.range.feet > ARMS_LENGTH and not _starts_at_caster(move)
    return move.shoots or _is_area_placed(move)


def _starts_at_caster(move: Move) -> bool:
    return move.range is not None and bool(_FROM_CASTER.match(move.range.text))


def _is_area_placed(move: Move) -> bool:
    """An area with no stated range may be put anywhere, unless its shape starts at the caster."""
    return move.range is None and move.area is not None and move.area.shape not in ("cone", "line")


def known_settings(rules: ConflSettings) -> tuple[str, ...]:
    return (UNDERGROUND, *rules.volleys.terrains)


def setting_of(encounter: Encounter, rules: ConflSettings) -> str | None:
    return spellings("values", known_settings(rules)).get(fold(encounter.setting))


def volley_rounds(encounter: Encounter, rules: ConflSettings) -> int | Dice | None:
    """The count, the dice to roll for it, or None if the scenario leaves it open."""
    if encounter.volley_rounds is not None:
        return encounter.volley_rounds
    setting = setting_of(encounter, rules)
    if setting is None:
        return None
    if setting == UNDERGROUND:
        return rules.volleys.underground
    return rules.volleys.terrains[setting]


def most_volley_rounds(encounter: Encounter, rules: ConflSettings) -> int:
    """With the highest roll and, if the scenario names no setting, in any of them."""
    volleys = rules.volleys
    rounds = volley_rounds(encounter, rules)
    if isinstance(rounds, int):
        return rounds
    if rounds is not None:
        return rounds.most // volleys.divisor
    outdoors = [dice.most // volleys.divisor for dice in volleys.terrains.values()]
    return max([volleys.underground, *outdoors])
