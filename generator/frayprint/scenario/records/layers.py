"""Records whose built-in values are in a file, with users' changes laid over them."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import ClassVar, TypeVar

from pydantic import ValidationError

from frayprint.diagnostics.problems import Problems
from frayprint.scenario.records.record import Record
from frayprint.scenario.vocabulary import spellings
from frayprint.yaml_files import read_yaml
from frayprint.yamltree import Pairs
from frayprint.yamltree.overlay import is_empty, overlay

R = TypeVar("R", bound=Record)


@cache
def built_in_values(path: Path) -> Pairs:
    problems = Problems()
    node = read_yaml(path, problems)
    problems.stop_on_errors()
    assert isinstance(node, Pairs)
    return node


def key_spellings(keys: tuple[str, ...]) -> Mapping[str, str]:
    # Some keys, such as the terrains, are fixed values elsewhere.
    return spellings("values", keys) | spellings("keys", keys)


def _lay_over(lower: object, upper: object) -> object:
    if upper is lower or is_empty(upper):
        return lower
    if isinstance(lower, dict) and isinstance(upper, dict):
        return overlay(lower, upper, is_nested=True, spellings_of=key_spellings)
    return upper


class LayeredRecord(Record):
    """Each key that is left out, at any depth, has its value from `built_in_file`."""

    built_in_file: ClassVar[Path]

    @classmethod
    def long_form(cls, node: object) -> object:
        return _lay_over(built_in_values(cls.built_in_file), node)

    def unknown_labels(self, field: str) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Each label under a field that the built-in file lacks, with those that it has."""
        known = tuple(built_in_values(self.built_in_file)[field])
        return ((label, known) for label in getattr(self, field) if label not in known)


def read_layers(model: type[R], path: Path, layers: Iterable[object], problems: Problems) -> R:
    """A built-in file with layers over it. If they hold a mistake, the file alone stands in."""
    node: object = built_in_values(path)
    for layer in layers:
        node = _lay_over(node, layer)
        if not isinstance(node, dict):
            break
    errors_before = problems.error_count
    try:
        record = model.read(node, problems, salvage=False)
    except ValidationError:
        if problems.error_count == errors_before:
            raise
    else:
        for conflict in record.conflicts():
            problems.error(conflict.place, conflict.message)
        if problems.error_count == errors_before:
            return record
    return model.read(built_in_values(path), problems)
