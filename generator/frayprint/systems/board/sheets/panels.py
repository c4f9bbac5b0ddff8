"""The two panels under a board's dial: the opening order, and how to set up and count laps."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.reusing import once_per_design
from frayprint.documents.sheets.frame import subhead
from frayprint.documents.sheets.overflow import Overflow
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.sheets.contents import BoardContents, OrderRow
from frayprint.typeset.flow import Slab, height_of, paragraph
from frayprint.typeset.page import Box, Group, Item
from frayprint.typeset.shapes import line, rectangle
from frayprint.typeset.stacking import stack
from frayprint.typeset.table import table
from frayprint.typeset.text import Align, Span, label


class _OrderFit(NamedTuple):
    type_size: float
    # Millimetres over and under the text of a row.
    padding: float


ROOMY_ORDER = _OrderFit(type_size=9, padding=0.8)
TIGHT_ORDER = _OrderFit(type_size=7.5, padding=0.2)
NAME_COLUMN = 1

# Points.
REMARK_SIZE = 7
SETUP_SIZES = ("body", "small", 7)
WRITING_LINE_WEIGHT = 0.35

# Millimetres.
NOT_PLACED_GAP = 1.2
TURNS_GAP = 0.8
LAPS_TITLE_GAP = 1.5
LAP_ROW_GAP = 1.0
LEAST_LAP_PITCH = 8.8
LAP_BOX_GAP = 1.0
LAP_BOX_HEIGHT = 6.0
LAP_BOX_CORNER = 0.8
LAP_TIME_BASELINE = 5.0

# Times the type size.
SETUP_LEADING = 1.15
LAPS_TITLE_LEADING = 1.1


def order_panel(design: Design, board: BoardContents, box: Box, overflow: Overflow) -> list[Item]:
    """A board with no one on it gets lines to write the order on."""
    title = design.words("board.order")
    heading = subhead(design, title, box.width, "board")
    room = box._replace(y=box.y + height_of(heading), height=box.height - height_of(heading))
    slabs = _order_table(design, board, room.width, ROOMY_ORDER)
    if height_of(slabs) > room.height:
        slabs = _order_table(design, board, room.width, TIGHT_ORDER)
    items: list[Item] = [stack(heading, box), overflow.fit(title, slabs, room)]
    if not board.order:
        items += _writing_lines(design, room, top=room.y + height_of(slabs))
    return items


def _order_table(design: Design, board: BoardContents, width: float, fit: _OrderFit) -> list[Slab]:
    words = design.words
    shows_skill = any(row.combat_skill is not None for row in board.order)
    titles = ["", words("board.name"), words("board.dexterity")]
    aligns: list[Align] = ["right", "left", "right"]
    if shows_skill:
        titles.append(words("board.skill"))
        aligns.append("right")
    head = [[(title.upper(), design.style("label", "bold", "muted"))] for title in titles]
    rows = [_order_cells(design, row, fit.type_size, shows_skill) for row in board.order]
    slabs = table([head, *rows], aligns, width, design.ruling(fit.padding), stretch=NAME_COLUMN)
    if board.not_placed:
        not_placed = design.phrase("board.not_placed", "small", names=board.not_placed)
        slabs += paragraph(not_placed, width, gap=NOT_PLACED_GAP)
    return slabs


def _order_cells(design: Design, row: OrderRow, size: float, shows_skill: bool) -> list[list[Span]]:
    names = (row.names, design.style(size, "bold"))
    remarks = (f"  {row.remarks}", design.style(REMARK_SIZE, "italic", "muted"))
    cells = [
        [(str(row.turn), design.style(size, "bold", "board"))],
        [names, remarks],
        [(str(row.dexterity), design.style(size))],
    ]
    if shows_skill:
        skill = "" if row.combat_skill is None else str(row.combat_skill)
        cells.append([(skill, design.style(size))])
    return cells


def _writing_lines(design: Design, room: Box, top: float) -> list[Item]:
    pitch = design.theme.spacing.writing_line
    count = int((room.bottom - top) // pitch)
    heights = (top + number * pitch for number in range(1, count + 1))
    colour = design.colour("rule")
    return [line(room.x, y, room.right, y, colour, WRITING_LINE_WEIGHT) for y in heights]


def setup_panel(design: Design, rules: BoardSettings, box: Box, overflow: Overflow) -> Group:
    slabs = _setup_slabs(design, rules, box.width, box.height)
    return overflow.fit(design.words("board.setup"), slabs, box)


@once_per_design
def _setup_slabs(
    design: Design, rules: BoardSettings, width: float, height: float
) -> Sequence[Slab]:
    """In the largest type that fits."""
    heading = subhead(design, design.words("board.setup"), width, "board")
    laps = _lap_counter(design, rules, width)
    steps = rules.cost("be_surprised")
    for size in SETUP_SIZES:
        text = design.phrase(f"ring.setup_{rules.surprise_from}", size, steps=steps)
        slabs = heading + paragraph(text, width, leading=SETUP_LEADING)
        turns = design.phrase("ring.turns", size)
        slabs += paragraph(turns, width, gap=TURNS_GAP, leading=SETUP_LEADING) + laps
        if height_of(slabs) <= height:
            break
    return slabs


def _lap_counter(design: Design, rules: BoardSettings, width: float) -> list[Slab]:
    title = [(f"{design.words('board.laps')}  ", design.style("heading", "title", "board"))]
    title += design.phrase("ring.lap", "small", "muted", seconds=rules.lap_seconds)
    heading = paragraph(title, width, gap=LAPS_TITLE_GAP, leading=LAPS_TITLE_LEADING, keep=True)
    return [*heading, Slab(LAP_BOX_HEIGHT, _lap_boxes(design, rules, width), gap=LAP_ROW_GAP)]


def _lap_boxes(design: Design, rules: BoardSettings, width: float) -> list[Item]:
    """As many as fill the width, each with the time that has gone by at the end of its lap."""
    width_with_last_gap = width + LAP_BOX_GAP
    count = int(width_with_last_gap // LEAST_LAP_PITCH)
    pitch = width_with_last_gap / count
    style = design.style("fine_print", colour="muted")
    items: list[Item] = []
    for lap in range(count):
        box = Box(lap * pitch, 0, pitch - LAP_BOX_GAP, LAP_BOX_HEIGHT)
        middle, _ = box.centre
        time = design.words("board.seconds", seconds=(lap + 1) * rules.lap_seconds)
        items.append(rectangle(box, LAP_BOX_CORNER, stroke=design.colour("rule")))
        items += label(time, style, middle, LAP_TIME_BASELINE, "centre")
    return items
