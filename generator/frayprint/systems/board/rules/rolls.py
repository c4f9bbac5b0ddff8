"""Rolls, what they cost, and their exact odds."""

from fractions import Fraction
from typing import NamedTuple

from frayprint.systems.board.settings import BoardSettings


def discounted(cost: int, discount: int, rules: BoardSettings) -> int:
    """Discounts add up, and an action that costs anything costs at least the least cost."""
    return max(cost - discount, min(rules.least_cost, cost))


class Attempt(NamedTuple):
    """A roll against a skill, with what is put into a quick move, a feint and a stake."""

    skill: int
    quick: int = 0
    feint: int = 0
    stake: int = 0
    # The opponent's feint.
    feinted: int = 0

    @property
    def target(self) -> int:
        return self.skill - self.quick - self.feint - self.feinted

    def effect(self, roll: int) -> int | None:
        """The Effect of a success, or None for a failure."""
        return roll + self.stake if self.stake < roll <= self.target else None

    def effects(self, rules: BoardSettings) -> list[int]:
        return [effect for roll in range(1, rules.die + 1) if (effect := self.effect(roll))]

    def chance(self, rules: BoardSettings) -> Fraction:
        return Fraction(len(self.effects(rules)), rules.die)

    def cost(self, action: str, rules: BoardSettings, off: int = 0) -> int:
        return discounted(rules.cost(action), self.quick * rules.quick_move_steps + off, rules)


def opening_costs(
    quicker: Attempt, slower: Attempt, rolls: tuple[int, int], rules: BoardSettings
) -> tuple[int, int]:
    """Both attack. The slower one takes the Effect off the cost only by hitting while the quicker misses."""
    gain = slower.effect(rolls[1]) if quicker.effect(rolls[0]) is None else None
    return quicker.cost("attack", rules), slower.cost("attack", rules, gain or 0)


def exchange_costs(
    attack: Attempt, defence: Attempt, rolls: tuple[int, int], rules: BoardSettings
) -> tuple[int, int]:
    """The upper hand: a successful defence against a failed attack costs less by its Effect."""
    gain = defence.effect(rolls[1]) if attack.effect(rolls[0]) is None else None
    return attack.cost("attack", rules), defence.cost("defend", rules, gain or 0)


def may_defend(attacker: int, defender: int, rules: BoardSettings) -> bool:
    """By their positions before either pays: one more than half a lap ahead is outmanoeuvred."""
    return defender - attacker <= rules.costs.complex
