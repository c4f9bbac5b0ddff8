"""The combat systems. Each ties its rules to its sheets, and none knows of another."""

from importlib import import_module
from typing import TYPE_CHECKING

from frayprint.problems import Problems, advice, quoted
from frayprint.scenario.night import Night
from frayprint.scenario.record import is_empty
from frayprint.scenario.vocabulary import spellings
from frayprint.systems.base import System
from frayprint.yamltree import fold, place_of

if TYPE_CHECKING:
    from frayprint.sheets.cards.monster import Glosser
    from frayprint.sheets.kit import Kit

# The first is the default. A name here is also the name of the system's module, rules and templates.
NAMES = ("confl", "board")


def system_class(name: str) -> type[System]:
    found: type[System] = getattr(import_module(f"frayprint.systems.{name}"), name.title())
    return found


def known_name(typed: str) -> str | None:
    return spellings("values", NAMES).get(fold(typed))


class Table:
    """The systems at one table, each with that table's house rules."""

    def __init__(self, night: Night, problems: Problems) -> None:
        self.night, self.problems = night, problems
        self._house_rules: dict[str, list[object]] = {}
        self._systems: dict[str, System] = {}
        for layer in night.house_rules:
            if not isinstance(layer, dict):
                problems.error(
                    place_of(layer), f"'rules' holds a system's name, and its rules under that: {', '.join(NAMES)}."
                )
            for typed, rules in layer.items() if isinstance(layer, dict) else ():
                if (name := self._name(typed)) and not is_empty(rules):
                    self._house_rules.setdefault(name, []).append(rules)
        chosen = [name for typed in night.systems if (name := self._name(typed))]
        chosen = chosen or [name for name in NAMES if system_class(name).is_wanted(night)] or [NAMES[0]]
        self.in_use = [self[name] for name in NAMES if name in chosen]
        for name in self._house_rules:
            self[name]

    def _name(self, typed: str) -> str | None:
        if not (name := known_name(typed)):
            self.problems.error(
                place_of(typed, self.night.place), f"{quoted(typed)} is not a combat system. {advice(typed, NAMES)}"
            )
        return name

    def glossers(self, kit: "Kit") -> "list[Glosser]":
        return [glosser for system in self.in_use for glosser in system.glossers(kit)]

    def __getitem__(self, name: str) -> System:
        if name not in self._systems:
            self._systems[name] = system_class(name)(self.night, self._house_rules.get(name, ()), self.problems)
        return self._systems[name]
