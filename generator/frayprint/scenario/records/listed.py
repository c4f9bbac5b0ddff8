"""A record that is known by name before it is read."""

from typing import Protocol

from frayprint.diagnostics.problems import Problems
from frayprint.yamltree import Place


class Listed(Protocol):
    """A monster or an encounter that is read only if it is used.

    It never changes, so several calls may share it. Two are the same only if they are one object.
    """

    @property
    def name(self) -> str: ...

    def read(self, problems: Problems) -> object | None:
        """The record in the shape of our YAML, or None once the reason is reported."""

    def place(self, problems: Problems) -> Place:
        """Where the record starts."""
