"""A monster that is `based_on` another: what it keeps, replaces, adds and goes without."""

from collections.abc import Sequence

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.loading.inherited_rounds import mend_multiattack
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import bare_name
from frayprint.scenario.creatures import SECTIONS, Monster
from frayprint.scenario.rounds import name_key
from frayprint.yamltree import fold

# To go without one of these is to go without the spells too.
_CASTING = frozenset(map(name_key, ("spells", "Spellcasting", "Innate Spellcasting")))


def inherit(base: Monster, own: Monster, problems: Problems) -> Monster:
    """Stated keys replace the base's. Traits and actions are added, or replace their namesakes."""
    states_nothing_new = own.model_fields_set <= {"name", "based_on", "edition"}
    if states_nothing_new and fold(own.name) == fold(base.name):
        return base
    _check_without(base, own, problems)
    dropped = {name_key(name) for name in own.without}
    rewritten = {name_key(action.name) for action in (*own.traits, *own.actions) if action.text}
    if (dropped | rewritten) & _CASTING:
        base = base.changed(spells=(), spell_slots=(), spell_dc=None, spell_attack=None)
    sections = {}
    for section in SECTIONS:
        inherited = () if section in dropped else getattr(base, section)
        kept = [action for action in inherited if name_key(action.name) not in dropped]
        sections[section] = _merge_actions(kept, getattr(own, section))
    heir = base.under(own).changed(
        details=base.details | own.details, edition=base.edition, srd=base.srd | own.srd, **sections
    )
    if own.without:
        heir = mend_multiattack(base, own, heir, problems)
    if any(action.combines for action in own.actions):
        for action, complaint in heir.rounds.unknown_names():
            problems.error(action.at("combines"), complaint)
    return heir


def _check_without(base: Monster, own: Monster, problems: Problems) -> None:
    """Each name must be that of a section, or of one of the base's traits and actions."""
    choices = list(SECTIONS)
    for section in SECTIONS:
        choices += [bare_name(action.name) for action in getattr(base, section)]
    known = {fold(choice) for choice in choices}
    if base.spells:
        known |= _CASTING
    for name in own.without:
        if name_key(name) not in known:
            fix = suggest(name, choices, otherwise=Message("loading.remove_from_list"))
            what = Message("loading.base_lacks", base=base.name, name=name, fix=fix)
            problems.error(own.at("without"), what)


def _merge_actions(inherited: Sequence[Action], own: Sequence[Action]) -> tuple[Action, ...]:
    """The inherited ones keep their order, and the new ones follow."""
    own_by_key = {name_key(action.name): action for action in own}
    inherited_keys = {name_key(action.name) for action in inherited}
    amended = [_amend(action, own_by_key.get(name_key(action.name))) for action in inherited]
    added = [action for action in own if name_key(action.name) not in inherited_keys]
    return (*amended, *added)


def _amend(inherited: Action, own: Action | None) -> Action:
    """A new text replaces an action; figures alone change only those figures."""
    if own is None:
        return inherited
    if own.combines and not own.text:
        # The inherited text would tell of another round.
        return inherited.under(own).changed(text="")
    return own if own.text else inherited.under(own)
