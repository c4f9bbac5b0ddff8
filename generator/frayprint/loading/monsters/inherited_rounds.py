"""Keeps an inherited Multiattack true when the actions that it names are replaced or left out."""

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import Move, bare_name
from frayprint.scenario.monsters import Monster
from frayprint.scenario.multiattack.routine import Routine, UnreadMultiattack
from frayprint.scenario.multiattack.tokens import mentions
from frayprint.scenario.rounds import name_key


def mend_multiattack(base: Monster, own: Monster, heir: Monster, problems: Problems) -> Monster:
    """`own` is what was typed for the heir."""
    lost = [name for key, name in base.rounds.names.items() if key not in heir.rounds.names]
    if not lost:
        return heir
    restated = {name_key(action.name) for action in own.actions if action.text or action.combines}
    mender = RoundMender(base, heir, lost)
    mended = [
        action if name_key(action.name) in restated else mender.mend(action)
        for action in heir.actions
    ]
    for name in dict.fromkeys(mender.unclear):
        what = Message("multiattack.unclear_swap", base=base.name, name=name)
        problems.error(own.at("without"), what)
    return heir.changed(actions=tuple(action for action in mended if action is not None))


def _attacks(monster: Monster) -> dict[str, Move]:
    moves = reversed(monster.moves)
    return {name_key(move.name): move for move in moves if move.is_attack}


class RoundMender:
    def __init__(self, base: Monster, heir: Monster, lost: list[str]) -> None:
        self.base = base
        self.lost = {name_key(name): name for name in lost}
        self.lost_attacks = {key: move for key, move in _attacks(base).items() if key in self.lost}
        self.new_attacks = [
            move for key, move in _attacks(heir).items() if key not in base.rounds.names
        ]
        self.unclear: list[str] = []

    def mend(self, action: Action) -> Action | None:
        """The action as it now holds, or None if no way of it is left."""
        ways = self.base.rounds.read(action)
        if isinstance(ways, UnreadMultiattack):
            self.unclear += [name for name in self.lost.values() if mentions(ways.text, name)]
            return action
        if not any(name_key(name) in self.lost for way in ways for name in way.names):
            return action
        kept = [way.rename(self._successor) for way in ways if self._is_possible(way)]
        combines = tuple(dict.fromkeys(way for way in kept if way.steps))
        return action.changed(text="", combines=combines, see_srd=False) if combines else None

    def _is_possible(self, way: Routine) -> bool:
        """A way can do without a roar, but not without one of its attacks."""
        return all(
            any(map(self._successor, step.names))
            for step in way.steps
            if any(name_key(name) in self.lost_attacks for name in step.names)
        )

    def _successor(self, name: str) -> str | None:
        """The only new attack for the only lost one, or else the only one of the same kind."""
        key = name_key(name)
        if key not in self.lost:
            return name
        old = self.lost_attacks.get(key)
        if old is None:
            return None
        rivals = [move for move in self.lost_attacks.values() if move.strikes == old.strikes]
        heirs = [move for move in self.new_attacks if move.strikes == old.strikes]
        if len(self.lost_attacks) == len(self.new_attacks) == 1:
            heirs = self.new_attacks
        if len(rivals) == len(heirs) == 1:
            return bare_name(heirs[0].name)
        if heirs:
            self.unclear.append(name)
        return None
