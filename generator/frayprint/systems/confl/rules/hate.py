"""The hate list: the order of the rows, and how dots change whom the monsters go for."""

import re
from collections.abc import Mapping, Sequence

from frayprint.scenario.classes import Calling, read_classes
from frayprint.scenario.heroes import Hero
from frayprint.scenario.vocabulary import meaning
from frayprint.systems.confl.settings import ConflSettings
from frayprint.yamltree import fold

MULTICLASS = "Multiclass"
# Whatever their order of hate, a hero's dots are read in this order, and the first one counts.
READING_ORDER = ("C+", "C-", "O", "N+", "N-")
# Stands in the order of dots for the heroes who have none.
NO_DOT = "rest"

_ANCESTRY_WORD = re.compile(r"(?:half[- ])?[^\W\d]+")


def listed_classes(rules: ConflSettings) -> list[str]:
    return [meaning("classes", name) for name in rules.hate_list]


def callings(class_text: str, rules: ConflSettings) -> list[Calling]:
    return read_classes(class_text, listed_classes(rules))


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
