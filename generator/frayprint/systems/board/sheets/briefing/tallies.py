"""Room for the pencil: each individual's hit points and hit locations."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from frayprint.documents.tick_boxes import tick_boxes
from frayprint.scenario.heroes import Hero
from frayprint.scenario.labels import letter
from frayprint.scenario.night import Foe
from frayprint.systems.board.rules.combatants import foe_combatant, hero_combatant
from frayprint.systems.board.sheets.briefing.figures import hp_name
from frayprint.systems.board.sheets.briefing.sheet import TABLE_GAP, GmSheet
from frayprint.typeset.flow import Slab, height_of, indent_slabs, paragraph, with_gap
from frayprint.typeset.page import Box, Group, Item
from frayprint.typeset.shapes import line
from frayprint.typeset.stacking import stack
from frayprint.typeset.text import Measured, Span

# More points than this are counted on a line.
MOST_BOXES = 40
# A larger mob shares one line.
MOST_MEMBERS = 60
WIDEST_CAPTION_SHARE = 0.3

# Millimetres.
BOX_SIDE = 4.2
BOX_PITCH = 4.7
ROW_GAP = 1.3
COLUMN_GAP = 5.0
CAPTION_GAP = 1.5
EMBLEM_WIDTH = 4.2
EMBLEM_CENTRE = (EMBLEM_WIDTH / 3, BOX_SIDE / 2)
WRITING_HEIGHT = 6.5
# Points.
LINE_WEIGHT = 0.4


class _PointsTally(NamedTuple):
    caption: list[Span]
    # None if they are not known.
    points: int | None
    emblem: Sequence[Item] = ()

    @property
    def boxes(self) -> int:
        return self.points if self.points and self.points <= MOST_BOXES else 0


def hero_tallies(sheet: GmSheet, heroes: Sequence[Hero]) -> list[Slab]:
    """For those whose hit points are given."""
    tallies = [
        _PointsTally(
            sheet.figure(f"{hero.name}  ")
            + sheet.plain(f"{hp_name(hero, sheet.design.words)}\u00a0{hero.hp.value}"),
            hero.hp.value,
            sheet.emblem(hero_combatant(hero), EMBLEM_CENTRE),
        )
        for hero in heroes
        if hero.hp
    ]
    return with_gap(_grid(sheet, tallies, sheet.width), TABLE_GAP) if tallies else []


def wound_tallies(sheet: GmSheet, foes: Sequence[Foe]) -> list[Slab]:
    """For foes of one kind. Hit locations stand under the individual that they belong to."""
    totals = [tally for foe in foes for tally in _individuals(sheet, foe)]
    locations = [
        _PointsTally(sheet.plain(name), points)
        for name, points in foes[0].monster.hit_locations.items()
    ]
    if not locations:
        return with_gap(_grid(sheet, totals, sheet.width), TABLE_GAP)
    under_each = indent_slabs(_grid(sheet, locations, sheet.width - EMBLEM_WIDTH), EMBLEM_WIDTH)
    slabs: list[Slab] = []
    for total in totals:
        own = [slab._replace(keep=True) for slab in _grid(sheet, [total], sheet.width)]
        slabs += with_gap(own, TABLE_GAP) + under_each
    return slabs


def _individuals(sheet: GmSheet, foe: Foe) -> Iterator[_PointsTally]:
    usual = foe.monster.hp.value if foe.monster.hp else None
    emblem = sheet.emblem(foe_combatant(foe), EMBLEM_CENTRE)

    def caption(mark: str, points: object) -> list[Span]:
        amount = sheet.plain(f"{hp_name(foe.monster, sheet.design.words)}\u00a0{points or ''}")
        return sheet.figure(f"{mark}\u00a0\u00a0") + amount if mark else amount

    own_letter = letter(foe.serial)
    if foe.number > MOST_MEMBERS:
        each = ", ".join(map(str, foe.member_hp)) or usual
        yield _PointsTally(caption(f"{own_letter}×{foe.number}", each), None, emblem)
        return
    for member, points in enumerate(foe.member_hp or [usual] * foe.number, 1):
        mark = f"{own_letter}{member}" if foe.number > 1 else own_letter
        yield _PointsTally(caption(mark, points), points, emblem)


def _grid(sheet: GmSheet, tallies: Sequence[_PointsTally], width: float) -> list[Slab]:
    """As many side by side as there is room for. A line to count on takes the whole width."""
    margin = EMBLEM_WIDTH if any(tally.emblem for tally in tallies) else 0
    captions = max(Measured(tally.caption).longest_line for tally in tallies)
    indent = margin + min(captions, width * WIDEST_CAPTION_SHARE) + CAPTION_GAP
    needed = max(indent + tally.boxes * BOX_PITCH if tally.boxes else width for tally in tallies)
    cell_width = min(needed, width)
    across = int((width + COLUMN_GAP) // (cell_width + COLUMN_GAP)) or 1
    pitch = (width + COLUMN_GAP) / across
    cells = [_cell(sheet, tally, margin, indent, cell_width) for tally in tallies]
    rows = []
    for first in range(0, len(cells), across):
        row = cells[first : first + across]
        items = [Group(cell.items, column * pitch) for column, cell in enumerate(row)]
        rows.append(Slab(max(cell.height for cell in row), items, gap=ROW_GAP))
    return rows


def _cell(sheet: GmSheet, tally: _PointsTally, margin: float, indent: float, width: float) -> Slab:
    """The boxes count down, so the first that is not crossed off shows what is left."""
    room = width - indent
    if tally.boxes:
        left = tuple(map(str, range(tally.boxes, 0, -1)))
        marks = tick_boxes(sheet.design, left, room, BOX_SIDE, BOX_PITCH)
    else:
        grey = sheet.design.colour("muted")
        rule = line(0, WRITING_HEIGHT, room, WRITING_HEIGHT, grey, LINE_WEIGHT)
        marks = [Slab(WRITING_HEIGHT, [rule])]
    caption = indent_slabs(paragraph(tally.caption, indent - margin - CAPTION_GAP / 2), margin)
    cell = _with_caption(caption, marks, indent, width)
    return cell._replace(items=[*tally.emblem, *cell.items])


def _with_caption(caption: list[Slab], marks: Sequence[Slab], indent: float, width: float) -> Slab:
    drop = max(0.0, (BOX_SIDE - height_of(caption)) / 2)
    height = max(drop + height_of(caption), height_of(marks))
    items = [
        stack(caption, Box(0, drop, indent, height)),
        stack(marks, Box(indent, 0, width - indent, height)),
    ]
    return Slab(height, items)
