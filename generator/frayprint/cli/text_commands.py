"""The commands that give text, or files to edit. Each docstring is its help."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import frayprint
from frayprint.cli.console import show_lines, show_message, show_problems, show_result
from frayprint.cli.options import (
    OPTION_HELP,
    EditionOption,
    EncounterOption,
    ForceFlag,
    MessageLanguage,
    ScenarioFile,
    SourceList,
    VsOption,
    find_typed_path,
)
from frayprint.cli.running import reporting_errors
from frayprint.diagnostics.messages import Message


def init(
    file: Annotated[Path, Argument(metavar="[FILE]", help="What to call it.")] = Path("night.yaml"),
    language: Annotated[str, Option("--language", metavar="CODE", help="en or sv.")] = "en",
    system: Annotated[
        str, Option("--system", metavar="NAME", help="confl for 5e, or board for a BRP game.")
    ] = "confl",
    force: ForceFlag = False,
) -> None:
    """Write a commented scenario to start from.

    Example: frayprint init kväll.yaml --system board --language sv
    """
    from frayprint.api.starters import write_starter

    with reporting_errors():
        show_result(write_starter(file, language, system, force))


def check(
    file: ScenarioFile,
    as_json: Annotated[bool, Option("--json", help="For scripts and bots.")] = False,
    templates: Annotated[
        Path | None, Option("--templates", metavar="FOLDER", help=OPTION_HELP["templates"].text)
    ] = None,
    edition: EditionOption = None,
    encounter: EncounterOption = None,
    vs: VsOption = None,
    language: MessageLanguage = None,
) -> None:
    """List every problem, or how each fight opens.

    Example: frayprint check night.yaml
    """
    with reporting_errors():
        try:
            report = frayprint.check(
                file,
                find_typed_path(templates),
                language=language,
                edition=edition,
                encounter=encounter,
                vs=vs,
            )
        except frayprint.FrayprintError as error:
            if as_json:
                _show_json({"problems": [problem.as_data() for problem in error.problems]})
            raise
    show_problems(report.notes)
    if as_json:
        _show_json(report.data)
    else:
        show_lines(report.text.split("\n"))


def _show_json(data: object) -> None:
    import json

    typer.echo(json.dumps(data, indent=2))


def search(
    text: Annotated[
        list[str] | None,
        Argument(metavar="[TEXT]", help="Part of a name, a type or a CR.", show_default=False),
    ] = None,
    edition: Annotated[
        str | None, Option("--edition", metavar="YEAR", help="2014 or 2024.  [default: both]")
    ] = None,
    monster_type: Annotated[
        str | None, Option("--type", metavar="TYPE", help="Such as undead.")
    ] = None,
    cr: Annotated[
        str | None, Option("--cr", metavar="RANGE", help="Such as 3, 1/4-2 or 10+.")
    ] = None,
    does: Annotated[
        list[str] | None,
        Option(
            "--does", metavar="WHAT", help="strikes, shoots, casts or legendary. May be repeated."
        ),
    ] = None,
    language: Annotated[str | None, Option("--language", metavar="CODE", help="en or sv.")] = None,
) -> None:
    """Find monsters, spells and weapons in the bestiary.

    Example: frayprint search undead --cr 1-3 --does shoots
    """
    from frayprint.api.languages import option_errors_in
    from frayprint.loading.language import language_code

    query = " ".join(text or ())
    code = language_code(language)
    with reporting_errors(), option_errors_in(code):
        matches = frayprint.search(
            query, edition=edition, type=monster_type, cr=cr, does=does or (), language=code
        )
    if not matches:
        has_filters = edition or monster_type or cr or does
        nothing = (
            Message("search.none_passes") if has_filters else Message("cli.no_match", text=query)
        )
        show_message(nothing, code)
        return
    width = max(len(match.name) for match in matches)
    show_lines(f"{match.name:<{width}}  {match.edition}  {match.summary}" for match in matches)


def import_(
    sources: SourceList,
    output: Annotated[
        Path,
        Option(
            "--output", "-o", metavar="FILE", help="The YAML file to write.", show_default=False
        ),
    ],
    edition: EditionOption = None,
    language: MessageLanguage = None,
    force: ForceFlag = False,
) -> None:
    """Turn other tools' monsters and encounters into our YAML.

    Example: frayprint import vault -o monsters.yaml
    """
    from frayprint.api.starters import write_imported

    with reporting_errors():
        show_result(write_imported(sources, output, language, force, edition))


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
