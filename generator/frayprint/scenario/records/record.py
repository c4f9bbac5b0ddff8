"""The base of every model: forgiving keys, each mistake at its place, and where it was typed."""

from collections.abc import Iterator
from functools import cache
from threading import RLock
from typing import Any, ClassVar, NamedTuple, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    ModelWrapValidatorHandler,
    SerializerFunctionWrapHandler,
    ValidationInfo,
    model_serializer,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import SchemaError

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.scenario.records.json_schemas import allow_spellings
from frayprint.scenario.records.keys import KeyRules, StatedValues, with_text_keys
from frayprint.scenario.records.reading import Reading, reading_of
from frayprint.yamltree import NOWHERE, Pairs, Place, fold, place_of
from frayprint.yamltree.overlay import overlay

# Kept in `__dict__` as a cached property is, so that it is copied but never compared or dumped.
_ORIGIN = "_origin"
# A model is built at its first use, which keeps start-up short, and by one thread at a time.
_BUILDING = RLock()
# An action may well be called Parry, and a monster Armour.
_KEYS_LIKE_NAMES = frozenset({"attack", "parry", "skill", "armour", "power", "profession"})


class Conflict(NamedTuple):
    """What is wrong between values that are each right on their own."""

    place: Place
    message: Message


def _finish_schema(schema: JsonSchemaValue, model: "type[Record]") -> None:
    allow_spellings(schema, model.spellings())
    schema["additionalProperties"] = model.keeps_unknown_keys


class Record(BaseModel):
    """A mapping whose keys may be typed in any case and either language.

    `read` takes one from a file and gathers its mistakes. It can also be built as any pydantic
    model is, from typed text or from the values themselves.
    """

    model_config = ConfigDict(frozen=True, defer_build=True, json_schema_extra=_finish_schema)
    # What messages call it.
    noun: ClassVar[Message] = Message("records.this")
    # Keys of other programs are passed over, and not reported.
    is_open: ClassVar[bool] = False
    # A key that is not like any of ours goes to the record's `details`, with a note.
    keeps_unknown_keys: ClassVar[bool] = False

    @classmethod
    def read(
        cls, node: object, problems: Problems, place: Place = NOWHERE, *, salvage: bool = True
    ) -> Self:
        return cls.model_validate(node, context=Reading(problems, place_of(node, place), salvage))

    @classmethod
    def read_if_named(cls, node: object, problems: Problems, place: Place = NOWHERE) -> Self | None:
        """None for a record that had to be left out, as it would be from a list."""
        try:
            return cls.read(node, problems, place)
        except SchemaError:  # Pydantic's answer when there is no list to leave it out of.
            return None

    @classmethod
    @cache
    def key_rules(cls) -> KeyRules:
        return KeyRules(tuple(cls.model_fields), cls.noun, cls.is_open, cls.keeps_unknown_keys)

    @classmethod
    def spellings(cls) -> dict[str, str]:
        """Every accepted spelling, folded, with the key that it means."""
        return cls.key_rules().spellings

    @classmethod
    def key_for(cls, typed: str) -> str | None:
        """The key that a typed one means, in any case and either language."""
        return cls.spellings().get(fold(typed))

    @classmethod
    def is_key(cls, word: str) -> bool:
        """Whether a word that might be a name, as in `Parry: …`, is surely a key."""
        key = cls.key_for(word)
        return key is not None and _KEYS_LIKE_NAMES.isdisjoint({key, fold(word)})

    @classmethod
    def long_form(cls, node: object) -> object:
        """The mapping that a short way of typing the record stands for."""
        return node

    @classmethod
    def stated_values(cls, typed: object, reading: Reading) -> StatedValues:
        node = cls.long_form(with_text_keys(typed) if reading.problems is None else typed)
        if not isinstance(node, dict):
            reading.report(typed, Message("records.not_pairs", noun=cls.noun))
            raise reading.skip_record()
        stated = cls.key_rules().sort(node, reading)
        stated.by_field.place = place_of(typed)
        if stated.by_field.place == NOWHERE:
            stated.by_field.place = place_of(stated.by_field.get("name"), reading.place)
        return stated

    @model_validator(mode="wrap")
    @classmethod
    def _validate_as_typed(
        cls, typed: object, validate_fields: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        if isinstance(typed, cls):
            return typed
        reading = reading_of(info.context)
        stated = cls.stated_values(typed, reading)
        outer_keys = reading.typed_keys
        reading.typed_keys = stated.typed_keys
        try:
            record = validate_fields(stated.by_field)
        finally:
            reading.typed_keys = outer_keys
        vars(record)[_ORIGIN] = stated.by_field
        # From a file, conflicts are asked for afterwards, once every value is known to be right.
        if reading.problems is None and (conflict := next(record.conflicts(), None)):
            raise InvalidValue(conflict.message)
        return record

    @model_serializer(mode="wrap")
    def _dump_stated(self, dump_fields: SerializerFunctionWrapHandler) -> Any:
        # A default that was dumped would read back as stated, and override what it is based on.
        dump = dump_fields(self)
        return {name.rstrip("_"): dump[name] for name in dump if name in self.model_fields_set}

    @classmethod
    def model_rebuild(cls, **options: Any) -> bool | None:
        with _BUILDING:
            return super().model_rebuild(**options)

    @classmethod
    def model_construct(cls, _fields_set: set[str] | None = None, **values: Any) -> Self:
        """As pydantic's, but `origin` may be given too."""
        origin = values.pop("origin", Pairs())
        record = super().model_construct(_fields_set, **values)
        vars(record)[_ORIGIN] = origin
        return record

    @property
    def origin(self) -> Pairs:
        """The values as they were typed, by field, each with its place."""
        origin: Pairs = vars(self)[_ORIGIN]
        return origin

    def at(self, key: str = "name") -> Place:
        """Where a key's value was typed, or else where the record starts."""
        return place_of(self.origin.get(key), self.origin.place)

    @property
    def is_bare(self) -> bool:
        """Whether it states nothing but its name."""
        return self.model_fields_set <= {"name"}

    def conflicts(self) -> Iterator[Conflict]:
        return iter(())

    def changed(self, **changes: object) -> Self:
        """A copy that, unlike `model_copy`, leaves cached properties behind."""
        return self._copy_with(changes, self.origin)

    def typed_as(self, origin: Pairs) -> Self:
        """A copy with another origin."""
        return self._copy_with({}, origin)

    def under(self, upper: "Record") -> Self:
        """This record with all that another one states laid over it."""
        shared = upper.model_fields_set & type(self).model_fields.keys()
        stated = {name: getattr(upper, name) for name in shared}
        return self._copy_with(stated, overlay(self.origin, upper.origin))

    def _copy_with(self, changes: dict[str, object], origin: Pairs) -> Self:
        copy = self.model_copy(update=changes)
        values = vars(copy)
        for cached in values.keys() - type(self).model_fields.keys():
            del values[cached]
        values[_ORIGIN] = origin
        return copy
