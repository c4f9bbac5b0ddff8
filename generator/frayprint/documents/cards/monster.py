"""A monster's stat block, as a card."""

from collections.abc import Hashable, Sequence
from functools import partial

from frayprint.documents.cards.card import Card, Fit
from frayprint.documents.cards.fighter_stats import fighter_slabs
from frayprint.documents.cards.monster_sections import section_slabs
from frayprint.documents.cards.monster_stats import stat_slabs
from frayprint.documents.design import Design
from frayprint.documents.wording.monsters import MonsterWording, monster_kind
from frayprint.scenario.labels import letter, letter_ranges, with_count
from frayprint.scenario.monsters import Monster
from frayprint.scenario.night import Fight, Foe
from frayprint.typeset.flow import Slab
from frayprint.typeset.page import Picture
from frayprint.words import Words, join_parts


def monster_card(
    design: Design, monster: Monster, wording: MonsterWording, picture: Picture | None
) -> Card:
    return Card(
        id=monster.name,
        title=monster.name,
        kicker=kind_and_edition(monster, design.words, is_fighter=bool(wording.fighter)),
        badge=str(monster.hp.value) if monster.hp else "",
        unit=design.words("fighter.hp" if wording.fighter else "monster.hp"),
        colour="monster",
        body=partial(_stat_block, design, wording),
        length=wording.length,
        srd=monster.srd,
        picture=picture,
    )


def _stat_block(design: Design, wording: MonsterWording, width: float, fit: Fit) -> list[Slab]:
    if wording.fighter:
        stats = fighter_slabs(design, wording, wording.fighter, width, fit)
    else:
        stats = stat_slabs(design, wording, width, fit)
    return stats + section_slabs(design, wording, width, fit)


def kind_and_edition(monster: Monster, words: Words, is_fighter: bool = False) -> str:
    """The edition stands first, since a line that is too long loses its end."""
    # One of no stated kind may well be a human, or a friend.
    kind = monster_kind(monster, words) or words(
        "fighter.anyone" if is_fighter else "monster.anyone"
    )
    return join_parts((monster.edition_label, kind), " · ")


def letters_in_play(fights: Sequence[Fight]) -> dict[Hashable, str]:
    """By the monsters' identity. Each has its letters from the fight that has most of it."""
    largest: dict[Hashable, list[Foe]] = {}
    for fight in fights:
        groups: dict[Hashable, list[Foe]] = {}
        for foe in fight.foes:
            groups.setdefault(foe.monster.identity, []).append(foe)
        for identity, foes in groups.items():
            largest[identity] = max(largest.get(identity, []), foes, key=_head_count)
    return {identity: _in_play(foes) for identity, foes in largest.items()}


def _head_count(foes: Sequence[Foe]) -> int:
    return sum(foe.number for foe in foes)


def _in_play(foes: Sequence[Foe]) -> str:
    """'A–C', or '×30' for a mob."""
    singles = letter_ranges(("", foe.serial) for foe in foes if foe.serial and foe.number == 1)
    mobs = [with_count(letter(foe.serial), foe.number) for foe in foes if foe.number > 1]
    return join_parts([*(letters.strip() for letters in singles), *mobs])
