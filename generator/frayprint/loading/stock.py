"""The scenarios, monsters and encounters that some files hold, before any name is looked up."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from frayprint.bestiary.shelves import ShelfRecord
from frayprint.diagnostics.problems import Problem, Problems
from frayprint.loading.sources.long_names import with_short_names
from frayprint.scenario.model import ScenarioHead
from frayprint.scenario.night import Included
from frayprint.scenario.records.keys import as_list
from frayprint.scenario.records.listed import Listed
from frayprint.scenario.records.record import Record
from frayprint.yamltree import Pairs, Place, fold, place_of

SomeRecord = TypeVar("SomeRecord", bound=Record)


@dataclass
class Stock:
    """In each list, what takes precedence comes first."""

    scenarios: list[ScenarioHead] = field(default_factory=list)
    # For each scenario, the files that lead to it: the outermost first, and its own last.
    routes: list[tuple[Path, ...]] = field(default_factory=list)
    # Every monster, and among them the first scenario's, which are checked even if never used.
    monsters: list[Listed] = field(default_factory=list)
    own_monsters: list[Listed] = field(default_factory=list)
    # Blocks in notes that only show a monster which is defined elsewhere.
    mentions: list[Listed] = field(default_factory=list)
    # The heroes of tables and other tools' files that were included for their sake, and those
    # that came along with a folder or an export.
    heroes: list[Listed] = field(default_factory=list)
    offered_heroes: list[Listed] = field(default_factory=list)
    # The encounters of the first scenario, of other files, and of the files in folders.
    own_encounters: list[Listed] = field(default_factory=list)
    included_encounters: list[Listed] = field(default_factory=list)
    folder_encounters: list[Listed] = field(default_factory=list)
    # The monsters that came with a folder. A bad one stops only what needs it.
    from_folders: set[Listed] = field(default_factory=set)
    # What each include of the first scenario brought.
    includes: list[Included] = field(default_factory=list)

    @property
    def edition(self) -> str | None:
        """That of the first scenario which names one."""
        return next((each.edition for each in self.scenarios if each.edition), None)

    def sizes(self) -> dict[str, int]:
        return {name: len(held) for name, held in vars(self).items() if isinstance(held, list)}

    def since(self, sizes: dict[str, int]) -> "Stock":
        """What has been added to its lists since they had these sizes."""
        added = {name: getattr(self, name)[size:] for name, size in sizes.items()}
        return Stock(**added, from_folders=self.from_folders)

    def extend(self, other: "Stock") -> None:
        for name in self.sizes():
            getattr(self, name).extend(getattr(other, name))
        self.from_folders |= other.from_folders

    def summary(self, name: str) -> Included:
        in_scenarios = sum(len(scenario.heroes) for scenario in self.scenarios)
        hero_count = in_scenarios + len(self.heroes) + len(self.offered_heroes)
        encounters = [*self.included_encounters, *self.folder_encounters]
        names = tuple(listed.name for listed in encounters)
        return Included(name, len(self.monsters), hero_count, names)


@dataclass(frozen=True, eq=False)
class OwnRecord:
    """A monster or an encounter as it was typed in our YAML."""

    name: str
    node: object

    def read(self, problems: Problems) -> object:
        return self.node

    def place(self, problems: Problems) -> Place:
        return place_of(self.node)


def list_records(model: type[Record], typed: object) -> list[Listed]:
    return [OwnRecord(_name_in(model, node), node) for node in as_list(model, typed)]


def first_of_each_name(records: list[Listed]) -> list[Listed]:
    firsts: dict[str, Listed] = {}
    for listed in records:
        firsts.setdefault(fold(listed.name), listed)
    return list(firsts.values())


def _name_in(model: type[Record], node: object) -> str:
    """Empty if the record has no usable name, which is reported when it is read."""
    pairs = model.long_form(node)
    if isinstance(pairs, dict):
        for key, value in pairs.items():
            if model.key_for(key) == "name":
                return value if isinstance(value, str) else ""
    return ""


def states_key(model: type[Record], listed: Listed, key: str) -> bool:
    """Whether a record of our YAML has the key, in any spelling. Nothing is validated."""
    pairs = model.long_form(listed.node) if isinstance(listed, OwnRecord) else None
    return isinstance(pairs, dict) and key in map(model.key_for, pairs)


def is_foreign(listed: Listed) -> bool:
    return not isinstance(listed, OwnRecord | ShelfRecord)


def naming(monster: Listed, found: list[Problem], problems: Problems) -> list[Problem]:
    """Each problem with the monster's name, and with its place if the problem has none."""
    if not is_foreign(monster):
        return found
    return [
        problem._replace(
            place=problem.place if problem.place.line else monster.place(problems),
            monster=problem.monster or monster.name,
        )
        for problem in found
    ]


def read_node(model: type[Record], listed: Listed, problems: Problems) -> object | None:
    """The record in the shape of our YAML, or None once the reason is reported."""
    node = listed.read(problems)
    if is_foreign(listed):
        return with_short_names(node, has_details="details" in model.model_fields)
    return node


def read_record(
    model: type[SomeRecord], listed: Listed, problems: Problems, *, needs_place: bool = False
) -> SomeRecord | None:
    """The validated record, or None once the reason is reported.

    To find a JSON record's line is to search its file. So that is left until there is a problem,
    unless the record `needs_place` for those that may be found later.
    """
    node = read_node(model, listed, problems)
    if node is None:
        return None
    if not (needs_place and is_foreign(listed)):
        trial = Problems(shared_with=problems)
        record = model.read_if_named(node, trial)
        if trial.is_empty:
            return record
    place = listed.place(problems)
    if isinstance(node, Pairs) and not node.place.file:
        node.place = place
    return model.read_if_named(node, problems, place)
