"""Gathers what the systems in use have to say of a monster's actions."""

from collections.abc import Callable, Sequence

from frayprint.documents.wording.actions.spells import listed_spells
from frayprint.documents.wording.glosses import Gloss, GlossedMonster
from frayprint.scenario.actions.parts import Move
from frayprint.scenario.monsters import Monster
from frayprint.scenario.records.record import Record
from frayprint.systems.base import System
from frayprint.words import Words


def gloss_monster(
    monster: Monster, systems: Sequence[System[Record]], words: Words
) -> GlossedMonster:
    glosses = gloss_sections(monster, lambda moves: gloss_moves(moves, systems, words))
    # A card that serves several systems keeps the usual figures.
    fighter = systems[0].monster_figures(words, monster) if len(systems) == 1 else None
    return GlossedMonster(monster, glosses, fighter)


def gloss_sections(
    monster: Monster, gloss_of: Callable[[Sequence[Move]], Gloss]
) -> dict[str, list[Gloss]]:
    """One for each action and listed spell, as `GlossedMonster` has them."""
    glosses = {
        section: [gloss_of(action.outlines) for action in actions]
        for section, actions in monster.sections.items()
    }
    return glosses | {"spells": [gloss_of([cast.move]) for cast in listed_spells(monster)]}


def gloss_moves(moves: Sequence[Move], systems: Sequence[System[Record]], words: Words) -> Gloss:
    glosses = [
        gloss for system in systems for move in moves if (gloss := system.gloss(words, move))
    ]
    remarks = dict.fromkeys(gloss.remark for gloss in glosses if gloss.remark)
    return Gloss(" ".join(remarks), glosses[0].heading if glosses else None)
