"""What could not be read in a night's actions. The pages show it in its own words."""

from collections.abc import Iterator
from typing import NamedTuple

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.scenario.action import Action
from frayprint.scenario.actions.damage import read_typed_damage
from frayprint.scenario.creatures import Creature
from frayprint.scenario.night import Night


class UnreadAction(NamedTuple):
    creature: str
    action: str
    figures: tuple[str, ...]


def unread_actions(night: Night) -> list[UnreadAction]:
    found = []
    for creature in (*night.heroes, *night.monsters):
        for action in _actions_of(creature):
            if figures := tuple(dict.fromkeys(unread_figures(action))):
                found.append(UnreadAction(creature.name, action.name, figures))
    for monster in night.monsters:
        if multiattack := monster.unread_multiattack:
            found.append(UnreadAction(monster.name, "Multiattack", (multiattack.text,)))
    return list(dict.fromkeys(found))


def note_damage_without_figures(night: Night, problems: Problems) -> None:
    for creature in (*night.heroes, *night.monsters):
        for action in _actions_of(creature):
            for key, typed in (("damage", action.damage), ("save_damage", action.save_damage)):
                if any(part.roll is None for part in read_typed_damage(str(typed))):
                    problems.note(action.at(key), Message("unread.no_damage", damage=typed))


def _actions_of(creature: Creature) -> Iterator[Action]:
    """One with a skill is printed as it is typed, and so needs no reading."""
    return (action for action in creature.all_actions if not action.skill)


def unread_figures(action: Action) -> Iterator[str]:
    for move in action.readings:
        yield from move.unread
        yield from (part.words for part in move.all_damage if part.when == "as_typed")
