"""How many an area hits, and whom."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from frayprint.scenario.actions.parts import Move
from frayprint.scenario.measures import Area
from frayprint.systems.confl.rules.skirmish import Skirmish
from frayprint.systems.confl.rules.volleys import spell_goes_far
from frayprint.systems.confl.settings import ConflSettings

# An area round its maker that holds this many is larger than a fight.
COUNTLESS_TARGETS = 20


class AreaOutcome(NamedTuple):
    hit: tuple[str, ...]
    # Those in the chosen groups who are not hit.
    spared: tuple[str, ...]
    # Those of the caster's own side who are.
    friends: tuple[str, ...]


def count_targets(area: Area, rules: ConflSettings) -> int:
    by_shape = {"cone": rules.areas.cone, "line": rules.areas.line}
    feet_per_target = by_shape.get(area.shape, rules.areas.other)
    return math.ceil(area.feet / feet_per_target)


def target_limit(area: Area, move: Move, rules: ConflSettings) -> int | None:
    """The count to print, or None for all in range. An area that is aimed always has its count."""
    count = count_targets(area, rules)
    is_aimed = area.shape != "radius" or (move.is_spell and spell_goes_far(move))
    return count if is_aimed or count < COUNTLESS_TARGETS else None


def strike_area(fight: Skirmish, aimed_at: Sequence[str], targets: int) -> AreaOutcome:
    """The first one that is aimed at shows which side the caster's foes are.

    Groups are taken whole, in the caster's order, until the targets are used up. Only in the last
    group is anyone spared, so its foes are taken first and its friends not at all.
    """
    is_cast_at_heroes = bool(aimed_at) and aimed_at[0] in fight.heroes
    foes = fight.heroes if is_cast_at_heroes else tuple(fight.monsters)
    in_turn: list[str] = []
    for group in dict.fromkeys(fight.group_of(name) for name in aimed_at):
        in_turn += [name for name in group if name in foes]
        in_turn += [name for name in group if name not in foes]
    hit = in_turn[:targets]
    while hit and hit[-1] not in foes:
        hit.pop()
    return AreaOutcome(
        hit=tuple(hit),
        spared=tuple(in_turn[len(hit) :]),
        friends=tuple(name for name in hit if name not in foes),
    )
