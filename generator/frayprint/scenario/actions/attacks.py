"""Reads how an attack opens: its kind, its bonus, and how far it goes."""

import re
from typing import NamedTuple

from frayprint.patterns import lazy_pattern
from frayprint.scenario.actions.parts import AttackKind
from frayprint.scenario.actions.passage import WINDOW, Figure, Passage
from frayprint.scenario.lengths import NUMBER, UNIT, to_feet
from frayprint.scenario.measures import Distance

# Feet. A distance that is not called a reach or a range is a range if it is longer than this.
LONGEST_REACH = 20
# Characters before a bonus, in a wording that we do not know.
LONGEST_LEAD = 70

_MELEE = lazy_pattern(
    r"m[eê]l[eé]e|närstrid|cuerpo a cuerpo|corps à corps|corpo a corpo|mischia|nahkampf|nah- oder"
    r"|вблизи|рукопаш|ближн|wręcz"
)
_RANGED = lazy_pattern(
    r"ranged|avstånd|distans|distancia|distância|distance|distanza|fernkampf"
    r"|дальн|дистанцион|издал"
)
_ATTACK = r"(?:attack|anfall|ataque|attaque|attacco|angriff|атака)"
_SPELL = lazy_pattern(r"spell|besvärjelse|conjuro|hechizo|zauber|заклинани")
_HEADING = lazy_pattern(rf"(?:[\w/-]+ ){{0,4}}?\w*{_ATTACK}(?: roll)?[:.,]")
_TO_HIT = lazy_pattern(
    r" ?(?:to hit|to attack\b(?! rolls)|att träffa|för att träffa|på träff|hit\b)"
)
_FOR_SPELLS = lazy_pattern(r" ?(?:to hit )?(?:with|to|for) spell attack")
_SOME_OTHER_BONUS = lazy_pattern(r" ?(?:bonus|penalty|to (?!hit)|on |ac\b|hp\b|hit points)")
_GIVES_A_BONUS = lazy_pattern(r"\b(?:a|an|gains?|has|have|adds?|gets?|får|har) $")
_CALLED_AN_ATTACK = lazy_pattern(rf"{_ATTACK}[^.]{{0,30}}[:.,] ?$")
_DIGIT = lazy_pattern(r"\d")
_LENGTH = lazy_pattern(
    rf"""(?:(?P<reach>reach|når|räckhåll|allonge|досягаемость)
    |(?P<range>ranged?|räckvidd|alcance|portée|reichweite))?
    (?:\ of)?:?\ ?(?<![\w+/.,-])(?P<near>{NUMBER})(?:[ -]?(?P<first_unit>{UNIT})\.?)?
    (?:\ ?/\ ?(?P<far>{NUMBER})(?:\ ?(?P<unit>{UNIT}))?)?
    (?P<reach_after>\ reach)?(?P<range_after>\ range)?""",
    re.X,
)
_TWO_HANDED = lazy_pattern(
    r"(?<!hand )(?<!hand)(?<!\bel)(?:bow|båge)\b|(?<!hand)armborst|musket|rifle"
)
_SHOOTS = lazy_pattern(
    r"(?<!\bel)bow\b|båge\b|armborst|\bsling\b|slunga|\bdarts?\b|blowgun|blåsrör"
    r"|pistol|musket|rifle|arco\b|\bлук"
)
_MAY_BE_THROWN = lazy_pattern(
    r"javelin|spear|spjut|dagger|dolk|hand ?axe|handyxa|trident|light hammer"
)


class AttackOpening(NamedTuple):
    # Where the words that make it an attack end.
    end: int
    bonus: int | None
    # None if the text does not say.
    kind: AttackKind | None
    is_spell: bool


class AttackDistances(NamedTuple):
    reach: Distance | None
    range: Distance | None


def read_opening(passage: Passage) -> AttackOpening | None:
    """None if the text is not that of an attack. Claims its bonus."""
    first = next((figure for figure in passage.figures if figure.kind != "number"), None)
    if first and first.kind == "bonus" and _is_attack_bonus(passage, first):
        passage.claim(first)
        lead = passage.text[: first.start]
        # Loose wording may name the kind after the bonus.
        kind = _stated_kind(lead) or _stated_kind(_DIGIT.split(passage.after(first.end))[0])
        return AttackOpening(first.end, first.number, kind, bool(_SPELL.search(lead)))
    heading = _HEADING.match(passage.text)
    if heading and (kind := _stated_kind(heading[0])):
        return AttackOpening(heading.end(), None, kind, bool(_SPELL.search(heading[0])))
    return None


def _is_attack_bonus(passage: Passage, bonus: Figure) -> bool:
    lead = passage.text[: bonus.start]
    after = passage.after(bonus.end)
    if bonus.start > WINDOW or _FOR_SPELLS.match(after) or _GIVES_A_BONUS.search(lead):
        return False
    if _TO_HIT.match(after) or _CALLED_AN_ATTACK.search(lead):
        return True
    if _SOME_OTHER_BONUS.match(after) or passage.sentence_start(bonus.start) > 0:
        return False
    return not lead or (len(lead) <= LONGEST_LEAD and bool(passage.of_kind("dice")))


def _stated_kind(words: str) -> AttackKind | None:
    if _MELEE.search(words):
        return "both" if _RANGED.search(words) else "melee"
    return "ranged" if _RANGED.search(words) else None


def read_spell_bonus(passage: Passage) -> int | None:
    """A caster's '+6 to hit with spell attacks', which is claimed."""
    for bonus in passage.of_kind("bonus"):
        if _FOR_SPELLS.match(passage.text, bonus.end):
            passage.claim(bonus)
            return bonus.number
    return None


def read_distances(text: str, kind: AttackKind | None) -> AttackDistances:
    """The first reach and the first range in a part of a passage's text."""
    found: dict[str, Distance] = {}
    for length in _LENGTH.finditer(text):
        unit = length["unit"] or length["first_unit"]
        is_named = any(length[word] for word in ("reach", "range", "reach_after", "range_after"))
        if unit or is_named or length["far"]:
            feet = to_feet(length["near"], unit)
            which = "reach" if _is_reach(length, feet, kind) else "range"
            found.setdefault(which, _distance(length, feet, unit))
    return AttackDistances(found.get("reach"), found.get("range"))


def _is_reach(length: re.Match[str], feet: int, kind: AttackKind | None) -> bool:
    if length["far"] or kind == "ranged":
        return False
    if length["reach"] or length["reach_after"] or kind == "melee":
        return True
    # The Swedish and Spanish words serve for both.
    is_called_range = (length["range"] or "").startswith("range") or length["range_after"]
    return feet <= LONGEST_REACH and not is_called_range


def _distance(length: re.Match[str], feet: int, unit: str | None) -> Distance:
    numbers = "/".join(filter(None, (length["near"], length["far"])))
    if to_feet("1", unit) != 1:
        return Distance(feet, f"{numbers} {unit}")
    return Distance(feet, numbers if length["far"] else "")


def likely_kind(name: str, reach: Distance | None, range: Distance | None) -> AttackKind:
    """Of an attack that does not say, by its distances and the weapon that it is named for."""
    name = name.casefold()
    if range and range.feet > LONGEST_REACH // 2:
        return "both" if reach or _MAY_BE_THROWN.search(name) else "ranged"
    if _SHOOTS.search(name):
        return "both" if reach else "ranged"
    return "melee"


def usual_hands(name: str) -> int | None:
    name = name.casefold()
    return 2 if _TWO_HANDED.search(name) and not name.startswith("hand") else None
