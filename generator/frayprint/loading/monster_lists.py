"""Monsters that are listed on one line, with commas between: '3 Ghouls, Ogre'."""

import re

from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.scenario.counts import split_count

MOST_COMMAS_IN_A_NAME = 3
# Any comma but that in '1,000'.
_COMMA = r",(?!(?<=\d,)\d{3}\b)"
_AND = r"(?i)(?:^|\s)(?:and|och|&)\s"


def split_monsters(typed: str, catalogue: Catalogue) -> list[str]:
    """A name may have commas of its own, so the longest stretch that is a known name goes first."""
    pieces = [piece for piece in re.split(_COMMA, typed) if piece.strip()]
    lines = []
    while pieces:
        longest = min(len(pieces), MOST_COMMAS_IN_A_NAME + 1)
        lengths = range(longest, 1, -1)
        length = next((each for each in lengths if _is_one_line(pieces[:each], catalogue)), 1)
        lines += _split_at_and(_join(pieces[:length]), catalogue)
        pieces = pieces[length:]
    return lines


def _split_at_and(line: str, catalogue: Catalogue) -> list[str]:
    """'2 Wolves and an Ogre' is two lines, unless a monster has that very name."""
    parts = [part.strip() for part in re.split(_AND, line) if part.strip()]
    if parts == [line] or _is_one_line([line], catalogue):
        return [line]
    return parts if all(_is_one_line([part], catalogue) for part in parts) else [line]


def _join(pieces: list[str]) -> str:
    return ", ".join(piece.strip() for piece in pieces)


def _is_one_line(pieces: list[str], catalogue: Catalogue) -> bool:
    line = _join(pieces)
    if catalogue.has(line):
        return True
    count_and_name = split_count(line)
    return count_and_name is not None and catalogue.has(count_and_name[1])
