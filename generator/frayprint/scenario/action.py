"""A trait or an action as it is typed, and the moves that it is read as."""

from functools import cached_property
from typing import Annotated, ClassVar, Self, cast

from pydantic import BeforeValidator

from frayprint.diagnostics.messages import Message
from frayprint.scenario import measures, multiattack, values
from frayprint.scenario.abilities import ABILITIES
from frayprint.scenario.actions import attacks
from frayprint.scenario.actions.conditions import condition_named
from frayprint.scenario.actions.damage import read_typed_damage
from frayprint.scenario.actions.grammar import covers_nothing, is_plain_blow, read_moves
from frayprint.scenario.actions.lines import join_split_lines, split_line
from frayprint.scenario.actions.parts import AttackKind, Move, Save, Usage
from frayprint.scenario.actions.usage import read_recharge, read_uses, write_recharge
from frayprint.scenario.board_fields import SkillField, with_weapon_details
from frayprint.scenario.fields import (
    DetailsField,
    DistanceField,
    FlagField,
    ListingField,
    NameField,
    NamesField,
    NumberField,
    OptionalFlagField,
    TextField,
    optional,
)
from frayprint.scenario.measures import Area
from frayprint.scenario.records.keys import StatedValues
from frayprint.scenario.records.markers import One, Records, Several
from frayprint.scenario.records.named import NamedRecord
from frayprint.scenario.records.reading import Reading
from frayprint.scenario.skills import percent_in, skills_on_die
from frayprint.scenario.spells.names import join_open_brackets, split_names
from frayprint.scenario.values import Choice, whole
from frayprint.yamltree import place_of, with_place

RoutinesField = Annotated[
    tuple[multiattack.Routine, ...],
    Several(
        One(multiattack.read_routine, compound=multiattack.Routine, write=multiattack.write_routine)
    ),
]
AttackKindField = Annotated[str | None, One(Choice("melee", "ranged", "both", "spell", "other"))]
AbilityField = Annotated[str | None, One(Choice(*ABILITIES))]
AreaField = Annotated[Area | None, One(measures.area, compound=Area)]
RechargeField = Annotated[Usage | None, One(read_recharge, compound=Usage, write=write_recharge)]
SpellNamesField = Annotated[
    tuple[str, ...],
    Several(One(values.name), split=split_names),
    BeforeValidator(join_open_brackets),
]
MASTERIES = ("cleave", "graze", "nick", "push", "sap", "slow", "topple", "vex")
_SAVE_KEYS = frozenset({"dc", "save", "save_damage", "half"})


