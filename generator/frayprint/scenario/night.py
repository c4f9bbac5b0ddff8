"""A game night with every name looked up: what rules and sheets work from."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, cast

from frayprint.scenario.counts import RolledCount
from frayprint.scenario.creatures import Creature, SomeCreature
from frayprint.scenario.editions import DEFAULT_EDITION
from frayprint.scenario.heroes import Hero
from frayprint.scenario.labels import with_letter
from frayprint.scenario.model import Encounter, Entry
from frayprint.scenario.monsters import Monster
from frayprint.scenario.records.record import Record
from frayprint.scenario.spells.spell import Spell
from frayprint.scenario.wandering import Wandering
from frayprint.yamltree import NOWHERE, Place

HEROES = "Heroes"
MONSTERS = "Monsters"


class Foe(NamedTuple):
    """One monster or one mob: a column, a marker and a token."""

    monster: Monster
    # Its place among those of its name in the fight, or 0 if it is alone.
    serial: int
    number: int
    side: str
    # A hero's name as the hero has it, or an ally's label.
    against: str
    entry: Entry
    # Those of each member of a mob, if the encounter lists them.
    member_hp: tuple[int, ...] = ()
    # That of its whole line, if it is dice or a range.
    rolled_count: RolledCount | None = None

    @property
    def is_ally(self) -> bool:
        return self.side == HEROES

    @property
    def name(self) -> str:
        return self.entry.called or self.monster.name

    @property
    def label(self) -> str:
        return with_letter(self.name, self.serial)

    @property
    def each_hp(self) -> tuple[int, ...]:
        """Each member's if they have their own, or else the one figure, if there is any."""
        return self.member_hp or ((self.monster.hp.value,) if self.monster.hp else ())

    @property
    def is_named(self) -> bool:
        """A named character, as against one of a kind."""
        if self.monster.named is not None:
            return self.monster.named
        return (
            bool(self.monster.based_on or self.entry.called)
            and not self.serial
            and self.number == 1
        )


class Fight(NamedTuple):
    number: int
    encounter: Encounter
    heroes: tuple[Hero, ...]
    foes: tuple[Foe, ...]
    # The heroes' names and the foes' labels.
    surprised: frozenset[str]
    # The night's, which holds for the monsters that have none of their own.
    edition: str = DEFAULT_EDITION

    @property
    def name(self) -> str:
        return self.encounter.name


class Included(NamedTuple):
    """What one of a scenario's includes brought."""

    # As it was typed.
    name: str
    monster_count: int
    hero_count: int
    encounter_names: tuple[str, ...]


class Night(NamedTuple):
    title: str = ""
    language: str = ""
    language_place: Place = NOWHERE
    # None if neither a file nor an option names one.
    edition: str | None = None
    paper: str | None = None
    systems: tuple[str, ...] = ()
    fonts: tuple[tuple[Path, Place], ...] = ()
    includes: tuple[Included, ...] = ()
    # The party has the absent ones too.
    party: tuple[Hero, ...] = ()
    heroes: tuple[Hero, ...] = ()
    fights: tuple[Fight, ...] = ()
    wandering: tuple[Wandering, ...] = ()
    # Some fights were asked for, and so nothing is printed for any that may turn up.
    is_excerpt: bool = False
    # The monsters that get cards.
    monsters: tuple[Monster, ...] = ()
    # The names of those among them that only a folder brought, so that a bad one can be left out.
    unasked: frozenset[str] = frozenset()
    # The spells that get cards with no caster.
    spells: tuple[Spell, ...] = ()
    # Each file's `rules` as typed, the uppermost last. Each system validates its own.
    house_rules: tuple[object, ...] = ()
    place: Place = NOWHERE

    def with_creatures(self, change: Callable[[Creature], Creature]) -> "Night":
        """Each hero and monster is changed once, however many fights it is in."""
        changed: dict[int, Creature] = {}

        def once(creature: SomeCreature) -> SomeCreature:
            if id(creature) not in changed:
                changed[id(creature)] = change(creature)
            return cast(SomeCreature, changed[id(creature)])

        def change_foe(foe: Foe) -> Foe:
            usual = once(foe.monster.usual)
            has_own_hp = foe.monster is not foe.monster.usual
            return foe._replace(monster=usual.with_own_hp(foe.monster.hp) if has_own_hp else usual)

        fights = tuple(
            fight._replace(
                heroes=tuple(map(once, fight.heroes)), foes=tuple(map(change_foe, fight.foes))
            )
            for fight in self.fights
        )
        return self._replace(
            heroes=tuple(map(once, self.heroes)),
            monsters=tuple(map(once, self.monsters)),
            fights=fights,
            wandering=tuple(table.with_monsters(once) for table in self.wandering),
        )

    def unusual_characters(self) -> str:
        """Those in the night's own words that are past the Latin letters, which every font has."""
        encounters = [fight.encounter for fight in self.fights]
        tables = [wandering.table for wandering in self.wandering]
        return unusual_characters([self.title, self.heroes, self.monsters, encounters, tables])


def unusual_characters(value: object) -> str:
    return "".join(character for character in set(_text_beyond_ascii(value)) if character > "\xff")


def _text_beyond_ascii(value: object) -> str:
    """All the texts in a value that are not plain ASCII, run together."""
    if isinstance(value, str):
        return "" if value.isascii() else value
    if isinstance(value, dict):
        return "".join(map(_text_beyond_ascii, value.values()))
    if isinstance(value, list | tuple):
        return "".join(map(_text_beyond_ascii, value))
    return _text_beyond_ascii(value.origin) if isinstance(value, Record) else ""
