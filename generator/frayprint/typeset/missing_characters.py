"""Tells the user of characters that no font could print."""

import re

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.typeset.fonts import Face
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
        problems.error(min(map(problems.locate, letters)), _no_font_has(letters))


def lost_letters(text: str, face: Face) -> Message | None:
    """What would be the error if the text were set in the face, which is left as it was."""
    missing: set[str] = set()
    if text:
        Face(face.fonts, missing).runs(text)
    letters = sorted(character for character in missing if not _EMOJI.match(character))
    return _no_font_has(letters) if letters else None


def _no_font_has(letters: list[str]) -> Message:
    code = "fonts.no_letters_and_more" if len(letters) > MOST_NAMED else "fonts.no_letters"
    return Message(code, letters=tuple(map(_describe, letters[:MOST_NAMED])))


def _describe(character: str) -> str:
    return f"'{character}' (U+{ord(character):04X})"
