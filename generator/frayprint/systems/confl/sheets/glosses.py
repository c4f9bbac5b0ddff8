"""What CONFL adds to a monster's card."""

from frayprint.documents.cards.glosses import Gloss
from frayprint.scenario.creatures import Action
from frayprint.systems.confl.rules import reach
from frayprint.systems.confl.settings import ConflSettings
from frayprint.words import Words


def gloss(words: Words, rules: ConflSettings, move: Action) -> Gloss:
    remarks = [words("monster.targets", count=reach.targets(move.area, rules))] if move.area else []
    if (span := reach.volley_reach(move, rules)) and span.rounds:
        key = "monster.volleys" if span.clean == span.rounds else "monster.volleys_hard"
        remarks.append(words(key, count=span.rounds, clean=span.clean))
    headings = {
        "melee": "monster.front_rank",
        "ranged": "monster.back_rank",
        "both": "monster.either_rank",
    }
    return Gloss(" ".join(remarks), headings.get(move.kind or ""))
