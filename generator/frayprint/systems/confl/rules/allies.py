"""An ally is fought like a hero, so the rules see it as one."""

import re

from frayprint.scenario.abilities import ABILITIES
from frayprint.scenario.heroes import Hero
from frayprint.scenario.night import Foe

# So that a conjured creature does not draw all the hate.
SUMMONED_DOT = "C-"
_SHARED_FIGURES = ("ac", "hp", "speed", "saves", *ABILITIES)
_PASSIVE_PERCEPTION = re.compile(r"passive? (?:perception|varseblivning)\W*(\d{1,2})", re.I)


def ally_as_hero(ally: Foe) -> Hero:
    entry, monster = ally.entry, ally.monster
    passive = _PASSIVE_PERCEPTION.search(monster.senses)
    hero = Hero.model_construct(origin=entry.origin)
    return hero.changed(
        name=ally.label,
        rank=entry.rank,
        late=entry.late,
        dots=((SUMMONED_DOT,),) if entry.summoned else (),
        passive_perception=int(passive[1]) if passive else None,
        **{key: getattr(monster, key) for key in _SHARED_FIGURES},
    )
