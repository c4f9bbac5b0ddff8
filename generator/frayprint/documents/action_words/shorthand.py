"""An action's keys as sentences: limit, trigger, roll, effect, how long, and how it ends."""

from frayprint.documents.action_words.terms import distance, term, usage_words
from frayprint.documents.routine_words import ways_in_words
from frayprint.scenario.action import Action
from frayprint.scenario.actions.conditions import condition_named
from frayprint.scenario.actions.parts import CONDITIONS
from frayprint.templating.plain import signed
from frayprint.words import Words, join_parts

# A grapple that has a DC to escape it comes of the hit, whatever save follows.
GRAPPLE = ("grappled",)


def shorthand(action: Action, words: Words) -> str:
    """'Recharge 5–6. 60 ft line: DC 18 Dex or 12d8 acid (half on a success).'"""
    rolls = _roll_sentences(action, words)
    rest = words.prose(action.also)
    ways = ways_in_words(action.combines, words)
    first, *others = [
        part for part in (ways, *rolls, *_other_effects(action, words), rest) if part
    ] or [""]
    if action.trigger:
        first = f"{words.prose(action.trigger)}: {first}"
    sentences = [_limit(action, words), first, *others]
    return join_parts((as_sentence(sentence) for sentence in sentences if sentence), " ")


def as_sentence(text: str) -> str:
    stop = "" if text.endswith((".", "!", "?")) else "."
    return f"{text[:1].upper()}{text[1:]}{stop}"


def _limit(action: Action, words: Words) -> str:
    cost = words("monster.costs", count=action.cost) if action.cost > 1 else ""
    return join_parts((usage_words(action.recharge, words), words.term(action.uses), cost))


def _roll_sentences(action: Action, words: Words) -> list[str]:
    """The hit and the save are a sentence each, and the first has where it reaches."""
    conditions = [name for name in map(condition_named, action.effects) if name in CONDITIONS]
    has_save = bool(action.dc or action.save or action.save_damage)
    is_attack = action.to_hit is not None or action.kind in ("melee", "ranged", "both")
    on_hit = conditions
    if has_save:
        on_hit = [name for name in conditions if name in GRAPPLE and is_attack and action.escape_dc]
    on_failure = [name for name in conditions if name not in on_hit]
    outcomes = [
        _join_and(
            words,
            words.term(action.damage),
            _conditions(action, on_hit, words, is_last=not on_failure),
        ),
        _save(action, _conditions(action, on_failure, words, is_last=True), words)
        if has_save
        else "",
    ]
    first, *others = [outcome for outcome in outcomes if outcome] or [""]
    first = join_parts((_reach(action, words), first), ": ")
    if action.escape_dc and "grappled" not in conditions:
        others.append(words("action.escape", dc=action.escape_dc))
    return [sentence for sentence in (first, *others) if sentence]


def _join_and(words: Words, *parts: str) -> str:
    return join_parts(parts, f" {words('common.and')} ")


def _reach(action: Action, words: Words) -> str:
    """The bonus, how far it goes and whom it can affect."""
    reach = words("action.reach", reach=distance(action.reach, words)) if action.reach else ""
    range = words("action.range", range=distance(action.range, words)) if action.range else ""
    parts = (
        words("action.count", count=action.count) if action.count > 1 else "",
        "" if action.to_hit is None else signed(action.to_hit),
        join_parts((reach, range), f" {words('common.or')} "),
        words(f"area.{action.area.shape}", feet=action.area.feet) if action.area else "",
        words("action.width", width=distance(action.width, words)) if action.width else "",
        words.prose(action.targets),
    )
    return join_parts(parts)


def _conditions(action: Action, names: list[str], words: Words, *, is_last: bool) -> str:
    """How long they last is said of the last ones."""
    if not names:
        return ""
    text = words.listing(term(name, words) for name in names)
    if action.up_to:
        text = words("action.up_to", effects=text, size=words.term(action.up_to))
    if action.lasts and is_last:
        text = f"{text} {lasting(action.lasts, words)}"
    endings = (
        words("action.escape", dc=action.escape_dc)
        if action.escape_dc and "grappled" in names
        else "",
        words("action.repeats") if action.repeats and is_last else "",
    )
    return f"{text} ({ending})" if (ending := join_parts(endings, "; ")) else text


def lasting(lasts: str, words: Words) -> str:
    """'for 1 min', or 'until its next turn ends'."""
    turn = words.get(f"lasts.{lasts.replace(' ', '_')}", "")
    return turn or words("lasts.for", time=words.term(lasts))


def _save(action: Action, conditions: str, words: Words) -> str:
    ability = words(f"ability.{action.save}") if action.save else ""
    save = words("action.dc", dc=action.dc, ability=ability).strip() if action.dc else ""
    if ability and not action.dc:
        save = words("action.save", ability=ability)
    half = words("action.half") if action.half else ""
    failure = _join_and(words, join_parts((words.term(action.save_damage), half), " "), conditions)
    if not conditions:
        # It is the rest of the effect that lasts, and is saved against again.
        lasts = lasting(action.lasts, words) if action.lasts else ""
        remark = join_parts((lasts, words("action.repeats") if action.repeats else ""), "; ")
        failure = join_parts((failure, f"({remark})" if remark else ""), " ")
    is_outcome = bool(action.save_damage or conditions)
    return (
        words("action.or", save=save, damage=failure)
        if save and is_outcome
        else join_parts((save, failure), " ")
    )


def _other_effects(action: Action, words: Words) -> list[str]:
    others = [name for name in action.effects if condition_named(name) not in CONDITIONS]
    return [words.get(f"effects.{name.casefold()}", name) for name in others]
