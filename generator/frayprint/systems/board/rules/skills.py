"""Skills that are too high for the die."""

from frayprint.diagnostics.messages import Message, key_name
from frayprint.diagnostics.problems import Problems
from frayprint.scenario.creatures import Creature
from frayprint.scenario.night import Night
from frayprint.systems.board.settings import BoardSettings

# A master's skill may pass the die's highest roll, but not by more than half.
_MOST_TIMES_THE_DIE = 1.5
# Up to this, a skill is no likely percentage, however small the die.
_ALWAYS_POSSIBLE = 30


def question_skills(night: Night, rules: BoardSettings, problems: Problems) -> None:
    highest = max(_ALWAYS_POSSIBLE, rules.die * _MOST_TIMES_THE_DIE)
    creatures: list[Creature] = [*night.heroes, *night.monsters]
    creatures += [hero for fight in night.fights for hero in fight.heroes]
    for creature in creatures:
        skill = creature.combat_skill
        if skill is not None and skill > highest:
            question = Message(
                "readers.skill_like_percent",
                key=key_name("combat_skill"),
                skill=skill,
                die=rules.die,
                scaled=round(skill * rules.die / 100),
            )
            problems.error(creature.at("combat_skill"), question)
