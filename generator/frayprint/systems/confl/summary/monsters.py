"""All that a column says of a monster, section by section."""

import re
from collections.abc import Sequence

from frayprint.documents.wording.actions.short import LONGEST_OWN_WORDS
from frayprint.documents.wording.actions.spells import needs_a_line
from frayprint.documents.wording.actions.terms import short_defences
from frayprint.documents.wording.routines import ways_in_words
from frayprint.scenario.abilities import has_unread_saves
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import CONDITIONS, Move, bare_name
from frayprint.scenario.monsters import Monster
from frayprint.scenario.multiattack import is_multiattack
from frayprint.scenario.multiattack.routine import RoundStep, Routine
from frayprint.scenario.spells.lists import is_spellcasting
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.summary import weights
from frayprint.systems.confl.summary.figures import damage_to_one
from frayprint.systems.confl.summary.lines import LineWriter, Pieces, boxes, spaced
from frayprint.systems.confl.summary.parts import (
    MonsterSummary,
    Phrase,
    SummaryLine,
    SummarySection,
)
from frayprint.systems.confl.summary.saves import save_bonuses
from frayprint.systems.confl.summary.spells import SpellSummary
from frayprint.words import Words

# What 5e gives a monster whose block does not say.
USUAL_LEGENDARY_USES = 3

# A text with none of these words seldom decides a fight.
_FIGHTING_WORDS = re.compile(r"attack|damage|hit point|\bHP\b|\bsav|bonus action|skada|slag", re.I)


def summarise(monster: Monster, words: Words, rules: ConflSettings) -> MonsterSummary:
    writer = LineWriter(monster, words, rules)
    spells = SpellSummary(writer)
    reactions = _lines(writer, monster.reactions, weights.REACTION) + spells.reaction_lines()
    sections = [
        SummarySection([], _turn(writer, spells)),
        spells.tallies(),
        _section(words, "bonus_actions", _lines(writer, monster.bonus_actions, weights.ACTION)),
        _section(words, "reactions", reactions),
        _legendary_actions(writer),
        _section(words, "lair_actions", _lines(writer, monster.lair_actions, weights.LAIR)),
        SummarySection([Phrase(words("summary.remember"))], _traits(writer) + _defences(writer)),
    ]
    has_spells = any(map(needs_a_line, monster.cast_spells))
    return MonsterSummary(
        saves=save_bonuses(monster, words),
        sections=[section for section in sections if section.lines],
        attack_bonus=_attack_bonus(monster, spells),
        ranged_bonus=_ranged_bonus(monster, spells),
        conditions=_conditions(monster),
        needs_stat_block=writer.has_pointed or has_spells or bool(monster.legendary_actions),
    )


def _turn(writer: LineWriter, spells: SpellSummary) -> list[SummaryLine]:
    """One whose spells outdo its whole round has them first."""
    monster = writer.monster
    actions = [*_round(writer), *_actions(writer)]
    strongest = max((damage_to_one(cast.move) for cast in spells.best), default=0)
    own = [
        monster.melee_damage or 0,
        monster.ranged_damage or 0,
        *map(damage_to_one, monster.moves),
    ]
    if strongest > max(own):
        return [*spells.lines(), *actions, *spells.rest()]
    return [*actions, *spells.lines(), *spells.rest()]


def _section(words: Words, key: str, lines: Sequence[SummaryLine]) -> SummarySection:
    return SummarySection([Phrase(words(f"monster.{key}"))], lines)


def _repeated_attack(monster: Monster) -> dict[str, int]:
    """A round that is just one attack over again is said on that attack's own line."""
    ways = monster.rounds.routines
    if len(ways) != 1 or not ways[0].names or not ways[0].steps:
        return {}
    if any(action.combines and (action.also or action.brief) for action in monster.actions):
        return {}
    name = ways[0].names[0]
    times = ways[0].steps[0].times
    has_line = any(move.name == name and not move.is_spell for move in monster.moves)
    if has_line and isinstance(times, int) and ways[0] == Routine((RoundStep((name,), times),)):
        return {name: times}
    return {}


def _round(writer: LineWriter) -> list[SummaryLine]:
    monster = writer.monster
    title = writer.words("routine.title")
    lines: list[Pieces] = []
    if monster.rounds.routines and not _repeated_attack(monster):
        lines.append([Phrase(ways_in_words(monster.rounds.routines, writer.words), "aside")])
    for unread in monster.rounds.unread:
        text = " ".join(unread.text.split())
        is_short = 0 < len(text) <= LONGEST_OWN_WORDS
        said = Phrase(text, "aside") if is_short else writer.pointer()
        lines.append(spaced([Phrase(title, "name"), said]))
    for action in monster.actions:
        remark = action.brief or action.also
        if is_multiattack(action.name) and action.combines and remark:
            lines.append([Phrase(writer.words.prose(remark).removesuffix("."), "aside")])
    return [SummaryLine(pieces, weights.ESSENTIAL, title) for pieces in lines]


def _is_told_by_spells(action: Action, monster: Monster) -> bool:
    casts = monster.cast_spells
    has_list = any(cast.origin == "spells" or cast.action == action.name for cast in casts)
    return is_spellcasting(action) and has_list and not action.casts


