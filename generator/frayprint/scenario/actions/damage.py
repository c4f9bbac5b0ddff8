"""Reads a run of damage, such as '1d8+2 slashing, or 1d10+2 with two hands, plus 1d6 fire'."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from frayprint.patterns import Pattern, lazy_pattern
from frayprint.scenario.actions.parts import DAMAGE_TYPES, Circumstance, Damage
from frayprint.scenario.actions.passage import Figure, Passage
from frayprint.scenario.dice import read_dice

# A condition in more characters than this is no use in a column, so its damage is left unread.
LONGEST_CONDITION = 70
# The most words between one roll and the next of the same run, a condition apart.
MOST_WORDS_BETWEEN = 6

_SWEDISH_TYPES = {
    "syra": "acid",
    "kross": "bludgeoning",
    "köld": "cold",
    "eld": "fire",
    "kraft": "force",
    "blixt": "lightning",
    "nekrotisk": "necrotic",
    "stick": "piercing",
    "gift": "poison",
    "psykisk": "psychic",
    "strål": "radiant",
    "hugg": "slashing",
    "åsk": "thunder",
    "åska": "thunder",
}
_TYPE_NAMES = "|".join((*DAMAGE_TYPES, *_SWEDISH_TYPES))
_TYPE = lazy_pattern(rf"\b({_TYPE_NAMES})(?:s?skada)?\b")
# The words that call a roll damage, straight after it.
_LABEL = lazy_pattern(
    rf"""[ )]*(?:points?\ of\ |i\ |de\ )?(?:(?:non)?magical\ |extra\ )?
    (?P<types>(?:(?:{_TYPE_NAMES})(?:s?skada)?\b(?:(?:,?\ or\ |,\ |/)(?={_TYPE_NAMES}))?)*)
    \ ?(?P<word>damage|dmg|skada|daño|dano|danni|schaden|dégâts|урон\w*)?""",
    re.X,
)
_NOT_DAMAGE = lazy_pattern(
    r"[ )]*(?:rounds?|turns?|minutes?|hours?|days?|years?|feet|foot|ft|miles?|hit points?|hp|kp"
    r"|temporary|attacks?|times|creatures?|targets?|rund|minut|timm|dag|fot|meter)"
)
# A sum or a product that goes on in words, as in '1d8 + PB' or '1d6 × level'.
_GOES_ON = lazy_pattern(
    r"[ )]*(?:[+×*]|-(?! )|x(?![^\W\d])|/\d|\+?plus\b) ?"
    r"(?![ (]*(?:an? )?(?:extra |additional )?\d|[dtwкд]\d)"  # unless a figure follows
)
# 'Takes 30 damage or more'.
_THRESHOLD = lazy_pattern(r" damage or (?:more|less)")
_DC = lazy_pattern(r"\b(?:dc|sg|cd|dd|сл) ?\d")
_LINK = lazy_pattern(
    r"""[ ,;—(]*(?:
      (?P<plus>\+|\b(?:plus|and|och|samt|más|y|e|et|und|и|плюс)\b)
    | (?P<instead>\b(?:or|eller|o|ou|oder|или)\b)
    | (?P<comma>,) | (?P<bracket>\()
    )[ (]*(?:an?\ )?(?:(?:extra|additional|ytterligare)\ )?$""",
    re.X,
)
_CONDITION = lazy_pattern(
    r"\b(?:if|when|while|against|unless|vs|per|for each|for every|with|on a crit|in melee|at range"
    r"|at half|thrown|two.hand|versatile|each (?:turn|round)|om|mot|vid|med|kasta|tvåhand"
    r"|i närstrid|på avstånd|varje|si|se|wenn|falls|если)"
    r"(?:(?<=\bkasta)|(?<=hand)|(?<=crit)|\b)"
)
# A new clause starts at these, so a condition after them is not that of the damage.
_NEW_CLAUSE = lazy_pattern(r"\b(?:and|the|it|or|but|on|och|men|eller|dc|sg)\b|[;:]")
_CLAUSE_END = lazy_pattern(r"[,;—)]|\.\s*$| and (?:the|it) | och ")
_CIRCUMSTANCES: dict[Circumstance, Pattern] = {
    "two_handed": lazy_pattern(r"two.hand|versatile|två händer|tvåhand"),
    "advantage": lazy_pattern(
        r"^(?:if (?:the attack roll|the attack|it) (?:had|has)|with|med|vid)"
        r" (?:advantage|fördel|övertag)$"
    ),
    "melee": lazy_pattern(r"^(?:in melee|i närstrid)$"),
    "thrown": lazy_pattern(r"^(?:(?:if|when|om) )?(?:thrown|kasta\w*)$|^at range$|^på avstånd$"),
    "half_hp": lazy_pattern(
        r"^if (?!the target)[\w ]+ (?:has half (?:of )?its hit points or fewer|is bloodied)$"
        r"|(?:half|halva) [hk]p$"
    ),
    "charge": lazy_pattern(r"move[ds] (?:at least )?\d+\+? (?:feet|ft\.?) straight"),
    "each_turn": lazy_pattern(r"^(?:each|per|varje) (?:turn|round|tur|runda)$"),
}


class DamageRun(NamedTuple):
    parts: tuple[Damage, ...]
    # Where its last words end.
    end: int


def possible_damage(passage: Passage) -> list[Figure]:
    """Dice that are not rounds, feet or the like, and numbers that are called damage."""
    return [
        figure
        for figure in passage.figures
        if figure.kind not in ("dc", "broken") and _may_be_damage(passage, figure)
    ]


def _may_be_damage(passage: Passage, figure: Figure) -> bool:
    if figure.kind == "dice":
        return not _NOT_DAMAGE.match(passage.text, figure.end)
    return is_called_damage(passage, figure) and not _THRESHOLD.match(passage.text, figure.end)


def is_called_damage(passage: Passage, figure: Figure) -> bool:
    label = _LABEL.match(passage.text, figure.end)
    return bool(label and (label["types"] or label["word"]))


def name_circumstance(words: str) -> Circumstance:
    names = (name for name, pattern in _CIRCUMSTANCES.items() if pattern.search(words))
    return next(names, "own_words")


def read_run(passage: Passage, rolls: Sequence[Figure]) -> DamageRun:
    """The first of the rolls, and those that are joined to it. Claims what it reads."""
    parts: list[Damage] = []
    link = "plus"
    end = rolls[0].start
    for roll, following in zip(rolls, [*rolls[1:], None], strict=True):
        next_link, tail_end = _link_to(passage, roll, following)
        read = _read_roll(passage, roll, tail_end)
        # Brackets alone do not say whether a roll is added or stands in.
        if read is None or (link == "bracket" and read.parts[0].when == "always"):
            break
        passage.claim(roll)
        parts.append(read.parts[0]._replace(replaces=link in ("instead", "bracket")))
        end = read.end
        if next_link is None:
            break
        link = next_link
    return DamageRun(tuple(parts), end)


def _link_to(passage: Passage, roll: Figure, following: Figure | None) -> tuple[str | None, int]:
    """How the next roll is joined to this one, if it is; and where this one's words end."""
    rest = passage.after(roll.end)
    sentence_end = roll.end + len(rest)
    if following is None or following.start >= sentence_end:
        return None, sentence_end
    # The '+' of '+ 2 fire' is a part of that figure.
    between = passage.text[roll.end : following.start] + ("+" if following.kind == "bonus" else "")
    link = _LINK.search(between)
    if link is None or _DC.search(between):
        return None, sentence_end
    plain_words = _CONDITION.split(between[: link.start()])[0].split()
    if len(plain_words) > MOST_WORDS_BETWEEN:
        return None, sentence_end
    return link.lastgroup, roll.end + link.start()


def _read_roll(passage: Passage, roll: Figure, tail_end: int) -> DamageRun | None:
    """One roll with its type and condition; None if there is more to it than we can say."""
    label = _LABEL.match(passage.text, roll.end, tail_end)
    assert label
    if _GOES_ON.match(passage.text, roll.end) or _GOES_ON.match(passage.text, label.end()):
        return None
    types = (_SWEDISH_TYPES.get(name[1], name[1]) for name in _TYPE.finditer(label["types"]))
    damage = Damage(roll.value, "/".join(types))
    tail = passage.text[label.end() : tail_end]
    start = _CONDITION.search(tail)
    if start is None or _NEW_CLAUSE.search(tail, 0, start.start()):
        return DamageRun((damage,), label.end())
    stop = _CLAUSE_END.search(tail, start.end())
    first, last = label.end() + start.start(), label.end() + (stop.start() if stop else len(tail))
    when = name_circumstance(passage.text[first:last].strip())
    if when != "own_words":
        return DamageRun((damage._replace(when=when),), last)
    if last - first > LONGEST_CONDITION:
        return None
    words = passage.written[first:last].strip()
    return DamageRun((damage._replace(when=when, words=words),), last)


@lru_cache(maxsize=1024)
def read_typed_damage(typed: str) -> tuple[Damage, ...]:
    """What stands under the key `damage`. If any of it is left over, it is kept as typed."""
    if not typed:
        return ()
    # Most is as plain as '2d4+2 piercing', and then none of the patterns need be compiled.
    roll, _, damage_type = typed.partition(" ")
    if damage_type in DAMAGE_TYPES and (dice := read_dice(roll)):
        return (Damage(dice, damage_type),)
    passage = Passage(typed)
    rolls = possible_damage(passage) or passage.of_kind("number")[:1]
    if not rolls:
        return (Damage(None, when="as_typed", words=typed),)
    run = read_run(passage, rolls)
    left_over = passage.text[: rolls[0].start] + passage.text[run.end :]
    if run.parts and not passage.unread() and not any(map(str.isalnum, left_over)):
        return run.parts
    return (Damage(rolls[0].value, when="as_typed", words=typed),)
