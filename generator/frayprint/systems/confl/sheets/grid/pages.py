"""Sets a form on as many sheets as it needs."""

from itertools import product
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.sheets.frame import page_frame
from frayprint.documents.sheets.overflow import Overflow
from frayprint.scenario.monsters import Monster
from frayprint.systems.confl.sheets.grid.form import GridForm
from frayprint.systems.confl.sheets.grid.layout import best_layout
from frayprint.systems.confl.sheets.grid.table import GridTable
from frayprint.systems.confl.sheets.grid.widths import share_out_columns
from frayprint.typeset.page import Page

# Millimetres. For rules that have had to give way to the rows, and follow on a page of their own.
MOVED_RULE_WIDTH = 55.0


class GridPages(NamedTuple):
    sheets: list[Page]
    # For what did not fit its box.
    continued: list[Page]
    # Those whose summaries lost lines.
    shortened: list[Monster]


def grid_pages(design: Design, form: GridForm, *, moves_rules: bool = True) -> GridPages:
    """Rules that the sheet has no room for are moved to a further page, or else left out."""
    layout = best_layout(design, form)
    overflow = Overflow(design, "confl")
    if moves_rules and not layout.has_strip:
        for rule in form.rules:
            overflow.add(rule.title, rule.slabs(MOVED_RULE_WIDTH), MOVED_RULE_WIDTH)
    column_shares = share_out_columns(design, form.columns, layout.column_room())
    sheets = list(product(column_shares, layout.row_shares))
    pages = []
    shortened = []
    for number, (blocks, rows) in enumerate(sheets, 1):
        frame = page_frame(design, layout.sheet, form.heading, layout.footing(number, len(sheets)))
        notes = form.notes if number == 1 else ""
        table = GridTable(layout, blocks, rows, overflow)
        pages.append(Page(layout.sheet, frame.items + table.items(notes)))
        shortened += table.shortened
    continued = overflow.pages(layout.sheet, form.heading, layout.footing(1, 1))
    return GridPages(pages, continued, shortened)
