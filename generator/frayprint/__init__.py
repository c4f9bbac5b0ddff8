"""Print-ready protocol sheets, initiative boards, cards and handouts. The API is described in `docs/python.md`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from frayprint.jobs.checking import Report, check
    from frayprint.jobs.figures import figure
    from frayprint.jobs.handouts import handout
    from frayprint.jobs.nights import board, build, cards, monsters, protocol
    from frayprint.jobs.result import Result
    from frayprint.options import OptionError
    from frayprint.problems import FrayprintError, Problem
    from frayprint.reading.bestiary import search

__version__ = "0.1.0"
__all__ = [
    "FrayprintError",
    "OptionError",
    "Problem",
    "Report",
    "Result",
    "board",
    "build",
    "cards",
    "check",
    "figure",
    "handout",
    "monsters",
    "protocol",
    "search",
]

# Names are imported when they are first used, so that `--help` and `check` start quickly.
_MODULES = {
    "jobs.checking": ("Report", "check"),
    "jobs.figures": ("figure",),
    "jobs.handouts": ("handout",),
    "jobs.nights": ("board", "build", "cards", "monsters", "protocol"),
    "jobs.result": ("Result",),
    "options": ("OptionError",),
    "problems": ("FrayprintError", "Problem"),
    "reading.bestiary": ("search",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"frayprint.{module}"), name)
        raise AttributeError(f"module 'frayprint' has no attribute '{name}'")
