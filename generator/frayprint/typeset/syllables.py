"""Where a word may be divided, by Pyphen's dictionaries.

A pattern is some letters with digits between them, as `hy3ph`. Every pattern that matches a part of
a word scores the gaps in that part, and a gap whose highest score is odd may take a hyphen. Pyphen
works out all its patterns as it loads, which takes longer than to set a handout. Here only those
that match are worked out.
"""

from functools import lru_cache
from itertools import combinations
from pathlib import Path

import pyphen

_FORBIDDING = str.maketrans("13579", "88888")
_USUAL_REGIONS = {"en": "en_US", "de": "de_DE", "pt": "pt_PT"}


class SyllablePatterns:
    def __init__(self, path: Path) -> None:
        encoding, _, content = path.read_bytes().partition(b"\n")
        text = content.decode(encoding.decode().strip().removeprefix("microsoft-"))
        # A letter may be written by its code, as ^^e5.
        text = pyphen.parse_hex(lambda code: chr(int(code[1], 16)), text)
        # After a slash comes a change of spelling. We make none, so we do not divide there.
        patterns = [
            line.partition("/")[0].translate(_FORBIDDING) if "/" in line else line.strip()
            for line in text.split("\n")
        ]
        # As bytes, since a string that is not all ASCII takes many times as long.
        letters = "\n".join(patterns).encode().translate(None, b"0123456789").decode()
        self._by_letters = dict(zip(letters.split("\n"), patterns, strict=True))

    def syllable_ends(self, word: str) -> list[int]:
        # In a pattern, a full stop stands for either end of the word.
        marked = f".{word.lower()}."
        scores = [0] * (len(marked) + 1)
        for start, end in combinations(range(len(scores)), 2):
            if pattern := self._by_letters.get(marked[start:end]):
                _raise_scores(scores, pattern, start)
        return [offset for offset, score in enumerate(scores[1:]) if score % 2 == 1]


def _raise_scores(scores: list[int], pattern: str, gap: int) -> None:
    for character in pattern:
        if character.isdecimal():
            scores[gap] = max(scores[gap], int(character))
        else:
            gap += 1


def dictionary_for(language: str) -> Path | None:
    name = pyphen.language_fallback(_USUAL_REGIONS.get(language, language))
    return pyphen.LANGUAGES[name] if name else None


@lru_cache(maxsize=8)
def patterns_for(language: str) -> SyllablePatterns | None:
    path = dictionary_for(language)
    return SyllablePatterns(path) if path else None
