"""Skills that are too high for the die."""

from collections.abc import Iterator
from typing import NamedTuple

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.scenario.creatures import Creature
from frayprint.scenario.night import Night
from frayprint.scenario.skills import Skill
from frayprint.systems.board.settings import BoardSettings
from frayprint.yamltree import Place

# A master's skill may pass the die's highest roll, but not by more than half.
_MOST_TIMES_THE_DIE = 1.5
# Up to this, a skill is no likely percentage, however small the die.
_ALWAYS_POSSIBLE = 30


def question_skills(night: Night, rules: BoardSettings, problems: Problems) -> None:
    highest = max(_ALWAYS_POSSIBLE, rules.die * _MOST_TIMES_THE_DIE)
    creatures: list[Creature] = [*night.heroes, *night.monsters]
    creatures += [hero for fight in night.fights for hero in fight.heroes]
    creatures += [foe.monster for fight in night.fights for foe in fight.foes]
    for creature in creatures:
        for name, skill, place in _stated_skills(creature):
            if skill and skill.percent is None and skill.value > highest:
                question = Message(
                    "figures.like_percent", name=name, skill=skill.value, die=rules.die
                )
                problems.error(place, question)


class _StatedSkill(NamedTuple):
    name: str
    skill: Skill | None
    place: Place


def _stated_skills(creature: Creature) -> Iterator[_StatedSkill]:
    yield _StatedSkill(creature.name, creature.combat_skill_as_typed, creature.at("combat_skill"))
    yield _StatedSkill(creature.name, creature.parry, creature.at("parry"))
    for name, skill in creature.skill_list.items():
        yield _StatedSkill(name, skill, creature.at("skills"))
    for action in (*creature.actions, *creature.spells):
        yield _StatedSkill(action.name, action.skill, action.at("skill"))
        yield _StatedSkill(action.name, action.parry, action.at("parry"))
