"""A move's rolls in the fewest words: '+4, 2d4+2; Con 10 or paralysed, new save each turn'."""

from collections.abc import Sequence

from frayprint.documents.wording.actions.short import (
    WEAPON_DAMAGE,
    at_worst_words,
    condition_list,
    damage_words,
)
from frayprint.documents.wording.actions.terms import bonus_words, term
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import CONDITIONS, Damage, Move, Save, usual_damage
from frayprint.words import Words, join_parts

_ONE_ROUND = ("own start", "own end", "target start", "target end", "1 round")


def figure_words(move: Move, words: Words) -> str:
    hit = join_parts((bonus_words(move.bonus), _damage(move.damage, words)))
    if move.is_thrown:
        hit = f"{hit} {words('when.thrown')}"
    escape = words("summary.escape", dc=move.escape_dc) if move.escape_dc else ""
    hit = join_parts((hit, condition_list(move.conditions, words)))
    saves = join_parts((_save_words(save, words) for save in move.saves), "; ")
    if "grappled" in move.conditions or not saves:
        hit = join_parts((hit, escape))
    else:
        saves = join_parts((saves, escape))
    return join_parts((hit, saves, at_worst_words(move, words)), "; ")


def ending_words(action: Action, words: Words) -> str:
    """How what it inflicts comes to an end. A new save matters more than the time limit."""
    if action.repeats:
        return words("summary.repeats")
    if action.lasts in _ONE_ROUND:
        key = f"lasts.{action.lasts.replace(' ', '_')}"
        return words.get(key, words("summary.for_a_round"))
    return words("lasts.for", time=words.term(action.lasts)) if action.lasts else ""


def damage_to_one(move: Move) -> float:
    """The average, if all of it lands on one target."""
    return usual_damage(move.all_damage) * move.times


def _damage(damage: Sequence[Damage], words: Words) -> str:
    """With its type unless a weapon's, since heroes often resist the others."""
    text = damage_words(damage, words)
    first = damage[0] if damage else None
    if not first or not first.type or first.type in WEAPON_DAMAGE or first.when == "as_typed":
        return text
    roll = words.dice(str(first.roll))
    return text.replace(roll, f"{roll} {term(first.type, words)}", 1)


def _save_words(save: Save, words: Words) -> str:
    ability = "/".join(words(f"ability.{name}") for name in save.abilities)
    roll = words("action.save", ability=ability) if ability else ""
    if save.dc:
        key = "summary.save" if ability else "action.dc"
        roll = words(key, ability=ability, dc=save.dc).strip().replace(" ", "\u00a0")
    damage = _damage(save.damage, words)
    conditions = condition_list(save.conditions, words)
    if save.halves and damage and not conditions:
        return join_parts((roll, damage, words("summary.half")))
    if save.halves and damage:
        damage = f"{damage} ({words('summary.half')})"
    failure = join_parts((damage, conditions), f" {words('common.and')} ")
    return words("action.or", save=roll, damage=failure) if roll and failure else roll or failure


def other_effects(move: Move, words: Words) -> str:
    """Those that are no conditions, such as a push or a curse."""
    names = (name for name in move.all_conditions if name not in CONDITIONS)
    return join_parts((words.get(f"effects.{name}", "") for name in names), " ")
