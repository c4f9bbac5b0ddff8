"""Looks a monster up by name: in the file, then in what it includes, then in the bestiary."""

from collections.abc import Iterable, Iterator

from frayprint import limits
from frayprint.bestiary.shelves import shelf
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.loading.armoury import Armoury
from frayprint.loading.inheritance import inherit
from frayprint.loading.name_index import NameIndex
from frayprint.loading.stock import read_record
from frayprint.scenario.counts import singulars
from frayprint.scenario.creatures import Monster
from frayprint.scenario.listed import Listed
from frayprint.yamltree import Place


class Catalogue:
    """Reads each monster once, when it is first asked for.

    While a monster's base is looked for, `heirs` holds the monsters that wait for it. They are
    passed over, so that a 'Goblin' can be based on the next 'Goblin' in line.
    """

    def __init__(self, known_monsters: Iterable[Listed], problems: Problems) -> None:
        self.problems = problems
        self.armoury = Armoury(problems)
        self._index = NameIndex([*known_monsters, *shelf("monsters")])
        self._monsters: dict[Listed, Monster | None] = {}

    def names(self) -> Iterator[str]:
        return self._index.names()

    def has(self, name: str) -> bool:
        return self.look_up(name) is not None

    def has_several(self, name: str) -> bool:
        return len(self._index.namesakes(name)) > 1

    def look_up(self, name: str, heirs: tuple[Listed, ...] = ()) -> Listed | None:
        """The name may be in the plural."""
        return self._index.first([name, *singulars(name)], other_than=heirs)

    def find(self, name: str, asked_at: Place, heirs: tuple[Listed, ...] = ()) -> Monster | None:
        """The monster, or None once the reason is reported."""
        listed = self.look_up(name, heirs)
        if listed and len(heirs) < limits.INCLUDE_DEPTH:
            return self.monster(listed, heirs)
        if self.has(name):
            self.problems.error(asked_at, Message("loading.based_on_itself", name=name))
        else:
            self.report_unknown(name, asked_at)
        return None

    def report_unknown(self, name: str, asked_at: Place) -> None:
        fix = suggest(name, self.names(), otherwise=Message("loading.describe_monster"))
        self.problems.error(asked_at, Message("loading.no_monster", name=name, fix=fix))

    def monster(self, listed: Listed, heirs: tuple[Listed, ...] = ()) -> Monster | None:
        """The record with all that it inherits, or None once the reason is reported."""
        if listed not in self._monsters:
            self._monsters[listed] = self._build(listed, (*heirs, listed))
        return self._monsters[listed]

    def _build(self, listed: Listed, heirs: tuple[Listed, ...]) -> Monster | None:
        monster = read_record(Monster, listed, self.problems)
        if monster is None:
            return None
        # A name alone stands for the monster that is already known by it.
        if monster.is_bare and self.look_up(monster.name, heirs):
            monster = monster.changed(based_on=monster.name)
        if monster.based_on:
            base = self.find(monster.based_on, monster.at("based_on"), heirs)
            if base is None:
                return None
            monster = inherit(base, monster, self.problems)
        return self.armoury.equip_monster(monster)
