"""Monsters that are listed on one line, with commas between: '3 Ghouls, Ogre'."""

import re

from frayprint.loading.catalogue import Catalogue
from frayprint.scenario.counts import split_count

MOST_COMMAS_IN_A_NAME = 3
# Any comma but that in '1,000'.
_COMMA = r",(?!(?<=\d,)\d{3}\b)"


def split_monsters(typed: str, catalogue: Catalogue) -> list[str]:
    """A name may have commas of its own, so the longest stretch that is a known name goes first."""
    pieces = [piece for piece in re.split(_COMMA, typed) if piece.strip()]
    lines = []
    while pieces:
        longest = min(len(pieces), MOST_COMMAS_IN_A_NAME + 1)
        lengths = range(longest, 1, -1)
        length = next((each for each in lengths if _is_one_line(pieces[:each], catalogue)), 1)
        lines.append(_join(pieces[:length]))
        pieces = pieces[length:]
    return lines


def _join(pieces: list[str]) -> str:
    return ", ".join(piece.strip() for piece in pieces)


def _is_one_line(pieces: list[str], catalogue: Catalogue) -> bool:
    line = _join(pieces)
    if catalogue.has(line):
        return True
    count_and_name = split_count(line)
    return count_and_name is not None and catalogue.has(count_and_name[1])
