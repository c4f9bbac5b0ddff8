"""Figures and keys that can be read, but may not be what was meant."""

from collections.abc import Iterable

from frayprint.diagnostics.messages import Message, key_name
from frayprint.diagnostics.problems import Problems
from frayprint.scenario.abilities import ABILITIES
from frayprint.scenario.creatures import Creature
from frayprint.scenario.games import is_of_5e
from frayprint.scenario.monsters import Monster
from frayprint.scenario.night import Fight
from frayprint.scenario.records.keys import OWN_KEYS
from frayprint.scenario.records.record import Record
from frayprint.yamltree import place_of

# Far beyond any figure that a d20 is rolled with or against.
_LEAST_PERCENTAGE = 45
_HIGHEST_MODIFIER = 5
# One or two low scores may well be meant.
_FEWEST_LOW_SCORES = 3


def question_figures(
    creatures: Iterable[Creature], fights: Iterable[Fight], problems: Problems
) -> None:
    changed_heroes = [hero for fight in fights for hero in fight.encounter.heroes]
    for creature in [*creatures, *changed_heroes]:
        with problems.held() as found:
            _question_creature(creature, problems)
        if isinstance(creature, Monster) and creature.is_imported:
            found = [problem._replace(monster=creature.name) for problem in found]
        problems.add(found)


def _question_creature(creature: Creature, problems: Problems) -> None:
    _question_percentage(creature, "ac", creature.ac.value if creature.ac else None, problems)
    for action in creature.actions:
        _question_percentage(action, "to_hit", action.to_hit, problems)
        _question_percentage(action, "dc", action.dc, problems)
    _question_scores(creature, problems)
    _question_armour(creature, problems)
    for key in creature.origin.get(OWN_KEYS, ()):
        note = Message("readers.kept_as_detail", key=key, noun=creature.noun)
        problems.note(place_of(key, creature.at()), note)


def _question_percentage(record: Record, key: str, figure: int | None, problems: Problems) -> None:
    if figure is not None and figure >= _LEAST_PERCENTAGE:
        question = Message("readers.like_percent", key=key_name(key), figure=figure)
        problems.error(record.at(key), question)


def _question_armour(creature: Creature, problems: Problems) -> None:
    if creature.armour and not creature.ac and is_of_5e(creature):
        question = Message("figures.armour_in_confl", key=key_name("armour"), ac=key_name("ac"))
        problems.note(creature.at("armour"), question)


def _question_scores(creature: Creature, problems: Problems) -> None:
    scores = [score for key in ABILITIES if (score := getattr(creature, key)) is not None]
    if len(scores) >= _FEWEST_LOW_SCORES and max(scores) <= _HIGHEST_MODIFIER:
        problems.note(creature.at(), Message("readers.like_modifiers", name=creature.name))
