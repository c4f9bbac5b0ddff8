"""Puts the forms' labels in place of the keys that a message names."""

import re
from collections.abc import Iterator
from functools import cache

from frayprint.diagnostics.messages import Message, phrases_on
from frayprint.studio.editing.edits import FormPath
from frayprint.studio.form_fields import FormField
from frayprint.studio.forms import Forms
from frayprint.studio.studio_words import studio_words

_QUOTED = re.compile(r"'(\w[\w ]*)'")
_HOUSE_RULE = re.compile(r"'(\w[\w ]*)' under '(?:rules|regler): (\w+):'")


def with_labels(text: str, what: Message, path: FormPath, language: str) -> str:
    """`text` is `what` in words, and `path` is the field that it is shown at."""

    def house_rule(found: re.Match[str]) -> str:
        label = _labels(("rules", found[2]), language).get(found[1], found[1])
        return f"'{label}' under {studio_words(language)['rules.title']}"

    labels = _labels(path, language)
    for typed in _users_words(what):
        labels.pop(typed, None)
    # The key at fault is named as it was typed, which may be in any spelling.
    keys = [step for step in path if isinstance(step, str)]
    if isinstance(key := what.values.get("key"), str) and keys and keys[-1] in labels:
        labels[key] = labels[keys[-1]]
    text = _QUOTED.sub(lambda found: f"'{labels.get(found[1], found[1])}'", text)
    return _HOUSE_RULE.sub(house_rule, text)


def _labels(path: FormPath, language: str) -> dict[str, str]:
    """Those of the innermost record on the path, by key in English and in the language."""
    records = _records(language)
    fields = records["Scenario"]
    for step in path:
        if inner := next((one.record for one in fields if one.key == step), None):
            fields = records[inner]
    words = phrases_on("keys", language)
    return {key: one.label for one in fields for key in (one.key, words.get(one.key, one.key))}


@cache
def _records(language: str) -> dict[str, list[FormField]]:
    return Forms(language).records


def _users_words(what: Message) -> Iterator[str]:
    for name, value in what.values.items():
        if isinstance(value, Message):
            yield from _users_words(value)
        elif isinstance(value, str) and name != "key":
            yield value
