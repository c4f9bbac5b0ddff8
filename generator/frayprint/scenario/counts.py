"""The ways to write how many of a monster there are, and its name in the plural."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from frayprint import limits
from frayprint.scenario import values
from frayprint.scenario.dice import DICE, read_dice
from frayprint.scenario.vocabulary import number_words

# Dice, a number or a range. Only a usual die may stand apart: '2 T800 Robots' holds none.
_DICE_START = r"(?=\d+[dDtT]|(?:\d+ )?[dDtT](?:[23468]|1[02]|20)\b)"
_COUNT = rf"(?:{_DICE_START}{DICE}|\d,\d{{3}}|-?\d+(?: ?[-–] ?\d+)?)"
_LEADING = rf"({_COUNT})(?: ?[x×*:] | ?×|x(?=[A-ZÅÄÖ])| st\.? | )\s*(.+)|[x×] ?(\d+) (.+)"
_TRAILING = rf"(.+?),?(?: [xX*]| ?×) ?({_COUNT})|(.+?) \([x×]? ?({_COUNT}) ?[x×]?\)|(.+) (\d+)[x×]"
# Plural endings with their singulars, in English and then in Swedish.
_ENDINGS = (
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ves", "f"),
    ("ves", "fe"),
    ("men", "man"),
    ("i", "us"),
    ("ae", "a"),
    ("ice", "ouse"),
    ("eese", "oose"),
    ("en", ""),
    ("es", "is"),
    ("ar", ""),
    ("ar", "e"),
    ("er", ""),
    ("or", "a"),
    ("r", ""),
    ("n", ""),
    ("män", "man"),
    ("lar", "el"),
    ("rar", "er"),
    ("öss", "us"),
)
# The English endings that take more than an 's'. The first that fits counts.
_PLURAL_RULES = (
    (r"(folk|deer|fish|sheep|elk|drow|duergar|sahuagin|i|[^su]s)$", r"\1"),
    (r"(wol|el|dwar|thie)f$", r"\1ves"),
    (r"(?<!hu)(?<!sha)man$", "men"),
    (r"([^aeiou])y$", r"\1ies"),
    (r"(s|x|z|sh|(?<!ar)ch)$", r"\1es"),
    (r"$", "s"),
)


class RolledCount(NamedTuple):
    """A count that is left to the dice. The fight has room for the most that it can be."""

    # Such as '2d4' or '2–5'.
    typed: str
    least: int
    most: int


def rolled_count(typed: str) -> RolledCount | None:
    """None for a plain number."""
    typed = typed.strip()
    if dice := read_dice(typed):
        return RolledCount(typed, max(0, dice.least), dice.most)
    found = re.match(r"(\d+) ?[-–] ?(\d+)", typed)
    if found and int(found[1]) < int(found[2]):
        return RolledCount(found[0], int(found[1]), int(found[2]))
    return None


def count(typed: str) -> int:
    """A number, or for dice and ranges the most that they can be."""
    rolled = read_dice(typed)
    number = rolled.most if rolled else number_words().get(typed.casefold())
    plain = re.fullmatch(
        r"(?:\d+ ?[-–] ?)?(\d[, ]\d{3}|\d+) ?(?:[x×]|st\.?|\(.*\))?", typed.strip()
    )
    return values.whole(1, limits.MONSTERS_IN_FIGHT)(plain[1] if plain else str(number))


def is_count(typed: str) -> bool:
    return (
        bool(re.fullmatch(rf"{_COUNT} ?[x×]?", typed.strip())) or typed.casefold() in number_words()
    )


def split_count(typed: str) -> tuple[str, str] | None:
    """The count and the name in '3x Skeleton', 'Skeleton x3', 'Skeleton (3)' or 'tre vargar'."""
    if found := re.fullmatch(_LEADING, typed):
        number, name = filter(None, found.groups())
        return number, name
    if found := re.fullmatch(_TRAILING, typed):
        name, number = filter(None, found.groups())
        return number, name
    first, _, rest = typed.partition(" ")
    first = "one" if first.casefold() in ("a", "an") else first
    return (first, rest) if rest and first.casefold() in number_words() else None


def singulars(name: str) -> Iterator[str]:
    """What a name might be the plural of, with any one word changed: 'Swarms of Rats'."""
    words = name.casefold().split()
    for index, word in reversed(list(enumerate(words))):
        for plural, singular in _ENDINGS:
            if word.endswith(plural):
                changed = word.removesuffix(plural) + singular
                yield " ".join([*words[:index], changed, *words[index + 1 :]])


def plural(name: str) -> str:
    """An English name in the plural: 'Swarms of Rats'. One with a remark stays as it is."""
    if not re.fullmatch(r"[A-Za-z' -]+", name):
        return name
    head, of, rest = name.partition(" of ")
    pattern, ending = next(rule for rule in _PLURAL_RULES if re.search(rule[0], head, re.I))
    return re.sub(pattern, ending, head, count=1, flags=re.I) + of + rest
