"""Tells the user of characters that no font could print."""

import re

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.yamltree import Place

MOST_NAMED = 8
_EMOJI = re.compile("[\u20e3\u231a-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]")


def report_missing(missing: set[str], problems: Problems) -> None:
    """A lost letter changes a word, so it is an error. A lost emoji is only a note."""
    letters_by_line: dict[Place, list[str]] = {}
    for character in sorted(missing):
        place = problems.locate(character)
        if _EMOJI.match(character):
            problems.note(place, Message("fonts.no_emoji", emoji=_describe(character)))
        else:
            letters_by_line.setdefault(place._replace(column=0), []).append(character)
    for letters in letters_by_line.values():
        code = "fonts.no_letters_and_more" if len(letters) > MOST_NAMED else "fonts.no_letters"
        named = tuple(map(_describe, letters[:MOST_NAMED]))
        problems.error(min(map(problems.locate, letters)), Message(code, letters=named))


def _describe(character: str) -> str:
    return f"'{character}' (U+{ord(character):04X})"
