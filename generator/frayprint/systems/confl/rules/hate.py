"""The hate list: the order of the rows, and how dots change whom the monsters go for."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from frayprint.scenario.creatures import Hero
from frayprint.scenario.vocabulary import meaning, spellings
from frayprint.systems.confl.settings import ConflSettings
from frayprint.yamltree import fold

MULTICLASS = "Multiclass"
# Whatever their order of hate, a hero's dots are read in this order, and the first one counts.
READING_ORDER = ("C+", "C-", "O", "N+", "N-")
# Stands in the order of dots for the heroes who have none.
NO_DOT = "rest"

_BRACKETED = re.compile(r"\([^)]*\)?|\[[^\]]*\]?")
_HYPHEN_IN_MULTICLASS = re.compile(r"(?<=multi)-(?=[ck]lass(?:ed)?\b)", re.IGNORECASE)
_BETWEEN_CLASSES = re.compile(
    r"[/+&;|]|\band\b|\boch\b"
    # A comma starts a further class only if a level follows: 'Rogue 5, Assassin' is one class.
    r"|,(?= *(?!lv|level|nivå)[^\W\d][^,/]*\d)"
)
_LETTERS = re.compile(r"[^\W\d_]+")
_ANCESTRY_WORD = re.compile(r"(?:half[- ])?[^\W\d]+")


class Calling(NamedTuple):
    """One class of a hero: its usual name if it has one, and the words that were typed."""

    known: str | None
    typed: str


def listed_classes(rules: ConflSettings) -> list[str]:
    return [meaning("classes", name) for name in rules.hate_list]


def callings(class_text: str, rules: ConflSettings) -> list[Calling]:
    """The classes in 'Fighter 3 / Wizard 2'. Levels and subclasses are set aside."""
    usual_names = spellings("classes") | {_spelling(name): name for name in listed_classes(rules)}
    longest_first = sorted(filter(None, usual_names), key=len, reverse=True)
    any_name = "|".join(map(re.escape, longest_first))
    whole_name = re.compile(rf"(?<![^_])(?:{any_name})(?![^_])")
    text = _HYPHEN_IN_MULTICLASS.sub("", _BRACKETED.sub("", class_text))
    found: dict[str, Calling] = {}
    for part in _BETWEEN_CLASSES.split(text):
        spelling = _spelling(part)
        known = [usual_names[name] for name in whole_name.findall(spelling)]
        for name in known:
            found[name] = Calling(name, part.strip())
        if spelling and not known:
            found[spelling] = Calling(None, re.sub(r"\d+", "", part).strip())
    return list(found.values())


def _spelling(text: str) -> str:
    """'lore_bard' for 'Lore Bard 3', as the vocabulary has its spellings."""
    return "_".join(_LETTERS.findall(text.casefold()))


def class_of(hero: Hero, rules: ConflSettings) -> str | None:
    """The hero's line on the hate list, if there is one."""
    classes = callings(hero.class_text, rules)
    if not classes:
        return None
    name = MULTICLASS if len(classes) > 1 else classes[0].known
    return name if name in listed_classes(rules) else None


def last_ancestry(hero: Hero, rules: ConflSettings) -> str | None:
    """The ancestry that puts the hero after all others.

    Only whole words count: a Half-elf is no Elf, and a Hobgoblin no Hob.
    """
    text = (hero.ancestry or hero.class_text).casefold().replace("half-ling", "halfling")
    words = [*_ANCESTRY_WORD.findall(text), hero.ancestry]
    own = {fold(meaning("ancestries", word)) for word in words}
    for ancestry in rules.last_ancestries:
        if fold(meaning("ancestries", ancestry)) in own:
            return ancestry
    return None


def order_rows(heroes: Sequence[Hero], rules: ConflSettings) -> list[Hero]:
    """The heroes from the most hated down. Equals keep the order of the file."""
    if rules.order_by == "listed":
        return list(heroes)
    if rules.order_by == "hp":
        return sorted(heroes, key=lambda hero: -hero.hp.value if hero.hp else 1)
    classes = listed_classes(rules)

    def place(hero: Hero) -> tuple[bool, int]:
        name = class_of(hero, rules) or meaning("classes", rules.unlisted_class)
        line = classes.index(name) if name in classes else len(classes)
        return last_ancestry(hero, rules) is not None, line

    return sorted(heroes, key=place)


def counting_dot(dots: frozenset[str]) -> str:
    return next((dot for dot in READING_ORDER if dot in dots), NO_DOT)


def hate_order(dots_by_row: Mapping[str, frozenset[str]], rules: ConflSettings) -> list[str]:
    """Names by their dots. O is read from the bottom and all else from the top."""
    order: list[str] = []
    for dot in rules.dot_order:
        names = [name for name, dots in dots_by_row.items() if counting_dot(dots) == dot]
        order += reversed(names) if dot == "O" else names
    return order
