"""Finds the conditions that an action gives, as against those that it only speaks of."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from frayprint.scenario.actions.parts import CONDITIONS
from frayprint.scenario.actions.passage import Passage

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
_NAME = rf"(?:{'|'.join((*CONDITIONS, *_OTHER_NAMES))})"
_CONDITION = re.compile(rf"\b{_NAME}\b")
# The words that lead up to a condition which is given, also the second of 'blinded and prone'.
_GIVEN = re.compile(
    rf"""(?:\b(?:be|is|are|becomes?|falls?|falling|knocked|knocks?\ \w+|rendered|also|has\ the|have\ the
    |give\ it\ the|gains?\ \w+(?:\ levels?(?:\ of)?)?|levels?\ of|or|and|blir|bli|är|faller|slås|annars|eller|och)|[,:;)])
    \ (?:magically\ |instantly\ )?(?:{_NAME}(?:,|\ and|,\ and)\ )*$""",
    re.X,
)
# In a clause with one of these, a condition is a requirement or an exception.
_ONLY_SPOKEN_OF = re.compile(
    r"\b(?:if|while|until|unless|that|who|when|whether|against|isn't|can't|not|no longer|already|immune"
    r"|one (?:\w+ ){0,4}(?:creature|target)|ends?|om|medan|tills|som|inte)\b"
)
_CLAUSE_START = re.compile(
    rf"[:;(]|,(?! (?:or |and )?{_NAME})| and (?=it |the |is |has )| or (?=be |become |fall )"
)
_NOT_FOR_THE_TARGET = re.compile(
    r"^(?:success|on a success|if the saving throw is successful|if the [\w ]+ takes \d+ damage or more|if the [\w ]+ dies)"
)


class GivenCondition(NamedTuple):
    name: str
    offset: int


def find_conditions(passage: Passage, start: int) -> Iterator[GivenCondition]:
    for found in _CONDITION.finditer(passage.text, start):
        before = passage.before(found.start())
        clause = _CLAUSE_START.split(before)[-1]
        is_adjective = re.match(
            r" (?:creature|target)", passage.text[found.end() : found.end() + 9]
        )
        if _GIVEN.search(before[-80:]) and not (
            is_adjective or _ONLY_SPOKEN_OF.search(clause) or _NOT_FOR_THE_TARGET.match(before)
        ):
            yield GivenCondition(_OTHER_NAMES.get(found[0], found[0]), found.start())


def condition_named(typed: str) -> str:
    """The usual name of a condition, or else the words as they were typed."""
    name = _OTHER_NAMES.get(typed.casefold(), typed.casefold())
    return name if name in CONDITIONS else typed
