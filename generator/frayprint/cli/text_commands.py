"""The commands that give text, or files to edit. Each docstring is its help."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import frayprint
from frayprint.cli.console import show_lines, show_message, show_problems, show_result
from frayprint.cli.options import (
    OPTION_HELP,
    ForceFlag,
    MessageLanguage,
    ScenarioFile,
    SourceList,
    find_typed_path,
)
from frayprint.cli.running import reporting_errors
from frayprint.diagnostics.messages import Message


def init(
    file: Annotated[Path, Argument(metavar="[FILE]", help="What to call it.")] = Path("night.yaml"),
    language: Annotated[str, Option("--language", metavar="CODE", help="en or sv.")] = "en",
    force: ForceFlag = False,
) -> None:
    """Write a commented scenario to start from.

    Example: frayprint init kväll.yaml --language sv
    """
    from frayprint.api.starters import write_starter

    with reporting_errors():
        show_result(write_starter(file, language, force))


def check(
    file: ScenarioFile,
    as_json: Annotated[bool, Option("--json", help="For scripts and bots.")] = False,
    templates: Annotated[
        Path | None, Option("--templates", metavar="FOLDER", help=OPTION_HELP["templates"].text)
    ] = None,
    language: MessageLanguage = None,
) -> None:
    """List every problem, or how each fight opens.

    Example: frayprint check night.yaml
    """
    with reporting_errors():
        report = frayprint.check(file, find_typed_path(templates), language=language)
    show_problems(report.notes)
    if as_json:
        import json

        typer.echo(json.dumps(report.data, indent=2))
    else:
        show_lines(report.text.split("\n"))


def search(
    text: Annotated[
        list[str],
        Argument(metavar="TEXT", help="Part of a name, a type or a CR.", show_default=False),
    ],
    language: MessageLanguage = None,
) -> None:
    """Find monsters, spells and weapons in the bestiary.

    Example: frayprint search undead cr 3
    """
    from frayprint.api.languages import language_code

    query = " ".join(text)
    matches = frayprint.search(query)
    if not matches:
        show_message(Message("cli.no_match", text=query), language_code(language))
        return
    width = max(len(match.name) for match in matches)
    show_lines(f"{match.name:<{width}}  {match.summary}" for match in matches)


def import_(
    sources: SourceList,
    output: Annotated[
        Path,
        Option(
            "--output", "-o", metavar="FILE", help="The YAML file to write.", show_default=False
        ),
    ],
    language: MessageLanguage = None,
    force: ForceFlag = False,
) -> None:
    """Turn other tools' monsters and encounters into our YAML.

    Example: frayprint import vault -o monsters.yaml
    """
    from frayprint.api.starters import write_imported

    with reporting_errors():
        show_result(write_imported(sources, output, language, force))


def templates(
    folder: Annotated[
        Path, Argument(metavar="FOLDER", help="Where to put the copy.", show_default=False)
    ],
    language: MessageLanguage = None,
    force: ForceFlag = False,
) -> None:
    """Copy the theme, words and templates, to edit.

    Example: frayprint templates look
    """
    from frayprint.api.starters import write_templates

    with reporting_errors():
        show_result(write_templates(folder, language, force))


def schema() -> None:
    """Print the JSON Schema of a scenario, for editors.

    Example: frayprint schema > frayprint.schema.json
    """
    from frayprint.api.schema import schema_text

    typer.echo(schema_text(), nl=False)
