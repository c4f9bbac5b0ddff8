"""A fight in a book: who is in it, how it opens, its stat blocks and its playable pages."""

from collections.abc import Hashable, Iterator, Sequence

from frayprint.documents.design import Design
from frayprint.documents.handout.captions import GAP_ABOVE_EMBED
from frayprint.documents.handout.exhibits import ShownFight
from frayprint.documents.handout.geometry import HandoutGeometry
from frayprint.documents.handout.stat_block import BookColumn, stat_block
from frayprint.documents.handout.stat_tables import Cell, StatTables
from frayprint.documents.handout.stat_text import GAP_ABOVE_ENTRY, StatText
from frayprint.scenario.games import is_of_board_game
from frayprint.scenario.night import MONSTERS, Foe, letter_ranges
from frayprint.typeset.flow import Slab, height_of, keep_together, tag_slabs, with_gap
from frayprint.typeset.page import Group, Page, Size
from frayprint.typeset.tags import PIECE, Tag
from frayprint.words import Words, join_parts

NOTHING = "–"
# Millimetres.
GAP_ABOVE_OPENING = 1.5
SPACE_UNDER_FIGHT = 1.5
# Degrees clockwise. The top of a turned sheet is at the left, as in any book.
TURN = 270
# With more different hit points than this, only the least and the most are given.
MOST_LISTED_HP = 4
# The phrases by which a sheet says where the rest of a monster is.
_POINTERS = ("behind", "more_behind", "rest_behind")


def fight_block(column: BookColumn, shown: ShownFight, width: float) -> list[Slab]:
    design = column.design
    fight = shown.fight
    text = StatText(design, column.colour, column.size, width)
    body = _roster(text, fight.foes)
    body += with_gap(text.details(shown.opening), GAP_ABOVE_OPENING)
    notes = (fight.encounter.notes, design.style(column.size, "italic"))
    body += text.text([notes], GAP_ABOVE_ENTRY)
    head = text.continued(fight.name)
    slabs = text.name(fight.name, [], "H5") + [slab._replace(head=head) for slab in body]
    if height_of(slabs) <= column.height / 2:
        slabs = keep_together(slabs)
    slabs[-1] = slabs[-1]._replace(height=slabs[-1].height + SPACE_UNDER_FIGHT, keep=False)
    slabs = with_gap(slabs, GAP_ABOVE_EMBED)
    for monster in shown.monsters:
        slabs += stat_block(column, monster, width)
    return tag_slabs(slabs, Tag("Sect"))


def sheet_slabs(design: Design, shown: ShownFight, geometry: HandoutGeometry) -> list[Slab]:
    """They are laid out for the book's page and never scaled, so their type keeps its size."""
    if not shown.sheets:
        return []
    page = geometry.sheet
    gutter = geometry.area.x - (page.width - geometry.area.right)
    # Which side the binding is on is not yet known, so half of its room is left on each.
    paper = Size(page.width - gutter, page.height)
    # The stat blocks stand in the text, and not behind the sheet.
    pointers = {f"sheet.{key}": design.words.phrases[f"book_fight.{key}"] for key in _POINTERS}
    words = Words(design.words.language, design.words.phrases | pointers)
    slabs = []
    for make_pages in shown.sheets:
        for sheet in make_pages(design.restated(words, paper)):
            placed = Group(sheet.items, gutter / 2, tag=PIECE)
            if sheet.size != paper:
                placed = placed._replace(y=page.height, angle=TURN)
            slabs.append(Slab(0, own_page=Page(page, [placed])))
    return slabs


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
    each = [hp for foe in alike for hp in foe.member_hp]
    each = each or [foe.monster.hp.value for foe in alike if foe.monster.hp]
    if len(set(each)) <= 1:
        return str(each[0]) if each else ""
    return join_parts(map(str, each)) if len(each) <= MOST_LISTED_HP else f"{min(each)}–{max(each)}"
