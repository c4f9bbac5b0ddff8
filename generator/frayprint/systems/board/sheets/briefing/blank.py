"""A GM's sheet to fill in by hand, with the same columns as a printed one."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from frayprint.documents.sheets.frame import subhead
from frayprint.documents.tick_boxes import tick_boxes
from frayprint.systems.board.sheets.briefing.sheet import TABLE_GAP, GmSheet
from frayprint.systems.board.sheets.briefing.start import COLUMN_TITLES
from frayprint.systems.board.sheets.briefing.tallies import BOX_PITCH, BOX_SIDE
from frayprint.typeset.column_widths import Column
from frayprint.typeset.flow import Slab, height_of
from frayprint.typeset.page import Group, Item
from frayprint.typeset.shapes import line
from frayprint.typeset.table import RULE_WEIGHT, TableSetter
from frayprint.typeset.text import Align, Measured

ORDER_TITLES = (*COLUMN_TITLES, "gm_sheet.hp")
ORDER_SHARES = (44, 26, 25, 13, 15, 18, 23, 26)
FOE_TITLES = ("board.name", "gm_sheet.weapon", "gm_sheet.skill", "gm_sheet.damage", "gm_sheet.hp")
FOE_SHARES = (35, 35, 13, 22, 85)
# Of the height, what the opening order gets. The foes have the rest.
ORDER_SHARE = 0.45
# Each foe has a line for each of two weapons, and a row of boxes beside each.
LINES_TO_A_FOE = 2
# Millimetres.
SECTION_GAP = 5.0
BOX_MARGIN = 1.2


def blank_fight(sheet: GmSheet, height: float) -> list[Slab]:
    """As many lines as the height has room for."""
    line_height = sheet.design.theme.spacing.writing_line
    order = _head(sheet, "board.order", ORDER_TITLES, ORDER_SHARES, gap=0)
    row = _row(sheet, ORDER_SHARES, line_height)
    order += [row] * int((height * ORDER_SHARE - height_of(order)) // line_height)
    slabs = order + _head(sheet, "ring.opponents", FOE_TITLES, FOE_SHARES, SECTION_GAP)
    foe = _foe_row(sheet, line_height)
    return slabs + [foe] * int((height - height_of(slabs)) // foe.height)


def _head(
    sheet: GmSheet, title_key: str, column_keys: Sequence[str], shares: Sequence[int], gap: float
) -> list[Slab]:
    design = sheet.design
    ruling = design.ruling()
    titles = [Measured(sheet.column_title(design.words(key))) for key in column_keys]
    edges = pairwise([0, *_column_edges(sheet, shares), sheet.width])
    columns = [Column(left + ruling.across, right - left - ruling.across) for left, right in edges]
    aligns: list[Align] = ["left"] * len(titles)
    head = TableSetter(sheet.width, columns, aligns, ruling).slabs([titles], TABLE_GAP)
    return subhead(design, design.words(title_key), sheet.width, "board", gap) + head


def _column_edges(sheet: GmSheet, shares: Sequence[int]) -> list[float]:
    """Where each column but the first starts."""
    return [sheet.width * share / sum(shares) for share in accumulate(shares[:-1])]


def _row(sheet: GmSheet, shares: Sequence[int], height: float) -> Slab:
    grey = sheet.design.colour("rule")
    dividers = [line(x, 0, x, height, grey, RULE_WEIGHT) for x in _column_edges(sheet, shares)]
    return Slab(height, [*dividers, line(0, height, sheet.width, height, grey, RULE_WEIGHT)])


def _foe_row(sheet: GmSheet, line_height: float) -> Slab:
    """The boxes count down, as on a printed sheet: cross off those above the foe's hit points."""
    design = sheet.design
    row = _row(sheet, FOE_SHARES, line_height * LINES_TO_A_FOE)
    weapon_edge, *_, points_edge = _column_edges(sheet, FOE_SHARES)
    grey = design.colour("rule")
    items: list[Item] = [
        line(weapon_edge, line_height, points_edge, line_height, grey, RULE_WEIGHT)
    ]
    left = points_edge + BOX_MARGIN
    across = int((sheet.width - left) // BOX_PITCH)
    points = tuple(map(str, range(across * LINES_TO_A_FOE, 0, -1)))
    top = line_height - BOX_PITCH * LINES_TO_A_FOE / 2
    rows = tick_boxes(design, points, across * BOX_PITCH, BOX_SIDE, BOX_PITCH)
    items += [Group(boxes.items, left, top + index * BOX_PITCH) for index, boxes in enumerate(rows)]
    return row._replace(items=[*row.items, *items])
