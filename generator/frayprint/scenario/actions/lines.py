"""An action that is typed on one line, with its name: 'Longbow +4, 1d8+2'."""

import re
from typing import NamedTuple

from frayprint import limits
from frayprint.patterns import lazy_pattern
from frayprint.scenario.actions.weapon_lines import LABELLED_FIGURE
from frayprint.scenario.dice import DICE
from frayprint.yamltree import Items, Pairs, place_of, with_place

# More words than this before a full stop are a sentence, and no name.
MOST_NAME_WORDS = 7

_FIGURE = lazy_pattern(rf"(?<!\w)(?:{DICE})|\b(?:DC|SG) ?\d", re.I)
_BRACKETS = lazy_pattern(r"\((?![-+−\d ]*[dDtT]\d|[-+−]|DC|SG)[^()]*\)")
_COUNT = lazy_pattern(r"(\d{1,2})(?: ?[x×] ?| )(?=[^\W\d]{2})")
_MARKED_NAME = lazy_pattern(r"[*_]{1,3}([^*_]+?)[.:]?[*_]{1,3}[.:]? +")
# Where the name ends and its text starts.
_TEXT_START = lazy_pattern(
    rf"""(?P<stop>(?<!\bSt)(?<!\bMr)(?<!\bDr)[.:]\ +|\ [—–]\ |\ -\ (?!\d))
    | (?<=\S),?\ ?\(?(?=(?:\+|(?<=\ )[-−])\d+(?![\ddDtT])(?!\ \(?\+\d))
    | (?<=\S),?\ \(?(?=(?-x:{DICE})|(?:DC|SG)\ ?\d|(?:Melee|Ranged)(?:\ \w+){{0,3}}\ Attack\b
        |(?:\d+[ -]?(?:ft|foot|fot|m)\b)|(?i:str|dex|con|int|wis|cha)\w*\ (?:[Ss]av|DC))""",
    re.X,
)
# A part of a line that cannot be the start of another action.
_CONTINUES = lazy_pattern(
    r"[-+−(] ?\d+(?! [A-ZÅÄÖ])"  # a bonus
    rf"|{DICE}(?! [A-ZÅÄÖ]\w+ \+)"
    r"|\d+(?:$|/|[ -]?(?:ft|foot|feet|fot|m)\b| [a-zåäö]+$)"  # a distance, or flat damage
    r"|(?:plus|and|or|och|eller|one|half)\b"  # with a capital, these may start a name
    r"|(?i:(?:reach|range|räckvidd|når|dc|sg|hit|träff|recharge|escape(?: dc)?):? ?\d)"
    r"|(?i:(?:str|dex|con|int|wis|cha)\w* (?:dc|sav\w+)\b)"
    rf"|{LABELLED_FIGURE}"
)
_OTHER_SPACE = lazy_pattern(r"[^\S ]")
_NUMBER_AND_MORE = lazy_pattern(r"\d\W+\w")


class ActionLine(NamedTuple):
    name: str
    text: str
    times: int | None = None


def split_line(line: str) -> ActionLine | None:
    """None for a line that is only a name, such as 'Fire Bolt' or 'Longsword +1'."""
    if marked := _MARKED_NAME.match(line):
        return ActionLine(marked[1], line[marked.end() :])
    head = _OTHER_SPACE.sub(" ", line[: limits.NAME_CHARACTERS])
    # Brackets such as '(Recharge 5–6)' belong to the name, whatever they hold.
    start = _TEXT_START.search(_BRACKETS.sub(lambda found: "x" * len(found[0]), head))
    if start is None:
        return None
    name, text = line[: start.start()], line[start.end() :]
    if start["stop"]:
        is_text = len(_BRACKETS.sub("", name).split()) <= MOST_NAME_WORDS
    else:
        is_text = bool(_FIGURE.search(text) or _NUMBER_AND_MORE.search(text))
    if not (name and text and is_text):
        return None
    if start[0].endswith("(") and text.count(")") > text.count("("):
        text = "".join(text.rsplit(")", 1))
    if count := _COUNT.match(name):
        return ActionLine(name[count.end() :], text, int(count[1]))
    return ActionLine(name, text)


def join_split_lines(items: object) -> object:
    """In `[Longbow +4, 1d8+2]`, YAML has ended the action at its comma. This joins it again."""
    if not isinstance(items, list) or len(items) < 2:
        return items
    joined = Items()
    joined.place = place_of(items)
    for item in items:
        line = _as_line(item)
        before = _as_line(joined[-1]) if joined and line and _CONTINUES.match(line) else None
        if before:
            joined[-1] = with_place(f"{before}, {line}", place_of(joined[-1]))
        else:
            joined.append(item)
    return joined


def _as_line(item: object) -> str | None:
    """YAML also takes 'Bite: +4' for a key and a value."""
    if isinstance(item, Pairs) and len(item) == 1:
        ((key, value),) = item.items()
        return f"{key}: {value}" if isinstance(value, str) and key.casefold() != "name" else None
    return item if isinstance(item, str) else None
