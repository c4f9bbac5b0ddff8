"""What the combat systems add to a monster's actions."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from frayprint.scenario.creatures import Monster


class Gloss(NamedTuple):
    remark: str = ""
    # The words key of a heading to put the action under.
    heading: str | None = None


class GlossedMonster(NamedTuple):
    monster: Monster
    # For each section, such as "traits", a gloss for each of its actions in turn.
    # Under "spells" there is one for each of its `listed_spells`.
    glosses: Mapping[str, Sequence[Gloss]]
