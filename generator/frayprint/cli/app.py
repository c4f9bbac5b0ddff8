"""The commands."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

import frayprint
from frayprint.cli.console import Progress, show_problems, show_result
from frayprint.cli.options import CARDS, PAGES, taking
from frayprint.cli.running import reported, run

Scenario = Annotated[Path, Argument(metavar="FILE", help="A scenario in YAML.", show_default=False)]
AnyScenario = Annotated[
    Path | None, Argument(metavar="[FILE]", help="A scenario in YAML.", show_default=False)
]
Sources = Annotated[
    list[str],
    Argument(
        metavar="SOURCE...",
        help="Files, folders, monsters' names, or 'bestiary' for all of it.",
        show_default=False,
    ),
]
Force = Annotated[bool, Option("--force", help="Overwrite files that exist.")]


@taking("paper", "language", "mono", "templates", "open")
def demo(
    output: Annotated[
        Path, Option("--output", "-o", metavar="FOLDER", help="Where to write.")
    ] = Path("output"),
    **options: Any,
) -> None:
    """Build the bundled examples.

    Example: frayprint demo --paper letter
    """
    from frayprint.api.demo import demo as job

    is_opened = options.pop("open")
    with reported(), Progress() as progress:
        results = job(output, progress=progress, **options)
    for result in results:
        show_result(result)
    if is_opened:
        typer.launch(str(results[0].files[0]))


def init(
    file: Annotated[Path, Argument(metavar="[FILE]", help="What to call it.")] = Path("night.yaml"),
    language: Annotated[str, Option("--language", metavar="CODE", help="en or sv.")] = "en",
    force: Force = False,
) -> None:
    """Write a commented scenario to start from.

    Example: frayprint init kväll.yaml --language sv
    """
    from frayprint.api import starters

    with reported():
        show_result(starters.init(file, language, force))


@taking("templates")
def check(
    file: Scenario,
    as_json: Annotated[bool, Option("--json", help="For scripts and bots.")] = False,
    **options: Any,
) -> None:
    """List every problem, or how each fight opens.

    Example: frayprint check night.yaml
    """
    with reported():
        report = frayprint.check(file, **options)
    show_problems(report.notes)
    typer.echo(json.dumps(report.data, indent=2) if as_json else report.text)


@taking(*PAGES, "system", "size", "chase", "copies", *CARDS)
def build(file: Scenario, **options: Any) -> None:
    """Make one PDF with all that the night needs.

    Example: frayprint build night.yaml --paper letter --open
    """
    run(frayprint.build, file, **options)


@taking(*PAGES, "blank", "chase", "copies")
def protocol(file: AnyScenario = None, **options: Any) -> None:
    """Make CONFL sheets; with no file, the empty one.

    Example: frayprint protocol night.yaml --blank --copies 3
    """
    run(frayprint.protocol, file, **options)


@taking(*PAGES, "size")
def board(file: AnyScenario = None, **options: Any) -> None:
    """Make an initiative board for each side, and tokens.

    Example: frayprint board night.yaml --size a3
    """
    run(frayprint.board, file, **options)


@taking(*PAGES, "system", *CARDS)
def cards(file: AnyScenario = None, **options: Any) -> None:
    """Make action cards, and a card for each hero.

    Example: frayprint cards night.yaml --backs long-edge
    """
    run(frayprint.cards, file, **options)


@taking(*PAGES, "system", *CARDS)
def monsters(sources: Sources, **options: Any) -> None:
    """Make monster cards from files, folders or names.

    They show CONFL's targets and volley reach, unless you add --system none.

    Example: frayprint monsters Lich "Giant Rat" vault/Bestiary
    """
    run(frayprint.monsters, sources, **options)


@taking(*PAGES, "scenario", "booklet")
def handout(
    source: Annotated[
        str,
        Argument(metavar="SOURCE", help="confl, board, or a Markdown file.", show_default=False),
    ],
    **options: Any,
) -> None:
    """Make a rulebook handout: ours, or your own.

    Example: frayprint handout board --scenario night.yaml --booklet
    """
    run(frayprint.handout, source, **options)


@taking(*PAGES, "encounter", "area", "move", "damage")
def figure(
    name: Annotated[
        str, Argument(metavar="NAME", help="board, protocol or groups.", show_default=False)
    ],
    file: AnyScenario = None,
    **options: Any,
) -> None:
    """Make one cropped figure, for a layout of your own.

    Example: frayprint figure board --move Geran=6 -o board.svg
    """
    run(frayprint.figure, name, file, **options)


def search(
    text: Annotated[
        list[str],
        Argument(metavar="TEXT", help="Part of a name, a type or a CR.", show_default=False),
    ],
) -> None:
    """Find monsters, spells and weapons in the bestiary.

    Example: frayprint search undead cr 3
    """
    matches = frayprint.search(" ".join(text))
    width = max((len(match.name) for match in matches), default=0)
    lines = "\n".join(f"{match.name:<{width}}  {match.summary}" for match in matches)
    typer.echo(
        lines
        or f"Nothing in the bestiary matches '{' '.join(text)}'. Try a shorter word, in English."
    )


def import_(
    sources: Sources,
    output: Annotated[
        Path,
        Option(
            "--output", "-o", metavar="FILE", help="The YAML file to write.", show_default=False
        ),
    ],
    force: Force = False,
) -> None:
    """Turn other tools' monsters and encounters into our YAML.

    Example: frayprint import vault -o monsters.yaml
    """
    from frayprint.api import starters

    with reported():
        show_result(starters.import_(sources, output, force))


def templates(
    folder: Annotated[
        Path, Argument(metavar="FOLDER", help="Where to put the copy.", show_default=False)
    ],
    force: Force = False,
) -> None:
    """Copy the theme, words and templates, to edit.

    Example: frayprint templates look
    """
    from frayprint.api import starters

    with reported():
        show_result(starters.templates(folder, force))


def schema() -> None:
    """Print the JSON Schema of a scenario, for editors.

    Example: frayprint schema > frayprint.schema.json
    """
    from frayprint.api.schema import schema_text

    typer.echo(schema_text(), nl=False)


def _version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"frayprint {frayprint.__version__}")
        raise typer.Exit


def _frayprint(
    version: Annotated[
        bool,
        Option("--version", callback=_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    """Print-ready sheets, boards, cards and handouts for a game night, from one YAML file.

    \b
    To begin:
      frayprint demo                see what it makes
      frayprint init night.yaml     write a scenario to edit
      frayprint build night.yaml    print it
    """


COMMANDS: dict[str, Callable[..., None]] = {
    command.__name__.rstrip("_"): command
    for command in (
        demo,
        init,
        check,
        build,
        protocol,
        board,
        cards,
        monsters,
        handout,
        figure,
        search,
        import_,
        templates,
        schema,
    )
}


def application(wanted: Sequence[str] = ()) -> typer.Typer:
    """With all the commands, or only the wanted one, since Typer takes its time over each."""
    app = typer.Typer(
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(_frayprint)
    for name in [name for name in wanted if name in COMMANDS] or COMMANDS:
        app.command(name)(COMMANDS[name])
    return app
