"""The parts of a night's PDF: all that the night needs, or those that `--only` names."""

from collections.abc import Iterable
from typing import NamedTuple

from frayprint.api.parts.cards import action_card_part, monster_card_part
from frayprint.api.parts.system_cards import system_cards, system_cards_ahead
from frayprint.api.requests import BuildRequest
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.documents.cards.card import Card
from frayprint.documents.cards.cardstock import Cardstock
from frayprint.documents.design import Design
from frayprint.documents.kept_sheets import KeptSheets
from frayprint.documents.parts import Part
from frayprint.documents.sheets.frame import add_bookmarks
from frayprint.progress import Progress
from frayprint.scenario.actions.parts import Move
from frayprint.systems.base import SheetChoices
from frayprint.systems.choosing import NightSystems
from frayprint.systems.glossing import gloss_moves

# What is said of a part that is asked for, and that the night has nothing for.
LACKS = {
    "fights": "choosing.lacks_fights",
    "wandering": "choosing.lacks_wandering",
    "boards": "choosing.lacks_boards",
    "tokens": "choosing.lacks_tokens",
    "actions": "choosing.lacks_actions",
    "heroes": "choosing.lacks_heroes",
    "monsters": "choosing.lacks_monsters",
    "spells": "choosing.lacks_spells",
}


class NightParts(NamedTuple):
    design: Design
    systems: NightSystems
    request: BuildRequest
    stock: Cardstock
    problems: Problems
    progress: Progress
    kept_sheets: KeptSheets | None

    def parts(self) -> list[Part]:
        if not self.request.only:
            return self._all_parts()
        found = {name: self._named_parts(name) for name in self.request.only}
        lacking = [name for name, parts in found.items() if not any(part.pages for part in parts)]
        # With nothing left to print, it is an error.
        report = self.problems.error if len(lacking) == len(found) else self.problems.note
        for name in lacking:
            report(self.systems.night.place, Message(LACKS[name]))
        return [part for parts in found.values() for part in parts]

    def _all_parts(self) -> list[Part]:
        in_use, own_folder = self.systems.in_use, self.request.own_folder
        with system_cards_ahead(self.design, in_use, own_folder, self.problems) as cards:
            monster_cards = self._monster_cards()
            sheets = [*self._sheets(None), *self._wandering()]
            return [*sheets, self._players_cards(cards), monster_cards]

    def _named_parts(self, name: str) -> list[Part]:
        match name:
            case "wandering":
                return self._wandering()
            case "actions" | "heroes":
                in_use, own_folder = self.systems.in_use, self.request.own_folder
                cards = system_cards(self.design, in_use, own_folder, self.problems)
                return [self._players_cards(cards, name)]
            case "monsters":
                return [self._monster_cards()]
            case "spells":
                return self._spell_cards()
        return self._sheets(name)

    def _sheets(self, only: str | None) -> list[Part]:
        request = self.request
        choices = SheetChoices(
            is_whole_night=True,
            only=only,
            chase=request.chase,
            copies=request.copies,
            board_size=request.size,
            kept=self.kept_sheets,
        )
        return [
            part
            for system in self.systems.in_use
            for part in system.parts(self.design, choices, self.progress)
        ]

    def _wandering(self) -> list[Part]:
        tables = self.systems.night.wandering
        if not tables:
            return []
        from frayprint.documents.sheets.wandering import WanderingSheet, wandering_pages

        words = self.design.words
        in_use = self.systems.in_use

        def remark_on(move: Move) -> str:
            return gloss_moves([move], in_use, words).remark

        sheets = []
        for table in tables:
            facts = [fact for each in in_use for fact in each.setting_facts(words, table.encounter)]
            sheets.append(WanderingSheet(table, facts))
        pages = wandering_pages(self.design, sheets, remark_on, in_use[0].name)
        summary = Message("wandering.tables", count=len(tables))
        return [Part(summary, add_bookmarks(pages, words("wandering.title")))]

    def _players_cards(self, cards: Iterable[Card], only: str | None = None) -> Part:
        return action_card_part(
            self.design, self.systems, cards, self.stock, self.problems, self.progress, only
        )

    def _monster_cards(self) -> Part:
        return monster_card_part(
            self.design, self.systems, self.stock, self.problems, self.progress
        )

    def _spell_cards(self) -> list[Part]:
        from frayprint.api.parts.spells import spell_card_parts

        return spell_card_parts(self.design, self.systems, self.stock, self.problems, self.progress)
