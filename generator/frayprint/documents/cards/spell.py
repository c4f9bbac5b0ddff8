"""A spell's card: when and how far, its rolls in large figures, and then all that it does."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.documents.cards.card import Card, Fit
from frayprint.documents.cards.monster_sections import entry_slabs
from frayprint.documents.cards.monster_stats import figure_row, running_text, tinted_row
from frayprint.documents.design import Design
from frayprint.documents.wording.actions import damage_words, distance
from frayprint.documents.wording.actions.shorthand import save_words, shorthand
from frayprint.documents.wording.actions.spells import payment_words, scaling_words
from frayprint.documents.wording.actions.terms import bonus_words
from frayprint.documents.wording.glosses import labelled_stats
from frayprint.documents.wording.monsters import Stat
from frayprint.scenario.creatures import Creature
from frayprint.scenario.spells.casting import CastSpell
from frayprint.scenario.spells.spell import Spell
from frayprint.typeset.flow import Slab, paragraph
from frayprint.words import Words, join_parts, upper_first

# Millimetres.
GAP_OVER_EFFECT = 1.0
GAP_OVER_REMARK = 1.2
# More names than this would crowd the card.
MOST_CASTERS_NAMED = 4


class SpellVersion(NamedTuple):
    """A spell with one set of figures, and all who cast it so."""

    cast: CastSpell
    # Each with how often: 'Mage (2/day)'.
    casters: list[str]


def spell_versions(casters: Sequence[Creature], words: Words) -> list[SpellVersion]:
    """Caster by caster, from the lowest level up."""
    by_name: dict[str, list[SpellVersion]] = {}
    versions = []
    for caster in casters:
        known = [cast for cast in caster.cast_spells if cast.is_known]
        for cast in sorted(known, key=lambda cast: (cast.level or 0, cast.name)):
            namesakes = by_name.setdefault(cast.name, [])
            version = next((one for one in namesakes if _is_same(one.cast, cast)), None)
            if version is None:
                version = SpellVersion(cast, [])
                namesakes.append(version)
                versions.append(version)
            label = _caster_label(caster, cast, words)
            if label not in version.casters:
                version.casters.append(label)
    return versions


def _is_same(one: CastSpell, other: CastSpell) -> bool:
    return (one.level, one.spell, _loose_dc(one)) == (other.level, other.spell, _loose_dc(other))


def _loose_dc(cast: CastSpell) -> int | None:
    """The caster's DC, for a spell whose words call for a roll that its keys do not have."""
    words = f"{cast.spell.also} {cast.spell.text}"
    return cast.dc if not cast.spell.dc and ("DC" in words or "save" in words) else None


def _caster_label(caster: Creature, cast: CastSpell, words: Words) -> str:
    goes_without_saying = (cast.takes_slot or cast.level == 0) and not (cast.note or cast.usage)
    payment = "" if goes_without_saying else payment_words(cast, words)
    terms = join_parts((payment, words.term(cast.time) if cast.time != cast.spell.time else ""))
    return f"{caster.name} ({terms})" if terms else caster.name


class SpellFace:
    """Is worded once, and can then be set at any width and fit."""

    def __init__(self, design: Design, version: SpellVersion, remark: str, colour: str) -> None:
        """`remark` is what the combat systems add."""
        words = design.words
        spell = version.cast.spell
        self._design = design
        self._version = version
        self._remark = remark
        self._colour = colour
        self._figures = _figures(spell, words)
        self._rolls = _rolls(version.cast, words)
        effect = shorthand(spell.changed(range=None, area=None), words)
        self._effect = join_parts((effect, spell.text), " ")
        self._scaling = scaling_words(spell, words)

    def card(self) -> Card:
        cast = self._version.cast
        words = self._design.words
        return Card(
            id=cast.name,
            title=cast.name,
            kicker=_kind(cast.spell, words),
            badge=str(cast.level or ""),
            unit=words("spell.level_unit"),
            colour=self._colour,
            body=self._body,
            length=len(self._effect) + len(self._scaling),
            srd=cast.spell.srd,
        )

    def _body(self, width: float, fit: Fit) -> list[Slab]:
        design = self._design
        words = design.words
        slabs = figure_row(design, self._figures, width, fit)
        if self._rolls:
            slabs += tinted_row(design, self._rolls, width, fit)
        slabs += [Slab(GAP_OVER_EFFECT), *entry_slabs(design, self._effect, width, fit)]
        if self._scaling:
            slabs += entry_slabs(design, self._scaling, width, fit, f"{words('spell.higher')} ")
        remark = (self._remark, design.style(fit.size, "italic", "confl"))
        if self._remark:
            slabs += paragraph([remark], width, gap=GAP_OVER_REMARK, leading=fit.leading)
        slabs.append(Slab(GAP_OVER_REMARK))
        for stat in self._small_print():
            slabs += running_text(design, [stat], width, fit)
        return slabs

    def _small_print(self) -> list[Stat]:
        casters = self._version.casters
        named = join_parts(casters[:MOST_CASTERS_NAMED])
        if len(casters) > MOST_CASTERS_NAMED:
            more = len(casters) - MOST_CASTERS_NAMED
            named = self._design.words("spell.and_more", names=named, count=more)
        values = {"components": self._version.cast.spell.components, "casters": named}
        return labelled_stats("spell.labels", values, self._design.words)


def _kind(spell: Spell, words: Words) -> str:
    """'Evocation · concentration'."""
    parts = (
        words("spell.cantrip") if spell.level == 0 else "",
        words.term(spell.school),
        words("spell.ritual") if spell.ritual else "",
        words("spell.concentration") if spell.concentration else "",
    )
    return join_parts(parts, " · ") or words("spell.spell")


def _figures(spell: Spell, words: Words) -> list[Stat]:
    is_instant = spell.duration == "instantaneous"
    values = {
        "time": words.term(spell.time),
        "range": distance(spell.range, words) if spell.range else "",
        "duration": words("spell.instant") if is_instant else words.term(spell.duration),
    }
    return labelled_stats(
        "spell.labels", {key: upper_first(value) for key, value in values.items()}, words
    )


def _rolls(cast: CastSpell, words: Words) -> list[Stat]:
    spell = cast.spell
    ability = words(f"ability.{spell.save}") if spell.save else ""
    values = {
        "area": words(f"area.{spell.area.shape}", feet=spell.area.feet) if spell.area else "",
        "attack": bonus_words(spell.to_hit),
        "save": save_words(spell, words) if spell.dc else ability,
        "dc": str(_loose_dc(cast) or ""),
        "damage": _dice(cast, words),
        "heals": words.term(spell.heals),
    }
    return labelled_stats("spell.labels", values, words)


def _dice(cast: CastSpell, words: Words) -> str:
    """'2d8 + 4d6' or '3× 1d4+1'. The types are left to the text."""
    damage = [part._replace(type="") for part in cast.move.all_damage]
    is_one_sum = all(part.when == "always" and not part.replaces for part in damage)
    dice = damage_words(damage if is_one_sum else damage[:1], words)
    return f"{cast.spell.count}× {dice}" if dice and cast.spell.count > 1 else dice
