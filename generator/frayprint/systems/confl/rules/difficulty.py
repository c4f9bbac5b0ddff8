"""How hard a fight is: the foes' experience points against the heroes' budget."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from frayprint.scenario.creatures import Monster
from frayprint.scenario.night import Fight
from frayprint.systems.confl.settings import ConflSettings

DifficultyBand = Literal["low", "moderate", "high", "over high"]


class Difficulty(NamedTuple):
    xp: int
    band: DifficultyBand


def difficulty(fight: Fight, rules: ConflSettings) -> Difficulty | None:
    """None if a side is empty, or a level or a challenge rating is missing."""
    levels = [hero.total_level or 0 for hero in fight.heroes]
    foes = [foe for foe in fight.foes if not foe.is_ally]
    if not levels or not foes or not all(levels):
        return None
    if any(foe.monster.cr not in rules.difficulty.xp for foe in foes):
        return None
    xp = sum(_experience(foe.monster, rules) * foe.number for foe in foes)
    band = band_of(xp, levels, rules)
    return Difficulty(xp, band) if band else None


def band_of(xp: int, levels: Sequence[int], rules: ConflSettings) -> DifficultyBand | None:
    """The lowest band that holds the points. None for a level that has no budget."""
    budgets: dict[DifficultyBand, tuple[int, ...]] = {
        "low": rules.difficulty.low,
        "moderate": rules.difficulty.moderate,
        "high": rules.difficulty.high,
    }
    for band, by_level in budgets.items():
        if max(levels) > len(by_level):
            return None
        if xp <= sum(by_level[level - 1] for level in levels):
            return band
    return "over high"


def _experience(monster: Monster, rules: ConflSettings) -> int:
    is_harmless = monster.cr == "0" and not any(move.all_damage for move in monster.moves)
    return 0 if is_harmless else rules.difficulty.xp[monster.cr]
