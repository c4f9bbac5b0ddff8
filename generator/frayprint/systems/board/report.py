"""What `check` says of how a fight opens on the board."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from frayprint.diagnostics.messages import Message
from frayprint.scenario.labels import with_count
from frayprint.systems.board.rules.combatants import Combatant
from frayprint.systems.board.rules.opening import BoardOpening, Marker
from frayprint.systems.board.rules.positions import is_on_star, laps_behind, scale_number
from frayprint.systems.board.settings import BoardSettings


class BoardReport(NamedTuple):
    opening: BoardOpening
    rules: BoardSettings

    def as_json(self) -> Mapping[str, object]:
        return {
            "opening": [self._marker_as_json(marker) for marker in self.opening.markers],
            "may_avoid_surprise": _labels(self._may_avoid_surprise()),
            "late": _labels(self.opening.late),
            "not_placed": _labels(self.opening.unplaced),
        }

    def lines(self) -> Iterator[Message]:
        yield Message("board.opening_order")
        for _, markers in groupby(self.opening.markers, lambda marker: marker.turn):
            yield self._turn_line(list(markers))
        for code, listed in (
            ("board.may_avoid_surprise", self._may_avoid_surprise()),
            ("board.late", self.opening.late),
            ("board.not_placed", self.opening.unplaced),
        ):
            if listed:
                yield Message(code, names=tuple(_labels(listed)))

    def _may_avoid_surprise(self) -> list[Combatant]:
        surprised = (marker.combatant for marker in self.opening.markers if marker.is_surprised)
        return [who for who in surprised if who.is_named]

    def _marker_as_json(self, marker: Marker) -> Mapping[str, object]:
        return {
            "name": marker.combatant.label,
            "side": marker.combatant.side,
            "position": marker.position,
            "square": scale_number(marker.position, self.rules),
            "laps_behind": laps_behind(marker.position, self.rules),
            "turn": marker.turn,
            "tie": marker.tie,
            "surprised": marker.is_surprised,
            "count": marker.combatant.number,
        }

    def _turn_line(self, markers: Sequence[Marker]) -> Message:
        """Markers that share a turn share their square too, so the first speaks for all."""
        first = markers[0]
        members = (marker.combatant for marker in markers)
        names = tuple(with_count(who.label, who.number) for who in members)
        remarks = tuple(self._remarks(first))
        return Message("board.turn", turn=first.turn, names=names, remarks=remarks)

    def _remarks(self, marker: Marker) -> Iterator[Message]:
        if is_on_star(marker.position, self.rules):
            yield Message("board.on_star")
        else:
            yield Message("board.on_scale", square=scale_number(marker.position, self.rules))
        if laps := laps_behind(marker.position, self.rules):
            yield Message("board.laps_behind", count=laps)
        if marker.tie == "simultaneous":
            yield Message("board.simultaneous")
        elif marker.tie == "undecided":
            yield Message("board.undecided")
        if marker.is_surprised:
            yield Message("board.surprised")


def _labels(listed: Sequence[Combatant]) -> list[str]:
    return [who.label for who in listed]
