"""Parts a text that describes several ways to use one action."""

import re
from typing import NamedTuple

from frayprint.patterns import lazy_pattern

_OFFERS_A_CHOICE = lazy_pattern(r"one of the following|ett av följande|en av följande", re.I)
# A line such as '- **Fire Breath.** The dragon…'.
_NAMED_LINE = lazy_pattern(r"\n[-•*_\d. ]*([^\W\d_][\w'’ -]{2,30}?)[*_]*[.:][*_]* ")
_SECOND_ATTACK = lazy_pattern(
    r" (?<=[.;] ) *(?:Or,? )?[*_]*(?=(?:Melee|Ranged)(?: Weapon| Spell)? Attack(?: Roll)?[*_]*:)",
    re.I,
)
_BONUS = lazy_pattern(r"[-+−] ?\d")
_SPELL_LIST = lazy_pattern(r"following spells", re.I)


class ActionChoice(NamedTuple):
    name: str
    text: str


class ActionChoices(NamedTuple):
    # What holds whichever is chosen. With no choices, it is the whole text.
    lead: str
    choices: list[ActionChoice]


def split_choices(text: str) -> ActionChoices:
    """'Uses one of the following breath weapons', and then a line for each."""
    if "\n" in text:
        lead, *parts = _NAMED_LINE.split(text)
        if parts and _OFFERS_A_CHOICE.search(lead) and not _SPELL_LIST.search(lead):
            return ActionChoices(lead, list(map(ActionChoice, parts[::2], parts[1::2])))
    return ActionChoices(text, [])


def split_attacks(text: str) -> list[str]:
    """'Melee Weapon Attack: … Or Ranged Weapon Attack: …' is two."""
    first, *others = _SECOND_ATTACK.split(text)
    # What comes before the first attack is no attack of its own.
    if others and not _BONUS.search(first):
        return [f"{first} {others[0]}", *others[1:]]
    return [first, *others]
