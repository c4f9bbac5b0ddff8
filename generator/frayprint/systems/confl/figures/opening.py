"""The figures of a scenario's fight as it opens."""

from collections.abc import Mapping

from frayprint.systems.confl.arguments import check_skirmish, read_area, read_monster
from frayprint.systems.confl.figures.groups import GroupsFigure
from frayprint.systems.confl.figures.protocol import ProtocolFigure
from frayprint.systems.confl.rules.areas import count_targets, strike_area
from frayprint.systems.confl.rules.lineup import Lineup
from frayprint.systems.confl.rules.skirmish import opening_skirmish
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.wording import LIGHT_LETTER


def protocol_figure(lineup: Lineup, damage: Mapping[str, str]) -> ProtocolFigure:
    """`damage` has the notes in a monster's column, with commas between."""
    fight = opening_skirmish(lineup)
    check_skirmish(fight)
    dots = {
        hero.name: hero.opening_dots | {LIGHT_LETTER} if hero.light else hero.opening_dots
        for hero in lineup.present
    }
    notes = {read_monster(name, fight): typed.split(",") for name, typed in damage.items()}
    return ProtocolFigure(fight, dots, notes)


def groups_figure(lineup: Lineup, area: str | None, rules: ConflSettings) -> GroupsFigure:
    """An `area` is cast at the monsters, and first at those in back, who have no hero near."""
    fight = opening_skirmish(lineup)
    check_skirmish(fight)
    if not area:
        return GroupsFigure(fight, hit=())
    back_first = sorted(fight.monsters, key=lambda name: name not in fight.back)
    outcome = strike_area(fight, back_first, count_targets(read_area(area), rules))
    return GroupsFigure(fight, outcome.hit)
