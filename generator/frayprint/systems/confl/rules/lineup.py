"""The monsters' opening move: their ranks, whom each one strikes or aims at, and who strikes first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from frayprint.scenario.creatures import Hero
from frayprint.scenario.night import HEROES, Fight, Foe
from frayprint.systems.confl.rules import hate
from frayprint.systems.confl.settings import ConflSettings


class Post(NamedTuple):
    """Where one column's monsters stand. Counts are by hero, and above 1 only for a mob."""

    foe: Foe
    front: int
    back: int
    beside: Counter[str]
    aims: Counter[str]


class Lineup(NamedTuple):
    fight: Fight
    rows: list[Hero]
    hate_order: list[str]
    # The heroes who count as in front, the most hated first.
    front: list[str]
    # A post for each foe, in the order of the fight.
    posts: list[Post]
    # "heroes", "monsters" or None (for the home ground to decide), for each hero who is in a group.
    first: dict[str, str | None]

    def on(self, hero: str) -> int:
        return sum(post.beside[hero] for post in self.posts)


@dataclass
class _Fighter:
    """One monster, also of a mob, while its place is being settled."""

    foe: Foe
    in_front: bool
    beside: str = ""

    @property
    def danger(self) -> float:
        return self.foe.monster.melee_damage if self.foe.monster.melee_damage is not None else -1

    @property
    def weakness(self) -> tuple[bool, float]:
        monster = self.foe.monster
        return monster.melee_damage is None, max(
            monster.melee_damage or 0, monster.ranged_damage or 0
        )


def mobbing_limit(counts: Sequence[int], rules: ConflSettings) -> int | None:
    """The most monsters that one hero may have, given how many each front-rank hero has."""
    return next((limit for limit in rules.mobbing if min(counts, default=0) < limit), None)


def deal(counts: Sequence[int], more: int, rules: ConflSettings) -> list[int]:
    """The counts after `more` places are dealt limit by limit, the most hated first."""
    counts = list(counts)
    for limit in rules.mobbing:
        for index, count in enumerate(counts):
            taken = max(0, min(more, limit - count))
            counts[index] += taken
            more -= taken
    counts[0] += more
    return counts


def strikes_first(heroes_lit: bool, monsters_lit: bool, home_ground: str | None) -> str | None:
    return home_ground if heroes_lit == monsters_lit else "heroes" if heroes_lit else "monsters"


def in_front(heroes: Sequence[Hero]) -> Sequence[Hero]:
    """With no hero in front, all count as in front."""
    return [hero for hero in heroes if hero.rank != "back"] or heroes


def takes_place(foe: Foe) -> bool:
    return not foe.entry.late and foe.side != HEROES


def _opens_in_front(foe: Foe, front: list[str], most_hated: str) -> bool:
    melee, ranged = foe.monster.melee_damage, foe.monster.ranged_damage
    if foe.entry.rank:
        return foe.entry.rank == "front"
    if ranged is None or melee is None:
        return ranged is None
    if foe.against:
        return foe.against in front
    return ranged <= melee and most_hated in front


def _seat(fighters: list[_Fighter], front: list[str], rules: ConflSettings) -> None:
    """Move back-rankers up until each hero in front is met, then deal out the places."""
    lacking = len(front) * rules.front_per_hero - sum(fighter.in_front for fighter in fighters)
    # One that is set against a hero in back must stay where it can shoot.
    free = [
        f
        for f in fighters
        if not (f.in_front or f.foe.entry.rank) and f.foe.against in ("", *front)
    ]
    for fighter in sorted(free, key=lambda f: f.weakness)[: max(0, lacking)]:
        fighter.in_front = True
    for fighter in fighters:
        is_stated = fighter.foe.against in front or fighter.foe.monster.melee_damage is not None
        is_stated = is_stated or fighter.foe.monster.ranged_damage is None
        fighter.beside = fighter.foe.against if fighter.in_front and is_stated else ""
    waiting = sorted((f for f in fighters if f.in_front and not f.beside), key=lambda f: -f.danger)
    before = [sum(fighter.beside == hero for fighter in fighters) for hero in front]
    after = deal(before, len(waiting), rules)
    places = [
        hero for hero, had, has in zip(front, before, after, strict=True) for _ in range(has - had)
    ]
    for fighter, hero in zip(waiting, places, strict=True):
        fighter.beside = hero


def _post(foe: Foe, fighters: list[_Fighter], most_hated: str) -> Post:
    forward = sum(fighter.in_front for fighter in fighters)
    # In front, only one that cannot strike may shoot.
    shooting = len(fighters) - (forward if foe.monster.melee_damage is not None else 0)
    aims = [foe.against or most_hated] * shooting if foe.monster.ranged_damage is not None else []
    beside = Counter(fighter.beside for fighter in fighters if fighter.beside)
    return Post(foe, forward, len(fighters) - forward, beside, Counter(aims))


def line_up(fight: Fight, rules: ConflSettings) -> Lineup:
    rows = hate.rows(fight.heroes, rules)
    present = {hero.name: hero for hero in rows if not hero.late}
    order = hate.hate_order([(name, hero.opening_dots) for name, hero in present.items()], rules)
    front = [hero.name for hero in in_front([present[name] for name in order])]
    most_hated = order[0] if order else ""
    members = [
        [_Fighter(foe, _opens_in_front(foe, front, most_hated)) for _ in range(foe.number)]
        if order and rules.suggest_lineup and takes_place(foe)
        else []
        for foe in fight.foes
    ]
    if front:
        _seat([fighter for fighters in members for fighter in fighters], front, rules)
    posts = [
        _post(foe, fighters, most_hated) for foe, fighters in zip(fight.foes, members, strict=True)
    ]
    engaged = {hero for post in posts for hero in post.beside}
    encounter = fight.encounter
    first = {
        name: strikes_first(hero.light, encounter.monster_light, encounter.home_ground)
        for name, hero in present.items()
        if name in engaged
    }
    return Lineup(fight, rows, order, front, posts, first)
