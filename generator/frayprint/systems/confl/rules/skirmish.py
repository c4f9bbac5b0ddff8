"""A fight by names only, as figures and worked examples have it."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from frayprint.scenario.labels import with_count
from frayprint.scenario.night import Foe
from frayprint.systems.confl.rules.lineup import Lineup


class Skirmish(NamedTuple):
    """Whoever is in no group and not in back stands loose in front."""

    heroes: tuple[str, ...]
    # Each monster's starting HP as it is printed, which may be nothing.
    monsters: Mapping[str, str]
    groups: tuple[tuple[str, ...], ...]
    back: tuple[str, ...]

    @property
    def everyone(self) -> tuple[str, ...]:
        return (*self.heroes, *self.monsters)

    @property
    def placed(self) -> tuple[str, ...]:
        """Those in back and those in a group."""
        return (*self.back, *(name for group in self.groups for name in group))

    def group_of(self, name: str) -> tuple[str, ...]:
        """One who is in no mêlée group makes a group alone."""
        return next((group for group in self.groups if name in group), (name,))


def opening_skirmish(lineup: Lineup) -> Skirmish:
    """A mob may stand on several heroes and in back, so each of its parts is a monster here."""
    monsters: dict[str, str] = {}
    groups = {group.hero: [group.hero] for group in lineup.groups}
    back = [hero for hero in lineup.hate_order if hero not in lineup.front and hero not in groups]
    for position in lineup.positions:
        foe = position.foe
        hp = str(foe.monster.hp.value) if foe.monster.hp else ""
        for hero, count in Counter(position.beside).items():
            label = _label_beside(foe, hero, count)
            monsters[label] = hp
            groups[hero].append(label)
        if position.in_back:
            label = with_count(foe.label, position.in_back)
            monsters[label] = hp
            back.append(label)
    return Skirmish(
        heroes=tuple(hero.name for hero in lineup.present),
        monsters=monsters,
        groups=tuple(tuple(group) for group in groups.values()),
        back=tuple(back),
    )


def _label_beside(foe: Foe, hero: str, count: int) -> str:
    is_part_of_mob = count < foe.number
    return with_count(f"{foe.label} ({hero})" if is_part_of_mob else foe.label, count)
