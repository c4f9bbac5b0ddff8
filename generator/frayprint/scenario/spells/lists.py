"""Reads which spells a list or a Spellcasting text names, and on what terms they are cast."""

import re
from typing import NamedTuple

from frayprint.patterns import Pattern, lazy_pattern
from frayprint.scenario.abilities import ABILITIES
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import Usage
from frayprint.scenario.actions.usage import find_usage
from frayprint.scenario.spells.names import split_names
from frayprint.scenario.spells.spell import HIGHEST_SPELL_LEVEL

_SPELLCASTING = lazy_pattern(r"spellcasting|besvärjelser", re.I)
_AT_WILL = lazy_pattern(r"at[- ]will|obegränsat", re.I)
_LEVEL = lazy_pattern(
    r"\b(?:level|grad|nivå) (\d)\b(?: version)?|\b(\d)(?:st|nd|rd|th)[- ]level", re.I
)
_SLOTS = lazy_pattern(r"(\d{1,2}) (?:[\w-]{1,9}[- ]level )?(?:spell )?(?:slot|plats)", re.I)
_DC = lazy_pattern(r"\b(?:DC|SG) ?(\d{1,2})\b")
_ATTACK = lazy_pattern(r"([-+]\d{1,2}) to hit|spell attacks?(?: bonus| modifier)? ([-+]\d{1,2})")
_CASTER_LEVEL = lazy_pattern(r"\b(\d{1,2})(?:st|nd|rd|th)[- ]level spellcaster", re.I)
_ABILITY = lazy_pattern("|".join(ABILITIES), re.I)
# What stands before the colon of a list: 'Cantrips (at will)', '2/Day Each', '3rd level (2 slots)'.
_HEADING = lazy_pattern(
    r"""\b(?:cantrips?|at[- ]will|obegränsat|\de?\ ?/\ ?\w{3,5}(?:\ rest)?(?:\ each)?
          |(?:\d\w\w[-–])?\d(?:st|nd|rd|th)[- ]level|(?:level|grad)\ \d(?:,\ \d\ slots?)?)
       (?:\ ?\([^()]{1,40}\))?\ ?:""",
    re.I | re.X,
)
# Spells that are named in a sentence: 'can innately cast sleep, requiring…'.
_IN_A_SENTENCE = lazy_pattern(
    r"\bcasts? (?:the )?(?!one of|following|these|it\b)([^.:\n]{1,120}?)"
    r"(?: spells?)?(?:(?P<at_will> at will)|,? (?:requiring|using|without|in response|on)\b|\.|$)"
)
_MARKUP = lazy_pattern(r"[*_†]")


class CastingTerms(NamedTuple):
    """What stands in the brackets of 'Fly (1/day, level 4, self only)'."""

    usage: Usage | None = None
    is_at_will: bool = False
    # The level that it is cast at.
    level: int | None = None
    note: str = ""


class NamedSpell(NamedTuple):
    name: str
    terms: CastingTerms
    # It is read from a sentence, and so may be no spell at all.
    is_guess: bool = False


class SpellcastingText(NamedTuple):
    spells: tuple[NamedSpell, ...]
    dc: int | None
    attack: int | None
    ability: str | None
    caster_level: int | None
    slots: tuple[int, ...]


def is_spellcasting(action: Action) -> bool:
    return bool(_SPELLCASTING.search(action.name))


def read_named_spell(typed: str) -> NamedSpell:
    name, _, brackets = typed.partition("(")
    terms = CastingTerms()
    notes = []
    for part in filter(None, map(str.strip, re.split(r"[,;()]", brackets))):
        if _AT_WILL.fullmatch(part):
            terms = terms._replace(is_at_will=True)
        elif _LEVEL.fullmatch(part):
            terms = terms._replace(level=_number(_LEVEL, part))
        elif usage := find_usage(part):
            terms = terms._replace(usage=usage)
        else:
            notes.append(part)
    return NamedSpell(name.strip() or typed, terms._replace(note=", ".join(notes)))


def read_spellcasting(action: Action) -> SpellcastingText:
    """Its text, and the lists that an earlier release's `import` put under `details`."""
    lists = (f"{label}: {names}" for label, names in action.details.items())
    text = _MARKUP.sub("", "\n".join([action.text, *lists]))
    headings = list(_HEADING.finditer(text))
    opening = text[: headings[0].start()] if headings else text
    spells = _spells_in_sentences(opening, find_usage(action.name))
    slots: dict[int, int] = {}
    ends = [*(heading.start() for heading in headings), len(text)][1:]
    for heading, end in zip(headings, ends, strict=True):
        spells += _spells_under(heading[0], text[heading.end() : end])
        levels = [int(found[1] or found[2]) for found in _LEVEL.finditer(heading[0])]
        if levels and (count := _number(_SLOTS, heading[0])):
            slots[max(levels)] = count
    ability = _ABILITY.search(opening)
    highest = min(max(slots, default=0), HIGHEST_SPELL_LEVEL)
    return SpellcastingText(
        spells=tuple(spells),
        dc=action.dc or _number(_DC, opening),
        attack=action.to_hit or _number(_ATTACK, opening),
        ability=ability[0].lower() if ability else None,
        caster_level=_number(_CASTER_LEVEL, opening),
        slots=tuple(slots.get(level, 0) for level in range(1, highest + 1)),
    )


def _number(pattern: Pattern, text: str) -> int | None:
    found = pattern.search(text)
    return int(found[found.lastindex or 0]) if found else None


def _spells_under(heading: str, text: str) -> list[NamedSpell]:
    """A list ends with its line."""
    usage = find_usage(re.sub(r"(?<=\d)e", "", heading))
    is_at_will = bool(_AT_WILL.search(heading))
    line = text.strip().partition("\n")[0].strip(" .-•")
    spells = (read_named_spell(name.removeprefix("and ")) for name in split_names(line) if name)
    return [_on_terms(spell, usage, is_at_will) for spell in spells]


def _spells_in_sentences(text: str, usage: Usage | None) -> list[NamedSpell]:
    return [
        _on_terms(read_named_spell(name), usage, bool(found["at_will"]))._replace(is_guess=True)
        for found in _IN_A_SENTENCE.finditer(text)
        for name in split_names(re.sub(r",? (?:and|or) (?!Good|good|Drink)", ", ", found[1]))
    ]


def _on_terms(spell: NamedSpell, usage: Usage | None, is_at_will: bool) -> NamedSpell:
    """The spell's own terms go before those of its list."""
    terms = spell.terms
    terms = terms._replace(usage=terms.usage or usage, is_at_will=terms.is_at_will or is_at_will)
    return spell._replace(terms=terms)
