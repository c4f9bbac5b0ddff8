"""Chooses a night's systems, and gives each its house rules."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.scenario.night import Night
from frayprint.scenario.records.record import Record
from frayprint.systems.base import System
from frayprint.systems.house_rules import table_rules
from frayprint.systems.registry import SYSTEM_NAMES, is_wanted, known_system, system_class
from frayprint.yamltree import place_of
from frayprint.yamltree.overlay import is_empty


class NightSystems(NamedTuple):
    night: Night
    in_use: tuple[System[Record], ...]
    # Those that are in use or have house rules, by name.
    prepared: Mapping[str, System[Record]]

    @property
    def names(self) -> tuple[str, ...]:
        """Of those in use."""
        return tuple(system.name for system in self.in_use)

    def named(self, name: str) -> System[Record]:
        if name in self.prepared:
            return self.prepared[name]
        return system_class(name)(self.night, _table_rules(name, (), Problems()))

    def using(self, *names: str) -> "NightSystems":
        """With these in use, in place of those that the night chose."""
        return self._replace(in_use=tuple(map(self.named, names)))


def choose_systems(night: Night, problems: Problems) -> NightSystems:
    house_rules = house_rules_by_system(night, problems)
    chosen = [name for typed in night.systems if (name := _system_name(typed, night, problems))]
    chosen = chosen or [name for name in SYSTEM_NAMES if is_wanted(name, night)]
    chosen = chosen or [SYSTEM_NAMES[0]]
    rules = {
        name: _table_rules(name, house_rules.get(name, ()), problems)
        for name in SYSTEM_NAMES
        if name in chosen or name in house_rules
    }
    for name in dict.fromkeys(chosen):
        is_alone = set(chosen) == {name}
        night = system_class(name)(night, rules[name]).restate_night(problems, is_alone=is_alone)
    prepared = {name: system_class(name)(night, own) for name, own in rules.items()}
    in_use = tuple(system for name, system in prepared.items() if name in chosen)
    return NightSystems(night, in_use, prepared)


def _table_rules(name: str, house_rules: Iterable[object], problems: Problems) -> Record:
    return table_rules(system_class(name).settings_model, name, house_rules, problems)


def house_rules_by_system(night: Night, problems: Problems) -> dict[str, list[object]]:
    by_system: dict[str, list[object]] = {}
    for layer in night.house_rules:
        if not isinstance(layer, dict):
            problems.error(place_of(layer), Message("systems.rules_shape", systems=SYSTEM_NAMES))
            continue
        for typed, rules in layer.items():
            if (name := _system_name(typed, night, problems)) and not is_empty(rules):
                by_system.setdefault(name, []).append(rules)
    return by_system


def _system_name(typed: str, night: Night, problems: Problems) -> str | None:
    name = known_system(typed)
    if name is None:
        message = Message("systems.unknown", name=typed, fix=suggest(typed, SYSTEM_NAMES))
        problems.error(place_of(typed, night.place), message)
    return name
