"""The words that the protocol and the chase sheet both print."""

import re

from frayprint.scenario.heroes import Hero
from frayprint.scenario.monsters import Monster
from frayprint.scenario.night import Fight
from frayprint.scenario.values import Amount
from frayprint.systems.confl.rules import hate
from frayprint.systems.confl.settings import ConflSettings
from frayprint.words import Words, join_parts


def describe_hero(hero: Hero, rules: ConflSettings, words: Words) -> str:
    """The class, and whatever else explains the hero's place among the rows."""
    parts = [hero.class_text]
    if rules.order_by == "hp" and hero.hp:
        parts.append(words("protocol.hp", hp=hero.hp.value))
    if rules.order_by == "class" and (ancestry := hate.last_ancestry(hero, rules)):
        parts.append(words.get(f"ancestries.{ancestry}", hero.ancestry))
    if hero.late:
        parts.append(words("protocol.late"))
    return join_parts(parts, " · ")


def armour_class(monster: Monster, words: Words) -> str:
    return words("protocol.ac", ac=_short_armour(monster.ac)) if monster.ac else ""


def _short_armour(ac: Amount) -> str:
    """Of a remark, only another AC is kept: '12 (15)' for '12 (15 with mage armor)'."""
    other = re.search(r"(?<![+\d])\d\d\b", ac.remark)
    return f"{ac.value} ({other[0]})" if other else str(ac.value)


def footer_name(fight: Fight, sheet_title: str, words: Words) -> str:
    return words("common.encounter", number=fight.number) if fight.number else sheet_title
