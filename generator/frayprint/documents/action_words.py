"""An action's figures in words: in short for a column, and in full for a card."""

import re
from collections.abc import Callable

from frayprint.scenario.creatures import Action, Hero
from frayprint.scenario.multiattack import Routine
from frayprint.scenario.values import Distance
from frayprint.scenario.wording import DAMAGE_TYPES, bare_name
from frayprint.templating.plain import signed
from frayprint.words import Words, join_parts

_DAMAGE_TYPE = re.compile(rf" (?:{DAMAGE_TYPES})\b")


def distance(reach: Distance, words: Words) -> str:
    return (
        words("action.feet", feet=reach.text or reach.feet)
        if re.fullmatch(r"[\d/]*", reach.text)
        else words.term(reach.text)
    )


def repeated(name: str, count: int) -> str:
    return f"{count}×\u00a0{bare_name(name)}" if count > 1 else bare_name(name)


def routine(way: Routine) -> str:
    return " + ".join(repeated(name, count) for name, count in way.items())


def _dc(move: Action, words: Words) -> str:
    ability = words(f"ability.{move.save}") if move.save else ""
    return words("action.dc", dc=move.dc, ability=ability).strip() if move.dc else ""


def _recharge(move: Action, words: Words) -> str:
    return (
        words("action.recharge", roll=f"{move.recharge}–6".removeprefix("6–"))
        if move.recharge
        else ""
    )


def in_short(move: Action, words: Words) -> str:
    """'+4 1d6+2, DC 13 Con'. The kind of damage is left to the monster's card."""

    def dice(damage: str) -> str:
        return _DAMAGE_TYPE.sub("", words.dice(damage)).replace(" plus ", " + ")

    bonus = "" if move.to_hit is None else signed(move.to_hit)
    hit = join_parts((bonus, dice(move.damage)), ", " if dice(move.damage).isdigit() else " ")
    save = f"{_dc(move, words)} {dice(move.save_damage)}{' (½)' * move.half}".strip()
    escape = move.escape_dc and words("action.escape", dc=move.escape_dc)
    uses = move.uses or "".join(re.findall(r"\d+/day", move.name, re.I)[:1]).lower()
    return join_parts(
        (hit, save, escape, _recharge(move, words), not move.recharge and words.term(uses))
    )


def in_full(action: Action, words: Words) -> str:
    """All the figures that the action states, as against those that its text holds."""
    dc, damage = _dc(action, words), words.term(action.save_damage)
    save = words("action.or", save=dc, damage=damage) if dc and damage else dc or damage
    parts = (
        words("action.count", count=action.count) if action.count > 1 else "",
        action.to_hit is not None and signed(action.to_hit),
        words.term(action.damage),
        action.reach
        and action.reach.feet != 5
        and words("action.reach", reach=distance(action.reach, words)),
        action.range and words("action.range", range=distance(action.range, words)),
        action.area and words(f"area.{action.area.shape}", feet=action.area.feet),
        join_parts((save, action.half and words("action.half")), " "),
        action.escape_dc and words("action.escape", dc=action.escape_dc),
        _recharge(action, words),
        words.term(action.uses),
        f", {words('common.or')} ".join(map(routine, action.combines)),
    )
    return join_parts(parts)


def as_written(action: Action, words: Words) -> str:
    """The stated figures, and then the text as it stands."""
    if action.model_fields_set <= {"name", "text", "origin"}:
        return action.text
    is_spell_list = "spellcasting" in action.name.casefold()
    details = [
        f"{words.term(label)}: {text if is_spell_list else words.term(text)}"
        for label, text in action.details.items()
    ]
    inline, listed = ([], details) if is_spell_list else (details, [])
    figures = join_parts((in_full(action, words), *inline), "; ")
    effects = (words.get(f"effects.{effect.casefold()}", f"{effect}.") for effect in action.effects)
    lead = join_parts(
        (figures and f"{_capitalised(figures).rstrip('.')}.", *effects, action.text), " "
    )
    return "\n".join([lead, *(f"• {_capitalised(line)}" for line in listed)])


def _capitalised(text: str) -> str:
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
