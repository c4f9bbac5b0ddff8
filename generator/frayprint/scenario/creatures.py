"""Heroes and monsters. Every file format becomes these."""

import re
from functools import cached_property
from typing import Annotated, Any, ClassVar

from frayprint.diagnostics.messages import Message
from frayprint.scenario import multiattack, values, wording
from frayprint.scenario.dice import DICE, average_damage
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
from frayprint.scenario.markers import One, Records, Several
from frayprint.scenario.named import NamedRecord
from frayprint.scenario.values import Area, Choice, whole

SECTIONS = ("traits", "actions", "bonus_actions", "reactions", "legendary_actions", "lair_actions")
_SHORT_ATTACK = rf"(?P<name>\D+?):? (?P<text>[-+−]\d+\b.*(?=\d){DICE}.*)"


def _read_routine(text: str) -> multiattack.Routine:
    """'Bite + 2 Claw'."""
    parts = (re.fullmatch(r"(?:(\d{1,2}) ?[x×]? )?(.+)", part.strip()) for part in text.split("+"))
    return {part[2]: int(part[1] or 1) for part in parts if part}


def _write_routine(routine: multiattack.Routine) -> str:
    return " + ".join(f"{count} × {name}" for name, count in routine.items())


RoutinesField = Annotated[
    tuple[multiattack.Routine, ...],
    Several(One(_read_routine, compound=dict, write=_write_routine)),
]
AttackKindField = Annotated[str | None, One(Choice("melee", "ranged", "both", "spell", "other"))]
AbilityField = Annotated[str | None, One(Choice(*wording.ABILITIES))]
AreaField = Annotated[Area | None, One(values.area, compound=Area)]
DotsField = Annotated[
    tuple[tuple[str, ...], ...],
    Several(One(values.dots, compound=tuple, write=lambda dots: " ".join(map(str, dots)))),
]
ColourField = Annotated[str | None, One(values.colour, hints=values.COLOURS)]


class Action(NamedRecord):
    """A trait or an action: a text, figures, or both."""

    noun: ClassVar[Message] = Message("records.action")
    short_key: ClassVar[str | None] = "text"

    text: TextField = optional(
        "", "Printed as written. Figures are read from the usual 5e wording."
    )
    kind: AttackKindField = optional(None, "melee, ranged, both or spell.")
    spell: FlagField = optional(False, "It is a spell.")
    to_hit: Annotated[int | None, One(whole(-99, 99))] = optional(None, "The attack bonus.")
    damage: ListingField = optional("", "Such as 2d4+2 piercing.")
    count: Annotated[int, One(whole(1, 99))] = optional(1, "How many attacks a round.")
    reach: DistanceField = optional(None, "Of a melee attack, in feet.")
    range: DistanceField = optional(None, "In feet.")
    hands: Annotated[int | None, One(whole(1, 2))] = optional(
        None, "By default 2 for bows and crossbows, and otherwise 1."
    )
    area: AreaField = optional(None, "Such as 20 ft radius, 15 ft cone or 100 ft line.")
    dc: NumberField = optional(None, "The difficulty of the saving throw.")
    save: AbilityField = optional(None, "The ability that the saving throw is made with.")
    save_damage: ListingField = optional("", "The damage on a failed saving throw.")
    half: FlagField = optional(False, "A successful saving throw halves the damage.")
    effects: NamesField = optional((), "What else it does, such as prone or grappled.")
    escape_dc: NumberField = optional(None, "The difficulty of escaping its grapple.")
    recharge: Annotated[int | None, One(values.recharge)] = optional(
        None, "The lowest roll of a d6 that recharges it."
    )
    uses: NameField = optional("", "How often it can be used, such as 3/day.")
    combines: RoutinesField = optional((), "The attacks of a Multiattack, such as Bite + 2 Claw.")
    details: DetailsField = optional({}, "Further figures, printed as they are.")
    see_srd: FlagField = optional(False, "Its full text is in the SRD.")

    @classmethod
    def long_form(cls, node: Any) -> Any:
        """'Longbow +4, 1d8+2' is a name and a text."""
        if isinstance(node, str) and (found := re.fullmatch(_SHORT_ATTACK, node)):
            return found.groupdict()
        return super().long_form(node)

    @cached_property
    def readings(self) -> "tuple[Action, ...]":
        """The action with the figures of its text filled in, once for each choice it offers."""
        choices = wording.options(self.text)
        return tuple(self._read(*choice) for choice in choices or [(self.name, self.text)])

    def _read(self, name: str, text: str) -> "Action":
        found: dict[str, Any] = wording.figures(self.name, text)
        found = {key: value for key, value in found.items() if key not in self.model_fields_set}
        if self.kind == "spell":
            found |= {"spell": True, "kind": "ranged" if self.to_hit is not None else "other"}
        elif self.kind is None and "kind" not in found and self._is_attack_roll():
            shoots = self.hands or (self.range and self.range.feet > 10) or wording.BOW.search(name)
            found["kind"] = "both" if shoots and self.reach else "ranged" if shoots else "melee"
        if name != self.name:
            found |= {"name": name, "text": text}
        return self.model_copy(update=found) if found else self

    def _is_attack_roll(self) -> bool:
        return self.to_hit is not None or (
            bool(self.damage or self.hands) and not (self.dc or self.area)
        )

    @property
    def strikes(self) -> bool:
        return self.kind in ("melee", "both")

    @property
    def shoots(self) -> bool:
        return self.kind in ("ranged", "both")

    @property
    def hands_needed(self) -> int | None:
        is_bow = wording.BOW.search(self.name) and not self.name.casefold().startswith("hand")
        return self.hands or (2 if is_bow else None)


ActionsField = Annotated[tuple[Action, ...], Records(Action)]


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
    def moves(self) -> tuple[Action, ...]:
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

    def times_a_round(self, move: Action) -> int:
        return max([move.count, *(way.get(move.name, 0) for way in self.routines)])

    def _damage_a_round(self, attacks: list[Action]) -> float:
        damage = {attack.name: average_damage(attack.damage) for attack in attacks}
        ways = [*self.routines, *({attack.name: attack.count} for attack in attacks)]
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
        return self._damage_a_round(attacks) if attacks else None
