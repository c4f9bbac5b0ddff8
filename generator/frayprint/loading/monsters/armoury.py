"""Gives heroes and monsters the bestiary's weapons and spells that they name."""

from collections.abc import Iterable
from functools import partial

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import did_you_mean, nearest
from frayprint.loading.monsters.spell_shelf import (
    find_record,
    find_spell,
    read_spell,
    read_weapon,
    shelf_index,
)
from frayprint.loading.monsters.stored_imports import with_bestiary_prose
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import bare_name
from frayprint.scenario.creatures import SomeCreature
from frayprint.scenario.editions import DEFAULT_EDITION, srd_of
from frayprint.scenario.games import is_of_5e, is_of_board_game, is_rolled_under, read_short_form
from frayprint.scenario.heroes import Hero
from frayprint.scenario.monsters import Monster
from frayprint.yamltree import Place

# A name this like a known one, from 0 to 1, is a misspelling and not the user's own invention.
_MISSPELT = 0.82


class Armoury:
    def __init__(self, problems: Problems, edition: str = DEFAULT_EDITION) -> None:
        self._problems = problems
        self._edition = edition

    def equip_hero(self, hero: Hero, usual: Hero | None = None) -> Hero:
        """`usual` is the hero that this is a change to."""
        is_known_fighter = usual is not None and _takes_nothing(usual)
        hero = _with_short_forms(hero, is_known_fighter=is_known_fighter)
        if is_known_fighter or _takes_nothing(hero.under(usual) if usual else hero):
            return hero
        borrowed = [action for action in hero.actions if not _is_home_made(action, hero)]
        hero = _fill_in_actions(hero, borrowed, self._edition)
        for action in hero.actions:
            if action.is_bare:
                unknown = Message("loading.unknown_action", name=action.name)
                self._report(action.name, action.at(), ("weapons", "spells"), unknown)
        return self._with_spells(hero, self._edition)

    def equip_monster(self, monster: Monster) -> Monster:
        """Only actions that the user typed as a bare name are filled in."""
        monster = _with_short_forms(monster)
        if _takes_nothing(monster):
            return monster
        # A monster of the bestiary casts the spells of its own edition.
        edition = monster.own_edition or self._edition
        monster = with_bestiary_prose(monster)
        bare = [action for action in monster.actions if action.is_bare and action.at().file]
        return self._with_spells(_fill_in_actions(monster, bare, edition), edition)

    def _with_spells(self, creature: SomeCreature, edition: str) -> SomeCreature:
        """The names that the user typed are checked now. Spells are read only if they are used."""
        typed = [
            (spell.name, spell.at(), spell.is_bare)
            for spell in creature.spells
            if not is_rolled_under(spell)
        ]
        for action in creature.all_actions:
            typed += [(name, action.at("casts"), True) for name in action.casts]
        srd = creature.srd
        for name, place, is_only_a_name in typed:
            if not place.file:
                continue
            if record := find_record("spells", name, edition):
                srd |= srd_of(record.edition)
            elif is_only_a_name:
                unknown = Message("spells.unknown", name=bare_name(name))
                self._report(bare_name(name), place, ("spells",), unknown)
        if srd != creature.srd:
            creature = creature.changed(srd=srd)
        return creature.with_spell_finder(partial(find_spell, edition=edition))

    def _report(self, name: str, place: Place, kinds: Iterable[str], unknown: Message) -> None:
        known = (known for kind in kinds for known in shelf_index(kind, self._edition).names())
        if guess := nearest(name, known, _MISSPELT):
            what = Message("loading.misspelt_action", name=name, fix=did_you_mean(guess))
            self._problems.error(place, what)
        else:
            self._problems.note(place, unknown)


def _with_short_forms(creature: SomeCreature, *, is_known_fighter: bool = False) -> SomeCreature:
    """Reads weapons and spells such as 'Spear 45%, 1d6'."""
    if is_of_5e(creature):
        return creature
    has_skill = creature.combat_skill is not None
    bare = is_known_fighter or has_skill or is_of_board_game(creature)
    changes = {}
    for key in ("actions", "spells"):
        typed = getattr(creature, key)
        read = tuple(read_short_form(action, takes_bare_number=bare) for action in typed)
        if read != typed:
            changes[key] = read
    return creature.changed(**changes) if changes else creature


def _takes_nothing(creature: Hero | Monster) -> bool:
    """The bestiary's weapons and spells are not those of its game, whatever they are called."""
    return not is_of_5e(creature) and is_of_board_game(creature)


def _is_home_made(action: Action, hero: Hero) -> bool:
    """A hero with a combat skill and no class has said all there is of a weapon with damage."""
    return bool(action.damage) and hero.combat_skill is not None and not is_of_5e(hero)


def _fill_in_actions(
    creature: SomeCreature, chosen: Iterable[Action], edition: str
) -> SomeCreature:
    """Each of them takes what it leaves unsaid from the weapon or the spell of its name."""
    filled: dict[int, Action] = {}
    srd = creature.srd
    for action in chosen:
        if is_rolled_under(action):
            continue
        known: Action
        if record := find_record("weapons", action.name, edition):
            known = read_weapon(record)
            if known.mastery and isinstance(creature, Monster):
                known = known.changed(mastery=None)
        elif record := find_record("spells", action.name, edition):
            known = read_spell(record)
        else:
            continue
        filled[id(action)] = known.amended(action)
        srd |= srd_of(record.edition)
    if not filled:
        return creature
    actions = tuple(filled.get(id(action), action) for action in creature.actions)
    return creature.changed(actions=actions, srd=srd)
