"""An encounter as typed becomes a fight: names looked up, monsters counted and lettered."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from frayprint import limits
from frayprint.diagnostics.english import advice, quoted
from frayprint.diagnostics.problems import Problems
from frayprint.loading.catalogue import Catalogue
from frayprint.scenario import counts
from frayprint.scenario.creatures import Hero, Monster
from frayprint.scenario.model import Encounter, Entry
from frayprint.scenario.night import HEROES, MONSTERS, Fight, Foe
from frayprint.scenario.vocabulary import spellings
from frayprint.yamltree import Place, fold, place_of

_FIGURES = ("hp", "ac", "dexterity", "combat_skill")


def _hero_named(name: str, heroes: Iterable[Hero], place: Place, problems: Problems) -> Hero | None:
    names = {fold(hero.name): hero for hero in heroes}
    if fold(name) not in names:
        fix = advice(name, (hero.name for hero in names.values()))
        problems.error(place, f"there is no hero {quoted(name)} in this fight. {fix}")
    return names.get(fold(name))


def _heroes(encounter: Encounter, party: Sequence[Hero], catalogue: Catalogue) -> tuple[Hero, ...]:
    heroes = {hero.name: hero for hero in party}
    for change in encounter.heroes:
        if change.is_bare:
            fix = "All heroes are in every fight; to leave one out, give it 'absent: true' here."
            catalogue.problems.note(change.at(), f"a name alone changes nothing. {fix}")
        if hero := _hero_named(change.name, heroes.values(), change.at(), catalogue.problems):
            heroes[hero.name] = hero.under(catalogue.equipped(change)).changed(name=hero.name)
    return tuple(hero for hero in heroes.values() if not hero.absent)


def _side(typed: str, known: dict[str, str]) -> str:
    """A side's name as it was first typed."""
    usual = spellings("values", ("heroes", "monsters")).get(fold(typed or MONSTERS))
    return usual.title() if usual else known.setdefault(fold(typed), typed)


def _counted_monster(entry: Entry, catalogue: Catalogue) -> tuple[int, Monster | None]:
    name, number = entry.name, entry.count or 1
    if not catalogue.has(name) and (found := counts.counted(name)):
        name = found[1]
        try:
            number = counts.count(found[0])
        except ValueError as error:
            catalogue.problems.error(entry.at(), f"the count cannot be {quoted(found[0])}. {error}")
        if entry.count not in (None, number):
            catalogue.problems.error(
                entry.at("count"), f"the name says {number} and 'count' {entry.count}. Keep one."
            )
    figures = {key: getattr(entry, key) for key in _FIGURES if getattr(entry, key) is not None}
    if figures and not catalogue.has(name) and not catalogue.guess(name, 0.8):
        # Figures and a new name describe a monster on the spot.
        if guess := catalogue.guess(name):
            catalogue.problems.note(
                entry.at(), f"{quoted(name)} has only the figures here. Did you mean '{guess}'?"
            )
        return number, Monster.model_construct(name=name, origin=entry.origin, **figures)
    monster = catalogue.find(name, entry.at())
    return number, monster.changed(**figures) if monster and figures else monster


def _foes(encounter: Encounter, heroes: Sequence[Hero], catalogue: Catalogue) -> Iterator[Foe]:
    sides: dict[str, str] = {}
    total = 0
    for entry in encounter.monsters:
        number, monster = _counted_monster(entry, catalogue)
        if (total := total + number) > limits.MONSTERS_IN_FIGHT:
            message = f"an encounter is limited to {limits.MONSTERS_IN_FIGHT:,} monsters. Split it in two."
            raise catalogue.problems.fatal(entry.at(), message)
        present = (hero for hero in heroes if not hero.late)
        hero = (
            _hero_named(entry.against, present, entry.at("against"), catalogue.problems)
            if entry.against
            else None
        )
        if monster:
            foe = Foe(
                monster,
                0,
                number if entry.mob else 1,
                _side(entry.side, sides),
                hero.name if hero else "",
                entry,
            )
            yield from [foe] * (1 if entry.mob else number)


def _lettered(foes: list[Foe], heroes: Sequence[Hero]) -> Iterator[Foe]:
    # A lone monster that shares a hero's name gets a letter too, or no sheet could tell them apart.
    totals = Counter(
        fold(name) for name in (*(foe.name for foe in foes), *(hero.name for hero in heroes))
    )
    seen: Counter[str] = Counter()
    for foe in foes:
        seen[fold(foe.name)] += 1
        yield foe._replace(serial=seen[fold(foe.name)]) if totals[fold(foe.name)] > 1 else foe


def _surprised(
    encounter: Encounter, heroes: Sequence[Hero], foes: Sequence[Foe], problems: Problems
) -> Iterator[str]:
    meant: dict[str, list[str]] = {HEROES: [hero.name for hero in heroes], MONSTERS: []}
    meant |= {hero.name: [hero.name] for hero in heroes if hero.name not in meant}
    # With no side of that name, 'monsters' means all who are not with the heroes.
    means_all = all(foe.side != MONSTERS for foe in foes)
    for foe in foes:
        is_meant = means_all and foe.side != HEROES
        for name in {foe.side, foe.name, foe.label, MONSTERS if is_meant else foe.side}:
            meant.setdefault(name, []).append(foe.label)
    folded = {fold(name): labels for name, labels in meant.items()}
    for typed in encounter.surprised:
        keys = map(fold, (typed, _side(typed, {}), *counts.singulars(typed)))
        if key := next((key for key in keys if key in folded), None):
            yield from folded[key]
        elif fold(typed) not in (*spellings("values", ("no",)), "nobody", "no_one", "ingen"):
            place = place_of(typed, encounter.at("surprised"))
            problems.error(
                place,
                f"there is no side or combatant {quoted(typed)} here. {advice(typed, sorted(meant))}",
            )


def fight(number: int, encounter: Encounter, party: Sequence[Hero], catalogue: Catalogue) -> Fight:
    heroes = _heroes(encounter, party, catalogue)
    foes = tuple(_lettered(list(_foes(encounter, heroes, catalogue)), heroes))
    surprised = frozenset(
        _surprised(encounter, heroes, foes, catalogue.problems) if encounter.surprised else ()
    )
    return Fight(number, encounter, heroes, foes, surprised)
