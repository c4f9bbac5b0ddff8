"""The words by which the parts of a stat block are known, in English and Swedish."""

import re
from collections.abc import Iterable
from functools import cache

from frayprint.scenario.abilities import ABILITIES
from frayprint.scenario.creatures import SECTIONS
from frayprint.scenario.vocabulary import spellings
from frayprint.yamltree import fold

# These are ordinary words too, so they label a figure only when they are set off from it.
WEAK_KEYS = ("size", "type", "alignment", "source")
_FIGURE_KEYS = (
    *("ac", "hp", "speed", "cr", "saves", "skills", "senses", "languages"),
    *("vulnerable", "resistant", "immune", *WEAK_KEYS),
)
# A figure that has no key of ours is printed under the label that it came with.
DETAIL = "detail"
_PRINTED_LABELS = {
    "immune": ("damage immunity", "immuniteter", "immunitet", "skadeimmunitet"),
    "conditions": ("condition immunities", "condition immunity", "tillståndsimmunitet"),
    "resistant": ("damage resistance", "resistenser", "resistens", "motståndskraft"),
    "vulnerable": ("damage vulnerability", "sårbarheter", "sårbarhet"),
    "cr": ("utmaning",),
    "hit_dice": ("hit dice", "hp-tärningar"),
    DETAIL: (
        *("initiative", "proficiency bonus", "proficiency", "gear", "habitat", "treasure"),
        *("initiativ", "färdighetsbonus", "utrustning"),
    ),
}
DESCRIPTION = "description"
# In place of a remark: the entries keep the heading that they were typed under.
OWN_HEADING = "own heading"
# A card has no section for these, so each stands in another and says what it is.
_GUEST_SECTIONS = {
    "mythic_actions": ("legendary_actions", "mythic"),
    "villain_actions": ("traits", OWN_HEADING),
    "regional_effects": ("lair_actions", "regional"),
}
_TRAIT_HEADINGS = ("special_traits", "special_abilities", "abilities", "features")
_FILLER_HEADING = re.compile(
    r"(?:(?:5e|combat|monster|creature|npc|core|basic|game) )?"
    r"(?:stats?|stat ?block|statistics|ability scores|attributes|defen[cs]es?|combat|info"
    r"|spelvärden|värden|grundegenskaper):?",
    re.IGNORECASE,
)
_SIZE = r"tiny|small|medium|large|huge|gargantuan|pytteliten|liten|litet|medelstort?|stort?|enormt?"
_KIND = (
    r"aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity"
    r"|ooze|plant|undead|swarm|odöd|best|drake|jätte|odjur"
)
SUBTITLE = re.compile(
    rf"(?P<size>(?:{_SIZE})(?:(?:,| or|, or| eller) (?:{_SIZE}|smaller|larger))*) (?P<rest>.+)",
    re.IGNORECASE,
)
_SAYS_WHAT_IT_IS = re.compile(
    rf"\b(?:{_KIND})|, .*(?:good|evil|neutral|align|god|ond)", re.IGNORECASE
)
_LONGEST_SUBTITLE = 130


@cache
def _figure_labels() -> dict[str, str]:
    printed = {fold(label): key for key, labels in _PRINTED_LABELS.items() for label in labels}
    return spellings("keys", _FIGURE_KEYS) | printed


def _any_of(labels: Iterable[str]) -> str:
    longest_first = sorted(labels, key=len, reverse=True)
    return "|".join(re.escape(label).replace("_", "[ -]") for label in longest_first)


@cache
def label_pattern(*keys: str) -> re.Pattern[str]:
    """Matches a label of one of these figures, or of any."""
    labels = (label for label, key in _figure_labels().items() if not keys or key in keys)
    return re.compile(rf"(?<![^\W_])(?:{_any_of(labels)})(?![^\W\d_]|-\w)", re.IGNORECASE)


def figure_key(label: str) -> str | None:
    return _figure_labels().get(fold(label))


def ability(word: str) -> str | None:
    return spellings("keys", tuple(ABILITIES)).get(fold(word))


def section(heading: str) -> tuple[str, str] | None:
    """The key that a heading stands for, and the remark that its entries get there."""
    word = fold(heading.rstrip(":"))
    if word in _TRAIT_HEADINGS:
        return "traits", ""
    key = spellings("keys", (*SECTIONS, DESCRIPTION)).get(word)
    return (key, "") if key else _GUEST_SECTIONS.get(word)


def is_filler(heading: str) -> bool:
    """Whether it only says that figures follow, as 'Stat block' does."""
    return bool(_FILLER_HEADING.fullmatch(heading))


def is_subtitle(words: str) -> bool:
    """Whether it reads like 'Small humanoid, neutral evil'."""
    found = SUBTITLE.fullmatch(words) if len(words) <= _LONGEST_SUBTITLE else None
    return bool(found and _SAYS_WHAT_IT_IS.search(found["rest"]) and ". " not in words)
