"""One line of an encounter's monsters: which monster it means, and how many."""

from typing import NamedTuple

from frayprint.bestiary.shelves import ShelfRecord
from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import did_you_mean, nearest
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.loading.rolled_hp import HitPointRoller, hit_dice
from frayprint.scenario import counts
from frayprint.scenario.creatures import FORMULA_KEYS
from frayprint.scenario.model import ROLL, Entry
from frayprint.scenario.monsters import Monster
from frayprint.scenario.values import Amount, is_formula
from frayprint.yamltree import Pairs

# What a line may state of its monster, besides hit points.
_FIGURES = ("ac", "dexterity", "combat_skill", "parry", "armour", "damage_bonus", "hit_locations")
# A name this like a known one, from 0 to 1, is a misspelling and not a new monster.
_MISSPELT = 0.8


class CountedMonster(NamedTuple):
    number: int
    # None once the reason is reported.
    monster: Monster | None
    # One for each of them, if the line lists them.
    own_hp: tuple[Amount, ...]
    rolled_count: counts.RolledCount | None


def read_entry(entry: Entry, catalogue: Catalogue, roller: HitPointRoller) -> CountedMonster:
    count_and_name = split_entry_name(entry, catalogue)
    if count_and_name is None:
        name = entry.name
        typed_count = str(entry.origin.get("count", ""))
        number = entry.count or len(entry.hp) or 1
    else:
        typed_count, name = count_and_name
        number = _count_in_name(typed_count, entry, catalogue.problems)
    monster = _monster(name, entry, catalogue)
    if monster and entry.hp == (ROLL,):
        own_hp = _roll_hit_points(entry, monster, number, roller, catalogue.problems)
    else:
        own_hp = _own_hit_points(entry, number, catalogue.problems)
    return CountedMonster(number, monster, own_hp, counts.rolled_count(typed_count))


def split_entry_name(entry: Entry, catalogue: Catalogue) -> tuple[str, str] | None:
    """A count and a name. A known name is taken whole, even if it looks as if it held a count."""
    return None if catalogue.has(entry.name) else counts.split_count(entry.name)


def _roll_hit_points(
    entry: Entry, monster: Monster, number: int, roller: HitPointRoller, problems: Problems
) -> tuple[Amount, ...]:
    dice = hit_dice(monster)
    if dice is None:
        problems.error(entry.at("hp"), Message("lineup.no_hit_dice", name=monster.name))
        return ()
    return tuple(roller.roll(monster.name, dice) for _ in range(number))


def _own_hit_points(entry: Entry, number: int, problems: Problems) -> tuple[Amount, ...]:
    if len(entry.hp) <= 1:
        return ()
    listed = tuple(hp for hp in entry.hp if isinstance(hp, Amount))
    if ROLL in entry.hp:
        problems.error(entry.at("hp"), Message("lineup.roll_in_list"))
    elif len(listed) < len(entry.hp):
        problems.error(entry.at("hp"), Message("readers.hit_points"))
    elif len(listed) != number:
        what = Message("readers.hp_list", listed=len(listed), monsters=number)
        problems.error(entry.at("hp"), what)
    else:
        return listed
    return ()


def _count_in_name(typed: str, entry: Entry, problems: Problems) -> int:
    try:
        number = counts.count(typed)
    except InvalidValue as error:
        problems.error(entry.at(), Message("loading.bad_count", typed=typed, fix=error.message))
        return entry.count or 1
    if entry.count is not None and entry.count != number:
        what = Message("loading.two_counts", in_name=number, in_key=entry.count)
        problems.error(entry.at("count"), what)
    return number


def _monster(name: str, entry: Entry, catalogue: Catalogue) -> Monster | None:
    figures = {key: getattr(entry, key) for key in _FIGURES if key in entry.model_fields_set}
    if len(entry.hp) == 1 and entry.hp != (ROLL,):
        figures["hp"] = entry.hp[0]
    has_figures = bool(figures) or len(entry.hp) > 1
    if has_figures and _is_new_name(name, entry.edition, catalogue):
        monster: Monster | None = _describe_on_the_spot(name, entry, catalogue)
    else:
        monster = catalogue.find(name, entry.at(), edition=entry.edition)
    if monster is None or not figures:
        return monster
    if entry.hit_locations:
        figures["hit_locations"] = monster.hit_locations | entry.hit_locations
    formulas = {
        key.upper(): str(entry.origin[key])
        for key in FORMULA_KEYS
        if is_formula(entry.origin.get(key))
    }
    # The line's origin tells later messages where each figure was typed.
    origin = Pairs(monster.origin | {key: entry.origin.get(key) for key in figures})
    origin.place = monster.origin.place
    return monster.changed(details=monster.details | formulas, **figures).typed_as(origin)


def _is_new_name(name: str, edition: str | None, catalogue: Catalogue) -> bool:
    if catalogue.claims(name, edition):
        return False
    return not nearest(name, catalogue.claimed_names(edition), _MISSPELT)


def _describe_on_the_spot(name: str, entry: Entry, catalogue: Catalogue) -> Monster:
    """A monster that has nothing but the line's figures."""
    if fix := _what_may_be_meant(name, catalogue):
        catalogue.problems.note(entry.at(), Message("loading.only_figures", name=name, fix=fix))
    return Monster.model_construct().under(entry).changed(name=name, hp=None, edition=None)


def _what_may_be_meant(name: str, catalogue: Catalogue) -> Message | None:
    if isinstance(namesake := catalogue.look_up(name), ShelfRecord):
        return Message("loading.in_other_edition", edition=namesake.edition)
    guess = nearest(name, catalogue.claimed_names())
    return did_you_mean(guess) if guess else None
