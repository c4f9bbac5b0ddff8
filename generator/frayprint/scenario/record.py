"""Pydantic models with forgiving keys, which report each problem at its place and carry on."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any, ClassVar, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, model_validator
from pydantic_core import PydanticOmit, PydanticUseDefault, SchemaError, core_schema

from frayprint.diagnostics.english import advice, quoted
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import nearest
from frayprint.scenario import values
from frayprint.scenario.vocabulary import spellings
from frayprint.yamltree import NOWHERE, Pairs, Place, fold, place_of, with_place
from frayprint.yamltree.slips import given_twice


class Reading(NamedTuple):
    """Validation's context. `place` stands in for values that have none of their own, as in JSON."""

    problems: Problems
    place: Place
    # A bad value takes its default, so that later checks can run. Off for models without defaults.
    salvage: bool = True

    def error(self, value: object, message: str) -> None:
        self.problems.error(place_of(value, self.place), message)

    def give_up(self) -> Exception:
        return PydanticUseDefault() if self.salvage else ValueError("reported")


def is_empty(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip() in ("", "~", "null"))


class One:
    """Annotates a field that is one typed value."""

    def __init__(self, reader: Callable[[str], Any]) -> None:
        self.reader = reader

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> core_schema.CoreSchema:
        return core_schema.with_info_plain_validator_function(self.validate)

    def validate(self, value: Any, info: core_schema.ValidationInfo) -> Any:
        reading: Any = info.context
        found = list(self.read(value, (info.field_name or "").rstrip("_"), reading))
        if not found:
            raise reading.give_up()
        return found[0]

    def read(self, value: Any, key: str, reading: Reading) -> Iterator[Any]:
        if isinstance(value, dict | list):
            cause = "a colon or braces" if isinstance(value, dict) else "brackets or a list"
            reading.error(
                value,
                f"'{key}' takes one value, but has {cause}. If it is all text, put it in quotes.",
            )
            return
        try:
            yield self.reader(value if isinstance(value, str) else str(value))
        except ValueError as error:
            reading.error(value, f"'{key}' cannot be {quoted(value)}. {error}")


class Several(One):
    """A list of typed values. One alone needs no brackets, and with `commas` neither do several."""

    def __init__(self, reader: Callable[[str], Any], commas: bool = False) -> None:
        self.reader, self.commas = reader, commas

    def read(self, value: Any, key: str, reading: Reading) -> Iterator[Any]:
        if self.commas and isinstance(value, str) and "," in value:
            reading, value = (
                reading._replace(place=place_of(value, reading.place)),
                value.split(","),
            )
        items = [
            item for item in (value if isinstance(value, list) else [value]) if not is_empty(item)
        ]
        yield tuple(found for item in items for found in One.read(self, item, key, reading))


class Prose(One):
    """A text, which may also be typed as a list of its lines or parts."""

    def __init__(self, joiner: str = "\n") -> None:
        self.reader, self.joiner = values.text, joiner

    def read(self, value: Any, key: str, reading: Reading) -> Iterator[Any]:
        if isinstance(value, dict):
            value = [
                f"{label} {item}" if self.joiner != "\n" and isinstance(item, str) else value
                for label, item in value.items()
            ]
        for parts in Several(self.reader).read(value, key, reading):
            yield parts[0] if len(parts) == 1 else self.joiner.join(parts)


class Table(One):
    """Typed values under the user's own keys."""

    def __init__(self, cell: One) -> None:
        self.cell = cell

    def read(self, value: Any, key: str, reading: Reading) -> Iterator[Any]:
        parts = value if isinstance(value, list) else [value]
        if not all(isinstance(part, dict) for part in parts):
            reading.error(value, f"'{key}' takes 'label: value' pairs, as in {{Armour: leather}}.")
            return
        pairs = [(label, item) for part in parts for label, item in part.items()]
        for label, item in pairs:
            if (
                item == ""
                and len(pairs) > 1
                and place_of(label).line == place_of(pairs[0][0]).line > 0
            ):
                reading.error(label, f"{quoted(label)} has no value. {_COMMA}")
        yield {
            label: found
            for label, item in pairs
            if not is_empty(item)
            for found in self.cell.read(item, label, reading)
        }


def as_list(model: "type[Record]", value: Any) -> list[Any]:
    """The records in a value. One alone needs no list, and `Name: {…}` pairs serve as well."""
    # 'Ada, Bo' is two, but neither 'Werewolf, Wolf Form' nor 'Bite +4, 1d6' is.
    if isinstance(value, str) and not re.search(r"\+\d|\bform$", value, re.I):
        value = [
            with_place(name, place_of(value)) for name in re.split(r", +(?=[A-ZÅÄÖ\d])", value)
        ]
    if isinstance(value, dict) and not any(fold(key) in model.spellings() for key in value):
        value = [Pairs({key: item}) for key, item in value.items()]
    return [item for item in (value if isinstance(value, list) else [value]) if not is_empty(item)]


class Records:
    """Annotates a tuple of records."""

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_before_validator_function(
            partial(as_list, source.__args__[0]), handler(source)
        )


class Later(NamedTuple):
    """Annotates records that are kept as they were typed, for the reader to validate."""

    model: "type[Record]"


