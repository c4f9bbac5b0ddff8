"""The shape of `data/rules/confl.yaml`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, ClassVar

from frayprint.diagnostics.messages import Message, key_name
from frayprint.scenario import values
from frayprint.scenario.dice import Dice, dice
from frayprint.scenario.fields import FlagField, NameField, NamesField, built_in
from frayprint.scenario.records.layers import LayeredRecord
from frayprint.scenario.records.markers import Labelled, One, Several
from frayprint.scenario.records.record import Conflict, Record
from frayprint.scenario.values import Choice, whole
from frayprint.systems.house_rules import rules_file

MOST_XP = 9_999_999

CountField = Annotated[int, One(whole(0, 30))]
PositiveField = Annotated[int, One(whole(1, 9999))]
PointsField = Annotated[tuple[int, ...], Several(One(whole(0, MOST_XP)), commas=True)]


def _dot_or_rest(typed: str) -> str:
    return "rest" if typed.strip().casefold() in ("rest", "resten") else values.dots(typed)[0]


class Areas(Record):
    """Feet of listed size for each target."""

    noun: ClassVar[Message] = Message("records.part", key=key_name("areas"))

    cone: PositiveField = built_in("Feet of a cone for each target.")
    line: PositiveField = built_in("Feet of a line for each target.")
    other: PositiveField = built_in("Feet of any other shape for each target.")


class Volleys(Record):
    """The rounds before the sides meet."""

    noun: ClassVar[Message] = Message("records.part", key=key_name("volleys"))

    seconds: PositiveField = built_in("The length of a round.")
    underground: CountField = built_in("Volley rounds underground.")
    divisor: PositiveField = built_in("Outdoors, the terrain's dice are divided by this.")
    terrains: Annotated[dict[str, Dice], Labelled(One(dice, compound=Dice))] = built_in(
        "The dice of each terrain."
    )
    two_handed: CountField = built_in("Rounds that a two-handed attack reaches.")
    clean: CountField = built_in("The last of those rounds, which have no disadvantage.")
    one_handed: CountField = built_in("Rounds that one-handed attacks and spells reach.")
    long_spell: PositiveField = built_in("The range from which a spell reaches further.")
    spell_divisor: PositiveField = built_in("A long spell reaches its range divided by this.")
    natural_hands: Annotated[int, One(whole(1, 2))] = built_in(
        "Hands for an attack that is no bow and names none."
    )


class Chase(Record):
    """Escape points and dashes."""

    noun: ClassVar[Message] = Message("records.part", key=key_name("chase"))

    start: Annotated[int, One(whole(-30, 30))] = built_in("Escape points when it starts in mêlée.")
    gain: CountField = built_in("Points for a quarry that is faster.")
    loss: CountField = built_in("Points lost when the hunter is more than the margin faster.")
    margin: Annotated[int, One(whole(0, 9999))] = built_in("In feet of speed.")
    hide: CountField = built_in("The points from which a quarry may hide.")
    dashes: CountField = built_in("Dashes, to which the Constitution modifier is added.")


class XpBudgets(Record):
    """What a fight's difficulty is worked out from."""

    noun: ClassVar[Message] = Message("records.part", key=key_name("difficulty"))

    low: PointsField = built_in("One hero's budget for a fight of low difficulty, by level.")
    moderate: PointsField = built_in("The same for moderate difficulty.")
    high: PointsField = built_in("The same for high difficulty.")
    xp: Annotated[dict[str, int], Labelled(One(whole(0, MOST_XP)))] = built_in(
        "A monster's experience points, by challenge rating."
    )


class ConflSettings(LayeredRecord):
    """The rules of late night fighting."""

    noun: ClassVar[Message] = Message("settings.confl")
    built_in_file: ClassVar[Path] = rules_file("confl")

    order_by: Annotated[str, One(Choice("class", "hp", "listed"))] = built_in(
        "What the heroes' rows are ordered by."
    )
    hate_list: NamesField = built_in("The classes, most hated first.")
    unlisted_class: NameField = built_in("Where a class stands that is not on the list.")
    last_ancestries: NamesField = built_in("These come after all others, in the same order.")
    dot_order: Annotated[tuple[str, ...], Several(One(_dot_or_rest), commas=True)] = built_in(
        "The order in which the dots draw attacks."
    )
    ouch_spell_level: CountField = built_in("The lowest spell level that earns an O.")
    spare_unconscious: FlagField = built_in("Monsters leave the unconscious alone.")
    protectors: CountField = built_in("Heroes in front before one may stand in back.")
    quick_speed: PositiveField = built_in("The least speed that changes group at once.")
    slow_turns: PositiveField = built_in("Turns to change group with less speed.")
    front_per_hero: CountField = built_in("Monsters that must be in front for each hero there.")
    mobbing: Annotated[tuple[int, ...], Several(One(whole(1, 999)), commas=True)] = built_in(
        "Monsters on one hero, limit by limit."
    )
    suggest_lineup: FlagField = built_in("Hint the monsters' opening line-up.")
    areas: Areas = built_in("Feet of listed size for each target.")
    volleys: Volleys = built_in("The rounds before the sides meet.")
    chase: Chase = built_in("Escape points and dashes.")
    difficulty: XpBudgets = built_in("What a fight's difficulty is worked out from.")

    def conflicts(self) -> Iterator[Conflict]:
        if list(self.mobbing) != sorted(set(self.mobbing)):
            yield Conflict(self.at("mobbing"), Message("settings.mobbing_must_rise"))
        if sorted(self.dot_order) != sorted((*values.DOTS, "rest")):
            yield Conflict(self.at("dot_order"), Message("settings.dot_order"))
        if not self.hate_list:
            yield Conflict(self.at("hate_list"), Message("settings.empty_hate_list"))
