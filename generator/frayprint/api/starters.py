"""The jobs that write files for the user to edit. None overwrites one unasked."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from frayprint.api.result import Result
from frayprint.api.schema import schema_text
from frayprint.diagnostics.english import advice
from frayprint.diagnostics.problems import Problems
from frayprint.files import write_whole
from frayprint.loading.importing import as_our_yaml
from frayprint.options import option_error
from frayprint.resources import DATA, TEMPLATES
from frayprint.scenario.vocabulary import meaning

SCHEMA_FILE = "frayprint.schema.json"


def _written(
    contents: Mapping[Path, bytes], problems: Problems, force: bool, summary: str
) -> Result:
    problems.stop_on_errors()
    write_whole(contents, problems, overwrite=force)
    return Result(tuple(contents), notes=tuple(problems.listed()), summary=summary)


def init(file: Path, language: str, force: bool) -> Result:
    starters = {path.stem: path for path in sorted((DATA / "starters").glob("*.yaml"))}
    if not (starter := starters.get(meaning("values", language))):
        raise option_error("language", language, advice(language, starters))
    file = file / "night.yaml" if os.path.isdir(file) else file
    file = file if file.suffix else file.with_name(f"{file.name}.yaml")
    contents = {file: starter.read_bytes()}
    if force or not os.path.exists(file.with_name(SCHEMA_FILE)):
        contents[file.with_name(SCHEMA_FILE)] = schema_text().encode()
    name = f'"{file}"' if " " in str(file) else file
    return _written(
        contents,
        Problems(),
        force,
        f"Wrote {file}. Put in your own party, then run: frayprint build {name}",
    )


def import_(sources: Sequence[str], output: Path, force: bool) -> Result:
    problems = Problems()
    text, monsters, encounters = as_our_yaml(sources, problems)
    summary = f"Wrote {output}. Monsters: {monsters}. Encounters: {encounters}. Name it under 'include' in a scenario."
    return _written({output: text.encode()}, problems, force, summary)


def templates(folder: Path, force: bool) -> Result:
    ours = {
        path.relative_to(TEMPLATES): path
        for pattern in ("*.yaml", "*.md")
        for path in TEMPLATES.rglob(pattern)
    }
    ours |= {path.relative_to(DATA): path for path in (DATA / "words").glob("*.yaml")}
    summary = f"Wrote {len(ours)} files into {folder}. Keep those that you change, and use them with --templates {folder}"
    return _written(
        {folder / name: path.read_bytes() for name, path in sorted(ours.items())},
        Problems(),
        force,
        summary,
    )
