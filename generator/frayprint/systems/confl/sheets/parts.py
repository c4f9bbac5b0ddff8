"""Which CONFL sheets a command prints."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from frayprint.diagnostics.messages import Message
from frayprint.documents.design import Design
from frayprint.documents.parts import Part
from frayprint.documents.sheets.frame import add_bookmarks
from frayprint.progress import Progress
from frayprint.scenario.model import Encounter
from frayprint.scenario.night import Fight, Night
from frayprint.systems.base import SheetChoices
from frayprint.systems.confl.rules.lineup import Lineup, line_up
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.sheets.protocol import protocol_sheet
from frayprint.typeset.page import Page

# The number of the fight on a blank sheet. Planned ones count from 1.
UNPLANNED = 0


@dataclass(frozen=True)
class ConflSheets:
    design: Design
    rules: ConflSettings
    choices: SheetChoices
    progress: Progress

    def parts(self, night: Night, lineups: Sequence[Lineup]) -> list[Part]:
        choices = self.choices
        if choices.is_whole_night:
            chases = [each for each in lineups if choices.chase or each.fight.encounter.chase]
            spare = [] if night.is_excerpt else [self._unplanned(night)]
            return [self._protocols([*lineups, *spare]), self._chases(chases)]
        if choices.is_kit:
            empty = [self._unplanned(night)]
            return [self._protocols(empty), self._chases(empty)]
        if choices.blank or not lineups:
            lineups = [self._unplanned(night)]
        return [self._chases(lineups) if choices.chase else self._protocols(lineups)]

    def _unplanned(self, night: Night) -> Lineup:
        heroes = tuple(hero for hero in night.heroes if not hero.absent)
        fight = Fight(UNPLANNED, Encounter.model_construct(), heroes, (), frozenset())
        return line_up(fight, self.rules)

    def _protocols(self, lineups: Sequence[Lineup]) -> Part:
        pages: list[Page] = []
        for lineup in self.progress.track("sheets", lineups):
            pages += self._copies(self._protocol(lineup), lineup.fight)
        planned = Message("confl.protocols", count=_count_planned(lineups))
        summary = self._summary(lineups, planned, blank=Message("confl.blank_protocol"))
        return Part(summary, add_bookmarks(pages, self.design.words("protocol.title")))

    def _protocol(self, lineup: Lineup) -> list[Page]:
        make = partial(protocol_sheet, self.design, lineup, self.rules)
        kept = self.choices.kept
        return kept.pages(self.design, lineup.fight, lineup, make) if kept else make()

    def _chases(self, lineups: Sequence[Lineup]) -> Part:
        pages: list[Page] = []
        for lineup in self.progress.track("sheets", lineups):
            # Most nights have no chase.
            from frayprint.systems.confl.sheets.chase import chase_sheet

            pages += self._copies(chase_sheet(self.design, lineup, self.rules), lineup.fight)
        planned = Message("confl.chase_sheets", count=_count_planned(lineups))
        summary = self._summary(lineups, planned, blank=Message("confl.blank_chase_sheet"))
        return Part(summary, add_bookmarks(pages, self.design.words("chase.title")))

    def _copies(self, pages: list[Page], fight: Fight) -> list[Page]:
        """The same pages several times over, with a bookmark on the first."""
        title = fight.name or self.design.words("protocol.spare")
        return add_bookmarks(pages * self.choices.copies, title, level=1)

    def _summary(self, lineups: Sequence[Lineup], planned: Message, blank: Message) -> Message:
        count = _count_planned(lineups)
        if count == len(lineups):
            sheets = planned
        elif count:
            sheets = Message("confl.and_a_blank_one", sheets=planned)
        else:
            sheets = blank
        if self.choices.copies > 1:
            return Message("confl.copies", sheets=sheets, copies=self.choices.copies)
        return sheets


def _count_planned(lineups: Sequence[Lineup]) -> int:
    return len([lineup for lineup in lineups if lineup.fight.number != UNPLANNED])
