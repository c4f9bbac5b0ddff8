"""Records by name, however the name is capitalised or spaced."""

from collections.abc import Iterable, Iterator, Sequence

from frayprint.bestiary.names import all_names
from frayprint.loading.long_names import short_name
from frayprint.scenario.listed import Listed
from frayprint.yamltree import fold


class NameIndex:
    def __init__(self, records: Iterable[Listed]) -> None:
        self._records: dict[str, list[Listed]] = {}
        for listed in records:
            for name in all_names(short_name(listed.name)):
                self._records.setdefault(fold(name), []).append(listed)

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
