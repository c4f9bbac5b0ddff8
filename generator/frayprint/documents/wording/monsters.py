"""What a stat block says, before it is set.

A user's text is printed as written; the bestiary's figures are put in our own words.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from frayprint.documents.wording import actions as action_words
from frayprint.documents.wording.actions import spells
from frayprint.documents.wording.actions.shorthand import as_sentences
from frayprint.documents.wording.fighters import further_details
from frayprint.documents.wording.glosses import (
    FEW_CHARACTERISTICS,
    FighterFigures,
    Gloss,
    GlossedMonster,
    labelled_stats,
)
from frayprint.documents.wording.glosses import Stat as Stat
from frayprint.scenario.abilities import ABILITIES, modifier
from frayprint.scenario.action import Action
from frayprint.scenario.creatures import SECTIONS
from frayprint.scenario.monsters import Monster
from frayprint.scenario.spells.lists import is_spellcasting
from frayprint.words import Term, Words, join_parts, signed

# About half a line: what a score, or the ragged end of a paragraph, counts for in characters.
HALF_LINE = 18

_SECTION_ORDER = sorted(SECTIONS, key=lambda key: key != "actions")
_IN_BRACKETS = re.compile(r"^\((.*)\)$")
_COST = re.compile(r"Costs (\d) Actions")


class StatEntry(NamedTuple):
    """A trait or an action."""

    name: str
    text: str
    gloss: Gloss
    # The user's own, in place of its section's.
    heading: str = ""


class StatSection(NamedTuple):
    # One of `SECTIONS`, such as "traits", or "spells".
    key: str
    introduction: str
    entries: Sequence[StatEntry]


class MonsterWording(NamedTuple):
    # The few that are looked up most, such as AC and speed.
    figures: Sequence[Stat]
    # The six abilities of 5e. The scores of a monster that has only some are among its figures.
    abilities: Sequence[Stat]
    # Saves, defences and the user's own details.
    details: Sequence[Stat]
    sections: Sequence[StatSection]
    description: str
    source: str
    # Roughly how many characters all this takes.
    length: int
    # What a fight seldom asks for, such as languages and hit dice.
    closing_details: Sequence[Stat] = ()
    # Only for a creature of a BRP game.
    fighter: FighterFigures | None = None


def split_own_headings(
    sections: Iterable[StatSection],
) -> tuple[list[StatSection], dict[str, list[StatEntry]]]:
    """The sections that have anything left, and the entries under each of the user's headings."""
    usual_sections = []
    by_heading: dict[str, list[StatEntry]] = {}
    for section in sections:
        usual = [entry for entry in section.entries if not entry.heading]
        if usual or section.introduction:
            usual_sections.append(section._replace(entries=usual))
        for entry in section.entries:
            if entry.heading:
                by_heading.setdefault(entry.heading, []).append(entry)
    return usual_sections, by_heading


def entry_lines(text: str) -> list[str]:
    """Each is a paragraph. An empty text has one too, for the entry's name."""
    return [line.strip() for line in text.split("\n") if line.strip()] or [""]


def monster_wording(glossed: GlossedMonster, words: Words, in_play: str) -> MonsterWording:
    if glossed.fighter:
        return _fighter_wording(glossed, glossed.fighter, words, in_play)
    monster = glossed.monster
    figures = _figures(monster, words, in_play)
    scores = _scores(monster, words)
    abilities = []
    if len(scores) == len(ABILITIES):
        # In 5e the modifier is what is used, so the score goes with the label.
        abilities = [Stat(f"{name} {n}", signed(modifier(n))) for name, n in scores.items()]
    else:
        figures += [Stat(name, str(score)) for name, score in scores.items()]
    details = [*_details(monster, words), *further_details(monster, words)]
    closing_details = _closing_details(monster, words)
    sections = [_section(glossed, key, words) for key in _SECTION_ORDER]
    sections.append(_spell_section(glossed, words))
    return MonsterWording(
        figures=figures,
        abilities=abilities,
        details=details,
        sections=sections,
        description=monster.description,
        source=_source(monster, words),
        length=HALF_LINE * len(scores)
        + _text_length(details + closing_details, sections, monster.description),
        closing_details=closing_details,
    )


def _fighter_wording(
    glossed: GlossedMonster, fighter: FighterFigures, words: Words, in_play: str
) -> MonsterWording:
    monster = glossed.monster
    sections = [
        _plain_section("actions", fighter.actions),
        *(_section(glossed, key, words) for key in SECTIONS if key != "actions"),
        _plain_section("spells", fighter.spells),
    ]
    # The skills are among the fighter's details already.
    closing_details = _closing_details(monster.changed(skills=""), words)
    details = [*fighter.details, *_details(monster, words), *closing_details]
    figures = list(fighter.main)
    abilities = fighter.characteristics
    if len(abilities) <= FEW_CHARACTERISTICS:
        figures += abilities
        abilities = []
    return MonsterWording(
        figures=figures + labelled_stats("monster", {"in_play": in_play}, words),
        abilities=abilities,
        details=details,
        sections=sections,
        description=monster.description,
        source=_source(monster, words),
        # Left unknown, so that the usual short card gets larger type.
        length=0,
        fighter=fighter,
    )


