"""Looks up the monsters and fights that a handout shows, and asks the systems about them."""

import re
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from functools import partial

from frayprint import limits
from frayprint.diagnostics.errors import OptionError
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.documents.handout.exhibits import Asker, Shown, ShownFight, ShownMonster
from frayprint.documents.handout.manuscript import Manuscript
from frayprint.documents.markdown.nodes import Node, nodes_of_type
from frayprint.loading.fight_choice import encounter_numbers
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.scenario.experience import stated_experience
from frayprint.scenario.games import is_of_board_game
from frayprint.scenario.monsters import Monster
from frayprint.scenario.night import Fight, Night
from frayprint.systems.choosing import NightSystems
from frayprint.systems.glossing import gloss_monster
from frayprint.templating.embeds import EncounterEmbed, StatBlockEmbed, TemplateEmbed
from frayprint.words import Words
from frayprint.yamltree import Place

_ABILITY = re.compile(r"\s*(?:str|dex|con|int|wis|cha|sty|smi|fys)\w*\.?\s*", re.IGNORECASE)


def fetch_shown(
    manuscript: Manuscript,
    embeds: Sequence[TemplateEmbed],
    systems: NightSystems,
    catalogue: Catalogue,
    words: Words,
) -> Mapping[Asker, Sequence[Shown]]:
    fetcher = _Fetcher(systems, catalogue, words, Place(str(manuscript.path)))
    if nodes := list(nodes_of_type(manuscript.nodes, "statblock", "encounter", "monster")):
        fetcher.read_blocks(nodes, manuscript)
    for embed in embeds:
        if isinstance(embed, StatBlockEmbed):
            fetcher.find_monster(embed)
        elif isinstance(embed, EncounterEmbed):
            fetcher.find_fights(embed)
    return fetcher.shown


