"""The initiative board."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from frayprint.diagnostics.errors import bad_option
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.progress import Progress
from frayprint.scenario.night import Fight, Night, with_count
from frayprint.systems.base import FigureMarks, Opening, SheetChoices, System
from frayprint.systems.board.rules.opening import (
    combatants,
    laps_behind,
    on_scale,
    opening,
    review,
    unplaced,
)
from frayprint.systems.board.settings import BoardSettings
from frayprint.words import Words, join_parts

if TYPE_CHECKING:
    from frayprint.documents.design import Design
    from frayprint.documents.drawing import Drawing
    from frayprint.documents.parts import Part
    from frayprint.templating.plain import Facts
    from frayprint.typeset.flow import Slab


class _Opening(NamedTuple):
    facts: Facts
    told: list[str]

    def as_json(self) -> Facts:
        return self.facts

    def lines(self) -> list[Message]:
        return [Message("common.text", text=line) for line in self.told]


class _Figure(NamedTuple):
    system: BoardSystem
    name: str
    details: Facts

    def draw(self, design: Design, width: float) -> Slab | None:
        return self.system.drawn(design, self.name, self.details, width)


class BoardSystem(System[BoardSettings]):
    name = "board"
    settings_model = BoardSettings
    figure_names = ("board",)

    @staticmethod
    def is_wanted(night: Night) -> bool:
        return any(hero.dexterity is not None for hero in night.heroes)

    def review(self, problems: Problems) -> None:
        review(self.night, problems)

    def opening(self, fight: Fight) -> Opening:
        facts = self.report(fight)
        return _Opening(facts, list(self.told(facts)))

    def template_names(self, words: Words) -> Facts:
        from frayprint.systems.board.template_api import facts

        return facts(self.rules, words, self.night.heroes)

    def template_figure(self, name: str, details: Facts) -> Drawing:
        return _Figure(self, name, details)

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
            "may_avoid_surprise": [
                m.combatant.label for m in markers if m.is_surprised and m.combatant.is_named
            ],
            "late": [who.label for who in everyone if who.is_late],
            "not_placed": [who.label for who in unplaced(everyone)],
        }

    def told(self, report: Facts) -> Iterator[str]:
        yield "Opening order:"
        for turn, run in groupby(report["opening"], lambda marker: marker["turn"]):
            markers = list(run)
            first = markers[0]
            names = join_parts(with_count(marker["name"], marker["count"]) for marker in markers)
            square, laps = first["square"], first["laps_behind"]
            remarks = (
                "on the star"
                if square == self.rules.squares
                else f"at {square} on the outer scale",
                laps and f"{laps} lap{'s' * (laps > 1)} behind",
                first["tie"],
                first["surprised"] and "surprised",
            )
            yield f"  {turn}. {names} ({join_parts(remarks)})"
        for key, title in (
            ("may_avoid_surprise", "May roll to avoid surprise"),
            ("late", "Late"),
            ("not_placed", "Not placed"),
        ):
            if report[key]:
                yield f"  {title}: {', '.join(report[key])}"

    def parts(self, design: Design, choices: SheetChoices, progress: Progress) -> list[Part]:
        from frayprint.systems.board.sheets import parts

        return (parts.for_the_night if choices.is_whole_night else parts.alone)(
            design, self.night, self.rules, choices.board_size, progress
        )

    def fight_figure(self, words: Words, name: str, fight: Fight, marks: FigureMarks) -> Drawing:
        from frayprint.systems.board.template_api import BoardApi

        markers = {
            m.combatant.label: m.position
            for m in opening(combatants(fight), self.rules, fight.surprised)
        }
        typed = marks.moves
        if not all(steps.isdecimal() for steps in typed.values()):
            raise bad_option(
                "move",
                join_parts(typed.values()),
                Message("common.text", text="Give a number of steps, as in Geran=6."),
            )
        moves = {who: int(steps) for who, steps in typed.items()}
        return _Figure(
            self, name, BoardApi(self.rules, words, ()).figure(markers, moves)["details"]
        )

    def drawn(self, design: Design, name: str, figure: Facts, width: float) -> Slab | None:
        from frayprint.systems.board.sheets.figure import board

        return board(design, self.rules, figure, width)
