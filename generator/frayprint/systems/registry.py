"""Which combat systems there are."""

from importlib import import_module

from frayprint.scenario.records.record import Record
from frayprint.scenario.vocabulary import spellings
from frayprint.systems.base import System
from frayprint.yamltree import fold

# The first is the default. Each is also the name of the system's folder, rules and templates.
SYSTEM_NAMES = ("confl", "board")


def system_class(name: str) -> type[System[Record]]:
    module = import_module(f"frayprint.systems.{name}.system")
    found: type[System[Record]] = getattr(module, f"{name.title()}System")
    return found


def known_system(typed: str) -> str | None:
    return spellings("values", SYSTEM_NAMES).get(fold(typed))
