"""The monsters that get cards, from files, folders and names."""

from collections.abc import Sequence

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.loading.gathering import GatheredSources, gather
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.loading.monsters.copies import join_copies
from frayprint.loading.monsters.namesakes import distinct_names
from frayprint.loading.nights import build_night
from frayprint.loading.screening import sound_monsters
from frayprint.scenario.monsters import Monster, distinct_monsters
from frayprint.scenario.night import Night
from frayprint.scenario.records.listed import Listed
from frayprint.yamltree import NOWHERE


def read_deck(sources: Sequence[str], problems: Problems, edition: str | None = None) -> Night:
    night = gather_deck(sources, problems, edition)
    if not night.monsters and not problems.error_count:
        problems.error(NOWHERE, Message("loading.no_monsters", sources=tuple(sources)))
    return night


def gather_deck(sources: Sequence[str], problems: Problems, edition: str | None) -> Night:
    """Every monster of the files, and each that is named. A scenario gives those who fight."""
    gathered = gather(sources, problems, edition)
    stock = gathered.stock
    catalogue = Catalogue(stock.monsters, problems, gathered.edition)
    night = _night(gathered, catalogue)
    if night.fights:
        records = sound_monsters(gathered.loose_monsters, stock, catalogue)
        further = _monsters(records, gathered.monster_names, catalogue)
        monsters = distinct_monsters([*night.monsters, *further])
    else:
        records = [*stock.monsters, *_known_mentions(stock.mentions, catalogue)]
        catalogue.expect(records)
        records = sound_monsters(records, stock, catalogue)
        listed = _monsters(records, gathered.monster_names, catalogue)
        known = {monster.identity for monster in listed}
        wanderers = distinct_monsters(one for table in night.wandering for one in table.monsters)
        monsters = (*listed, *(one for one in wanderers if one.identity not in known))
    files = {listed.place(problems).file for listed in records if listed in stock.from_folders}
    in_folders = {monster.name for monster in monsters if monster.at().file in files}
    unasked = frozenset(in_folders - {monster.name for monster in night.monsters})
    return night._replace(monsters=monsters, unasked=unasked, edition=gathered.edition)


def _night(gathered: GatheredSources, catalogue: Catalogue) -> Night:
    if not gathered.paths:
        return Night()
    if gathered.stock.scenarios:
        return build_night(gathered.stock, gathered.paths[0], catalogue)
    return Night(title=gathered.paths[0].stem)


def _monsters(records: list[Listed], names: list[str], catalogue: Catalogue) -> tuple[Monster, ...]:
    found = [catalogue.monster(listed) for listed in records]
    found += [catalogue.find(name, NOWHERE) for name in names]
    # The catalogue gives the same object each time that it is asked for the same monster.
    each_once = list({id(monster): monster for monster in found if monster}.values())
    monsters = [joined.monster for joined in join_copies(each_once, catalogue.problems)]
    return tuple(
        monster if name == monster.name else monster.changed(name=name)
        for monster, name in zip(monsters, distinct_names(monsters), strict=True)
    )


def _known_mentions(mentions: list[Listed], catalogue: Catalogue) -> list[Listed]:
    """A note may show a monster from a book that we lack. There is no text of it to lose."""
    problems = catalogue.problems
    known = []
    for listed in mentions:
        if catalogue.claims(listed.name):
            known.append(listed)
        else:
            what = Message("loading.only_mentioned", name=listed.name)
            problems.note(listed.place(problems), what, listed.name)
    return known
