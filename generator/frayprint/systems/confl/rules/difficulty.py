"""How hard a fight is: the foes' experience points against the heroes' budget."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from frayprint.scenario.experience import stated_experience
from frayprint.scenario.monsters import Monster
from frayprint.scenario.night import Fight
from frayprint.systems.confl.settings import ConflSettings

DifficultyBand = Literal["low", "moderate", "high", "over high"]
_LIMITED_BANDS: tuple[DifficultyBand, ...] = ("low", "moderate", "high")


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
    limits = budgets(levels, rules)
    for band in _LIMITED_BANDS:
        if band not in limits:
            return None
        if xp <= limits[band]:
            return band
    return "over high"


def budgets(levels: Sequence[int], rules: ConflSettings) -> dict[DifficultyBand, int]:
    """The most points of each band, less those that have no budget for some level."""
    tables = (rules.difficulty.low, rules.difficulty.moderate, rules.difficulty.high)
    return {
        band: sum(by_level[level - 1] for level in levels)
        for band, by_level in zip(_LIMITED_BANDS, tables, strict=True)
        if max(levels) <= len(by_level)
    }


def _experience(monster: Monster, rules: ConflSettings) -> int:
    if (stated := stated_experience(monster)) is not None:
        return stated
    is_harmless = monster.cr == "0" and not any(move.all_damage for move in monster.moves)
    return 0 if is_harmless else rules.difficulty.xp[monster.cr]
