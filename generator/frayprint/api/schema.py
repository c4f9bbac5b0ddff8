"""The JSON Schema of a scenario, drawn from the models so that it accepts what they accept."""

import json
import re
from typing import Any, get_args

import yaml
from pydantic.fields import FieldInfo

from frayprint.resources import DATA
from frayprint.scenario import values
from frayprint.scenario.model import Scenario
from frayprint.scenario.record import Later, One, Record, Records, Several, Table
from frayprint.scenario.vocabulary import spellings
from frayprint.systems.registry import SYSTEM_NAMES, system_class

Schema = dict[str, Any]
# Editors read `No` and `12` as other types than text; we do not.
SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}


def _pattern(folded: list[str]) -> str:
    """Matches the spellings in any case, which JSON Schema has no flag for."""

    def letter(character: str) -> str:
        return (
            "[ _-]+"
            if character == "_"
            else f"[{character}{character.upper()}]"
            if character.isalpha()
            else re.escape(character)
        )

    return f"^({'|'.join(''.join(map(letter, spelling)) for spelling in folded)})$"


class _Builder:
    def __init__(self) -> None:
        self.help: dict[str, str] = yaml.load(
            (DATA / "key-help.yaml").read_bytes(), yaml.CBaseLoader
        )
        self.definitions: dict[str, Schema] = {}

    def mapping(self, fields: dict[str, Schema], keys: dict[str, str], within: str) -> Schema:
        described = {
            key: {"description": text}
            if (text := self.help.get(f"{within}.{key}", self.help.get(key)))
            else {}
            for key in fields
        }
        return {
            "type": ["object", "null"],
            "properties": {key: described[key] | schema for key, schema in fields.items()},
            "patternProperties": {
                _pattern([s for s in keys if keys[s] == key]): schema
                for key, schema in fields.items()
            },
            "additionalProperties": False,
        }

    def record(self, model: type[Record]) -> Schema:
        name = f"{model.__module__.split('.')[-2]}.{model.__name__}"
        if name not in self.definitions:
            fields = {
                key.rstrip("_"): self.field(key, field)
                for key, field in model.model_fields.items()
                if key != "origin"
            }
            self.definitions[name] = self.mapping(fields, model.spellings(), model.__name__)
        return {"$ref": f"#/definitions/{name}"}

    def records(self, model: type[Record]) -> Schema:
        """In full, as a bare name, or as `Name: …`; in a list, alone, or under their names."""
        full = self.record(model)
        short = {"type": "object", "maxProperties": 1}
        by_name = {
            "type": "object",
            "propertyNames": {"not": {"pattern": _pattern(list(model.spellings()))}},
        }
        return {
            "anyOf": [
                {"type": "array", "items": {"anyOf": [full, SCALAR, short]}},
                full,
                SCALAR,
                by_name,
            ]
        }

    def field(self, key: str, field: FieldInfo) -> Schema:
        marker, annotation = next(iter(field.metadata), None), field.annotation
        if key == "rules":
            systems = {
                name: self.record(system_class(name).settings_model) for name in SYSTEM_NAMES
            }
            return self.mapping(systems, spellings("values", SYSTEM_NAMES), "rules")
        if isinstance(marker, Records | Later):
            return self.records(
                marker.model if isinstance(marker, Later) else get_args(annotation)[0]
            )
        if not isinstance(marker, One):
            return self.record(annotation)  # type: ignore[arg-type]
        if isinstance(marker, Table):
            return {"type": ["object", "array", "null"]}
        choices = (
            SYSTEM_NAMES
            if key == "systems"
            else values.COLOURS
            if key == "colour"
            else getattr(marker.reader, "words", ())
        )
        hints = list(choices) or ([True, False] if marker.reader is values.yes_or_no else [])
        one = {"anyOf": [{"enum": hints}, SCALAR]} if hints else SCALAR
        if type(marker) is One:
            return one
        pairs = [] if isinstance(marker, Several) else [{"type": "object"}]
        return {"anyOf": [one, {"type": "array", "items": one}, *pairs]}


def schema() -> Schema:
    """The JSON Schema of a scenario file."""
    builder = _Builder()
    builder.record(Scenario)
    top = builder.definitions.pop("scenario.Scenario")
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Frayprint scenario",
        **top,
        "definitions": builder.definitions,
    }


def schema_text() -> str:
    return json.dumps(schema(), indent=1) + "\n"
