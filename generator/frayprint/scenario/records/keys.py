"""Finds the field that a typed key means, and the records in a typed list."""

import re
from typing import Any, NamedTuple, Protocol

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.suggestions import nearest
from frayprint.scenario.records.reading import Reading
from frayprint.scenario.vocabulary import spellings, suggest_word
from frayprint.words import upper_first
from frayprint.yamltree import Pairs, fold, place_of, with_place
from frayprint.yamltree.overlay import is_empty, typed_spelling

# Under this, a record's origin lists the unknown keys that it keeps as details.
OWN_KEYS = "own_keys"
# A key this like one of ours, from 0 to 1, is a slip and not a detail of the user's own.
_KEY_SLIP = 0.75


def detail_label(key: str) -> str:
    """'hp' becomes HP, and 'loot' Loot."""
    typed = typed_spelling(key).replace("_", " ")
    return typed.upper() if len(typed) <= len("hp") else upper_first(typed)


class StatedValues(NamedTuple):
    """What a record states, by the names of its fields."""

    by_field: Pairs
    typed_keys: dict[str, str]
    has_unknown_key: bool

    def add_detail(self, key: str, value: object) -> None:
        """After those under 'details'."""
        label = detail_label(key)
        stated = self.by_field.get("details", [])
        # Details of any other shape are a mistake, which is reported where it stands.
        if isinstance(stated, dict | list):
            detail = {with_place(label, place_of(key)): value}
            self.by_field["details"] = [*items_of(stated), detail]


class KeyRules:
    """The keys of one kind of record. A field named as a Python keyword ends in '_'."""

    def __init__(
        self, fields: tuple[str, ...], noun: Message, is_open: bool, keeps_unknown_keys: bool
    ) -> None:
        self.keeps_unknown_keys = keeps_unknown_keys
        self.noun = noun
        self.is_open = is_open
        field_by_key = {name.rstrip("_"): name for name in fields}
        self.keys = tuple(field_by_key)
        self.spellings = spellings("keys", self.keys)
        self.fields = {spelling: field_by_key[key] for spelling, key in self.spellings.items()}
        self.fields |= {name: name for name in fields}

    def sort(self, node: dict[str, object], reading: Reading) -> StatedValues:
        """Put each value under its field, and report the keys that are unknown or given twice."""
        by_field = Pairs()
        typed_keys: dict[str, str] = {}
        has_unknown_key = False
        details = {}
        for spelling, value in node.items():
            name = self.fields.get(spelling) or self.fields.get(fold(spelling))
            if name is None and reading.problems and self._is_detail(spelling, value):
                details[spelling] = value
            elif name is None:
                has_unknown_key = True
                if not self.is_open:
                    reading.report(spelling, self._unknown_key(spelling, value))
            elif name in typed_keys:
                reading.report(spelling, _repeated_key(spelling, typed_keys[name]))
            elif not is_empty(value) or (name == "name" and _is_word(value)):
                typed_keys[name] = spelling
                by_field[name] = value
        stated = StatedValues(by_field, typed_keys, has_unknown_key)
        for spelling, value in details.items():
            stated.add_detail(spelling, value)
        if details:
            by_field[OWN_KEYS] = tuple(details)
        return stated

    def _is_detail(self, key: str, value: object) -> bool:
        """A key with no value, or with records under it, is more likely a slip of the YAML."""
        if not self.keeps_unknown_keys or is_empty(value):
            return False
        parts = value.values() if isinstance(value, dict) else items_of(value)
        return all(isinstance(part, str | int | float) for part in parts) and not self._slip_of(key)

    def _slip_of(self, key: str) -> str | None:
        """The spelling that a key is a near miss of, or has the letters of in another order."""
        letters = sorted(fold(key))
        shuffled = (spelling for spelling in self.spellings if sorted(spelling) == letters)
        return nearest(fold(key), self.spellings, _KEY_SLIP) or next(shuffled, None)

    def _unknown_key(self, key: str, value: object) -> Message:
        if value == "" and ":" in key:
            return Message("records.no_space", key=key)
        if value == "" and not nearest(key, self.spellings):
            fix = Message("records.comma")
        else:
            fix = suggest_word("keys", key, self.keys)
            if "details" in self.keys:
                fix = Message("records.or_details", fix=fix)
        return Message("records.unknown_key", key=key, noun=self.noun, fix=fix)


def _is_word(value: object) -> bool:
    """'null' and '~' are empty values, but can be someone's name."""
    return isinstance(value, str) and bool(value.strip())


def _repeated_key(key: str, first: str) -> Message:
    if line := place_of(first).line:
        return Message("records.given_twice", key=typed_spelling(key), line=line)
    return Message("records.same_key", key=typed_spelling(key), first=typed_spelling(first))


def with_text_keys(value: Any) -> Any:
    """In Python, unlike in a file, a key can be a number."""
    if isinstance(value, dict) and not all(isinstance(key, str) for key in value):
        return {str(key): item for key, item in value.items()}
    return value


class HasSpellings(Protocol):
    def spellings(self) -> dict[str, str]: ...

    def is_key(self, word: str) -> bool: ...

    def model_rebuild(self) -> bool | None: ...


def as_list(model: HasSpellings, value: object) -> list[object]:
    """The records in a value. One alone needs no list, and `Name: {…}` pairs serve as well."""
    # 'Ada, Bo' is two, but neither 'Werewolf, Wolf Form' nor 'Bite +4, 1d6' is.
    if isinstance(value, str) and not re.search(r"\+\d|\bform$", value, re.I):
        names = re.split(r", +(?=[A-ZÅÄÖ\d])", value)
        value = [with_place(name, place_of(value)) for name in names]
    if isinstance(value, dict) and not any(model.is_key(str(key)) for key in value):
        value = [Pairs({key: item}) for key, item in value.items()]
    return items_of(value)


def items_of(value: object) -> list[object]:
    """The items of a list, or a value that stands alone, less those that are empty."""
    # A named tuple, such as an `Amount`, is one value.
    if isinstance(value, list) or type(value) is tuple:
        return [item for item in value if not is_empty(item)]
    return [] if is_empty(value) else [value]
