"""An encounter as typed becomes a fight: names looked up, monsters counted and lettered."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.loading.entries import read_entry
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.loading.rolled_hp import HitPointRoller
from frayprint.scenario.counts import singulars
from frayprint.scenario.editions import DEFAULT_EDITION
from frayprint.scenario.heroes import Hero
from frayprint.scenario.labels import with_letter
from frayprint.scenario.model import Encounter, Entry
from frayprint.scenario.night import HEROES, MONSTERS, Fight, Foe
from frayprint.scenario.vocabulary import spellings
from frayprint.yamltree import Place, fold, place_of

# Besides the ways to say no.
_NOBODY = ("nobody", "no_one", "ingen")


def build_fight(
    number: int, encounter: Encounter, party: Sequence[Hero], catalogue: Catalogue
) -> Fight:
    heroes = _heroes_present(encounter, party, catalogue)
    foes = _give_letters(_foes(encounter, catalogue), heroes)
    foes = _name_opponents(encounter, foes, heroes, catalogue.problems)
    surprised = _surprised(encounter, heroes, foes, catalogue.problems)
    return Fight(number, encounter, heroes, foes, surprised, catalogue.edition or DEFAULT_EDITION)


def _heroes_present(
    encounter: Encounter, party: Sequence[Hero], catalogue: Catalogue
) -> tuple[Hero, ...]:
    """The party, with the encounter's changes to it."""
    problems = catalogue.problems
    heroes = {hero.name: hero for hero in party}
    for change in encounter.heroes:
        if change.is_bare:
            problems.note(change.at(), Message("loading.bare_hero"))
        if hero := _find_hero(change.name, heroes.values(), change.at(), problems):
            heroes[hero.name] = hero.amended(catalogue.armoury.equip_hero(change, hero))
    return tuple(hero for hero in heroes.values() if not hero.absent)


def _find_hero(
    name: str, heroes: Iterable[Hero], asked_at: Place, problems: Problems
) -> Hero | None:
    by_name = {fold(hero.name): hero for hero in heroes}
    found = by_name.get(fold(name))
    if found is None:
        fix = suggest(name, [hero.name for hero in by_name.values()])
        problems.error(asked_at, Message("loading.no_hero", name=name, fix=fix))
    return found


def _foes(encounter: Encounter, catalogue: Catalogue) -> list[Foe]:
    foes: list[Foe] = []
    # Each side of the user's own is spelt as it was first typed.
    own_sides: dict[str, str] = {}
    roller = HitPointRoller(encounter.name)
    total = 0
    for entry in encounter.monsters:
        number, monster, own_hp, rolled_count = read_entry(entry, catalogue, roller)
        total += number
        if total > limits.MONSTERS_IN_FIGHT:
            too_many = Message("loading.fight_size", limit=limits.MONSTERS_IN_FIGHT)
            raise catalogue.problems.fatal(entry.at(), too_many)
        if monster is None:
            continue
        side = _usual_side(entry.side) or own_sides.setdefault(fold(entry.side), entry.side)
        foe = Foe(
            monster=monster,
            serial=0,
            number=1,
            side=side,
            against="",
            entry=entry,
            rolled_count=rolled_count,
        )
        if entry.mob and own_hp:
            # No one figure is true of all its members.
            mob = foe._replace(monster=monster.with_own_hp(None), number=number)
            foes.append(mob._replace(member_hp=tuple(hp.value for hp in own_hp)))
        elif entry.mob:
            foes.append(foe._replace(number=number))
        elif own_hp:
            foes += [foe._replace(monster=monster.with_own_hp(hp)) for hp in own_hp]
        else:
            foes += [foe] * number
    return foes


def _name_opponents(
    encounter: Encounter, foes: Sequence[Foe], heroes: Sequence[Hero], problems: Problems
) -> tuple[Foe, ...]:
    """An ally can be stood against too, so this waits until all have their letters."""
    present = [hero.name for hero in heroes if not hero.late]
    present += [foe.label for foe in foes if foe.is_ally and not foe.entry.late]
    names = {name: name for name in present}
    names |= {other: label for other, label in _unprinted_labels(foes).items() if label in present}
    opponents = {
        entry.against: _opponent_name(entry, names, problems)
        for entry in encounter.monsters
        if entry.against
    }
    return tuple(foe._replace(against=opponents.get(foe.entry.against, "")) for foe in foes)


