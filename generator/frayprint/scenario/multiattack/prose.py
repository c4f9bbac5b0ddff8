"""Reads a Multiattack's text. Every word must have a part in the reading, or the text is unread."""

import re
from collections.abc import Sequence
from dataclasses import replace

from frayprint.patterns import lazy_pattern
from frayprint.scenario.actions.parts import Move, bare_name
from frayprint.scenario.multiattack.routine import RoundStep, Routine, Swap, UnreadMultiattack
from frayprint.scenario.multiattack.steps import StepReader
from frayprint.scenario.multiattack.tokens import ActionNames, RoundWord, split_words

# Characters.
LONGEST_TEXT = 1000

_ASIDE = lazy_pattern(r"\([a-d]\)|,? if (?:available|it can\b,)|,? om den kan\b|[*_]", re.I)
_SUBJECT = lazy_pattern(
    r"(?:^|(?<=\bor ))(?P<who>(?:[^\W\d]+[ '’-]){1,4}?)"
    r"(?=(?:makes|can|attacks|uses|gör|kan|anfaller|attackerar|använder)\b)",
    re.I,
)
_CONDITION = lazy_pattern(
    r"\b(?:if|when|while|in|unless|only|each|no|not|never|om|när|varje)\b", re.I
)
_MIX = lazy_pattern(r"in any (?:combination|mix)|i valfri (?:kombination|blandning)", re.I)
_SPELL = lazy_pattern(
    r"Spellcasting to cast ((?:[A-Z][\w'’]+ ?(?:of )?)+)(?:\((level \d) version\))?"
)
_HEADS = lazy_pattern(r"(?:makes )?as many (.+) as it has heads", re.I)
_ONLY_ONE = lazy_pattern(r"(.+), only one of which can be (.+)", re.I)
_EACH = lazy_pattern(r", each of which it can replace with", re.I)
_REPLACE = lazy_pattern(
    r"(?:can|kan) (?:replace|ersätta|byta(?: ut)?) (?P<old>.+?) (?:with|med|mot) (?P<new>.+)", re.I
)
_IN_PLACE = lazy_pattern(r"(?P<new>.+) (?:in place of|instead of|i ?stället för) (?P<old>.+)", re.I)
_FOLLOW_UP = lazy_pattern(r"\b(?:also|if that|också)\b", re.I)
_ANY = lazy_pattern(r"\b(?:any|valfritt|valfri)\b", re.I)
_IN_SWAP = frozenset({"name", "count", "article", "attack", "verb", "can", "or", "comma", "with"})


def read_multiattack(
    text: str, moves: Sequence[Move], other_names: Sequence[str] = (), traits: str = ""
) -> tuple[Routine, ...] | UnreadMultiattack:
    """`traits` is their text, which tells how many heads there are."""
    if len(text) > LONGEST_TEXT:
        return UnreadMultiattack(text)
    plain = _SPELL.sub(_spell_name, _ASIDE.sub("", " ".join(text.split())))
    names = [bare_name(name) for name in (*(move.name for move in moves), *other_names)]
    names += re.findall(r"Spellcasting \([^()]+\)", plain)
    attacks = [bare_name(move.name) for move in moves if move.is_attack]
    reader = RoundReader(ActionNames(names), attacks, traits)
    for sentence in _EACH.sub(". It can replace any attack with", plain).split("."):
        if sentence.strip():
            reader.read_sentence(sentence.strip())
    ways = tuple(dict.fromkeys(reader.ways))
    return (
        ways if ways and reader.is_whole and not reader.lead_in else UnreadMultiattack(text, ways)
    )


def _spell_name(found: re.Match[str]) -> str:
    return f"Spellcasting ({' '.join(filter(None, (found[1].strip(), found[2])))}) "


def _names_in(words: list[RoundWord]) -> tuple[str, ...]:
    return tuple(word.text for word in words if word.role == "name")


def _split_ways(words: list[RoundWord]) -> list[list[RoundWord]]:
    """An 'or' before a count or a verb starts another way. Before a name it is a choice."""
    ways: list[list[RoundWord]] = [[]]
    for index, word in enumerate(words):
        following = [later.role for later in words[index + 1 : index + 3]]
        has_own_count = following in (["name", "times"], ["name", "count"])
        starts_way = has_own_count or not {"count", "verb", "can", "attack"}.isdisjoint(
            following[:1]
        )
        if word.role == "or" and starts_way:
            ways.append([])
        else:
            ways[-1].append(word)
    return ways


