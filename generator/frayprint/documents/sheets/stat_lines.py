"""Monsters in a table, with enough of each to fill in a blank sheet from."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.wording.actions import distance, in_short, repeated, short_defences
from frayprint.documents.wording.actions.spells import caster_words
from frayprint.documents.wording.routines import unread_in_words, ways_in_words
from frayprint.scenario.actions.parts import Move, bare_name
from frayprint.scenario.monsters import Monster, distinct_monsters
from frayprint.typeset.flow import Slab
from frayprint.typeset.table import table
from frayprint.typeset.text import Align, Span
from frayprint.words import NOTHING, Words, join_parts


class _StatColumn(NamedTuple):
    # The key of its phrase.
    title: str
    share_of_width: int
    align: Align


class _StatPhrase(NamedTuple):
    title: str
    text: str


COLUMNS = (
    _StatColumn("monster.monster", 26, "left"),
    _StatColumn("monster.ac", 6, "centre"),
    _StatColumn("monster.hp", 17, "left"),
    _StatColumn("board.dexterity", 7, "centre"),
    _StatColumn("monster.speed", 20, "left"),
    _StatColumn("wandering.attacks", 100, "left"),
)


def stat_table(
    design: Design,
    monsters: Sequence[Monster],
    remark_on: Callable[[Move], str],
    width: float,
    gap: float,
) -> list[Slab]:
    """A line for each kind, however often it is listed."""
    kinds = distinct_monsters(monsters)
    if not kinds:
        return []
    label = design.style("label", "bold", "muted")
    rows = [[[(design.words(column.title).upper(), label)] for column in COLUMNS]]
    rows += [_row(design, monster, remark_on) for monster in kinds]
    aligns = [column.align for column in COLUMNS]
    shares = [column.share_of_width for column in COLUMNS]
    return table(rows, aligns, width, design.ruling(), gap=gap, shares=shares)


def _row(design: Design, monster: Monster, remark_on: Callable[[Move], str]) -> list[list[Span]]:
    """The cells in the order of `COLUMNS`."""
    words = design.words
    bold = design.style("small", "bold")
    plain = design.style("small")
    muted = design.style("small", colour="muted")
    challenge = f"{words('monster.cr')}\u00a0{monster.cr}" if monster.cr else ""
    hit_dice = words.dice(monster.hp.remark) if monster.hp else ""
    attacks: list[Span] = []
    for title, text in _attacks(monster, remark_on, words):
        attacks += [(f"{title} ", bold), (_sentence(text), plain)]
    for title, text in _other_powers(monster, words):
        attacks += [
            (f"{title}: ", design.style("small", "bold", "muted")),
            (_sentence(text), muted),
        ]
    return [
        [(f"{monster.name} ", bold), (join_parts((challenge, monster.edition_label)), muted)],
        [(str(monster.ac.value) if monster.ac else NOTHING, bold)],
        [(f"{monster.hp.value} " if monster.hp else NOTHING, bold), (hit_dice, muted)],
        [(str(monster.dexterity or NOTHING), plain)],
        [(distance(monster.speed, words) if monster.speed else NOTHING, plain)],
        attacks,
    ]


def _sentence(text: str) -> str:
    return f"{text.removesuffix('.')}. " if text else ""


def _attacks(
    monster: Monster, remark_on: Callable[[Move], str], words: Words
) -> Iterator[_StatPhrase]:
    rounds = monster.rounds
    if rounds.routines:
        yield _StatPhrase(words("routine.title"), ways_in_words(rounds.routines, words))
    for unread in rounds.unread:
        yield _StatPhrase(words("routine.title"), unread_in_words(unread, words))
    for move in monster.moves:
        text = join_parts((in_short(move, words).removesuffix("."), remark_on(move)), ". ")
        yield _StatPhrase(repeated(move.name, move.times), text)


def _other_powers(monster: Monster, words: Words) -> Iterator[_StatPhrase]:
    """By name only. The monster's card has them in full."""
    spells = join_parts(dict.fromkeys(cast.name for cast in monster.cast_spells))
    if spells:
        figures = caster_words(monster.caster_figures, words)
        yield _StatPhrase(words("wandering.spells"), join_parts((figures, spells), " "))
    for key, actions in monster.sections.items():
        if actions and key != "actions":
            names = join_parts(bare_name(action.name) for action in actions)
            yield _StatPhrase(words(f"wandering.{key}"), names)
    defences = {
        "monster.vulnerable": monster.vulnerable,
        "monster.resistant": monster.resistant,
        "monster.immune": monster.immune,
    }
    for title, text in defences.items():
        if text:
            yield _StatPhrase(words(title), short_defences(words.term(text)))
