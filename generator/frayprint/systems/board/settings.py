"""The shape of `data/rules/board.yaml`, and the ring that follows from the costs."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from frayprint.diagnostics.english import advice, quoted
from frayprint.scenario.creatures import Flag, Name
from frayprint.scenario.record import One, Record, Records, Table
from frayprint.scenario.values import Choice, whole
from frayprint.yamltree import Place, place_of

KINDS = ("free", "simple", "complex")
FEWEST_SQUARES, MOST_SQUARES = 8, 60
Steps = Annotated[int, One(whole(0, 999))]


class Costs(Record):
    noun: ClassVar[str] = "'costs'"

    free: Steps
    simple: Steps
    complex: Steps


class OwnAction(Record):
    noun: ClassVar[str] = "an action of your own"
    short_key: ClassVar[str | None] = "kind"

    name: Name = ""
    kind: Annotated[str, One(Choice(*KINDS))] = ""


class BoardSettings(Record):
    noun: ClassVar[str] = "the board's rules"

    die: Annotated[int, One(whole(4, 100))]
    costs: Costs
    least_cost: Steps
    lap_seconds: Annotated[int, One(whole(1, 999))]
    surprise_from: Annotated[str, One(Choice("star", "dexterity"))]
    feint_in_defence: Flag
    quick_move_steps: Annotated[int, One(whole(1, 30))]
    wait_bonus: Steps
    actions: Annotated[dict[str, str], Table(One(Choice(*KINDS)))]
    own_actions: Annotated[tuple[OwnAction, ...], Records()]

    @property
    def squares(self) -> int:
        return 2 * self.costs.complex

    def numeral(self, position: int) -> int:
        """Numerals rise anticlockwise, and the star stands on the highest."""
        return (position - 1) % self.costs.simple + 1

    def cost(self, action: str) -> int:
        return int(getattr(self.costs, self.actions[action]))

    def conflicts(self) -> Iterator[tuple[Place, str]]:
        costs, squares = self.costs, self.squares
        ring = f"a complex action of {costs.complex} steps makes a ring of {squares} squares"
        if not FEWEST_SQUARES <= squares <= MOST_SQUARES:
            yield (
                costs.at(),
                f"{ring}. Choose a cost from {FEWEST_SQUARES // 2} to {MOST_SQUARES // 2}.",
            )
        elif not costs.free < costs.simple < costs.complex:
            yield costs.at(), "the costs must rise from 'free' to 'simple' to 'complex'."
        elif squares % costs.simple:
            fitting = ", ".join(str(n) for n in range(1, costs.complex) if squares % n == 0)
            yield (
                costs.at(),
                f"{ring}, and numerals that repeat every {costs.simple} squares do not go evenly round it. "
                f"Let 'simple' be one of {fitting}, or change 'complex'.",
            )
        elif self.least_cost > costs.complex:
            yield (
                self.at("least_cost"),
                f"'least_cost' cannot be over a complex action's {costs.complex} steps.",
            )
        built_in = [
            action
            for action in self.actions
            if place_of(action).file == place_of(next(iter(self.actions))).file
        ]
        for action in self.actions.keys() - built_in:
            fix = f"{advice(action, built_in)} New ones go under 'own_actions'."
            yield place_of(action), f"{quoted(action)} is not one of the board's actions. {fix}"
        for own in self.own_actions:
            if not own.kind:
                yield own.at(), f"{quoted(own.name)} needs a 'kind': free, simple or complex."
