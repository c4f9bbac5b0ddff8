"""Problems as the page shows them: each at its field, and with its fix if it has one."""

import os
from collections.abc import Sequence

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problem
from frayprint.studio.folder import StoredFile
from frayprint.studio.form_paths import FormPaths


def problem_list(
    problems: Sequence[Problem], stored: StoredFile, language: str, paths: FormPaths | None
) -> list[dict[str, object]]:
    """Without `paths`, none is given a field or a fix."""
    listed: list[dict[str, object]] = []
    for problem in problems:
        is_about_key = "key" in problem.values and "value" not in problem.values
        listed.append(
            {
                "message": _sentence(problem, stored, language),
                "code": problem.code,
                "is_note": problem.is_note,
                "path": paths.path_at(problem.place, is_key=is_about_key) if paths else None,
                "file": shown_name(problem.place.file, stored),
                "line": problem.place.line or None,
                "fix": None,
            }
        )
    return listed


def shown_name(file: str, stored: StoredFile) -> str | None:
    """As the open file would name it."""
    if file == str(stored.path):
        return stored.name
    return file.removeprefix(f"{stored.path.parent}{os.sep}") or None


def _sentence(problem: Problem, stored: StoredFile, language: str) -> str:
    """At the terminal it follows a place and a colon. Here it stands alone."""
    what = problem.what
    if problem.monster and problem.monster not in what.values.values():
        what = Message("folders.about", name=problem.monster, cause=what)
    text = what.in_words(language).replace(f"{stored.path.parent}{os.sep}", "")
    return text[:1].upper() + text[1:]
