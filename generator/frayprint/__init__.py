"""Print-ready protocol sheets, initiative boards, cards and handouts. See `docs/python.md`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from frayprint.api.checking import Report, check
    from frayprint.api.commands import (
        board,
        build,
        cards,
        figure,
        handout,
        kit,
        monsters,
        protocol,
        spells,
    )
    from frayprint.api.document import Document
    from frayprint.api.exporting import export
    from frayprint.api.laying_out import lay_out
    from frayprint.api.loading import LoadedNight, load, load_monsters
    from frayprint.api.requests import (
        BoardRequest,
        BuildRequest,
        CardsRequest,
        FigureRequest,
        HandoutRequest,
        KitRequest,
        MonstersRequest,
        ProtocolRequest,
        SpellsRequest,
    )
    from frayprint.api.result import Result
    from frayprint.api.writing import write
    from frayprint.bestiary.search import search
    from frayprint.diagnostics.errors import OptionError
    from frayprint.diagnostics.problems import FrayprintError, Problem

__version__ = "0.2.0"
__all__ = [
    "BoardRequest",
    "BuildRequest",
    "CardsRequest",
    "Document",
    "FigureRequest",
    "FrayprintError",
    "HandoutRequest",
    "KitRequest",
    "LoadedNight",
    "MonstersRequest",
    "OptionError",
    "Problem",
    "ProtocolRequest",
    "Report",
    "Result",
    "SpellsRequest",
    "board",
    "build",
    "cards",
    "check",
    "export",
    "figure",
    "handout",
    "kit",
    "lay_out",
    "load",
    "load_monsters",
    "monsters",
    "protocol",
    "search",
    "spells",
    "write",
]

# Names are imported when they are first used, so that `--help` and `check` start quickly.
_MODULES = {
    "api.checking": ("Report", "check"),
    "api.commands": (
        "board",
        "build",
        "cards",
        "figure",
        "handout",
        "kit",
        "monsters",
        "protocol",
        "spells",
    ),
    "api.document": ("Document",),
    "api.exporting": ("export",),
    "api.laying_out": ("lay_out",),
    "api.loading": ("LoadedNight", "load", "load_monsters"),
    "api.requests": tuple(name for name in __all__ if name.endswith("Request")),
    "api.result": ("Result",),
    "api.writing": ("write",),
    "bestiary.search": ("search",),
    "diagnostics.errors": ("OptionError",),
    "diagnostics.problems": ("FrayprintError", "Problem"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"frayprint.{module}"), name)
        raise AttributeError(f"module 'frayprint' has no attribute '{name}'")
