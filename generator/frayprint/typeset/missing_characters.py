"""Tells the user of characters that no font could print."""

import unicodedata

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.typeset.faces import Face, runs_leftward
from frayprint.yamltree import Place

MOST_NAMED = 8
# Unicode's categories of symbols, of private characters, and of those too new to be known.
_SYMBOLS = ("So", "Sm", "Sk", "Co", "Cn")


def report_missing(missing: set[str], problems: Problems) -> None:
    """A lost letter changes a word, so it is an error. A symbol gets a stand-in and a note."""
    letters_by_line: dict[Place, list[str]] = {}
    for character in sorted(missing):
        place = problems.locate(character)
        if _is_symbol(character):
            problems.note(place, Message("fonts.no_symbol", symbol=_describe(character)))
        else:
            letters_by_line.setdefault(place._replace(column=0), []).append(character)
    for letters in letters_by_line.values():
        problems.error(min(map(problems.locate, letters)), _no_font_has(letters))


def lost_letters(text: str, face: Face) -> Message | None:
    """What would be the error if the text were set in the face, which is left as it was."""
    missing: set[str] = set()
    if text:
        Face(face.fonts, missing, face.last_resorts).runs(text)
    letters = sorted(character for character in missing if not _is_symbol(character))
    return _no_font_has(letters) if letters else None


def _is_symbol(character: str) -> bool:
    return unicodedata.category(character) in _SYMBOLS and not runs_leftward(character)


def _no_font_has(letters: list[str]) -> Message:
    if leftward := next(filter(runs_leftward, letters), None):
        return Message("fonts.right_to_left", letter=_describe(leftward))
    code = "fonts.no_letters_and_more" if len(letters) > MOST_NAMED else "fonts.no_letters"
    return Message(code, letters=tuple(map(_describe, letters[:MOST_NAMED])))


def _describe(character: str) -> str:
    return f"'{character}' (U+{ord(character):04X})"
