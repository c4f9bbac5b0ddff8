"""Rolls, what they cost, and their exact odds."""

from fractions import Fraction
from typing import NamedTuple

from frayprint.systems.board.settings import BoardSettings


def cost_after_discount(cost: int, discount: int, rules: BoardSettings) -> int:
    """An action that costs anything costs at least the least cost."""
    return max(cost - discount, min(rules.least_cost, cost))


class Attempt(NamedTuple):
    """A roll against a skill, with what is put into a quick move, a feint and a stake."""

    skill: int
    quick: int = 0
    feint: int = 0
    stake: int = 0
    opponents_feint: int = 0

    @property
    def target(self) -> int:
        return self.skill - self.quick - self.feint - self.opponents_feint

    def effect(self, roll: int) -> int | None:
        """The Effect of a success, or None for a failure."""
        return roll + self.stake if self.stake < roll <= self.target else None

    def effects(self, rules: BoardSettings) -> list[int]:
        """The Effect of each roll that succeeds, from the lowest."""
        results = (self.effect(roll) for roll in range(1, rules.die + 1))
        return [effect for effect in results if effect is not None]

    def chance(self, rules: BoardSettings) -> Fraction:
        return Fraction(len(self.effects(rules)), rules.die)

    def cost(self, action: str, rules: BoardSettings, upper_hand: int = 0) -> int:
        """The discounts for a quick move and for the upper hand add up."""
        discount = self.quick * rules.quick_move_steps + upper_hand
        return cost_after_discount(rules.cost(action), discount, rules)


def upper_hand(first_effect: int | None, answer_effect: int | None) -> int:
    """The steps saved by whoever answers an attack: the Effect of a success against a failure."""
    if first_effect is None and answer_effect is not None:
        return answer_effect
    return 0


def may_defend(lead: int, rules: BoardSettings) -> bool:
    """One who is more than half a lap ahead of the attacker, before either pays, may not."""
    return lead <= rules.costs.complex
