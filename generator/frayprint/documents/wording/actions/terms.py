"""The words for single figures, which columns and cards share."""

import re
from collections.abc import Iterable

from frayprint.scenario.actions.parts import Usage, bare_name
from frayprint.scenario.measures import Distance
from frayprint.scenario.values import Amount
from frayprint.words import Words, signed

_BARE_FEET = re.compile(r"[\d/]*")


def distance(reach: Distance, words: Words) -> str:
    if _BARE_FEET.fullmatch(reach.text):
        return words("action.feet", feet=reach.text or reach.feet)
    return words.term(reach.text)


def amount(figure: Amount, words: Words) -> str:
    return f"{figure.value} {words.term(figure.remark)}".strip()


def repeated(name: str, count: int) -> str:
    return f"{count}×\u00a0{bare_name(name)}" if count > 1 else bare_name(name)


def dc_words(dc: int | None, abilities: Iterable[str], words: Words) -> str:
    ability = "/".join(words(f"ability.{name}") for name in abilities)
    return words("action.dc", dc=dc, ability=ability).strip() if dc else ability


def bonus_words(bonus: int | None) -> str:
    return "" if bonus is None else signed(bonus)


def escape_words(dc: int | None, words: Words) -> str:
    return words("action.escape", dc=dc) if dc else ""


def recharge_roll(usage: Usage) -> str:
    return f"{usage.number}–6".removeprefix("6–")


def usage_words(usage: Usage | None, words: Words) -> str:
    if usage is None:
        return ""
    if usage.kind == "as_typed":
        return words.term(usage.words)
    if usage.kind == "recharge":
        return words("action.recharge", roll=recharge_roll(usage))
    return words(f"usage.{usage.kind}", count=usage.number, number=words.dice(str(usage.number)))


def term(english: str, words: Words) -> str:
    """A type of damage or a condition. Any other word is the user's, and stays."""
    return "/".join(words.get(f"terms.{word}", word) for word in english.split("/"))


def short_defences(text: str) -> str:
    """Resistances with the long phrase for ordinary weapons cut down to what a GM needs."""
    weapons = (
        r"bludgeoning,? piercing,? and slashing(?: damage)? from non-?magical (?:weapons|attacks)"
    )
    text = re.sub(weapons, "nonmagical weapons", text, flags=re.I)
    return re.sub(
        r"(?<=weapons) (?:that aren.t|not made with) (\w+)(?: weapons)?", r" unless \1", text
    )
