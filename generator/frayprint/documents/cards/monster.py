"""A monster's stat block, as a card."""

from collections.abc import Hashable, Sequence

from frayprint.documents.cards.card import Card, Fit
from frayprint.documents.cards.fighter_stats import fighter_slabs
from frayprint.documents.cards.glosses import GlossedMonster
from frayprint.documents.cards.monster_sections import section_slabs
from frayprint.documents.cards.monster_stats import stat_slabs
from frayprint.documents.cards.monster_wording import monster_kind, monster_wording
from frayprint.documents.design import Design
from frayprint.scenario.creatures import Monster
from frayprint.scenario.night import Fight, Foe, letter, letter_ranges, with_count
from frayprint.typeset.flow import Slab
from frayprint.words import Words, join_parts


class StatBlock:
    """Is worded once, and can then be set at any width and fit."""

    def __init__(self, design: Design, glossed: GlossedMonster, in_play: str = "") -> None:
        self._design = design
        self._monster = glossed.monster
        self._fighter = glossed.fighter
        self._wording = monster_wording(glossed, design.words, in_play)

    def slabs(self, width: float, fit: Fit) -> list[Slab]:
        if self._fighter:
            stats = fighter_slabs(self._design, self._wording, self._fighter, width, fit)
        else:
            stats = stat_slabs(self._design, self._wording, width, fit)
        return stats + section_slabs(self._design, self._wording, width, fit)

    def card(self) -> Card:
        monster = self._monster
        words = self._design.words
        return Card(
            id=monster.name,
            title=monster.name,
            kicker=kind_and_edition(monster, words),
            badge=str(monster.hp.value) if monster.hp else "",
            unit=words("fighter.hp" if self._fighter else "monster.hp"),
            colour="monster",
            body=self.slabs,
            length=self._wording.length,
            srd=monster.srd,
            picture=self._design.portraits.picture_of(monster),
        )


def kind_and_edition(monster: Monster, words: Words) -> str:
    """The edition stands first, since a line that is too long loses its end."""
    return join_parts((monster.edition_label, monster_kind(monster, words)), " · ")


def monster_cards(
    design: Design, monsters: Sequence[GlossedMonster], fights: Sequence[Fight]
) -> list[Card]:
    """Each has its letters from the fight that has most of that monster."""
    largest_groups = _largest_groups(fights)
    cards = []
    for glossed in monsters:
        foes = largest_groups.get(glossed.monster.identity, [])
        cards.append(StatBlock(design, glossed, _in_play(foes)).card())
    return cards


def _largest_groups(fights: Sequence[Fight]) -> dict[Hashable, list[Foe]]:
    """By the monsters' identity."""
    largest: dict[Hashable, list[Foe]] = {}
    for fight in fights:
        groups: dict[Hashable, list[Foe]] = {}
        for foe in fight.foes:
            groups.setdefault(foe.monster.identity, []).append(foe)
        for identity, foes in groups.items():
            largest[identity] = max(largest.get(identity, []), foes, key=_head_count)
    return largest


def _head_count(foes: Sequence[Foe]) -> int:
    return sum(foe.number for foe in foes)


def _in_play(foes: Sequence[Foe]) -> str:
    """'A–C', or '×30' for a mob."""
    singles = letter_ranges(("", foe.serial) for foe in foes if foe.serial and foe.number == 1)
    mobs = [with_count(letter(foe.serial), foe.number) for foe in foes if foe.number > 1]
    return join_parts([*(letters.strip() for letters in singles), *mobs])
