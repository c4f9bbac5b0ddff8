"""Which boards a night needs, and what each one says.

A board lies where the players see it, so it holds nothing that is secret. Who is surprised is a
secret, so a board shows an ambush as it stands before anyone has moved.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from frayprint.documents.emblems import Emblem
from frayprint.scenario.editions import NO_SRD, SrdVersions, all_versions
from frayprint.scenario.night import HEROES, MONSTERS
from frayprint.systems.board.rules.combatants import Combatant, unplaced
from frayprint.systems.board.rules.opening import BoardOpening, Marker, place_markers
from frayprint.systems.board.rules.positions import laps_behind
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.sheets.order import (
    MarkerGroup,
    group_markers,
    marker_remarks,
    names_in_short,
    side_name,
)
from frayprint.words import Words

SetupPhrase = Literal[
    "board.setup_star", "board.setup_dexterity", "board.setup_ambush", "board.setup_late"
]


class StartLabel(NamedTuple):
    """A name on its start square."""

    position: int
    text: str
    emblem: Emblem | None


class OrderRow(NamedTuple):
    """One line of the opening order."""

    turn: int
    names: str
    remarks: str
    dexterity: int
    # Only the heroes' own board shows it.
    combat_skill: int | None


class BoardContents(NamedTuple):
    """All that is printed on one side's board. Fights for which it is equal share the board."""

    side_name: str
    setup: SetupPhrase
    starts: tuple[StartLabel, ...] = ()
    order: tuple[OrderRow, ...] = ()
    not_placed: str = ""
    is_ambush: bool = False
    srd: SrdVersions = NO_SRD


class BoardPlanner(NamedTuple):
    rules: BoardSettings
    words: Words
    emblems: Mapping[str, Emblem]

    def boards(
        self, party: Sequence[Combatant], openings: Sequence[BoardOpening]
    ) -> dict[BoardContents, list[int]]:
        """Each board with the numbers of the fights that it is for. The heroes' is for all."""
        heroes_board = self._contents(HEROES, party, place_markers(party, self.rules))
        boards: dict[BoardContents, list[int]] = {heroes_board: []}
        for opening in openings:
            for board in self._foes_boards(opening):
                boards.setdefault(board, []).append(opening.fight.number)
        if len(boards) == 1:
            blank_board = self._contents(MONSTERS, everyone=[], markers=[])
            boards[blank_board] = []
        return boards

    def _foes_boards(self, opening: BoardOpening) -> list[BoardContents]:
        is_ambush = bool(opening.fight.surprised)
        markers = opening.markers
        if is_ambush:
            markers = place_markers(opening.everyone, self.rules, is_ambush=True)
        sides = dict.fromkeys(foe.side for foe in opening.fight.foes if foe.side != HEROES)
        return [self._contents(side, opening.everyone, markers, is_ambush) for side in sides]

    def _contents(
        self,
        side: str,
        everyone: Sequence[Combatant],
        markers: Sequence[Marker],
        is_ambush: bool = False,
    ) -> BoardContents:
        own = [who for who in everyone if who.side == side]
        if own and all(who.is_late for who in own):
            return BoardContents(side_name(side, self.words), "board.setup_late")
        groups = group_markers(markers)
        own_groups = [group for group in groups if group.first.combatant.side == side]
        foes_shown = [who for who in everyone if who.side != HEROES and not who.is_late]
        return BoardContents(
            side_name=side_name(side, self.words),
            setup=self._setup(is_ambush),
            starts=tuple(self._start_label(group) for group in own_groups),
            order=tuple(self._order_row(group, shows_skill=side == HEROES) for group in groups),
            not_placed=names_in_short(unplaced(everyone)),
            is_ambush=is_ambush,
            srd=all_versions(who.creature.srd for who in foes_shown),
        )

    def _setup(self, is_ambush: bool) -> SetupPhrase:
        if self.rules.surprise_from == "dexterity":
            return "board.setup_dexterity"
        return "board.setup_ambush" if is_ambush else "board.setup_star"

    def _start_label(self, group: MarkerGroup) -> StartLabel:
        marker = group.first
        text = names_in_short(group.members)
        if laps := laps_behind(marker.position, self.rules):
            text += " " + self.words("board.behind_short", count=laps)
        who = marker.combatant
        hero = who.name if who.side == HEROES else who.against
        return StartLabel(marker.position, text, self.emblems.get(hero))

    def _order_row(self, group: MarkerGroup, shows_skill: bool) -> OrderRow:
        marker = group.first
        return OrderRow(
            turn=marker.turn,
            names=names_in_short(group.members),
            remarks=", ".join(marker_remarks(marker, self.rules, self.words)),
            dexterity=marker.combatant.dexterity,
            combat_skill=marker.combatant.creature.combat_skill if shows_skill else None,
        )
