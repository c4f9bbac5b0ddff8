"""Reads a scenario, with all that it includes, into a night."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from frayprint import limits
from frayprint.diagnostics.english import quoted
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import nearest
from frayprint.loading.catalogue import Catalogue, validated
from frayprint.loading.fights import fight
from frayprint.loading.sources import Reader, Stock, own_entries, path_beside
from frayprint.scenario.creatures import Hero, Monster
from frayprint.scenario.listed import Listed
from frayprint.scenario.model import Encounter, Scenario
from frayprint.scenario.night import Fight, Night
from frayprint.scenario.vocabulary import meaning
from frayprint.yamltree import Place, fold, place_of


class ReadScenario(NamedTuple):
    night: Night
    # Those of the scenario and of all that it includes, to make a `Catalogue` of.
    known_monsters: tuple[Listed, ...]


def _party(stock: Stock, catalogue: Catalogue) -> tuple[Hero, ...]:
    heroes: dict[str, Hero] = {}
    for hero in (hero for scenario in stock.scenarios for hero in scenario.heroes):
        if len(heroes) >= limits.HEROES:
            raise catalogue.problems.fatal(
                hero.at(), f"a night is limited to {limits.HEROES} heroes."
            )
        if twin := heroes.get(fold(hero.name)):
            message = (
                f"there is already a hero {quoted(hero.name)}, at {twin.at()}. Rename one of them."
            )
            catalogue.problems.error(hero.at(), message)
        else:
            heroes[fold(hero.name)] = catalogue.equipped(hero)
    return tuple(heroes.values())


def _encounters(own: list[Listed], stock: Stock, problems: Problems) -> Iterator[Encounter]:
    """The file's own, then those of included files. One with no monsters fetches its namesake from those."""
    stored = {fold(listed.name): listed for listed in reversed([*stock.encounters, *stock.shelved])}
    has_chosen = False
    for encounter in filter(None, (validated(Encounter, listed, problems) for listed in own)):
        namesake = None if encounter.monsters else stored.get(fold(encounter.name))
        base = namesake and validated(Encounter, namesake, problems)
        has_chosen = has_chosen or bool(namesake)
        if not (namesake or encounter.monsters):
            guess = nearest(encounter.name, (listed.name for listed in stored.values()))
            fix = f"Did you mean '{guess}'?" if guess else "List them under its 'monsters'."
            problems.note(encounter.at(), f"{quoted(encounter.name)} has no monsters. {fix}")
        yield base.under(encounter) if base else encounter
    if not has_chosen:
        further = stock.encounters if own else [*stock.encounters, *stock.shelved]
        yield from filter(None, (validated(Encounter, listed, problems) for listed in further))


def _fights(
    encounters: Iterator[Encounter], party: tuple[Hero, ...], catalogue: Catalogue
) -> Iterator[Fight]:
    total = 0
    for number, encounter in enumerate(encounters, 1):
        found = fight(number, encounter, party, catalogue)
        if (
            total := total + len(found.foes)
        ) > limits.MONSTERS_IN_NIGHT or number > limits.ENCOUNTERS:
            limit = f"{limits.ENCOUNTERS:,} encounters and {limits.MONSTERS_IN_NIGHT:,} monsters"
            raise catalogue.problems.fatal(
                encounter.at(), f"a night is limited to {limit}. Split the file."
            )
        yield found


def distinct_monsters(monsters: list[Monster]) -> tuple[Monster, ...]:
    """Each monster once."""
    return tuple({monster.identity: monster for monster in monsters}.values())


def night_of(stock: Stock, path: Path, problems: Problems) -> Night:
    """The first scenario in the stock is the night's own; what it leaves unsaid may come from the others."""
    scenarios = stock.scenarios
    catalogue = Catalogue(stock.monsters, problems)
    own_monsters = [monster for listed in stock.own if (monster := catalogue.monster(listed))]
    for monster in own_monsters:
        if not (monster.actions or monster.based_on or monster.srd) and catalogue.is_shadowing(
            monster.name
        ):
            fix = f"To keep its attacks and other figures, add 'based_on: {monster.name}'."
            problems.note(
                monster.at(), f"this replaces the {monster.name} that is already known. {fix}"
            )
    party = _party(stock, catalogue)
    encounters = _encounters(own_entries(Encounter, scenarios[0].encounters), stock, problems)
    fights = tuple(_fights(encounters, party, catalogue))
    language = next(
        (scenario for scenario in scenarios if scenario.language), Scenario.model_construct()
    )
    return Night(
        title=scenarios[0].title or path.stem,
        language=meaning("values", language.language).casefold(),
        language_place=language.at("language"),
        paper=next((scenario.paper for scenario in scenarios if scenario.paper), None),
        systems=next((scenario.systems for scenario in scenarios if scenario.systems), ()),
        fonts=tuple(
            (path_beside(scenario.at().file, typed), place_of(typed, scenario.at("fonts")))
            for scenario in scenarios
            for typed in scenario.fonts
        ),
        heroes=tuple(
            hero
            for hero in party
            if not hero.absent or any(hero.name == h.name for f in fights for h in f.heroes)
        ),
        fights=fights,
        monsters=distinct_monsters(
            [foe.monster for fight in fights for foe in fight.foes] or own_monsters
        ),
        house_rules=tuple(scenario.rules for scenario in reversed(scenarios) if scenario.rules),
        place=Place(str(path)),
    )


def read_night(path: Path, problems: Problems) -> Night:
    """Mistakes are gathered in `problems`; the night holds whatever could be read around them."""
    return read_scenario(path, problems).night


def read_night_text(text: str, path: Path, problems: Problems) -> Night:
    return read_scenario_text(text, path, problems).night


def read_scenario(path: Path, problems: Problems) -> ReadScenario:
    reader = Reader(problems)
    reader.add(path)
    return _scenario_in(reader, path, problems)


def read_scenario_text(text: str, path: Path, problems: Problems) -> ReadScenario:
    reader = Reader(problems)
    reader.add_text(text, path)
    return _scenario_in(reader, path, problems)


def _scenario_in(reader: Reader, path: Path, problems: Problems) -> ReadScenario:
    if not reader.stock.scenarios:
        problems.stop_on_errors()
        raise problems.fatal(
            Place(str(path)),
            "this is not a scenario. Name it under 'include' in one, or print its cards with 'frayprint monsters'.",
        )
    if not reader.stock.scenarios[0].origin and not problems.error_count:
        raise problems.fatal(
            Place(str(path)), "the file is empty. 'frayprint init' writes a scenario to start from."
        )
    return ReadScenario(night_of(reader.stock, path, problems), tuple(reader.stock.monsters))
