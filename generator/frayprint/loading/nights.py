"""Reads a scenario, with all that it includes, into a night.

Mistakes are gathered in `problems`, and the night holds whatever could be read around them.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.loading.catalogue import Catalogue
from frayprint.loading.encounters import tonights_encounters
from frayprint.loading.fights import build_fight
from frayprint.loading.language import language_code
from frayprint.loading.plausibility import question_figures
from frayprint.loading.sources import Reader, path_beside
from frayprint.loading.stock import Stock
from frayprint.scenario.creatures import Hero, Monster
from frayprint.scenario.listed import Listed
from frayprint.scenario.model import ScenarioHead
from frayprint.scenario.night import Fight, Night
from frayprint.yamltree import Place, fold, place_of


class ReadScenario(NamedTuple):
    night: Night
    # Those of the scenario and of all that it includes, to make a `Catalogue` of.
    known_monsters: tuple[Listed, ...]


def read_night(path: Path, problems: Problems) -> Night:
    return read_scenario(path, problems).night


def read_night_text(text: str, path: Path, problems: Problems) -> Night:
    return read_scenario_text(text, path, problems).night


def read_scenario(path: Path, problems: Problems, edition: str | None = None) -> ReadScenario:
    reader = Reader(problems)
    reader.add(path)
    return _scenario_in(reader.stock, path, problems, edition)


def read_scenario_text(
    text: str, path: Path, problems: Problems, edition: str | None = None
) -> ReadScenario:
    """`path` is never read. Messages name it, and includes and fonts are relative to it."""
    reader = Reader(problems)
    reader.add_text(text, path)
    return _scenario_in(reader.stock, path, problems, edition)


def _scenario_in(stock: Stock, path: Path, problems: Problems, edition: str | None) -> ReadScenario:
    if not stock.scenarios:
        problems.stop_on_errors()
        raise problems.fatal(Place(str(path)), Message("loading.not_a_scenario"))
    if stock.scenarios[0].is_bare and not problems.error_count:
        raise problems.fatal(Place(str(path)), Message("loading.empty_file"))
    night = build_night(stock, path, Catalogue(stock.monsters, problems, edition or stock.edition))
    return ReadScenario(night, tuple(stock.monsters))


def build_night(stock: Stock, path: Path, catalogue: Catalogue) -> Night:
    """The stock's first scenario is the night's own. The others fill in what it leaves unsaid."""
    scenarios = stock.scenarios
    with_language = next((scenario for scenario in scenarios if scenario.language), scenarios[0])
    language = language_code(with_language.language)
    if language:
        catalogue.problems.language = language
    own_monsters = _own_monsters(stock, catalogue)
    party = _party(scenarios, catalogue)
    fights = _fights(stock, party, catalogue)
    fighting_monsters = [foe.monster.usual for fight in fights for foe in fight.foes]
    monsters = distinct_monsters(fighting_monsters or own_monsters)
    question_figures([*party, *own_monsters, *monsters], fights, catalogue.problems)
    return Night(
        title=scenarios[0].title or path.stem,
        language=language,
        language_place=with_language.at("language"),
        edition=catalogue.edition,
        paper=next((scenario.paper for scenario in scenarios if scenario.paper), None),
        systems=next((scenario.systems for scenario in scenarios if scenario.systems), ()),
        fonts=_fonts(scenarios),
        heroes=_heroes_taking_part(party, fights),
        fights=fights,
        monsters=monsters,
        house_rules=tuple(scenario.rules for scenario in reversed(scenarios) if scenario.rules),
        place=Place(str(path)),
    )


def distinct_monsters(monsters: Iterable[Monster]) -> tuple[Monster, ...]:
    return tuple({monster.identity: monster for monster in monsters}.values())


def _own_monsters(stock: Stock, catalogue: Catalogue) -> list[Monster]:
    monsters = [monster for monster in map(catalogue.monster, stock.own_monsters) if monster]
    for monster in monsters:
        # A few figures under a known name were most likely meant as changes to that monster.
        is_sketch = not (monster.actions or monster.based_on or monster.srd)
        if is_sketch and catalogue.has_several(monster.name):
            what = Message("loading.replaces_known", name=monster.name)
            catalogue.problems.note(monster.at(), what)
    return monsters


def _party(scenarios: Sequence[ScenarioHead], catalogue: Catalogue) -> tuple[Hero, ...]:
    problems = catalogue.problems
    party: dict[str, Hero] = {}
    for scenario in scenarios:
        for hero in scenario.heroes:
            if len(party) >= limits.HEROES:
                raise problems.fatal(hero.at(), Message("loading.party_size", limit=limits.HEROES))
            if twin := party.get(fold(hero.name)):
                what = Message("loading.twin_hero", name=hero.name, place=str(twin.at()))
                problems.error(hero.at(), what)
            else:
                party[fold(hero.name)] = catalogue.armoury.equip_hero(hero)
    return tuple(party.values())


def _fights(stock: Stock, party: Sequence[Hero], catalogue: Catalogue) -> tuple[Fight, ...]:
    fights = []
    foe_count = 0
    for number, encounter in enumerate(tonights_encounters(stock, catalogue.problems), 1):
        fight = build_fight(number, encounter, party, catalogue)
        foe_count += len(fight.foes)
        if foe_count > limits.MONSTERS_IN_NIGHT or number > limits.ENCOUNTERS:
            too_large = Message(
                "loading.night_size",
                encounters=limits.ENCOUNTERS,
                monsters=limits.MONSTERS_IN_NIGHT,
            )
            raise catalogue.problems.fatal(encounter.at(), too_large)
        fights.append(fight)
    return tuple(fights)


def _heroes_taking_part(party: Sequence[Hero], fights: Sequence[Fight]) -> tuple[Hero, ...]:
    """One who is absent for the night still counts if some fight brings them in."""
    in_some_fight = {hero.name for fight in fights for hero in fight.heroes}
    return tuple(hero for hero in party if not hero.absent or hero.name in in_some_fight)


def _fonts(scenarios: Sequence[ScenarioHead]) -> tuple[tuple[Path, Place], ...]:
    """Each font's file, and where it was named."""
    return tuple(
        (path_beside(scenario.at().file, typed), place_of(typed, scenario.at("fonts")))
        for scenario in scenarios
        for typed in scenario.fonts
    )
