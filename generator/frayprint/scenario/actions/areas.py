"""Finds the area that an action covers, or else how far off its target may be."""

import re

from frayprint.patterns import lazy_pattern
from frayprint.scenario.lengths import NUMBER, UNIT, to_feet
from frayprint.scenario.measures import SHAPES, Area, Distance
from frayprint.scenario.vocabulary import spellings

_SHAPE = (
    r"(?P<shape>cone|line|cube|radius|sphere|square|emanation|cylinder|circle"
    r"|kon|linje|kub|radie|sfär|klot|kvadrat)\b"
)
_ANY_SHAPE = lazy_pattern(_SHAPE)
_SIZE = rf"(?<![\d.,])(?P<number>{NUMBER})[ -]?(?P<unit>{UNIT})\.?"
_OTHER_SIDE = rf"{NUMBER}[ -]?{UNIT}\.?[ -](?:wide|high|tall|bred)"
# '20-foot-radius Sphere', '60-foot-long, 5-foot-wide Line', '9 meters kon'.
_SIZE_FIRST = lazy_pattern(
    rf"{_SIZE}(?:[ -](?:long|lång),?(?: and)?(?: {_OTHER_SIDE})?)?"
    rf"[ -](?P<across>diameter)?[ -]?{_SHAPE}"
)
# 'A line of fire that is 60 feet long', 'radius of 20 ft', 'en kon på 9 m'.
_SHAPE_FIRST = lazy_pattern(
    rf"\b{_SHAPE}(?: of \w+)?(?: that is| of| på| med| som är|:)? "
    rf"(?:{_OTHER_SIDE},? (?:and )?)?{_SIZE}(?![ -](?:wide|bred))"
)
_EVERYONE_AROUND = lazy_pattern(
    rf"\b(?:each|every|all|any creature|alla|varje) (?:[\w'-]+,? ){{0,9}}?(?:within|inom) {_SIZE}"
)
_WITHIN = lazy_pattern(rf"\b(?:within|inom|range:?|räckvidd|up to) {_SIZE}")
# A light's radius harms no one.
_LIGHT = lazy_pattern(r"light in an? \d+|light for an additional \d+")


def find_area(text: str, *, has_effect: bool) -> Area | None:
    """Of text in lower case. 'Each creature within 10 ft' counts only for what has an effect."""
    text = _LIGHT.sub("", text)
    # Most texts name no shape, which is far quicker to find out.
    wordings = (_SIZE_FIRST, _SHAPE_FIRST) if _ANY_SHAPE.search(text) else ()
    shaped = [found for wording in wordings if (found := wording.search(text))]
    if shaped:
        found = min(shaped, key=re.Match.start)
        feet = to_feet(found["number"], found["unit"])
        if found.groupdict().get("across"):
            feet //= 2
        return Area(spellings("values", SHAPES)[found["shape"]], feet) if feet else None
    around = _EVERYONE_AROUND.search(text) if has_effect else None
    return Area("radius", to_feet(around["number"], around["unit"])) if around else None


def find_range(text: str) -> Distance | None:
    """How far off the target or the point that is aimed at may be."""
    around = _EVERYONE_AROUND.search(text)
    for found in _WITHIN.finditer(text):
        if not (around and found.end() == around.end()):
            return Distance(to_feet(found["number"], found["unit"]))
    return None