class Action(NamedRecord):
    """A trait or an action: a text, figures, or both."""

    noun: ClassVar[Message] = Message("records.action")
    short_key: ClassVar[str | None] = "text"

    text: TextField = optional("", "Printed as written. Its figures are read for the sheets.")
    kind: AttackKindField = optional(None, "melee, ranged, both or spell.")
    spell: FlagField = optional(False, "It is a spell.")
    to_hit: Annotated[int | None, One(whole(-99, 99))] = optional(None, "The attack bonus.")
    skill: SkillField = optional(None, "What is rolled under on the board: 13 or 65%.")
    parry: SkillField = optional(None, "The skill of parrying with it.")
    damage: ListingField = optional("", "Such as 2d4+2 piercing plus 1d6 fire.")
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
    recharge: RechargeField = optional(None, "Such as 5–6, 1/day or 1d4 rounds.")
    uses: NameField = optional("", "How often it can be used, such as 3/day.")
    cost: Annotated[int, One(whole(1, 9))] = optional(1, "In legendary actions.")
    trigger: TextField = optional("", "When it happens, such as: When it dies.")
    targets: TextField = optional("", "Whom it can affect, if not anyone.")
    width: DistanceField = optional(None, "Of a line.")
    up_to: NameField = optional("", "The largest size that its effects work on.")
    lasts: NameField = optional("", "How long its effects last, such as 1 min.")
    repeats: FlagField = optional(False, "The target saves again at the end of each of its turns.")
    also: TextField = optional(
        "", "All else that it does. Printed after its figures, and not read."
    )
    brief: NameField = optional("", "The gist of the rest, for the protocol.")
    minor: FlagField = optional(
        False, "It seldom matters in a fight, so the protocol leaves it out."
    )
    properties: NamesField = optional((), "Of a weapon, such as finesse or light.")
    mastery: Annotated[str | None, One(Choice(*MASTERIES))] = optional(
        None, "Of a weapon in the 2024 rules, such as vex. Its effect is printed."
    )
    casts: SpellNamesField = optional((), "The spells that it casts, such as Fireball (level 4).")
    combines: RoutinesField = optional((), "The attacks of a Multiattack, such as Bite + 2 Claw.")
    details: DetailsField = optional({}, "Further figures, printed as they are.")
    see_srd: FlagField = optional(False, "Its full text is in the SRD.")
    heading: NameField = optional("", "A heading of your own, which it stands under on the card.")
    replaces: OptionalFlagField = optional(
        None, "With 'no' it joins an inherited namesake. With 'yes' it counts only if there is one."
    )

    @classmethod
    def long_form(cls, node: object) -> object:
        """'Longbow +4, 1d8+2' and a line from a book are each a name and a text."""
        typed = node
        if isinstance(node, dict) and len(node) == 1:
            # YAML ends a key at the first colon, which may be well into the text.
            ((key, value),) = node.items()
            if isinstance(value, str) and not cls.is_key(key):
                typed = with_place(f"{key}: {value}", place_of(key))
        line = split_line(typed) if isinstance(typed, str) else None
        if line is None or cls.is_key(line.name):
            return with_weapon_details(super().long_form(node))
        place = place_of(typed)
        return {
            "name": with_place(line.name, place),
            "text": with_place(line.text, place),
            "count": line.times,
        }

    @classmethod
    def stated_values(cls, typed: object, reading: Reading) -> StatedValues:
        """A chance to hit in percent is a skill, and no bonus."""
        stated = super().stated_values(typed, reading)
        fields = stated.by_field
        if "to_hit" in fields and "skill" not in fields and percent_in(str(fields["to_hit"])):
            fields["skill"] = fields.pop("to_hit")
        return stated

    @property
    def telling_keys(self) -> set[str]:
        """The stated keys that tell what it does, and not only where it stands."""
        return self.model_fields_set - {"heading", "replaces"}

    @property
    def is_attack(self) -> bool:
        return self.to_hit is not None or self.kind in ("melee", "ranged", "both")

    @property
    def has_save(self) -> bool:
        return bool(self.dc or self.save or self.save_damage)

    @property
    def is_damage_saved(self) -> bool:
        """With a save and no attack, `damage` is that of a failure, unless `also` gives another."""
        is_all_there_is = self.half or not self.also
        return self.has_save and is_all_there_is and not (self.is_attack or self.save_damage)

    def with_die(self, die: int) -> Self:
        """With its percentages as numbers on this die."""
        changes = skills_on_die({"skill": self.skill, "parry": self.parry}, die)
        return self.changed(**changes) if changes else self

    def amended(self, own: "Action") -> Self:
        """A weapon or a spell of the bestiary, under what a user states or writes of it."""
        written = own.readings[0]
        superseded: dict[str, object] = {}
        if written.all_damage:
            superseded |= {"damage": "", "save_damage": ""}
        if written.range:
            superseded["range"] = None
        if written.area:
            superseded["area"] = None
        return (self.changed(**superseded) if superseded else self).under(own)

    @cached_property
    def readings(self) -> tuple[Move, ...]:
        """A move for each way to use it. Figures that are stated go before those of the text."""
        moves = read_moves(str(self.name), str(self.text))
        if self.telling_keys <= {"name", "text"}:
            return tuple(move._replace(hands=attacks.usual_hands(move.name)) for move in moves)
        return tuple(self._settle_kind(self._with_stated(move)) for move in moves)

    @property
    def outlines(self) -> tuple[Move, ...]:
        """Its `readings`, for one who asks only what each move covers from afar.

        Most actions are plain blows, of which only the kind is read, and most traits cover nothing.
        """
        if self.telling_keys <= {"name", "text"}:
            if is_plain_blow(self.text):
                return (Move(self.name, self.text, kind="melee"),)
            if covers_nothing(self.text):
                return (Move(self.name, self.text, hands=attacks.usual_hands(self.name)),)
        return self.readings

    def _with_stated(self, move: Move) -> Move:
        stated = self.model_fields_set
        move = move._replace(
            text=move.text if stated <= {"name", "text", "count"} else "",
            is_spell=self.spell or self.kind == "spell" or move.is_spell,
            bonus=move.bonus if self.to_hit is None else self.to_hit,
            times=self.count,
            hands=self.hands or attacks.usual_hands(move.name),
            reach=self.reach or move.reach,
            range=self.range or move.range,
            area=self.area or move.area,
            damage=read_typed_damage(str(self.damage)) or move.damage,
            escape_dc=self.escape_dc or move.escape_dc,
            usage=self.recharge or (read_uses(self.uses) if self.uses else move.usage),
            gist=self.brief or self.also,
            cost=self.cost if "cost" in stated else move.cost,
        )
        conditions = tuple(map(condition_named, self.effects))
        if stated & _SAVE_KEYS:
            return self._with_stated_save(move, conditions)
        return move._replace(conditions=conditions or move.conditions)

    def _with_stated_save(self, move: Move, conditions: tuple[str, ...]) -> Move:
        first, *others = move.saves or (Save(None),)
        damage = read_typed_damage(str(self.save_damage)) or first.damage
        has_attack_roll = move.bonus is not None or self.is_attack
        is_automatic = bool(self.damage) and not self.is_damage_saved
        if not (damage or has_attack_roll or move.kind or is_automatic):
            damage = move.damage
            move = move._replace(damage=())
        # A grapple with a DC to escape it comes of the hit.
        on_hit = tuple(
            name for name in conditions if name == "grappled" and has_attack_roll and move.escape_dc
        )
        save = Save(
            self.dc or first.dc,
            (self.save,) if self.save else first.abilities,
            damage,
            tuple(name for name in conditions if name not in on_hit) or first.conditions,
            self.half if "half" in self.model_fields_set else first.halves,
        )
        return move._replace(saves=(save, *others), conditions=on_hit or move.conditions)

    def _settle_kind(self, move: Move) -> Move:
        if self.kind == "spell":
            return move._replace(kind="other" if move.bonus is None else "ranged")
        if self.kind:
            return move._replace(kind=cast(AttackKind, self.kind))
        is_bare_damage = bool(self.damage or self.hands) and not (move.saves or move.area)
        if move.kind is None and (self.to_hit is not None or is_bare_damage):
            kind = attacks.likely_kind(move.name, move.reach, move.range)
            if self.hands and kind == "melee":
                kind = "both" if move.reach else "ranged"
            return move._replace(kind=kind)
        return move


ActionsField = Annotated[tuple[Action, ...], Records(Action), BeforeValidator(join_split_lines)]
