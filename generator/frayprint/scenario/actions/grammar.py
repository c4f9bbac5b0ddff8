"""Reads an action's text, in any wording and from any file, as moves.

It works from the figures outwards. `Passage` finds every die, bonus and DC. Each reader then
claims those that the words beside them make plain: the attack's bonus, the DCs, and the runs of
damage. A figure that no one claims is the move's `unread`, and sheets then show its own words.
"""

from functools import lru_cache

from frayprint.patterns import lazy_pattern
from frayprint.scenario.actions import areas, attacks
from frayprint.scenario.actions.choices import split_attacks, split_choices
from frayprint.scenario.actions.outcomes import Outcomes
from frayprint.scenario.actions.parts import Move
from frayprint.scenario.actions.passage import OPENING, WINDOW, Passage
from frayprint.scenario.actions.saves import read_escape_dc, read_saves
from frayprint.scenario.actions.usage import find_cost, find_usage

# Characters. A short form has its distances and its recharge anywhere; prose has them first.
LONGEST_SHORT_FORM = 110
# Prose may start with a limit, such as '(Recharge 5–6)', of up to this many characters.
LONGEST_USAGE = 40

_DIGIT = lazy_pattern(r"\d")
_PLAIN_BLOW = lazy_pattern(r"Melee (?:Weapon Attack: \+\d\d? to hit|Attack Roll: \+\d\d?), reach ")


def is_plain_blow(text: str) -> bool:
    """Whether it is sure, without reading it, to be one attack in mêlée and no spell."""
    opening = _PLAIN_BLOW.match(text)
    if opening is None or "\n" in text:
        return False
    rest = text[opening.end() :].lower()
    return "melee" not in rest and "ranged" not in rest


@lru_cache(maxsize=2048)
def covers_nothing(text: str) -> bool:
    """Whether it is sure, without reading its outcomes, to be no attack and to have no area."""
    if len(split_attacks(text)) > 1 or split_choices(text).choices:
        return False
    passage = Passage(text)
    may_start_with_damage = any(figure.start == 0 for figure in passage.figures[:1])
    if may_start_with_damage or attacks.read_opening(passage):
        return False
    return not areas.find_area(passage.text[:OPENING], has_effect=True)


@lru_cache(maxsize=2048)
def read_moves(name: str, text: str) -> tuple[Move, ...]:
    """One move at least. Many monsters share a text, so the latest are remembered."""
    lead, choices = split_choices(text)
    first, *others = (_read_move(name, part) for part in split_attacks(lead))
    moves = [first, *(move._replace(is_thrown=first.strikes and move.shoots) for move in others)]
    chosen = [_read_move(choice.name, choice.text) for choice in choices]
    if chosen and not _has_figures(first):
        moves = chosen
    else:
        # The tricks that an attack may add are on its card, unless they have figures.
        moves += filter(_has_figures, chosen)
    is_short = len(text) <= LONGEST_SHORT_FORM
    usage = find_usage(name) or find_usage(
        text if is_short else text.partition(".")[0][:LONGEST_USAGE]
    )
    cost = find_cost(name)
    if usage or cost > 1:
        moves = [move._replace(usage=usage, cost=cost) for move in moves]
    return tuple(moves)


def _has_figures(move: Move) -> bool:
    return bool(move.kind or move.damage or move.saves or move.unread)


def _read_move(name: str, text: str) -> Move:
    if not _DIGIT.search(text) and "ttack" not in text[:WINDOW]:
        return Move(name, text)
    passage = Passage(text)
    opening = attacks.read_opening(passage)
    escape_dc = read_escape_dc(passage)
    mentions = read_saves(passage)
    outcomes = Outcomes(passage, opening, mentions)
    saves = outcomes.saves()
    move = Move(
        name,
        text,
        damage=tuple(outcomes.hit.damage),
        conditions=tuple(outcomes.hit.conditions),
        worse_conditions=tuple(outcomes.worse_conditions),
        escape_dc=escape_dc,
        saves=saves or (),
    )
    if opening:
        move = _as_attack(move, passage, opening, outcomes.first_damage)
    else:
        move = _as_effect(move, passage, starts_with_damage=outcomes.first_damage == 0)
    unread = passage.unread()
    if saves is None:
        unread += [mention.dc for mention in mentions]
    if not unread:
        return move
    return move._replace(
        unread=tuple(passage.written[figure.start : figure.end] for figure in unread),
        is_doubtful=passage.casts_doubt(unread),
    )


def _as_attack(
    move: Move, passage: Passage, opening: attacks.AttackOpening, first_damage: int
) -> Move:
    is_short = len(passage.text) <= LONGEST_SHORT_FORM and not (move.saves or opening.kind)
    reach, range = attacks.read_distances(
        passage.text if is_short else passage.text[: min(first_damage, OPENING)], opening.kind
    )
    return move._replace(
        kind=opening.kind or attacks.likely_kind(move.name, reach, range),
        is_spell=opening.is_spell,
        bonus=opening.bonus,
        reach=reach,
        range=range,
    )


def _as_effect(move: Move, passage: Passage, *, starts_with_damage: bool) -> Move:
    """What has no attack roll in its text: a breath, a gaze, or a short form such as 'Bite 1d6'."""
    has_effect = bool(move.saves or move.damage)
    opening_words = passage.text[:OPENING]
    area = areas.find_area(opening_words, has_effect=has_effect)
    if starts_with_damage and not (move.saves or area):
        reach, range = attacks.read_distances(opening_words, None)
        return move._replace(
            kind=attacks.likely_kind(move.name, reach, range), reach=reach, range=range
        )
    return move._replace(
        bonus=attacks.read_spell_bonus(passage),
        area=area,
        range=areas.find_range(passage.after(0)) if has_effect else None,
        # With no roll for it, a condition in prose is as likely the monster's own.
        conditions=move.conditions if has_effect or move.escape_dc else (),
        worse_conditions=move.worse_conditions if move.saves else (),
    )
