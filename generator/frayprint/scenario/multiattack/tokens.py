"""Sorts the words of a Multiattack into counts, names of actions, and the words between."""

from collections.abc import Iterable
from typing import NamedTuple

from frayprint.patterns import lazy_pattern
from frayprint.scenario.actions.parts import bare_name
from frayprint.scenario.dice import DICE, Dice
from frayprint.scenario.multiattack.short_form import read_times
from frayprint.scenario.vocabulary import number_words

# In words.
LONGEST_NAME = 8
SHORTEST_STEM = 3

_WORD = lazy_pattern(rf"(?<!\w)(?=\d){DICE}|\d+|[^\W\d_]+|[,:;+&/×—]|--")
_ENDINGS = ("orna", "arna", "erna", "rna", "es", "en", "et", "or", "ar", "er", "s", "n", "r", "t")
_IRREGULAR = {"hooves": "hoof", "knives": "knife", "teeth": "tooth", "feet": "foot"}
_WORDS_BY_ROLE = {
    "and": "and och plus + & samt ;",
    "or": "or eller alternatively alternativt /",
    "comma": ",",
    "colon": ": — --",
    "then": "then sedan därefter",
    "attack": "attack attacks anfall attacker",
    "melee": "melee närstrid närstridsattacker närstridsanfall",
    "ranged": "ranged avståndsattacker avståndsanfall",
    "verb": "makes make uses use gör göra använder använda anfaller attackerar",
    "can": "can may kan får",
    "with": "with med",
    "times": "x × times gånger gång",
    "article": "a an",
    "filler": "the it its he his she her they their to either using weapon other of those per "
    "round turn den det han hon sin sitt sina antingen i runda",
}
_ROLES = {word: role for role, words in _WORDS_BY_ROLE.items() for word in words.split()}


class RoundWord(NamedTuple):
    # "count", "name", "unknown", or a key of `_WORDS_BY_ROLE`.
    role: str
    text: str = ""
    times: int | Dice = 1


def _stems(word: str) -> set[str]:
    """'klorna' and 'klo' have one in common."""
    cut = {word.removesuffix(ending) for ending in (*_ENDINGS, "a")}
    return {_IRREGULAR.get(word, word)} | {stem for stem in cut if len(stem) >= SHORTEST_STEM}


class ActionNames:
    """Finds an action by its name in any inflection, or by a last word that no other has."""

    def __init__(self, names: Iterable[str]) -> None:
        self.words = {name: _WORD.findall(name.casefold()) for name in names}
        self.stems = {name: list(map(_stems, words)) for name, words in self.words.items() if words}

    def find(self, words: list[str]) -> tuple[str, int] | None:
        """The action that the words start with, and how many of them name it."""
        stems = list(map(_stems, words))
        whole = [
            name
            for name, own in self.stems.items()
            if len(own) <= len(stems) and all(map(set.intersection, own, stems))
        ]
        if whole:
            name = max(whole, key=lambda each: self._fit(each, words))
            return name, len(self.words[name])
        by_last_word = [name for name, own in self.stems.items() if own[-1] & stems[0]]
        return (by_last_word[0], 1) if len(by_last_word) == 1 and words[0] not in _ROLES else None

    def _fit(self, name: str, words: list[str]) -> tuple[int, bool]:
        own = self.words[name]
        return len(own), own == words[: len(own)]


def split_words(text: str, names: ActionNames) -> list[RoundWord]:
    words = _WORD.findall(text.casefold())
    found = []
    at = 0
    while at < len(words):
        word = words[at]
        length = 1
        if times := number_words().get(word) or read_times(word):
            found.append(RoundWord("count", word, times))
        elif mention := names.find(words[at : at + LONGEST_NAME]):
            name, length = mention
            found.append(RoundWord("name", name))
        else:
            found.append(RoundWord(_ROLES.get(word, "unknown"), word))
        at += length
    return [word for word in found if word.role != "filler"]


def mentions(text: str, name: str) -> bool:
    return any(word.role == "name" for word in split_words(text, ActionNames([bare_name(name)])))
