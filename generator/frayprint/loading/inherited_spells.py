"""The spells of a monster that is `based_on` a caster."""

from frayprint.scenario.creatures import Monster
from frayprint.scenario.spell_lists import is_spellcasting

_NO_SPELLS = {
    "spells": (),
    "spell_slots": (),
    "spell_dc": None,
    "spell_attack": None,
    "caster_level": None,
}


def drop_lost_spells(base: Monster, own: Monster, heir: Monster) -> Monster:
    """The base's spells go with its Spellcasting, if that is left out or is written anew."""
    if not _has_listed_spellcasting(base) or _has_listed_spellcasting(heir):
        return heir
    lost = {key: none for key, none in _NO_SPELLS.items() if key not in own.model_fields_set}
    return heir.changed(**lost)


def _has_listed_spellcasting(monster: Monster) -> bool:
    return any(
        is_spellcasting(action) and not action.text
        for actions in monster.sections.values()
        for action in actions
    )
