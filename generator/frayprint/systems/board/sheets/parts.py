"""Which boards and tokens a night needs, with none printed twice."""

from collections.abc import Sequence

from frayprint.diagnostics.messages import Message
from frayprint.documents.design import Design
from frayprint.documents.emblems import emblems
from frayprint.documents.frame import add_bookmarks
from frayprint.documents.parts import Part
from frayprint.progress import Progress
from frayprint.scenario.night import HEROES, MONSTERS, Night
from frayprint.systems.board.rules.opening import (
    Combatant,
    Marker,
    as_combatant,
    combatants,
    laps_behind,
    opening,
    unplaced,
)
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.sheets import order
from frayprint.systems.board.sheets.board import Board, board_pages, dial
from frayprint.systems.board.sheets.briefing import briefing
from frayprint.systems.board.sheets.dial import Start
from frayprint.systems.board.sheets.enlarging import board_sheet, enlarged
from frayprint.systems.board.sheets.tokens import SMALLEST, Token, token_pages, tokens_for
from frayprint.typeset.page import Page
from frayprint.words import join_parts


class _Night:
    def __init__(
        self, design: Design, night: Night, rules: BoardSettings, size: str | None
    ) -> None:
        self.night = night
        self.design, self.words, self.rules, self.emblems = (
            design,
            design.words,
            rules,
            emblems(design, night.heroes),
        )
        self.party = [as_combatant(hero)._replace(is_late=False) for hero in night.heroes]
        self.foes = [as_combatant(foe) for fight in night.fights for foe in fight.foes]
        self.sheet, self.scale = board_sheet(design, size)
        self.token_side = max(
            SMALLEST, dial(design, rules, self.sheet).ring.largest_tile() * self.scale // 0.5 * 0.5
        )

    def _start(self, name: str, marker: Marker) -> Start:
        who, laps = marker.combatant, laps_behind(marker.position, self.rules)
        text = f"{name} {self.words('board.behind_short', count=laps)}" if laps else name
        return Start(
            marker.position, text, self.emblems.get(who.name if who.side == HEROES else who.against)
        )

    def _board(self, side: str, everyone: Sequence[Combatant], is_ambush: bool) -> Board:
        """Who is surprised is the GM's secret, so a board shows the opening before the surprised have moved."""
        rules, own = self.rules, [who for who in everyone if who.side == side]
        if own and all(who.is_late for who in own):
            return Board(order.side_name(side, self.words), (), (), "", "board.setup_late")
        lines = order.lines(opening(list(everyone), rules, is_ambush=is_ambush))
        rows = tuple(
            (
                str(marker.turn),
                name,
                order.remarks(marker, rules, self.words),
                str(marker.combatant.dexterity),
                str(skill)
                if side == HEROES and (skill := marker.combatant.creature.combat_skill) is not None
                else "",
            )
            for name, marker in ((line.name, line.first) for line in lines)
        )
        from_star = rules.surprise_from == "star"
        return Board(
            side=order.side_name(side, self.words),
            starts=tuple(
                self._start(line.name, line.first)
                for line in lines
                if line.first.combatant.side == side
            ),
            order=rows,
            not_placed=order.names(unplaced(list(everyone))),
            setup="board.setup_ambush"
            if is_ambush and from_star
            else f"board.setup_{rules.surprise_from}",
            is_ambush=is_ambush,
            srd=side != HEROES
            and any(
                who.creature.srd and who.side != HEROES and not who.is_late for who in everyone
            ),
        )

    def boards(self) -> dict[Board, list[int]]:
        """Each board with the numbers of the encounters that use it."""
        found: dict[Board, list[int]] = {self._board(HEROES, self.party, is_ambush=False): []}
        for fight in self.night.fights:
            for side in dict.fromkeys(foe.side for foe in fight.foes if foe.side != HEROES):
                found.setdefault(
                    self._board(side, combatants(fight), bool(fight.surprised)), []
                ).append(fight.number)
        if len(found) == 1:
            found[self._board(MONSTERS, [], is_ambush=False)] = []
        return found

    def board_part(self, progress: Progress) -> Part:
        design, title, boards = self.design, self.words("board.title"), self.boards()
        pages: list[Page] = []
        is_tiled = False
        for board, numbers in progress.track("boards", list(boards.items())):
            used_in = (
                self.words("board.used_in", count=len(numbers), numbers=_ranges(numbers))
                if numbers
                else ""
            )
            subtitle = join_parts((title, used_in), " · ")
            face, *rest = board_pages(design, board, subtitle, self.rules, self.sheet, self.scale)
            name = join_parts((board.side, used_in))
            sheets = enlarged(design, face, self.scale, name)
            is_tiled = len(sheets) > 1
            pages += add_bookmarks(sheets + rest, name, level=1)
        summary = Message("board.tiled_boards" if is_tiled else "board.boards", count=len(boards))
        return Part(summary, add_bookmarks(pages, title), is_cut=is_tiled)

    def open_tokens(self) -> list[Token]:
        return tokens_for(
            [*self.party, *(who for who in self.foes if not who.is_late)], self.emblems
        )

    def token_part(self, is_whole_night: bool) -> Part:
        uses_srd = any(who.creature.srd and not who.is_late for who in self.foes)
        pages = token_pages(self.design, self.rules, self.open_tokens(), self.token_side, uses_srd)
        has_late = not is_whole_night and any(who.is_late for who in self.foes)
        summary = Message("board.tokens_without_late" if has_late else "board.tokens")
        return Part(summary, add_bookmarks(pages, self.words("tokens.title")), is_cut=True)

    def briefing_part(self) -> Part:
        shown = set(self.open_tokens())
        late = [token for token in tokens_for(self.foes, self.emblems) if token not in shown]
        pages = (
            briefing(self.design, self.night, self.rules, late, self.token_side)
            if self.night.fights
            else []
        )
        summary = Message("board.briefing_with_tokens" if late else "board.briefing")
        return Part(summary, add_bookmarks(pages, self.words("briefing.title")), is_cut=bool(late))


def _ranges(numbers: list[int]) -> str:
    """'1, 2, 5–9'."""
    starts = [n for n in numbers if n - 1 not in numbers]
    ends = [n for n in numbers if n + 1 not in numbers]
    return ", ".join(
        str(a) if a == b else f"{a}{', ' if b == a + 1 else '–'}{b}"
        for a, b in zip(starts, ends, strict=True)
    )


def alone(
    design: Design, night: Night, rules: BoardSettings, size: str | None, progress: Progress
) -> list[Part]:
    sheets = _Night(design, night, rules, size)
    return [sheets.board_part(progress), sheets.token_part(is_whole_night=False)]


def for_the_night(
    design: Design, night: Night, rules: BoardSettings, size: str | None, progress: Progress
) -> list[Part]:
    sheets = _Night(design, night, rules, size)
    return [
        sheets.briefing_part(),
        sheets.board_part(progress),
        sheets.token_part(is_whole_night=True),
    ]
