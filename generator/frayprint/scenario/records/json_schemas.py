"""The parts from which records and fields make JSON Schemas that accept what they accept."""

import re
from collections.abc import Iterable, Mapping
from copy import deepcopy

from pydantic.json_schema import JsonSchemaValue


def scalar_schema() -> JsonSchemaValue:
    # Editors read `No` and `12` as other types than text; we do not.
    return {"type": ["string", "number", "boolean", "null"]}


def _any_case(character: str) -> str:
    if character == "_":
        return "[ _-]+"
    return f"[{character}{character.upper()}]" if character.isalpha() else re.escape(character)


def key_pattern(folded_spellings: Iterable[str]) -> str:
    """Matches the spellings in any case, which JSON Schema has no flag for."""
    patterns = ("".join(map(_any_case, spelling)) for spelling in folded_spellings)
    return f"^({'|'.join(patterns)})$"


def allow_spellings(schema: JsonSchemaValue, spellings: Mapping[str, str]) -> None:
    """Let a record's schema take each key in all of its spellings, and no other key."""
    properties = {name.rstrip("_"): part for name, part in schema["properties"].items()}
    patterns = {}
    for key, part in properties.items():
        # An editor would show the title as a second name, and fill in the empty defaults.
        part.pop("title", None)
        part.pop("default", None)
        pattern = key_pattern(spelling for spelling in spellings if spellings[spelling] == key)
        patterns[pattern] = deepcopy(part)
    # A key that is left out keeps its built-in value, and so does a record that is left empty.
    schema.pop("required", None)
    schema.update(
        type=["object", "null"],
        properties=properties,
        patternProperties=patterns,
        additionalProperties=False,
    )
