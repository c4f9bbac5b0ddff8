"""Which combat systems there are."""

from importlib import import_module

from frayprint.scenario.night import Night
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


def is_wanted(name: str, night: Night) -> bool:
    """Whether a night has a system's figures. To ask imports none of that system's rules."""
    return bool(import_module(f"frayprint.systems.{name}.wanted").is_wanted(night))


def known_system(typed: str) -> str | None:
    return spellings("values", SYSTEM_NAMES).get(fold(typed))
