"""What a monster can do in one round."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.suggestions import suggest
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import Move, bare_name, usual_damage
from frayprint.scenario.multiattack.prose import read_multiattack
from frayprint.scenario.multiattack.routine import (
    RoundStep,
    Routine,
    UnreadMultiattack,
    is_multiattack,
)
from frayprint.yamltree import fold


def name_key(name: str) -> str:
    """'Fire Breath (Recharge 5–6)' and 'fire breath' have the same."""
    return fold(bare_name(name))


class Rounds:
    """`others` are the traits and bonus actions, which a Multiattack may also call on."""

    def __init__(
        self, actions: Sequence[Action], moves: Sequence[Move], others: Sequence[Action]
    ) -> None:
        self.actions = actions
        self.moves = moves
        self.others = others
        names = [each.name for each in (*others, *actions)] + [move.name for move in moves]
        self.names = {name_key(name): bare_name(name) for name in names if not is_multiattack(name)}
        self.routines: list[Routine] = []
        self.unread: list[UnreadMultiattack] = []
        for action in actions:
            reading = self.read(action)
            if isinstance(reading, UnreadMultiattack):
                self.unread.append(reading)
            else:
                self.routines += reading

    def read(self, action: Action) -> tuple[Routine, ...] | UnreadMultiattack:
        if action.combines:
            return tuple(map(self._match_names, action.combines))
        if not is_multiattack(action.name):
            return ()
        if not action.text and action.count > 1:
            return (Routine((RoundStep((), action.count),)),)
        traits = " ".join(other.text for other in self.others)
        reading = read_multiattack(action.text, self.moves, list(self.names.values()), traits)
        # 'Multiattack (Hybrid Form Only)' holds only at times.
        if bare_name(action.name) != action.name and not isinstance(reading, UnreadMultiattack):
            reading = UnreadMultiattack(action.text, reading)
        if isinstance(reading, UnreadMultiattack) and "(" in action.name:
            return reading._replace(text=f"{action.name[action.name.index('(') :]} {action.text}")
        return reading

    def _match_names(self, way: Routine) -> Routine:
        """With each name as its action spells it. An action may have 'or' in its name."""
        steps = []
        for step in map(self._name_only_attack, way.steps):
            as_one = " or ".join(step.names)
            steps.append(step._replace(names=(as_one,)) if name_key(as_one) in self.names else step)
        return replace(way, steps=tuple(steps)).rename(self._spelling)

    def _name_only_attack(self, step: RoundStep) -> RoundStep:
        """'2 melee attacks' is '2 Maul' for a monster that has no other."""
        fitting = {
            bare_name(move.name)
            for move in self.moves
            if (move.strikes and step.kind != "ranged") or (move.shoots and step.kind != "melee")
        }
        is_clear = (
            not step.names
            and len(fitting) == 1
            and not any(move.kind == "both" for move in self.moves)
        )
        return step._replace(names=tuple(fitting)) if is_clear else step

    def _spelling(self, name: str) -> str:
        key = name_key(name)
        if key == "spellcasting":
            return name
        return self.names.get(key) or self.names.get(key.removesuffix("s"), name)

    def unknown_names(self) -> Iterator[tuple[Action, Message]]:
        """A complaint for each name in a `combines` that is none of the monster's actions."""
        for action in self.actions:
            names = (name for way in action.combines for name in self._match_names(way).names)
            for name in dict.fromkeys(names):
                if name_key(name) not in self.names:
                    advice = None if self.names else Message("multiattack.add_action")
                    fix = suggest(name, self.names.values(), otherwise=advice)
                    yield action, Message("multiattack.no_such_action", name=name, fix=fix)

    def best_damage(self, *, is_ranged: bool) -> float | None:
        """The average of the best round, or None if there is no such attack."""
        attacks = [move for move in self.moves if (move.shoots if is_ranged else move.strikes)]
        if not attacks:
            return None
        damage: dict[str, float] = {}
        totals = []
        for move in attacks:
            average = usual_damage(move.damage, is_thrown=is_ranged)
            damage[name_key(move.name)] = max(average, damage.get(name_key(move.name), 0))
            totals.append(average * move.times)
        guesses = [way for unread in self.unread for way in unread.guess]
        kind = "ranged" if is_ranged else "melee"
        totals += [_round_damage(way, damage, kind) for way in (*self.routines, *guesses)]
        return max(totals)


def _round_damage(way: Routine, damage: dict[str, float], kind: str) -> float:
    def best(names: tuple[str, ...]) -> float:
        return max((damage.get(name_key(name), 0) for name in names), default=0)

    def one_use(step: RoundStep) -> float:
        if step.names:
            return best(step.names)
        return max(damage.values()) if step.kind in (kind, "any") else 0

    total = sum(one_use(step) * step.average_times for step in way.steps)
    gains = [
        (best(swap.names) - one_use(step)) * (step.average_times if swap.is_unlimited else 1)
        for swap in way.swaps
        for step in way.steps
        if not swap.instead_of or set(swap.instead_of) & set(step.names)
    ]
    return total + max([0, *gains])