class _Fetcher:
    def __init__(
        self, systems: NightSystems, catalogue: Catalogue, words: Words, place: Place
    ) -> None:
        self.shown: dict[Asker, Sequence[Shown]] = {}
        self._night = systems.night
        self._catalogue = catalogue
        self._words = words
        self._place = place
        self._fights = self._stat_blocks = 0
        # Without a scenario, nothing says that the book is meant for either of our systems.
        self._has_scenario = bool(self._night.place.file)
        self._in_use = systems.in_use if self._has_scenario else ()
        self._board = systems.named("board")
        self._confl = systems.named("confl")

    def find_monster(self, embed: StatBlockEmbed) -> None:
        if monster := self._catalogue.find(embed.name, embed.place):
            self.shown[embed] = self._monsters([monster])

    def find_fights(self, embed: EncounterEmbed) -> None:
        fights = self._night.fights
        problems = self._catalogue.problems
        if not self._has_scenario:
            problems.error(embed.place, Message("book_fights.no_scenario", name=embed.name))
            return
        try:
            numbers = encounter_numbers(embed.name, [fight.name for fight in fights])
        except OptionError as error:
            fix = error.message.values["fix"]
            problems.error(embed.place, Message("book_fights.no_fight", name=embed.name, fix=fix))
            return
        self.shown[embed] = [self._fight(fights[at - 1], embed.has_sheet) for at in numbers]

    def read_blocks(self, nodes: Sequence[Node], manuscript: Manuscript) -> None:
        # The importers are slow to import, and most handouts have no such blocks.
        from frayprint.loading.handout_blocks import HandoutBlock, HandoutBlocks

        blocks = {
            node: HandoutBlock(
                node.type,
                manuscript.inline.template.words(str(node.attrs.get("text") or node.content)),
                node.map[0] + 1 if node.map else 0,
                _has_more_than_text(node, manuscript),
            )
            for node in nodes
        }
        untitled = self._words("book_fight.untitled")
        reader = HandoutBlocks(list(blocks.values()), manuscript.path, self._catalogue, untitled)
        self._catalogue = reader.catalogue
        # As in Obsidian, a fight does not repeat a stat block that the note has of its own.
        printed: set[Hashable] = set()
        for node, block in blocks.items():
            if block.kind != "encounter":
                monsters = reader.monsters(block)
                printed.update(map(_kind, monsters))
                self.shown[node] = self._monsters(monsters)
        for node, block in blocks.items():
            if block.kind == "encounter":
                fights = tuple(reader.fights(block, self._night.party))
                fights = self._restated(Night(heroes=self._night.heroes, fights=fights)).fights
                self.shown[node] = [self._fight(fight, printed=printed) for fight in fights]

    def _restated(self, night: Night) -> Night:
        """With its figures as the systems in use mean them, like the scenario's own."""
        creatures = [*night.monsters, *(foe.monster for each in night.fights for foe in each.foes)]
        systems = self._in_use or ((self._board,) if any(map(is_of_board_game, creatures)) else ())
        for system in systems:
            own = type(system)(night, system.rules)
            night = own.restate_night(Problems(), is_alone=len(systems) == 1)
        return night

    def _monsters(self, monsters: Sequence[Monster]) -> list[ShownMonster]:
        restated = self._restated(Night(heroes=self._night.heroes, monsters=tuple(monsters)))
        return list(map(self._monster, restated.monsters))

    def _monster(self, monster: Monster) -> ShownMonster:
        self._stat_blocks += 1
        self._hold_to(limits.HANDOUT_STAT_BLOCKS, self._stat_blocks, "book_fights.many_stat_blocks")
        glossed = gloss_monster(monster, self._in_use, self._words)
        if is_of_board_game(monster):
            glossed = glossed._replace(fighter=self._board.monster_figures(self._words, monster))
        experience = stated_experience(monster) or self._confl.experience(monster.cr)
        return ShownMonster(glossed, experience)

    def _fight(
        self, fight: Fight, has_sheet: bool = False, printed: Collection[Hashable] = ()
    ) -> ShownFight:
        self._fights += 1
        self._hold_to(limits.HANDOUT_FIGHTS, self._fights, "book_fights.many_fights")
        systems = self._in_use
        opening = [stat for each in systems for stat in each.opening_in_words(self._words, fight)]
        return ShownFight(
            fight,
            # Two systems may both say who is surprised.
            opening=list({stat.label: stat for stat in opening}.values()),
            monsters=[self._monster(each) for each in _kinds(fight) if _kind(each) not in printed],
            sheets=[partial(each.fight_pages, fight) for each in systems if has_sheet],
        )

    def _hold_to(self, limit: int, count: int, code: str) -> None:
        if count > limit:
            raise self._catalogue.problems.fatal(self._place, Message(code, limit=limit))


def _has_more_than_text(block: Node, manuscript: Manuscript) -> bool:
    """The scores are the only table that a stat block has."""
    tables = nodes_of_type(block.children, "table")
    pieces = manuscript.inline.template.pieces(str(block.attrs.get("text", "")))
    return (
        any(nodes_of_type(block.children, "image", "footnote_ref"))
        or not all(map(_holds_scores, tables))
        or not all(isinstance(piece, str) for piece in pieces)
    )


def _holds_scores(table: Node) -> bool:
    return any(_ABILITY.fullmatch(text.content) for text in nodes_of_type([table], "text"))


def _kinds(fight: Fight) -> Iterator[Monster]:
    """One of each, and where there is a choice one whose armour the fight has not changed."""
    kinds: dict[Hashable, Monster] = {}
    for foe in {id(foe.entry): foe for foe in fight.foes}.values():
        kind = _kind(foe.monster)
        if kind not in kinds or not foe.entry.model_fields_set & {"ac", "hp"}:
            kinds[kind] = foe.monster.usual
    return iter(kinds.values())


def _kind(monster: Monster) -> Hashable:
    """The list of a fight's monsters gives AC and hit points, so these call for no second block."""
    return monster.usual.changed(hp=None, ac=None).identity
