"""Readers of distances, speeds and areas. A figure that cannot be placed is refused."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message, keywords
from frayprint.scenario.lengths import NUMBER, UNIT, to_feet
from frayprint.scenario.vocabulary import spellings
from frayprint.yamltree import fold

SHAPES = ("radius", "cube", "square", "cone", "line")

# The patterns are for text in lower case. A length may have a long range, as in 80/320.
_LENGTH = rf"(?<![\d.])(?P<number>{NUMBER})(?:/{NUMBER})?(?:[-\s]{{0,3}}(?P<unit>{UNIT}))?"
_PLAIN_FEET = re.compile(r"\d+ ?(?:ft\.?|feet|fot|')?", re.I)
_WORD = r"[^\W\d_]+"
_NEXT_WORD = rf"\.?[-\s]*({_WORD})"
# What makes a length only a part of the figure: a sum, a range, dice, or more decimals.
_MORE_OF_THE_LENGTH = r"\.?\s*(?:[+×*%]|(?:[-–−x/]|to|till)\s*\d)|[.,]?\d|[dt]\d"
_LONGEST_WORD = 20


class Distance(NamedTuple):
    """The first distance in a text, and the text itself if it says more than a number of feet."""

    feet: int
    text: str = ""

    def __str__(self) -> str:
        return str(self.text) or f"{self.feet} ft"

    @property
    def speeds(self) -> dict[str, int]:
        """In feet, by the way of moving: walk, fly, swim, climb or burrow."""
        found: dict[str, int] = {}
        for index, length in enumerate(_lengths(self.text, "movement")):
            if length.label or index == 0:
                found.setdefault(length.label or "walk", length.feet)
        return found or {"walk": self.feet}


class Area(NamedTuple):
    shape: str
    feet: int

    def __str__(self) -> str:
        return f"{self.feet} ft {self.shape}"


class _Length(NamedTuple):
    feet: int
    # What it is the length of, such as 'fly' or 'wide'.
    label: str
    # The word that stands where a unit was looked for, if it is none.
    stray_word: str
    is_whole: bool


@lru_cache(maxsize=512)
def _lengths(text: str, topic: str) -> Sequence[_Length]:
    """Every length in a text, labelled by a word of the vocabulary's topic that stands by it."""
    text = text.lower()
    labels = spellings(topic)
    matches = list(re.finditer(_LENGTH, text))
    # In '9 m, fly 18' and '30 x 2 m', one unit serves both.
    usual_unit = next((found["unit"] for found in matches if found["unit"]), None)
    lengths = []
    start = 0
    for found, following in zip(matches, [*matches[1:], None], strict=False):
        before = re.split(r"[,;]", text[start : found.start()])[-1]
        after = text[found.end() : following.start() + 1 if following else None]
        next_word = re.match(_NEXT_WORD, after)
        word = next_word[1] if next_word else ""
        start = found.end()
        label = next((labels[w] for w in reversed(re.findall(_WORD, before)) if w in labels), "")
        # '60 ft fly' labels this length, but '30 ft fly 60 ft' the next.
        leads_on = topic == "movement" and re.fullmatch(rf"{_NEXT_WORD}[\s:]*\d", after)
        if not label and next_word and word in labels and not leads_on:
            label = labels[word]
            start += next_word.end()
        lengths.append(
            _Length(
                feet=to_feet(found["number"], found["unit"] or usual_unit),
                label=label,
                stray_word="" if found["unit"] or word in labels else word,
                is_whole=not re.match(_MORE_OF_THE_LENGTH, after),
            )
        )
    return lengths


def _unknown_unit(word: str) -> InvalidValue:
    return InvalidValue(Message("readers.unit", unit=word[:_LONGEST_WORD]))


def distance(value: str) -> Distance:
    if _PLAIN_FEET.fullmatch(value) and (plain := re.match(NUMBER, value)):
        return Distance(to_feet(plain[0], None))
    if fold(value) in ("self", "touch", "själv", "beröring"):
        return Distance(0, value)
    lengths = _lengths(value, "movement")
    if not lengths or re.match(r"[-−–]|\D*\.\d|[dDtT]\d", value):
        raise InvalidValue(Message("readers.distance"))
    # The others are remarks, as in '30 ft (40 ft as a wolf)', and are printed as typed.
    for length in [lengths[0], *(length for length in lengths if length.label)]:
        if not length.is_whole or length.stray_word in ("or", "eller"):
            raise InvalidValue(Message("readers.distance"))
        if length.stray_word:
            raise _unknown_unit(length.stray_word)
    return Distance(lengths[0].feet, value)


def area(value: str) -> Area:
    # A last 'square' is the shape, and not a unit. '100 x 5 ft' is two lengths.
    text = re.sub(r"(?<=\d)[- ]square$", " ft square", value.lower())
    text = re.sub(r"(?<![^\W\d])(?:x|×|by)(?= ?\d)", ", ", text)
    lengths = _lengths(text, "dimensions")
    shape = _shape(text, lengths)
    for length in lengths:
        if shape and length.stray_word and length.stray_word not in spellings("values", SHAPES):
            raise _unknown_unit(length.stray_word)
    sizes = _sizes(shape, lengths)
    if not shape or len(sizes) != 1 or 0 in sizes or not all(one.is_whole for one in lengths):
        raise InvalidValue(Message("readers.area", shapes=keywords("values", SHAPES)))
    return Area(shape, sizes.pop())


def _shape(text: str, lengths: Sequence[_Length]) -> str:
    """Empty unless the text names exactly one."""
    known = spellings("values", SHAPES)
    words = re.findall(_WORD, re.sub(_LENGTH, " ", text))
    shapes = {known[word] for word in words if word in known}
    if not shapes and any(length.label == "diameter" for length in lengths):
        return "radius"
    return shapes.pop() if len(shapes) == 1 else ""


def _sizes(shape: str, lengths: Sequence[_Length]) -> set[int]:
    """The figures that could be the one that the shape is counted by."""
    flat = [length for length in lengths if length.label != "high"]
    if shape == "radius":
        return {one.feet // 2 if one.label in ("diameter", "wide") else one.feet for one in flat}
    if shape in ("cube", "square"):
        return {length.feet for length in flat}
    along = [length.feet for length in flat if length.label in ("", "long")]
    is_length_and_width = shape == "line" and len(along) == len(flat) == 2
    return {max(along)} if is_length_and_width else set(along)
