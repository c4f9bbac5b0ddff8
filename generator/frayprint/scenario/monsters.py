"""A monster, from whichever file format it comes."""

import math
from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from typing import Annotated, ClassVar, Self

from pydantic import ValidationInfo, model_validator

from frayprint.diagnostics.messages import Message
from frayprint.scenario import values
from frayprint.scenario.action import ActionsField
from frayprint.scenario.creatures import Creature
from frayprint.scenario.edition_fields import EditionField
from frayprint.scenario.editions import EDITIONS, srd_of
from frayprint.scenario.fields import (
    DetailsField,
    ListingField,
    NameField,
    NamesField,
    NumberField,
    OptionalFlagField,
    TextField,
    optional,
)
from frayprint.scenario.multiattack.routine import UnreadMultiattack
from frayprint.scenario.records.markers import One, Several
from frayprint.scenario.records.reading import reading_of
from frayprint.scenario.rounds import Rounds
from frayprint.yamltree import fold

# Kept in `__dict__`, as a record's origin is.
_USUAL = "_usual"
HIT_DIE_OF_SIZE = {"tiny": 4, "small": 6, "medium": 8, "large": 10, "huge": 12, "gargantuan": 20}


class Monster(Creature):
    """A kind of monster, or a named character."""

    noun: ClassVar[Message] = Message("records.monster")

    based_on: NameField = optional("", "A monster to take all else from.")
    also_based_on: Annotated[tuple[str, ...], Several(One(values.name))] = optional(
        (), "Further monsters, which in turn give what the base lacks."
    )
    adds: DetailsField = optional({}, "Words to add to the base's texts: {languages: Orc}.")
    removes: DetailsField = optional({}, "Words to take from the base's texts: {languages: Orc}.")
    edition: EditionField = optional(None, "Where its base is looked for first: 2014 or 2024.")
    without: NamesField = optional((), "Traits or actions of the base monster to leave out.")
    named: OptionalFlagField = optional(None, "A named character, who may roll to avoid surprise.")
    size: NameField = optional("", "Such as Medium.")
    type: NameField = optional("", "Such as undead.")
    alignment: NameField = optional("", "Such as lawful evil.")
    cr: Annotated[str, One(values.challenge)] = optional("", "Challenge rating, such as 3 or 1/4.")
    saves: ListingField = optional("", "Such as Dex +4, Con +2.")
    vulnerable: ListingField = optional("", "Damage that it takes double of.")
    resistant: ListingField = optional("", "Damage that it takes half of.")
    immune: ListingField = optional("", "Damage and conditions that do not affect it.")
    senses: ListingField = optional("", "Such as darkvision 60 ft.")
    languages: ListingField = optional("", "What it speaks or understands.")
    traits: ActionsField = optional((), "What is always true of it.")
    bonus_actions: ActionsField = optional((), "What it can do besides its action.")
    reactions: ActionsField = optional((), "What it can do in answer to others.")
    legendary_uses: NumberField = optional(None, "How many legendary actions it has a round.")
    legendary_text: TextField = optional("", "Printed before the legendary actions.")
    legendary_actions: ActionsField = optional((), "What it can do after others' turns.")
    lair_actions: ActionsField = optional((), "What its lair can do.")
    description: TextField = optional("", "Its looks and ways.")
    source: TextField = optional("", "Where it comes from.")
    licence: TextField = optional("", "The terms of its source, printed after it.")
    linked_picture: TextField = optional("", "Another tool's picture, printed with --pictures.")

    @property
    def is_name_alone(self) -> bool:
        return self.model_fields_set <= {"name", "edition"}

    @property
    def own_edition(self) -> str | None:
        """The one that it states, or else the only one that its figures come from."""
        by_notice = (edition for edition in EDITIONS if self.srd == srd_of(edition))
        return self.edition or next(by_notice, None)

    @property
    def edition_label(self) -> str:
        """'2014' or '2024' where its name alone does not say which it is, and otherwise empty."""
        has_name_of_its_own = bool(self.based_on) and fold(self.based_on) != fold(self.name)
        return "" if has_name_of_its_own else self.edition or ""

    @property
    def identity(self) -> tuple[object, ...]:
        """The same name with other figures, as an encounter may give it, is another monster."""
        usual = self.usual
        figures = (usual.hp, usual.ac, usual.dexterity, usual.combat_skill)
        on_board = (usual.armour, usual.parry, usual.damage_bonus, *usual.hit_locations.items())
        return usual.name, usual.edition_label, *figures, *on_board, *usual.details.values()

    @property
    def proficiency_level(self) -> int | None:
        return math.ceil(Fraction(self.cr)) if self.cr else self.caster_level

    @property
    def usual(self) -> Self:
        """The monster as its card shows it, without the hit points of one individual."""
        usual: Self = vars(self).get(_USUAL, self)
        return usual

    def with_own_hp(self, hp: values.Amount | None) -> Self:
        """One individual, who shares a card with the others of its kind."""
        individual = self.changed(hp=hp)
        vars(individual)[_USUAL] = self.usual
        return individual

    @cached_property
    def rounds(self) -> Rounds:
        return Rounds(self.actions, self.moves, (*self.traits, *self.bonus_actions))

    @model_validator(mode="after")
    def _check_combines(self, info: ValidationInfo) -> Self:
        # With a base, the actions are known only once they are inherited.
        if not self.based_on and any(action.combines for action in self.actions):
            for action, complaint in self.rounds.unknown_names():
                reading_of(info.context).report(action.origin.get("combines"), complaint)
        return self

    @property
    def unread_multiattack(self) -> UnreadMultiattack | None:
        """Its Multiattack, if that could not be read whole."""
        return next(iter(self.rounds.unread), None)

    @cached_property
    def melee_damage(self) -> float | None:
        """Average damage a round by striking, or None if it cannot."""
        return self.rounds.best_damage(is_ranged=False)

    @cached_property
    def ranged_damage(self) -> float | None:
        return self.rounds.best_damage(is_ranged=True)


def distinct_monsters(monsters: Iterable[Monster]) -> tuple[Monster, ...]:
    return tuple({monster.identity: monster for monster in monsters}.values())
