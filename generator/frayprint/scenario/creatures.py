"""Heroes and monsters. Every file format becomes these."""

from functools import cached_property
from typing import Annotated, ClassVar

from frayprint.diagnostics.messages import Message
from frayprint.scenario import multiattack, values
from frayprint.scenario.action import ActionsField
from frayprint.scenario.actions.parts import Move, usual_damage
from frayprint.scenario.fields import (
    ArmourField,
    DetailsField,
    DistanceField,
    FlagField,
    HitPointsField,
    ListingField,
    NameField,
    NamesField,
    NumberField,
    OptionalFlagField,
    RankField,
    ScoreField,
    TextField,
    optional,
)
from frayprint.scenario.markers import One, Several
from frayprint.scenario.named import NamedRecord

SECTIONS = ("traits", "actions", "bonus_actions", "reactions", "legendary_actions", "lair_actions")
DotsField = Annotated[
    tuple[tuple[str, ...], ...],
    Several(One(values.dots, compound=tuple, write=lambda dots: " ".join(map(str, dots)))),
]
ColourField = Annotated[str | None, One(values.colour, hints=values.COLOURS)]


def modifier(score: int) -> int:
    return (score - 10) // 2


class Creature(NamedRecord):
    ac: ArmourField = optional(None, "Armour class.")
    hp: HitPointsField = optional(None, "Starting hit points: 22, 4d8+4 or 22 (4d8+4).")
    speed: DistanceField = optional(None, "In feet, or in metres with their unit.")
    strength: ScoreField = optional(None, "The score, not the modifier.")
    dexterity: ScoreField = optional(None, "Gives the start square on the initiative board.")
    constitution: ScoreField = optional(None, "Gives the number of dashes in a chase.")
    intelligence: ScoreField = optional(None, "The score, not the modifier.")
    wisdom: ScoreField = optional(None, "The score, not the modifier.")
    charisma: ScoreField = optional(None, "The score, not the modifier.")
    combat_skill: NumberField = optional(
        None, "Breaks ties in Dexterity, and gives the odds on a hero's card."
    )
    details: DetailsField = optional(
        {}, "Further figures, printed as they are: {Armour: leather 2}."
    )
    actions: ActionsField = optional(
        (), "Attacks and spells. A name alone is looked up in the bestiary."
    )
    srd: FlagField = optional(False, "Figures come from the SRD, whose licence asks for a notice.")

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """The actions with their figures read, less any Multiattack."""
        return tuple(
            r for a in self.actions if not multiattack.is_multiattack(a.name) for r in a.readings
        )


class Hero(Creature):
    """A player's character."""

    noun: ClassVar[Message] = Message("records.hero")
    short_key: ClassVar[str | None] = "class"

    class_: Annotated[tuple[str, ...], Several(One(values.name))] = optional(
        (), "Gives the place on the hate list. A multiclass is written: Fighter 3 / Wizard 2."
    )
    ancestry: NameField = optional("", "Halflings come last on the hate list.")
    rank: RankField = optional(None, "Where it opens the fight.")
    light: FlagField = optional(False, "Holds a light.")
    dots: DotsField = optional((), "Dots at the opening: C, C-, O, N or N-.")
    colour: ColourField = optional(
        None, "Of the hero's token, and of the tokens that stand against the hero."
    )
    late: FlagField = optional(False, "Joins the fight after it has opened.")
    absent: FlagField = optional(False, "Is not in the fight.")

    @property
    def class_text(self) -> str:
        return " / ".join(self.class_)

    @property
    def opening_dots(self) -> frozenset[str]:
        return frozenset(dot for typed in self.dots for dot in typed)


class Monster(Creature):
    """A kind of monster, or a named character."""

    noun: ClassVar[Message] = Message("records.monster")

    based_on: NameField = optional("", "A monster to take all else from.")
    without: NamesField = optional((), "Traits or actions of the base monster to leave out.")
    named: OptionalFlagField = optional(None, "A named character, who may roll to avoid surprise.")
    size: NameField = optional("", "Such as Medium.")
    type: NameField = optional("", "Such as undead.")
    alignment: NameField = optional("", "Such as lawful evil.")
    cr: Annotated[str, One(values.challenge)] = optional("", "Challenge rating, such as 3 or 1/4.")
    saves: ListingField = optional("", "Such as Dex +4, Con +2.")
    skills: ListingField = optional("", "Such as Stealth +6.")
    vulnerable: ListingField = optional("", "Damage that it takes double of.")
    resistant: ListingField = optional("", "Damage that it takes half of.")
    immune: ListingField = optional("", "Damage and conditions that do not affect it.")
    senses: ListingField = optional("", "Such as darkvision 60 ft.")
    languages: ListingField = optional("", "What it speaks or understands.")
    traits: ActionsField = optional((), "What is always true of it.")
    bonus_actions: ActionsField = optional((), "What it can do besides its action.")
    reactions: ActionsField = optional((), "What it can do in answer to others.")
    legendary_text: TextField = optional("", "Printed before the legendary actions.")
    legendary_actions: ActionsField = optional((), "What it can do after others' turns.")
    lair_actions: ActionsField = optional((), "What its lair can do.")
    description: TextField = optional("", "Its looks and ways.")
    source: TextField = optional("", "Where it comes from.")

    @property
    def identity(self) -> tuple[object, ...]:
        """The same name with other figures, as an encounter may give it, is another monster."""
        return self.name, self.hp, self.ac, self.dexterity, self.combat_skill

    @cached_property
    def routines(self) -> list[multiattack.Routine]:
        """The ways to combine attacks that its Multiattack gives."""
        found: list[multiattack.Routine] = []
        kinds = {move.name: move.kind if move.kind != "other" else None for move in self.moves}
        for action in self.actions:
            if action.combines:
                found += [way for way in action.combines if all(name in kinds for name in way)]
            elif multiattack.is_multiattack(action.name):
                found += multiattack.routines(
                    action.text, kinds, " ".join(t.text for t in self.traits)
                )
        return found

    def times_a_round(self, move: Move) -> int:
        return max([move.times, *(way.get(move.name, 0) for way in self.routines)])

    def _damage_a_round(self, attacks: list[Move], *, is_thrown: bool = False) -> float:
        damage = {
            attack.name: usual_damage(attack.damage, is_thrown=is_thrown) for attack in attacks
        }
        ways = [*self.routines, *({attack.name: attack.times} for attack in attacks)]
        return max(
            (sum(damage.get(name, 0) * count for name, count in way.items()) for way in ways),
            default=0,
        )

    @cached_property
    def melee_damage(self) -> float | None:
        """Average damage a round by striking, or None if it cannot."""
        attacks = [move for move in self.moves if move.strikes]
        return self._damage_a_round(attacks) if attacks else None

    @cached_property
    def ranged_damage(self) -> float | None:
        attacks = [move for move in self.moves if move.shoots]
        return self._damage_a_round(attacks, is_thrown=True) if attacks else None
