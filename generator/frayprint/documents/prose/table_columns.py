"""What a table's columns hold, which decides how they are aligned and how wide they are."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from frayprint.patterns import lazy_pattern
from frayprint.typeset.text import Align

# An amount is a number with a unit or without, and a roll is a die's face, a range or some dice.
ColumnKind = Literal["amounts", "rolls", "letters", "text"]

# A cell of no more characters than this, such as "N" or "STR", names its row.
MOST_LETTERS = 3

_DASH = "-\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}"
_DICE = r"\d*[dt](?:\d+|%)"
# Up to the units' figure, on which a column of amounts is lined up.
WHOLE_NUMBER = lazy_pattern(rf"[+{_DASH}$€£×]?\d+(?:[,\s]\d{{3}}(?!\d))*")
_AMOUNT = lazy_pattern(rf"{WHOLE_NUMBER.pattern}(?:[.,/]\d+)?\s?(?:[%½¼¾*+]|[^\W\d]{{1,4}}\.?)?")
_ROLL = lazy_pattern(
    rf"[<>≤≥]?\s?(?:{_DICE}|\d+)(?:\s?[+{_DASH}]\s?(?:{_DICE}|\d+)?)?", re.IGNORECASE
)
_DIE = lazy_pattern(_DICE, re.IGNORECASE)
_NOTHING = lazy_pattern(rf"[{_DASH}]*")


def column_kind(head: str, cells: Sequence[str]) -> ColumnKind:
    filled = [text for text in cells if not _NOTHING.fullmatch(text)]
    if not filled:
        return "text"
    are_rolls = all(map(_ROLL.fullmatch, filled))
    if are_rolls and _DIE.fullmatch(head):
        return "rolls"
    if all(map(_AMOUNT.fullmatch, filled)):
        return "amounts"
    if are_rolls:
        return "rolls"
    return "letters" if max(map(len, filled)) <= MOST_LETTERS else "text"


def usual_align(kind: ColumnKind) -> Align:
    match kind:
        case "amounts":
            return "right"
        case "rolls":
            return "centre"
    return "left"


def snug_columns(kinds: Sequence[ColumnKind], aligns: Sequence[Align]) -> dict[int, Align]:
    """The columns that lead in to one of text, and so should stand close to it.

    Those are the short ones, and a glossary's terms. In a table of figures alone all are snug,
    which keeps those that are flush right in the middle of their room.
    """
    if set(kinds) <= {"amounts", "rolls"} and "right" in aligns:
        return dict(enumerate(aligns))
    is_glossary = tuple(kinds) == ("text", "text")
    return {
        index: aligns[index]
        for index, (kind, following) in enumerate(pairwise(kinds))
        if (kind != "text" or is_glossary)
        and following in ("text", "letters")
        and aligns[index + 1] == "left"
    }


def repeat_starts(heads: Sequence[str], kinds: Sequence[ColumnKind]) -> range:
    """Where the same columns start over, in a long list that is folded to stand side by side."""
    columns = [
        (head, kind in ("amounts", "rolls")) for head, kind in zip(heads, kinds, strict=True)
    ]
    for period in range(2, len(columns) // 2 + 1):
        first = columns[:period]
        if len(set(first)) > 1 and first * (len(columns) // period) == columns:
            return range(period, len(columns), period)
    return range(0)
