"""Which of a stock's encounters are played tonight."""

from collections.abc import Iterable, Iterator

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.loading.sources.passing_over import read_or_pass_over
from frayprint.loading.stock import Stock, first_of_each_name, read_record, states_key
from frayprint.scenario.model import Encounter
from frayprint.scenario.records.listed import Listed
from frayprint.yamltree import fold


def tonights_encounters(stock: Stock, problems: Problems) -> Iterator[Encounter]:
    """The scenario's own, then those of the files that it includes.

    An encounter with no monsters fetches its namesake from the included files and folders. A
    scenario that picks in this way gets no others. A folder's encounters come unasked only to a
    scenario that has none of its own.
    """
    stored = _stored_by_name(stock)
    has_picked = False
    for encounter in _read_each(stock.own_encounters, problems):
        picked = _picked_by(encounter, stored, problems)
        has_picked = has_picked or picked is not None
        yield from [encounter] if picked is None else picked
    if not has_picked:
        yield from _read_each(stock.included_encounters, problems)
    if not stock.own_encounters:
        unasked = (read_or_pass_over(Encounter, each, problems) for each in stock.folder_encounters)
        yield from filter(None, unasked)


def encounters_at(position: int, stock: Stock, problems: Problems) -> list[tuple[int, Encounter]]:
    """Those that one of the scenario's own stands for, each with its number in the night."""
    stored = _stored_by_name(stock)
    earlier = stock.own_encounters[:position]
    first = 1 + sum(_count_of(listed, stored, problems) for listed in earlier)
    for encounter in _read_each(stock.own_encounters[position : position + 1], problems):
        picked = _picked_by(encounter, stored, problems)
        return list(enumerate([encounter] if picked is None else picked, first))
    return []


def encounters_with_heroes(stock: Stock, problems: Problems) -> list[tuple[int, Encounter]]:
    """Those that change some hero, with their numbers. Their mistakes are not reported."""
    every = [*stock.own_encounters, *stock.included_encounters, *stock.folder_encounters]
    if not any(states_key(Encounter, listed, "heroes") for listed in every):
        return []
    numbered = enumerate(tonights_encounters(stock, Problems(shared_with=problems)), 1)
    return [(number, encounter) for number, encounter in numbered if encounter.heroes]


def _stored_by_name(stock: Stock) -> dict[str, Listed]:
    """The first of each name."""
    stored = first_of_each_name([*stock.included_encounters, *stock.folder_encounters])
    return {fold(listed.name): listed for listed in stored}


def _picked_by(
    encounter: Encounter, stored: dict[str, Listed], problems: Problems
) -> list[Encounter] | None:
    """The stored encounters that one with no monsters names, or None if it stands for itself."""
    if encounter.monsters:
        return None
    if namesake := stored.get(fold(encounter.name)):
        base = read_record(Encounter, namesake, problems)
        return [base.under(encounter) if base else encounter]
    if series := _numbered_series(encounter.name, stored):
        parts = _read_each(series, problems)
        return [part.under(encounter).changed(name=part.name) for part in parts]
    _note_no_monsters(encounter, stored.values(), problems)
    return None


def _count_of(listed: Listed, stored: dict[str, Listed], problems: Problems) -> int:
    """How many fights one of the scenario's own makes. It is read only if it may name a series."""
    if not _numbered_series(listed.name, stored):
        return 1
    unreported = Problems(shared_with=problems)
    encounter = read_record(Encounter, listed, unreported)
    picked = _picked_by(encounter, stored, unreported) if encounter else None
    return 1 if picked is None else len(picked)


def _numbered_series(name: str, stored_by_name: dict[str, Listed]) -> list[Listed]:
    """'Cave' stands for 'Cave 1', 'Cave 2' and so on."""
    series: list[Listed] = []
    while part := stored_by_name.get(fold(f"{name} {len(series) + 1}")):
        series.append(part)
    return series


def _read_each(records: Iterable[Listed], problems: Problems) -> Iterator[Encounter]:
    for listed in records:
        if encounter := read_record(Encounter, listed, problems):
            yield encounter


def _note_no_monsters(encounter: Encounter, stored: Iterable[Listed], problems: Problems) -> None:
    names = [listed.name for listed in stored]
    fix = suggest(encounter.name, names, otherwise=Message("loading.list_monsters"))
    problems.note(encounter.at(), Message("loading.empty_encounter", name=encounter.name, fix=fix))
