"""What CONFL adds to a monster's card."""

from frayprint.documents.wording.glosses import Gloss
from frayprint.scenario.actions.parts import Move
from frayprint.systems.confl.rules.areas import target_limit
from frayprint.systems.confl.rules.volleys import attack_range
from frayprint.systems.confl.settings import ConflSettings
from frayprint.words import Words

# The heading that each kind of attack stands under.
_RANK_HEADINGS = {
    "melee": "monster.front_rank",
    "ranged": "monster.back_rank",
    "both": "monster.either_rank",
}


def gloss(words: Words, rules: ConflSettings, move: Move) -> Gloss:
    remarks = []
    if move.area and not move.is_harmless:
        count = target_limit(move.area, move, rules)
        remarks.append(words("monster.targets" if count else "monster.all_in_range", count=count))
    volleys = attack_range(move, rules)
    if volleys and volleys.rounds:
        key = "monster.volleys" if volleys.clean == volleys.rounds else "monster.volleys_hard"
        remarks.append(words(key, count=volleys.rounds, clean=volleys.clean))
    return Gloss(" ".join(remarks), _RANK_HEADINGS.get(move.kind or ""))