def _opponent_name(entry: Entry, names: Mapping[str, str], problems: Problems) -> str:
    found = next((names[name] for name in names if fold(name) == fold(entry.against)), "")
    if not found:
        what = Message("loading.no_hero", name=entry.against, fix=suggest(entry.against, names))
        problems.error(entry.at("against"), what)
    return found


def _usual_side(typed: str) -> str | None:
    """`HEROES` or `MONSTERS` for any spelling of them, and None for a side of the user's own."""
    word = spellings("values", ("heroes", "monsters")).get(fold(typed or MONSTERS))
    if word is None:
        return None
    return HEROES if word == "heroes" else MONSTERS


def _give_letters(foes: Sequence[Foe], heroes: Sequence[Hero]) -> tuple[Foe, ...]:
    """Those present are lettered as if no one were to come, so that no letter hints at it."""
    present = [index for index, foe in enumerate(foes) if not foe.entry.late]
    late = [index for index, foe in enumerate(foes) if foe.entry.late]
    # A lone monster that shares a hero's name gets a letter too, or no sheet could tell them apart.
    totals = Counter(fold(hero.name) for hero in heroes)
    so_far: Counter[str] = Counter()
    lettered = list(foes)
    for arrivals in (present, late):
        totals.update(fold(foes[index].name) for index in arrivals)
        for index in arrivals:
            name = fold(foes[index].name)
            so_far[name] += 1
            if totals[name] > 1:
                lettered[index] = foes[index]._replace(serial=so_far[name])
    return tuple(lettered)


def _unprinted_labels(foes: Sequence[Foe]) -> dict[str, str]:
    """'Thug A' still means the lone 'Thug' whom a 'Thug B' is to join."""
    lettered = {fold(foe.name) for foe in foes if foe.serial}
    return {
        with_letter(foe.name, 1): foe.label
        for foe in foes
        if not foe.serial and fold(foe.name) in lettered
    }


def _surprised(
    encounter: Encounter, heroes: Sequence[Hero], foes: Sequence[Foe], problems: Problems
) -> frozenset[str]:
    """The names of the heroes and the labels of the foes that `surprised` stands for."""
    if not encounter.surprised:
        return frozenset()
    groups = _groups_by_name(heroes, foes)
    by_folded_name = {fold(name): members for name, members in groups.items()}
    surprised: set[str] = set()
    for typed in encounter.surprised:
        readings = [typed, _usual_side(typed) or typed, *singulars(typed)]
        known = [fold(name) for name in readings if fold(name) in by_folded_name]
        if known:
            surprised.update(by_folded_name[known[0]])
        elif not _means_nobody(typed):
            what = Message("loading.no_combatant", name=typed, fix=suggest(typed, sorted(groups)))
            problems.error(place_of(typed, encounter.at("surprised")), what)
    return frozenset(surprised)


def _groups_by_name(heroes: Sequence[Hero], foes: Sequence[Foe]) -> dict[str, list[str]]:
    """Who is meant by each side, each kind of monster and each single combatant."""
    groups = {HEROES: [hero.name for hero in heroes], MONSTERS: []}
    for hero in heroes:
        groups.setdefault(hero.name, [hero.name])
    has_monster_side = any(foe.side == MONSTERS for foe in foes)
    for foe in foes:
        names = [foe.side, foe.name, foe.label]
        # With no side of that name, 'monsters' means all who are not with the heroes.
        if not has_monster_side and foe.side != HEROES:
            names.append(MONSTERS)
        for name in names:
            groups.setdefault(name, []).append(foe.label)
    for other, label in _unprinted_labels(foes).items():
        groups.setdefault(other, [label])
    return groups


def _means_nobody(typed: str) -> bool:
    return fold(typed) in _NOBODY or fold(typed) in spellings("values", ("no",))
