"""The opening order as lines: markers of one kind that start together share one."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from frayprint.scenario.night import HEROES, MONSTERS, letter_ranges, with_count
from frayprint.systems.board.rules.opening import Combatant, Marker, laps_behind
from frayprint.systems.board.settings import BoardSettings
from frayprint.words import Words, join_parts


class Line(NamedTuple):
    members: list[Combatant]
    first: Marker

    @property
    def name(self) -> str:
        return names(self.members)


def side_name(side: str, words: Words) -> str:
    return words(f"sides.{side.lower()}") if side in (HEROES, MONSTERS) else side


def names(combatants: Sequence[Combatant]) -> str:
    """'Goblin A–L, Rat ×30'."""
    parts = []
    for number, alike in groupby(combatants, lambda combatant: combatant.number):
        parts += [
            with_count(run, number) for run in letter_ranges((c.name, c.serial) for c in alike)
        ]
    return ", ".join(parts)


def lines(markers: Sequence[Marker]) -> list[Line]:
    def kind(marker: Marker) -> tuple[object, ...]:
        who = marker.combatant
        return (
            marker.turn,
            who.name,
            who.side,
            who.against,
            who.creature.hp,
            who.creature.combat_skill,
        )

    alike = (list(run) for _, run in groupby(markers, kind))
    return [Line([marker.combatant for marker in run], run[0]) for run in alike]


def remarks(marker: Marker, rules: BoardSettings, words: Words) -> str:
    laps = laps_behind(marker.position, rules)
    return join_parts(
        (marker.tie and words(f"board.{marker.tie}"), laps and words("board.behind", count=laps))
    )
