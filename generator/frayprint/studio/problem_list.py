"""Problems as the page shows them: each at its field, and with its fix if it has one."""

import os
from collections.abc import Sequence

from frayprint.diagnostics.messages import Message, phrases_on
from frayprint.diagnostics.problems import Problem
from frayprint.studio.fixes import ABOUT_A_KEY, Fault, Fix, fault_among, fix_for
from frayprint.studio.folder import StoredFile
from frayprint.studio.form_paths import FormPaths
from frayprint.studio.key_labels import with_labels
from frayprint.words import upper_first

# Advice for the terminal or the text editor, and what the studio says in its place.
_OWN_ADVICE = {
    Message("loading.describe_monster"): Message("previews.find_monster"),
    Message("loading.list_monsters"): Message("previews.add_monsters"),
}


def problem_list(
    problems: Sequence[Problem], stored: StoredFile, language: str, paths: FormPaths | None
) -> list[dict[str, object]]:
    """Without `paths`, none is given a field or a fix."""
    listed: list[dict[str, object]] = []
    for problem in problems:
        fault = _fault_of(problem, paths) if paths else None
        fix = fix_for(fault) if fault else None
        listed.append(
            {
                "message": _sentence(problem, fault, stored, language),
                "code": problem.code,
                "is_note": problem.is_note,
                "path": fault.path if fault else None,
                "file": shown_name(problem.place.file, stored),
                "line": problem.place.line or None,
                "fix": _as_data(fix, language) if fix else None,
            }
        )
    return listed


def _fault_of(problem: Problem, paths: FormPaths) -> Fault | None:
    found = paths.paths_at(problem.place, is_key=problem.code in ABOUT_A_KEY)
    return fault_among(problem.what, found, paths.data) if found else None


def _as_data(fix: Fix, language: str) -> dict[str, object]:
    edits = [edit.model_dump(exclude_none=True) for edit in fix.edits]
    return {"label": fix.label.in_words(language), "edits": edits}


def shown_name(file: str, stored: StoredFile) -> str | None:
    """As the open file would name it."""
    if file == str(stored.path):
        return stored.name
    return file.removeprefix(f"{stored.path.parent}{os.sep}") or None


def _sentence(problem: Problem, fault: Fault | None, stored: StoredFile, language: str) -> str:
    """At the terminal it follows a place and a colon. Here it stands alone."""
    what = problem.what
    if isinstance(advice := what.values.get("fix"), Message) and advice in _OWN_ADVICE:
        what = Message(what.code, **{**what.values, "fix": _OWN_ADVICE[advice]})
    if problem.monster and problem.monster not in what.values.values():
        what = Message("folders.about", name=problem.monster, cause=what)
    text = what.in_words(language).replace(f"{stored.path.parent}{os.sep}", "")
    if fault and problem.code not in ABOUT_A_KEY:
        text = with_labels(text, what, fault.path, language)
    topic, _, key = what.code.partition(".")
    starts_with_value = phrases_on(topic, language)[key].startswith("{")
    return text if starts_with_value else upper_first(text)
