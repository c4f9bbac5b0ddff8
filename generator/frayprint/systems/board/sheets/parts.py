"""The board's parts of a document: the GM's page, the boards and the tokens."""

from collections.abc import Sequence

from frayprint.diagnostics.messages import Message
from frayprint.documents.design import Design
from frayprint.documents.emblems import emblems
from frayprint.documents.parts import Part
from frayprint.documents.sheets.frame import add_bookmarks
from frayprint.progress import Progress
from frayprint.scenario.editions import all_versions
from frayprint.scenario.night import Night
from frayprint.systems.base import SheetChoices
from frayprint.systems.board.rules.combatants import foe_combatant, whole_party
from frayprint.systems.board.rules.opening import BoardOpening
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.sheets.board import board_dial, board_pages
from frayprint.systems.board.sheets.briefing import blank_pages, briefing_pages
from frayprint.systems.board.sheets.contents import SPARE_BOARD, BoardPlanner
from frayprint.systems.board.sheets.enlarging import choose_format, enlarge
from frayprint.systems.board.sheets.token_pages import foe_token_pages, token_pages
from frayprint.systems.board.sheets.tokens import token_side, tokens_for
from frayprint.typeset.page import Page
from frayprint.words import join_parts


class BoardSheets:
    """Holds what the three parts must agree on: emblems, sizes, and who has which token."""

    def __init__(
        self,
        design: Design,
        rules: BoardSettings,
        night: Night,
        openings: Sequence[BoardOpening],
        choices: SheetChoices,
    ) -> None:
        self.design = design
        self.rules = rules
        self.night = night
        self.openings = openings
        self.choices = choices
        self.has_briefing = choices.is_whole_night and choices.wants("fights")
        self.emblems = emblems(design, night.heroes)
        self.party = whole_party(night.heroes)
        self.foes = [foe_combatant(foe) for fight in night.fights for foe in fight.foes]

        self.format = choose_format(design.paper, choices.board_size)
        ring = board_dial(design, rules, self.format.sheet).ring
        self.token_side = token_side(ring, self.format.enlargement)
        # Latecomers are a secret, so their tokens are only ever on the GM's sheet.
        self.public_foes = [who for who in self.foes if not who.is_late]
        self.public_tokens = tokens_for(self.public_foes, self.emblems, design.portraits)

    def parts(self, progress: Progress) -> list[Part]:
        parts = [self._briefing()] if self.has_briefing else []
        if self.choices.is_kit:
            parts.append(self._blank_briefing())
        if self.choices.wants("boards"):
            parts.append(self._boards(progress))
        if self.choices.wants("tokens"):
            parts.append(self._tokens())
            if self.public_foes and not self.has_briefing:
                parts.append(self._foes_tokens())
        return parts

    def _briefing(self) -> Part:
        design = self.design
        tokens = tokens_for(self.foes, self.emblems, design.portraits)
        if not self.choices.wants("tokens"):
            # The sheet of foes' tokens, which is printed apart, lacks the latecomers.
            tokens = [token for token in tokens if token not in self.public_tokens]
        srd = all_versions(monster.srd for monster in self.night.monsters)
        pages = []
        if self.openings:
            pages = briefing_pages(
                design, self.rules, self.openings, tokens, self.token_side, srd, self.night
            )
        summary = Message("board.briefing_with_tokens" if tokens else "board.briefing")
        title = design.words("gm_sheet.title")
        return Part(summary, add_bookmarks(pages, title), is_cut=bool(tokens))

    def _blank_briefing(self) -> Part:
        pages = blank_pages(self.design, self.rules, self.night)
        title = self.design.words("gm_sheet.blank_title")
        return Part(Message("board.blank_briefing"), add_bookmarks(pages, title))

    def _boards(self, progress: Progress) -> Part:
        design = self.design
        title = design.words("board.title")
        planner = BoardPlanner(self.rules, design.words, self.emblems, self.night)
        boards = planner.boards(self.party, self.night.fights)
        pages: list[Page] = []
        is_tiled = False
        for board in progress.track("boards", list(boards)):
            used_in = self._used_in(boards[board])
            if board == SPARE_BOARD:
                name = subtitle = design.words("ring.spare")
            else:
                subtitle = join_parts((title, used_in), " · ")
                name = join_parts((board.side_name, used_in))
            front, *overflow = board_pages(design, self.rules, board, subtitle, self.format)
            at_table_size = enlarge(design, front, self.format.enlargement, name)
            is_tiled = len(at_table_size) > 1
            pages += add_bookmarks(at_table_size + overflow, name, level=1)
        summary = Message("board.tiled_boards" if is_tiled else "board.boards", count=len(boards))
        return Part(summary, add_bookmarks(pages, title), is_cut=is_tiled)

    def _used_in(self, fight_numbers: Sequence[int]) -> str:
        if not fight_numbers:
            return ""
        numbers = _numbers_in_short(fight_numbers)
        return self.design.words("board.used_in", count=len(fight_numbers), numbers=numbers)

    def _tokens(self) -> Part:
        design = self.design
        heroes = tokens_for(self.party, self.emblems, design.portraits)
        pages = token_pages(design, self.rules, heroes, self.token_side)
        title = design.words("tokens.title")
        return Part(Message("board.tokens"), add_bookmarks(pages, title), is_cut=True)

    def _foes_tokens(self) -> Part:
        design = self.design
        srd = all_versions(who.creature.srd for who in self.public_foes)
        pages = foe_token_pages(design, self.public_tokens, self.token_side, srd)
        title = design.words("ring.foes")
        return Part(Message("ring.foes_tokens"), add_bookmarks(pages, title), is_cut=True)


def _numbers_in_short(numbers: Sequence[int]) -> str:
    """'1, 2, 5–9'."""
    firsts = [number for number in numbers if number - 1 not in numbers]
    lasts = [number for number in numbers if number + 1 not in numbers]
    runs = []
    for first, last in zip(firsts, lasts, strict=True):
        if last - first > 1:
            runs.append(f"{first}–{last}")
        else:
            runs += [str(number) for number in range(first, last + 1)]
    return ", ".join(runs)
