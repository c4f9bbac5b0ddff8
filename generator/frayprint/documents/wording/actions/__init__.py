"""An action's figures in words: in short for a column, and in full for a card."""

from frayprint.documents.wording.actions.full import action_text, as_written, own_words
from frayprint.documents.wording.actions.short import damage_words, in_short
from frayprint.documents.wording.actions.terms import (
    amount,
    distance,
    repeated,
    short_defences,
    term,
    usage_words,
)

__all__ = [
    "action_text",
    "amount",
    "as_written",
    "damage_words",
    "distance",
    "in_short",
    "own_words",
    "repeated",
    "short_defences",
    "term",
    "usage_words",
]
