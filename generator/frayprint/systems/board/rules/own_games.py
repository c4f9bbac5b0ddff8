"""A night's figures as the board's own games mean them."""

from typing import NamedTuple

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.scenario.action import Action
from frayprint.scenario.creatures import Creature, SomeCreature
from frayprint.scenario.games import SomeAction, is_of_5e, is_of_board_game
from frayprint.scenario.measures import Distance, distance
from frayprint.scenario.night import Night
from frayprint.scenario.skills import USUAL_DIE, Skill

# That of one with no armour. A lower figure is what armour takes off damage.
_LEAST_ARMOUR_CLASS = 10


def with_skills_on_die(night: Night, die: int) -> Night:
    if die == USUAL_DIE:
        return night
    return night.with_creatures(lambda creature: creature.with_die(die))


def in_board_terms(night: Night, problems: Problems) -> Night:
    """For a night without CONFL. Creatures of 5e stay as they are."""
    terms = _Terms(
        has_5e_party=any(hero.class_ for hero in night.heroes),
        is_metric=any(map(is_of_board_game, (*night.heroes, *night.monsters))),
        problems=problems,
    )
    return night.with_creatures(terms.restate)


class _Terms(NamedTuple):
    has_5e_party: bool
    # Bare distances are feet unless the file has figures that only the board's games have.
    is_metric: bool
    problems: Problems

    def restate(self, creature: SomeCreature) -> SomeCreature:
        if not is_of_board_game(creature) and (self.has_5e_party or is_of_5e(creature)):
            return creature
        changes: dict[str, object] = {
            "actions": tuple(map(self._restate_action, creature.actions)),
            "spells": tuple(map(self._restate_action, creature.spells)),
            "speed": self._in_metres(creature, "speed"),
        }
        if creature.ac and not creature.armour and 0 <= creature.ac.value < _LEAST_ARMOUR_CLASS:
            changes |= {"armour": creature.ac, "ac": None}
        news = {key: value for key, value in changes.items() if value != getattr(creature, key)}
        return creature.changed(**news) if news else creature

    def _restate_action(self, action: SomeAction) -> SomeAction:
        if action.to_hit is not None and action.to_hit > 0 and not action.skill:
            action = action.changed(skill=Skill(action.to_hit), to_hit=None)
        for key in ("range", "reach"):
            if (length := self._in_metres(action, key)) != getattr(action, key):
                action = action.changed(**{key: length})
        return action

    def _in_metres(self, record: Creature | Action, key: str) -> Distance | None:
        length: Distance | None = getattr(record, key)
        typed = str(record.origin.get(key, ""))
        if not (length and length.feet and typed.replace("/", "").isdecimal()):
            return length
        if self.is_metric:
            return distance(f"{typed} m")
        self.problems.note(record.at(key), Message("figures.feet_or_metres", number=typed))
        return length
