"""A monster that is `based_on` another: what it keeps, replaces, adds and goes without."""

from collections.abc import Mapping, Sequence

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.loading.monsters.inherited_rounds import mend_multiattack
from frayprint.loading.monsters.inherited_texts import amend_texts
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import bare_name
from frayprint.scenario.creatures import FORMULA_KEYS, SECTIONS
from frayprint.scenario.monsters import Monster
from frayprint.scenario.rounds import name_key
from frayprint.yamltree import fold

# To go without one of these is to go without the spells too.
_CASTING = frozenset(map(name_key, ("spells", "Spellcasting", "Innate Spellcasting")))


def inherit(bases: Sequence[Monster], own: Monster, problems: Problems) -> Monster:
    """Stated keys replace the bases'. Traits and actions are added, or replace their namesakes."""
    if not bases:
        return amend_texts(own, problems)
    first, *further = bases
    states_nothing_new = own.model_fields_set <= {"name", "based_on", "edition"}
    if states_nothing_new and fold(own.name) == fold(first.name):
        return first
    whole = _combine(bases)
    own = _without_removed(whole, own, problems)
    dropped = {name_key(name) for name in own.without}
    # A whole section is dropped from the first base only.
    base = _combine([_without_sections(first, dropped), *further])
    _check_without(whole, own, problems)
    rewritten = {name_key(action.name) for action in (*own.traits, *own.actions) if action.text}
    if (dropped | rewritten) & _CASTING:
        base = base.changed(spells=(), spell_slots=(), spell_dc=None, spell_attack=None)
    sections = {}
    for section in SECTIONS:
        kept = [action for action in getattr(base, section) if name_key(action.name) not in dropped]
        sections[section] = _merge_actions(kept, _applicable(own, section, kept, problems))
    heir = _lay_over(base, own, sections).changed(edition=base.edition)
    if own.without:
        heir = mend_multiattack(whole, own, heir, problems)
    if any(action.combines for action in own.actions):
        for action, complaint in heir.rounds.unknown_names():
            problems.error(action.at("combines"), complaint)
    return amend_texts(heir, problems)


def _combine(bases: Sequence[Monster]) -> Monster:
    """One monster, in which each base goes before those that follow it."""
    combined, *further = bases
    for lower in further:
        sections = {}
        for section in SECTIONS:
            upper = getattr(combined, section)
            taken = set(map(_identity, upper))
            rest = [action for action in getattr(lower, section) if _identity(action) not in taken]
            sections[section] = (*upper, *rest)
        combined = _lay_over(lower, combined, sections)
    return combined


def _lay_over(lower: Monster, upper: Monster, sections: Mapping[str, object]) -> Monster:
    details = lower.details | upper.details
    # A figure in words, such as 'half its master's', leaves no number to inherit.
    lower = lower.changed(**{key: None for key in FORMULA_KEYS if key.upper() in upper.details})
    return lower.under(upper).changed(details=details, srd=lower.srd | upper.srd, **sections)


def _without_sections(base: Monster, dropped: set[str]) -> Monster:
    """What stands under a heading of the user's is a section of its own."""
    if not dropped:
        return base
    kept = {
        section: tuple(one for one in actions if fold(one.heading or section) not in dropped)
        for section, actions in base.sections.items()
    }
    return base.changed(**kept)


def _without_removed(base: Monster, own: Monster, problems: Problems) -> Monster:
    """`removes` takes traits and actions too. Unlike `without`, it forgives a name that is gone."""
    if not own.removes:
        return own
    known = set(map(name_key, _droppable(base, own)))
    without = list(own.without)
    of_texts = {}
    for key, words in own.removes.items():
        if Monster.key_for(key) not in SECTIONS:
            of_texts[key] = words
            continue
        for name in words.split("; "):
            if name_key(name) in known:
                without.append(name)
            else:
                what = Message("loading.nothing_to_remove", name=base.name, key=key, words=name)
                problems.note(own.at("removes"), what)
    return own.changed(without=tuple(without), removes=of_texts)


def _droppable(base: Monster, own: Monster) -> list[str]:
    """The sections, and the base's traits and actions."""
    names = [*SECTIONS, "Spellcasting"] if base.spells else list(SECTIONS)
    for section in SECTIONS:
        names += [bare_name(action.name) for action in getattr(base, section)]
        both = (*getattr(base, section), *getattr(own, section))
        names += [action.heading for action in both if action.heading]
    return names


def _check_without(base: Monster, own: Monster, problems: Problems) -> None:
    choices = _droppable(base, own)
    known = set(map(name_key, choices)) | (_CASTING if base.spells else set())
    for name in own.without:
        if name_key(name) not in known:
            fix = suggest(name, choices, otherwise=Message("loading.remove_from_list"))
            what = Message("loading.base_lacks", base=base.name, name=name, fix=fix)
            problems.error(own.at("without"), what)


def _applicable(
    own: Monster, section: str, inherited: Sequence[Action], problems: Problems
) -> list[Action]:
    """Its own, less those that are only to replace something which is not there."""
    known = set(map(_identity, inherited))
    actions = []
    for action in getattr(own, section):
        if action.replaces and _identity(action) not in known:
            what = Message("loading.nothing_to_replace", base=own.based_on, name=action.name)
            problems.note(action.at() if action.at().line else own.at(), what)
        else:
            actions.append(action)
    return actions


def _identity(action: Action) -> tuple[str, str]:
    return fold(action.heading), name_key(action.name)


def _merge_actions(inherited: Sequence[Action], own: Sequence[Action]) -> tuple[Action, ...]:
    """The inherited ones keep their order, and the new ones follow."""
    merged = list(inherited)
    open_places = list(range(len(inherited)))
    for action in own:
        namesakes = [n for n in open_places if _identity(inherited[n]) == _identity(action)]
        if action.replaces is False or not namesakes:
            merged.append(action)
            continue
        # Of 'Bite (Wolf Form)' and 'Bite (Bat Form)', the one with the very same name.
        exact = [n for n in namesakes if fold(inherited[n].name) == fold(action.name)]
        place = (exact or namesakes)[0]
        open_places.remove(place)
        merged[place] = _amend(inherited[place], action)
    return tuple(merged)


def _amend(inherited: Action, own: Action) -> Action:
    """A new text replaces an action; figures alone change only those figures."""
    if own.combines and not own.text:
        # The inherited text would tell of another round.
        return inherited.under(own).changed(text="")
    return own if own.text else inherited.under(own)
