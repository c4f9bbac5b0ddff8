"""What a scenario states that CONFL does not allow. Most of it stands, and earns a note."""

import re
from collections.abc import Iterable

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import did_you_mean, nearest, suggest
from frayprint.scenario.heroes import Hero
from frayprint.scenario.model import Encounter
from frayprint.scenario.night import Foe
from frayprint.scenario.vocabulary import meaning, spellings
from frayprint.systems.confl.rules import hate, volleys
from frayprint.systems.confl.rules.lineup import Lineup, can_shoot
from frayprint.systems.confl.rules.mobbing import mobbing_limit
from frayprint.systems.confl.settings import ConflSettings

# How alike a word must be to one of ours, from 0 to 1, to be a slip and not the table's own.
ANCESTRY_SLIP = 0.85
CLASS_SLIP = 0.8
# The dots that are either a plus or a minus.
SIGNED_DOTS = ("C", "N")
_SOUNDS_FRIENDLY = re.compile(r"ally|allie|friend|vän", re.IGNORECASE)


def review_night(
    heroes: Iterable[Hero], lineups: Iterable[Lineup], rules: ConflSettings, problems: Problems
) -> None:
    for hero in heroes:
        _review_level(hero, problems)
        if rules.order_by == "class":
            _review_ancestry(hero, rules, problems)
            _review_class(hero, rules, problems)
        elif rules.order_by == "hp" and not hero.hp:
            problems.note(hero.at(), Message("confl.no_hp", hero=hero.name))
    for lineup in lineups:
        review_setting(lineup.fight.encounter, rules, problems)
        _review_protectors(lineup, rules, problems)
        for hero in lineup.fight.heroes:
            _review_dots(hero, problems)
        for foe in lineup.fight.foes:
            _review_side(foe, problems)
        _review_back_rank(lineup, rules, problems)
        _review_stated_pairs(lineup, rules, problems)


def _review_level(hero: Hero, problems: Problems) -> None:
    total = sum(level or 0 for level in hero.typed_levels)
    if hero.level and hero.typed_levels and all(hero.typed_levels) and total != hero.level:
        both = Message("lineup.two_levels", hero=hero.name, level=hero.level, total=total)
        problems.note(hero.at("level"), both)


def _review_ancestry(hero: Hero, rules: ConflSettings, problems: Problems) -> None:
    if hate.last_ancestry(hero, rules):
        return
    if guess := nearest(hero.ancestry, rules.last_ancestries, ANCESTRY_SLIP):
        slip = Message("confl.ancestry_slip", typed=hero.ancestry, fix=did_you_mean(guess))
        problems.error(hero.at("ancestry"), slip)


def _review_class(hero: Hero, rules: ConflSettings, problems: Problems) -> None:
    if slip := _class_slip(hero, rules):
        problems.error(hero.at("class_"), slip)
    elif hate.class_of(hero, rules) is None:
        problems.note(hero.at("class_"), _unlisted_class(hero, rules))


def _class_slip(hero: Hero, rules: ConflSettings) -> Message | None:
    known = [*hate.listed_classes(rules), *(name.capitalize() for name in spellings("classes"))]
    for calling in hate.callings(hero.class_text, rules):
        if calling.known:
            continue
        for word in (calling.typed, *calling.typed.split()):
            if guess := nearest(word, known, CLASS_SLIP):
                return Message("confl.class_slip", typed=calling.typed, fix=did_you_mean(guess))
    return None


def _unlisted_class(hero: Hero, rules: ConflSettings) -> Message:
    if meaning("classes", rules.unlisted_class) in hate.listed_classes(rules):
        where = Message("confl.with_class", name=rules.unlisted_class)
    else:
        where = Message("confl.last")
    if hero.class_:
        return Message("confl.unlisted_class", typed=hero.class_text, hero=hero.name, where=where)
    return Message("confl.no_class", hero=hero.name, where=where)


def review_setting(encounter: Encounter, rules: ConflSettings, problems: Problems) -> None:
    if encounter.setting and not volleys.setting_of(encounter, rules):
        fix = suggest(encounter.setting, volleys.known_settings(rules), topic="values")
        unknown = Message("confl.unknown_setting", typed=encounter.setting, fix=fix)
        problems.error(encounter.at("setting"), unknown)


def _review_protectors(lineup: Lineup, rules: ConflSettings, problems: Problems) -> None:
    in_back = [hero for hero in lineup.present if hero.rank == "back"]
    if not in_back:
        return
    hero = in_back[0]
    in_front = len(lineup.present) - len(in_back)
    if not in_front:
        problems.note(hero.at("rank"), Message("confl.no_front_rank"))
    elif in_front < rules.protectors:
        too_few = Message(
            "confl.few_protectors", needed=rules.protectors, found=in_front, hero=hero.name
        )
        problems.note(hero.at("rank"), too_few)


def _review_dots(hero: Hero, problems: Problems) -> None:
    for letter in SIGNED_DOTS:
        if {f"{letter}+", f"{letter}-"} <= hero.opening_dots:
            both = Message("confl.both_dots", hero=hero.name, letter=letter)
            problems.error(hero.at("dots"), both)


def _review_side(foe: Foe, problems: Problems) -> None:
    if _SOUNDS_FRIENDLY.match(foe.side):
        problems.note(foe.entry.at("side"), Message("confl.not_an_ally", monster=foe.name))


def _review_back_rank(lineup: Lineup, rules: ConflSettings, problems: Problems) -> None:
    wanted = len(lineup.front) * rules.front_per_hero
    in_front = sum(position.in_front for position in lineup.positions)
    for foe in (position.foe for position in lineup.positions if position.in_back):
        if in_front < wanted:
            place = foe.entry.at("rank" if foe.entry.rank else "against")
            problems.note(place, Message("confl.stays_in_back", monster=foe.name, wanted=wanted))
        if not can_shoot(foe):
            problems.note(foe.entry.at("rank"), Message("confl.cannot_shoot", monster=foe.name))


def _review_stated_pairs(lineup: Lineup, rules: ConflSettings, problems: Problems) -> None:
    counts = {hero: lineup.count_on(hero) for hero in lineup.front}
    limit = mobbing_limit(list(counts.values()), rules)
    for position in lineup.positions:
        foe = position.foe
        hero = foe.against
        if hero not in position.beside:
            continue
        if hero not in lineup.front:
            in_back = Message("confl.against_back_rank", monster=foe.name, hero=hero)
            problems.note(foe.entry.at("against"), in_back)
        elif limit is not None and counts[hero] > limit:
            too_many = Message("confl.over_the_limit", hero=hero, count=counts[hero], limit=limit)
            problems.note(foe.entry.at("against"), too_many)
