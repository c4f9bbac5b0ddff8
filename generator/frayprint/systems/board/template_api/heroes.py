"""The night's heroes in a template: what goes on their cards, and their order."""

from collections.abc import Sequence
from typing import TypedDict

from frayprint.documents.wording.actions import own_words
from frayprint.documents.wording.fighters import further_details, hit_location_details
from frayprint.documents.wording.glosses import FEW_CHARACTERISTICS, Stat
from frayprint.documents.wording.lead_ins import as_lead_in
from frayprint.scenario.heroes import Hero
from frayprint.systems.board.card_words import armed_with, fighter_figures, keeps_5e_card
from frayprint.systems.board.rules.combatants import whole_party
from frayprint.systems.board.rules.fighters import best_skill, spells_of, weapons_of
from frayprint.systems.board.rules.opening import place_markers
from frayprint.systems.board.rules.positions import laps_behind, start_position
from frayprint.systems.board.settings import BoardSettings
from frayprint.templating.plain import Facts, table
from frayprint.words import NOTHING, Words


class BoardHeroCard(TypedDict):
    name: str
    dexterity: int | None
    skill: int | None
    laps_behind: int
    actions: Sequence[object]
    profession: str
    hp: int | None
    hp_label: str
    # These two are lists of `name` and `text`.
    figures: Sequence[object]
    notes: Sequence[object]
    # Of characteristics and weapons, as far as the hero has them.
    tables: Sequence[Facts]
    # What the hero can attack with, and the skill on the die for each.
    attack_skills: dict[str, int]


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
            if hero.dexterity is not None or best_skill(hero) is not None
        ]

    def order_table(self) -> Facts:
        words = self.words
        rows: list[list[object]] = [
            ["", words("board.name"), words("board.dexterity"), words("board.skill")]
        ]
        for marker in place_markers(whole_party(self.heroes), self.rules):
            hero = marker.combatant
            skill = best_skill(hero.creature)
            rows.append([marker.turn, hero.name, hero.dexterity, skill.value if skill else NOTHING])
        return table(rows, align="rlc")

    def _card(self, hero: Hero) -> BoardHeroCard:
        position = start_position(hero.dexterity or 0, self.rules)
        words = self.words
        card = BoardHeroCard(
            name=str(hero.name),
            dexterity=hero.dexterity,
            skill=hero.combat_skill,
            laps_behind=laps_behind(position, self.rules),
            actions=own_words(hero, words),
            profession=str(hero.profession),
            hp=hero.hp.value if hero.hp else None,
            hp_label=words("monster.hp"),
            figures=_entries(further_details(hero, words)),
            notes=own_words(hero, words),
            tables=[],
            attack_skills=self._attack_skills(hero),
        )
        if not keeps_5e_card(hero):
            self._add_fighter_figures(card, hero)
        return card

    def _add_fighter_figures(self, card: BoardHeroCard, hero: Hero) -> None:
        fighter = fighter_figures(hero, self.words)
        figures = list(fighter.main)
        tables = []
        if len(fighter.characteristics) > FEW_CHARACTERISTICS:
            labels = [stat.label for stat in fighter.characteristics]
            tables.append(table([labels, [stat.value for stat in fighter.characteristics]], "c"))
        else:
            # Dexterity stands with the start square.
            dexterity = self.words("brp.dexterity")
            figures += [stat for stat in fighter.characteristics if stat.label != dexterity]
        if fighter.weapons:
            tables.append(table(fighter.weapons, "lc"))
        own = [Stat(name, text) for name, text in hero.details.items()]
        locations = hit_location_details(hero, self.words)
        card["hp_label"] = self.words("fighter.hp")
        card["figures"] = _entries(figures)
        card["tables"] = tables
        powers = _entries([*fighter.actions, *fighter.spells])
        for power in powers:
            power["lead_in"] = as_lead_in(power["name"], power["text"])
        card["notes"] = [*_entries([*fighter.details, *locations, *own]), *powers]

    def _attack_skills(self, hero: Hero) -> dict[str, int]:
        skills = {}
        if hero.combat_skill is not None:
            skills[self.words("fighter.at_skill", skill=hero.combat_skill)] = hero.combat_skill
        armed = weapons_of(hero) if keeps_5e_card(hero) else armed_with(hero)
        weapons = {str(one.name): one.skill.value for one in armed if one.skill}
        if set(weapons.values()) == {hero.combat_skill}:
            # One row serves for all that is done at the combat skill.
            weapons = {}
        spells = {str(one.name): one.skill.value for one in spells_of(hero) if one.skill}
        return {**(weapons or skills), **spells}


def _entries(stats: Sequence[Stat]) -> list[dict[str, str]]:
    return [{"name": str(label), "lead_in": str(label), "text": str(text)} for label, text in stats]