def _plain_section(key: str, stats: Sequence[Stat]) -> StatSection:
    return StatSection(key, "", [StatEntry(stat.label, stat.value, Gloss()) for stat in stats])


def _source(monster: Monster, words: Words) -> str:
    source = words("monster.source", source=monster.source) if monster.source else ""
    if not monster.licence:
        return source
    licence = words("monster.licence", licence=monster.licence)
    return f"{source.removesuffix('.')}. {licence}" if source else licence


def monster_kind(monster: Monster, words: Words) -> str:
    """'Medium undead, lawful evil'."""
    kind = words.size_and_type(monster.size, monster.type)
    return join_parts((kind, words.term(monster.alignment)))


def _figures(monster: Monster, words: Words, in_play: str) -> list[Stat]:
    values = {
        "ac": action_words.amount(monster.ac, words) if monster.ac else "",
        "speed": action_words.distance(monster.speed, words) if monster.speed else "",
        "cr": str(monster.cr) if monster.cr else "",
        "combat_skill": "" if monster.combat_skill is None else str(monster.combat_skill),
        "in_play": in_play,
    }
    return labelled_stats("monster", values, words)


def _scores(monster: Monster, words: Words) -> dict[str, int]:
    scores = {key: getattr(monster, key) for key in ABILITIES}
    return {words(f"ability.{key}"): score for key, score in scores.items() if score is not None}


def _details(monster: Monster, words: Words) -> list[Stat]:
    values = {
        "saves": words.term(monster.saves),
        "vulnerable": words.term(monster.vulnerable),
        "resistant": words.term(monster.resistant),
        "immune": words.term(monster.immune),
    }
    own = [Stat(name, words.term(text)) for name, text in monster.details.items()]
    return labelled_stats("monster", values, words) + own


def _closing_details(monster: Monster, words: Words) -> list[Stat]:
    hit_dice = _IN_BRACKETS.sub(r"\1", monster.hp.remark) if monster.hp else ""
    values = {
        "skills": words.term(monster.skills),
        "senses": words.term(monster.senses),
        "languages": words.term(monster.languages, is_names=True),
        "hit_dice": words.dice(hit_dice) if monster.srd else hit_dice,
    }
    return labelled_stats("monster", values, words)


def _section(glossed: GlossedMonster, key: str, words: Words) -> StatSection:
    monster = glossed.monster
    entries = []
    for action, gloss in zip(getattr(monster, key), glossed.glosses[key], strict=True):
        text = action_words.action_text(action, monster, words)
        # A Spellcasting with nothing of its own to say is told by the section of spells.
        if text or not (is_spellcasting(action) and monster.spells):
            name = _entry_name(action, monster, words)
            entries.append(StatEntry(name, text, gloss, action.heading))
    introduction = _legendary_uses(monster, words) if key == "legendary_actions" else ""
    return StatSection(key, introduction, entries)


def _entry_name(action: Action, monster: Monster, words: Words) -> str:
    if monster.srd and not action.text:
        return _COST.sub(lambda cost: words("monster.costs", count=cost[1]), action.name)
    return action.name


def _legendary_uses(monster: Monster, words: Words) -> str:
    text = words.term(monster.legendary_text)
    if not monster.legendary_uses or not monster.legendary_actions:
        return text
    uses = words("monster.legendary_uses", count=monster.legendary_uses)
    return join_parts(
        (uses, as_sentences(text) if isinstance(monster.legendary_text, Term) else text), " "
    )


def _spell_section(glossed: GlossedMonster, words: Words) -> StatSection:
    monster = glossed.monster
    listed = spells.listed_spells(monster)
    entries = [
        StatEntry(cast.name, spells.spell_line(cast, words), gloss)
        for cast, gloss in zip(listed, glossed.glosses["spells"], strict=True)
        if spells.needs_a_line(cast)
    ]
    if others := spells.names_of_others(listed, words):
        entries.append(StatEntry(words("spell.others"), others, Gloss()))
    is_stated = monster.spell_dc or monster.spell_slots or monster.spell_attack is not None
    figures = spells.caster_words(monster.caster_figures, words) if is_stated else ""
    return StatSection("spells", figures, entries)


def _text_length(details: Sequence[Stat], sections: Sequence[StatSection], description: str) -> int:
    texts = [stat.label + stat.value for stat in details]
    texts += [entry.name + entry.text for section in sections for entry in section.entries]
    texts.append(description)
    return sum(len(text) + HALF_LINE * (1 + text.count("\n")) for text in texts)