_COMMA = "Inside { } a comma ends the value before it: put text that has commas in quotes."


class Record(BaseModel):
    """A mapping whose keys may be typed in any case and either language."""

    model_config = ConfigDict(frozen=True, defer_build=True)
    # What messages call it, and the key that takes the value in the short form `Name: value`.
    noun: ClassVar[str] = "this"
    short_key: ClassVar[str | None] = None
    # Keys of other programs are passed over, and not reported.
    is_open: ClassVar[bool] = False

    origin: Any = None

    @classmethod
    @cache
    def spellings(cls) -> dict[str, str]:
        """Every accepted spelling, with the key that it means."""
        return spellings(
            "keys", tuple(name.rstrip("_") for name in cls.model_fields if name != "origin")
        )

    @classmethod
    def read(
        cls, node: Any, problems: Problems, place: Place = NOWHERE, *, salvage: bool = True
    ) -> Self:
        return cls.model_validate(node, context=Reading(problems, place_of(node, place), salvage))

    @classmethod
    def read_if_named(cls, node: Any, problems: Problems, place: Place = NOWHERE) -> Self | None:
        """None for a record that had to be left out, as it would be from a list."""
        try:
            return cls.read(node, problems, place)
        except SchemaError:
            return None

    @classmethod
    def long_form(cls, node: Any) -> Any:
        """A bare name, or `Name: …`, as the mapping that it stands for."""
        if isinstance(node, str) and "name" in cls.model_fields:
            is_unspaced_key = ":" in node and fold(node.split(":")[0]) in cls.spellings()
            return {node: ""} if is_unspaced_key else {"name": node}
        if isinstance(node, dict) and len(node) == 1 and "name" in cls.model_fields:
            ((key, value),) = node.items()
            if cls.spellings().get(fold(key)) != "name" and not nearest(key, ["name"]):
                if isinstance(value, dict) and fold(key) not in cls.spellings():
                    return {"name": key, **value}
                if cls.short_key and isinstance(value, str) and key not in cls.spellings():
                    return {"name": key, cls.short_key: value}
        return node

    @model_validator(mode="before")
    @classmethod
    def _forgive(cls, typed: Any, info: core_schema.ValidationInfo) -> Any:
        reading: Any = info.context
        node, keys = cls.long_form(typed), cls.spellings()
        if not isinstance(node, dict):
            reading.error(typed, f"{cls.noun} is written as 'key: value' lines, one under another.")
            raise PydanticOmit if reading.salvage else ValueError("reported")
        found = Pairs()
        found.place = place_of(typed)
        seen: dict[str, str] = {}
        for spelling, value in node.items():
            key = keys.get(spelling) or keys.get(fold(spelling))
            if key is None:
                if not cls.is_open:
                    reading.error(spelling, cls._unknown(spelling, value))
            elif key in seen:
                reading.error(spelling, given_twice(spelling, seen[key]))
            elif not is_empty(value) or (key == "name" and value and value.strip()):
                seen[key] = spelling
                found["class_" if key == "class" else key] = value
        if found.place == NOWHERE:
            found.place = place_of(found.get("name"), reading.place)
        if "name" in keys.values() and "name" not in found:
            if all(fold(spelling) in keys for spelling in node):
                reading.error(found, f"{cls.noun} needs a name. Add 'name: …'.")
            raise PydanticOmit
        return {**found, "origin": found}

    @classmethod
    def _unknown(cls, spelling: str, value: Any) -> str:
        if value == "" and ":" in spelling:
            return f"{quoted(spelling)} needs a space after its colon."
        if value == "" and not nearest(spelling, cls.spellings()):
            return f"{quoted(spelling)} is not a key of {cls.noun}. {_COMMA}"
        usual = dict.fromkeys(cls.spellings().values())
        choices = (
            cls.spellings()
            if nearest(spelling, cls.spellings()) and not nearest(spelling, usual)
            else usual
        )
        own = " Figures of your own go under 'details'." if "details" in usual else ""
        return f"{quoted(spelling)} is not a key of {cls.noun}. {advice(spelling, choices)}{own}"

    @property
    def is_bare(self) -> bool:
        """Whether it states nothing but its name."""
        return self.model_fields_set <= {"name", "origin"}

    def conflicts(self) -> Iterator[tuple[Place, str]]:
        """What is wrong between values that are each right on their own."""
        return iter(())

    def at(self, key: str = "name") -> Place:
        """Where a key's value was typed, or else where the record starts."""
        return place_of((self.origin or {}).get(key), place_of(self.origin))

    def changed(self, **changes: Any) -> Self:
        """A copy that, unlike `model_copy`, leaves cached properties behind."""
        fields = {name: getattr(self, name) for name in type(self).model_fields}
        return self.model_construct(self.model_fields_set | set(changes), **(fields | changes))

    def under(self, upper: "Record") -> Self:
        """This record with all that another one states laid over it."""
        stated = {
            key: getattr(upper, key)
            for key in upper.model_fields_set
            if key in type(self).model_fields
        }
        origin = Pairs({**(self.origin or {}), **(upper.origin or {})})
        origin.place = place_of(upper.origin)
        return self.changed(**stated | {"origin": origin})
