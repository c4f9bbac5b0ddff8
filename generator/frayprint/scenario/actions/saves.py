"""Reads the DCs of a text: those of saving throws, and that of escaping a grapple."""

from typing import NamedTuple

from frayprint.patterns import lazy_pattern
from frayprint.scenario.actions.passage import ADJACENT, NEARBY, Figure, Passage

_NAMES = {
    "strength": r"str|strength|sty|styrk\w+|fuerza|force|stärke\w*|сил\w{0,2}",
    "dexterity": r"dex|dexterity|smi|smidighet\w*|destreza|dextérité|geschick\w*|ловкост\w+",
    "constitution": r"con|constitution|fys|fysik\w*|constitución|konstitution\w*|телосложени\w+",
    "intelligence": r"int|intelligen[csz]\w*|inteligencia|интеллект\w*",
    "wisdom": r"wis|wisdom|vis|visdom\w*|sabiduría|sagesse|weisheit\w*|мудрост\w+",
    "charisma": r"cha|charism[ae]\w*|kar|karisma\w*|carisma|харизм\w+",
}
_ABILITY = lazy_pattern(
    rf"\b(?:{'|'.join(f'(?P<{key}>{names})' for key, names in _NAMES.items())})\b"
)
_ANY_ABILITY = rf"(?:{'|'.join(_NAMES.values())})\b"
_ABILITIES = rf"\b{_ANY_ABILITY}(?:(?: or | eller |/){_ANY_ABILITY})?"
_NAMED_AFTER = lazy_pattern(rf"[ ,(-]*(?:(?:mot|i|de|för) )?({_ABILITIES})")
_NAMED_BEFORE = lazy_pattern(
    rf"({_ABILITIES})(?:[ -](?:sav\w*(?: throws?)?|räddningsslag|slag|rettungswurf))?"
    r"[:, (]*(?:(?:mot|against|vs\.?|con|gegen|со?) )?$"
)
_CHECK_BEFORE = lazy_pattern(r"check\W*$")
_ESCAPE = lazy_pattern(r"escape:? $|(?:fly|loss|slita sig loss),? \(?$")
_TO_ESCAPE = lazy_pattern(r" (?:to escape|för att (?:fly|slita|ta) )")
_CHECK = lazy_pattern(r"(?: [\w()']+){0,5}? (?:check|färdighetsslag)| \w+ and succeeding")
_GOES_ON = lazy_pattern(r" ?(?:\+|plus\b)")
# The saving throw of a monster that has swallowed someone is its own.
_OWN_SAVE = lazy_pattern(r"takes \d+ damage or more")
_HALF = lazy_pattern(
    r"(?=[hmп½])"  # Only to pass quickly over other places.
    r"(?:\bhalf (?:as much|damage|the|that|of the (?:\w+ )?damage|on)|\bhalf\W*$|\bhalf\)|halves|½"
    r"|hälften|\bhalv skada|\bhalva skadan|mitad|половин|hälfte|moitié)"
)


class SaveMention(NamedTuple):
    dc: Figure
    abilities: tuple[str, ...]


def read_escape_dc(passage: Passage) -> int | None:
    """The first, which is claimed each time that it is given."""
    escapes = [
        dc
        for dc in passage.of_kind("dc")
        if _ESCAPE.search(passage.before(dc.start, ADJACENT))
        or _TO_ESCAPE.match(passage.text, dc.end)
    ]
    for dc in escapes:
        if dc.value == escapes[0].value:
            passage.claim(dc)
    return escapes[0].number if escapes else None


def read_saves(passage: Passage) -> list[SaveMention]:
    """In the order of the text. Claims their DCs."""
    saves = []
    for dc in passage.of_kind("dc"):
        if not passage.is_claimed(dc) and _is_save(passage, dc):
            passage.claim(dc)
            saves.append(SaveMention(dc, _abilities_at(passage, dc)))
    return saves


def _is_save(passage: Passage, dc: Figure) -> bool:
    before = passage.before(dc.start)
    after = passage.after(dc.end)
    is_check = _CHECK.match(after) or _CHECK_BEFORE.search(before)
    return not (
        is_check
        or _GOES_ON.match(after)
        or _OWN_SAVE.search(before)
        or _ESCAPE.search(before[-ADJACENT:])
    )


def _abilities_at(passage: Passage, dc: Figure) -> tuple[str, ...]:
    named = _NAMED_BEFORE.search(passage.before(dc.start, NEARBY)) or _NAMED_AFTER.match(
        passage.text, dc.end
    )
    if named is None:
        return ()
    return tuple(str(ability.lastgroup) for ability in _ABILITY.finditer(named[1]))


def says_half(text: str) -> bool:
    return _HALF.search(text) is not None
