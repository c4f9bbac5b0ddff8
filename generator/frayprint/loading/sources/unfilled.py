"""Tells the templates in a vault, which wait to be filled in, from what was made of them."""

import re
from collections.abc import Iterator
from pathlib import Path

from frayprint.diagnostics.problems import FrayprintError, Problems
from frayprint.patterns import lazy_pattern
from frayprint.scenario.records.listed import Listed
from frayprint.yamltree import fold

# Templater's commands, and the fields of Obsidian's own templates and QuickAdd's.
_FIELD = lazy_pattern(r"<%|\{\{")
_PLACEHOLDER = lazy_pattern(
    rf"{_FIELD.pattern}|^(?:<[^<>]*>|\[[^\[\]\d]*\]|\?+|x+|string|number|text|tbd|todo)$",
    re.IGNORECASE,
)
_PLACEHOLDER_NAME = lazy_pattern(
    r"(?:(?:monster|creature|npc|character|player|encounter)(?:'?s)?[ _-]?)?"
    r"name(?: (?:goes )?here)?"
    r"|(?:monster|monstrets |varelsens )?namn|string|<[^<>]*>",
    re.IGNORECASE,
)
_TEMPLATE_WORD = lazy_pattern(r"templat(?:e|er|es)(?![a-z])|\bmall(?:ar)?\b", re.IGNORECASE)
_MAIN_FIGURES = ("hp", "ac")
# How many of a path's last parts may say that it is a template's.
_NEAREST_PARTS = 3


def has_placeholder_name(listed: Listed) -> bool:
    name = listed.name.strip()
    return bool(_FIELD.search(name) or _PLACEHOLDER_NAME.fullmatch(name))


def is_unfilled(listed: Listed, problems: Problems) -> bool:
    """Of a monster. A template's place among the files decides only if it has no figures."""
    trial = Problems(shared_with=problems)
    try:
        record = listed.read(trial)
    except FrayprintError:
        return False
    if not isinstance(record, dict):
        lines = (problem.source_line for problem in trial.listed())
        return _is_among_templates(listed, problems) or any(map(_FIELD.search, lines))
    figures = " ".join(str(record.get(key, "")) for key in _MAIN_FIGURES)
    if re.search("[1-9]", figures) and not _FIELD.search(figures):
        return False
    if any(map(_PLACEHOLDER.search, _texts(record))):
        return not record.get("based_on") or _is_among_templates(listed, problems)
    return _says_nothing(record) or _is_among_templates(listed, problems)


def _says_nothing(record: dict[str, object]) -> bool:
    """An empty trait is named after its section."""
    texts = (text for key in record if key != "name" for text in _texts(record[key]))
    return all(not text or fold(text) in map(fold, record) for text in texts)


def _is_among_templates(listed: Listed, problems: Problems) -> bool:
    parts = Path(listed.place(problems).file).parts[-_NEAREST_PARTS:]
    return any(map(_TEMPLATE_WORD.search, parts))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
    elif value is not None:
        yield str(value).strip()
