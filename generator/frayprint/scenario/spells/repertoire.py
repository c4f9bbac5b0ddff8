"""Gathers all the spells that a creature has, however it comes to have them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from frayprint.scenario.action import Action
from frayprint.scenario.spells.casting import (
    CasterFigures,
    CastSpell,
    SpellOrigin,
    cast_spell,
    complete_figures,
)
from frayprint.scenario.spells.lists import (
    CastingTerms,
    SpellcastingText,
    is_spellcasting,
    read_named_spell,
    read_spellcasting,
)
from frayprint.scenario.spells.spell import Spell
from frayprint.words import Term

SpellFinder = Callable[[str], Spell | None]

# A spell that is cast by an action of these sections takes that action, whatever its own time.
_TIME_OF_SECTION = {
    "bonus_actions": "bonus action",
    "reactions": "reaction",
    "legendary_actions": "legendary action",
    "lair_actions": "lair action",
}


class Repertoire(NamedTuple):
    """What a creature states of its magic, and where its spells are looked up."""

    spells: Sequence[Spell]
    sections: Mapping[str, Sequence[Action]]
    stated: CasterFigures
    modifiers: Mapping[str, int]
    proficiency: int | None
    # Cantrips grow with this if no caster level is stated.
    usual_level: int | None
    find: SpellFinder

    def figures(self) -> CasterFigures:
        """Those that are stated, and else those of its Spellcasting texts."""
        figures = self.stated
        for actions in self.sections.values():
            for action in filter(is_spellcasting, actions):
                figures = _first_stated(figures, self._figures_in(read_spellcasting(action)))
        return self._complete(figures)

    def cast_spells(self) -> tuple[CastSpell, ...]:
        caster = self.figures()
        spells = [self._listed(own, caster) for own in self.spells]
        for section, actions in self.sections.items():
            for action in actions:
                spells += self._of_action(action, section, caster)
        return tuple(spells)

    def _complete(self, figures: CasterFigures) -> CasterFigures:
        figures = figures._replace(level=figures.level or self.usual_level)
        return complete_figures(figures, self.proficiency)

    def _figures_in(self, text: SpellcastingText) -> CasterFigures:
        modifier = self.modifiers.get(text.ability or "")
        return CasterFigures(text.dc, text.attack, modifier, text.caster_level, text.slots)

    def _listed(self, own: Spell, caster: CasterFigures) -> CastSpell:
        named = read_named_spell(own.name)
        known = None if own.skill else self.find(named.name)
        spell = known.amended(own) if known else own
        name = known.name if known else named.name
        return cast_spell(spell.changed(name=name), named.terms, caster)

    def _of_action(self, action: Action, section: str, caster: CasterFigures) -> list[CastSpell]:
        if isinstance(action, Spell):
            cast = cast_spell(action, read_named_spell(action.name).terms, caster)
            return [cast._replace(origin="action", action=action.name)]
        if not (action.casts or is_spellcasting(action) or " casts " in action.text):
            return []
        origin: SpellOrigin = "casts" if action.casts else "text"
        spells = self._of_casts(action, caster) if action.casts else self._of_text(action, caster)
        time = Term(_TIME_OF_SECTION.get(section, ""))
        return [
            cast._replace(origin=origin, action=action.name, time=time or cast.time)
            for cast in spells
        ]

    def _of_casts(self, action: Action, caster: CasterFigures) -> Iterator[CastSpell]:
        if action.dc:
            caster = self._complete(CasterFigures(action.dc, action.to_hit, level=caster.level))
        for named in map(read_named_spell, action.casts):
            terms = _paid_by(action, named.terms)
            yield cast_spell(self.find(named.name) or Spell(name=named.name), terms, caster)

    def _of_text(self, action: Action, caster: CasterFigures) -> Iterator[CastSpell]:
        text = read_spellcasting(action)
        if text.dc or text.attack:
            # Innate and learnt spells may each have a DC, but the creature's own keys go first.
            own = _first_stated(self.stated, self._figures_in(text))
            caster = self._complete(own._replace(level=own.level or caster.level))
        for named in text.spells:
            terms = _paid_by(action, named.terms) if named.is_guess else named.terms
            if known := self.find(named.name):
                yield cast_spell(known, terms, caster)
            elif not named.is_guess:
                yield cast_spell(Spell.model_construct({"name"}, name=named.name), terms, caster)


def _paid_by(action: Action, terms: CastingTerms) -> CastingTerms:
    """An action that casts a spell spends its own uses, and no slot."""
    usage = terms.usage or action.readings[0].usage
    return terms._replace(usage=usage, is_at_will=usage is None)


def _first_stated(upper: CasterFigures, lower: CasterFigures) -> CasterFigures:
    return CasterFigures(
        dc=upper.dc or lower.dc,
        attack=lower.attack if upper.attack is None else upper.attack,
        modifier=lower.modifier if upper.modifier is None else upper.modifier,
        level=upper.level or lower.level,
        slots=upper.slots or lower.slots,
    )
