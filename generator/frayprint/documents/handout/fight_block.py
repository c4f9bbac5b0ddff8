"""A fight in a book: who is in it, how it opens, and its stat blocks."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import takewhile

from frayprint.documents.handout.captions import GAP_ABOVE_EMBED
from frayprint.documents.handout.exhibits import ShownFight
from frayprint.documents.handout.stat_block import BookColumn, stat_block
from frayprint.documents.handout.stat_tables import StatTables
from frayprint.documents.handout.stat_text import GAP_ABOVE_ENTRY, StatText
from frayprint.scenario.games import is_of_board_game
from frayprint.scenario.labels import letter_ranges
from frayprint.scenario.night import MONSTERS, Foe
from frayprint.typeset.flow import Slab, height_of, keep_together, tag_slabs, with_gap
from frayprint.typeset.table import Cell
from frayprint.typeset.tags import Tag
from frayprint.words import NOTHING, Words, join_parts

# Points, added to the size of the text.
NAME_GROWTH = 3
# Millimetres.
GAP_ABOVE_OPENING = 1.5
SPACE_UNDER_FIGHT = 1.5
# With more different hit points than this, only the least and the most are given.
MOST_LISTED_HP = 4
# Characters. The opening starts with facts this short, side by side.
LONGEST_FACT = 20


def fight_block(column: BookColumn, shown: ShownFight, width: float) -> list[Slab]:
    design = column.design
    fight = shown.fight
    text = StatText(design, column.colour, column.size, width)
    body = _roster(text, fight.foes)
    short = list(takewhile(lambda stat: len(stat.value) <= LONGEST_FACT, shown.opening))
    opening = text.figures(short) + text.details(shown.opening[len(short) :])
    body += with_gap(opening, GAP_ABOVE_OPENING)
    notes = (fight.encounter.notes, design.style(column.size, "italic"))
    body += text.text([notes], GAP_ABOVE_ENTRY)
    head = text.continued(fight.name)
    slabs = text.name(fight.name, [], "H5", NAME_GROWTH) + [
        slab._replace(head=head) for slab in body
    ]
    if height_of(slabs) <= column.height / 2:
        slabs = keep_together(slabs)
    slabs[-1] = slabs[-1]._replace(height=slabs[-1].height + SPACE_UNDER_FIGHT, keep=False)
    slabs = with_gap(slabs, GAP_ABOVE_EMBED)
    for monster in shown.monsters:
        slabs += stat_block(column, monster, width)
    return tag_slabs(slabs, Tag("Sect"))


def _roster(text: StatText, foes: Sequence[Foe]) -> list[Slab]:
    if not foes:
        return []
    words = text.design.words
    lines: dict[Hashable, list[Foe]] = {}
    for foe in foes:
        lines.setdefault((id(foe.entry), foe.name), []).append(foe)
    is_brp = all(is_of_board_game(foe.monster) for foe in foes)
    hp_key = "fighter.hp" if is_brp else "monster.hp"
    figures = [_figures(alike, hp_key, words) for alike in lines.values()]
    keys = [key for key in figures[0] if any(each[key] for each in figures)]
    plain = text.design.style(text.size)
    rows = [
        [_names(text, alike), *([(each[key] or NOTHING, plain)] for key in keys)]
        for alike, each in zip(lines.values(), figures, strict=True)
    ]
    titles = [words(key) for key in ("book_fight.who", *keys)]
    return StatTables(text.design, text.colour, text.width).listing(titles, rows)


def _names(text: StatText, alike: Sequence[Foe]) -> Cell:
    design = text.design
    names = join_parts(letter_ranges((foe.name, foe.serial) for foe in alike))
    remarks = join_parts(_remarks(alike[0], design.words))
    return [
        (f"{names}  ", design.style(text.size, "bold")),
        (remarks, design.style(text.size, "italic", "muted")),
    ]


def _remarks(foe: Foe, words: Words) -> Iterator[str]:
    if foe.name != foe.monster.name:
        yield foe.monster.name
    if foe.is_ally:
        yield words("sheet.summoned" if foe.entry.summoned else "protocol.ally")
    elif foe.side != MONSTERS:
        yield foe.side
    if foe.against:
        yield words("briefing.against", hero=foe.against)
    if foe.entry.late:
        yield words("protocol.late")


def _figures(alike: Sequence[Foe], hp_key: str, words: Words) -> dict[str, str]:
    """By the key of each column's title."""
    first = alike[0]
    monster = first.monster
    count = str(sum(foe.number for foe in alike))
    return {
        "book_fight.count": words.dice(first.rolled_count.typed) if first.rolled_count else count,
        "monster.ac": str(monster.ac.value) if monster.ac else "",
        "fighter.armour": str(monster.armour.value) if monster.armour else "",
        hp_key: _hit_points(alike),
        "monster.cr": monster.cr,
    }


def _hit_points(alike: Sequence[Foe]) -> str:
    each = [hp for foe in alike for hp in foe.each_hp]
    if len(set(each)) <= 1:
        return str(each[0]) if each else ""
    return join_parts(map(str, each)) if len(each) <= MOST_LISTED_HP else f"{min(each)}–{max(each)}"
