"""Finds the template for a language, the user's own before ours, and runs it."""

from pathlib import Path

from frayprint.documents.design import Design
from frayprint.files import read_text
from frayprint.resources import TEMPLATES
from frayprint.templating.plain import Facts
from frayprint.templating.runner import run
from frayprint.templating.sandbox import Job, Rendered
from frayprint.yamltree import NOWHERE


def find_template(design: Design, kind: str, name: str) -> Path:
    language = design.words.language
    folders = [folder / kind for folder in (design.options.folder, TEMPLATES) if folder]
    path = next(
        p
        for tongue in (language, "en")
        for folder in folders
        if (p := folder / tongue / f"{name}.md").is_file()
    )
    if path.parent.name != language:
        design.problems.note(
            NOWHERE, f"there is no '{kind}/{language}/{name}.md', so the English one is used."
        )
    return path


def source_of(design: Design, path: Path) -> str:
    text = read_text(path, design.problems)
    design.problems.stop_on_errors()
    return text or ""


def rendered(design: Design, path: Path, source: str, systems: Facts, variables: Facts) -> Rendered:
    return run(
        Job(source, str(path), path.parent, design.words, variables, systems), design.problems
    )
