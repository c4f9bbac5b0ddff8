"""Annotations that say how a field is typed: how it is read and dumped, and its JSON Schema."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from fractions import Fraction
from functools import partial
from os import PathLike
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationInfo
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.scenario import values
from frayprint.scenario.records.json_schemas import key_pattern, scalar_schema
from frayprint.scenario.records.keys import HasSpellings, as_list, items_of
from frayprint.scenario.records.reading import AlreadyReported, Reading, reading_of
from frayprint.yamltree import Pairs, place_of, with_place
from frayprint.yamltree.overlay import is_empty, typed_spelling

# Values that are read as the text that `str` gives them.
_PLAIN_VALUES = (int, float, Fraction, PathLike)


class FieldMarker:
    """The part of a marker that speaks to pydantic."""

    def read(self, value: object, key: str, reading: Reading) -> object:
        """The field's value. Raises `AlreadyReported` if there is none to be had."""
        raise NotImplementedError

    def dump(self, value: Any) -> object:
        """The value as it could be typed."""
        raise NotImplementedError

    def json_schema(self) -> JsonSchemaValue:
        raise NotImplementedError

    def _validate(self, value: object, info: ValidationInfo) -> object:
        reading = reading_of(info.context)
        name = info.field_name or ""
        try:
            return self.read(value, reading.typed_keys.get(name, name), reading)
        except AlreadyReported:
            raise reading.skip_value() from None

    def __get_pydantic_core_schema__(self, _source: object, _handler: object) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(
            self._validate,
            serialization=core_schema.plain_serializer_function_ser_schema(self.dump),
        )

    def __get_pydantic_json_schema__(self, _schema: object, _handler: object) -> JsonSchemaValue:
        return self.json_schema()


class One(FieldMarker):
    """One typed value.

    A reader that gives a `compound` value, such as an `Amount`, also takes one: `write` turns it
    into text, which must read back the same. `hints` are the values that an editor offers.
    """

    def __init__(
        self,
        reader: Callable[[str], object],
        *,
        compound: type | None = None,
        write: Callable[[Any], str] = str,
        hints: Iterable[str | bool] = (),
    ) -> None:
        self.reader = reader
        self.compound = compound
        self.write = write
        self.hints = reader.words if isinstance(reader, values.Choice) else tuple(hints)

    def read(self, value: object, key: str, reading: Reading) -> object:
        if isinstance(value, str):
            return self._read_text(value, key, reading)
        if isinstance(value, _PLAIN_VALUES):
            return self._read_text(str(value), key, reading)
        if self.compound and isinstance(value, self.compound) and not isinstance(value, Pairs):
            found = self._read_text(self.write(value), key, reading)
            if found == value:
                return found
        reading.report(value, _not_one_value(value, typed_spelling(key)))
        raise AlreadyReported

    def _read_text(self, text: str, key: str, reading: Reading) -> object:
        try:
            return self.reader(text)
        except InvalidValue as error:
            fix = error.message
        key = typed_spelling(key)
        reading.report(text, Message("records.bad_value", key=key, value=text, fix=fix))
        raise AlreadyReported

    def dump(self, value: object) -> object:
        return value if value is None or isinstance(value, int | float) else self.write(value)

    def json_schema(self) -> JsonSchemaValue:
        if self.hints:
            return {"anyOf": [{"enum": list(self.hints)}, scalar_schema()]}
        return scalar_schema()


def _not_one_value(value: object, key: str) -> Message:
    if isinstance(value, dict):
        return Message("records.has_pairs", key=key)
    if isinstance(value, list):
        return Message("records.has_list", key=key)
    return Message("records.wrong_type", key=key, value=repr(value))


class Several(FieldMarker):
    """A list of values. One alone needs no brackets, and with `commas` neither do several."""

    def __init__(
        self, item: One, *, commas: bool = False, split: Callable[[str], list[str]] | None = None
    ) -> None:
        """`split` finds the values in a text where not every comma parts two."""
        self.item = item
        self.split = partial(str.split, sep=",") if commas else split

    def read(self, value: object, key: str, reading: Reading) -> tuple[Any, ...]:
        if self.split and isinstance(value, str) and len(parts := self.split(value)) > 1:
            place = place_of(value, reading.place)
            value = [with_place(part.strip(), place) for part in parts]
        found = []
        for item in items_of(value):
            try:
                found.append(self.item.read(item, key, reading))
            except AlreadyReported:
                continue
        return tuple(found)

    def dump(self, value: tuple[object, ...]) -> list[object]:
        return [self.item.dump(item) for item in value]

    def json_schema(self) -> JsonSchemaValue:
        as_array = {"type": "array", "items": self.item.json_schema()}
        return {"anyOf": [self.item.json_schema(), as_array]}


