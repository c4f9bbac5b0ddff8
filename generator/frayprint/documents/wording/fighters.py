"""The figures of a BRP game as labelled details, which any card has room for."""

from frayprint.documents.wording.brp import skill_words
from frayprint.documents.wording.glosses import Stat, labelled_stats
from frayprint.scenario.action import Action
from frayprint.scenario.creatures import Creature
from frayprint.scenario.heroes import Hero
from frayprint.words import Words, join_parts


def further_details(creature: Creature, words: Words) -> list[Stat]:
    """The board's figures that a 5e card has no place of its own for."""
    values = {
        "profession": foes_profession(creature),
        "parry": skill_words(creature.parry, words),
        "armour": str(creature.armour or ""),
        "damage_bonus": words.dice(creature.damage_bonus),
        "skills": other_skills(creature, words) if isinstance(creature, Hero) else "",
    }
    scores = {"size_score": creature.size_score, "power": creature.power}
    details = [
        Stat(words(f"brp.{key}"), str(score)) for key, score in scores.items() if score is not None
    ]
    details += labelled_stats("fighter", values, words)
    for action in [*creature.actions, *creature.spells]:
        if skills := action_skills(action, words):
            details.append(Stat(action.name, skills))
    return details + hit_location_details(creature, words)


def hit_location_details(creature: Creature, words: Words) -> list[Stat]:
    locations = join_parts(f"{name} {hp}" for name, hp in creature.hit_locations.items())
    return labelled_stats("fighter", {"hit_locations": locations}, words)


def foes_profession(creature: Creature) -> str:
    """A hero's stands under the name."""
    return "" if isinstance(creature, Hero) else creature.profession


def other_skills(creature: Creature, words: Words) -> str:
    listed = (f"{name} {skill_words(skill, words)}" for name, skill in creature.skill_list.items())
    return join_parts(listed) or creature.skills


def action_skills(action: Action, words: Words) -> str:
    if action.skill is None and action.parry is None:
        return ""
    values = {"skill": skill_words(action.skill, words), "parry": skill_words(action.parry, words)}
    return join_parts(
        f"{stat.label} {stat.value}" for stat in labelled_stats("fighter", values, words)
    )
