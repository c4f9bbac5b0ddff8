"""The monsters' opening move: their ranks, whom they strike or aim at, and who strikes first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from frayprint.scenario.heroes import Hero
from frayprint.scenario.night import Fight, Foe
from frayprint.systems.confl.rules import hate
from frayprint.systems.confl.rules.allies import ally_as_hero
from frayprint.systems.confl.rules.casters import is_caster, spell_damage
from frayprint.systems.confl.rules.mobbing import deal
from frayprint.systems.confl.settings import ConflSettings

FightSide = Literal["heroes", "monsters"]
SIDES: tuple[FightSide, ...] = ("heroes", "monsters")


class FoePosition(NamedTuple):
    """Where one monster stands, or the members of one mob."""

    foe: Foe
    in_front: int
    in_back: int
    # A hero's name for each member that stands beside one, and for each that aims at one.
    beside: tuple[str, ...]
    aims: tuple[str, ...]


class MeleeGroup(NamedTuple):
    """A hero who has monsters on them."""

    hero: str
    # None if that is up to a home ground which the scenario does not give.
    strikes_first: FightSide | None


class Lineup(NamedTuple):
    fight: Fight
    # All the heroes and their allies, in the order of the hate list.
    rows: tuple[Hero, ...]
    # Those who are there from the start, the most hated first once their dots are counted.
    hate_order: tuple[str, ...]
    # Those of them who count as in front.
    front: tuple[str, ...]
    # One for each foe that is no ally, in the order of the fight.
    positions: tuple[FoePosition, ...]
    # In the order of the rows.
    groups: tuple[MeleeGroup, ...]
    # By the name of its row.
    allies: Mapping[str, Foe]

    @property
    def present(self) -> tuple[Hero, ...]:
        return tuple(hero for hero in self.rows if not hero.late)

    def count_on(self, hero: str) -> int:
        return sum(position.beside.count(hero) for position in self.positions)

    def groups_opened_by(self, side: FightSide) -> list[str]:
        """The heroes in whose groups that side strikes first."""
        return [group.hero for group in self.groups if group.strikes_first == side]


@dataclass
class _Fighter:
    """One monster, also of a mob, while its place is being settled."""

    foe: Foe
    is_in_front: bool
    beside: str = ""

    @property
    def danger(self) -> float:
        melee = self.foe.monster.melee_damage
        return -1 if melee is None else melee


def line_up(fight: Fight, rules: ConflSettings) -> Lineup:
    allies = {foe.label: foe for foe in fight.foes if foe.is_ally}
    foes = [foe for foe in fight.foes if not foe.is_ally]
    rows = hate.order_rows([*fight.heroes, *map(ally_as_hero, allies.values())], rules)
    present = {hero.name: hero for hero in rows if not hero.late}
    order = hate.hate_order({name: hero.opening_dots for name, hero in present.items()}, rules)
    front = [hero.name for hero in front_rank([present[name] for name in order])]
    if order and rules.suggest_lineup:
        positions = _place_foes(foes, front, order[0], rules)
    else:
        positions = [FoePosition(foe, 0, 0, (), ()) for foe in foes]
    engaged = {hero for position in positions for hero in position.beside}
    encounter = fight.encounter
    groups = [
        MeleeGroup(name, strikes_first(hero.light, encounter.monster_light, encounter.home_ground))
        for name, hero in present.items()
        if name in engaged
    ]
    return Lineup(
        fight, tuple(rows), tuple(order), tuple(front), tuple(positions), tuple(groups), allies
    )


def strikes_first(
    heroes_have_light: bool, monsters_have_light: bool, home_ground: str | None
) -> FightSide | None:
    if heroes_have_light != monsters_have_light:
        return "heroes" if heroes_have_light else "monsters"
    return next((side for side in SIDES if side == home_ground), None)


def front_rank(heroes: Sequence[Hero]) -> Sequence[Hero]:
    """With no hero in front, all count as in front."""
    return [hero for hero in heroes if hero.rank != "back"] or heroes


def takes_place(foe: Foe) -> bool:
    return not foe.entry.late and not foe.is_ally


def can_strike(foe: Foe) -> bool:
    return foe.monster.melee_damage is not None


def can_shoot(foe: Foe) -> bool:
    return foe.monster.ranged_damage is not None or spell_damage(foe.monster) is not None


def _place_foes(
    foes: Sequence[Foe], front: Sequence[str], most_hated: str, rules: ConflSettings
) -> list[FoePosition]:
    """Each monster picks a rank. Some may have to move up. Then those in front are dealt out."""
    members_by_foe = []
    for foe in foes:
        count = foe.number if takes_place(foe) else 0
        is_in_front = _prefers_front(foe, front, most_hated)
        members_by_foe.append([_Fighter(foe, is_in_front) for _ in range(count)])
    fighters = [fighter for members in members_by_foe for fighter in members]
    _fill_front_rank(fighters, front, rules)
    _pair_with_heroes([fighter for fighter in fighters if fighter.is_in_front], front, rules)
    return [
        _position(foe, members, most_hated)
        for foe, members in zip(foes, members_by_foe, strict=True)
    ]


def _prefers_front(foe: Foe, front: Sequence[str], most_hated: str) -> bool:
    if foe.entry.rank:
        return foe.entry.rank == "front"
    melee, ranged = foe.monster.melee_damage, foe.monster.ranged_damage
    if is_caster(foe.monster):
        return melee is not None and foe.against in front
    if ranged is None:
        return True
    if melee is None:
        return False
    if foe.against:
        return foe.against in front
    return melee >= ranged and most_hated in front


def _fill_front_rank(
    fighters: Sequence[_Fighter], front: Sequence[str], rules: ConflSettings
) -> None:
    """Move monsters up from the back rank until each hero in front is met."""
    in_back = [fighter for fighter in fighters if not fighter.is_in_front]
    lacking = len(front) * rules.front_per_hero - (len(fighters) - len(in_back))
    movable = [fighter for fighter in in_back if _may_move_up(fighter.foe, front)]
    movable.sort(key=lambda fighter: _loss_in_front(fighter.foe))
    for fighter in movable[: max(0, lacking)]:
        fighter.is_in_front = True


class _RankLoss(NamedTuple):
    """What it costs to move a monster up. The fields are compared in turn, and the least moves."""

    is_caster: bool
    lost_damage: float
    best_damage: float


def _loss_in_front(foe: Foe) -> _RankLoss:
    monster = foe.monster
    casts = is_caster(monster)
    from_front = monster.melee_damage or 0
    from_back = monster.ranged_damage or 0
    if casts:
        from_back = max(from_back, spell_damage(monster) or 0)
    return _RankLoss(casts, from_back - from_front, max(from_front, from_back))


def _may_move_up(foe: Foe, front: Sequence[str]) -> bool:
    # One that is set against a hero in back must stay where it can shoot.
    return not foe.entry.rank and (not foe.against or foe.against in front)


def _pair_with_heroes(
    fighters: Sequence[_Fighter], front: Sequence[str], rules: ConflSettings
) -> None:
    """What the scenario states stands. Of the rest, the most dangerous go to the most hated."""
    for fighter in fighters:
        foe = fighter.foe
        only_shoots = can_shoot(foe) and not can_strike(foe)
        if foe.against in front or not only_shoots:
            fighter.beside = foe.against
    waiting = [fighter for fighter in fighters if not fighter.beside]
    waiting.sort(key=lambda fighter: -fighter.danger)
    stated = [fighter.beside for fighter in fighters]
    before = [stated.count(hero) for hero in front]
    after = deal(before, len(waiting), rules)
    places: list[str] = []
    for hero, had, has in zip(front, before, after, strict=True):
        places += [hero] * (has - had)
    for fighter, hero in zip(waiting, places, strict=True):
        fighter.beside = hero


def _position(foe: Foe, members: Sequence[_Fighter], most_hated: str) -> FoePosition:
    beside = tuple(member.beside for member in members if member.is_in_front)
    in_back = len(members) - len(beside)
    # In front, only one that cannot strike may shoot.
    shooters = in_back if can_strike(foe) else len(members)
    aims = (foe.against or most_hated,) * shooters if can_shoot(foe) else ()
    return FoePosition(foe, len(beside), in_back, beside, aims)
