"""The options that several commands share, each declared once."""

import inspect
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any, TypeVar

from typer import Option

from frayprint.options import Options

F = TypeVar("F", bound=Callable[..., None])

PAGES = ("output", "paper", "language", "mono", "templates", "watch", "open")
CARDS = ("card_size", "backs", "back_offset", "bleed")

_DECLARED: dict[str, tuple[Any, str, str | None]] = {
    "output": (
        str | None,
        "Where to write. A .png or .svg name picks that format.  [default: in output/]",
        "FILE",
    ),
    "paper": (str | None, "a4, letter, a3 or a5.  [default: the file's, or a4]", "SIZE"),
    "language": (str | None, "en or sv.  [default: the file's, or en]", "CODE"),
    "mono": (bool, "Black and grey only.", None),
    "templates": (Path | None, "A folder of your own theme, words and templates.", "FOLDER"),
    "watch": (bool, "Build again whenever an input changes.", None),
    "open": (bool, "Open the result.", None),
    "card_size": (str, "poker, bridge, tarot, or WxH in millimetres.", "SIZE"),
    "backs": (str, "none, long-edge or short-edge (the printer's flip), or fold.", "KIND"),
    "back_offset": (str, "Move the backs right and down, in millimetres.", "X,Y"),
    "bleed": (float, "Room round each card for a print shop's knife.", "MM"),
    "system": (str | None, "confl or board.  [default: those that the file uses]", "NAME"),
    "size": (str | None, "Board size: a4, a3 or a2. Larger than the paper, it is tiled.", "SIZE"),
    "blank": (bool, "The heroes and no monsters.", None),
    "chase": (bool, "Chase sheets.", None),
    "copies": (int, "How many of each CONFL sheet.", "N"),
    "booklet": (bool, "Two pages to a side, to fold.", None),
    "scenario": (Path | None, "Use this scenario's house rules, heroes and monsters.", "FILE"),
    "encounter": (int, "Which encounter to draw.", "N"),
    "area": (str | None, 'groups: mark whom an area hits, as "20 ft radius".', "AREA"),
    "move": (list[str] | None, "board: draw a move, as Geran=6. May be repeated.", "NAME=STEPS"),
    "damage": (
        list[str] | None,
        "protocol: pencil in damage, as Wight=7,24. May be repeated.",
        "NAME=NOTES",
    ),
}


def _parameter(name: str) -> inspect.Parameter:
    kind, text, metavar = _DECLARED[name]
    flags = ["--output", "-o"] if name == "output" else [f"--{name.replace('_', '-')}"]
    default = next((field.default for field in fields(Options) if field.name == name), False)
    option = Option(*flags, help=text, metavar=metavar, show_default=bool(default))
    return inspect.Parameter(
        name,
        inspect.Parameter.KEYWORD_ONLY,
        default=None if default == () else default,
        annotation=Annotated[kind, option],
    )


def taking(*names: str) -> Callable[[F], F]:
    """Gives a command these options, which reach it through its `**options`."""

    def extend(command: F) -> F:
        own = [
            p for p in inspect.signature(command).parameters.values() if p.kind is not p.VAR_KEYWORD
        ]
        parameters = [*own, *map(_parameter, names)]
        command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return command

    return extend
