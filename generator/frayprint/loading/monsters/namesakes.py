"""Tells monsters of one name apart by where they come from."""

from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path

from frayprint.scenario.editions import DEFAULT_EDITION
from frayprint.scenario.monsters import Monster
from frayprint.yamltree import fold


def distinct_names(monsters: Sequence[Monster]) -> list[str]:
    """The first keeps its name, which encounters use. The next becomes 'Ogre (its source)'."""
    taken = {fold(monster.name) for monster in monsters}
    seen: set[str] = set()
    names = []
    for monster in monsters:
        name = _free_name(monster, taken) if fold(monster.name) in seen else monster.name
        seen.add(fold(name))
        taken.add(fold(name))
        names.append(name)
    return names


def _free_name(monster: Monster, taken: set[str]) -> str:
    source = _source_of(monster)
    numbered = (f"{source} {number}".strip() for number in count(2))
    names = (f"{monster.name} ({label})" for label in chain([source], numbered) if label)
    return next(name for name in names if fold(name) not in taken)


def _source_of(monster: Monster) -> str:
    if monster.source:
        return " ".join(monster.source.split())
    if monster.edition_label and monster.edition_label != DEFAULT_EDITION:
        return monster.edition_label
    return "SRD" if monster.srd else Path(monster.at().file).stem
