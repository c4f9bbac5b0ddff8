"""What kind of value each key takes, as the model says."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, cast

from pydantic import BeforeValidator
from pydantic.fields import FieldInfo

from frayprint.scenario.records.layers import LayeredRecord, built_in_values, key_spellings
from frayprint.scenario.records.markers import FieldMarker, Joined, Labelled, One, Records, Several
from frayprint.scenario.records.record import Record
from frayprint.yamltree import fold


@dataclass(frozen=True, eq=False)
class ValueShape:
    kind: Literal["any", "text", "list", "labels", "record"] = "any"
    model: type[Record] | None = None
    # Of a record's values, by key.
    fields: Mapping[str, "ValueShape"] = field(default_factory=dict)
    # Each folded spelling of a key, with the key that it means.
    spellings: Mapping[str, str] = field(default_factory=dict)
    # Of a list's items, or of the values under labels.
    item: "ValueShape | None" = None
    marker: Several | Joined | Labelled | None = None
    # Whether it takes words of ours, such as yes or forest, which have spellings in each language.
    has_fixed_words: bool = False
    # What the model does to a value before it reads it, in order.
    preparations: tuple[Callable[[Any], Any], ...] = ()

    def at(self, step: str | int) -> "ValueShape":
        return self.item or self.fields.get(str(step), ANY)

    def key_for(self, typed: str) -> str:
        return self.spellings.get(typed) or self.spellings.get(fold(typed), str(typed))

    @property
    def holds_records(self) -> bool:
        return self.item is not None and self.item.kind == "record"


ANY = ValueShape()
_FIXED_WORD = ValueShape(has_fixed_words=True)
# The model reads these as names, and leaves it to the rules to know our words among them.
_NAMES_OR_FIXED_WORDS = ("setting", "side", "surprised", "systems")


@cache
def shape_of(model: type[Record]) -> ValueShape:
    is_layered = issubclass(model, LayeredRecord)
    usual = built_in_values(cast(LayeredRecord, model).built_in_file) if is_layered else {}
    return _record_shape(model, usual)


def _record_shape(model: type[Record], usual: Mapping[str, Any]) -> ValueShape:
    """`usual` holds the built-in values, which name the labels that have other spellings."""
    fields = {
        name.rstrip("_"): _field_shape(name, info, usual.get(name) or {})
        for name, info in model.model_fields.items()
    }
    return ValueShape("record", model, fields, model.spellings())


def _field_shape(name: str, info: FieldInfo, usual: Any) -> ValueShape:
    if isinstance(info.annotation, type) and issubclass(info.annotation, Record):
        return _record_shape(info.annotation, usual) if usual else shape_of(info.annotation)
    validators = (each for each in reversed(info.metadata) if isinstance(each, BeforeValidator))
    preparations = tuple(cast(Callable[[Any], Any], each.func) for each in validators)
    for marker in info.metadata:
        if isinstance(marker, Records):
            item = shape_of(cast(type[Record], marker.model))
            return ValueShape("list", item=item, preparations=preparations)
        if isinstance(marker, Several):
            return ValueShape(
                "list",
                item=_value_shape(name, marker.item),
                marker=marker,
                preparations=preparations,
            )
        if isinstance(marker, Joined | One):
            return _value_shape(name, marker)
        if isinstance(marker, Labelled):
            cell = _value_shape(name, marker.cell)
            spellings = key_spellings(tuple(map(str, usual)))
            return ValueShape("labels", item=cell, marker=marker, spellings=spellings)
    return ANY


def _value_shape(name: str, marker: FieldMarker) -> ValueShape:
    if isinstance(marker, Joined):
        return ValueShape("text", marker=marker)
    has_hints = isinstance(marker, One) and marker.hints
    return _FIXED_WORD if has_hints or name in _NAMES_OR_FIXED_WORDS else ANY
