"""Parses JSON, with its mistakes reported as problems."""

import json

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.yamltree import Place

# Python's parser gives its reasons in English only.
_REASONS = {
    "Expecting value": "foreign.json_value",
    "Expecting ',' delimiter": "foreign.json_comma",
    "Expecting ':' delimiter": "foreign.json_colon",
    "Expecting property name enclosed in double quotes": "foreign.json_key",
    "Extra data": "foreign.json_extra",
    "Unterminated string starting at": "foreign.json_open_string",
    "Invalid control character at": "foreign.json_control",
    "Invalid \\escape": "foreign.json_escape",
}


def parse_json(text: str, file: str, problems: Problems) -> object | None:
    try:
        data: object = json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        reason = Message(_REASONS.get(error.msg, "foreign.json_character"))
        place = Place(file, error.lineno, error.colno)
        problems.error(place, Message("foreign.not_json", reason=reason))
    except (RecursionError, ValueError):
        problems.error(Place(file), Message("foreign.json_too_deep"))
    else:
        return data
    return None


def _number(typed: str) -> float:
    """Some tools write 30.0 for 30."""
    number = float(typed)
    return int(number) if number.is_integer() else number
