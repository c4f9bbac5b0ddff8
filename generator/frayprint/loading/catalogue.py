"""Looks a monster up by name: in the file, then in what it includes, then in the bestiary."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, TypeVar

from frayprint import limits
from frayprint.bestiary import shelves as bestiary
from frayprint.diagnostics.english import quoted
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import nearest
from frayprint.scenario.counts import singulars
from frayprint.scenario.creatures import SECTIONS, Action, Hero, Monster
from frayprint.scenario.listed import Listed
from frayprint.scenario.record import Record
from frayprint.scenario.wording import bare_name
from frayprint.yamltree import Place, fold

R = TypeVar("R", bound=Record)
# Of a shapechanger's forms, the one that its bare name means.
_MAIN_FORM = re.compile(r"(.+), (?:Vampire|Hybrid) Form|(Deep Gnome) .*|(\w+)/(\w+)")


def validated(model: type[R], listed: Listed, problems: Problems) -> R | None:
    node = listed.read(problems)
    if node is None:
        return None
    # Finding a JSON record's line means searching the file, so that is done only for one with a mistake.
    trial = Problems()
    found = model.read_if_named(node, trial)
    if trial.error_count:
        return model.read_if_named(node, problems, listed.place(problems))
    return found


def _index(entries: Iterable[Listed]) -> dict[str, list[Listed]]:
    index: dict[str, list[Listed]] = {}
    for listed in entries:
        form = _MAIN_FORM.fullmatch(listed.name)
        for name in (listed.name, *filter(None, form.groups() if form else ())):
            index.setdefault(fold(name), []).append(listed)
    return index


def _amended(inherited: Action, own: Action | None) -> Action:
    """A new text replaces an action; figures alone change only those figures."""
    return inherited if own is None else own if own.text else inherited.under(own)


class Catalogue:
    def __init__(self, entries: Iterable[Listed], problems: Problems) -> None:
        self.problems = problems
        self._index = _index([*entries, *bestiary.shelf("monsters")])
        self._monsters: dict[Listed, Monster | None] = {}

    def named(self, name: str, other_than: tuple[Listed, ...] = ()) -> Listed | None:
        candidates = (self._index.get(fold(spelling), ()) for spelling in (name, *singulars(name)))
        return next(
            (listed for found in candidates for listed in found if listed not in other_than), None
        )

    def has(self, name: str) -> bool:
        return self.named(name) is not None

    def is_shadowing(self, name: str) -> bool:
        return len(self._index.get(fold(name), ())) > 1

    def guess(self, name: str, cutoff: float = 0.7) -> str | None:
        return nearest(name, (found[0].name for found in self._index.values()), cutoff)

    def find(self, name: str, asked_at: Place, chain: tuple[Listed, ...] = ()) -> Monster | None:
        """The monster, or None once the reason is reported. `chain` holds those that are based on it."""
        if len(chain) < limits.INCLUDE_DEPTH and (listed := self.named(name, chain)):
            return self.monster(listed, chain)
        if self.has(name):
            self.problems.error(
                asked_at, f"{quoted(name)} ends up based on itself. Base it on another monster."
            )
        else:
            self.problems.error(
                asked_at, f"there is no monster {quoted(name)}. {self.advice(name)}"
            )
        return None

    def advice(self, name: str) -> str:
        if guess := self.guess(name):
            return f"Did you mean '{guess}'?"
        return (
            "Describe it under 'monsters', include a file that has it, or try 'frayprint search'."
        )

    def monster(self, listed: Listed, chain: tuple[Listed, ...] = ()) -> Monster | None:
        if listed not in self._monsters:
            monster = validated(Monster, listed, self.problems)
            if monster and monster.is_bare and self.named(monster.name, (*chain, listed)):
                monster = monster.changed(based_on=monster.name)
            if monster and monster.based_on:
                base = self.find(monster.based_on, monster.at("based_on"), (*chain, listed))
                monster = self._built_on(base, monster) if base else None
            if monster and any(action.is_bare and action.at().file for action in monster.actions):
                monster = monster.changed(
                    actions=tuple(self._gear(a) if a.is_bare else a for a in monster.actions)
                )
            self._monsters[listed] = monster
        return self._monsters[listed]

    def _built_on(self, base: Monster, own: Monster) -> Monster:
        """Stated keys replace the base's. Traits and actions are added, or replace those of the same name."""
        if own.model_fields_set <= {"name", "based_on", "origin"} and fold(own.name) == fold(
            base.name
        ):
            return base
        inherited = [
            *SECTIONS,
            *(bare_name(action.name) for key in SECTIONS for action in getattr(base, key)),
        ]
        dropped = {fold(bare_name(name)) for name in own.without}
        for name in own.without:
            if fold(bare_name(name)) not in map(fold, inherited):
                guess = nearest(name, inherited)
                fix = f"Did you mean '{guess}'?" if guess else "Remove it from the list."
                self.problems.error(own.at("without"), f"{base.name} has no {quoted(name)}. {fix}")
        changes: dict[str, Any] = {
            "details": base.details | own.details,
            "srd": base.srd or own.srd,
        }
        for key in SECTIONS:
            mine = {fold(bare_name(action.name)): action for action in getattr(own, key)}
            names = (
                (fold(bare_name(action.name)), action)
                for action in getattr(base, key)
                if key not in dropped
            )
            kept = [
                (name, _amended(action, mine.get(name)))
                for name, action in names
                if name not in dropped
            ]
            added = (
                action
                for action in getattr(own, key)
                if fold(bare_name(action.name)) not in dict(kept)
            )
            changes[key] = (*(action for _, action in kept), *added)
        return base.under(own).changed(**changes)

    @cached_property
    def _gear_index(self) -> dict[str, list[Listed]]:
        return _index([*bestiary.shelf("weapons"), *bestiary.shelf("spells")])

    def _gear(self, action: Action) -> Action:
        """The action, with what it leaves unsaid taken from the spell or weapon of its name."""
        name = re.sub(r"[-+]\d+", "", bare_name(action.name))
        spellings: Iterator[str] = map(
            fold, (name, *singulars(name), re.sub(r"^\S+['’]s ", "", name))
        )
        listed = next(
            (self._gear_index[key][0] for key in spellings if key in self._gear_index), None
        )
        gear = listed and validated(Action, listed, self.problems)
        return gear.under(action) if gear else action

    def equipped(self, hero: Hero) -> Hero:
        actions = tuple(map(self._gear, hero.actions))
        for action in (action for action in actions if action.is_bare):
            guess = nearest(
                action.name, (found[0].name for found in self._gear_index.values()), 0.82
            )
            message = f"{quoted(action.name)} is no spell or weapon of the bestiary"
            if guess:
                self.problems.error(
                    action.at(), f"{message}. Did you mean '{guess}'? If not, give it a 'text'."
                )
            else:
                self.problems.note(
                    action.at(),
                    f"{message}, so only its name is printed. Give it a 'range' or an 'area'.",
                )
        return hero.changed(actions=actions, srd=actions != hero.actions) if actions else hero
