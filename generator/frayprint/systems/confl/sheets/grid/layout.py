"""The measures of a form on its paper: which way the sheet lies, and how tall the rows are."""

from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.frame import Footing, page_frame
from frayprint.scenario.editions import all_versions
from frayprint.systems.confl.sheets.grid.form import GridForm, HeroRow
from frayprint.systems.confl.sheets.grid.strip import rule_strip
from frayprint.systems.confl.sheets.grid.widths import ColumnRoom
from frayprint.typeset.flow import Slab, fit_paragraph, height_of
from frayprint.typeset.page import Size
from frayprint.typeset.text import Span
from frayprint.words import join_parts

# Widths, in millimetres. A row starts with its number, the hero's name and one figure.
NUMBER_WIDTH = 5.5
FIGURE_WIDTH = 8.0
NAMES_WIDTH = 44.0
MARKS_WIDTH = 32.0
WIDE_BODY = 240.0
WIDE_NAMES_WIDTH = 52.0
WIDE_MARKS_WIDTH = 36.0
# Upright, a sheet this narrow has room for too few monsters to be worth the rules.
NARROW_SHEET = 170.0

# Heights, in millimetres.
LEAST_ROW = 7.0
TALLEST_NAME = 5.5
ROW_PADDING = 1.2
LEAST_BAND = 31.0
MOST_BAND = 46.0
LEAST_COUNTING = 26.0
# The room to count in that tick boxes and spare rows both leave.
KEPT_FOR_COUNTING = 10.0

# Points. A long name shrinks, and takes its description with it below the threshold.
SMALLER_NAME_SIZES = (9.5, 8)
SMALL_NAME_THRESHOLD = 9
DESCRIPTION_SIZE = 7.5
SMALL_DESCRIPTION_SIZE = 7

NAME_LEADING = 1.05
SPARE_ROWS = 2
BLANK_SHEET_ROWS = 8
LEAST_BLANK_SHEET_ROWS = 4
# The shares of the height that is left over.
ROWS_SHARE = 0.4
TICKS_SHARE = 1 / 3
# The foot is measured with the longest sheet number that it is likely to get.
MANY_SHEETS = 99


class NumberedRow(NamedTuple):
    number: int
    row: HeroRow
    # The name and the description, set in type.
    text: list[Slab]

    @property
    def least_height(self) -> float:
        return max(LEAST_ROW, height_of(self.text) + ROW_PADDING)


class GridLayout:
    def __init__(self, design: Design, form: GridForm, sheet: Size, *, has_strip: bool) -> None:
        self.design = design
        self.form = form
        self.sheet = sheet
        self.has_strip = has_strip
        footing = self.footing(MANY_SHEETS, MANY_SHEETS)
        self.body = page_frame(design, sheet, form.heading, footing).body
        is_wide = self.body.width > WIDE_BODY
        self.names_width = WIDE_NAMES_WIDTH if is_wide else NAMES_WIDTH
        self.marks_width = WIDE_MARKS_WIDTH if is_wide else MARKS_WIDTH
        self.margin_width = self.names_width + self.marks_width
        self.text_width = self.names_width - NUMBER_WIDTH - FIGURE_WIDTH
        self.strip = rule_strip(design, form.rules, self.body.width) if has_strip else Slab(0)
        self.rows = [
            NumberedRow(number, row, self._row_text(row)) for number, row in enumerate(form.rows, 1)
        ]
        self.table_height = self.body.height - self.strip.height - self.strip.gap
        # What the rows may take, and what they leave of it.
        self.room_for_rows = self.table_height - LEAST_BAND - LEAST_COUNTING
        self.slack = self.room_for_rows - _least_height(self.rows)

    @property
    def holds_all_rows(self) -> bool:
        return self.slack >= (0 if self.rows else LEAST_BLANK_SHEET_ROWS * LEAST_ROW)

    def footing(self, number: int, count: int) -> Footing:
        words = self.design.words
        form = self.form
        sheet = words("common.sheet", number=number, count=count) if count > 1 else ""
        of_monsters = all_versions(column.foe.monster.srd for column in form.columns)
        of_heroes = all_versions(row.hero.srd for row in form.rows)
        what = join_parts((form.footer_name, sheet), " · ")
        return Footing(what, words("credit.confl"), of_monsters | of_heroes)

    def share_out_rows(self) -> list[list[NumberedRow]]:
        """The rows of each sheet. Most often one sheet takes them all."""
        sheets: list[list[NumberedRow]] = [[]]
        for row in self.rows:
            if sheets[-1] and _least_height([*sheets[-1], row]) > self.room_for_rows:
                sheets.append([])
            sheets[-1].append(row)
        return sheets

    def column_room(self) -> ColumnRoom:
        """What the rows leave goes to spare rows first, then to the band, then to tick boxes."""
        band = min(MOST_BAND, LEAST_BAND + max(0, self.slack - SPARE_ROWS * LEAST_ROW))
        left_over = max(0, self.slack - (band - LEAST_BAND))
        return ColumnRoom(
            width=self.body.width - self.margin_width,
            narrowest_column=self.form.narrowest_column,
            head_height=band,
            ticks_height=LEAST_COUNTING - KEPT_FOR_COUNTING + left_over * TICKS_SHARE,
        )

    def row_heights(self, rows: list[NumberedRow], band_height: float) -> list[float]:
        """The heroes' rows and then the spare ones, taller where there is room to give."""
        room = self.table_height - band_height - LEAST_COUNTING
        heights = [row.least_height for row in rows]
        if rows:
            spares = min(SPARE_ROWS, (room - sum(heights) - KEPT_FOR_COUNTING) // LEAST_ROW)
        else:
            spares = min(BLANK_SHEET_ROWS, room // LEAST_ROW)
        heights += [LEAST_ROW] * max(0, int(spares))
        extra = max(0, room - sum(heights)) * ROWS_SHARE / max(1, len(heights))
        ample = self.design.theme.spacing.hero_row
        return [max(height, min(ample, height + extra)) for height in heights]

    def _row_text(self, row: HeroRow) -> list[Slab]:
        design = self.design

        def spans_at(size: float) -> list[Span]:
            small = DESCRIPTION_SIZE if size > SMALL_NAME_THRESHOLD else SMALL_DESCRIPTION_SIZE
            return [
                (f"{row.hero.name}  ", design.style(size, "bold")),
                (row.description, design.style(small, colour="muted")),
            ]

        sizes = (design.size("name"), *SMALLER_NAME_SIZES)
        return fit_paragraph(spans_at, sizes, self.text_width, TALLEST_NAME, leading=NAME_LEADING)


def best_layout(design: Design, form: GridForm) -> GridLayout:
    """On its side if the rows fit, else upright. The rules give way before the rows are parted."""
    upright = design.paper
    on_its_side = upright.turned()
    ways = [(on_its_side, True), (upright, True), (on_its_side, False)]
    if upright.width <= NARROW_SHEET:
        ways.remove((upright, True))
    for sheet, has_strip in ways:
        layout = GridLayout(design, form, sheet, has_strip=has_strip)
        if layout.holds_all_rows:
            return layout
    return GridLayout(design, form, upright, has_strip=False)


def _least_height(rows: list[NumberedRow]) -> float:
    return sum(row.least_height for row in rows)
