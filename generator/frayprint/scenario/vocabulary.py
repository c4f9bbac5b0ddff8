"""The other ways to type our keys and values, in English and Swedish."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from frayprint.diagnostics.messages import Keyword, Message
from frayprint.diagnostics.suggestions import suggest
from frayprint.resources import DATA
from frayprint.yamltree import fold
from frayprint.yamltree.bundled import read_bundled


@cache
def _vocabulary() -> dict[str, Any]:
    return read_bundled(DATA / "vocabulary.yaml")


@cache
def spellings(topic: str, words: tuple[str, ...] | None = None) -> dict[str, str]:
    """Each folded spelling of these words, or of all on the topic, with the word that it means."""
    table = _vocabulary()[topic]
    chosen = words if words is not None else tuple(table)
    others = {fold(other): word for word in chosen for other in table.get(word, ())}
    return others | {fold(word): word for word in chosen}


def meaning(topic: str, word: str) -> str:
    """The usual word for a spelling, or the word itself."""
    return spellings(topic).get(fold(word), word)


def suggest_word(topic: str, typed: str, words: Iterable[str]) -> Message:
    """The nearest of some words of ours, or else all of them, as the user's language types them."""
    words = tuple(words)
    others = [other for word in words for other in _vocabulary()[topic].get(word, ())]
    advice = suggest(typed, words, spellings=others, topic=topic)
    guess = advice.values.get("guess")
    if isinstance(guess, str) and guess in words:
        return Message(advice.code, guess=Keyword(topic, guess))
    return advice


@cache
def number_words() -> dict[str, int]:
    rows = enumerate(_vocabulary()["numbers"], 1)
    return {word: number for number, words in rows for word in words}
