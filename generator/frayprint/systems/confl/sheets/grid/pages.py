"""Sets a form on as many sheets as it needs."""

from itertools import product

from frayprint.documents.design import Design
from frayprint.documents.frame import page_frame
from frayprint.documents.overflow import Overflow
from frayprint.systems.confl.sheets.grid.form import GridForm
from frayprint.systems.confl.sheets.grid.layout import best_layout
from frayprint.systems.confl.sheets.grid.table import GridTable
from frayprint.systems.confl.sheets.grid.widths import share_out_columns
from frayprint.typeset.page import Page

# Millimetres. For rules that have had to give way to the rows, and follow on a page of their own.
MOVED_RULE_WIDTH = 55.0


def grid_pages(design: Design, form: GridForm) -> list[Page]:
    layout = best_layout(design, form)
    overflow = Overflow(design, "confl")
    if not layout.has_strip:
        for rule in form.rules:
            overflow.add(rule.title, rule.slabs(MOVED_RULE_WIDTH), MOVED_RULE_WIDTH)
    column_shares = share_out_columns(design, form.columns, layout.column_room())
    sheets = list(product(column_shares, layout.share_out_rows()))
    pages = []
    for number, (blocks, rows) in enumerate(sheets, 1):
        frame = page_frame(design, layout.sheet, form.heading, layout.footing(number, len(sheets)))
        notes = form.notes if number == 1 else ""
        table = GridTable(layout, blocks, rows, overflow).items(notes)
        pages.append(Page(layout.sheet, frame.items + table))
    return pages + overflow.pages(layout.sheet, form.heading, layout.footing(1, 1))
