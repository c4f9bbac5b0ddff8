"""Tells a creature of the board's own games from one of 5e, and reads its short forms."""

import re
from typing import TypeVar

from frayprint.scenario.action import Action
from frayprint.scenario.creatures import Creature, Hero, Monster
from frayprint.scenario.dice import DICE
from frayprint.scenario.skills import read_skill
from frayprint.scenario.values import distance
from frayprint.yamltree import place_of, with_place

SomeAction = TypeVar("SomeAction", bound=Action)

_BOARD_KEYS = frozenset(
    {"profession", "armour", "damage_bonus", "size_score", "power", "parry", "hit_locations"}
)
# 'Broadsword 75%, 1d8+1', 'Spear (FV 9) 1T6' and 'Sling: 7, 1d4, 40 m'. The rest is a text.
_SHORT_FORM = re.compile(
    r"(?P<name>[^\d:]*?[^\s\d:,(+−–-])[\s:,]+\(?(?P<label>(?:FV|skill):? ?)?"
    r"(?P<skill>\d{1,3}(?: ?%)?)\)?(?=$|[,;]|\.? (?![a-zåäö])| (?:skada|damage)\b)"
    rf"(?:[\s,;]+(?:(?:skada|damage):? )?(?P<damage>{DICE}(?: ?\+ ?{DICE})*(?:\+(?:db|sb|SB))?))?"
    r"(?:[\s,;]+(?:(?:räckvidd|range):? )?(?P<range>\d{1,4} ?m)\b)?"
    r"(?:[\s,;.]+(?P<text>.*))?",
    re.S,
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
    """A name and a text as figures, if they open with a skill."""
    if not action.model_fields_set <= {"name", "text", "count"}:
        return action
    found = _SHORT_FORM.fullmatch(f"{action.name} {action.text}".strip())
    # A number further into a text is a part of a sentence.
    if not found or len(found["name"]) > len(action.name):
        return action
    if not (takes_bare_number or found["label"] or "%" in found["skill"]):
        return action
    return action.changed(
        name=with_place(found["name"], place_of(action.name)),
        skill=read_skill(found["skill"]),
        damage=found["damage"] or "",
        range=distance(found["range"]) if found["range"] else None,
        text=found["text"] or "",
    )
