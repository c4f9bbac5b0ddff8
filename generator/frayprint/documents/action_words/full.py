"""An action in full, for a card."""

from collections.abc import Callable

from frayprint.documents.action_words.terms import (
    bonus_words,
    dc_words,
    distance,
    escape_words,
    usage_words,
)
from frayprint.documents.routine_words import ways_in_words
from frayprint.scenario.action import Action
from frayprint.scenario.creatures import Hero
from frayprint.words import Words, join_parts

# In feet. It goes without saying.
USUAL_REACH = 5


def _reach(action: Action, words: Words) -> str:
    if not action.reach or action.reach.feet == USUAL_REACH:
        return ""
    return words("action.reach", reach=distance(action.reach, words))


def _save(action: Action, words: Words) -> str:
    dc = dc_words(action.dc, filter(None, [action.save]), words)
    damage = words.term(action.save_damage)
    save = words("action.or", save=dc, damage=damage) if dc and damage else dc or damage
    return join_parts((save, words("action.half") if action.half else ""), " ")


def in_full(action: Action, words: Words) -> str:
    """All the figures that the action states, as against those that its text holds."""
    parts = (
        words("action.count", count=action.count) if action.count > 1 else "",
        bonus_words(action.to_hit),
        words.term(action.damage),
        _reach(action, words),
        words("action.range", range=distance(action.range, words)) if action.range else "",
        words(f"area.{action.area.shape}", feet=action.area.feet) if action.area else "",
        _save(action, words),
        escape_words(action.escape_dc, words),
        usage_words(action.recharge, words),
        words("monster.costs", count=action.cost) if action.cost > 1 else "",
        words.term(action.uses),
        ways_in_words(action.combines, words),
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
