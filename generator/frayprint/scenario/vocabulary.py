"""The other ways to type our keys and values, in English and Swedish."""

from functools import cache
from typing import Any

import yaml

from frayprint.resources import DATA
from frayprint.yamltree import fold


@cache
def _all() -> dict[str, Any]:
    return dict(yaml.load((DATA / "vocabulary.yaml").read_bytes(), yaml.CBaseLoader))


@cache
def spellings(topic: str, words: tuple[str, ...] | None = None) -> dict[str, str]:
    """Each folded spelling of these words, or of all on the topic, with the word that it means."""
    table = _all()[topic]
    chosen = words if words is not None else tuple(table)
    others = {fold(other): word for word in chosen for other in table.get(word, ())}
    return others | {fold(word): word for word in chosen}


def meaning(topic: str, word: str) -> str:
    """The usual word for a spelling, or the word itself."""
    return spellings(topic).get(fold(word), word)


@cache
def number_words() -> dict[str, int]:
    return {word: number for number, words in enumerate(_all()["numbers"], 1) for word in words}
