"""Every monster that a night could name, with the few figures that a search goes by."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path, PurePath
from typing import NamedTuple
from weakref import WeakKeyDictionary

from frayprint.api.languages import start_problems
from frayprint.api.loading import LoadedNight
from frayprint.bestiary.names import all_names
from frayprint.bestiary.shelves import ShelfRecord, shelf
from frayprint.bestiary.summaries import index_line
from frayprint.bestiary.swedish_names import swedish_names
from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.problems import FrayprintError, Problems
from frayprint.importers.records import ForeignMonster
from frayprint.importers.saved_records import SavedRecord
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.loading.sources.long_names import short_name
from frayprint.loading.stock import is_foreign, read_node
from frayprint.scenario import values
from frayprint.scenario.counts import plural
from frayprint.scenario.editions import DEFAULT_EDITION, editions_from
from frayprint.scenario.monsters import Monster
from frayprint.scenario.records.listed import Listed
from frayprint.yamltree import NOWHERE, fold

# The sources that are no file.
OWN = "own"
BESTIARY = "bestiary"
_NAMES_REMEMBERED = 50_000


class Figures(NamedTuple):
    type: str = ""
    cr: str = ""


class Candidate(NamedTuple):
    listed: Listed
    name: str
    # `OWN`, `BESTIARY`, or the included file or folder.
    source: str
    # Its name in plain words, each with a space before it; and the same in the plural, if known.
    words: str
    plural_words: str = ""

    @property
    def edition(self) -> str:
        return self.listed.edition if isinstance(self.listed, ShelfRecord) else ""

    @property
    def swedish_names(self) -> tuple[str, ...]:
        """The user's own may be in Swedish as it is."""
        return swedish_names(self.name) if self.source == BESTIARY else (self.words,)


# An included record outlives the edits of the night, and thousands take seconds to read.
_foreign_figures: WeakKeyDictionary[Listed, Figures] = WeakKeyDictionary()


@lru_cache(maxsize=_NAMES_REMEMBERED)
def plain_words(name: str) -> str:
    """' will o wisp', so that the start of any word is found as a space and its first letters."""
    return "".join(f" {word}" for word in re.findall(r"[^\W_]+", re.sub("['’]", "", fold(name))))


class Roster:
    """It reads monsters as they are asked for, and so serves one thread at a time."""

    def __init__(self, loaded: LoadedNight, path: Path) -> None:
        self.loaded = loaded
        self.path = path
        self.edition = loaded.night.edition or DEFAULT_EDITION
        self.is_5e = any(system.name == "confl" for system in loaded.systems.in_use)
        self.catalogue = Catalogue(
            loaded.known_monsters, start_problems(loaded.language), loaded.night.edition
        )
        self._sources: dict[str, str] = {}

    @cached_property
    def candidates(self) -> list[Candidate]:
        """In the order that names are looked up. One whose name is taken cannot be asked for."""
        by_words: dict[str, Candidate] = {}
        for listed in self.loaded.known_monsters:
            name = short_name(listed.name)
            words = plain_words(name)
            if words and words not in by_words:
                by_words[words] = Candidate(listed, name, self._source_of(listed), words)
        in_bestiary = (each for each in self._bestiary() if each.words not in by_words)
        return [*by_words.values(), *in_bestiary]

    def _bestiary(self) -> Iterator[Candidate]:
        for edition in editions_from(self.edition) if self.is_5e else ():
            yield from _shelved(edition)

    def _source_of(self, listed: Listed) -> str:
        file = _file_of(listed)
        # A vault has thousands of files but few folders.
        folder, _, file_name = file.rpartition(os.sep)
        if folder == str(self.path.parent):
            return OWN if file == str(self.path) else file_name
        if folder not in self._sources:
            steps = PurePath(os.path.relpath(folder or ".", self.path.parent)).parts
            self._sources[folder] = next((step for step in steps if step != ".."), "..")
        return self._sources[folder]

    def monster(self, listed: Listed) -> Monster | None:
        """None for one that cannot be read. The night's review tells why, if it is used."""
        with self.catalogue.problems.held(), suppress(FrayprintError):
            return self.catalogue.monster(listed)
        return None

    def find(self, name: str, edition: str | None) -> Monster:
        """Raises the reason if there is none."""
        with self.catalogue.problems.held() as found:
            monster = self.catalogue.find(name, NOWHERE, edition=edition)
        if monster is None:
            raise FrayprintError(found)
        return monster

    def figures(self, listed: Listed) -> Figures:
        if isinstance(listed, ShelfRecord):
            return _shelf_figures(listed)
        if not is_foreign(listed):
            return self._validated_figures(listed)
        if listed not in _foreign_figures:
            _foreign_figures[listed] = _stated_figures(listed) or self._validated_figures(listed)
        return _foreign_figures[listed]

    def _validated_figures(self, listed: Listed) -> Figures:
        monster = self.monster(listed)
        return Figures(monster.type, monster.cr) if monster else Figures()


@cache
def _shelved(edition: str) -> list[Candidate]:
    named = ((record, _usual_name(record)) for record in shelf("monsters", edition))
    return [
        Candidate(record, name, BESTIARY, plain_words(name), plain_words(plural(name)))
        for record, name in named
    ]


def _usual_name(record: ShelfRecord) -> str:
    """'Vampire' for 'Vampire, Vampire Form'."""
    full, *shorter = all_names(record.name)
    return shorter[0] if len(shorter) == 1 else full


@cache
def _shelf_figures(record: ShelfRecord) -> Figures:
    figures = index_line(record).figures
    return Figures(figures["type"], figures["cr"])


def _stated_figures(listed: Listed) -> Figures | None:
    """Far quicker than validating the record. None if a base may give them."""
    with suppress(FrayprintError, InvalidValue):
        node = read_node(Monster, listed, Problems())
        if isinstance(node, dict) and not node.get("based_on") and node.get("cr"):
            return Figures(str(node.get("type", "")), values.challenge(str(node["cr"])))
    return None


def _file_of(listed: Listed) -> str:
    """To ask a JSON record for its place would be to search its whole file."""
    if isinstance(listed, ForeignMonster):
        return listed.file
    if isinstance(listed, SavedRecord):
        return listed.file.path
    return listed.place(Problems()).file
