"""A record that is known by name before it is read."""

from collections.abc import Callable
from typing import Any, NamedTuple

from frayprint.yamltree import Place


class Listed(NamedTuple):
    """A monster or an encounter that is known by name, and read only if it is used."""

    name: str
    # Gives it in the shape of our YAML, or None once the reason has been reported.
    read: Callable[[], Any]
    place: Callable[[], Place]
