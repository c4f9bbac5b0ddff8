"""A weapon of the board's games on one line: 'Broadsword 75%, 1d8+1' or 'Bett (FV 8) 1T8+gift'.

After the name come its figures, in any order. What follows the last of them is its text.
"""

import re
from typing import NamedTuple

from frayprint.patterns import lazy_pattern
from frayprint.scenario.dice import DICE

# What stands for the wielder's damage bonus, as in '1d8+db' and '1d6+½db'.
BONUS_MARK = r"(?P<half>(?:½|1/2)\ ?)?(?:db|sb|skadebonus|damage\ bonus)\b"

# Its spaces count, in a verbose pattern too.
_DICE = rf"(?-x:{DICE})"
_SKILL_LABEL = r"(?:fv|cl|färdighetsvärde|färdighet|skill\ level|skill|attack|anfall|träff)"
_PARRY_LABEL = r"(?:parera|parering|avvärja|parry)"
_DAMAGE_LABEL = r"(?:skada|damage|dmg)"
_RANGE_LABEL = r"(?:räckvidd|range)"
_PERCENT = r"\ ?(?:%|procent\b|percent\b)"
_SKILL = rf"\d{{1,3}}(?!\d|[dt]\d|[/.,]\d(?![dt]\d)|\ ?m\b)(?:{_PERCENT})?"
_LABELS = rf"(?:{_SKILL_LABEL}|{_PARRY_LABEL}|{_DAMAGE_LABEL}|{_RANGE_LABEL})"
_IS = r"[:=]?\ ?"
# A number that a sentence goes on from, as in '50% chance of', is no skill.
_STANDS_ALONE = rf"(?=$|[,;/)|]|\.(?!\d)|\ (?-i:(?![a-zåäö]))|\ {_LABELS}|\ {_DICE})"
# Call of Cthulhu follows a skill with its half and its fifth, and our pages with its value.
_FRACTIONS = r"(?:(?<=%)\ ?\(\d+(?:/\d+)?\))?"
_DAMAGE = rf"""(?:{_DICE}|(?<=[a-z:=]\ )(?<!fv\ )\d{{1,2}}\b(?!\ ?%))
    (?:\ ?[-+−–]\ ?(?:{_DICE}|\d{{1,2}}\b(?!/)))*
    (?:\ ?\(?\+\ ?{BONUS_MARK}(?:(?<=\(\+..)\))?)?"""
# '+gift', 'plus poison (POT 12)' and 'slashing'.
_DAMAGE_WORDS = rf"""(?:(?:\ ?\+\ ?|\ (?:plus|och|and)\ )[^\W\d]+(?:\ \([^()]*\)|\ \d+\b(?!\ ?%))?
    |\ (?!{_LABELS}\b)(?-i:[a-zåäö]{{3,}}))(?=$|[,;.)]|\ {_LABELS})"""

