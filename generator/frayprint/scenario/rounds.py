"""What a monster can do in one round."""

from collections.abc import Sequence

from frayprint.scenario import multiattack
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import Move, usual_damage


class Rounds:
    def __init__(
        self, actions: Sequence[Action], moves: Sequence[Move], traits: Sequence[Action]
    ) -> None:
        self.moves = moves
        self.unread: Action | None = None
        self.routines: list[multiattack.Routine] = []
        kinds = {move.name: move.kind if move.kind != "other" else None for move in moves}
        for action in actions:
            if action.combines:
                self.routines += [way for way in action.combines if set(way) <= set(kinds)]
            elif multiattack.is_multiattack(action.name):
                context = " ".join(trait.text for trait in traits)
                self.routines += multiattack.routines(action.text, kinds, context)

    def times(self, move: Move) -> int:
        return max([move.times, *(way.get(move.name, 0) for way in self.routines)])

    def best_damage(self, *, is_ranged: bool) -> float | None:
        attacks = [move for move in self.moves if (move.shoots if is_ranged else move.strikes)]
        damage = {move.name: usual_damage(move.damage, is_thrown=is_ranged) for move in attacks}
        ways = [*self.routines, *({attack.name: attack.times} for attack in attacks)]
        totals = [sum(damage.get(name, 0) * count for name, count in way.items()) for way in ways]
        return max(totals) if attacks else None
