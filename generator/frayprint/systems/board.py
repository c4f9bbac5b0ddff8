"""The initiative board."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from frayprint.options import OptionError
from frayprint.rules.board.numbers import Rules
from frayprint.rules.board.opening import combatants, laps_behind, on_scale, opening, review, unplaced
from frayprint.scenario.night import Fight, Night, times
from frayprint.systems.base import Facts, System, assigned
from frayprint.words import joined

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
                    "square": on_scale(position, self.rules),
                    "laps_behind": laps_behind(position, self.rules),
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
            names = joined(times(marker["name"], marker["count"]) for marker in markers)
            square, laps = first["square"], first["laps_behind"]
            remarks = (
                "on the star" if square == self.rules.squares else f"at {square} on the outer scale",
                laps and f"{laps} lap{'s' * (laps > 1)} behind",
                first["tie"],
                first["surprised"] and "surprised",
            )
            yield f"  {turn}. {names} ({joined(remarks)})"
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
        from frayprint.live.board import Live

        markers = {m.combatant.label: m.position for m in opening(combatants(fight), self.rules, fight.surprised)}
        typed = assigned("move", kit.options.move)
        if not all(steps.isdecimal() for steps in typed.values()):
            raise OptionError("move", joined(typed.values()), "Give a number of steps, as in Geran=6.")
        moves = {who: int(steps) for who, steps in typed.items()}
        return Live(self.rules, kit.words, ()).figure(markers, moves)

    def drawn(self, kit: "Kit", figure: Facts, width: float) -> "Slab | None":
        from frayprint.sheets.board.figure import board

        return board(kit, self.rules, figure, width)
