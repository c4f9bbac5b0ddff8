"""What a card says of a hero or a foe, in the terms of the board's games."""

from collections.abc import Sequence

from frayprint.documents.wording.actions import action_text, spells
from frayprint.documents.wording.brp import characteristics, metres, skill_words
from frayprint.documents.wording.fighters import action_skills, foes_profession, other_skills
from frayprint.documents.wording.glosses import FighterFigures, Stat, labelled_stats
from frayprint.scenario.action import Action
from frayprint.scenario.creatures import Creature
from frayprint.scenario.games import is_of_5e, is_of_board_game
from frayprint.scenario.monsters import Monster
from frayprint.scenario.skills import Skill
from frayprint.scenario.spells.spell import Spell
from frayprint.systems.board.rules.fighters import Weapon, parry_of, weapons_of
from frayprint.systems.board.weapon_words import beyond_the_table, weapon_cells
from frayprint.words import NOTHING, Words, join_parts


def keeps_5e_card(creature: Creature) -> bool:
    """A hero with a class or an SRD spell may still have weapons that are rolled under."""
    if is_of_5e(creature):
        return isinstance(creature, Monster) or not is_of_board_game(creature)
    return any(map(_has_attack_bonus, creature.actions))


def _has_attack_bonus(action: Action) -> bool:
    """A bare number under 'to_hit' is a skill to roll under, but one with a sign is not."""
    if action.to_hit is None:
        return any(move.bonus is not None for move in action.readings)
    return action.to_hit < 0


def fighter_figures(creature: Creature, words: Words) -> FighterFigures:
    main = {
        "skill": skill_words(creature.combat_skill_as_typed, words),
        "parry": skill_words(parry_of(creature), words),
        "move": metres(creature.speed, words),
        "armour": str(creature.armour or creature.ac or ""),
        "damage_bonus": words.dice(creature.damage_bonus),
    }
    details = labelled_stats(
        "fighter",
        {"profession": foes_profession(creature), "skills": other_skills(creature, words)},
        words,
    )
    if creature.armour and creature.ac:
        details.append(Stat(words("monster.ac"), str(creature.ac)))
    weapons = armed_with(creature)
    return FighterFigures(
        main=labelled_stats("fighter", main, words),
        characteristics=[
            Stat(one.label, str(one.score)) for one in characteristics(creature, words)
        ],
        weapons=_weapon_rows(weapons, words),
        hit_locations=[Stat(name, str(hp)) for name, hp in creature.hit_locations.items()],
        details=details,
        actions=_action_notes(creature, weapons, words),
        spells=_spell_notes(creature, words),
    )


def armed_with(creature: Creature) -> list[Weapon]:
    """Those of its actions that have figures for a table. A 'to_hit' is taken as the skill."""
    to_hit = {
        action.name: Skill(action.to_hit)
        for action in creature.actions
        if action.to_hit is not None and action.skill is None
    }
    weapons = [
        weapon._replace(skill=to_hit.get(weapon.name, weapon.skill))
        for weapon in weapons_of(creature)
    ]
    return [weapon for weapon in weapons if weapon.skill or weapon.damage]


def _weapon_rows(weapons: Sequence[Weapon], words: Words) -> list[list[str]]:
    """Only the columns that some weapon has a figure in."""
    rows = [weapon_cells(weapon, words) for weapon in weapons]
    columns = {key: [row[key] for row in rows] for key in rows[0]} if rows else {}
    used = [[words(f"fighter.{key}"), *cells] for key, cells in columns.items() if any(cells)]
    return [[cell or NOTHING for cell in row] for row in zip(*used, strict=True)]


def _action_notes(creature: Creature, weapons: Sequence[Weapon], words: Words) -> list[Stat]:
    in_table = {weapon.name for weapon in weapons}
    notes = []
    for action in creature.actions:
        if action.name not in in_table or isinstance(action, Spell) or action.spell:
            notes.append(_note(action, action_text(action, creature, words), words))
        elif text := beyond_the_table(action, creature, words):
            notes.append(Stat(action.name, text))
    return notes


def _spell_notes(creature: Creature, words: Words) -> list[Stat]:
    return [
        _note(cast.spell, spells.spell_line(cast, words), words)
        for cast in spells.listed_spells(creature)
    ]


def _note(action: Action, text: str, words: Words) -> Stat:
    return Stat(action.name, join_parts((action_skills(action, words), text), ". "))