class RoundReader:
    """Gathers the ways sentence by sentence."""

    def __init__(self, names: ActionNames, attacks: list[str], traits: str) -> None:
        self.names = names
        self.attacks = attacks
        self.traits = traits
        self.ways: list[Routine] = []
        self.lead_in: tuple[str, ...] = ()
        self.is_whole = True

    def read_sentence(self, sentence: str) -> None:
        sentence = _SUBJECT.sub(self._drop_subject, sentence)
        if swap := _REPLACE.fullmatch(sentence) or _IN_PLACE.fullmatch(sentence):
            self._read_swap(swap["new"], swap["old"])
        elif heads := _HEADS.fullmatch(sentence):
            self._read_heads(heads[1])
        elif limited := _ONLY_ONE.fullmatch(sentence):
            self._read_ways(limited[1])
            self._limit_to_one(self._read_choice(limited[2]))
        else:
            self._read_ways(sentence)

    def _drop_subject(self, found: re.Match[str]) -> str:
        """'The old dragon' says nothing of the round. 'Two claw' or 'If it' does."""
        words = split_words(found["who"], self.names)
        roles = {word.role for word in words}
        if not roles & {"count", "verb", "can", "and"} and not _CONDITION.search(found["who"]):
            is_named = "name" in roles and found.string[found.end() :].startswith("attacks")
            if not is_named:
                return "".join(f"{word.text} " for word in words if word.role in ("or", "then"))
        return found[0]

    def _read_choice(self, text: str) -> tuple[str, ...]:
        words = split_words(text, self.names)
        self.is_whole &= all(word.role in _IN_SWAP and word.times == 1 for word in words)
        return _names_in(words)

    def _read_swap(self, new: str, old: str) -> None:
        swap = Swap(
            self._read_choice(new), bool(_ANY.search(old)), self._read_choice(_ANY.sub("", old))
        )
        fitting = [
            way for way in self.ways if not swap.instead_of or set(swap.instead_of) & set(way.names)
        ]
        self.is_whole &= bool(swap.names and fitting)
        if not self.is_whole:
            return
        self.ways = [
            replace(way, swaps=(*way.swaps, swap)) if way in fitting else way for way in self.ways
        ]

    def _read_heads(self, text: str) -> None:
        names = self._read_choice(text)
        stated = re.search(r"has (\w+) heads", self.traits)
        counts = split_words(stated[1], self.names) if stated else []
        self.is_whole &= bool(names)
        step = RoundStep(names, counts[0].times if counts else 1, is_per_head=True)
        self.ways.append(Routine((step,)))

    def _limit_to_one(self, names: tuple[str, ...]) -> None:
        others = tuple(dict.fromkeys(name for name in self.attacks if name not in names))
        steps = self.ways[-1].steps if self.ways else ()
        if names and others and len(steps) == 1 and not steps[0].names:
            self.ways[-1] = Routine((RoundStep(others, steps[0].times),), swaps=(Swap(names),))
        else:
            self.is_whole = False

    def _read_ways(self, sentence: str) -> None:
        words = split_words(_MIX.sub("", sentence), self.names)
        roles = [word.role for word in words]
        if roles[:1] == ["can"] and not self.ways:
            words = self._take_lead_in(words)
        if not words:
            return
        # A further sentence that is no alternative adds to the round on terms of its own.
        self.is_whole &= not self.ways or roles[0] == "or"
        for clause in _split_ways(words):
            reader = StepReader(clause, is_mix=bool(_MIX.search(sentence)))
            self.is_whole &= reader.is_whole
            # Beside an unknown word, 'two attacks' may be with a weapon that is not there.
            ways = [way for way in reader.ways if reader.is_whole or way[0].names or not self.ways]
            if self.ways and ways and _FOLLOW_UP.search(sentence):
                self.ways[-1] = replace(self.ways[-1], steps=(*self.ways[-1].steps, ways[0][-1]))
                self.is_whole = False
            else:
                self.ways += [Routine(steps, self.lead_in) for steps in ways]
        self.lead_in = ()

    def _take_lead_in(self, words: list[RoundWord]) -> list[RoundWord]:
        """'It can use its Roar', alone or before 'and' or 'then'. Returns the words after it."""
        roles = [word.role for word in words]
        end = next((at for at, role in enumerate(roles) if role in ("and", "then")), len(words))
        if not set(roles[:end]) <= {"can", "verb", "name", "or", "comma"}:
            return words
        self.lead_in = _names_in(words[:end])
        return words[end:]
