"""The initiative board, as the rest of the program sees it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from frayprint.diagnostics.errors import bad_option
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.scenario.monsters import Monster
from frayprint.scenario.night import Fight, Night
from frayprint.systems.base import FigureMarks, SheetChoices, System
from frayprint.systems.board.report import BoardReport
from frayprint.systems.board.rules.opening import BoardOpening, open_fight
from frayprint.systems.board.rules.own_games import in_board_terms, with_skills_on_die
from frayprint.systems.board.rules.review import note_missing_dexterity
from frayprint.systems.board.rules.skills import question_skills
from frayprint.systems.board.settings import BoardSettings

if TYPE_CHECKING:
    from frayprint.documents.design import Design
    from frayprint.documents.drawing import Drawing
    from frayprint.documents.parts import Part
    from frayprint.documents.wording.glosses import FighterFigures, Stat
    from frayprint.progress import Progress
    from frayprint.templating.plain import Facts
    from frayprint.typeset.page import Page
    from frayprint.words import Words

_STEPS = re.compile(r"\d{1,9}")


class BoardSystem(System[BoardSettings]):
    name = "board"
    settings_model = BoardSettings
    figure_names = ("board",)
    card_drawings = ("turn_drawing", "costs_drawing", "outmanoeuvred_drawing")

    def restate_night(self, problems: Problems, *, is_alone: bool) -> Night:
        night = with_skills_on_die(self.night, self.rules.die)
        return in_board_terms(night, problems) if is_alone else night

    @cached_property
    def _openings(self) -> Mapping[int, BoardOpening]:
        """By the number of the fight."""
        return {fight.number: open_fight(fight, self.rules) for fight in self.night.fights}

    def review(self, problems: Problems) -> None:
        note_missing_dexterity(self.night, problems)
        question_skills(self.night, self.rules, problems)

    def opening(self, fight: Fight) -> BoardReport:
        return BoardReport(self._openings[fight.number], self.rules)

    def parts(self, design: Design, choices: SheetChoices, progress: Progress) -> list[Part]:
        from frayprint.systems.board.sheets.parts import BoardSheets

        openings = list(self._openings.values())
        sheets = BoardSheets(design, self.rules, self.night, openings, choices)
        return sheets.parts(progress)

    def opening_in_words(self, words: Words, fight: Fight) -> list[Stat]:
        from frayprint.systems.board.sheets.book_opening import opening_in_words

        return opening_in_words(open_fight(fight, self.rules), self.rules, words)

    def fight_pages(self, fight: Fight, design: Design) -> list[Page]:
        from frayprint.systems.board.sheets.briefing.pages import one_fight_pages

        return one_fight_pages(design, self.rules, self._openings[fight.number], self.night)

    def template_names(self, words: Words) -> Facts:
        from frayprint.systems.board.template_api.names import template_names
        from frayprint.templating.plain import drawing_functions

        names = template_names(self.rules, words, self.night.heroes)
        return names | drawing_functions(self.name, self.card_drawings)

    def monster_figures(self, words: Words, monster: Monster) -> FighterFigures | None:
        from frayprint.systems.board.card_words import fighter_figures, keeps_5e_card

        return None if keeps_5e_card(monster) else fighter_figures(monster, words)

    def template_figure(self, name: str, details: Facts) -> Drawing:
        from frayprint.systems.board.figure import figure_from_details
        from frayprint.systems.board.sheets.card_drawings import card_drawing

        if name in self.card_drawings:
            return card_drawing(name, self.rules)
        return figure_from_details(self.rules, details)

    def fight_figure(self, words: Words, name: str, fight: Fight, marks: FigureMarks) -> Drawing:
        from frayprint.systems.board.figure import make_figure

        markers = self._openings[fight.number].markers
        positions = {marker.combatant.label: marker.position for marker in markers}
        return make_figure(self.rules, positions, _read_moves(marks.moves))


def _read_moves(typed: Mapping[str, str]) -> dict[str, int]:
    if not all(_STEPS.fullmatch(steps) for steps in typed.values()):
        raise bad_option("move", ", ".join(typed.values()), Message("board.give_steps"))
    return {name: int(steps) for name, steps in typed.items()}
