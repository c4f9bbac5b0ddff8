"""Lays a table's house rules over a system's built-in numbers."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from frayprint.diagnostics.problems import Problems
from frayprint.resources import DATA
from frayprint.scenario.records.layers import read_layers
from frayprint.scenario.records.record import Record

R = TypeVar("R", bound=Record)


def rules_file(system: str) -> Path:
    return DATA / "rules" / f"{system}.yaml"


def table_rules(model: type[R], system: str, layers: Iterable[object], problems: Problems) -> R:
    """The rules in force. If the house rules hold a mistake, the built-in ones stand in."""
    return read_layers(model, rules_file(system), layers, problems)
