"""A monster's six saving throws."""

import re

from frayprint.scenario.actions.parts import ABILITIES
from frayprint.scenario.creatures import Monster, modifier
from frayprint.systems.confl.summary.parts import SaveBonus
from frayprint.words import NOTHING, Words, signed

_STATED = re.compile(r"([^\W\d]{3})[^\W\d]*[.:]? *([+−–-]?) *(\d{1,3})")
# The first three letters of each ability's name, in English and in Swedish.
_BEGINNINGS = {
    "strength": ("str", "sty"),
    "dexterity": ("dex", "smi"),
    "constitution": ("con", "fys", "tål", "kon"),
    "intelligence": ("int",),
    "wisdom": ("wis", "vis"),
    "charisma": ("cha", "kar"),
}


def stated_saves(monster: Monster) -> dict[str, int]:
    stated = {}
    for name, sign, number in _STATED.findall(monster.saves):
        for ability, beginnings in _BEGINNINGS.items():
            if name.casefold() in beginnings:
                stated[ability] = int(number) if sign in ("", "+") else -int(number)
    return stated


def has_unread_saves(monster: Monster) -> bool:
    """Such as '+2 to all' or 'Con +4 (+6 against poison)'."""
    is_all_read = len(_STATED.findall(monster.saves)) == len(stated_saves(monster))
    return not is_all_read or bool(_STATED.sub("", monster.saves).strip(" ,;."))


def save_bonuses(monster: Monster, words: Words) -> list[SaveBonus]:
    """The stated bonus, or else the modifier."""
    scores = {ability: getattr(monster, ability) for ability in ABILITIES}
    bonuses = {ability: modifier(score) for ability, score in scores.items() if score is not None}
    bonuses |= stated_saves(monster)
    if not bonuses:
        return []
    return [
        SaveBonus(words(f"ability.{name}"), signed(bonuses[name]) if name in bonuses else NOTHING)
        for name in ABILITIES
    ]
