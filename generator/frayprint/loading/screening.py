"""Which of a stock's monsters get a card, or are imported, when all are asked for."""

from collections.abc import Iterable
from functools import partial

from frayprint.diagnostics.messages import Message
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.loading.sources.passing_over import or_pass_over
from frayprint.loading.sources.unfilled import is_unfilled
from frayprint.loading.stock import Stock, is_foreign
from frayprint.scenario.records.listed import Listed
from frayprint.yamltree import fold


def sound_monsters(records: Iterable[Listed], stock: Stock, catalogue: Catalogue) -> list[Listed]:
    """Without the heroes' stat blocks, and without a folder's templates and bad notes."""
    problems = catalogue.problems
    heroes = {fold(hero.name) for hero in (*stock.heroes, *stock.offered_heroes)}
    sound = []
    for listed in records:
        if is_foreign(listed) and fold(listed.name) in heroes:
            what = Message("folders.is_hero", name=listed.name)
            problems.note(listed.place(problems), what, listed.name)
        elif listed not in stock.from_folders or _is_sound(listed, catalogue):
            sound.append(listed)
    return sound


def _is_sound(listed: Listed, catalogue: Catalogue) -> bool:
    problems = catalogue.problems
    with problems.held() as notes:
        monster = or_pass_over(partial(catalogue.monster, listed), listed, problems)
    is_doubtful = monster is None or monster.hp is None
    if is_doubtful and is_foreign(listed) and is_unfilled(listed, problems):
        return False
    problems.add(notes)
    return monster is not None
