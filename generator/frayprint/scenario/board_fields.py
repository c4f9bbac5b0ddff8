"""The kinds of field that the initiative board's games bring, and their readers."""

import re
from typing import Annotated

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.patterns import lazy_pattern
from frayprint.scenario import values
from frayprint.scenario.dice import DICE
from frayprint.scenario.records.keys import items_of
from frayprint.scenario.records.markers import Joined, Labelled, One
from frayprint.scenario.records.reading import Reading
from frayprint.scenario.skills import Skill, percent_in, read_skill, read_skill_value
from frayprint.scenario.values import Amount
from frayprint.scenario.vocabulary import spellings
from frayprint.yamltree import fold, place_of, with_place

# 'leather 2', 'leather (2)' and 'leather, abs 2'.
_NAME_AND_NUMBER = lazy_pattern(
    r"(?P<name>[^\W\d][^\d()]*?)[\s,:]+\(?(?:abs |ap )?(?P<number>\d{1,3})\)?", re.I
)
_POINTS_AND_NAME = lazy_pattern(r"(?P<number>\d{1,3})[- ](?:points?|poäng) (?P<name>[^\d()]+)")
_DAMAGE_BONUS = lazy_pattern(rf"[-+−–]? ?(?:{DICE}|\d{{1,3}})(?: ?\+ ?{DICE})*(?: ?\(.*\))?")


def _is_nothing(typed: str) -> bool:
    return typed.strip() in ("-", "–", "—", "+0", "±0") or fold(typed) in spellings("nothing")


def read_protection(typed: str) -> Amount:
    """Armour that takes off damage: 2, '2 (leather)' or 'leather 2'."""
    if _is_nothing(typed):
        return Amount(0)
    if found := _NAME_AND_NUMBER.fullmatch(typed.strip()):
        return Amount(int(found["number"]), f"({found['name']})")
    if found := _POINTS_AND_NAME.fullmatch(typed.strip()):
        return Amount(int(found["number"]), f"({found['name']})")
    try:
        protection = values.armour(typed)
    except InvalidValue:
        raise InvalidValue(Message("figures.armour")) from None
    if protection.value < 0:
        raise InvalidValue(Message("figures.armour"))
    return protection


def is_armour_in_words(typed: object) -> bool:
    """Whether it is a name alone, or dice, and so gives no number to go by."""
    if not isinstance(typed, str) or _is_nothing(typed):
        return False
    return not re.search(r"\d", typed) or bool(re.search(rf"\b{DICE}", typed))


def read_damage_bonus(typed: str) -> str:
    if _is_nothing(typed):
        return ""
    if not _DAMAGE_BONUS.fullmatch(typed.strip()):
        raise InvalidValue(Message("figures.damage_bonus"))
    return values.name(typed)


def with_scores_unnested(node: object) -> object:
    """'characteristics: {STR: 11}' is the same as 'STR: 11'."""
    if not isinstance(node, dict):
        return node
    for key, scores in node.items():
        is_heading = fold(str(key)) in spellings("score_headings")
        if is_heading and isinstance(scores, dict) and node.keys().isdisjoint(scores):
            return {other: value for other, value in node.items() if other != key} | scores
    return node


def with_weapon_details(node: object) -> object:
    """A weapon that has a skill may have its own hit points, weight and the like."""
    # Most actions have just a name and a text.
    if not isinstance(node, dict) or node.keys() <= {"name", "text"}:
        return node
    has_skill = any(
        fold(str(key)) in spellings("keys", ("skill", "parry")) or percent_in(str(value))
        for key, value in node.items()
        if isinstance(value, str | int)
    )
    return with_details(node, "weapon_details") if has_skill else node


def with_details(node: object, topic: str) -> object:
    """With the keys that the vocabulary lists on this topic moved under 'details'."""
    if not isinstance(node, dict) or len(node) == 1:
        return node
    known = spellings(topic)
    own = {key: node[key] for key in node if fold(str(key)) in known}
    if not own:
        return node
    headings = (key for key in node if fold(str(key)) in spellings("keys", ("details",)))
    heading = next(headings, "details")
    others = {key: value for key, value in node.items() if key not in own}
    return others | {heading: [*items_of(node.get(heading)), own]}


class _SkillListing(Joined):
    """In a list, 'Swim: 30%' is a pair to YAML."""

    def read(self, value: object, key: str, reading: Reading) -> str:
        if not isinstance(value, list):
            return super().read(value, key, reading)
        read_part = super().read
        return self.joiner.join(read_part(part, key, reading) for part in items_of(value))


class _HitLocations(Labelled):
    """Pairs, or a text such as 'Head 4, Chest 5'."""

    def parts(self, value: object) -> list[object]:
        if isinstance(value, str):
            value = [with_place(part, place_of(value)) for part in value.split(",") if part.strip()]
        if isinstance(value, list):
            value = [_as_pair(part) for part in value]
        return super().parts(value)


def _as_pair(part: object) -> object:
    if isinstance(part, str) and (found := _NAME_AND_NUMBER.fullmatch(part.strip())):
        return {found["name"]: with_place(found["number"], place_of(part))}
    return part


SkillField = Annotated[Skill | None, One(read_skill, compound=Skill)]
SkillsField = Annotated[str, _SkillListing(", ", pairs=True)]
CombatSkillField = Annotated[int | None, One(read_skill_value)]
ProtectionField = Annotated[Amount | None, One(read_protection, compound=Amount)]
DamageBonusField = Annotated[str, One(read_damage_bonus)]
HitLocationsField = Annotated[
    dict[str, int], _HitLocations(One(values.whole(0, values.HIGHEST_SCORE)))
]
