"""Reads what a template or the command line gives to a figure or a worked example."""

from collections import Counter
from collections.abc import Iterable

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.scenario import measures, values
from frayprint.systems.confl.rules.skirmish import Skirmish
from frayprint.systems.confl.wording import FRONT_LETTER, LIGHT_LETTER
from frayprint.templating.plain import one_of

MOST_COMBATANTS = 60


def read_area(typed: object) -> measures.Area:
    try:
        return measures.area(str(typed))
    except InvalidValue as error:
        raise InvalidValue(Message("confl.no_area", typed=str(typed), fix=error.message)) from None


def read_dots(typed: object) -> frozenset[str]:
    """The dots of hate, and L. An F is let by, since a hero's rank is given with the fight."""
    text = str(typed).upper()
    of_hate = text.replace(FRONT_LETTER, "").replace(LIGHT_LETTER, "").strip(" ,")
    dots = frozenset(values.dots(of_hate) if of_hate else ())
    return dots | {LIGHT_LETTER} if LIGHT_LETTER in text else dots


def read_combatants(names: Iterable[object], fight: Skirmish) -> tuple[str, ...]:
    return tuple(one_of(name, fight.everyone, Message("confl.in_the_fight")) for name in names)


def read_hero(name: object, fight: Skirmish) -> str:
    return one_of(name, fight.heroes, Message("confl.hero_of_the_fight"))


def read_monster(name: object, fight: Skirmish) -> str:
    return one_of(name, fight.monsters, Message("confl.monster_of_the_fight"))


def check_skirmish(fight: Skirmish) -> None:
    if not fight.heroes or len(fight.everyone) > MOST_COMBATANTS:
        raise InvalidValue(Message("confl.figure_size", limit=MOST_COMBATANTS))
    placed = read_combatants(fight.placed, fight)
    for names in (fight.everyone, placed):
        for name, count in Counter(names).items():
            if count > 1:
                raise InvalidValue(Message("confl.in_the_fight_twice", name=name))