def _actions(writer: LineWriter) -> list[SummaryLine]:
    monster = writer.monster
    actions = [action for action in monster.actions if not is_multiattack(action.name)]
    in_round = {bare_name(name) for way in monster.rounds.routines for name in way.names}
    hardest = max(monster.moves, key=damage_to_one, default=None)
    main = _main_attack(monster, monster.moves)
    lines = []
    for line in _lines(writer, actions, weights.ACTION, _repeated_attack(monster)):
        weight = line.weight
        if line.name in in_round or (main and line.name == bare_name(main.name)):
            weight = weights.MAIN
        if hardest and line.name == bare_name(hardest.name) and not _casts_harder(monster, hardest):
            weight = weights.ESSENTIAL
        lines.append(line._replace(weight=weight))
    if main and not monster.rounds.routines:
        lines.sort(key=lambda line: line.name != bare_name(main.name))
    return lines


def _casts_harder(monster: Monster, move: Move) -> bool:
    casts = filter(needs_a_line, monster.cast_spells)
    return any(damage_to_one(cast.move) > damage_to_one(move) for cast in casts)


def _lines(
    writer: LineWriter,
    actions: Sequence[Action],
    weight: float,
    times: dict[str, int] | None = None,
) -> list[SummaryLine]:
    """A line for each way to use each action. The minor ones are only named."""
    actions = [action for action in actions if not _is_told_by_spells(action, writer.monster)]
    lines = [
        SummaryLine(
            writer.action(action, move, (times or {}).get(move.name, 1)),
            max(weight, weights.MAIN) if move.usage else weight,
            bare_name(move.name),
        )
        for action in actions
        if not action.minor
        for move in action.readings
    ]
    if names := writer.words.listing(action.name for action in actions if action.minor):
        aside = Phrase(writer.words("summary.also", names=names), "aside")
        lines.append(SummaryLine([aside], weights.MINOR, names))
    return lines


def _legendary_actions(writer: LineWriter) -> SummarySection:
    monster = writer.monster
    heading: Pieces = [Phrase(writer.words("monster.legendary_actions"))]
    if monster.legendary_uses or not monster.legendary_text:
        heading += boxes(monster.legendary_uses or USUAL_LEGENDARY_USES)
    lines = _lines(writer, monster.legendary_actions, weights.LEGENDARY)
    return SummarySection(spaced(heading), lines)


def _traits(writer: LineWriter) -> list[SummaryLine]:
    lines = []
    for trait in writer.monster.traits:
        if not trait.minor:
            is_prose = bool(trait.text) and not _FIGHTING_WORDS.search(trait.text)
            lines += _lines(writer, [trait], weights.PROSE if is_prose else weights.TRAIT)
    return lines


def _defences(writer: LineWriter) -> list[SummaryLine]:
    monster = writer.monster
    words = writer.words
    defences = {
        "vulnerable": monster.vulnerable,
        "resistant": monster.resistant,
        "immune": monster.immune,
        "saves": monster.saves if has_unread_saves(monster.saves) else "",
    }
    lines = []
    for key, text in defences.items():
        if text:
            title = words(f"monster.{key}")
            pieces = spaced([Phrase(title, "name"), Phrase(short_defences(words.term(text)))])
            lines.append(SummaryLine(pieces, weights.DEFENCE, title))
    return lines


def _main_attack(monster: Monster, moves: Sequence[Move]) -> Move | None:
    """The first of its round, or else one that gives a condition, or else the hardest."""
    attacks = [move for move in moves if move.bonus is not None]
    names = [name for way in monster.rounds.routines for step in way.steps for name in step.names]
    in_round = (
        move for name in names for move in attacks if bare_name(move.name) == bare_name(name)
    )
    return next(in_round, None) or max(attacks, key=_menace, default=None)


def _menace(move: Move) -> tuple[bool, float]:
    damage = damage_to_one(move)
    return bool(damage and move.all_conditions and not move.usage), damage


def _attack_bonus(monster: Monster, spells: SpellSummary) -> int | None:
    """A caster with one feeble weapon attacks with its spells."""
    blows = [move for move in monster.moves if move.strikes]
    main = _main_attack(monster, blows) or _main_attack(monster, monster.moves)
    return _best_bonus(monster, main, [cast.move for cast in spells.best])


def _ranged_bonus(monster: Monster, spells: SpellSummary) -> int | None:
    """One with neither shots nor spells has to come forward and strike."""
    main = _main_attack(monster, [move for move in monster.moves if move.shoots])
    if not main and all(cast.move.is_harmless for cast in spells.best):
        return _attack_bonus(monster, spells)
    return _best_bonus(monster, main, [cast.move for cast in spells.best if cast.move.shoots])


def _best_bonus(monster: Monster, main: Move | None, spells: Sequence[Move]) -> int | None:
    rolled = [move for move in spells if move.bonus is not None]
    in_round = {bare_name(name) for way in monster.rounds.routines for name in way.names}
    if main and bare_name(main.name) in in_round:
        return main.bonus
    hardest = max([main, *rolled] if main else rolled, key=damage_to_one, default=None)
    return hardest.bonus if hardest else None


def _conditions(monster: Monster) -> list[str]:
    moves = [move for action in monster.all_actions if not action.minor for move in action.readings]
    moves += [cast.move for cast in monster.cast_spells if needs_a_line(cast)]
    given = (name for move in moves if not move.is_harmless for name in move.all_conditions)
    return [name for name in dict.fromkeys(given) if name in CONDITIONS]
