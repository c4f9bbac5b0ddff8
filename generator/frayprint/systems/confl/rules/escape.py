"""What a round of a chase brings."""

from frayprint.scenario.abilities import modifier
from frayprint.scenario.creatures import Creature
from frayprint.systems.confl.settings import ConflSettings


def escape_points(quarry_speed: int, hunter_speed: int, rules: ConflSettings) -> int:
    """What a round adds to the total of one quarry and one hunter."""
    if quarry_speed > hunter_speed:
        return rules.chase.gain
    if hunter_speed - quarry_speed > rules.chase.margin:
        return -rules.chase.loss
    return 0


def fleeing_speed(quarry_speed: int, hunter_speed: int, *, is_followed: bool) -> int:
    """A quarry that is not followed adds the hunter's speed to its own."""
    return quarry_speed if is_followed else quarry_speed + hunter_speed


def chase_speed(creature: Creature) -> int | None:
    """The first speed that is given, or the flying speed if that is greater."""
    if not creature.speed:
        return None
    return max(creature.speed.feet, creature.speed.speeds.get("fly", 0))


def count_dashes(creature: Creature, rules: ConflSettings) -> int | None:
    """None if the Constitution is not known."""
    if creature.constitution is None:
        return None
    return max(0, rules.chase.dashes + modifier(creature.constitution))
