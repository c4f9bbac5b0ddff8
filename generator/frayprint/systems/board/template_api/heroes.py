"""The night's heroes in a template: what goes on their cards, and their order."""

from collections.abc import Sequence
from typing import TypedDict

from frayprint.documents.action_words import own_words
from frayprint.scenario.creatures import Hero
from frayprint.systems.board.rules.combatants import whole_party
from frayprint.systems.board.rules.opening import place_markers
from frayprint.systems.board.rules.positions import laps_behind, start_position
from frayprint.systems.board.settings import BoardSettings
from frayprint.templating.plain import Facts, table
from frayprint.words import Words


class BoardHeroCard(TypedDict):
    name: str
    dexterity: int | None
    skill: int | None
    laps_behind: int
    actions: Sequence[object]


class BoardParty:
    def __init__(self, rules: BoardSettings, words: Words, heroes: Sequence[Hero]) -> None:
        self.rules = rules
        self.words = words
        self.heroes = heroes

    def cards(self) -> list[BoardHeroCard]:
        """One for each hero who has any of the board's figures."""
        return [
            self._card(hero)
            for hero in self.heroes
            if hero.dexterity is not None or hero.combat_skill is not None
        ]

    def order_table(self) -> Facts:
        words = self.words
        rows: list[list[object]] = [
            ["", words("board.name"), words("board.dexterity"), words("board.skill")]
        ]
        for marker in place_markers(whole_party(self.heroes), self.rules):
            hero = marker.combatant
            rows.append([marker.turn, hero.name, hero.dexterity, hero.creature.combat_skill or "–"])
        return table(rows, align="rlc")

    def _card(self, hero: Hero) -> BoardHeroCard:
        position = start_position(hero.dexterity or 0, self.rules)
        return BoardHeroCard(
            name=str(hero.name),
            dexterity=hero.dexterity,
            skill=hero.combat_skill,
            laps_behind=laps_behind(position, self.rules),
            actions=own_words(hero, self.words),
        )
