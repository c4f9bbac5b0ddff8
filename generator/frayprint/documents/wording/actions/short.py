"""A move in short, for a column."""

import re
from collections.abc import Iterable, Sequence

from frayprint.documents.wording.actions.terms import (
    bonus_words,
    dc_words,
    escape_words,
    term,
    usage_words,
)
from frayprint.scenario.actions.parts import CONDITIONS, Damage, Move, Save
from frayprint.scenario.dice import Dice
from frayprint.words import Words, join_parts

WEAPON_DAMAGE = ("bludgeoning", "piercing", "slashing")
# Characters. A longer text would crowd a column, and is left to the monster's card.
LONGEST_OWN_WORDS = 160

_DICE_FIRST = re.compile(r"\d*\D\d")


def _is_typed_apart(damage: Sequence[Damage], part: Damage) -> bool:
    """In '2d6 + 1d4 slashing', the one type may be that of both rolls."""
    return bool(damage[0].type) or part.type not in WEAPON_DAMAGE


def _has_bonus(part: Damage) -> bool:
    return not isinstance(part.roll, Dice) or part.roll.bonus != 0


def damage_words(damage: Sequence[Damage], words: Words) -> str:
    """'1d8+3 (1d10+3 two-handed) + 1d6 fire'. The first type is left to the monster's card."""
    text = ""
    for index, part in enumerate(damage):
        if part.when == "as_typed":
            return words.term(part.words)
        roll = words.dice(str(part.roll))
        previous = damage[index - 1] if index else None
        if previous and part.type and part.type != damage[0].type and _is_typed_apart(damage, part):
            roll = f"{roll} {term(part.type, words)}"
        when = "" if part.when == "always" else part.words or words(f"when.{part.when}")
        if previous is None:
            text = join_parts((roll, when), " ")
        elif when:
            text += f" ({roll} {when})" if part.replaces else f" (+{roll} {when})"
        elif part.replaces:
            text += f" {words('common.or')} {roll}"
        else:
            is_one_sum = " " not in roll and previous.when == "always" and not _has_bonus(previous)
            text += f"+{roll}" if is_one_sum else f" + {roll}"
    return text


def condition_names(conditions: Iterable[str], words: Words) -> list[str]:
    return [
        term(name, words)
        for name in conditions
        if name in CONDITIONS or f"effects.{name}" not in words.phrases
    ]


def condition_list(conditions: Iterable[str], words: Words) -> str:
    return words.listing(condition_names(conditions, words))


def at_worst_words(move: Move, words: Words) -> str:
    worse = condition_list(move.worse_conditions, words)
    return words("action.at_worst", conditions=worse) if worse else ""


def _save_in_short(save: Save, words: Words) -> str:
    dc = dc_words(save.dc, save.abilities, words)
    damage = damage_words(save.damage, words)
    conditions = condition_list(save.conditions, words)
    if save.halves:
        damage += " (½)"
    if damage:
        return join_parts((join_parts((dc, damage), " "), conditions), f" {words('common.and')} ")
    return words("action.or", save=dc, damage=conditions) if dc and conditions else dc or conditions


def _reading_in_short(move: Move, words: Words) -> str:
    damage = damage_words(move.damage, words)
    # '+2 1' would read as one number.
    hit = join_parts((bonus_words(move.bonus), damage), " " if _DICE_FIRST.match(damage) else ", ")
    if move.is_thrown:
        hit = f"{hit} {words('when.thrown')}"
    escape = escape_words(move.escape_dc, words)
    saves = join_parts(_save_in_short(save, words) for save in move.saves)
    is_held_on_failure = any("grappled" in save.conditions for save in move.saves)
    return join_parts(
        (
            hit,
            *condition_names(move.conditions, words),
            *((saves, escape) if is_held_on_failure else (escape, saves)),
            at_worst_words(move, words),
        )
    )


def in_short(move: Move, words: Words) -> str:
    """'+4 1d6+2, DC 13 Con or poisoned'. What was not read whole is never made to look it."""
    reading = _reading_in_short(move, words)
    usage = usage_words(move.usage, words)
    if not move.unread and (reading or not move.text):
        return join_parts((reading or words.prose(move.gist), usage))
    if 0 < len(move.text) <= LONGEST_OWN_WORDS:
        return join_parts((usage, " ".join(move.text.split())), ": ")
    if move.is_doubtful or not reading:
        return join_parts((usage, words("action.see_card")))
    return join_parts((reading, usage, words("action.more_on_card")))
