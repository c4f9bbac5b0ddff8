"""The opening order in words. Markers of one kind that start together share a line."""

from collections.abc import Hashable, Sequence
from itertools import groupby
from typing import NamedTuple

from frayprint.scenario.labels import letter_ranges, with_count
from frayprint.scenario.night import HEROES, MONSTERS, Night
from frayprint.systems.board.rules.combatants import Combatant
from frayprint.systems.board.rules.opening import Marker
from frayprint.systems.board.rules.positions import laps_behind
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.registry import known_system
from frayprint.words import Words


class MarkerGroup(NamedTuple):
    """Those who share a line. What is true of the first marker is true of them all."""

    members: list[Combatant]
    first: Marker


def group_for_players(markers: Sequence[Marker]) -> list[MarkerGroup]:
    """No line is divided by a figure that the players may not know."""
    runs = (list(run) for _, run in groupby(markers, _outward_likeness))
    return [MarkerGroup([marker.combatant for marker in run], run[0]) for run in runs]


def _outward_likeness(marker: Marker) -> Hashable:
    who = marker.combatant
    return marker.turn, who.name, who.side, who.against


def side_name(side: str, night: Night, words: Words) -> str:
    """The two default sides are named as the night's game names them. A user's own name stays."""
    if side not in (HEROES, MONSTERS):
        return side
    if _has_confl(night):
        return words(f"sides.{side.lower()}")
    return words("ring.player_characters" if side == HEROES else "ring.opponents")


def _has_confl(night: Night) -> bool:
    if night.heroes and night.systems:
        return "confl" in map(known_system, night.systems)
    return any(hero.class_ for hero in night.heroes)


def names_in_short(combatants: Sequence[Combatant]) -> str:
    """'Goblin A–L, Rat ×30'."""
    names = []
    for number, alike in groupby(combatants, lambda who: who.number):
        ranges = letter_ranges((who.name, who.serial) for who in alike)
        names += [with_count(name, number) for name in ranges]
    return ", ".join(names)


def marker_remarks(marker: Marker, rules: BoardSettings, words: Words) -> list[str]:
    remarks = []
    if marker.tie:
        remarks.append(words(f"board.{marker.tie}"))
    if laps := laps_behind(marker.position, rules):
        remarks.append(words("board.behind", count=laps))
    return remarks
