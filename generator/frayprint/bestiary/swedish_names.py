"""Finds a monster by its name in Swedish, as 'jättespindlar' for the Giant Spider."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

import yaml

from frayprint.resources import DATA
from frayprint.scenario.counts import singulars

# Fewer letters than this are found inside too many names.
_SHORTEST_STEM = 3


@cache
def _glossary() -> dict[str, list[str]]:
    text = (DATA / "bestiary" / "names.sv.yaml").read_text("utf-8")
    phrases = yaml.load(text, yaml.CBaseLoader)
    return {english: swedish.split(", ") for english, swedish in phrases.items()}


@cache
def swedish_names(name: str) -> tuple[str, ...]:
    """For one of the bestiary's. They have no spaces, since Swedish joins most such words."""
    return tuple(_translations(re.findall("[a-z]+", name.casefold())))


def _translations(words: Sequence[str]) -> Iterator[str]:
    if not words:
        yield ""
        return
    glossary = _glossary()
    known = [end for end in range(1, len(words) + 1) if " ".join(words[:end]) in glossary]
    end = max(known, default=1)
    phrase = " ".join(words[:end])
    for first in glossary.get(phrase, [phrase]):
        yield from (first + rest for rest in _translations(words[end:]))


class SwedishQuery:
    """Any of its words may be in the plural, as both are in 'röda drakar'."""

    def __init__(self, typed: str) -> None:
        self._stems = [_stems_of(word) for word in typed.casefold().split()]

    def is_in(self, name: str) -> bool:
        return all(any(stem in name for stem in stems) for stems in self._stems)

    def ends(self, name: str) -> bool:
        """The end of a name says what it is: an 'eldjätte' is a giant, and a 'jätteråtta' not."""
        return self.is_in(name) and name.endswith(self._stems[-1])


def _stems_of(word: str) -> tuple[str, ...]:
    stems = (word.removesuffix("a"), *singulars(word))
    return (word, *(stem for stem in stems if len(stem) >= _SHORTEST_STEM))
