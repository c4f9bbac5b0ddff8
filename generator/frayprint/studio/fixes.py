"""The edits that a problem's message offers, so that one click makes them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from frayprint.diagnostics.messages import Keyword, Message, key_name, phrases_on
from frayprint.diagnostics.suggestions import nearest
from frayprint.loading.language import language_code
from frayprint.scenario.counts import plural
from frayprint.scenario.records.keys import detail_label
from frayprint.studio.editing.edits import Edit, FormPath, value_at

# The problems whose place is that of a key, and not of its value.
ABOUT_A_KEY = (
    "records.unknown_key",
    "records.no_space",
    "records.given_twice",
    "readers.kept_as_detail",
    "front_matter.no_setting",
    "settings.no_action",
)
# What messages call the words that they find fault with.
_CULPRITS = ("value", "typed", "name", "language", "path")
_AVERAGE_SCORE = 10


class Fix(NamedTuple):
    label: Message
    edits: list[Edit]


class Fault(NamedTuple):
    """A problem's message, with its field in the form data."""

    what: Message
    path: FormPath
    data: dict[str, Any]

    @property
    def value(self) -> Any:
        return value_at(self.data, self.path)

    @property
    def record_path(self) -> FormPath:
        """That of the record which it is, or is a value of."""
        return self.path if isinstance(self.value, dict) else self.path[:-1]

    @property
    def culprit(self) -> str:
        typed = next((self.what.values[key] for key in _CULPRITS if key in self.what.values), "")
        return typed.name if isinstance(typed, Path) else str(typed)


def fault_among(what: Message, paths: Sequence[FormPath], data: dict[str, Any]) -> Fault:
    """At the field that holds the culprit, since `Wolf, 2 Gouls` is one place but three fields."""
    fault = Fault(what, paths[0], data)
    if what.code in ABOUT_A_KEY or not fault.culprit:
        return fault
    texts = [found for path in paths for found in _texts_in(value_at(data, path), path)]
    exact = [path for path, text in texts if text == fault.culprit]
    holding = [path for path, text in texts if fault.culprit in text]
    return fault._replace(path=[*exact, *holding, fault.path][0])


def fix_for(fault: Fault) -> Fix | None:
    """None unless the message says just what to write."""
    for message in _messages_in(fault.what):
        if fix := _fix_from(message, fault):
            return fix
    return None


def _fix_from(message: Message, fault: Fault) -> Fix | None:
    values = message.values
    match message.code:
        case "common.did_you_mean" if isinstance(guess := values["guess"], str | Keyword):
            is_key = fault.what.code in ABOUT_A_KEY
            return _renaming(fault, guess) if is_key else _respelling(fault, guess)
        case "figures.like_percent":
            return _with_unit(fault, str(values["skill"]), "%")
        case "readers.like_percent":
            return _as_skill(fault, str(values["figure"]))
        case "figures.feet_or_metres":
            return _with_unit(fault, str(values["number"]), " m")
        case "figures.armour_in_confl":
            return _renaming(fault, key_name("ac"))
        case "readers.modifier":
            return _as_score(fault)
        case "records.no_space":
            return _with_space(fault)
        case "readers.kept_as_detail":
            return _as_detail(fault)
        case "loading.remove_from_list" if isinstance(fault.path[-1], int):
            return Fix(Message("previews.remove"), [Edit(op="delete", path=fault.path)])
        case "loading.replaces_known":
            label = Message("previews.based_on", name=values["name"])
            return _stating(fault, "based_on", str(values["name"]), label)
        case "loading.in_other_edition":
            label = Message("previews.use_edition", edition=values["edition"])
            return _stating(fault, "edition", str(values["edition"]), label)
        case "loading.bare_hero":
            return _stating(fault, "absent", "yes", Message("previews.leave_out"))
        case "confl.not_an_ally":
            heroes = _as_typed(Keyword("values", "heroes"), fault)
            return _stating(fault, "side", heroes, Message("previews.make_ally"))
    return None


def _renaming(fault: Fault, key: str | Keyword) -> Fix | None:
    word = key.word if isinstance(key, Keyword) else key
    if value_at(fault.data, (*fault.path[:-1], word)) is not None:
        return None
    return Fix(
        Message("previews.change_to", word=key), [Edit(op="rename", path=fault.path, to=word)]
    )


