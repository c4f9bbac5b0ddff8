"""A scenario's tables of wandering monsters: names looked up, and counts left as dice."""

from collections.abc import Iterator, Sequence

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.loading.entries import split_entry_name
from frayprint.loading.fights import build_fight
from frayprint.loading.monster_lists import split_monsters
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.scenario.heroes import Hero
from frayprint.scenario.model import Encounter, Entry, ScenarioHead, WanderingRow, WanderingTable
from frayprint.scenario.wandering import Wanderers, Wandering, WanderingOutcome
from frayprint.yamltree import fold


def wandering_tables(
    scenarios: Sequence[ScenarioHead], party: Sequence[Hero], catalogue: Catalogue
) -> tuple[Wandering, ...]:
    """Those that can be rolled on. The reason is reported for any other."""
    problems = catalogue.problems
    tables = []
    for number, table in enumerate(_tables_in(scenarios), 1):
        if number > limits.WANDERING_TABLES:
            too_many = Message("wandering.too_many", limit=limits.WANDERING_TABLES)
            raise problems.fatal(table.at(), too_many)
        total = sum(row.weight for row in table.rows)
        if not total:
            problems.error(table.at(), Message("wandering.no_rows", name=table.name))
        elif total > limits.WANDERING_FACES:
            limit = limits.WANDERING_FACES
            problems.error(table.at(), Message("wandering.too_heavy", total=total, limit=limit))
        else:
            outcomes = tuple(_outcome(row, party, catalogue) for row in table.rows)
            tables.append(Wandering(table, outcomes))
    return tuple(tables)


def _tables_in(scenarios: Sequence[ScenarioHead]) -> Iterator[WanderingTable]:
    """A table takes the place of its namesake in an included file."""
    taken: set[str] = set()
    for scenario in scenarios:
        yield from (table for table in scenario.wandering if fold(table.name) not in taken)
        taken.update(fold(table.name) for table in scenario.wandering)


def _outcome(row: WanderingRow, party: Sequence[Hero], catalogue: Catalogue) -> WanderingOutcome:
    if not (row.origin.get("monsters") or row.notes):
        catalogue.problems.error(row.at("weight"), Message("wandering.empty_row"))
    entries = [each for entry in row.monsters for each in _split_entry(entry, catalogue)]
    groups = (_wanderers(entry, party, catalogue) for entry in entries)
    return WanderingOutcome(row.weight, tuple(filter(None, groups)), row.notes)


def _split_entry(entry: Entry, catalogue: Catalogue) -> list[Entry]:
    if not entry.is_bare:
        return [entry]
    lines = split_monsters(entry.name, catalogue) or [entry.name]
    return [entry.changed(name=line) for line in lines]


def _wanderers(entry: Entry, party: Sequence[Hero], catalogue: Catalogue) -> Wanderers | None:
    """The line is tried as a fight, so that it is held to all that an encounter's line is."""
    foes = build_fight(0, Encounter.model_construct(monsters=(entry,)), party, catalogue).foes
    if not foes:
        return None
    count_and_name = split_entry_name(entry, catalogue)
    listed = len(foes) if len(foes) > 1 else ""
    amount, name = count_and_name or (str(entry.origin.get("count") or listed), entry.name)
    return Wanderers(amount, name, foes[0].monster.usual, entry)
