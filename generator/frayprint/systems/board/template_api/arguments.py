"""Checks on what a template gives to more than one of the board's functions."""

from frayprint.diagnostics.messages import Message
from frayprint.templating.plain import whole


def whole_argument(name: str, value: object) -> int:
    """A message calls it by the name that the writer typed, which is English in any language."""
    return whole(value, Message("board.argument", name=name))
