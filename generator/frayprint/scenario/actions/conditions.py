"""Finds the conditions that an action gives, as against those that it only speaks of."""

from collections.abc import Iterator
from typing import NamedTuple

from frayprint.patterns import lazy_pattern
from frayprint.scenario.actions.parts import CONDITIONS
from frayprint.scenario.actions.passage import NEARBY, WINDOW, Passage

_OTHER_NAMES = {
    "paralysed": "paralyzed",
    "förblindad": "blinded",
    "förhäxad": "charmed",
    "döv": "deafened",
    "skrämd": "frightened",
    "greppad": "grappled",
    "förlamad": "paralyzed",
    "förstenad": "petrified",
    "förgiftad": "poisoned",
    "omkullslagen": "prone",
    "omkull": "prone",
    "fasthållen": "restrained",
    "omtöcknad": "stunned",
    "medvetslös": "unconscious",
}
_NAMES = (*CONDITIONS, *_OTHER_NAMES)
_NAME = rf"(?:{'|'.join(_NAMES)})"
_CONDITION = lazy_pattern(rf"\b{_NAME}\b")
# The words that lead up to a condition which is given, also the second of 'blinded and prone'.
_GIVEN = lazy_pattern(
    r"(?:\b(?:be|is|are|becomes?|falls?|falling|knocked|knocks? \w+|rendered|also|or|and"
    r"|has the|have the|give it the"  # 'has the Prone condition'
    r"|gains? \w+(?: levels?(?: of)?)?|levels? of"  # 'gains 1 Exhaustion level'
    r"|blir|bli|är|faller|slås|annars|eller|och)|[,:;)])"
    rf" (?:magically |instantly )?(?:{_NAME}(?:,| and|, and) )*$"
)
_AS_ADJECTIVE = lazy_pattern(r" (?:creature|target)")
# In a clause with one of these, a condition is a requirement or an exception.
_ONLY_SPOKEN_OF = lazy_pattern(
    r"\b(?:if|while|until|unless|that|who|when|whether|against|isn't|can't|not|no longer"
    r"|already|immune|one (?:\w+ ){0,4}(?:creature|target)|ends?|om|medan|tills|som|inte)\b"
)
_THAT_FAILS = lazy_pattern(r" that fails\b")
_CLAUSE_START = lazy_pattern(
    rf"[:;(]|,(?! (?:or |and )?{_NAME})| and (?=it |the |is |has )| or (?=be |become |fall )"
)
_NOT_FOR_THE_TARGET = lazy_pattern(
    r"success|on a success|if the saving throw is successful"
    r"|if the [\w ]+ (?:takes \d+ damage or more|dies)"
    r"|.*\b(?:immunit|regurgitat)"
)
# In the 2024 wording, the words between the DC and 'Failure:' say who may be a target.
_NAMES_THE_TARGET = lazy_pattern(r"saving throw: dc \d+(?!.*failure)")
# It takes more than the hit or one failed save.
_NEEDS_MORE = lazy_pattern(
    r"\bby \d+ or more|\bto 0 hit points|\b(?:second|third|subsequent) failure|\bfails? again"
    r"|\bis \d+ or lower|\bresting place|\bmisslyckas igen|\bmed \d+ eller mer"
)
_REPEATED_SAVE = lazy_pattern(r"repeats? the sav[^.]*\.(?:[^.]*success[^.]*\.)? on a failure")


class GivenCondition(NamedTuple):
    name: str
    offset: int
    needs_more: bool


def find_conditions(passage: Passage, start: int) -> Iterator[GivenCondition]:
    if not any(name in passage.text for name in _NAMES):
        return
    needs_more = False
    for found in _CONDITION.finditer(passage.text, start):
        offset = found.start()
        before = passage.before(offset)
        if _is_given(before) and not _AS_ADJECTIVE.match(passage.text, found.end()):
            lately = passage.text[max(0, offset - WINDOW) : offset]
            # 'While poisoned, it is paralyzed' takes as much as the poison did.
            if not before.startswith("while "):
                needs_more = bool(_NEEDS_MORE.search(before) or _REPEATED_SAVE.search(lately))
            yield GivenCondition(_OTHER_NAMES.get(found[0], found[0]), offset, needs_more)


def _is_given(before: str) -> bool:
    before = _THAT_FAILS.sub("", before)
    return bool(_GIVEN.search(before[-NEARBY:])) and not (
        _ONLY_SPOKEN_OF.search(_CLAUSE_START.split(before)[-1])
        or _NOT_FOR_THE_TARGET.match(before)
        or _NAMES_THE_TARGET.search(before)
    )


def condition_named(typed: str) -> str:
    """The usual name of a condition, or else the words as they were typed."""
    name = _OTHER_NAMES.get(typed.casefold(), typed.casefold())
    return name if name in CONDITIONS else typed
