"""Reads a scenario, with all that it includes, into a night.

Mistakes are gathered in `problems`, and the night holds whatever could be read around them.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from frayprint import limits
from frayprint.diagnostics.errors import OptionError
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.keeping import Keeper
from frayprint.loading.encounters import encounters_at, encounters_with_heroes, tonights_encounters
from frayprint.loading.fight_choice import (
    WHOLE_NIGHT,
    FightChoice,
    Focus,
    choose_encounters,
    improvised_encounter,
)
from frayprint.loading.fights import build_fight
from frayprint.loading.language import language_code
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.loading.parties import gather_party
from frayprint.loading.plausibility import question_figures
from frayprint.loading.sources.reader import Reader, path_beside
from frayprint.loading.stock import Stock
from frayprint.loading.wandering import wandering_tables
from frayprint.scenario.games import is_of_board_game
from frayprint.scenario.heroes import Hero
from frayprint.scenario.model import Encounter, ScenarioHead
from frayprint.scenario.monsters import Monster, distinct_monsters
from frayprint.scenario.night import Fight, Night
from frayprint.scenario.records.listed import Listed
from frayprint.scenario.vocabulary import meaning
from frayprint.scenario.wandering import Wandering
from frayprint.yamltree import Place, place_of


class ReadScenario(NamedTuple):
    night: Night
    # Those of the scenario and of all that it includes, to make a `Catalogue` of.
    known_monsters: tuple[Listed, ...]


def read_scenario(
    path: Path, problems: Problems, edition: str | None = None, choice: FightChoice = WHOLE_NIGHT
) -> ReadScenario:
    reader = Reader(problems)
    reader.add(path)
    return _scenario_in(reader.stock, path, problems, edition, choice)


def read_scenario_text(
    text: str,
    path: Path,
    problems: Problems,
    edition: str | None = None,
    choice: FightChoice = WHOLE_NIGHT,
    keeper: Keeper | None = None,
) -> ReadScenario:
    """`path` is never read. Messages name it, and includes and fonts are relative to it."""
    reader = Reader(problems, keeper)
    reader.add_text(text, path)
    return _scenario_in(reader.stock, path, problems, edition, choice, keeper)


def night_without_file(problems: Problems, edition: str | None, choice: FightChoice) -> Night:
    """It has no party, and no fight but an improvised one."""
    if choice.is_whole_night:
        return Night(edition=edition)
    fights = _fights(Stock(), (), Catalogue((), problems, edition), choice)
    monsters = distinct_monsters(_fighting_monsters(fights))
    return Night(edition=edition, fights=fights, monsters=monsters, is_excerpt=True)


def _scenario_in(
    stock: Stock,
    path: Path,
    problems: Problems,
    edition: str | None,
    choice: FightChoice,
    keeper: Keeper | None = None,
) -> ReadScenario:
    if not stock.scenarios:
        problems.stop_on_errors()
        raise problems.fatal(Place(str(path)), Message("loading.not_a_scenario"))
    if stock.scenarios[0].is_bare and not problems.error_count:
        raise problems.fatal(Place(str(path)), Message("loading.empty_file"))
    catalogue = Catalogue(stock.monsters, problems, edition or stock.edition, keeper)
    night = build_night(stock, path, catalogue, choice)
    return ReadScenario(night, tuple(stock.monsters))


def build_night(
    stock: Stock, path: Path, catalogue: Catalogue, choice: FightChoice = WHOLE_NIGHT
) -> Night:
    """The stock's first scenario is the night's own. The others fill in what it leaves unsaid."""
    scenarios = stock.scenarios
    with_language = next((scenario for scenario in scenarios if scenario.language), scenarios[0])
    language = language_code(with_language.language)
    if language:
        catalogue.problems.language = language
    own_monsters = _own_monsters(stock, catalogue, choice.focus)
    party = gather_party(stock, catalogue)
    fights = _fights(stock, party, catalogue, choice)
    monsters = distinct_monsters(_fighting_monsters(fights))
    wandering: tuple[Wandering, ...] = ()
    if choice.focus and choice.focus.monster is not None:
        monsters = tuple(own_monsters)
    if choice.is_whole_night or (choice.focus and choice.focus.has_wandering):
        wandering = wandering_tables(scenarios, party, catalogue)
        wanderers = [monster for table in wandering for monster in table.monsters]
        monsters = distinct_monsters([*(monsters or own_monsters), *wanderers])
    question_figures([*party, *own_monsters, *monsters], fights, catalogue.problems)
    unseen = _fights_with_guests(stock, party, catalogue) if choice.focus == Focus() else []
    return Night(
        title=scenarios[0].title or path.stem,
        language=language,
        language_place=with_language.at("language"),
        edition=catalogue.edition,
        paper=next((scenario.paper for scenario in scenarios if scenario.paper), None),
        systems=_named_systems(stock),
        fonts=_fonts(scenarios),
        includes=tuple(stock.includes),
        party=party,
        heroes=_heroes_taking_part(party, [*fights, *unseen]),
        fights=fights,
        wandering=wandering,
        is_excerpt=not choice.is_whole_night,
        monsters=monsters,
        house_rules=tuple(scenario.rules for scenario in reversed(scenarios) if scenario.rules),
        place=Place(str(path)),
    )


def _named_systems(stock: Stock) -> tuple[str, ...]:
    return next((scenario.systems for scenario in stock.scenarios if scenario.systems), ())


def _own_monsters(stock: Stock, catalogue: Catalogue, focus: Focus | None) -> list[Monster]:
    records = stock.own_monsters
    if focus:
        records = [listed for position, listed in enumerate(records) if position == focus.monster]
    monsters = [monster for monster in map(catalogue.monster, records) if monster]
    is_board_alone = {meaning("values", name) for name in _named_systems(stock)} == {"board"}
    for monster in monsters:
        # A few figures under a known name were most likely meant as changes to that monster.
        is_sketch = not (
            monster.actions or monster.based_on or monster.srd or is_of_board_game(monster)
        )
        if is_sketch and catalogue.has_several(monster.name, counts_bestiary=not is_board_alone):
            what = Message("loading.replaces_known", name=monster.name)
            catalogue.problems.note(monster.at(), what)
    return monsters


def _fighting_monsters(fights: Iterable[Fight]) -> list[Monster]:
    return [foe.monster.usual for fight in fights for foe in fight.foes]


def _chosen_encounters(
    stock: Stock, catalogue: Catalogue, choice: FightChoice
) -> Iterable[tuple[int, Encounter]]:
    """Each with the number that it has in the whole night."""
    if choice.vs is not None:
        return [(1, improvised_encounter(choice.vs, catalogue))]
    problems = catalogue.problems
    if choice.focus:
        position = choice.focus.encounter
        return [] if position is None else encounters_at(position, stock, problems)
    if choice.is_whole_night:
        return enumerate(tonights_encounters(stock, problems), 1)
    encounters = list(tonights_encounters(stock, problems))
    # An encounter that could not be read would put the numbers out.
    problems.stop_on_errors()
    try:
        numbers = choose_encounters(encounters, choice.encounters)
    except OptionError as error:
        error.language = problems.message_language
        raise
    return [(number, encounters[number - 1]) for number in sorted(numbers)]


def _fights(
    stock: Stock, party: Sequence[Hero], catalogue: Catalogue, choice: FightChoice
) -> tuple[Fight, ...]:
    fights = []
    foe_count = 0
    for number, encounter in _chosen_encounters(stock, catalogue, choice):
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


def _fights_with_guests(stock: Stock, party: Sequence[Hero], catalogue: Catalogue) -> list[Fight]:
    """Those that may bring in an absent hero. They are not shown, and nor are their mistakes."""
    if not any(hero.absent for hero in party):
        return []
    with catalogue.problems.held():
        encounters = encounters_with_heroes(stock, catalogue.problems)
        return [build_fight(number, each, party, catalogue) for number, each in encounters]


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
