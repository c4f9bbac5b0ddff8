"""The spells that get cards: those that are named, and those of some heroes and monsters."""

from collections.abc import Sequence

from frayprint.bestiary.shelves import shelf
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.loading.decks import gather_deck
from frayprint.loading.gathering import WHOLE_BESTIARY, is_path
from frayprint.loading.monsters.spell_shelf import find_record, find_spell, read_spell, shelf_index
from frayprint.scenario.editions import DEFAULT_EDITION
from frayprint.scenario.night import Night
from frayprint.scenario.spells.spell import Spell
from frayprint.yamltree import NOWHERE


def read_spell_deck(sources: Sequence[str], problems: Problems, edition: str | None) -> Night:
    """A source is a file or a folder, or else a spell's name, or else a monster's."""
    has_files = any(map(is_path, sources))
    spell_names = []
    casters = []
    for source in sources:
        if is_path(source):
            casters.append(source)
        elif source.casefold() == WHOLE_BESTIARY or find_record("spells", source, DEFAULT_EDITION):
            spell_names.append(source)
        elif has_files or find_record("monsters", source, DEFAULT_EDITION):
            casters.append(source)
        else:
            _report_unknown(source, problems)
    night = gather_deck(casters, problems, edition)
    spells = {
        spell.name: spell
        for name in spell_names
        for spell in _spells_called(name, night.edition or DEFAULT_EDITION)
    }
    return night._replace(spells=tuple(spells.values()))


def _spells_called(name: str, edition: str) -> list[Spell]:
    if spell := find_spell(name, edition):
        return [spell]
    return sorted(map(read_spell, shelf("spells", edition)), key=lambda spell: spell.level or 0)


def _report_unknown(name: str, problems: Problems) -> None:
    indexes = (shelf_index(kind, DEFAULT_EDITION) for kind in ("spells", "monsters"))
    names = [known for index in indexes for known in index.names()]
    fix = suggest(name, names, otherwise=Message("spells.try_search"))
    problems.error(NOWHERE, Message("spells.no_such_spell", name=name, fix=fix))
