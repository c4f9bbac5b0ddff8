"""Records by name, however the name is capitalised or spaced."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from frayprint.bestiary.names import all_names
from frayprint.loading.sources.long_names import short_name
from frayprint.scenario.records.listed import Listed
from frayprint.yamltree import fold

# Enough for a large vault, whose names are indexed anew for each edit in the studio.
_NAMES_REMEMBERED = 50_000


@lru_cache(maxsize=_NAMES_REMEMBERED)
def _folded_names(name: str) -> tuple[str, ...]:
    return tuple(map(fold, all_names(short_name(name))))


class NameIndex:
    def __init__(self, records: Iterable[Listed]) -> None:
        self._records: dict[str, list[Listed]] = {}
        for listed in records:
            for name in _folded_names(listed.name):
                self._records.setdefault(name, []).append(listed)

    def namesakes(self, name: str) -> Sequence[Listed]:
        """All that go by the name, in the order that they were given."""
        return self._records.get(fold(name), ())

    def first(self, names: Iterable[str], other_than: Sequence[Listed] = ()) -> Listed | None:
        """The first record that goes by one of the names, which are tried in turn."""
        for name in names:
            for listed in self.namesakes(name):
                if listed not in other_than:
                    return listed
        return None

    def names(self) -> Iterator[str]:
        return (namesakes[0].name for namesakes in self._records.values())
