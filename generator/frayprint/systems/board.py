"""The initiative board."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from frayprint.rules.board.numbers import Rules
from frayprint.rules.board.opening import combatants, opening, review, unplaced
from frayprint.scenario import values
from frayprint.scenario.night import Fight, Night
from frayprint.systems.base import Facts, System, assigned

if TYPE_CHECKING:
    from frayprint.layout.flow import Slab
    from frayprint.sheets.kit import Kit, Part


class Board(System):
    name = "board"
    rules_model = Rules
    figures = ("board",)

    @staticmethod
    def is_wanted(night: Night) -> bool:
        return any(hero.dexterity is not None for hero in night.heroes)

    def review(self) -> None:
        review(self.night, self.problems)

    def report(self, fight: Fight) -> Facts:
        everyone = combatants(fight)
        markers = opening(everyone, self.rules, fight.surprised)
        return {
            "opening": [
                {
                    "name": who.label,
                    "side": who.side,
                    "position": position,
                    "turn": turn,
                    "tie": tie,
                    "surprised": is_surprised,
                    "count": who.number,
                }
                for who, position, turn, tie, is_surprised in markers
            ],
            "may_avoid_surprise": [m.combatant.label for m in markers if m.is_surprised and m.combatant.is_named],
            "late": [who.label for who in everyone if who.is_late],
            "not_placed": [who.label for who in unplaced(everyone)],
        }

    def told(self, report: Facts) -> Iterator[str]:
        yield "Opening order:"
        for turn, run in groupby(report["opening"], lambda marker: marker["turn"]):
            markers = list(run)
            first = markers[0]
            names = ", ".join(marker["name"] + f" ×{marker['count']}" * (marker["count"] > 1) for marker in markers)
            remarks = (
                f"position {first['position']}",
                first["position"] < 0 and "a lap behind",
                first["tie"],
                first["surprised"] and "surprised",
            )
            yield f"  {turn}. {names} ({', '.join(filter(None, remarks))})"
        for key, title in (
            ("may_avoid_surprise", "May roll to avoid surprise"),
            ("late", "Late"),
            ("not_placed", "Not placed"),
        ):
            if report[key]:
                yield f"  {title}: {', '.join(report[key])}"

    def parts(self, kit: "Kit", is_whole_night: bool) -> "list[Part]":
        from frayprint.sheets.board import parts

        return (parts.for_the_night if is_whole_night else parts.alone)(kit, self.rules)

    def fight_figure(self, kit: "Kit", name: str, fight: Fight) -> Facts:
        from frayprint.live.board import facts

        markers = {m.combatant.label: m.position for m in opening(combatants(fight), self.rules, fight.surprised)}
        moves = {who: values.whole(0, 999)(steps) for who, steps in assigned("move", kit.options.move).items()}
        return dict(facts(self.rules, kit.words, ())["figure"](markers, moves))

    def drawn(self, kit: "Kit", figure: Facts, width: float) -> "Slab | None":
        from frayprint.sheets.board.figure import board

        return board(kit, self.rules, figure, width)
