"""Slips that are valid YAML, and would lose some of the text without a word."""

from frayprint.patterns import lazy_pattern
from frayprint.yamltree.nodes import fold
from frayprint.yamltree.slips import Slip, YamlText

_PROSE_KEYS = frozenset({"name", "namn", "title", "titel", "notes", "anteckningar", "text", "desc"})
# What follows the '#' in `colour: #aa3300` or `room: #4`.
_COLOUR_OR_NUMBER = lazy_pattern(r"(?:[0-9a-fA-F]{6}|\d.*)\s*")
# What follows the '#' in `name: Guard #2` or `name: Guard # 2`.
_MORE_PROSE = lazy_pattern(r"[^\s#]| \d+(?:[,.]|\s*$)")
_ITEM_DASH = lazy_pattern(r" *-(?: |(?=(?P<unspaced>\S)))")


def holds_prose(key: str) -> bool:
    return fold(key) in _PROSE_KEYS


def is_cut_short(key: str, value: str, comment: str) -> bool:
    """Whether what follows ' #' reads as the rest of the value and not as a comment."""
    if not value:
        return bool(_COLOUR_OR_NUMBER.fullmatch(comment))
    if holds_prose(key):
        return bool(_MORE_PROSE.match(comment))
    return comment[:1].isdigit() and not value[-1].isdigit()


def find_swallowed_item(text: YamlText, first_line: int, last_line: int) -> Slip | None:
    """A list's item that YAML has joined to the one above, in a value of several lines."""
    for number in range(first_line, last_line + 1):
        line = text.lines[number]
        if not (dash := _ITEM_DASH.match(line)):
            continue
        if dash["unspaced"]:
            return text.slip(number, line.index("-"), "yaml.item_needs_space")
        if number > first_line:
            return text.slip(number, line.index("-"), "yaml.item_out_of_line")
    return None
