"""Worked examples in a template: fighters, their exchanges, and the figure that shows one."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.systems.board.figure import LOWEST_POSITION, make_figure
from frayprint.systems.board.rules.exchanges import (
    Blow,
    Duellist,
    Exchange,
    attack_and_defend,
    both_attack,
)
from frayprint.systems.board.rules.positions import start_position
from frayprint.systems.board.rules.rolls import Attempt, may_defend
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.template_api.arguments import whole_argument
from frayprint.templating.plain import Facts, whole
from frayprint.words import Words


class ExampleFighter(TypedDict):
    name: str
    # The position on the ring.
    at: int
    skill: int
    dexterity: int
    quick: int
    feint: int
    stake: int


class ExchangeOutcome(TypedDict):
    # These four are by the fighter's name. `before` and `after` are positions.
    effects: dict[str, int | None]
    costs: dict[str, int]
    before: dict[str, int]
    after: dict[str, int]
    next: str
    # What is printed when a template shows the outcome whole.
    story: str


class BoardExamples:
    def __init__(self, rules: BoardSettings, words: Words) -> None:
        self.rules = rules
        self.words = words

    def start(self, dexterity: int) -> int:
        return start_position(whole(dexterity, Message("board.the_dexterity")), self.rules)

    def may_defend(self, ahead: int) -> bool:
        return may_defend(whole(ahead, Message("board.the_lead"), LOWEST_POSITION), self.rules)

    def fighter(
        self,
        name: str,
        skill: int,
        dexterity: int = 0,
        at: int | None = None,
        quick: int = 0,
        feint: int = 0,
        stake: int = 0,
    ) -> ExampleFighter:
        if at is None:
            position = self.start(dexterity)
        else:
            position = whole(at, Message("board.argument_at"), LOWEST_POSITION)
        return ExampleFighter(
            name=str(name),
            at=position,
            skill=whole_argument("skill", skill),
            dexterity=whole_argument("dexterity", dexterity),
            quick=whole_argument("quick", quick),
            feint=whole_argument("feint", feint),
            stake=whole_argument("stake", stake),
        )

    def first_exchange(
        self, one: ExampleFighter, other: ExampleFighter, rolls: Sequence[int]
    ) -> ExchangeOutcome:
        """Both attack. The rolls are in the order of the fighters, whoever is the quicker."""
        ones_roll, others_roll = self._two_rolls(rolls)
        exchange = both_attack(_duellist(one, ones_roll), _duellist(other, others_roll), self.rules)
        return self._outcome(exchange)

    def exchange(
        self, attacker: ExampleFighter, defender: ExampleFighter, rolls: Sequence[int]
    ) -> ExchangeOutcome:
        if defender["feint"] and not self.rules.feint_in_defence:
            raise InvalidValue(Message("board.feint_in_defence"))
        attack_roll, defence_roll = self._two_rolls(rolls)
        exchange = attack_and_defend(
            _duellist(attacker, attack_roll), _duellist(defender, defence_roll), self.rules
        )
        return self._outcome(exchange)

    def figure(
        self,
        markers: Mapping[str, int] | None = None,
        moves: Mapping[str, int] | None = None,
        caption: str = "",
        wide: bool = False,
    ) -> Facts:
        figure = make_figure(self.rules, dict(markers or {}), dict(moves or {}))
        return figure.as_embed(caption, wide)

    def _two_rolls(self, rolls: Sequence[int]) -> list[int]:
        if isinstance(rolls, int) or len(rolls) != 2:
            raise InvalidValue(Message("board.two_rolls"))
        return [whole(roll, Message("board.a_roll"), 1, self.rules.die) for roll in rolls]

    def _outcome(self, exchange: Exchange) -> ExchangeOutcome:
        return ExchangeOutcome(
            effects={blow.by.name: blow.by.effect for blow in exchange},
            costs={blow.by.name: blow.cost for blow in exchange},
            before={blow.by.name: blow.by.position for blow in exchange},
            after={blow.by.name: blow.end_position for blow in exchange},
            next=exchange.next_to_act.name,
            story=self._story(exchange),
        )

    def _story(self, exchange: Exchange) -> str:
        payment = self.words(
            "examples.pays",
            first=exchange.first.by.name,
            first_cost=exchange.first.cost,
            second=exchange.answer.by.name,
            second_cost=exchange.answer.cost,
            leader=exchange.next_to_act.name,
        )
        return " ".join([self._sentence(exchange.first), self._sentence(exchange.answer), payment])

    def _sentence(self, blow: Blow) -> str:
        who = blow.by
        if blow.deed == "helpless":
            key = "examples.helpless"
        elif who.effect is None:
            key = f"examples.{blow.deed}_fails"
        else:
            key = f"examples.{blow.deed}_succeeds"
        target = who.attempt.target
        return self.words(key, name=who.name, roll=who.roll, target=target, effect=who.effect)


def _duellist(fighter: ExampleFighter, roll: int) -> Duellist:
    attempt = Attempt(fighter["skill"], fighter["quick"], fighter["feint"], fighter["stake"])
    return Duellist(fighter["name"], fighter["at"], attempt, roll)
