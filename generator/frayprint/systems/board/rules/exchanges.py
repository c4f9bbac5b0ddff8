"""One exchange of blows: what each of the two pays, and who acts next."""

from typing import Literal, NamedTuple

from frayprint.systems.board.rules.rolls import Attempt, may_defend, upper_hand
from frayprint.systems.board.settings import BoardSettings

Deed = Literal["attack", "defence", "helpless"]


class Duellist(NamedTuple):
    """One of the two, with what they try and what their die shows."""

    name: str
    position: int
    attempt: Attempt
    roll: int

    @property
    def effect(self) -> int | None:
        return self.attempt.effect(self.roll)

    def facing(self, opponent: "Duellist") -> "Duellist":
        """With the opponent's feint taken off the skill."""
        return self._replace(attempt=self.attempt._replace(opponents_feint=opponent.attempt.feint))


class Blow(NamedTuple):
    """One duellist's half of an exchange."""

    by: Duellist
    deed: Deed
    cost: int

    @property
    def end_position(self) -> int:
        return self.by.position + self.cost


class Exchange(NamedTuple):
    first: Blow
    answer: Blow

    @property
    def next_to_act(self) -> Duellist:
        """Whoever is furthest behind. On one square, whoever got there first."""
        if self.first.end_position != self.answer.end_position:
            return min(self, key=lambda blow: blow.end_position).by
        has_answer_moved = self.answer.cost > 0
        return self.first.by if has_answer_moved else self.answer.by


def both_attack(one: Duellist, other: Duellist, rules: BoardSettings) -> Exchange:
    """A fight's first exchange. The one further behind strikes first, or else the more skilled."""
    quicker, slower = sorted((one, other), key=lambda who: (who.position, -who.attempt.skill))
    return _trade_blows(quicker, slower, "attack", rules)


def attack_and_defend(attacker: Duellist, defender: Duellist, rules: BoardSettings) -> Exchange:
    if may_defend(defender.position - attacker.position, rules):
        return _trade_blows(attacker, defender, "defence", rules)
    helpless = defender._replace(attempt=Attempt(skill=0))
    return Exchange(_attack(attacker, rules), Blow(helpless, "helpless", cost=0))


def _attack(attacker: Duellist, rules: BoardSettings) -> Blow:
    return Blow(attacker, "attack", attacker.attempt.cost("attack", rules))


def _trade_blows(first: Duellist, second: Duellist, answer: Deed, rules: BoardSettings) -> Exchange:
    attacker = first.facing(second)
    answerer = second.facing(first)
    action = "defend" if answer == "defence" else "attack"
    cost = answerer.attempt.cost(action, rules, upper_hand(attacker.effect, answerer.effect))
    return Exchange(_attack(attacker, rules), Blow(answerer, answer, cost))
