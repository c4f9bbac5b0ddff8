"""The commands that write files for the user to edit. None overwrites one unasked."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from frayprint.api.languages import start_problems
from frayprint.api.result import Result
from frayprint.diagnostics.errors import bad_option
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.files import find_path, write_whole
from frayprint.loading.language import language_code
from frayprint.resources import DATA, TEMPLATES

SCHEMA_FILE = "frayprint.schema.json"
STARTER_FILE = "night.yaml"


def write_starter(file: Path, language: str, system: str, force: bool) -> Result:
    from frayprint.api.schema import schema_text

    starter = _find_starter(language, system)
    file = find_path(file)
    if os.path.isdir(file):
        file = file / STARTER_FILE
    if not file.suffix:
        file = file.with_name(f"{file.name}.yaml")
    contents = {file: starter.read_bytes()}
    schema = file.with_name(SCHEMA_FILE)
    if force or not os.path.exists(schema):
        contents[schema] = schema_text().encode()
    as_argument = f'"{file}"' if " " in str(file) else str(file)
    summary = Message("api.wrote_starter", file=file, argument=as_argument)
    return _write(contents, start_problems(language), force, summary)


def write_imported(
    sources: Sequence[str],
    output: Path,
    language: str | None,
    force: bool,
    edition: str | None = None,
) -> Result:
    from frayprint.api.loading import read_edition_option
    from frayprint.loading.importing import as_our_yaml

    problems = start_problems(language)
    text, monsters, encounters, heroes = as_our_yaml(
        sources, problems, read_edition_option(edition, language), output.parent
    )
    summary = Message("api.wrote_import", file=output, monsters=monsters, encounters=encounters)
    if heroes:
        summary = Message(
            "folders.wrote_import",
            file=output,
            monsters=monsters,
            encounters=encounters,
            heroes=heroes,
        )
    return _write({output: text.encode()}, problems, force, summary)


def write_templates(folder: Path, language: str | None, force: bool) -> Result:
    templates = [*TEMPLATES.rglob("*.yaml"), *TEMPLATES.rglob("*.md")]
    originals = {path.relative_to(TEMPLATES): path for path in templates}
    originals |= {path.relative_to(DATA): path for path in (DATA / "words").glob("*.yaml")}
    contents = {folder / name: path.read_bytes() for name, path in sorted(originals.items())}
    summary = Message("api.wrote_templates", count=len(contents), folder=folder)
    return _write(contents, start_problems(language), force, summary)


def _find_starter(language: str, system: str) -> Path:
    from frayprint.systems.registry import SYSTEM_NAMES, known_system

    name = known_system(system)
    if name is None:
        raise bad_option("system", system, suggest(system, SYSTEM_NAMES))
    starters = {path.stem: path for path in sorted((DATA / "starters" / name).glob("*.yaml"))}
    starter = starters.get(language_code(language))
    if starter is None:
        raise bad_option("language", language, suggest(language, starters))
    return starter


def _write(
    contents: Mapping[Path, bytes], problems: Problems, force: bool, summary: Message
) -> Result:
    problems.stop_on_errors()
    contents = {find_path(path): content for path, content in contents.items()}
    write_whole(contents, problems, overwrite=force)
    language = problems.message_language
    return Result(
        tuple(contents),
        notes=tuple(problems.listed()),
        summary=summary.in_words(language),
        language=language,
    )
