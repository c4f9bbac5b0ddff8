"""What must be known of Initiative Tracker's encounters before they are parsed."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count

from frayprint.importers.obsidian.tracker import is_figure_or_flag
from frayprint.yamltree import fold

# A text in quotes, a bracket or a comma. An apostrophe inside a name opens no quote.
_INLINE_MARK = re.compile(r""""[^"]*"|(?<!\w)'[^']*'|[\[\]{},]""")
# [[Goblin, Snik]] with no quotes round it, which is a monster and its name and not a link.
_NAME_PAIR = re.compile(r"""(?<!["'])\[\[(?P<pair>[^\[\]|,\n]+,[^\[\]|\n]+)\]\]""")


def inline_creatures(typed: str) -> list[str]:
    """'2: Ogre, 30, Orc' has two, since figures and flags stay with the creature before them."""
    creatures: list[str] = []
    for part in _split_at_commas(typed):
        if creatures and is_figure_or_flag(part):
            creatures[-1] += f",{part}"
        else:
            creatures.append(part.strip())
    return creatures


def _split_at_commas(typed: str) -> list[str]:
    """At those outside quotes and brackets."""
    parts = []
    start = 0
    depth = 0
    for mark in _INLINE_MARK.finditer(typed):
        if mark[0] in ("[", "{"):
            depth += 1
        elif mark[0] in ("]", "}"):
            depth -= 1
        elif mark[0] == "," and depth <= 0:
            parts.append(typed[start : mark.start()])
            start = mark.end()
    return [*parts, typed[start:]]


def keep_name_pairs(body: str) -> str:
    """Spaces their brackets, so that they are not taken for links."""
    return _NAME_PAIR.sub(r"[ [\g<pair>] ]", body)


def number_namesakes(names: Sequence[str]) -> list[str]:
    """Two that are called 'Cave' become 'Cave 1' and 'Cave 2'."""
    totals = Counter(map(fold, names))
    numbers = {key: count(1) for key in totals}
    distinct = []
    for name in names:
        if totals[fold(name)] == 1:
            distinct.append(name)
        else:
            numbered = (f"{name} {number}" for number in numbers[fold(name)])
            distinct.append(next(each for each in numbered if fold(each) not in totals))
    return distinct
