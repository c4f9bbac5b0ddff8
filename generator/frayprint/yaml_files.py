"""Reads the user's YAML, with its slips reported as problems."""

import re
from pathlib import Path

from frayprint import yamltree
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.files import read_text
from frayprint.patterns import lazy_pattern
from frayprint.yamltree import NOWHERE, Node, Pairs, Place
from frayprint.yamltree.slips import Slip

# An action that is pasted from a book holds colons, and may start with Markdown's stars. It is
# plainly one text, so it passes without the quotes that YAML wants.
_NEEDS_QUOTES = ("yaml.text_has_colon", "yaml.text_starts_with_sign")
_PASTED_ACTION = lazy_pattern(
    r"(?<!to )(?:attack(?: roll)?|anfall|\bhit|saving throw|failure|trigger|response|träff)[*_]*:",
    re.I,
)


def _is_pasted_action(slip: Slip) -> bool:
    return slip.code in _NEEDS_QUOTES and bool(_PASTED_ACTION.search(str(slip.values["text"])))


def parse_yaml(
    text: str, origin: Place, problems: Problems, *, lenient: bool = False
) -> list[Node] | None:
    """The documents in a text that starts at `origin`, or None if it cannot be read."""
    documents, slips = yamltree.parse(text, origin, lenient=lenient)
    for slip in slips:
        if not _is_pasted_action(slip):
            problems.error(slip.place, Message(slip.code, **slip.values))
    if documents:
        problems.documents[origin] = documents[0]
    return documents


def parse_one_document(text: str, origin: Place, problems: Problems) -> Node | None:
    """An empty text gives no pairs."""
    documents = parse_yaml(text, origin, problems)
    if documents is None:
        return None
    if len(documents) > 1:
        problems.error(documents[1].place, Message("yaml.second_document"))
    empty = Pairs()
    empty.place = origin
    return documents[0] if documents else empty


def read_yaml(path: Path, problems: Problems, asked_at: Place = NOWHERE) -> Node | None:
    text = read_text(path, problems, asked_at)
    return None if text is None else parse_one_document(text, Place(str(path), 1, 1), problems)
