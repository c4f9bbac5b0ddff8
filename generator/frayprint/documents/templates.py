"""Finds the template for a language, the user's own before ours, and reads it."""

import os
from pathlib import Path

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.files import read_text
from frayprint.resources import TEMPLATES
from frayprint.yamltree import NOWHERE


def find_template(
    kind: str, name: str, language: str, own_folder: Path | None, problems: Problems
) -> Path:
    """`kind` is "cards", "handouts" or "kits". English serves for a language that has none."""
    folders = [own_folder, TEMPLATES] if own_folder else [TEMPLATES]
    candidates = (
        folder / kind / tried / f"{name}.md" for tried in (language, "en") for folder in folders
    )
    # A broken link is the user's own too, and is reported when it is read.
    path = next(candidate for candidate in candidates if os.path.lexists(candidate))
    if path.parent.name != language:
        wanted = f"{kind}/{language}/{name}.md"
        problems.note(NOWHERE, Message("templates.english_used", file=wanted))
    return path


def read_template(path: Path, problems: Problems) -> str:
    text = read_text(path, problems)
    problems.stop_on_errors()
    return text or ""
