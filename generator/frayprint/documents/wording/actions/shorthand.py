"""An action's keys as sentences: limit, trigger, roll, effect, how long, and how it ends."""

import re

from frayprint.documents.wording.actions.terms import (
    bonus_words,
    dc_words,
    distance,
    escape_words,
    term,
    usage_words,
)
from frayprint.documents.wording.routines import ways_in_words
from frayprint.scenario.action import Action
from frayprint.scenario.actions.conditions import condition_named
from frayprint.scenario.actions.parts import CONDITIONS
from frayprint.scenario.spells.spell import Spell
from frayprint.words import Words, join_parts, upper_first

_SPELL_LEVEL = re.compile(r"(?<=\()level (\d)(?=\))")


def shorthand(action: Action, words: Words) -> str:
    """'Recharge 5–6. 60 ft line: DC 18 Dex or 12d8 acid (half on a save).'"""
    effect = [
        ways_in_words(action.combines, words),
        *_rolls(action, words),
        _casts(action, words),
        *_other_effects(action, words),
        words.prose(action.also),
        _ending(action, words),
    ]
    effect = [sentence for sentence in effect if sentence]
    if action.trigger:
        # One colon to a sentence.
        joiner = ", " if effect and ": " in effect[0] else ": "
        effect[:1] = [join_parts((words.prose(action.trigger), *effect[:1]), joiner)]
    properties = join_parts(words.term(name) for name in action.properties)
    mastery = words(f"mastery.{action.mastery}") if action.mastery else ""
    return as_sentences(_limit(action, words), *effect, properties, mastery)


def as_sentences(*texts: str) -> str:
    """Those that say anything, each with its capital and its stop."""
    return " ".join(_as_sentence(text) for text in texts if text)


def _as_sentence(text: str) -> str:
    return upper_first(text if text.endswith((".", "!", "?")) else f"{text}.")


def _limit(action: Action, words: Words) -> str:
    cost = words("monster.costs", count=action.cost) if action.cost > 1 else ""
    return join_parts((usage_words(action.recharge, words), words.term(action.uses), cost))


def _casts(action: Action, words: Words) -> str:
    if not action.casts:
        return ""
    spells = (_spell_with_level(typed, words) for typed in action.casts)
    return words("spell.casts", spells=words.listing(spells, "or"))


def _spell_with_level(typed: str, words: Words) -> str:
    """'Fireball (level 4)', with the level in the page's language and the rest as typed."""
    return _SPELL_LEVEL.sub(lambda found: words("spell.level", level=found[1]), typed)


def _rolls(action: Action, words: Words) -> list[str]:
    """The hit and the save are a sentence each, and the first says where it reaches."""
    conditions = [name for name in map(condition_named, action.effects) if name in CONDITIONS]
    on_hit = _conditions_of_hit(action, conditions)
    on_failure = [name for name in conditions if name not in on_hit]
    damage = "" if action.is_damage_saved else words.term(action.damage)
    is_hit_last = bool(on_hit) and not on_failure
    healing = healing_words(action, words)
    hit = _join_and(words, damage, healing, _conditions(action, on_hit, words, is_hit_last))
    save = _save(action, _conditions(action, on_failure, words, True), words)
    first, *others = [outcome for outcome in (hit, save) if outcome] or [""]
    sentences = [join_parts((_reach(action, words), first), ": "), *others]
    if "grappled" not in conditions:
        sentences.append(escape_words(action.escape_dc, words))
    return sentences


def _ending(action: Action, words: Words) -> str:
    """With no condition, it is what `also` tells of that lasts, and is saved against again."""
    if any(condition_named(name) in CONDITIONS for name in action.effects):
        return ""
    lasts = words("action.lasts", time=_lasting(action, words)) if action.lasts else ""
    return join_parts((lasts, _repeats(action, words)), "; ")


def _conditions_of_hit(action: Action, conditions: list[str]) -> list[str]:
    """A grapple that has a DC to escape it comes of the hit, whatever save follows."""
    if not action.has_save:
        return conditions
    is_held = action.is_attack and action.escape_dc and "grappled" in conditions
    return ["grappled"] if is_held else []


def _join_and(words: Words, *parts: str) -> str:
    return join_parts(parts, f" {words('common.and')} ")


def healing_words(action: Action, words: Words) -> str:
    if isinstance(action, Spell) and action.heals:
        return words("spell.heals", roll=words.term(action.heals))
    return ""


def _reach(action: Action, words: Words) -> str:
    """The roll to hit, how far it goes and whom it can affect."""
    reach = words("action.reach", reach=distance(action.reach, words)) if action.reach else ""
    parts = (
        _count(action, words),
        _attack(action, words),
        join_parts((reach, _range(action, words)), f" {words('common.or')} "),
        words(f"area.{action.area.shape}", feet=action.area.feet) if action.area else "",
        words("action.width", width=distance(action.width, words)) if action.width else "",
        words.prose(action.targets),
    )
    return join_parts(parts)


def _count(action: Action, words: Words) -> str:
    key = "spell.count" if isinstance(action, Spell) else "action.count"
    return words(key, count=action.count) if action.count > 1 else ""


def _attack(action: Action, words: Words) -> str:
    if isinstance(action, Spell) and action.is_attack and action.to_hit is None:
        return words("spell.melee_attack" if action.kind == "melee" else "spell.ranged_attack")
    return bonus_words(action.to_hit)


def _range(action: Action, words: Words) -> str:
    """'Range 60 ft', but 'touch' alone."""
    if action.range is None:
        return ""
    length = distance(action.range, words)
    return words("action.range", range=length) if action.range.feet else length


def _conditions(action: Action, names: list[str], words: Words, is_last: bool) -> str:
    """How long they last is said of the last ones."""
    if not names:
        return ""
    text = words.listing(term(name, words) for name in names)
    if action.lasts and is_last:
        text = f"{text} {_lasting(action, words)}"
    if action.up_to:
        text = words("action.up_to", effects=text, size=words.term(action.up_to))
    escape = escape_words(action.escape_dc, words) if "grappled" in names else ""
    ending = join_parts((escape, _repeats(action, words) if is_last else ""), "; ")
    return f"{text} ({ending})" if ending else text


def _repeats(action: Action, words: Words) -> str:
    return words("action.repeats") if action.repeats else ""


def _lasting(action: Action, words: Words) -> str:
    """'for 1 min', or 'until its next turn ends'. A spell speaks to its caster."""
    key = action.lasts.replace(" ", "_")
    if isinstance(action, Spell):
        key = key.replace("own_", "your_")
    return words.get(f"lasts.{key}", "") or words("lasts.for", time=words.term(action.lasts))


def save_words(action: Action, words: Words) -> str:
    """'DC 13 Con', or 'Con save' while the DC is not known."""
    if action.save and not action.dc:
        return words("action.save", ability=words(f"ability.{action.save}"))
    return dc_words(action.dc, filter(None, [action.save]), words)


def _save(action: Action, conditions: str, words: Words) -> str:
    damage = words.term(action.damage if action.is_damage_saved else action.save_damage)
    half = words("action.half") if action.half else ""
    failure = _join_and(words, join_parts((damage, half), " "), conditions)
    save = save_words(action, words)
    if save and (damage or conditions):
        return words("action.or", save=save, damage=failure)
    return join_parts((save, failure), " ")


def _other_effects(action: Action, words: Words) -> list[str]:
    others = [name for name in action.effects if condition_named(name) not in CONDITIONS]
    return [words.get(f"effects.{name.casefold()}", name) for name in others]
