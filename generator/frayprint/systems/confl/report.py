"""How a fight opens under CONFL, for `frayprint check`."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from frayprint.diagnostics.messages import Message
from frayprint.scenario.dice import Dice
from frayprint.scenario.labels import with_count
from frayprint.systems.confl.rules.difficulty import DifficultyBand, difficulty
from frayprint.systems.confl.rules.lineup import FightSide, Lineup
from frayprint.systems.confl.rules.volleys import volley_rounds
from frayprint.systems.confl.settings import ConflSettings

BANDS: Mapping[DifficultyBand, Message] = {
    "low": Message("lineup.low"),
    "moderate": Message("lineup.moderate"),
    "high": Message("lineup.high"),
    "over high": Message("lineup.over_high"),
}


class ConflOpening(NamedTuple):
    lineup: Lineup
    rules: ConflSettings

    def as_json(self) -> Mapping[str, object]:
        lineup = self.lineup
        positions = lineup.positions
        return {
            "rows": [hero.name for hero in lineup.rows],
            "hate_order": list(lineup.hate_order),
            "lineup": {hero: list(self._foes_on(hero)) for hero in self._engaged_heroes()},
            "back_rank": list(self._back_rank()),
            "aims": self._aims(),
            "mobs": {
                mob.foe.label: {"lineup": dict(Counter(mob.beside)), "back_rank": mob.in_back}
                for mob in positions
                if mob.foe.entry.mob
            },
            "first_strike": self._first_strikes(),
            "not_placed": self._not_placed(),
            "volley_rounds": self._volley_rounds(),
        }

    def lines(self) -> Iterator[Message]:
        yield Message(
            "confl.hate_order", heroes=self.lineup.hate_order or Message("confl.no_heroes")
        )
        first_strikes = self._first_strikes()
        for hero in self._engaged_heroes():
            foes = _with_counts(self._foes_on(hero))
            first = _who_strikes_first(hero, first_strikes[hero])
            yield Message("confl.on_hero", hero=hero, foes=foes, first=first)
        if back_rank := self._back_rank():
            yield Message("confl.back_rank", foes=_with_counts(back_rank))
        aims = self._aims()
        for hero in dict.fromkeys(aims.values()):
            foes = tuple(foe for foe, target in aims.items() if target == hero)
            yield Message("confl.aiming_at", hero=hero, foes=foes)
        if not_placed := self._not_placed():
            yield Message("confl.not_placed", foes=tuple(not_placed))
        if (rounds := self._volley_rounds()) is not None:
            yield Message("confl.volley_rounds", rounds=rounds)
        if found := difficulty(self.lineup.fight, self.rules):
            yield Message("lineup.difficulty", band=BANDS[found.band], xp=found.xp)

    def _first_strikes(self) -> dict[str, FightSide | None]:
        return {group.hero: group.strikes_first for group in self.lineup.groups}

    def _engaged_heroes(self) -> list[str]:
        engaged = {group.hero for group in self.lineup.groups}
        return [hero for hero in self.lineup.hate_order if hero in engaged]

    def _foes_on(self, hero: str) -> dict[str, int]:
        return {
            position.foe.label: position.beside.count(hero)
            for position in self.lineup.positions
            if hero in position.beside
        }

    def _back_rank(self) -> dict[str, int]:
        positions = self.lineup.positions
        return {position.foe.label: position.in_back for position in positions if position.in_back}

    def _aims(self) -> dict[str, str]:
        positions = self.lineup.positions
        return {position.foe.label: hero for position in positions for hero in position.aims}

    def _not_placed(self) -> list[str]:
        return [foe.label for foe in self.lineup.fight.foes if foe.entry.late]

    def _volley_rounds(self) -> int | str | None:
        rounds = volley_rounds(self.lineup.fight.encounter, self.rules)
        return f"{rounds} ÷ {self.rules.volleys.divisor}" if isinstance(rounds, Dice) else rounds


def _with_counts(counts: Mapping[str, int]) -> tuple[str, ...]:
    return tuple(with_count(label, count) for label, count in counts.items())


def _who_strikes_first(hero: str, side: FightSide | None) -> Message:
    if side == "heroes":
        return Message("confl.hero_first", hero=hero)
    if side == "monsters":
        return Message("confl.monsters_first")
    return Message("confl.home_ground_first")