def _respelling(fault: Fault, guess: str | Keyword) -> Fix | None:
    text, wrong, right = fault.value, fault.culprit, _as_typed(guess, fault)
    if not isinstance(text, str) or not wrong or wrong not in text:
        return None
    if fault.what.code == "confl.class_slip":
        # In 'Life Clerc', the subclass stays.
        wrong = nearest(right, [wrong, *wrong.split()], cutoff=0) or wrong
    if fault.what.code == "loading.no_monster" and _is_in_plural(fault):
        right = plural(right)
    # A file's name comes after its folders.
    before, _, after = text.rpartition(wrong)
    edit = Edit(op="set", path=fault.path, value=f"{before}{right}{after}")
    shown = guess if isinstance(guess, Keyword) else right
    return Fix(Message("previews.change_to", word=shown), [edit])


def _is_in_plural(fault: Fault) -> bool:
    count = value_at(fault.data, (*fault.record_path, "count"))
    return count not in (None, "1") and fault.culprit.endswith("s")


def _with_unit(fault: Fault, number: str, unit: str) -> Fix | None:
    """Where several have that number, it is the one after the name that the message gives."""
    bare = rf"(?<![\w+./]){re.escape(number)}(?![\w/]| ?%|[.,]\d)"
    texts = list(_texts_in(fault.value, fault.path))
    for pattern in (bare, rf"{re.escape(fault.culprit)}\W+{bare}"):
        found = [(path, each) for path, text in texts for each in re.finditer(pattern, text)]
        if len(found) == 1:
            ((path, match),) = found
            text = match.string[: match.end()] + unit + match.string[match.end() :]
            edit = Edit(op="set", path=path, value=text)
            return Fix(Message("previews.change_to", word=number + unit), [edit])
    return None


def _as_skill(fault: Fault, figure: str) -> Fix | None:
    """Of the figures that a d20 cannot reach, only an attack's may be a skill."""
    return (
        _with_unit(fault, figure, "%") if fault.what.values["key"] == key_name("to_hit") else None
    )


def _as_score(fault: Fault) -> Fix | None:
    if not re.fullmatch(r"\+\d|-[1-4]", str(fault.value)):
        return None
    score = str(_AVERAGE_SCORE + 2 * int(fault.value))
    edit = Edit(op="set", path=fault.path, value=score)
    return Fix(Message("previews.change_to", word=score), [edit])


def _with_space(fault: Fault) -> Fix | None:
    """YAML has read `hp:30` as a key with nothing under it."""
    typed = str(fault.what.values["key"])
    if fault.path[-1:] != (typed,):
        return None
    key, _, value = typed.partition(":")
    record = fault.path[:-1]
    edits = [
        Edit(op="set", path=fault.path, value=value),
        Edit(op="rename", path=fault.path, to=key),
    ]
    is_taken = value_at(fault.data, (*record, key)) is not None
    return None if is_taken else Fix(Message("previews.change_to", word=f"{key}: {value}"), edits)


def _as_detail(fault: Fault) -> Fix | None:
    *record, key = fault.path
    if not isinstance(fault.value, str):
        return None
    label = detail_label(str(key))
    edits = [
        Edit(op="set", path=(*record, "details", label), value=fault.value),
        Edit(op="delete", path=fault.path),
    ]
    is_taken = value_at(fault.data, edits[0].path) is not None
    return None if is_taken else Fix(Message("previews.move_to_details"), edits)


def _stating(fault: Fault, key: str, value: str, label: Message) -> Fix:
    return Fix(label, [Edit(op="set", path=(*fault.record_path, key), value=value)])


def _as_typed(word: str | Keyword, fault: Fault) -> str:
    """One of our own words goes into a Swedish file in Swedish."""
    if isinstance(word, str):
        return word
    is_swedish = language_code(str(fault.data.get("language", ""))) == "sv"
    return phrases_on(word.topic, "sv").get(word.word, word.word) if is_swedish else word.word


def _messages_in(message: Message) -> Iterator[Message]:
    yield message
    for value in message.values.values():
        if isinstance(value, Message):
            yield from _messages_in(value)


def _texts_in(value: Any, path: FormPath) -> Iterator[tuple[FormPath, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _texts_in(item, (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _texts_in(item, (*path, index))
