"""Tells of the other places that an edit changes, since they are aliases of what it changed."""

from collections.abc import Iterator, Sequence
from typing import Any

from frayprint.diagnostics.messages import Message

MOST_NAMED = 6
BETWEEN_NAMES = " › "


def echoes_in(result: Any, meant: Any, names: tuple[str, ...] = (), key: str = "") -> Iterator[str]:
    """Each place where the form data is not as meant, by the names of the records that it is in."""
    if result == meant:
        return
    if isinstance(meant, dict) and isinstance(result, dict):
        name = meant.get("name")
        names = (*names, name) if name and isinstance(name, str) else names
        for inner in meant | result:
            yield from echoes_in(result.get(inner), meant.get(inner), names, inner)
    elif isinstance(meant, list) and isinstance(result, list) and len(meant) == len(result):
        for pair in zip(result, meant, strict=True):
            yield from echoes_in(*pair, names, key)
    else:
        yield BETWEEN_NAMES.join(names) or key


def echo_notice(echoes: Sequence[str]) -> Message | None:
    places = tuple(dict.fromkeys(echoes))
    if len(places) > MOST_NAMED:
        more = len(places) - MOST_NAMED
        return Message("editing.echoes_and_more", places=places[:MOST_NAMED], more=more)
    return Message("editing.echoes", places=places) if places else None
