"""A table of wandering monsters with every name looked up, and the die to roll on it."""

from collections.abc import Callable
from typing import NamedTuple

from frayprint.scenario.model import Encounter, Entry, WanderingTable
from frayprint.scenario.monsters import Monster

REAL_DICE = (4, 6, 8, 10, 12, 20, 100)


class Wanderers(NamedTuple):
    """Those of one kind in a row."""

    # Dice, a range or a number. It is empty if none was typed.
    amount: str
    # As it was typed, and so perhaps in the plural.
    name: str
    monster: Monster
    entry: Entry


class WanderingOutcome(NamedTuple):
    weight: int
    groups: tuple[Wanderers, ...]
    notes: str


class Wandering(NamedTuple):
    table: WanderingTable
    outcomes: tuple[WanderingOutcome, ...]

    @property
    def monsters(self) -> list[Monster]:
        return [group.monster for outcome in self.outcomes for group in outcome.groups]

    def with_monsters(self, change: Callable[[Monster], Monster]) -> "Wandering":
        outcomes = []
        for outcome in self.outcomes:
            groups = (group._replace(monster=change(group.monster)) for group in outcome.groups)
            outcomes.append(outcome._replace(groups=tuple(groups)))
        return self._replace(outcomes=tuple(outcomes))

    @property
    def encounter(self) -> Encounter:
        """What all the fights that come of this table have in common."""
        table = self.table
        return Encounter.model_construct(
            name=table.name, setting=table.setting, origin=table.origin
        )

    @property
    def total_weight(self) -> int:
        return sum(outcome.weight for outcome in self.outcomes)

    @property
    def die(self) -> int:
        return next(sides for sides in REAL_DICE if sides >= self.total_weight)

    def faces(self) -> list[range]:
        """Those of each outcome. Any that are left at the top are rolled again.

        Where the die has room for the weights twice or more, they are multiplied, so that more
        than half of all rolls count.
        """
        scale = self.die // self.total_weight
        faces = []
        first = 1
        for outcome in self.outcomes:
            faces.append(range(first, first + outcome.weight * scale))
            first = faces[-1].stop
        return faces
