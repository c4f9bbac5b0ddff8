"""A spell as the bestiary or a user states it, and the keys that a caster has."""

import re
from functools import cached_property
from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.patterns import lazy_pattern
from frayprint.scenario import measures
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import Move
from frayprint.scenario.edition_fields import SrdField
from frayprint.scenario.editions import NO_SRD
from frayprint.scenario.fields import (
    FlagField,
    ListingField,
    NameField,
    OptionalFlagField,
    TextField,
    optional,
)
from frayprint.scenario.measures import Distance
from frayprint.scenario.records.markers import One, Records, Several
from frayprint.scenario.spells.names import join_open_brackets, split_names
from frayprint.scenario.values import whole
from frayprint.scenario.vocabulary import spellings
from frayprint.yamltree import fold, place_of, with_place

HIGHEST_SPELL_LEVEL = 9
FEET_IN_A_MILE = 5280
# No figure can be put on these, so they reach as far as a spell does that names no range.
_OPEN_RANGES = ("sight", "unlimited", "special")
_MILES = lazy_pattern(r"(\d{1,4}) miles?", re.I)


def read_spell_range(typed: str) -> Distance:
    if miles := _MILES.fullmatch(typed):
        return Distance(int(miles[1]) * FEET_IN_A_MILE, typed)
    word = spellings("values", _OPEN_RANGES).get(fold(typed))
    if word is None:
        return measures.distance(typed)
    return Distance(0 if word == "special" else FEET_IN_A_MILE, typed)


def read_spell_level(typed: str) -> int:
    if fold(typed) in spellings("values", ("cantrip",)):
        return 0
    return whole(0, HIGHEST_SPELL_LEVEL)(typed)


def _slot_count(typed: str) -> int:
    if not typed.isdecimal():
        raise InvalidValue(Message("spells.slots"))
    return whole(0, 99)(typed)


class Spell(Action):
    """In a caster's list, it need state only its name and what differs from the bestiary's."""

    noun: ClassVar[Message] = Message("spells.spell")

    level: Annotated[int | None, One(read_spell_level)] = optional(None, "0 for a cantrip.")
    school: NameField = optional("", "Such as evocation.")
    time: NameField = optional("", "To cast it: action, bonus action, reaction or 1 min.")
    range: Annotated[Distance | None, One(read_spell_range, compound=Distance)] = optional(
        None, "In feet or miles, or self, touch, sight, unlimited or special."
    )
    components: ListingField = optional("", "Such as V, S, M.")
    duration: NameField = optional("", "Such as instantaneous or 1 min.")
    concentration: FlagField = optional(False, "It needs concentration.")
    ritual: FlagField = optional(False, "It can be cast as a ritual.")
    heals: NameField = optional("", "Such as 2d8 + mod, where mod is the caster's modifier.")
    per_level: NameField = optional("", "What each higher slot adds to its damage or healing.")
    grows: FlagField = optional(False, "A cantrip that gains a die at levels 5, 11 and 17.")
    beams: FlagField = optional(False, "A cantrip that gains an attack at levels 5, 11 and 17.")
    harms: OptionalFlagField = optional(
        None, "It can harm a foe. By default, if it has an attack, a save, damage or a condition."
    )
    srd: SrdField = optional(NO_SRD, "The versions of the SRD that its figures come from.")
    higher: TextField = optional("", "Any other gain from a higher slot or level.")

    @classmethod
    def long_form(cls, node: object) -> object:
        """The figures in 'Fireball (3/day, level 4)' are no attack, but a part of the name."""
        if isinstance(node, str) and re.fullmatch(r"[^(:]*(?:\(.*\)\W*)", node):
            return {"name": node}
        return super().long_form(node)

    def amended(self, own: Action) -> Self:
        """Damage that a user gives is the caster's already, and grows no further."""
        spell = super().amended(own)
        return spell.changed(grows=False) if own.readings[0].all_damage else spell

    @cached_property
    def readings(self) -> tuple[Move, ...]:
        plain = Action.model_construct(
            self.model_fields_set & Action.model_fields.keys() | {"spell"},
            **{key: getattr(self, key) for key in Action.model_fields} | {"spell": True},
        )
        return tuple(self._as_spell(move) for move in plain.readings)

    def _as_spell(self, move: Move) -> Move:
        """Damage with no roll to hit is no blow, as it would be from a weapon."""
        is_attack = self.is_attack or move.bonus is not None
        return move._replace(
            kind=move.kind if is_attack else "other", is_harmless=not self._can_harm(move)
        )

    def _can_harm(self, move: Move) -> bool:
        if self.harms is not None:
            return self.harms
        hinders = any(name != "invisible" for name in move.all_conditions)
        has_rolls = self.is_attack or move.saves or move.all_damage
        return bool(hinders or has_rolls) and not self.minor


def _one_spell_each(typed: object) -> object:
    """'Light, Shield' is two spells, and YAML's ['Fly (1/day', 'self only)'] is one."""
    if isinstance(typed, str):
        return [with_place(name, place_of(typed)) for name in split_names(typed)]
    return join_open_brackets(typed)


SpellsField = Annotated[tuple[Spell, ...], Records(Spell), BeforeValidator(_one_spell_each)]
SlotsField = Annotated[
    tuple[int, ...], Several(One(_slot_count), split=re.compile(r"\s*[,/]\s*|\s+").split)
]
