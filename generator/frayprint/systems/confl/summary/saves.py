"""A monster's six saving throws."""

from frayprint.scenario.abilities import ABILITIES, modifier, stated_saves
from frayprint.scenario.monsters import Monster
from frayprint.systems.confl.summary.parts import SaveBonus
from frayprint.words import NOTHING, Words, signed


def save_bonuses(monster: Monster, words: Words) -> list[SaveBonus]:
    """The stated bonus, or else the modifier."""
    scores = {ability: getattr(monster, ability) for ability in ABILITIES}
    bonuses = {ability: modifier(score) for ability, score in scores.items() if score is not None}
    bonuses |= stated_saves(monster.saves)
    if not bonuses:
        return []
    return [
        SaveBonus(words(f"ability.{name}"), signed(bonuses[name]) if name in bonuses else NOTHING)
        for name in ABILITIES
    ]
