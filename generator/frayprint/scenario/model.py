"""A scenario file as it is typed: names are not yet looked up."""

from typing import Annotated, Any, ClassVar

from frayprint import limits
from frayprint.paper import PAPERS
from frayprint.scenario import counts, values
from frayprint.scenario.creatures import (
    Armour,
    Flag,
    Hero,
    HitPoints,
    Monster,
    Name,
    Names,
    Number,
    Rank,
    Score,
    Text,
)
from frayprint.scenario.record import Later, One, Record, Records, Several
from frayprint.scenario.values import Choice, whole

Paper = Annotated[str | None, One(Choice(*PAPERS))]


class Entry(Record):
    """One line of an encounter's monsters."""

    noun: ClassVar[str] = "a monster in an encounter"

    name: Name = ""
    count: Annotated[int | None, One(counts.count)] = None
    called: Name = ""
    rank: Rank = None
    against: Name = ""
    side: Name = ""
    late: Flag = False
    mob: Flag = False
    hp: HitPoints = None
    ac: Armour = None
    dexterity: Score = None
    combat_skill: Number = None

    @classmethod
    def long_form(cls, node: Any) -> Any:
        if isinstance(node, dict) and len(node) == 1:
            ((key, value),) = node.items()
            if counts.is_count(key) and isinstance(value, str):
                return {"count": key, "name": value}
            if (
                key.casefold() not in cls.spellings()
                and isinstance(value, str)
                and (not value or counts.is_count(value))
            ):
                return {"name": key, "count": value}
        return super().long_form(node)


class Encounter(Record):
    noun: ClassVar[str] = "an encounter"

    name: Name = ""
    setting: Name = ""
    volley_rounds: Annotated[int | None, One(whole(0, limits.VOLLEY_ROUNDS))] = None
    home_ground: Annotated[str | None, One(Choice("heroes", "monsters"))] = None
    monster_light: Flag = False
    surprised: Names = ()
    chase: Flag = False
    notes: Text = ""
    heroes: Annotated[tuple[Hero, ...], Records()] = ()
    monsters: Annotated[tuple[Entry, ...], Records()] = ()


class Scenario(Record):
    noun: ClassVar[str] = "a scenario"

    title: Name = ""
    language: Name = ""
    paper: Paper = None
    systems: Names = ()
    include: Annotated[tuple[str, ...], Several(values.text)] = ()
    fonts: Annotated[tuple[str, ...], Several(values.text)] = ()
    heroes: Annotated[tuple[Hero, ...], Records()] = ()
    # These are validated one by one, and those of an included file only if they are used.
    monsters: Annotated[Any, Later(Monster)] = None
    encounters: Annotated[Any, Later(Encounter)] = None
    rules: Any = None