_FIGURES = {
    "count": r"[x×]\ ?(?P<figure>[1-9])\b",
    "count before": r"(?P<figure>[1-9])\ ?(?:[x×]|st|attacker|attacks|anfall)\b",
    "count in brackets": r"(?<=\()(?P<figure>[2-4])\)(?=[ :,]+(?:fv|skill|\d+\ ?%))",
    "skill labelled": rf"{_SKILL_LABEL}{_IS}(?P<figure>{_SKILL}){_FRACTIONS}",
    "skill and parry": rf"""(?:{_SKILL_LABEL}{_IS}|(?=[\d/ ]+%))
        (?P<figure>\d{{1,3}}(?:\ ?%)?)\ ?/\ ?(?P<parry>{_SKILL})""",
    "skill in percent": rf"(?P<figure>\d{{1,3}}{_PERCENT}){_FRACTIONS}{_STANDS_ALONE}",
    "parry": rf"{_PARRY_LABEL}{_IS}(?:fv\ )?(?P<figure>{_SKILL})",
    "damage": rf"""(?:{_DAMAGE_LABEL}{_IS}|(?={_DICE}))
        (?P<figure>{_DAMAGE}(?:{_DAMAGE_WORDS})?)(?:\ (?:i\ )?{_DAMAGE_LABEL}\b(?!:?\ ?\d))?""",
    "range": rf"""(?:{_RANGE_LABEL}{_IS})?
        (?P<figure>[1-9]\d{{0,3}}(?:/\d{{1,4}})?\ ?(?:m|meter|metres|meters|ft|feet|yards))\b""",
    "range labelled": rf"{_RANGE_LABEL}{_IS}(?P<figure>[1-9]\d{{0,3}})(?=$|[,;)])",
    "skill bare": rf"(?P<figure>\d{{1,3}}){_STANDS_ALONE}(?![/.,]\d(?![dt]\d))",
}
# The first word of a key is the figure that its pattern reads.
_PATTERNS = {key: lazy_pattern(source, re.I | re.X) for key, source in _FIGURES.items()}
_NAME = lazy_pattern(
    rf"""(?:(?P<count>[1-9])(?:\ ?[x×]\ ?|\ st\.?\ |\ ))?
    (?P<name>[^\W\d](?:[^\d:(]|\([^\d()]*\)|\([12][-\ ]?h[a-z]*\)){{0,80}}?(?:\ \+\d(?=,?\ \(?fv))?)
    (?=[\s:,(–—|-]+(?:[x×]\ ?\d|(?:{_LABELS}{_IS})?(?:\d|{_DICE})))(?!\ ?\([12][-\ ]?h)""",
    re.I | re.X,
)
_BETWEEN = lazy_pattern(r"(?:[\s,;:.()/|]|[-–—](?=\s))*")
# In `[Spear, FV 9, 1T6]`, these go on from the item before.
LABELLED_FIGURE = (
    rf"(?i:(?:fv|skill|{_DAMAGE_LABEL}){_IS}(?:\d|{_DICE}))"
    rf"|(?i:(?:{_SKILL_LABEL}|{_PARRY_LABEL}){_IS})?\d+ ?%{_STANDS_ALONE}"
    rf"|(?i:{_PARRY_LABEL}){_IS}\d+$"
)


class WeaponLine(NamedTuple):
    name: str
    # As typed, by the keys of an action: count, skill, parry, damage and range.
    figures: dict[str, str]
    text: str


def read_weapon_line(line: str, *, takes_bare_number: bool) -> WeaponLine | None:
    """None unless it has a name and then a figure. A bare number is a skill only if it is first."""
    head = _NAME.match(line)
    if head is None:
        return None
    figures = {"count": head["count"]} if head["count"] else {}
    end = head.end()
    while found := _next_figure(line, end, figures, takes_bare_number):
        key, match = found
        figures[key] = match["figure"]
        if parry := match.groupdict().get("parry"):
            figures["parry"] = parry
            # In '45/35%', the sign is that of both.
            if "%" in parry and "%" not in match["figure"]:
                figures[key] += "%"
        end = match.end()
    if end == head.end():
        return None
    return WeaponLine(head["name"], figures, _rest(line[end:]))


def _next_figure(
    line: str, start: int, figures: dict[str, str], takes_bare_number: bool
) -> tuple[str, re.Match[str]] | None:
    between = _BETWEEN.match(line, start)
    assert between
    for form, pattern in _PATTERNS.items():
        key = form.split()[0]
        if form == "skill bare" and not (takes_bare_number and figures.keys() <= {"count"}):
            continue
        if key not in figures and (match := pattern.match(line, between.end())):
            return key, match
    return None


def _rest(text: str) -> str:
    """Less the end of a bracket that opened among the figures."""
    if text.count(")") > text.count("("):
        text = "".join(text.rsplit(")", 1))
    return text.lstrip(" \n,;.:|")
