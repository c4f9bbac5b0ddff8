"""The shape of `data/rules/board.yaml`, and the ring that follows from the costs."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, ClassVar

from frayprint.diagnostics.messages import Message, key_name
from frayprint.scenario.fields import FlagField, built_in, optional
from frayprint.scenario.records.layers import LayeredRecord
from frayprint.scenario.records.markers import Labelled, One, Records
from frayprint.scenario.records.named import NamedRecord
from frayprint.scenario.records.record import Conflict, Record
from frayprint.scenario.values import Choice, whole
from frayprint.scenario.vocabulary import suggest_word
from frayprint.systems.house_rules import rules_file
from frayprint.yamltree import place_of

KINDS = ("free", "simple", "complex")
FEWEST_SQUARES = 8
MOST_SQUARES = 60

_KIND = One(Choice(*KINDS))
StepsField = Annotated[int, One(whole(0, 999))]


class Costs(Record):
    """The steps that each kind of action takes."""

    noun: ClassVar[Message] = Message("records.part", key=key_name("costs"))

    free: StepsField = built_in("Steps for a free action.")
    simple: StepsField = built_in("Steps for a simple action. The numerals repeat this often.")
    complex: StepsField = built_in("Steps for a complex action: half of the ring.")


class OwnAction(NamedRecord):
    """An action that the table has added."""

    noun: ClassVar[Message] = Message("settings.own_action")
    short_key: ClassVar[str | None] = "kind"

    kind: Annotated[str, _KIND] = optional("", "free, simple or complex.")


class BoardSettings(LayeredRecord):
    """The rules of the initiative board."""

    noun: ClassVar[Message] = Message("settings.board")
    built_in_file: ClassVar[Path] = rules_file("board")

    die: Annotated[int, One(whole(4, 100))] = built_in("The sides of the die.")
    costs: Costs = built_in("The steps that each kind of action takes.")
    least_cost: StepsField = built_in("What an action costs at least, after discounts.")
    lap_seconds: Annotated[int, One(whole(1, 999))] = built_in("The seconds that a lap takes.")
    surprise_from: Annotated[str, One(Choice("star", "dexterity"))] = built_in(
        "Where everyone starts when someone is surprised."
    )
    feint_in_defence: FlagField = built_in("The defender may feint too.")
    quick_move_steps: Annotated[int, One(whole(1, 30))] = built_in(
        "Steps saved for each point of skill given up."
    )
    wait_bonus: StepsField = built_in("For each action that a waiting combatant lets pass.")
    actions: Annotated[dict[str, str], Labelled(_KIND)] = built_in("The kind of each action.")
    own_actions: Annotated[tuple[OwnAction, ...], Records(OwnAction)] = built_in(
        "Further actions, such as {name: Drink a potion, kind: simple}."
    )

    @property
    def squares(self) -> int:
        return 2 * self.costs.complex

    def numeral(self, position: int) -> int:
        """Numerals rise anticlockwise, and the star stands on the highest."""
        return (position - 1) % self.costs.simple + 1

    def cost(self, action: str) -> int:
        return int(getattr(self.costs, self.actions[action]))

    def conflicts(self) -> Iterator[Conflict]:
        if fault := self._fault_in_ring():
            yield Conflict(self.costs.at(), fault)
        elif self.least_cost > self.costs.complex:
            message = Message("settings.least_cost", steps=self.costs.complex)
            yield Conflict(self.at("least_cost"), message)
        for action, known in self.unknown_labels("actions"):
            fix = suggest_word("keys", action, known)
            yield Conflict(place_of(action), Message("settings.no_action", action=action, fix=fix))
        for own in self.own_actions:
            if not own.kind:
                yield Conflict(own.at(), Message("settings.needs_kind", action=own.name))

    def _fault_in_ring(self) -> Message | None:
        costs = self.costs
        ring = Message("settings.ring", steps=costs.complex, squares=self.squares)
        if not FEWEST_SQUARES <= self.squares <= MOST_SQUARES:
            return Message(
                "settings.ring_size", ring=ring, least=FEWEST_SQUARES // 2, most=MOST_SQUARES // 2
            )
        if not costs.free < costs.simple < costs.complex:
            return Message("settings.costs_must_rise")
        if self.squares % costs.simple:
            fitting = tuple(cost for cost in range(1, costs.complex) if self.squares % cost == 0)
            return Message("settings.uneven_ring", ring=ring, simple=costs.simple, fitting=fitting)
        return None
