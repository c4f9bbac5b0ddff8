"""The night's party: a file's own heroes, and its changes to those of the files it includes."""

from pathlib import Path
from typing import NamedTuple

from frayprint import limits
from frayprint.diagnostics.messages import Message, first_few
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import did_you_mean, nearest
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.loading.sources.passing_over import read_or_pass_over
from frayprint.loading.stock import Stock, first_of_each_name, read_record
from frayprint.scenario.heroes import Hero
from frayprint.scenario.records.listed import Listed
from frayprint.yamltree import Place, fold

_NAMES_SHOWN = 6


class _PartyMember(NamedTuple):
    hero: Hero
    # Where the hero was last met, and the files that lead there.
    place: Place
    route: tuple[Path, ...]


def gather_party(stock: Stock, catalogue: Catalogue) -> tuple[Hero, ...]:
    """A file comes before those that it includes, so a change is met before its hero."""
    problems = catalogue.problems
    party: dict[str, _PartyMember] = {}
    for scenario, route in zip(stock.scenarios, stock.routes, strict=True):
        for hero in scenario.heroes:
            key = fold(hero.name)
            earlier = party.get(key)
            if earlier is None:
                _add_new(party, _PartyMember(hero, hero.at(), route), problems)
            elif _includes(earlier.route, route):
                # Taken out first, so that the hero keeps the place that the party gives.
                del party[key]
                party[key] = _PartyMember(hero.amended(earlier.hero), hero.at(), route)
            else:
                twin = Message("loading.twin_hero", name=hero.name, place=str(earlier.place))
                problems.error(hero.at(), twin)
    for hero in _named_heroes(stock.heroes, problems):
        _join(party, hero, problems)
    for hero in _wanted_heroes(stock.offered_heroes, party, problems):
        _join(party, hero, problems)
    _note_near_misses(list(party.values()), problems)
    return tuple(catalogue.armoury.equip_hero(member.hero) for member in party.values())


def _join(party: dict[str, _PartyMember], hero: Hero, problems: Problems) -> None:
    """What a scenario says under the same name is a change to the hero."""
    key = fold(hero.name)
    if earlier := party.pop(key, None):
        party[key] = earlier._replace(hero=hero.amended(earlier.hero))
    else:
        _add_new(party, _PartyMember(hero, hero.at(), route=()), problems)


def _add_new(party: dict[str, _PartyMember], member: _PartyMember, problems: Problems) -> None:
    if len(party) >= limits.HEROES:
        raise problems.fatal(member.place, Message("loading.party_size", limit=limits.HEROES))
    party[fold(member.hero.name)] = member


def _named_heroes(records: list[Listed], problems: Problems) -> list[Hero]:
    heroes: dict[str, Hero] = {}
    for listed in records:
        hero = read_record(Hero, listed, problems)
        if hero and (first := heroes.setdefault(fold(hero.name), hero)) is not hero:
            twin = Message("loading.twin_hero", name=hero.name, place=str(first.at()))
            problems.error(listed.place(problems), twin)
    return list(heroes.values())


def _wanted_heroes(
    offered: list[Listed], party: dict[str, _PartyMember], problems: Problems
) -> list[Hero]:
    """A night that has a party keeps to it, whatever turns up in a folder."""
    records = first_of_each_name(offered)
    has_party = any(not member.hero.absent for member in party.values())
    if not has_party and len(records) <= limits.HEROES:
        return [hero for listed in records if (hero := read_or_pass_over(Hero, listed, problems))]
    if others := [listed for listed in records if fold(listed.name) not in party]:
        names = first_few([listed.name for listed in others], _NAMES_SHOWN)
        if has_party:
            what = Message("folders.own_party", names=names, count=len(others))
        else:
            what = Message("folders.crowd", number=len(records), limit=limits.HEROES)
        problems.note(others[0].place(problems), what)
    return []


def _includes(outer: tuple[Path, ...], inner: tuple[Path, ...]) -> bool:
    return len(outer) < len(inner) and inner[: len(outer)] == outer


def _may_change(member: _PartyMember, other: _PartyMember) -> bool:
    """A hero from another tool's file has no route, and any scenario may change it."""
    return bool(member.route) and (not other.route or _includes(member.route, other.route))


def _note_near_misses(party: list[_PartyMember], problems: Problems) -> None:
    """A few keys under a name that is nearly an included hero's were meant as a change."""
    for member in party:
        hero = member.hero
        if hero.class_ or hero.combat_skill is not None:
            continue
        included = [other.hero.name for other in party if _may_change(member, other)]
        if included and (guess := nearest(hero.name, included)):
            what = Message("choosing.new_hero", name=hero.name, fix=did_you_mean(guess))
            problems.note(hero.at(), what)
