"""Which boards a night needs, and what each one says.

A board lies where the players see it, so it is planned as if no one were surprised and no foe were
to come. Every night has one board with no name, which serves any side that joins a fight.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from frayprint.documents.emblems import Emblem
from frayprint.scenario.editions import NO_SRD, SrdVersions, all_versions
from frayprint.scenario.night import HEROES, Fight, Night
from frayprint.systems.board.rules.combatants import Combatant, foe_combatant, unplaced, whole_party
from frayprint.systems.board.rules.fighters import best_skill
from frayprint.systems.board.rules.opening import place_markers
from frayprint.systems.board.rules.positions import laps_behind
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.sheets.order import (
    MarkerGroup,
    group_for_players,
    marker_remarks,
    names_in_short,
    side_name,
)
from frayprint.words import Words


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

    # Empty on the spare board.
    side_name: str = ""
    starts: tuple[StartLabel, ...] = ()
    order: tuple[OrderRow, ...] = ()
    not_placed: str = ""
    srd: SrdVersions = NO_SRD


SPARE_BOARD = BoardContents()


class BoardPlanner(NamedTuple):
    rules: BoardSettings
    words: Words
    emblems: Mapping[str, Emblem]
    night: Night

    def boards(
        self, party: Sequence[Combatant], fights: Sequence[Fight]
    ) -> dict[BoardContents, list[int]]:
        """Each board with the numbers of the fights that it is for. With none, it is for any."""
        boards: dict[BoardContents, list[int]] = {self._contents(HEROES, party): []}
        for fight in fights:
            for board in self._boards_of_fight(party, fight):
                boards.setdefault(board, []).append(fight.number)
        return boards | {SPARE_BOARD: []}

    def _boards_of_fight(self, party: Sequence[Combatant], fight: Fight) -> list[BoardContents]:
        """The heroes get one of their own if the fight changes where any of them starts."""
        heroes = whole_party(fight.heroes)
        foes = [foe_combatant(foe) for foe in fight.foes if not foe.entry.late]
        sides = dict.fromkeys(who.side for who in foes if who.side != HEROES)
        boards = [self._contents(side, heroes + foes) for side in sides]
        usual = {who.name: who.creature.dexterity for who in party}
        if any(who.creature.dexterity != usual.get(who.name) for who in heroes):
            boards.insert(0, self._contents(HEROES, heroes))
        return boards

    def _contents(self, side: str, present: Sequence[Combatant]) -> BoardContents:
        groups = group_for_players(place_markers(present, self.rules))
        own_groups = [group for group in groups if group.first.combatant.side == side]
        return BoardContents(
            side_name=side_name(side, self.night, self.words),
            starts=tuple(self._start_label(group) for group in own_groups),
            order=tuple(self._order_row(group, shows_skill=side == HEROES) for group in groups),
            not_placed=names_in_short(unplaced(present)),
            srd=all_versions(who.creature.srd for who in present if who.side != HEROES),
        )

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
        skill = best_skill(marker.combatant.creature) if shows_skill else None
        return OrderRow(
            turn=marker.turn,
            names=names_in_short(group.members),
            remarks=", ".join(marker_remarks(marker, self.rules, self.words)),
            dexterity=marker.combatant.dexterity,
            combat_skill=skill.value if skill else None,
        )
