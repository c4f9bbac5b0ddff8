"""Reads a hero's classes and levels, whatever else is typed among them and in whatever order."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from frayprint.scenario.vocabulary import spellings

_BRACKETED = r"\([^)]*\)?|\[[^\]]*\]?"
_HYPHEN_IN_MULTICLASS = r"(?i)(?<=multi)-(?=[ck]lass(?:ed)?\b)"
# What follows one of these is a further class, unless it is known to be something else.
_BETWEEN_CLASSES = r"[/+&]|\band\b|\boch\b"
# These part a class from its subclass or ancestry as often as from another class.
_BETWEEN_PIECES = r"[,;|:()\[\]]|\s[-–—]\s|(?<=\d)\s+(?=[^\W\d])"
_LEVEL = r"(?<!\d)\d{1,2}(?!\d)"
_LEVEL_WORDS = r"(?i)\d+(?:st|nd|rd|th)?|\b(?:level|lvl|lv|nivå|grad)(?![^\W\d])\.?"


class Calling(NamedTuple):
    """One class of a hero: its usual name if it has one, and the words that were typed."""

    known: str | None
    typed: str
    level: int | None = None


def read_classes(text: str, own_classes: Iterable[str] = ()) -> list[Calling]:
    """The classes in 'Fighter 3 / Wizard 2'. `own_classes` are those of a table's house rules."""
    return list(_read_classes(str(text), tuple(map(str, own_classes))))


# The rules ask again for each hero in each fight.
@lru_cache(maxsize=256)
def _read_classes(text: str, own_classes: tuple[str, ...]) -> Sequence[Calling]:
    names = spellings("classes") | {_spelling(name): name for name in own_classes}
    text = re.sub(_HYPHEN_IN_MULTICLASS, "", text)
    # Brackets hold remarks, unless the class is nowhere else: 'Elf (Wizard 5)'.
    outside = re.sub(_BRACKETED, " ", text)
    found = _classes_in(outside, names) or _classes_in(text, names)
    levels = re.findall(_LEVEL, outside) or re.findall(_LEVEL, text)
    # With one level to each class, they come in the classes' order, before or after the names.
    if len(levels) == len(found):
        return [one._replace(level=int(level)) for one, level in zip(found, levels, strict=True)]
    return found


def with_level(text: str, level: int) -> str:
    """'Wizard 9' of 'Wizard' or 'Wizard 8'. A multiclass that has its levels keeps them."""
    typed_levels = re.findall(_LEVEL, text)
    if not typed_levels:
        return f"{text} {level}"
    if len(typed_levels) == 1 and len(read_classes(text)) == 1 and int(typed_levels[0]) != level:
        return re.sub(rf"{_LEVEL}(?:st|nd|rd|th)?", str(level), text)
    return text


def _classes_in(text: str, names: Mapping[str, str]) -> list[Calling]:
    found: dict[str, Calling] = {}
    for part in re.split(_BETWEEN_CLASSES, text):
        pieces = re.split(_BETWEEN_PIECES, part)
        candidates = [calling for piece in pieces for calling in _candidates(piece, names)]
        if not candidates:
            continue
        main = next((calling for calling in candidates if calling.known), candidates[0])
        for calling in candidates:
            # 'Fighter 3, Mystic 2' is two classes, but 'Fighter, Mystic 5' is one.
            has_own_level = calling.level is not None and main.level is not None
            is_class = calling.known or _spelling(calling.typed) in spellings("other_classes")
            if calling is main or is_class or has_own_level:
                found.setdefault(calling.known or calling.typed.casefold(), calling)
    return _without_subclasses(list(found.values()))


def _without_subclasses(found: list[Calling]) -> list[Calling]:
    """'Assassin' alone is a class that we do not list, but beside 'Rogue' it is none."""
    subclasses = spellings("subclasses")
    classes = {calling.known for calling in found if calling.known}
    return [
        calling
        for calling in found
        if calling.known or classes.isdisjoint(_names_in(_spelling(calling.typed), subclasses))
    ]


def _candidates(piece: str, names: Mapping[str, str]) -> Iterator[Calling]:
    """The known classes in a piece, or else its words if they are not just a level or ancestry."""
    number = re.search(_LEVEL, piece)
    level = int(number[0]) if number else None
    known = _names_in(_spelling(piece), names)
    for name in known:
        yield Calling(name, piece.strip(), level)
    words = re.sub(_LEVEL_WORDS, "", piece).strip(" -.")
    spelling = _spelling(words)
    is_ancestry = spelling.rpartition("_")[2] in spellings("ancestries")
    if spelling and not known and not is_ancestry:
        yield Calling(None, words, level)


def _names_in(spelling: str, names: Mapping[str, str]) -> list[str]:
    """What the whole words of a spelling mean. The longest name is tried first."""
    any_name = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))
    return [names[name] for name in re.findall(rf"(?<![^_])(?:{any_name})(?![^_])", spelling)]


def _spelling(text: str) -> str:
    """'lore_bard' for 'Lore Bard 3', as the vocabulary has its spellings."""
    return "_".join(re.findall(r"[^\W\d_]+", text.casefold()))
