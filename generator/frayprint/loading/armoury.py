"""Fills in actions from the bestiary's weapons and spells of the same name."""

import re
from functools import cached_property

from frayprint.bestiary.tables import shelf
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import did_you_mean, nearest
from frayprint.loading.name_index import NameIndex
from frayprint.loading.stock import read_record
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import bare_name
from frayprint.scenario.counts import singulars
from frayprint.scenario.creatures import Hero, Monster
from frayprint.scenario.editions import DEFAULT_EDITION, NO_SRD, srd_of

# The '+1' of 'Longsword +1'.
_BONUS = re.compile(r"[-+]\d+")
# The SRD leaves the wizard's name out of a spell that is named for one.
_OWNER = re.compile(r"^\S+['’]s ")
# A name this like a known one, from 0 to 1, is a misspelling and not the hero's own invention.
_MISSPELT = 0.82


class Armoury:
    def __init__(self, problems: Problems, edition: str = DEFAULT_EDITION) -> None:
        self._problems = problems
        self._edition = edition

    @cached_property
    def _index(self) -> NameIndex:
        return NameIndex([*shelf("weapons"), *shelf("spells")])

    def equip_hero(self, hero: Hero) -> Hero:
        if not hero.actions:
            return hero
        actions = tuple(self._fill_in(action) for action in hero.actions)
        for action in actions:
            if action.is_bare:
                self._report_unknown(action)
        used = NO_SRD if actions == hero.actions else srd_of(self._edition)
        return hero.changed(actions=actions, srd=hero.srd | used)

    def equip_monster(self, monster: Monster) -> Monster:
        """Only actions that are a bare name are filled in, and only if the user typed some."""
        if not any(action.is_bare and action.at().file for action in monster.actions):
            return monster
        actions = (
            self._fill_in(action) if action.is_bare else action for action in monster.actions
        )
        return monster.changed(actions=tuple(actions))

    def _fill_in(self, action: Action) -> Action:
        """The action, with what it leaves unsaid taken from the spell or weapon of its name."""
        name = _BONUS.sub("", bare_name(action.name))
        listed = self._index.first([name, *singulars(name), _OWNER.sub("", name)])
        if listed is None:
            return action
        known = read_record(Action, listed, self._problems)
        return known.under(action) if known else action

    def _report_unknown(self, action: Action) -> None:
        if guess := nearest(action.name, self._index.names(), _MISSPELT):
            what = Message("loading.misspelt_action", name=action.name, fix=did_you_mean(guess))
            self._problems.error(action.at(), what)
        else:
            self._problems.note(action.at(), Message("loading.unknown_action", name=action.name))
