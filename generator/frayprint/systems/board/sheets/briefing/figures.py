"""What the GM's sheet says of a foe, before it is set."""

from collections.abc import Iterator
from typing import NamedTuple

from frayprint.documents.wording.actions import action_text, spells
from frayprint.documents.wording.brp import characteristics, metres, skill_words
from frayprint.documents.wording.fighters import other_skills
from frayprint.scenario.action import Action
from frayprint.scenario.creatures import Creature
from frayprint.scenario.games import is_rolled_under
from frayprint.scenario.monsters import Monster
from frayprint.systems.board.rules.fighters import Weapon, parry_of, spells_of, weapons_of
from frayprint.systems.board.weapon_words import beyond_the_table
from frayprint.words import Words, join_parts


class FoeFact(NamedTuple):
    label: str
    text: str


class FoeSection(NamedTuple):
    # Empty for the actions, which come first.
    title: str
    entries: list[FoeFact]


def hp_name(creature: Creature, words: Words) -> str:
    """One with an armour class is of 5e, and keeps that game's words."""
    return words("monster.hp" if creature.ac else "gm_sheet.hp")


def fighting_figures(monster: Monster, words: Words) -> list[FoeFact]:
    """What an exchange of blows asks for."""
    movement = "monster.speed" if monster.ac else "gm_sheet.movement"
    return _stated(
        {
            "gm_sheet.skill": skill_words(monster.combat_skill_as_typed, words),
            "gm_sheet.parry": skill_words(parry_of(monster), words),
            "gm_sheet.armour": str(monster.armour or ""),
            "monster.ac": str(monster.ac or ""),
            "gm_sheet.damage_bonus": words.dice(monster.damage_bonus),
            movement: metres(monster.speed, words),
        },
        words,
    ) + [FoeFact(name, str(score)) for name, score in characteristics(monster, words)]


def other_figures(monster: Monster, words: Words) -> list[FoeFact]:
    texts = {
        "monster.skills": words.term(other_skills(monster, words)),
        "monster.saves": words.term(monster.saves),
        "monster.vulnerable": words.term(monster.vulnerable),
        "monster.resistant": words.term(monster.resistant),
        "monster.immune": words.term(monster.immune),
        "monster.senses": words.term(monster.senses),
    }
    own = [FoeFact(name, words.term(text)) for name, text in monster.details.items()]
    return _stated(texts, words) + own


def _stated(texts: dict[str, str], words: Words) -> list[FoeFact]:
    return [FoeFact(words(key), text) for key, text in texts.items() if text]


def table_weapons(monster: Monster, words: Words) -> list[Weapon]:
    """Each with all else that there is to it as its text. The others are among the `sections`."""
    texts = {
        action.name: beyond_the_table(action, monster, words)
        for action in monster.actions
        if is_rolled_under(action) or _suits_table(action)
    }
    return [one._replace(text=texts[one.name]) for one in weapons_of(monster) if one.name in texts]


def table_spells(monster: Monster) -> list[Weapon]:
    names = {spell.name for spell in (*monster.actions, *monster.spells) if _suits_table(spell)}
    return [spell for spell in spells_of(monster) if spell.skill and spell.name in names]


def _suits_table(action: Action) -> bool:
    columns = {"name", "skill", "damage", "range", "parry", "text", "kind", "count"}
    has_figures = bool(action.skill or action.parry or action.damage)
    return has_figures and action.telling_keys <= columns


def sections(monster: Monster, words: Words) -> Iterator[FoeSection]:
    """All else that it can do, in the words of its card."""
    in_table = {row.name for row in table_weapons(monster, words) + table_spells(monster)}
    for key in sorted(monster.sections, key=lambda key: key != "actions"):
        entries = [
            _entry(action, action_text(action, monster, words), words)
            for action in monster.sections[key]
            if key != "actions" or action.name not in in_table
        ]
        title = "" if key == "actions" else words(f"monster.{key}")
        if key == "legendary_actions" and monster.legendary_uses:
            title += f" ({monster.legendary_uses})"
        yield FoeSection(title, entries)
    yield FoeSection(words("wandering.spells"), _spell_entries(monster, in_table, words))


def _spell_entries(monster: Monster, in_table: set[str], words: Words) -> list[FoeFact]:
    listed = [cast for cast in spells.listed_spells(monster) if cast.name not in in_table]
    entries = [
        _entry(cast.spell, spells.spell_line(cast, words), words)._replace(label=cast.name)
        for cast in listed
        if spells.needs_a_line(cast)
    ]
    if others := spells.names_of_others(listed, words):
        entries.append(FoeFact(words("spell.others"), others))
    if entries and (figures := spells.caster_words(monster.caster_figures, words)):
        entries.insert(0, FoeFact("", figures))
    return entries


def _entry(action: Action, text: str, words: Words) -> FoeFact:
    skills = {
        "gm_sheet.skill": skill_words(action.skill, words),
        "gm_sheet.parry": skill_words(action.parry, words),
    }
    figures = [f"{label} {skill}." for label, skill in _stated(skills, words)]
    return FoeFact(action.name, join_parts((*figures, text), " "))
