"""Tells a creature of the board's own games from one of 5e, and reads its short forms."""

from collections.abc import Callable
from typing import TypeVar

from frayprint.scenario.action import Action
from frayprint.scenario.actions.weapon_lines import read_weapon_line
from frayprint.scenario.creatures import Creature
from frayprint.scenario.heroes import Hero
from frayprint.scenario.measures import Distance, distance
from frayprint.scenario.monsters import Monster
from frayprint.scenario.skills import read_skill
from frayprint.yamltree import place_of, with_place

SomeAction = TypeVar("SomeAction", bound=Action)

_BOARD_KEYS = frozenset(
    {"profession", "armour", "damage_bonus", "size_score", "power", "parry", "hit_locations"}
)


def is_rolled_under(action: Action) -> bool:
    """Then it is of another game than the bestiary's, whatever its name."""
    return bool(action.skill or action.parry)


def is_of_5e(creature: Creature) -> bool:
    """Whether it has a figure that only 5e has."""
    if isinstance(creature, Hero) and creature.class_:
        return True
    if isinstance(creature, Monster) and creature.cr:
        return True
    bonuses = (str(action.origin.get("to_hit", "")) for action in creature.actions)
    return bool(creature.srd or creature.wisdom) or any(typed.startswith("+") for typed in bonuses)


def is_of_board_game(creature: Creature) -> bool:
    """Whether it has a figure that only the board's games have."""
    if any(map(is_rolled_under, (*creature.actions, *creature.spells))):
        return True
    skill = creature.combat_skill_as_typed
    has_percent = skill is not None and skill.percent is not None
    has_figures = has_percent or bool(creature.model_fields_set & _BOARD_KEYS)
    return has_figures and not is_of_5e(creature)


def read_short_form(action: SomeAction, *, takes_bare_number: bool) -> SomeAction:
    """A name and a text as figures, if they have a skill or a fighter's damage and no more."""
    if not action.telling_keys <= {"name", "text", "count"}:
        return action
    typed = f"{action.name} {action.text}".strip()
    line = read_weapon_line(typed, takes_bare_number=takes_bare_number)
    # A number further into a text is a part of a sentence.
    if line is None or len(line.name.partition(" +")[0]) > len(action.name):
        return action
    figures = line.figures
    is_plain_damage = takes_bare_number and "damage" in figures and not line.text
    if not (figures.keys() & {"skill", "parry"} or is_plain_damage):
        return action
    changes: dict[str, object] = {key: _READERS[key](text) for key, text in figures.items()}
    name = with_place(line.name, place_of(action.name))
    return action.changed(name=name, text=line.text, **changes)


def _read_range(typed: str) -> Distance:
    return distance(f"{typed} m" if typed.isdecimal() else typed)


_READERS: dict[str, Callable[[str], object]] = {
    "count": int,
    "skill": read_skill,
    "parry": read_skill,
    "damage": str,
    "range": _read_range,
}
