"""Figures as the players of the initiative board's games write them."""

from typing import NamedTuple

from frayprint.documents.wording.actions import terms
from frayprint.scenario.creatures import Creature
from frayprint.scenario.measures import Distance
from frayprint.scenario.skills import Skill
from frayprint.words import Words

# In the order of a character sheet.
_CHARACTERISTICS = (
    "strength",
    "size_score",
    "constitution",
    "dexterity",
    "intelligence",
    "wisdom",
    "power",
    "charisma",
)


class Characteristic(NamedTuple):
    label: str
    score: int


def skill_words(skill: Skill | None, words: Words) -> str:
    """'15', or '75% (15)' for one that was typed in percent."""
    if skill is None:
        return ""
    if skill.percent is None:
        return str(skill.value)
    return words("brp.percent_skill", percent=skill.percent, value=skill.value)


def metres(distance: Distance | None, words: Words) -> str:
    """In the unit that it was typed in, so metres stay metres and a 5e creature keeps its feet."""
    return "" if distance is None else terms.distance(distance, words)


def characteristics(creature: Creature, words: Words) -> list[Characteristic]:
    """Those that it has."""
    return [
        Characteristic(words(f"brp.{name}"), score)
        for name in _CHARACTERISTICS
        if (score := getattr(creature, name)) is not None
    ]