class Joined(FieldMarker):
    """A text that may be typed as a list of its parts, or with `pairs` as {Dex: +4, Con: +2}."""

    def __init__(self, joiner: str, *, pairs: bool = False) -> None:
        self.joiner = joiner
        self.pairs = pairs
        self.parts = Several(One(values.text))

    def read(self, value: object, key: str, reading: Reading) -> str:
        if self.pairs and isinstance(value, dict) and _holds_single_values(value):
            value = [f"{label} {item}" for label, item in value.items()]
        parts: tuple[str, ...] = self.parts.read(value, key, reading)
        return parts[0] if len(parts) == 1 else self.joiner.join(parts)

    def dump(self, value: str) -> str:
        return str(value)

    def json_schema(self) -> JsonSchemaValue:
        schema = self.parts.json_schema()
        if self.pairs:
            schema["anyOf"].append({"type": "object"})
        return schema


def _holds_single_values(pairs: dict[str, object]) -> bool:
    return all(isinstance(item, str | int) for item in pairs.values())


class Labelled(FieldMarker):
    """Values under labels that are no fields, such as the user's own."""

    def __init__(self, cell: FieldMarker) -> None:
        self.cell = cell

    def parts(self, value: object) -> list[Any]:
        """The mappings that the labels are typed in."""
        return value if isinstance(value, list) else [value]

    def read(self, value: object, key: str, reading: Reading) -> dict[str, object]:
        parts = self.parts(value)
        if not all(isinstance(part, dict) for part in parts):
            reading.report(value, Message("records.needs_labels", key=typed_spelling(key)))
            raise AlreadyReported
        pairs = [pair for part in parts for pair in part.items()]
        _report_split_text(pairs, reading)
        cells = {}
        for label, item in pairs:
            label = label if isinstance(label, str) else str(label)
            try:
                if not is_empty(item) and (cell := self.cell.read(item, label, reading)) != "":
                    cells[label] = cell
            except AlreadyReported:
                continue
        return cells

    def dump(self, value: dict[str, object]) -> dict[str, object]:
        return {str(label): self.cell.dump(cell) for label, cell in value.items()}

    def json_schema(self) -> JsonSchemaValue:
        return {"type": ["object", "array", "null"]}


def _report_split_text(pairs: list[tuple[str, object]], reading: Reading) -> None:
    """In {Armour: leather, worn}, YAML takes 'worn' for a label with no value."""
    if len(pairs) < 2:
        return
    first_label, _ = pairs[0]
    line = place_of(first_label).line
    for label, item in pairs:
        if line and item == "" and place_of(label).line == line:
            fix = Message("records.comma")
            reading.report(label, Message("records.no_value", label=label, fix=fix))


class Records:
    """A tuple of records, in full or in short; in a list, alone, or under their names."""

    def __init__(self, model: HasSpellings, main_key: str = "") -> None:
        self.model = model
        # The key whose value may stand for a whole record.
        self.main_key = main_key

    def __get_pydantic_core_schema__(
        self, source: object, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        # Pydantic reuses the schema of a model that is built, and else makes it for each field.
        self.model.model_rebuild()
        listing = partial(as_list, self.model)
        return core_schema.no_info_before_validator_function(listing, handler(source))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        in_full = handler(schema)["items"]
        in_short = {"type": "object", "maxProperties": 1}
        any_key = {"pattern": key_pattern(self.model.spellings())}
        under_names = {"type": "object", "propertyNames": {"not": any_key}}
        forms = [in_full, scalar_schema(), in_short]
        if self.main_key:
            value = handler.resolve_ref_schema(in_full)["properties"][self.main_key]
            forms.append({**deepcopy(value), "propertyNames": {"not": any_key}})
        in_a_list = {"type": "array", "items": {"anyOf": forms}}
        return {"anyOf": [in_a_list, dict(in_full), scalar_schema(), under_names]}
