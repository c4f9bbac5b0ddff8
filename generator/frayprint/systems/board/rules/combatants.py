"""Heroes and foes as the board sees them: each is one marker."""

from collections.abc import Iterable
from typing import NamedTuple

from frayprint.scenario.creatures import Creature
from frayprint.scenario.heroes import Hero
from frayprint.scenario.labels import with_letter
from frayprint.scenario.night import HEROES, Fight, Foe


class Combatant(NamedTuple):
    name: str
    side: str
    creature: Creature
    is_late: bool
    # Heroes and named characters may roll to avoid surprise.
    is_named: bool
    # Its place among those of its name in the fight, or 0 if it is alone.
    serial: int = 0
    # How many the marker stands for.
    number: int = 1
    # The hero whom a foe is set against.
    against: str = ""

    @property
    def label(self) -> str:
        return with_letter(self.name, self.serial)

    @property
    def dexterity(self) -> int:
        return self.creature.dexterity or 0


def hero_combatant(hero: Hero) -> Combatant:
    return Combatant(hero.name, HEROES, hero, is_late=hero.late, is_named=True)


def foe_combatant(foe: Foe) -> Combatant:
    return Combatant(
        name=foe.name,
        side=foe.side,
        creature=foe.monster,
        is_late=foe.entry.late,
        is_named=foe.is_named,
        serial=foe.serial,
        number=foe.number,
        against=foe.against,
    )


def combatants(fight: Fight) -> list[Combatant]:
    return [*map(hero_combatant, fight.heroes), *map(foe_combatant, fight.foes)]


def whole_party(heroes: Iterable[Hero]) -> list[Combatant]:
    """The heroes apart from any one fight, so that none of them is late."""
    return [hero_combatant(hero)._replace(is_late=False) for hero in heroes]


def unplaced(everyone: Iterable[Combatant]) -> list[Combatant]:
    """Those who are there from the start, but have no Dexterity to be placed by."""
    return [who for who in everyone if not who.is_late and who.creature.dexterity is None]
