"""Where each marker starts, and who acts first."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from frayprint.scenario.night import Fight
from frayprint.systems.board.rules.combatants import Combatant, combatants, unplaced
from frayprint.systems.board.rules.fighters import best_skill
from frayprint.systems.board.rules.positions import STAR, start_position
from frayprint.systems.board.settings import BoardSettings

# Equal combat skills act at once. Where a skill is not known, the table must decide.
Tie = Literal["simultaneous", "undecided"]


class Marker(NamedTuple):
    combatant: Combatant
    position: int
    # Its place in the order, from 1. Those who tie share one.
    turn: int
    tie: Tie | None
    is_surprised: bool


class BoardOpening(NamedTuple):
    """How one fight truly opens, when the surprised have moved."""

    fight: Fight
    everyone: Sequence[Combatant]
    markers: Sequence[Marker]

    @property
    def late(self) -> list[Combatant]:
        return [who for who in self.everyone if who.is_late]

    @property
    def unplaced(self) -> list[Combatant]:
        return unplaced(self.everyone)

    @property
    def surprised(self) -> list[Combatant]:
        present = (who for who in self.everyone if not who.is_late)
        return [who for who in present if who.label in self.fight.surprised]


class _Precedence(NamedTuple):
    """Sorts into acting order, field by field."""

    position: int
    # One who is moved by surprise arrives after those who stood there.
    is_surprised: bool
    negated_dexterity: int


class _SharedTurn(NamedTuple):
    members: list[Combatant]
    tie: Tie | None


def open_fight(fight: Fight, rules: BoardSettings) -> BoardOpening:
    everyone = combatants(fight)
    return BoardOpening(fight, everyone, place_markers(everyone, rules, fight.surprised))


def place_markers(
    everyone: Sequence[Combatant],
    rules: BoardSettings,
    surprised: frozenset[str] = frozenset(),
    *,
    is_ambush: bool = False,
) -> list[Marker]:
    """The markers in acting order. An ambush with none `surprised` is before any has moved."""
    starts_on_star = (is_ambush or bool(surprised)) and rules.surprise_from == "star"

    def precedence(who: Combatant) -> _Precedence:
        position = STAR if starts_on_star else start_position(who.dexterity, rules)
        is_surprised = who.label in surprised
        if is_surprised:
            position += rules.cost("be_surprised")
        return _Precedence(position, is_surprised, -who.dexterity)

    placed = [who for who in everyone if not who.is_late and who.creature.dexterity is not None]
    markers: list[Marker] = []
    turn = 0
    for shared, equals in groupby(sorted(placed, key=precedence), precedence):
        for members, tie in _break_tie(list(equals)):
            turn += 1
            markers += [
                Marker(who, shared.position, turn, tie, shared.is_surprised) for who in members
            ]
    return markers


def _break_tie(equals: list[Combatant]) -> Iterator[_SharedTurn]:
    """Among those of one square and one Dexterity, the higher combat skill goes first."""
    by_skill = sorted(equals, key=_skill_rank, reverse=True)
    if len(equals) > 1 and any(best_skill(who.creature) is None for who in equals):
        yield _SharedTurn(by_skill, "undecided")
        return
    for _, alike in groupby(by_skill, _skill_rank):
        members = list(alike)
        yield _SharedTurn(members, "simultaneous" if len(members) > 1 else None)


def _skill_rank(who: Combatant) -> int:
    """A skill that is not known ranks under all others."""
    skill = best_skill(who.creature)
    return -1 if skill is None else skill.value
