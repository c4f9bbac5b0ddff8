"""The arguments and options that several commands share, each declared once."""

import inspect
from collections.abc import Callable
from dataclasses import MISSING, fields
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple, TypeVar

from typer import Argument, Option

from frayprint.api.requests import Request

Command = TypeVar("Command", bound=Callable[..., None])


def find_typed_name(typed: str | None) -> str | None:
    """Any slash at its end is kept, since that says that a folder is meant."""
    if not typed or typed.isascii():
        return typed
    ending = typed[len(typed.rstrip("/")) :]
    return f"{find_typed_path(Path(typed))}{ending}"


ScenarioFile = Annotated[
    Path, Argument(metavar="FILE", help="A scenario in YAML.", show_default=False, readable=False)
]
OptionalScenarioFile = Annotated[
    Path | None,
    Argument(metavar="[FILE]", help="A scenario in YAML.", show_default=False, readable=False),
]
SourceList = Annotated[
    list[str],
    Argument(
        metavar="SOURCE...",
        help="Files, folders, monsters' names, or 'bestiary' for all of it.",
        show_default=False,
    ),
]
OutputFile = Annotated[
    str | None,
    Option(
        "--output",
        "-o",
        callback=find_typed_name,
        metavar="FILE",
        help="Where to write. A .png or .svg name picks that format.  [default: in output/]",
        show_default=False,
    ),
]
MessageLanguage = Annotated[
    str | None,
    Option("--language", metavar="CODE", help="Of the messages: en or sv.", show_default=False),
]
EditionOption = Annotated[
    str | None,
    Option(
        "--edition",
        metavar="YEAR",
        help="2014 or 2024: where names are looked for first.  [default: the file's, or 2014]",
        show_default=False,
    ),
]
EncounterOption = Annotated[
    list[str] | None,
    Option(
        "--encounter",
        metavar="N|NAME",
        help="Only this encounter. May be repeated.",
        show_default=False,
    ),
]
VsOption = Annotated[
    list[str] | None,
    Option(
        "--vs",
        metavar="MONSTERS",
        help='This fight in place of the file\'s own, as "3 Ghouls, Ogre".',
        show_default=False,
    ),
]
ForceFlag = Annotated[bool, Option("--force", help="Overwrite files that exist.")]
WatchFlag = Annotated[bool, Option("--watch", help="Build again whenever an input changes.")]
OpenFlag = Annotated[bool, Option("--open", help="Open the result.")]


class OptionHelp(NamedTuple):
    # The type that Typer reads it as.
    kind: object
    text: str
    metavar: str | None = None


# One for each field of the requests.
OPTION_HELP = {
    "paper": OptionHelp(
        str | None,
        "a4, letter, a3 or a5. A handout also takes any size, as 148x210 or 6x9in.  "
        "[default: the file's, or a4]",
        "SIZE",
    ),
    "language": OptionHelp(str | None, "en or sv.  [default: the file's, or en]", "CODE"),
    "mono": OptionHelp(bool, "Black and grey only."),
    "templates": OptionHelp(
        Path | None, "A folder of your own theme, words and templates.", "FOLDER"
    ),
    "system": OptionHelp(
        str | None, "confl or board.  [default: those that the file uses]", "NAME"
    ),
    "card_size": OptionHelp(str, "poker, bridge, tarot, or WxH in millimetres.", "SIZE"),
    "backs": OptionHelp(
        str, "none, long-edge or short-edge (the printer's flip), or fold.", "KIND"
    ),
    "back_offset": OptionHelp(str, "Move the backs right and down, in millimetres.", "X,Y"),
    "bleed": OptionHelp(float, "Room round each card or page for a print shop's knife.", "MM"),
    "size": OptionHelp(
        str | None, "Board size: a4, a3 or a2. Larger than the paper, it is tiled.", "SIZE"
    ),
    "blank": OptionHelp(bool, "The heroes and no monsters."),
    "chase": OptionHelp(bool, "Chase sheets."),
    "copies": OptionHelp(int, "How many of each CONFL sheet.", "N"),
    "sort": OptionHelp(str | None, "name or cr.  [default: as they are given]", "ORDER"),
    "pictures": OptionHelp(bool, "Print the pictures that other tools' files name."),
    "each": OptionHelp(bool, "One image file for each card, named for it."),
    "booklet": OptionHelp(bool, "Two pages to a side, to fold."),
    "encounter": OptionHelp(str, "Which encounter to draw.", "N|NAME"),
    "only": OptionHelp(
        list[str],
        "Some of fights, boards, tokens, wandering, actions, heroes, monsters and spells, "
        "with commas between.",
        "PARTS",
    ),
    "area": OptionHelp(str | None, 'groups: mark whom an area hits, as "20 ft radius".', "AREA"),
    "move": OptionHelp(list[str], "board: draw a move, as Geran=6. May be repeated.", "NAME=STEPS"),
    "damage": OptionHelp(
        list[str], "protocol: pencil in damage, as Wight=7,24. May be repeated.", "NAME=NOTES"
    ),
}


def options_of(request: type[Request]) -> Callable[[Command], Command]:
    """Gives a command an option for each field of a request. They reach it as `**options`.

    Typer reads a command's options from its signature, so that is what this replaces.
    """

    def add_options(command: Command) -> Command:
        own = inspect.signature(command).parameters.values()
        parameters = [parameter for parameter in own if parameter.kind is not parameter.VAR_KEYWORD]
        parameters += [
            _parameter(field.name, field.default)
            for field in fields(request)
            if field.default is not MISSING
        ]
        vars(command)["__signature__"] = inspect.Signature(parameters)
        command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return command

    return add_options


@cache
def _parameter(name: str, default: object) -> inspect.Parameter:
    kind, text, metavar = OPTION_HELP[name]
    option = Option(option_flag(name), help=text, metavar=metavar, show_default=bool(default))
    if name == "templates":
        option.callback = find_typed_path
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=Annotated[kind, option]
    )


def find_typed_path(typed: Path | None) -> Path | None:
    if typed is None:
        return None
    # Imported here, since `--help` reads no file.
    from frayprint.files import find_path

    return find_path(typed)


def option_flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
