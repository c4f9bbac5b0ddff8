"""A caster's spells in a line each, for the caster's own card."""

from collections.abc import Sequence

from frayprint.documents.wording.actions.shorthand import as_sentences, shorthand
from frayprint.documents.wording.actions.terms import bonus_words, dc_words, usage_words
from frayprint.scenario.creatures import Creature
from frayprint.scenario.spells.casting import CasterFigures, CastSpell, with_bonus
from frayprint.scenario.spells.spell import Spell
from frayprint.words import Words, join_parts

_PLUS_MODIFIER = "+ mod; "


def listed_spells(creature: Creature) -> list[CastSpell]:
    """Those that no text or action of the creature spells out, each version once."""
    # This spares working out the spells of a text, which are not wanted here.
    if not creature.spells and not any(action.casts for action in creature.all_actions):
        return []
    spells: list[CastSpell] = []
    for cast in creature.cast_spells:
        is_repeat = cast.origin == "casts" and any(one.spell == cast.spell for one in spells)
        if cast.origin in ("spells", "casts") and not is_repeat:
            spells.append(cast)
    return spells


def needs_a_line(cast: CastSpell) -> bool:
    return cast.is_known and not cast.spell.minor


def caster_words(figures: CasterFigures, words: Words) -> str:
    """'DC 14, +6 to hit. Slots from level 1: 4/3/2.'"""
    has_attack = figures.attack is not None
    attack = words("spell.to_hit", bonus=bonus_words(figures.attack)) if has_attack else ""
    slots = "/".join(map(str, figures.slots))
    return as_sentences(
        join_parts((dc_words(figures.dc, (), words), attack)),
        words("spell.slots", slots=slots) if slots else "",
    )


def payment_words(cast: CastSpell, words: Words) -> str:
    """'level 3', 'at will' or '2/day, level 4, self only'."""
    is_raised = cast.level != cast.spell.level
    level = words("spell.level", level=cast.level) if cast.takes_slot or is_raised else ""
    at_will = words("spell.at_will") if cast.is_at_will and cast.level else ""
    cantrip = words("spell.cantrip") if cast.level == 0 and not cast.usage else ""
    note = note_words(cast, words)
    return join_parts((cantrip, at_will, usage_words(cast.usage, words), level, note))


def note_words(cast: CastSpell, words: Words) -> str:
    return words.get(f"spell_notes.{cast.note.replace(' ', '_')}", cast.note)


def with_modifier_in_damage(cast: CastSpell, words: Words) -> CastSpell:
    """A brief's opening '+ mod' goes into the damage, as the caster's own number."""
    spell = cast.spell
    if cast.modifier is None or not spell.brief.startswith(_PLUS_MODIFIER):
        return cast
    damage = type(spell.damage)(with_bonus(spell.damage, cast.modifier))
    brief = words.prose(spell.brief).removeprefix(_PLUS_MODIFIER)
    return cast._replace(spell=spell.changed(damage=damage, brief=brief))


def duration_words(spell: Spell, words: Words) -> str:
    """Empty for what is over at once."""
    duration = "" if spell.duration == "instantaneous" else words.term(spell.duration)
    if spell.concentration:
        return join_parts((words("spell.concentration"), duration), " ")
    return duration


def spell_line(cast: CastSpell, words: Words) -> str:
    """How it is cast, and then its figures and the gist of the rest."""
    spell = with_modifier_in_damage(cast, words).spell
    if spell.brief:
        spell = spell.changed(also=spell.brief, trigger="", targets="")
    if spell.area and spell.range and spell.range.text == "self" and spell.area.shape != "radius":
        spell = spell.changed(range=None)
    time = "" if cast.time == "action" else words.term(cast.time)
    terms = join_parts((payment_words(cast, words), time, duration_words(spell, words)))
    return join_parts((as_sentences(terms), shorthand(spell, words), spell.text), " ")


def names_of_others(spells: Sequence[CastSpell], words: Words) -> str:
    """Those that get no line, after what they cost: 'Cantrip: Light, Mending. 1/day: Scrying.'"""
    groups: dict[str, list[str]] = {}
    for cast in spells:
        if not needs_a_line(cast):
            groups.setdefault(payment_words(cast, words), []).append(cast.name)
    lists = [join_parts((cost, join_parts(names)), ": ") for cost, names in groups.items()]
    return " ".join(as_sentences(text) if ": " in text else f"{text}." for text in lists)


def scaling_words(spell: Spell, words: Words) -> str:
    per_level = words("spell.per_level", gain=words.term(spell.per_level))
    return as_sentences(
        per_level if spell.per_level else "",
        words("spell.grows") if spell.grows else "",
        words("spell.beams") if spell.beams else "",
        words.prose(spell.higher),
    )
