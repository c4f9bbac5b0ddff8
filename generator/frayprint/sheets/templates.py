"""Finds the template for a language, the user's own before ours, and runs it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from frayprint.files import TEMPLATES, read_text
from frayprint.live.plain import Facts
from frayprint.live.runner import run
from frayprint.live.sandbox import Job, Rendered
from frayprint.problems import NOWHERE
from frayprint.sheets.kit import Kit


def find_template(kit: Kit, kind: str, name: str) -> Path:
    language = kit.words.language
    folders = [folder / kind for folder in (kit.options.folder, TEMPLATES) if folder]
    path = next(
        p for tongue in (language, "en") for folder in folders if (p := folder / tongue / f"{name}.md").is_file()
    )
    if path.parent.name != language:
        kit.problems.note(NOWHERE, f"there is no '{kind}/{language}/{name}.md', so the English one is used.")
    return path


def source_of(kit: Kit, path: Path) -> str:
    text = read_text(path, kit.problems)
    kit.problems.stop_on_errors()
    return text or ""


def rendered(kit: Kit, path: Path, source: str, rules: Mapping[str, Any], variables: Facts) -> Rendered:
    return run(Job(source, str(path), path.parent, kit.words, dict(rules), kit.night.heroes, variables), kit.problems)
