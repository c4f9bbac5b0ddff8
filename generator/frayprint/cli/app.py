"""Gathers the commands into one program."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

import frayprint
from frayprint.cli import print_commands, studio_command, text_commands
from frayprint.cli.console import blank_controls

HELP_WIDTH = 100
HELP_FLAGS = ["-h", "--help"]
# In the order that the help lists them.
COMMANDS: dict[str, Callable[..., None]] = {
    "studio": studio_command.studio,
    "demo": print_commands.demo,
    "init": text_commands.init,
    "check": text_commands.check,
    "build": print_commands.build,
    "protocol": print_commands.protocol,
    "board": print_commands.board,
    "cards": print_commands.cards,
    "monsters": print_commands.monsters,
    "spells": print_commands.spells,
    "handout": print_commands.handout,
    "kit": print_commands.kit,
    "figure": print_commands.figure,
    "search": text_commands.search,
    "import": text_commands.import_,
    "templates": text_commands.templates,
    "schema": text_commands.schema,
}


@contextmanager
def _plain_usage_errors() -> Iterator[None]:
    try:
        yield
    except typer.TyperException as error:
        error.message = "\n".join(map(blank_controls, error.message.split("\n")))
        raise


class _Commands(TyperGroup):
    """Typer's own errors quote the arguments, which may be files' names that a shell filled in.

    The type of Typer's context is not public.
    """

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _plain_usage_errors():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> object:
        with _plain_usage_errors():
            return super().invoke(ctx)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"frayprint {frayprint.__version__}")
        raise typer.Exit


def _program(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_show_version, is_eager=True, help="Show the version and exit."
        ),
    ] = False,
) -> None:
    """Print-ready sheets, boards, cards and handouts for a game night, from one YAML file.

    \b
    To begin:
      frayprint studio              prepare a night in your browser
      frayprint demo                see what it makes
      frayprint init night.yaml     write a scenario to edit
      frayprint build night.yaml    print it
    """


def _listed_only() -> None:
    """Stands for a command in the program's help, which shows none of its options."""


def application(wanted: Sequence[str] = ()) -> typer.Typer:
    """With all the commands, or only the wanted one, since Typer takes its time over each."""
    app = typer.Typer(
        cls=_Commands,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": HELP_FLAGS, "max_content_width": HELP_WIDTH},
    )
    app.callback()(_program)
    only_lists = any(word in HELP_FLAGS for word in wanted)
    for name in [name for name in wanted if name in COMMANDS] or COMMANDS:
        command = _listed_only if only_lists else COMMANDS[name]
        app.command(name, help=COMMANDS[name].__doc__)(command)
    return app
