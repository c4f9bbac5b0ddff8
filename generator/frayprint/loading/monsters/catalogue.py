"""Looks a monster up by name: in the file, then in what it includes, then in the bestiary."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from frayprint import limits
from frayprint.bestiary.shelves import ShelfRecord, shelf
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import FrayprintError, Problem, Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.keeping import Keeper
from frayprint.loading.monsters.armoury import Armoury
from frayprint.loading.monsters.inheritance import inherit
from frayprint.loading.monsters.name_index import NameIndex
from frayprint.loading.monsters.reading_ahead import read_ahead
from frayprint.loading.stock import naming, read_record
from frayprint.scenario.counts import singulars
from frayprint.scenario.editions import DEFAULT_EDITION, editions_from
from frayprint.scenario.monsters import Monster
from frayprint.scenario.records.listed import Listed
from frayprint.yamltree import Place, place_of


class _BuiltMonster(NamedTuple):
    monster: Monster | None
    # Reported to all who ask for it, since a monster with a bad base is no better itself.
    problems: list[Problem]


class Catalogue:
    """Reads each monster once, when it is first asked for.

    While a monster's base is looked for, `heirs` holds the monsters that wait for it. They are
    passed over, so that a 'Goblin' can be based on the next 'Goblin' in line.
    """

    def __init__(
        self,
        known_monsters: Iterable[Listed],
        problems: Problems,
        edition: str | None = None,
        keeper: Keeper | None = None,
    ) -> None:
        """`edition` is None if the user has named none. A `keeper` keeps the bestiary's own."""
        self.problems = problems
        self.edition = edition
        self._known = tuple(known_monsters)
        self.armoury = Armoury(problems, edition or DEFAULT_EDITION)
        self._indexes: dict[str, NameIndex] = {}
        self._monsters: dict[Listed, _BuiltMonster] = {}
        # The bestiary's are based on no others, so nothing in the user's files can change them.
        self._shelved: dict[Listed, _BuiltMonster] = (
            keeper.store(("bestiary", edition), None, dict) if keeper else {}
        )
        # These fight, so the rules may yet find fault with them.
        self._asked_by_name: set[Listed] = set()
        self._read_ahead: dict[Listed, Monster] = {}

    def with_monsters(self, monsters: Iterable[Listed]) -> "Catalogue":
        """Another, in which these go first."""
        return Catalogue([*monsters, *self._known], self.problems, self.edition)

    def expect(self, records: Sequence[Listed]) -> None:
        """All these will be asked for, so a second core may as well read its share."""
        self._read_ahead |= read_ahead(records, self.problems)

    def _editions(self, first: str | None) -> tuple[str, ...]:
        return editions_from(first or self.edition or DEFAULT_EDITION)

    def _index(self, edition: str) -> NameIndex:
        """The user's monsters, and then one edition's."""
        if edition not in self._indexes:
            self._indexes[edition] = NameIndex([*self._known, *shelf("monsters", edition)])
        return self._indexes[edition]

    def names(self) -> list[str]:
        return [name for each in self._editions(None) for name in self._index(each).names()]

    def has(self, name: str) -> bool:
        return self.look_up(name) is not None

    def _claiming_indexes(self, edition: str | None) -> Iterator[NameIndex]:
        """Until an edition is named, a name that only a later one has is free for the user's own
        monster. So a file that was written before that edition keeps its meaning.
        """
        is_named = edition or self.edition
        return map(self._index, self._editions(edition) if is_named else [DEFAULT_EDITION])

    def claimed_names(self, edition: str | None = None) -> list[str]:
        """Those that cannot be the name of a new monster."""
        return [name for index in self._claiming_indexes(edition) for name in index.names()]

    def claims(self, name: str, edition: str | None = None, heirs: tuple[Listed, ...] = ()) -> bool:
        return _first_in(self._claiming_indexes(edition), name, heirs) is not None

    def has_several(self, name: str, *, counts_bestiary: bool) -> bool:
        indexes = self._claiming_indexes(None) if counts_bestiary else [self._own_index]
        return any(len(index.namesakes(name)) > 1 for index in indexes)

    @cached_property
    def _own_index(self) -> NameIndex:
        return NameIndex(self._known)

    def look_up(
        self, name: str, heirs: tuple[Listed, ...] = (), edition: str | None = None
    ) -> Listed | None:
        """The name may be in the plural. `edition` goes before the catalogue's own."""
        return _first_in(map(self._index, self._editions(edition)), name, heirs)

    def find(
        self, name: str, asked_at: Place, heirs: tuple[Listed, ...] = (), edition: str | None = None
    ) -> Monster | None:
        """The monster, or None once the reason is reported."""
        listed = self.look_up(name, heirs, edition)
        if listed and len(heirs) < limits.INCLUDE_DEPTH:
            self._asked_by_name.add(listed)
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
        known = self._shelved if isinstance(listed, ShelfRecord) else self._monsters
        if listed not in known:
            known[listed] = self._build_apart(listed, (*heirs, listed))
        built = known[listed]
        self.problems.add(built.problems)
        return built.monster

    def _build_apart(self, listed: Listed, heirs: tuple[Listed, ...]) -> _BuiltMonster:
        monster = None
        # Past the limit of errors there is no monster, and the errors tell why.
        with self.problems.held() as found, suppress(FrayprintError):
            monster = self._build(listed, heirs)
        return _BuiltMonster(monster, naming(listed, found, self.problems))

    def _build(self, listed: Listed, heirs: tuple[Listed, ...]) -> Monster | None:
        needs_place = listed in self._asked_by_name
        monster = None if needs_place else self._read_ahead.pop(listed, None)
        monster = monster or read_record(Monster, listed, self.problems, needs_place=needs_place)
        if monster is None:
            return None
        # A name alone stands for the monster that is already known by it.
        if monster.is_name_alone and self.claims(monster.name, monster.edition, heirs):
            monster = monster.changed(based_on=monster.name)
        bases = []
        for name in filter(None, (monster.based_on, *monster.also_based_on)):
            base = self.find(name, place_of(name, monster.at("based_on")), heirs, monster.edition)
            if base is None:
                return None
            bases.append(base)
        monster = inherit(bases, monster, self.problems)
        return self.armoury.equip_monster(monster)


def _first_in(indexes: Iterable[NameIndex], name: str, heirs: tuple[Listed, ...]) -> Listed | None:
    readings = [name, *singulars(name)]
    found = (index.first(readings, other_than=heirs) for index in indexes)
    return next(filter(None, found), None)
