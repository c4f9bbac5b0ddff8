"""A Multiattack in words that cannot be taken for more attacks than there are."""

from collections.abc import Sequence

from frayprint.documents.wording.actions.short import LONGEST_OWN_WORDS
from frayprint.scenario.actions.parts import bare_name
from frayprint.scenario.multiattack.routine import RoundStep, Routine, Swap, UnreadMultiattack
from frayprint.words import Words


def ways_in_words(ways: Sequence[Routine], words: Words) -> str:
    return f"; {words('common.or')} ".join(_way(way, words) for way in ways)


def unread_in_words(unread: UnreadMultiattack, words: Words) -> str:
    text = " ".join(unread.text.split())
    return text if 0 < len(text) <= LONGEST_OWN_WORDS else words("action.see_card")


def _way(way: Routine, words: Words) -> str:
    text = " + ".join(_step(step, words, is_alone=len(way.steps) == 1) for step in way.steps)
    if way.lead_in:
        text = words("routine.lead_in", first=_choice(way.lead_in, words), rest=text)
    return ", ".join((text, *(_swap(swap, words) for swap in way.swaps)))


def _choice(names: Sequence[str], words: Words) -> str:
    return words.listing(map(_name, names), "or")


def _name(name: str) -> str:
    """The brackets after Spellcasting hold the spell."""
    return name if name.startswith("Spellcasting") else bare_name(name)


def _step(step: RoundStep, words: Words, *, is_alone: bool) -> str:
    times = words.dice(str(step.times))
    names = _choice(step.names, words)
    if step.is_per_head:
        key = "routine.per_head" if step.times == 1 else "routine.per_head_from"
        return words(key, names=names, times=times)
    if not step.names:
        return words(f"routine.{'one' if step.times == 1 else 'many'}_{step.kind}", times=times)
    if len(step.names) == 1:
        return names if step.times == 1 else f"{times}×\u00a0{names}"
    choice = names if step.times == 1 else words("routine.mix", times=times, names=names)
    return choice if is_alone else f"({choice})"


def _swap(swap: Swap, words: Words) -> str:
    how_many = "any" if swap.is_unlimited else "one"
    names = _choice(swap.names, words)
    if swap.instead_of:
        old = _choice(swap.instead_of, words)
        return words(f"routine.swap_{how_many}_named", names=names, old=old)
    return words(f"routine.swap_{how_many}", names=names)
