"""How one of the file's own monsters was read, and what it has from its base."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypedDict

from frayprint.api.loading import LoadedNight
from frayprint.diagnostics.problems import Problems
from frayprint.documents.wording.actions import action_text, in_short, repeated
from frayprint.documents.wording.brp import metres, skill_words
from frayprint.documents.wording.routines import ways_in_words
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.loading.stock import read_record
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import Move
from frayprint.scenario.games import is_of_5e, is_of_board_game, is_rolled_under
from frayprint.scenario.monsters import Monster
from frayprint.scenario.multiattack.routine import UnreadMultiattack
from frayprint.scenario.records.listed import Listed
from frayprint.scenario.rounds import name_key
from frayprint.scenario.spells.spell import Spell
from frayprint.scenario.unread import unread_figures
from frayprint.systems.choosing import choose_systems
from frayprint.words import Words, join_parts, load_words


class ActionReading(TypedDict):
    name: str
    # As the card has it.
    text: str
    # The figures that the sheets use. Empty for a text that has none.
    reading: str
    is_whole: bool
    # The figures of its text that were not read.
    unread: list[str]
    # Whether `text`, if it were typed, would be read the same.
    can_rewrite: bool


class MonsterReadings(NamedTuple):
    # By section, one for each action that is typed. None if it could not be read at all.
    own: dict[str, list[ActionReading | None]]
    inherited: dict[str, list[ActionReading]]
    # The figures of the monster that it is based on, as they could be typed.
    base: dict[str, str]
    # The system whose kind of figures it has, if that can be told.
    game: str | None


UNKNOWN = MonsterReadings({}, {}, {}, None)


def monster_readings(
    loaded: LoadedNight, index: int, typed: dict[str, Any], language: str
) -> MonsterReadings:
    """`typed` is the form data of the file's monster at `index`."""
    catalogue = Catalogue(loaded.known_monsters, Problems(), loaded.night.edition)
    listed = loaded.known_monsters[index]
    monster = catalogue.monster(listed)
    if monster is None:
        return UNKNOWN
    monster = _in_the_nights_terms(monster, loaded)
    words = load_words(language, None, Problems())
    own, inherited = {}, {}
    for section, actions in monster.sections.items():
        found = [_reading(action, monster, words) for action in actions]
        own[section] = _take_typed(found, typed.get(section))
        inherited[section] = found
    base = _base_of(listed, catalogue)
    # A new 'Troll' stands for the bestiary's only until it is given a figure.
    game = None if typed.keys() <= {"name"} else _game(monster)
    return MonsterReadings(own, inherited, _figures(base, words) if base else {}, game)


def _base_of(listed: Listed, catalogue: Catalogue) -> Monster | None:
    own = read_record(Monster, listed, Problems())
    if own is None or not own.based_on:
        return None
    found = catalogue.look_up(own.based_on, (listed,), own.edition)
    return catalogue.monster(found, (listed,)) if found else None


def _in_the_nights_terms(monster: Monster, loaded: LoadedNight) -> Monster:
    """The board reads some figures in its own way."""
    systems = loaded.systems.names
    alone = loaded.night._replace(monsters=(monster,), fights=(), wandering=(), systems=systems)
    return choose_systems(alone, Problems()).night.monsters[0]


def _game(monster: Monster) -> str | None:
    if is_of_board_game(monster):
        return "board"
    return "confl" if is_of_5e(monster) else None


def _figures(base: Monster, words: Words) -> dict[str, str]:
    figures = base.model_dump(mode="json").items()
    return {
        key: words.term(getattr(base, key)) if isinstance(getattr(base, key), str) else str(value)
        for key, value in figures
        if isinstance(value, str | int) and not isinstance(value, bool)
    }


def _take_typed(found: list[ActionReading], typed: object) -> list[ActionReading | None]:
    """Takes the reading of each typed action out of `found`, which leaves the inherited ones."""
    taken: list[ActionReading | None] = []
    for action in typed if isinstance(typed, list) else []:
        name = str(action.get("name", "")) if isinstance(action, dict) else ""
        match = _namesake(name, found) if name else None
        if match:
            found.remove(match)
        taken.append(match)
    return taken


def _namesake(name: str, found: Sequence[ActionReading]) -> ActionReading | None:
    """A weapon's figures may be typed after its name, and are then no part of it."""
    key = name_key(name)
    same = [one for one in found if one["name"] == name]
    alike = [one for one in found if name_key(one["name"]) == key]
    opening = [one for one in found if key.startswith(f"{name_key(one['name'])}_")]
    return next(iter(same + alike + opening), None)


def _reading(action: Action, monster: Monster, words: Words) -> ActionReading:
    routines = monster.rounds.read(action)
    unread: list[str] = []
    if isinstance(routines, UnreadMultiattack):
        reading = ""
    elif routines:
        reading = ways_in_words(routines, words)
    elif is_rolled_under(action):
        reading = _weapon_in_short(action, words)
    else:
        cast = monster.as_cast(action).spell if isinstance(action, Spell) else action
        unread = list(dict.fromkeys(unread_figures(cast)))
        reading = _moves_in_short(cast.readings, words) or _spells_of(action, monster)
    text = action_text(action, monster, words)
    retyped = Action.model_construct({"name", "text"}, name=action.name, text=text)
    is_same = _moves_in_short(retyped.readings, words) == _moves_in_short(action.readings, words)
    return {
        "name": str(action.name),
        "text": text,
        "can_rewrite": is_same and not (action.combines or action.casts or is_rolled_under(action)),
        "reading": reading,
        "is_whole": not (unread or isinstance(routines, UnreadMultiattack)),
        "unread": unread,
    }


def _weapon_in_short(action: Action, words: Words) -> str:
    figures = {
        "skill": skill_words(action.skill, words),
        "damage": words.dice(action.damage),
        "range": metres(action.range, words),
        "parry": skill_words(action.parry, words),
    }
    stated = (f"{words(f'fighter.{key}')} {text}" for key, text in figures.items() if text)
    return join_parts(stated, " · ")


def _spells_of(action: Action, monster: Monster) -> str:
    return join_parts(cast.name for cast in monster.cast_spells if cast.action == action.name)


def _moves_in_short(moves: Sequence[Move], words: Words) -> str:
    """Only what was read: with its text, a move would fall back on its own words."""
    lines = []
    for move in moves:
        figures = in_short(move._replace(text="", unread=(), gist=""), words)
        is_named = move.times > 1 or move.name != moves[-1].name or move.name != moves[0].name
        if figures:
            lines.append(f"{repeated(move.name, move.times)} {figures}" if is_named else figures)
    return "; ".join(lines)
