"""Other tools set no limit to a name, and a whole sentence may have been typed as one."""

from copy import copy

from frayprint import limits
from frayprint.scenario.creatures import SECTIONS
from frayprint.yamltree import place_of, with_place

_SHORT_CHARACTERS = 48
_NAMING_KEYS = ("name", "based_on", "called")
# Under these labels, a creature's details keep what was too long.
_DETAILS = {"name": "Name", "size": "Size", "type": "Type", "alignment": "Alignment"}


def short_name(name: str) -> str:
    """A name within the limit stays as it is."""
    if len(name) <= limits.NAME_CHARACTERS:
        return name
    return with_place(f"{_start_of(name).rstrip(',;:')}…", place_of(name))


def with_short_names(record: object, *, has_details: bool) -> object:
    """A creature loses no word: the whole name is a detail, and an action's ends in its text."""
    if not isinstance(record, dict):
        return record
    short = copy(record)
    for key, value in record.items():
        if key in _DETAILS and has_details and _is_long(value):
            short["details"] = {**short.get("details", {}), _DETAILS[key]: value}
            del short[key]
        if key in _NAMING_KEYS and _is_long(value):
            short[key] = short_name(value)
        elif key in SECTIONS and isinstance(value, list) and any(map(_has_long_name, value)):
            short[key] = [_short_action(action) for action in value]
        elif key == "monsters" and isinstance(value, list) and any(map(_has_long_name, value)):
            short[key] = [with_short_names(line, has_details=False) for line in value]
    return short


def _short_action(action: object) -> object:
    if not isinstance(action, dict) or not _has_long_name(action):
        return action
    name = " ".join(action["name"].split())
    # 'Bite. Melee Weapon Attack: …' is a whole action in the place of its name.
    title, stop, rest = name.partition(". ")
    if not stop or len(title) > limits.NAME_CHARACTERS:
        title, rest = short_name(action["name"]), f"…{name[len(_start_of(name)) :].lstrip()}"
    short = copy(action)
    short.update(name=title, text=f"{rest} {action.get('text', '')}".strip())
    return short


def _start_of(name: str) -> str:
    start = " ".join(name.split())[:_SHORT_CHARACTERS]
    return start.rpartition(" ")[0] or start


def _has_long_name(item: object) -> bool:
    return isinstance(item, dict) and any(map(_is_long, map(item.get, _NAMING_KEYS)))


def _is_long(value: object) -> bool:
    return isinstance(value, str) and len(value) > limits.NAME_CHARACTERS
