"""Print-ready protocol sheets, initiative boards, cards and handouts. The API is described in `docs/python.md`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from frayprint.api.checking import Report, check
    from frayprint.api.figures import figure
    from frayprint.api.handouts import handout
    from frayprint.api.nights import board, build, cards, monsters, protocol
    from frayprint.api.result import Result
    from frayprint.bestiary.shelves import search
    from frayprint.diagnostics.errors import OptionError
    from frayprint.diagnostics.problems import FrayprintError, Problem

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
    "api.checking": ("Report", "check"),
    "api.figures": ("figure",),
    "api.handouts": ("handout",),
    "api.nights": ("board", "build", "cards", "monsters", "protocol"),
    "api.result": ("Result",),
    "diagnostics.errors": ("OptionError",),
    "diagnostics.problems": ("FrayprintError", "Problem"),
    "bestiary.shelves": ("search",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"frayprint.{module}"), name)
        raise AttributeError(f"module 'frayprint' has no attribute '{name}'")
