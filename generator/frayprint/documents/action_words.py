"""An action's figures in words: in short for a column, and in full for a card."""

import re
from collections.abc import Callable

from frayprint.scenario.creatures import Action, Hero
from frayprint.scenario.multiattack import Routine
from frayprint.scenario.values import Distance
from frayprint.scenario.wording import DAMAGE_TYPES, bare_name
from frayprint.templating.plain import signed
from frayprint.words import Words, join_parts

# In feet. It goes without saying.
USUAL_REACH = 5

_DAMAGE_TYPE = re.compile(rf" (?:{DAMAGE_TYPES})\b")
_BARE_FEET = re.compile(r"[\d/]*")
_PER_DAY = re.compile(r"\d+/day", re.IGNORECASE)


def distance(reach: Distance, words: Words) -> str:
    if _BARE_FEET.fullmatch(reach.text):
        return words("action.feet", feet=reach.text or reach.feet)
    return words.term(reach.text)


def repeated(name: str, count: int) -> str:
    return f"{count}×\u00a0{bare_name(name)}" if count > 1 else bare_name(name)


def routine(way: Routine) -> str:
    return " + ".join(repeated(name, count) for name, count in way.items())


def _dc(move: Action, words: Words) -> str:
    ability = words(f"ability.{move.save}") if move.save else ""
    return words("action.dc", dc=move.dc, ability=ability).strip() if move.dc else ""


def _recharge(move: Action, words: Words) -> str:
    if not move.recharge:
        return ""
    return words("action.recharge", roll=f"{move.recharge}–6".removeprefix("6–"))


def _bonus(move: Action) -> str:
    return "" if move.to_hit is None else signed(move.to_hit)


def _escape(move: Action, words: Words) -> str:
    return words("action.escape", dc=move.escape_dc) if move.escape_dc else ""


def _uses(move: Action) -> str:
    """As stated, or as the name has it: 'Enslave (3/Day)'."""
    in_name = _PER_DAY.search(move.name)
    return move.uses or (in_name[0].lower() if in_name else "")


def _bare_dice(damage: str, words: Words) -> str:
    return _DAMAGE_TYPE.sub("", words.dice(damage)).replace(" plus ", " + ")


def in_short(move: Action, words: Words) -> str:
    """'+4 1d6+2, DC 13 Con'. The kind of damage is left to the monster's card."""
    damage = _bare_dice(move.damage, words)
    hit = join_parts((_bonus(move), damage), ", " if damage.isdigit() else " ")
    half = " (½)" if move.half else ""
    save = f"{_dc(move, words)} {_bare_dice(move.save_damage, words)}{half}".strip()
    limit = _recharge(move, words) or words.term(_uses(move))
    return join_parts((hit, save, _escape(move, words), limit))


def _reach(action: Action, words: Words) -> str:
    if not action.reach or action.reach.feet == USUAL_REACH:
        return ""
    return words("action.reach", reach=distance(action.reach, words))


def _save(action: Action, words: Words) -> str:
    dc = _dc(action, words)
    damage = words.term(action.save_damage)
    save = words("action.or", save=dc, damage=damage) if dc and damage else dc or damage
    return join_parts((save, words("action.half") if action.half else ""), " ")


def in_full(action: Action, words: Words) -> str:
    """All the figures that the action states, as against those that its text holds."""
    parts = (
        words("action.count", count=action.count) if action.count > 1 else "",
        _bonus(action),
        words.term(action.damage),
        _reach(action, words),
        words("action.range", range=distance(action.range, words)) if action.range else "",
        words(f"area.{action.area.shape}", feet=action.area.feet) if action.area else "",
        _save(action, words),
        _escape(action, words),
        _recharge(action, words),
        words.term(action.uses),
        f", {words('common.or')} ".join(map(routine, action.combines)),
    )
    return join_parts(parts)


def as_written(action: Action, words: Words) -> str:
    """The stated figures, and then the text as it stands."""
    if action.model_fields_set <= {"name", "text"}:
        return action.text
    is_spell_list = "spellcasting" in action.name.casefold()
    details = [
        f"{words.term(label)}: {text if is_spell_list else words.term(text)}"
        for label, text in action.details.items()
    ]
    inline = [] if is_spell_list else details
    listed = details if is_spell_list else []
    figures = join_parts((in_full(action, words), *inline), "; ")
    effects = (words.get(f"effects.{effect.casefold()}", f"{effect}.") for effect in action.effects)
    sentence = f"{_upper_first(figures).rstrip('.')}." if figures else ""
    lead = join_parts((sentence, *effects, action.text), " ")
    return "\n".join([lead, *(f"• {_upper_first(line)}" for line in listed)])


def _upper_first(text: str) -> str:
    return text[:1].upper() + text[1:]


def own_words(
    hero: Hero, words: Words, shown: Callable[[Action], bool] = lambda _: False
) -> list[dict[str, str]]:
    """A hero's details and actions for a card, less those that are fully `shown` in its tables."""
    actions = (
        (action.name, as_written(action, words)) for action in hero.actions if not shown(action)
    )
    return [
        {"name": str(name), "text": str(text)} for name, text in (*hero.details.items(), *actions)
    ]
