"""The hate list: the order of the rows, and how dots change whom the monsters go for."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from frayprint.diagnostics.english import quoted
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import nearest
from frayprint.scenario.creatures import Hero
from frayprint.scenario.vocabulary import meaning, spellings
from frayprint.systems.confl.settings import ConflSettings
from frayprint.yamltree import fold

MULTICLASS = "Multiclass"
# Whatever their order of hate, a hero's dots are read in this order, and the first one counts.
READING_ORDER = ("C+", "C-", "O", "N+", "N-")


class Calling(NamedTuple):
    """One class of a hero: its usual name if it has one, and the words that were typed."""

    known: str | None
    typed: str


def listed_classes(rules: ConflSettings) -> list[str]:
    return [meaning("classes", name) for name in rules.hate_list]


def _words(text: str) -> str:
    return "_".join(re.findall(r"[^\W\d_]+", text.casefold()))


def callings(class_text: str, rules: ConflSettings) -> list[Calling]:
    """The classes in 'Fighter 3 / Wizard 2'. Levels and subclasses are set aside."""
    names = spellings("classes") | {_words(name): name for name in listed_classes(rules)}
    any_name = "|".join(re.escape(name) for name in sorted(names, key=len, reverse=True) if name)
    found: dict[str, Calling] = {}
    text = re.sub(
        r"\([^)]*\)?|\[[^\]]*\]?|multi-?[ck]lass(?:ed)?\b",
        lambda m: m[0].replace("-", "") * m[0][0].isalpha(),
        class_text,
        flags=re.I,
    )
    # A comma starts a further class only if a level follows: 'Rogue 5, Assassin' is one class.
    for part in re.split(r"[/+&;|]|\band\b|\boch\b|,(?= *(?!lv|level|nivå)[^\W\d][^,/]*\d)", text):
        known = [names[m] for m in re.findall(rf"(?<![^_])({any_name})(?![^_])", _words(part))]
        found |= {name: Calling(name, part.strip()) for name in known}
        if not known and _words(part):
            found[_words(part)] = Calling(None, re.sub(r"\d+", "", part).strip())
    return list(found.values())


def class_of(hero: Hero, rules: ConflSettings) -> str | None:
    """The hero's line on the hate list, if there is one."""
    classes = callings(hero.class_text, rules)
    name = MULTICLASS if len(classes) > 1 else classes[0].known if classes else None
    return name if name in listed_classes(rules) else None


def last_ancestry(hero: Hero, rules: ConflSettings) -> str | None:
    """The ancestry that puts the hero after all others. A Half-elf is no Elf, and a Hobgoblin no Hob."""
    words = re.findall(
        r"(?:half[- ])?[^\W\d]+",
        (hero.ancestry or hero.class_text).casefold().replace("half-ling", "halfling"),
    )
    own = {fold(meaning("ancestries", word)) for word in (*words, hero.ancestry)}
    return next(
        (last for last in rules.last_ancestries if fold(meaning("ancestries", last)) in own), None
    )


def rows(heroes: Sequence[Hero], rules: ConflSettings) -> list[Hero]:
    """The heroes from the most hated down. Equals keep the order of the file."""
    if rules.order_by == "hp":
        return sorted(heroes, key=lambda hero: -hero.hp.value if hero.hp else 1)
    if rules.order_by == "listed":
        return list(heroes)
    places = {name: place for place, name in reversed(list(enumerate(listed_classes(rules))))}
    unlisted = places.get(meaning("classes", rules.unlisted_class), len(places))
    return sorted(
        heroes,
        key=lambda hero: (
            bool(last_ancestry(hero, rules)),
            places.get(class_of(hero, rules) or "", unlisted),
        ),
    )


def counting_dot(dots: frozenset[str]) -> str:
    return next((dot for dot in READING_ORDER if dot in dots), "rest")


def hate_order(
    dotted_rows: Sequence[tuple[str, frozenset[str]]], rules: ConflSettings
) -> list[str]:
    """Names by their dots. O is read from the bottom and all else from the top."""
    return [
        name
        for dot in rules.dot_order
        for name, dots in (reversed(dotted_rows) if dot == "O" else dotted_rows)
        if counting_dot(dots) == dot
    ]


def review_hero(hero: Hero, rules: ConflSettings, problems: Problems) -> None:
    if rules.order_by == "hp" and not hero.hp:
        problems.note(hero.at(), f"{hero.name} has no 'hp' to be ordered by, and stands last.")
    if rules.order_by != "class":
        return
    if not last_ancestry(hero, rules) and (
        guess := nearest(hero.ancestry, rules.last_ancestries, 0.85)
    ):
        message = (
            f"{quoted(hero.ancestry)} would not come last on the hate list. Did you mean '{guess}'?"
        )
        problems.error(hero.at("ancestry"), message)
    known = [*listed_classes(rules), *(name.capitalize() for name in spellings("classes"))]
    for calling in callings(hero.class_text, rules):
        guesses = (nearest(word, known, 0.8) for word in (calling.typed, *calling.typed.split()))
        if not calling.known and (guess := next(filter(None, guesses), None)):
            problems.error(
                hero.at("class_"),
                f"{quoted(calling.typed)} is not on the hate list. Did you mean '{guess}'? "
                "If it is a class of its own, add it to 'hate_list' under 'rules: confl:'.",
            )
            return
    if class_of(hero, rules) is None:
        cause = (
            f"{quoted(hero.class_text)} is not on the hate list"
            if hero.class_
            else "there is no class"
        )
        has_line = meaning("classes", rules.unlisted_class) in listed_classes(rules)
        problems.note(
            hero.at("class_"),
            f"{cause}, so {hero.name} stands {f'with {rules.unlisted_class}' if has_line else 'last'}. "
            "To choose the place, put the class in 'hate_list' under 'rules: confl:'.",
        )
