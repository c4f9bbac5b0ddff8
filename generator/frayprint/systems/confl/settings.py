"""The shape of `data/rules/confl.yaml`."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from frayprint.scenario import values
from frayprint.scenario.creatures import Flag, Name, Names
from frayprint.scenario.dice import Dice, dice
from frayprint.scenario.record import One, Record, Several, Table
from frayprint.scenario.values import Choice, whole
from frayprint.yamltree import Place

Count = Annotated[int, One(whole(0, 30))]
Positive = Annotated[int, One(whole(1, 9999))]


def _dot_or_rest(typed: str) -> str:
    return "rest" if typed.strip().casefold() in ("rest", "resten") else values.dots(typed)[0]


class Areas(Record):
    noun: ClassVar[str] = "'areas'"

    cone: Positive
    line: Positive
    other: Positive


class Volleys(Record):
    noun: ClassVar[str] = "'volleys'"

    seconds: Positive
    underground: Count
    divisor: Positive
    terrains: Annotated[dict[str, Dice], Table(One(dice))]
    two_handed: Count
    clean: Count
    one_handed: Count
    long_spell: Positive
    spell_divisor: Positive
    natural_hands: Annotated[int, One(whole(1, 2))]


class Chase(Record):
    noun: ClassVar[str] = "'chase'"

    start: Annotated[int, One(whole(-30, 30))]
    gain: Count
    loss: Count
    margin: Annotated[int, One(whole(0, 9999))]
    hide: Count
    dashes: Count


class ConflSettings(Record):
    noun: ClassVar[str] = "the CONFL rules"

    order_by: Annotated[str, One(Choice("class", "hp", "listed"))]
    hate_list: Names
    unlisted_class: Name
    last_ancestries: Names
    dot_order: Annotated[tuple[str, ...], Several(_dot_or_rest, commas=True)]
    ouch_spell_level: Count
    spare_unconscious: Flag
    protectors: Count
    quick_speed: Positive
    slow_turns: Positive
    front_per_hero: Count
    mobbing: Annotated[tuple[int, ...], Several(whole(1, 999), commas=True)]
    suggest_lineup: Flag
    areas: Areas
    volleys: Volleys
    chase: Chase

    def conflicts(self) -> Iterator[tuple[Place, str]]:
        if list(self.mobbing) != sorted(set(self.mobbing)):
            yield (
                self.at("mobbing"),
                "each mobbing limit must be higher than the last, as in [1, 3, 8].",
            )
        if sorted(self.dot_order) != sorted((*values.DOTS, "rest")):
            yield (
                self.at("dot_order"),
                "'dot_order' must hold each of C+, O, N+, rest, N- and C- once.",
            )
        if not self.hate_list:
            yield (
                self.at("hate_list"),
                "'hate_list' is empty. List classes, or write 'order_by: listed'.",
            )
