"""What a hero or a foe fights with, and at which skill."""

from collections.abc import Iterable
from typing import NamedTuple

from frayprint.scenario.action import Action
from frayprint.scenario.creatures import Creature
from frayprint.scenario.measures import Distance
from frayprint.scenario.skills import Skill
from frayprint.scenario.spells.spell import Spell


class Weapon(NamedTuple):
    """A weapon, a spell, or anything else that stands among the actions."""

    name: str
    skill: Skill | None
    # As typed, without the damage bonus.
    damage: str
    range: Distance | None
    # Only if the weapon has one of its own.
    parry: Skill | None
    text: str
    # How many attacks it gives.
    times: int
    is_shot: bool


def weapons_of(creature: Creature) -> list[Weapon]:
    """An attack with no skill of its own is made at the combat skill."""
    return [
        _weapon(action, creature.combat_skill_as_typed if _is_attack(action) else None)
        for action in creature.actions
        if not _is_spell(action)
    ]


def spells_of(creature: Creature) -> list[Weapon]:
    spells = [*filter(_is_spell, creature.actions), *creature.spells]
    return [_weapon(spell, None) for spell in spells]


def best_skill(creature: Creature) -> Skill | None:
    """What breaks a tie: the stated combat skill or, with none, the best weapon's."""
    return creature.combat_skill_as_typed or _highest(
        action.skill for action in creature.actions if not _is_spell(action)
    )


def parry_of(creature: Creature) -> Skill | None:
    """The stated parry, or a weapon's, or the combat skill, or that of the best mêlée weapon."""
    in_hand = (action for action in creature.actions if not (_is_spell(action) or action.range))
    return (
        creature.parry
        or _highest(action.parry for action in creature.actions)
        or creature.combat_skill_as_typed
        or _highest(action.skill for action in in_hand if not _is_ranged(action))
    )


def _highest(skills: Iterable[Skill | None]) -> Skill | None:
    return max(filter(None, skills), key=lambda skill: skill.value, default=None)


def _is_spell(action: Action) -> bool:
    return isinstance(action, Spell) or action.spell or action.kind == "spell"


def _is_ranged(action: Action) -> bool:
    return action.readings[0].kind == "ranged"


def _is_attack(action: Action) -> bool:
    return action.readings[0].is_attack


def _weapon(action: Action, usual_skill: Skill | None) -> Weapon:
    return Weapon(
        name=action.name,
        skill=action.skill or usual_skill,
        damage=action.damage,
        range=action.range,
        parry=action.parry,
        text=action.text,
        times=action.count,
        is_shot=bool(action.range) or _is_ranged(action),
    )
