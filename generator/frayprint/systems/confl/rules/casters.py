"""What a creature's spells can do to a foe at range."""

from frayprint.scenario.actions.parts import Move, usual_damage
from frayprint.scenario.creatures import Creature
from frayprint.scenario.monsters import Monster
from frayprint.systems.confl.rules.volleys import spell_goes_far


def ranged_spells(creature: Creature) -> list[Move]:
    """Those that it can cast on its turn to harm a foe at range."""
    moves = [cast.move for cast in creature.cast_spells if cast.is_known and cast.is_on_its_turn]
    return [move for move in moves if not move.is_harmless and spell_goes_far(move)]


def spell_damage(creature: Creature) -> float | None:
    """The average of its best spell at range on one target, or None if it has no such spell."""
    averages = [usual_damage(move.all_damage) * move.times for move in ranged_spells(creature)]
    return max(averages, default=None)


def is_caster(monster: Monster) -> bool:
    """Its best spell at range does more than its best round of strikes, if it has any."""
    damage = spell_damage(monster)
    if damage is None:
        return False
    return monster.melee_damage is None or damage > monster.melee_damage
