"""Late night fighting and the CONFL protocol."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from frayprint.diagnostics.problems import Problems
from frayprint.progress import Progress
from frayprint.scenario.actions.parts import Move
from frayprint.scenario.dice import Dice
from frayprint.scenario.heroes import Hero
from frayprint.scenario.model import Encounter
from frayprint.scenario.night import Fight
from frayprint.systems.base import FigureMarks, Opening, Rating, SheetChoices, System
from frayprint.systems.confl.report import BANDS, ConflOpening
from frayprint.systems.confl.rules.difficulty import budgets, difficulty
from frayprint.systems.confl.rules.hate import order_rows
from frayprint.systems.confl.rules.lineup import Lineup, line_up
from frayprint.systems.confl.rules.review import review_night, review_setting
from frayprint.systems.confl.rules.volleys import volley_rounds
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.wording import volley_roll
from frayprint.words import Words

if TYPE_CHECKING:
    from frayprint.documents.design import Design
    from frayprint.documents.drawing import Drawing
    from frayprint.documents.parts import Part
    from frayprint.documents.wording.glosses import Gloss, Stat
    from frayprint.templating.plain import Facts
    from frayprint.typeset.page import Page


class ConflSystem(System[ConflSettings]):
    name = "confl"
    settings_model = ConflSettings
    figure_names = ("protocol", "groups")
    card_drawings = ("ranks_drawing", "areas_drawing", "mobbing_drawing")

    @cached_property
    def lineups(self) -> tuple[Lineup, ...]:
        """One for each fight of the night."""
        return tuple(line_up(fight, self.rules) for fight in self.night.fights)

    def lineup_of(self, fight: Fight) -> Lineup:
        return next(lineup for lineup in self.lineups if lineup.fight.number == fight.number)

    def review(self, problems: Problems) -> None:
        review_night(self.night.heroes, self.lineups, self.rules, problems)
        for table in self.night.wandering:
            review_setting(table.encounter, self.rules, problems)

    def opening(self, fight: Fight) -> Opening:
        return ConflOpening(self.lineup_of(fight), self.rules)

    def experience(self, cr: str) -> int:
        # At 0 it depends on whether the monster can do damage.
        return 0 if cr == "0" else self.rules.difficulty.xp.get(cr, 0)

    def difficulty(self, fight: Fight) -> dict[str, object] | None:
        found = difficulty(fight, self.rules)
        return found._asdict() if found else None

    def rating(self, fight: Fight) -> Rating | None:
        found = difficulty(fight, self.rules)
        if found is None:
            return None
        levels = [hero.total_level or 0 for hero in fight.heroes]
        limits = {str(band): xp for band, xp in budgets(levels, self.rules).items()}
        return Rating(found.xp, found.band, BANDS[found.band], limits)

    def party_order(self, heroes: Sequence[Hero]) -> Sequence[Hero]:
        return order_rows(heroes, self.rules)

    def opening_ranks(self, fight: Fight) -> Mapping[str, str]:
        placed = (each for each in self.lineup_of(fight).positions if each.in_front or each.in_back)
        return {each.foe.label: "front" if each.in_front else "back" for each in placed}

    def parts(self, design: Design, choices: SheetChoices, progress: Progress) -> list[Part]:
        from frayprint.systems.confl.sheets.parts import ConflSheets

        if not choices.wants("fights"):
            return []
        return ConflSheets(design, self.rules, choices, progress).parts(self.night, self.lineups)

    def opening_in_words(self, words: Words, fight: Fight) -> list[Stat]:
        from frayprint.systems.confl.sheets.book_opening import opening_in_words

        return opening_in_words(line_up(fight, self.rules), self.rules, words)

    def fight_pages(self, fight: Fight, design: Design) -> list[Page]:
        from frayprint.systems.confl.sheets.chase import chase_sheet
        from frayprint.systems.confl.sheets.protocol import LEAST_PAPER, protocol_sheet

        if design.paper.width < LEAST_PAPER.width or design.paper.height < LEAST_PAPER.height:
            return []
        lineup = self.lineup_of(fight)
        pages = protocol_sheet(design, lineup, self.rules, is_in_book=True)
        return pages + (chase_sheet(design, lineup, self.rules) if fight.encounter.chase else [])

    def gloss(self, words: Words, action: Move) -> Gloss:
        from frayprint.systems.confl.sheets.glosses import gloss

        return gloss(words, self.rules, action)

    def setting_facts(self, words: Words, encounter: Encounter) -> list[tuple[str, str]]:
        rounds = volley_rounds(encounter, self.rules)
        if isinstance(rounds, Dice):
            return [(words("protocol.rolled_rounds"), volley_roll(rounds, self.rules, words))]
        return [] if rounds is None else [(words("protocol.volley_rounds"), str(rounds))]

    def fight_figure(self, words: Words, name: str, fight: Fight, marks: FigureMarks) -> Drawing:
        from frayprint.systems.confl.figures.opening import groups_figure, protocol_figure

        if name == "protocol":
            return protocol_figure(self.lineup_of(fight), marks.damage)
        return groups_figure(self.lineup_of(fight), marks.area, self.rules)

    def template_names(self, words: Words) -> Facts:
        from frayprint.systems.confl.template_api.names import template_names
        from frayprint.templating.plain import drawing_functions

        names = template_names(self.rules, words, self.night.heroes)
        return names | drawing_functions(self.name, self.card_drawings)

    def template_figure(self, name: str, details: Facts) -> Drawing:
        from frayprint.systems.confl.figures.card_drawings import card_drawing
        from frayprint.systems.confl.template_api.figures import read_figure

        if name in self.card_drawings:
            return card_drawing(name, self.rules)
        return read_figure(name, details)
