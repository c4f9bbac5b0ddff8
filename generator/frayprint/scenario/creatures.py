"""Heroes and monsters. Every file format becomes these."""

import re
from functools import cached_property
from typing import Annotated, Any, ClassVar

from frayprint.scenario import multiattack, values, wording
from frayprint.scenario.dice import average_damage
from frayprint.scenario.record import One, Prose, Record, Records, Several, Table
from frayprint.scenario.values import Amount, Area, Choice, Distance, whole

Name = Annotated[str, One(values.name)]
Names = Annotated[tuple[str, ...], Several(values.name, commas=True)]
Text = Annotated[str, Prose()]
Listing = Annotated[str, Prose(", ")]
Flag = Annotated[bool, One(values.yes_or_no)]
Score = Annotated[int | None, One(values.score)]
Number = Annotated[int | None, One(whole(0, 999))]
Details = Annotated[dict[str, str], Table(Prose(", "))]
Reach = Annotated[Distance | None, One(values.distance)]
Rank = Annotated[str | None, One(Choice("front", "back"))]
HitPoints = Annotated[Amount | None, One(values.hit_points)]
Armour = Annotated[Amount | None, One(values.armour)]

SECTIONS = ("traits", "actions", "bonus_actions", "reactions", "legendary_actions", "lair_actions")


def _routine(text: str) -> multiattack.Routine:
    """'Bite + 2 Claw'."""
    parts = (re.fullmatch(r"(?:(\d{1,2}) ?[x×]? )?(.+)", part.strip()) for part in text.split("+"))
    return {part[2]: int(part[1] or 1) for part in parts if part}


class Action(Record):
    """A trait or an action: a text, figures, or both."""

    noun: ClassVar[str] = "a trait or an action"
    short_key: ClassVar[str | None] = "text"

    name: Name = ""
    text: Text = ""
    kind: Annotated[str | None, One(Choice("melee", "ranged", "both", "spell", "other"))] = None
    spell: Flag = False
    to_hit: Annotated[int | None, One(whole(-99, 99))] = None
    damage: Listing = ""
    count: Annotated[int, One(whole(1, 99))] = 1
    reach: Reach = None
    range: Reach = None
    hands: Annotated[int | None, One(whole(1, 2))] = None
    area: Annotated[Area | None, One(values.area)] = None
    dc: Number = None
    save: Annotated[str | None, One(Choice(*wording.ABILITIES))] = None
    save_damage: Listing = ""
    half: Flag = False
    effects: Names = ()
    escape_dc: Number = None
    recharge: Annotated[int | None, One(lambda typed: whole(1, 6)(typed[:1]))] = None
    uses: Name = ""
    combines: Annotated[tuple[multiattack.Routine, ...], Several(_routine)] = ()
    details: Details = {}
    see_srd: Flag = False

    @classmethod
    def long_form(cls, node: Any) -> Any:
        """'Longbow +4, 1d8+2' is a name and a text."""
        found = (
            re.fullmatch(r"(\D+?):? ([-+−]\d+\b.*\d[dDtT]\d.*)", node)
            if isinstance(node, str)
            else None
        )
        return {"name": found[1], "text": found[2]} if found else super().long_form(node)

    @cached_property
    def readings(self) -> "tuple[Action, ...]":
        """The action with its figures filled in from its text: once, or once for each choice that it offers."""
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


Actions = Annotated[tuple[Action, ...], Records()]


def modifier(score: int) -> int:
    return (score - 10) // 2


class Creature(Record):
    name: Name = ""
    ac: Armour = None
    hp: HitPoints = None
    speed: Reach = None
    strength: Score = None
    dexterity: Score = None
    constitution: Score = None
    intelligence: Score = None
    wisdom: Score = None
    charisma: Score = None
    combat_skill: Number = None
    details: Details = {}
    actions: Actions = ()
    # Whether figures come from the SRD, whose licence asks for a notice.
    srd: Flag = False

    @cached_property
    def moves(self) -> tuple[Action, ...]:
        """The actions with their figures read, less any Multiattack."""
        return tuple(
            r for a in self.actions if not multiattack.is_multiattack(a.name) for r in a.readings
        )


class Hero(Creature):
    noun: ClassVar[str] = "a hero"
    short_key: ClassVar[str | None] = "class"

    class_: Annotated[tuple[str, ...], Several(values.name)] = ()
    ancestry: Name = ""
    rank: Rank = None
    light: Flag = False
    dots: Annotated[tuple[tuple[str, ...], ...], Several(values.dots)] = ()
    colour: Annotated[str | None, One(values.colour)] = None
    late: Flag = False
    absent: Flag = False

    @property
    def class_text(self) -> str:
        return " / ".join(self.class_)

    @property
    def opening_dots(self) -> frozenset[str]:
        return frozenset(dot for typed in self.dots for dot in typed)


class Monster(Creature):
    noun: ClassVar[str] = "a monster"

    based_on: Name = ""
    without: Names = ()
    named: Annotated[bool | None, One(values.yes_or_no)] = None
    size: Name = ""
    type: Name = ""
    alignment: Name = ""
    cr: Annotated[str, One(values.challenge)] = ""
    saves: Listing = ""
    skills: Listing = ""
    vulnerable: Listing = ""
    resistant: Listing = ""
    immune: Listing = ""
    senses: Listing = ""
    languages: Listing = ""
    traits: Actions = ()
    bonus_actions: Actions = ()
    reactions: Actions = ()
    legendary_text: Text = ""
    legendary_actions: Actions = ()
    lair_actions: Actions = ()
    description: Text = ""
    source: Text = ""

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
