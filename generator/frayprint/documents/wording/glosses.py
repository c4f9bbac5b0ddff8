"""What the combat systems add to a monster's actions."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from frayprint.scenario.monsters import Monster
from frayprint.words import Words

# So few stand among the other figures, and more get a row of their own.
FEW_CHARACTERISTICS = 2


class Gloss(NamedTuple):
    remark: str = ""
    # The words key of a heading to put the action under.
    heading: str | None = None


class Stat(NamedTuple):
    label: str
    value: str


def labelled_stats(topic: str, values: Mapping[str, str], words: Words) -> list[Stat]:
    """Those that have a value, each under the label that its key has on this topic."""
    return [Stat(words(f"{topic}.{key}"), value) for key, value in values.items() if value]


class FighterFigures(NamedTuple):
    """A creature's figures in words, as the players of a BRP game know them."""

    # Those that are looked up most, such as armour and movement.
    main: Sequence[Stat]
    characteristics: Sequence[Stat]
    # A table whose first row is the head. Empty if it has no weapons.
    weapons: Sequence[Sequence[str]]
    hit_locations: Sequence[Stat]
    # Other skills and the like.
    details: Sequence[Stat]
    # By name, all that the table of weapons does not say.
    actions: Sequence[Stat]
    spells: Sequence[Stat]


class GlossedMonster(NamedTuple):
    monster: Monster
    # For each section, such as "traits", a gloss for each of its actions in turn.
    # Under "spells" there is one for each of its `listed_spells`.
    glosses: Mapping[str, Sequence[Gloss]]
    # If it has these, they are printed in place of the figures of 5e.
    fighter: FighterFigures | None = None
