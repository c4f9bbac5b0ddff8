"""A monster that is `based_on` another: what it keeps, replaces, adds and goes without."""

from collections.abc import Sequence

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import bare_name
from frayprint.scenario.creatures import SECTIONS, Monster
from frayprint.yamltree import fold


def inherit(base: Monster, own: Monster, problems: Problems) -> Monster:
    """Stated keys replace the base's. Traits and actions are added, or replace their namesakes."""
    states_nothing_new = own.model_fields_set <= {"name", "based_on"}
    if states_nothing_new and fold(own.name) == fold(base.name):
        return base
    _check_without(base, own, problems)
    dropped = {_key(name) for name in own.without}
    sections = {}
    for section in SECTIONS:
        inherited = () if section in dropped else getattr(base, section)
        kept = [action for action in inherited if _key(action.name) not in dropped]
        sections[section] = _merge_actions(kept, getattr(own, section))
    return base.under(own).changed(
        details=base.details | own.details, srd=base.srd or own.srd, **sections
    )


def _key(name: str) -> str:
    """'Fire Breath (Recharge 5–6)' and 'fire breath' have the same."""
    return fold(bare_name(name))


def _check_without(base: Monster, own: Monster, problems: Problems) -> None:
    """Each name must be that of a section, or of one of the base's traits and actions."""
    choices = list(SECTIONS)
    for section in SECTIONS:
        choices += [bare_name(action.name) for action in getattr(base, section)]
    known = {fold(choice) for choice in choices}
    for name in own.without:
        if _key(name) not in known:
            fix = suggest(name, choices, otherwise=Message("loading.remove_from_list"))
            what = Message("loading.base_lacks", base=base.name, name=name, fix=fix)
            problems.error(own.at("without"), what)


def _merge_actions(inherited: Sequence[Action], own: Sequence[Action]) -> tuple[Action, ...]:
    """The inherited ones keep their order, and the new ones follow."""
    own_by_key = {_key(action.name): action for action in own}
    inherited_keys = {_key(action.name) for action in inherited}
    amended = [_amend(action, own_by_key.get(_key(action.name))) for action in inherited]
    added = [action for action in own if _key(action.name) not in inherited_keys]
    return (*amended, *added)


def _amend(inherited: Action, own: Action | None) -> Action:
    """A new text replaces an action; figures alone change only those figures."""
    if own is None:
        return inherited
    return own if own.text else inherited.under(own)
