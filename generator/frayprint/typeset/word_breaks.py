"""Where one word may be broken. A word is all that stands between two spaces."""

import re
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from frayprint.patterns import lazy_pattern

# Letters: the least that goes on either line, and the least that English takes to the next.
SHORTEST_PIECE = 2
SHORTEST_ENGLISH_TAIL = 3
SHORTEST_DIVIDED = 5
# A word that has a hyphen of its own gets another only if a part of it is this long.
SHORTEST_DIVIDED_IN_COMPOUND = 12
# A word of no more letters than this is divided only reluctantly.
LONGEST_SHORT_WORD = 6
# German gives every noun a capital, so there only a short word is taken for a name.
LONGEST_GERMAN_NAME = 9

# For leaving very few letters on a side, for a hyphen in a word that has one already, and for
# breaking an address elsewhere than after a folder.
NEAR_END_COST = 0.5
SECOND_HYPHEN_COST = 3
WITHIN_FOLDER_COST = 3

# A web or mail address, or a file's name or path, without the sentence's marks round it.
ADDRESS = lazy_pattern(
    r"""
      \b(?:[a-z]{2,12}://|www\.|mailto:) [^\s"<>]* [\w/]
    | \b\w[\w.+'-]{0,63}+ @ [\w.-]{0,255} \w
    | (?<![\w./\\~-]) [\w./\\~-]*? \w\.[A-Za-z][A-Za-z0-9]{1,7}\b (?:/[^\s"<>]*[\w/])?
    | (?<![\w./\\~-]) (?:[A-Z]:\\|[.~]{0,2}/) [\w.-]++ [/\\] [\w./\\-]*+
    """,
    re.VERBOSE,
)
# Quicker to look for, and found in every address.
SIGN_OF_ADDRESS = lazy_pattern(r"[@/\\.](?<!\.\.)\w")
DIE = lazy_pattern(r"(?<![^\W\d])[dDtTW](?:\d|%)")

# After a slash, but before any other mark: a hyphen or a full stop that ended a line of an address
# would be taken for the sentence's own.
_ADDRESS_JOINT = lazy_pattern(r"(?<=..[/\\])(?=[^/\\].)|(?<=\w\w)(?=[-._?&=#@%+~(]\w)")
_IDEOGRAPH = "\u3041-\u30fb\u3400-\u9fff"
_JOINT = lazy_pattern(
    rf"""
      (?<=\w\w[-–/,]) (?=[^\W\d]\w)
    | (?<=[^\s“‘"'(\[—][—…]) (?=[\w(\[]\w)
    | (?<=[{_IDEOGRAPH}、。，！？」]) (?=[{_IDEOGRAPH}「])
    """,
    re.VERBOSE,
)
# The vowel signs of India's scripts and of Thai do not count as letters in a pattern.
_LETTERS = lazy_pattern(rf"(?:[^\W\d_]|[\u0900-\u0d7f\u0e00-\u0e7f]){{{SHORTEST_DIVIDED},}}")
# Or a name of several parts, as "Saint-germain".
_MAY_BE_PATH = lazy_pattern(r"\w[/_\\]\w|[A-ZÀ-Þ][a-zß-ÿ]+-")
# Words of our games that the patterns divide wrongly, each without a last "s".
_ENGLISH_EXCEPTIONS = {
    word.replace("-", ""): word.split("-")
    for word in (
        *("heroe", "hero-ine", "bat-tle-axe", "hand-axe", "great-axe", "war-ham-mer"),
        *("long-sword", "great-sword", "tremor-sense", "dragon-born", "game-mas-ter"),
        *("half-ling", "can-trip", "play-test", "multi-attack"),
    )
}


class WordBreak(NamedTuple):
    """The word may be broken before the character at `offset`."""

    offset: int
    needs_hyphen: bool
    # How much worse than others of its kind it looks. See `paragraph_breaks.py` for the scale.
    cost: float = 0


WordBreaks = tuple[WordBreak, ...]


def is_address(word: str) -> bool:
    return bool(SIGN_OF_ADDRESS.search(word) and ADDRESS.search(word))


def address_breaks(word: str) -> WordBreaks:
    breaks = []
    for joint in _ADDRESS_JOINT.finditer(word):
        at = joint.start()
        follows_folder = word[at - 1] in "/\\" and word[at - 2] != "/"
        breaks.append(WordBreak(at, False, 0 if follows_folder else WITHIN_FOLDER_COST))
    return tuple(breaks)


def joints(word: str) -> WordBreaks:
    """After a hyphen, dash or slash of the word's own, as in "half-orc"."""
    return tuple(WordBreak(joint.start(), False) for joint in _JOINT.finditer(word))


@lru_cache(maxsize=16384)
def usual_breaks(word: str, language: str) -> WordBreaks:
    """Those that running text may use: none in an address or a die, and no hyphen in a name."""
    if word.isalpha() and word[0] < _IDEOGRAPH[0]:
        return syllables(word, language, spares_names=True)
    if is_address(word) or DIE.search(word):
        return ()
    if _MAY_BE_PATH.search(word):
        return joints(word)
    hyphens = syllables(word, language, spares_names=True)
    if "-" in word:
        if max(map(len, _LETTERS.findall(word)), default=0) < SHORTEST_DIVIDED_IN_COMPOUND:
            return joints(word)
        hyphens = tuple(each._replace(cost=each.cost + SECOND_HYPHEN_COST) for each in hyphens)
    return joints(word) + hyphens


@lru_cache(maxsize=16384)
def syllables(word: str, language: str, *, spares_names: bool = False) -> WordBreaks:
    breaks: list[WordBreak] = []
    for letters in _LETTERS.finditer(word):
        if not (spares_names and _is_name(letters[0], language)):
            length = len(letters[0])
            is_short = length <= LONGEST_SHORT_WORD
            near_ends = range(length) if is_short else (SHORTEST_PIECE, length - SHORTEST_PIECE)
            breaks += (
                WordBreak(letters.start() + end, True, NEAR_END_COST if end in near_ends else 0)
                for end in _syllable_ends(letters[0], language)
            )
    return tuple(breaks)


def _is_name(letters: str, language: str) -> bool:
    if letters == letters.lower():
        return False
    is_german = language.partition("-")[0] == "de"
    return not (is_german and letters.istitle() and len(letters) > LONGEST_GERMAN_NAME)


def _syllable_ends(letters: str, language: str) -> tuple[int, ...]:
    from frayprint.typeset.syllables import patterns_for

    is_english = language.partition("-")[0] == "en"
    if is_english and (parts := _ENGLISH_EXCEPTIONS.get(letters.lower().removesuffix("s"))):
        return tuple(accumulate(map(len, parts[:-1])))
    patterns = patterns_for(language)
    ends = patterns.syllable_ends(letters) if patterns else ()
    tail = SHORTEST_ENGLISH_TAIL if is_english else SHORTEST_PIECE
    return tuple(end for end in ends if SHORTEST_PIECE <= end <= len(letters) - tail)
