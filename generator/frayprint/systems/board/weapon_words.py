"""What the cards and the GM's sheet both say of a weapon."""

import re

from frayprint.documents.wording.actions import action_text
from frayprint.documents.wording.brp import metres, skill_words
from frayprint.scenario.action import Action
from frayprint.scenario.actions.weapon_lines import BONUS_MARK
from frayprint.scenario.creatures import Creature
from frayprint.scenario.dice import DICE
from frayprint.systems.board.rules.fighters import Weapon
from frayprint.words import Words

_MARKED_BONUS = re.compile(rf" ?\(\+ ?(?:db|sb)\)| ?\+ ?{BONUS_MARK}", re.I)
_OPENING_ROLL = re.compile(rf"(?:{DICE}|\d+)(?: ?[-+−–] ?(?:{DICE}|\d+))*")


def weapon_cells(weapon: Weapon, words: Words) -> dict[str, str]:
    """Its row in a table, by the keys of the columns' titles."""
    return {
        "weapon": f"{weapon.name}\u00a0×{weapon.times}" if weapon.times > 1 else weapon.name,
        "skill": skill_words(weapon.skill, words),
        "damage": words.dice(weapon.damage),
        "range": metres(weapon.range, words),
        "parry": skill_words(weapon.parry, words),
    }


def beyond_the_table(action: Action, creature: Creature, words: Words) -> str:
    """All of a weapon that its row has no column for."""
    # The sentence about a save would make no sense without its damage.
    damage = action.damage if action.is_damage_saved else ""
    rest = action.changed(
        to_hit=None, damage=damage, range=None, kind=None, skill=None, parry=None, count=1
    )
    return action_text(rest, creature, words)


def damage_with_bonus(weapon: Weapon, bonus: str, words: Words) -> str:
    """The bonus goes with blows and not with shots, and is never counted twice."""
    damage, bonus = words.dice(weapon.damage), words.dice(bonus)
    if not (damage and bonus):
        return damage
    signed = bonus if bonus[0] in "+-−–" else f"+{bonus}"
    if mark := _MARKED_BONUS.search(damage):
        share = f"+½({bonus.lstrip('+')})" if mark["half"] else signed
        return f"{damage[: mark.start()]} {share}{damage[mark.end() :]}"
    roll = _OPENING_ROLL.match(damage)
    if roll and _has_bonus_dice(roll[0], signed):
        return damage
    if weapon.is_shot:
        return words("gm_sheet.without_bonus", damage=damage)
    end = roll.end() if roll else len(damage)
    return f"{damage[:end]} {signed} {damage[end:].strip()}".strip()


def _has_bonus_dice(roll: str, signed_bonus: str) -> bool:
    """A book's stat block writes them into each weapon: '1D8+1+1D4'."""
    roll, signed_bonus = (
        text.lower().replace(" ", "").replace("t", "d") for text in (roll, signed_bonus)
    )
    return "d" in signed_bonus and roll.endswith(signed_bonus)
