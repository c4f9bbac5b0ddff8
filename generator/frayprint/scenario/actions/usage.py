"""Reads how often an action can be used, and what it costs."""

import re

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.patterns import lazy_pattern
from frayprint.scenario.actions.parts import Usage, UsageKind
from frayprint.scenario.dice import DICE, read_dice
from frayprint.scenario.vocabulary import number_words

_RECHARGE = r"(?:recharges?|laddas om|omladdning)(?: on(?: an?)?| på)?:? ?"
_ROLL = r"(?P<lowest>[1-6])(?: ?(?:[-–—,/]|or|to|eller|till) ?(?:5, ?)?6|\+)?(?![\w/–-])"
_SHORT_REST = r"short(?: or long)? rest|kort(?: eller lång)? vila|rest|vila"
_PERIODS: dict[UsageKind, str] = {
    "turn": "turn|tur",
    "round": "round|runda",
    "fight": "encounter|fight|combat|strid",
    "long_rest": "long rest|lång vila",
    "short_rest": _SHORT_REST,
    "day": "day|dag|dygn",
}
_PERIOD = "|".join(f"(?P<{kind}>{names})" for kind, names in _PERIODS.items())
_TIMES = (
    r"(?P<times>\d{1,2}|once|twice|thrice|en|två|tre)(?: ?x| times?| gång(?:er)?)?"
    r"(?: ?/ ?| (?:per|a|each|om) )"
)
_PER_PERIOD = lazy_pattern(
    rf"(?:{_TIMES}|(?:{_RECHARGE})?(?:after an? |efter (?:en )?))?(?:{_PERIOD})(?:en)?(?: each)?\b"
)
_ON_A_ROLL = lazy_pattern(rf"(?:{_RECHARGE})?{_ROLL}")
_AFTER_ROUNDS = lazy_pattern(
    rf"(?:{_RECHARGE})?(?:every |after |var |efter )?"
    rf"(?P<rounds>{DICE}|\d{{1,2}}) (?:rounds?|rundor|runda)"
)
# In a name or a text, these start something that is surely a limit.
_LIMIT_START = lazy_pattern(
    r"recharge|laddas om|omladdning|\b(?:once|twice) (?:per|a) day"
    r"|(?<![\w/])\d{1,2} ?/ ?(?=[^\W\d])"  # '3/day'
)
_COST = lazy_pattern(r"(?:costs?|kostar) (\d)|\((\d) (?:actions|handlingar)\)", re.I)


def _read_at(text: str, start: int) -> tuple[Usage, int] | None:
    """A limit and where it ends."""
    if found := _AFTER_ROUNDS.match(text, start):
        rounds = found["rounds"]
        number = int(rounds) if rounds.isdecimal() else read_dice(rounds)
        return (Usage("rounds", number), found.end()) if number else None
    if found := _PER_PERIOD.match(text, start):
        kind = next(kind for kind in _PERIODS if found[kind])
        times = found["times"] or "1"
        return Usage(kind, int(times) if times.isdecimal() else number_words()[times]), found.end()
    if found := _ON_A_ROLL.match(text, start):
        return Usage("recharge", int(found["lowest"])), found.end()
    return None


def find_usage(words: str) -> Usage | None:
    """In a name such as 'Fire Breath (Recharge 5–6)'."""
    text = words.lower()
    for start in _LIMIT_START.finditer(text):
        if found := _read_at(text, start.start()):
            return found[0]
    return None


def _read_whole(typed: str) -> Usage | None:
    text = " ".join(typed.lower().strip("(). ").split())
    found = _read_at(text, 0)
    return found[0] if found and found[1] == len(text) else None


def read_recharge(typed: str) -> Usage:
    """What stands under the key `recharge`: '5–6', '1/day' or '1d4 rounds'."""
    if usage := _read_whole(typed):
        return usage
    raise InvalidValue(Message("actions.recharge"))


def write_recharge(usage: Usage) -> str:
    """As `read_recharge` reads it."""
    if usage.kind == "recharge":
        return str(usage.number)
    if usage.kind == "rounds":
        return f"{usage.number} rounds"
    return f"{usage.number}/{usage.kind.replace('_', ' ')}"


def read_uses(typed: str) -> Usage:
    """What stands under the key `uses`, which may be any text. A number alone is no roll here."""
    usage = None if typed.strip().isdecimal() else _read_whole(typed)
    return usage or Usage("as_typed", words=typed)


def find_cost(name: str) -> int:
    found = _COST.search(name)
    return int(found[1] or found[2]) if found else 1
