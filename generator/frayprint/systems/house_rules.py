"""Lays a table's house rules over a system's built-in numbers."""

from collections.abc import Iterable
from typing import Any, TypeVar

from pydantic import ValidationError

from frayprint.diagnostics.problems import Problems
from frayprint.resources import DATA
from frayprint.scenario.record import Record, is_empty
from frayprint.scenario.vocabulary import spellings
from frayprint.yaml_files import read_yaml
from frayprint.yamltree import Pairs, fold, place_of

R = TypeVar("R", bound=Record)


def _laid_over(lower: Any, upper: Any) -> Any:
    if not (isinstance(lower, dict) and isinstance(upper, dict)):
        return lower if is_empty(upper) else upper
    known = spellings("values", tuple(lower)) | spellings("keys", tuple(lower))
    merged = Pairs(lower)
    merged.place = place_of(upper)
    for spelling, value in upper.items():
        key = known.get(fold(spelling)) or spelling
        merged[key] = _laid_over(merged.get(key), value)
    return merged


def table_rules(model: type[R], system: str, layers: Iterable[Any], problems: Problems) -> R:
    """The rules in force. House rules with a mistake are reported, and the built-in ones stand in."""
    built_in = node = read_yaml(DATA / "rules" / f"{system}.yaml", Problems())
    for layer in layers:
        node = _laid_over(node, layer)
    errors = problems.error_count
    try:
        rules = model.read(node, problems, salvage=False)
        for place, message in rules.conflicts():
            problems.error(place, message)
    except ValidationError:
        assert problems.error_count > errors
    return rules if problems.error_count == errors else model.read(built_in, problems)
