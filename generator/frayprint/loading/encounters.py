"""Which of a stock's encounters are played tonight."""

from collections.abc import Iterable, Iterator

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.loading.passing_over import read_or_pass_over
from frayprint.loading.stock import Stock, read_record
from frayprint.scenario.listed import Listed
from frayprint.scenario.model import Encounter
from frayprint.yamltree import fold


def tonights_encounters(stock: Stock, problems: Problems) -> Iterator[Encounter]:
    """The scenario's own, then those of the files that it includes.

    An encounter with no monsters fetches its namesake from the included files and folders. A
    scenario that picks in this way gets no others. A folder's encounters come unasked only to a
    scenario that has none of its own.
    """
    stored = [*stock.included_encounters, *stock.folder_encounters]
    # Reversed, so that the first of a name is the one that stays.
    stored_by_name = {fold(listed.name): listed for listed in reversed(stored)}
    has_picked = False
    for encounter in _read_each(stock.own_encounters, problems):
        if encounter.monsters:
            yield encounter
        elif namesake := stored_by_name.get(fold(encounter.name)):
            has_picked = True
            base = read_record(Encounter, namesake, problems)
            yield base.under(encounter) if base else encounter
        elif series := _numbered_series(encounter.name, stored_by_name):
            has_picked = True
            for part in _read_each(series, problems):
                yield part.under(encounter).changed(name=part.name)
        else:
            _note_no_monsters(encounter, stored, problems)
            yield encounter
    if not has_picked:
        yield from _read_each(stock.included_encounters, problems)
    if not stock.own_encounters:
        unasked = (read_or_pass_over(Encounter, each, problems) for each in stock.folder_encounters)
        yield from filter(None, unasked)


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


def _note_no_monsters(encounter: Encounter, stored: list[Listed], problems: Problems) -> None:
    names = [listed.name for listed in stored]
    fix = suggest(encounter.name, names, otherwise=Message("loading.list_monsters"))
    problems.note(encounter.at(), Message("loading.empty_encounter", name=encounter.name, fix=fix))
