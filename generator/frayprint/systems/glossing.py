"""Gathers what the systems in use have to say of a monster's actions."""

from collections.abc import Sequence

from frayprint.documents.cards.glosses import Gloss, GlossedMonster
from frayprint.scenario.action import Action
from frayprint.scenario.creatures import SECTIONS, Monster
from frayprint.scenario.record import Record
from frayprint.systems.base import System
from frayprint.words import Words


def gloss_monster(
    monster: Monster, systems: Sequence[System[Record]], words: Words
) -> GlossedMonster:
    glosses = {
        section: [_gloss_action(action, systems, words) for action in getattr(monster, section)]
        for section in SECTIONS
    }
    return GlossedMonster(monster, glosses)


def _gloss_action(action: Action, systems: Sequence[System[Record]], words: Words) -> Gloss:
    glosses = [
        gloss
        for system in systems
        for reading in action.readings
        if (gloss := system.gloss(words, reading))
    ]
    remarks = dict.fromkeys(gloss.remark for gloss in glosses if gloss.remark)
    return Gloss(" ".join(remarks), glosses[0].heading if glosses else None)
