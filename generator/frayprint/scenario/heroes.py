"""A hero, from whichever file format it comes."""

from functools import cached_property
from typing import Annotated, ClassVar, Self

from frayprint.diagnostics.messages import Message
from frayprint.scenario import values
from frayprint.scenario.classes import read_classes, with_level
from frayprint.scenario.creatures import Creature
from frayprint.scenario.fields import (
    FlagField,
    ListingField,
    NameField,
    NumberField,
    RankField,
    TextField,
    optional,
)
from frayprint.scenario.records.markers import One, Several

DotsField = Annotated[
    tuple[tuple[str, ...], ...],
    Several(One(values.dots, compound=tuple, write=lambda dots: " ".join(map(str, dots)))),
]
ColourField = Annotated[str | None, One(values.colour, hints=values.COLOURS)]


class Hero(Creature):
    """A player's character."""

    noun: ClassVar[Message] = Message("records.hero")
    short_key: ClassVar[str | None] = "class"

    class_: Annotated[tuple[str, ...], Several(One(values.name))] = optional(
        (), "Gives the place on the hate list. A multiclass is written: Fighter 3 / Wizard 2."
    )
    subclass: NameField = optional("", "Such as Evoker.")
    level: Annotated[int | None, One(values.whole(1, 30))] = optional(
        None, "In all classes together. It may also be written after the class."
    )
    player: NameField = optional("", "Who plays the hero.")
    passive_perception: NumberField = optional(None, "Printed beside the armour class.")
    saves: ListingField = optional("", "Such as Int +8, Wis +5.")
    notes: TextField = optional("", "For the GM only.")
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
        """The classes with any level and subclass: 'Wizard 9 (Evoker)'."""
        text = " / ".join(self.class_)
        if text and self.level:
            text = with_level(text, self.level)
        if text and self.subclass.casefold() not in text.casefold():
            text = f"{text} ({self.subclass})"
        return text

    @cached_property
    def typed_levels(self) -> tuple[int | None, ...]:
        """The level that is typed with each class."""
        return tuple(calling.level for calling in read_classes(" / ".join(self.class_)))

    @property
    def class_levels(self) -> tuple[int, ...]:
        """The level of each class that is typed with one. Their sum is the hero's level."""
        levels = tuple(level for level in self.typed_levels if level)
        return (self.level,) if self.level and self.level != sum(levels) else levels

    @property
    def total_level(self) -> int | None:
        """None unless it is stated, or every class has its level."""
        if self.level or all(self.typed_levels):
            return sum(self.class_levels) or None
        return None

    @property
    def proficiency_level(self) -> int | None:
        return sum(self.class_levels) or self.caster_level

    def amended(self, change: "Hero") -> Self:
        """With all that a change states. It keeps its own name, and its other details."""
        return self.under(change).changed(name=self.name, details=self.details | change.details)

    @property
    def opening_dots(self) -> frozenset[str]:
        return frozenset(dot for typed in self.dots for dot in typed)
