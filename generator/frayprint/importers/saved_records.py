"""What another tool keeps in one JSON file: monsters, saved encounters and players."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.importers.drafts import SHAPE_ERRORS, ForeignRecord, ForeignValue
from frayprint.scenario.records.listed import Listed
from frayprint.yamltree import Pairs, Place, with_place


class SavedFile(NamedTuple):
    path: str
    text: str


class SavedContents(NamedTuple):
    monsters: list[Listed]
    encounters: list[Listed]
    heroes: list[Listed]


@dataclass(frozen=True, eq=False)
class SavedRecord:
    name: str
    record: ForeignRecord
    # From the record and its name, which knows its file, to our YAML.
    convert: Callable[[ForeignRecord, str], Pairs]
    file: SavedFile

    def read(self, problems: Problems) -> Pairs | None:
        try:
            return self.convert(self.record, with_place(self.name, Place(self.file.path)))
        except SHAPE_ERRORS:
            problems.error(self.place(problems), Message("saved.shape", name=self.name))
            return None

    def place(self, problems: Problems) -> Place:
        # JSON keeps no places, so the name is looked for in the text.
        problems.sources.setdefault(self.file.path, self.file.text)
        return problems.locate(f'"{self.name}"', self.file.path)


class SavedFoe(NamedTuple):
    """One creature of a saved encounter, under the keys of an encounter's line."""

    name: str
    called: str
    hp: str
    ac: str
    side: str = ""
    # "yes" for one that the tool hides from the players.
    late: str = ""


def saved_encounter(name: str, foes: Iterable[SavedFoe], place: Place) -> Pairs:
    """Creatures that are alike share a line."""
    lines = [
        stated_pairs({**foe._asdict(), "count": count}, place)
        for foe, count in Counter(foes).items()
    ]
    open_with_someone(lines)
    encounter = stated_pairs({"name": name}, place)
    encounter["monsters"] = lines
    return encounter


def open_with_someone(entries: list[Pairs]) -> None:
    """If all the foes are hidden, the fight starts when they appear, and so none is late."""
    foes = [entry for entry in entries if "side" not in entry]
    if all("late" in entry for entry in foes):
        for entry in foes:
            del entry["late"]


def stated_pairs(values: ForeignRecord, place: Place) -> Pairs:
    """The single values that say something, as if they were typed at `place`."""
    pairs = Pairs({key: with_place(value, place) for key, value in values.items() if value})
    pairs.place = place
    return pairs


def positive_number(value: ForeignValue) -> str:
    """Empty for anything else. These tools save a zero for a figure that was never filled in."""
    digits = str(value).strip()
    return digits.lstrip("0") if digits.isdecimal() else ""


def records_in(items: ForeignValue) -> list[ForeignRecord]:
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []
