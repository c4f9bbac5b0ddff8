"""Where each marker starts, and who acts first."""

from itertools import groupby
from typing import NamedTuple

from frayprint.diagnostics.problems import Problems
from frayprint.scenario.creatures import Creature, Hero
from frayprint.scenario.night import HEROES, Fight, Foe, Night, with_letter
from frayprint.systems.board.settings import BoardSettings


class Combatant(NamedTuple):
    name: str
    serial: int
    # How many the marker stands for.
    number: int
    side: str
    creature: Creature
    is_late: bool
    # Heroes and named characters may roll to avoid surprise.
    is_named: bool
    against: str = ""

    @property
    def label(self) -> str:
        return with_letter(self.name, self.serial)

    @property
    def dexterity(self) -> int:
        return self.creature.dexterity or 0


class Marker(NamedTuple):
    combatant: Combatant
    # Rises anticlockwise and never wraps.
    position: int
    # Its place in the order, from 1. Those who tie share one.
    turn: int
    # "simultaneous", "undecided" or None.
    tie: str | None
    is_surprised: bool


def as_combatant(who: Hero | Foe) -> Combatant:
    if isinstance(who, Hero):
        return Combatant(who.name, 0, 1, HEROES, who, who.late, True)
    return Combatant(
        who.name,
        who.serial,
        who.number,
        who.side,
        who.monster,
        who.entry.late,
        who.is_named,
        who.against,
    )


def combatants(fight: Fight) -> list[Combatant]:
    return [*map(as_combatant, fight.heroes), *map(as_combatant, fight.foes)]


def start(dexterity: int, rules: BoardSettings) -> int:
    """Dexterity is counted clockwise from the star, so that the highest is furthest behind."""
    return rules.squares - dexterity


def laps_behind(position: int, rules: BoardSettings) -> int:
    return max(0, -(position // rules.squares))


def on_scale(position: int, rules: BoardSettings) -> int:
    """The number by a position on the board's outer scale, which is highest at the star."""
    return -position % rules.squares or rules.squares


def opening(
    everyone: list[Combatant],
    rules: BoardSettings,
    surprised: frozenset[str] = frozenset(),
    *,
    is_ambush: bool = False,
) -> list[Marker]:
    """The markers in acting order. `is_ambush` with none surprised gives them before any has moved."""
    from_star = (is_ambush or bool(surprised)) and rules.surprise_from == "star"

    def standing(combatant: Combatant) -> tuple[int, bool, int]:
        is_surprised = combatant.label in surprised
        origin = 0 if from_star else start(combatant.dexterity, rules)
        # One who is moved arrives after those who stood there.
        return (
            origin + rules.cost("be_surprised") * is_surprised,
            is_surprised,
            -combatant.dexterity,
        )

    def skill(combatant: Combatant) -> int:
        return -1 if combatant.creature.combat_skill is None else combatant.creature.combat_skill

    present = [c for c in everyone if not c.is_late and c.creature.dexterity is not None]
    markers: list[Marker] = []
    for (position, is_surprised, _), run in groupby(sorted(present, key=standing), standing):
        equals = sorted(run, key=lambda combatant: -skill(combatant))
        is_undecided = len(equals) > 1 and skill(equals[-1]) < 0
        for tied in (
            [equals] if is_undecided else [list(same) for _, same in groupby(equals, skill)]
        ):
            tie = "undecided" if is_undecided else "simultaneous" if len(tied) > 1 else None
            turn = markers[-1].turn + 1 if markers else 1
            markers += [Marker(combatant, position, turn, tie, is_surprised) for combatant in tied]
    return markers


def unplaced(everyone: list[Combatant]) -> list[Combatant]:
    return [c for c in everyone if not c.is_late and c.creature.dexterity is None]


def review(night: Night, problems: Problems) -> None:
    message = "{} has no 'dexterity', and is not placed on the board."
    for hero in night.heroes:
        if hero.dexterity is None:
            problems.note(hero.at(), message.format(hero.name))
    for foe in (foe for fight in night.fights for foe in fight.foes):
        if foe.monster.dexterity is None and not foe.entry.late:
            place = foe.monster.at()
            problems.note(
                place if place.file == night.place.file else foe.entry.at(),
                message.format(foe.name),
            )
