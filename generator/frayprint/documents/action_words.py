"""An action's figures in words: in short for a column, and in full for a card."""

import re
from collections.abc import Callable, Iterable, Sequence

from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import CONDITIONS, Damage, Move, Save, Usage, bare_name
from frayprint.scenario.creatures import Hero
from frayprint.scenario.multiattack import Routine
from frayprint.scenario.values import Distance
from frayprint.templating.plain import signed
from frayprint.words import Words, join_parts

# In feet. It goes without saying.
USUAL_REACH = 5
WEAPON_DAMAGE = ("bludgeoning", "piercing", "slashing")
# Characters. A longer text would crowd a column, and is left to the monster's card.
LONGEST_OWN_WORDS = 160

_BARE_FEET = re.compile(r"[\d/]*")


def distance(reach: Distance, words: Words) -> str:
    if _BARE_FEET.fullmatch(reach.text):
        return words("action.feet", feet=reach.text or reach.feet)
    return words.term(reach.text)


def repeated(name: str, count: int) -> str:
    return f"{count}×\u00a0{bare_name(name)}" if count > 1 else bare_name(name)


def routine(way: Routine) -> str:
    return " + ".join(repeated(name, count) for name, count in way.items())


def _dc(dc: int | None, abilities: Iterable[str], words: Words) -> str:
    ability = "/".join(words(f"ability.{name}") for name in abilities)
    return words("action.dc", dc=dc, ability=ability).strip() if dc else ability


def _bonus(bonus: int | None) -> str:
    return "" if bonus is None else signed(bonus)


def _escape(dc: int | None, words: Words) -> str:
    return words("action.escape", dc=dc) if dc else ""


def usage_words(usage: Usage | None, words: Words) -> str:
    if usage is None:
        return ""
    if usage.kind == "as_typed":
        return words.term(usage.words)
    if usage.kind == "recharge":
        return words("action.recharge", roll=f"{usage.number}–6".removeprefix("6–"))
    return words(f"usage.{usage.kind}", count=usage.number, number=words.dice(str(usage.number)))


def term(english: str, words: Words) -> str:
    """A type of damage or a condition. Any other word is the user's, and stays."""
    return "/".join(words.get(f"terms.{word}", word) for word in english.split("/"))


def _is_typed_apart(damage: Sequence[Damage], part: Damage) -> bool:
    """In '2d6 + 1d4 slashing', the one type may be that of both rolls."""
    return bool(damage[0].type) or part.type not in WEAPON_DAMAGE


def damage_words(damage: Sequence[Damage], words: Words) -> str:
    """'1d8+3 (1d10+3 two-handed) + 1d6 fire'. The first type is left to the monster's card."""
    text = ""
    for index, part in enumerate(damage):
        if part.when == "as_typed":
            return words.term(part.words)
        roll = words.dice(str(part.roll))
        previous = damage[index - 1] if index else None
        if previous and part.type and part.type != damage[0].type and _is_typed_apart(damage, part):
            roll = f"{roll} {term(part.type, words)}"
        when = "" if part.when == "always" else part.words or words(f"when.{part.when}")
        if previous is None:
            text = join_parts((roll, when), " ")
        elif when:
            text += f" ({roll} {when})" if part.replaces else f" (+{roll} {when})"
        elif part.replaces:
            text += f" {words('common.or')} {roll}"
        else:
            is_one_sum = (
                " " not in roll and previous.when == "always" and not re.search(r"[+−]\d+$", text)
            )
            text += f"+{roll}" if is_one_sum else f" + {roll}"
    return text


def _condition_words(conditions: Iterable[str], words: Words) -> list[str]:
    return [
        term(name, words)
        for name in conditions
        if name in CONDITIONS or f"effects.{name}" not in words.phrases
    ]


def _save_in_short(save: Save, words: Words) -> str:
    dc = _dc(save.dc, save.abilities, words)
    damage = damage_words(save.damage, words)
    conditions = words.listing(_condition_words(save.conditions, words))
    if save.halves:
        damage += " (½)"
    if damage:
        return join_parts((join_parts((dc, damage), " "), conditions), f" {words('common.and')} ")
    return words("action.or", save=dc, damage=conditions) if dc and conditions else dc or conditions


def _reading_in_short(move: Move, words: Words) -> str:
    damage = damage_words(move.damage, words)
    # '+2 1' would read as one number.
    hit = join_parts((_bonus(move.bonus), damage), " " if re.match(r"\d*\D\d", damage) else ", ")
    if move.is_thrown:
        hit = f"{hit} {words('when.thrown')}"
    return join_parts(
        (
            hit,
            *_condition_words(move.conditions, words),
            _escape(move.escape_dc, words),
            *(_save_in_short(save, words) for save in move.saves),
        )
    )


def in_short(move: Move, words: Words) -> str:
    """'+4 1d6+2, DC 13 Con or poisoned'. What was not read whole is never made to look it."""
    reading = _reading_in_short(move, words)
    usage = usage_words(move.usage, words)
    if not move.unread and (reading or not move.text):
        return join_parts((reading, usage))
    if 0 < len(move.text) <= LONGEST_OWN_WORDS:
        return join_parts((usage, " ".join(move.text.split())), ": ")
    if move.is_doubtful or not reading:
        return join_parts((usage, words("action.see_card")))
    return join_parts((reading, usage, words("action.more_on_card")))


def short_defences(text: str) -> str:
    """Resistances with the long phrase for ordinary weapons cut down to what a GM needs."""
    weapons = (
        r"bludgeoning,? piercing,? and slashing(?: damage)? from non-?magical (?:weapons|attacks)"
    )
    text = re.sub(weapons, "nonmagical weapons", text, flags=re.I)
    return re.sub(
        r"(?<=weapons) (?:that aren.t|not made with) (\w+)(?: weapons)?", r" unless \1", text
    )


def _reach(action: Action, words: Words) -> str:
    if not action.reach or action.reach.feet == USUAL_REACH:
        return ""
    return words("action.reach", reach=distance(action.reach, words))


def _save(action: Action, words: Words) -> str:
    dc = _dc(action.dc, filter(None, [action.save]), words)
    damage = words.term(action.save_damage)
    save = words("action.or", save=dc, damage=damage) if dc and damage else dc or damage
    return join_parts((save, words("action.half") if action.half else ""), " ")


def in_full(action: Action, words: Words) -> str:
    """All the figures that the action states, as against those that its text holds."""
    parts = (
        words("action.count", count=action.count) if action.count > 1 else "",
        _bonus(action.to_hit),
        words.term(action.damage),
        _reach(action, words),
        words("action.range", range=distance(action.range, words)) if action.range else "",
        words(f"area.{action.area.shape}", feet=action.area.feet) if action.area else "",
        _save(action, words),
        _escape(action.escape_dc, words),
        usage_words(action.recharge, words),
        words("monster.costs", count=action.cost) if action.cost > 1 else "",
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
