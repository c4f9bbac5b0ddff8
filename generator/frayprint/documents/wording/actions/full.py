"""An action in full, for a card."""

from collections.abc import Callable

from frayprint.documents.wording.actions import spells
from frayprint.documents.wording.actions.shorthand import as_sentences, shorthand
from frayprint.documents.wording.lead_ins import as_lead_in
from frayprint.scenario.action import Action
from frayprint.scenario.creatures import Creature
from frayprint.scenario.heroes import Hero
from frayprint.scenario.spells.casting import CasterFigures
from frayprint.scenario.spells.lists import is_spellcasting
from frayprint.scenario.spells.spell import Spell
from frayprint.words import Words, join_parts, upper_first


def as_written(action: Action, words: Words) -> str:
    """The stated keys, and then the text as it stands."""
    if action.telling_keys <= {"name", "text"}:
        return action.text
    if is_spellcasting(action) and action.details:
        return _spell_lists(action, words)
    details = (f"{words.term(label)}: {words.term(text)}" for label, text in action.details.items())
    pointer = words("monster.see_srd") if action.see_srd else ""
    parts = (
        shorthand(action, words),
        as_sentences(join_parts(details, "; ")),
        action.text,
        pointer,
    )
    return join_parts(parts, " ")


def _spell_lists(action: Action, words: Words) -> str:
    """A Spellcasting that has its lists under `details`."""
    figures = spells.caster_words(CasterFigures(action.dc, action.to_hit), words)
    rest = shorthand(action.changed(dc=None, to_hit=None), words)
    lists = (
        f"• {upper_first(words.term(label))}: {names}" for label, names in action.details.items()
    )
    return "\n".join([join_parts((figures, rest, action.text), " "), *lists])


def action_text(action: Action, creature: Creature, words: Words) -> str:
    """As `as_written`, but an action that is a spell has its caster's figures."""
    if isinstance(action, Spell):
        return spells.spell_line(creature.as_cast(action), words)
    return as_written(action, words)


def own_words(
    hero: Hero, words: Words, shown: Callable[[Action], bool] = lambda _: False
) -> list[dict[str, str]]:
    """A hero's details, actions and spells, less the actions that its tables have `shown`."""
    entries = [(one.name, action_text(one, hero, words)) for one in hero.actions if not shown(one)]
    listed = spells.listed_spells(hero)
    figures = spells.caster_words(hero.caster_figures, words)
    if figures:
        entries.append((words("monster.spells"), figures))
    entries += [
        (cast.name, spells.spell_line(cast, words)) for cast in filter(spells.needs_a_line, listed)
    ]
    if others := spells.names_of_others(listed, words):
        entries.append((words("spell.others"), others))
    labelled = [(name, name, text) for name, text in hero.details.items()]
    labelled += [(name, as_lead_in(name, text), text) for name, text in entries]
    return [
        {"name": str(name), "lead_in": str(lead_in), "text": str(text)}
        for name, lead_in, text in labelled
    ]
