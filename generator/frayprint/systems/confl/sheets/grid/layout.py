"""The measures of a form on its paper: which way the sheet lies, and how tall the rows are."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.reusing import once_per_design
from frayprint.documents.sheets.frame import Footing, page_frame
from frayprint.documents.sheets.strip import rule_strip
from frayprint.scenario.editions import all_versions
from frayprint.systems.confl.sheets.grid.form import GridForm, HeroRow
from frayprint.systems.confl.sheets.grid.mobs import LEAST_LINE, lines_wanted
from frayprint.systems.confl.sheets.grid.widths import ColumnRoom
from frayprint.typeset.fitting import fit_paragraph
from frayprint.typeset.flow import Slab, height_of
from frayprint.typeset.page import Size
from frayprint.typeset.text import Span
from frayprint.words import join_parts

# Widths, in millimetres. A row starts with its number, the hero's name and one figure.
NUMBER_WIDTH = 5.0
FIGURE_WIDTH = 10.0
NAMES_WIDTH = 46.0
MARKS_WIDTH = 30.0
WIDE_BODY = 240.0
WIDE_NAMES_WIDTH = 53.0
WIDE_MARKS_WIDTH = 30.0
# Upright, a sheet this narrow has room for too few monsters to be worth the rules.
NARROW_SHEET = 170.0

# Heights, in millimetres.
LEAST_ROW = 7.0
TALLEST_NAME = 5.5
ROW_PADDING = 1.2
# Under the band: the least that will do, and what is worth turning the sheet upright for.
LEAST_LOWER = 42.0
FAIR_LOWER = 62.0
LOWER_WITHOUT_SUMMARIES = 32.0
# Neither a large mob nor the first spare row leaves the summaries less than this.
KEPT_FROM_MOBS = 34.0
KEPT_FROM_SPARE_ROW = 68.0
AROUND_SUMMARY = 2.2
# Further spare rows and taller ones leave this much to count in, and this much to the corner.
AMPLE_COUNTING = 30.0
AMPLE_CORNER = 84.0
BLANK_SHEET_CORNER = 52.0

# Points. A long name shrinks, and takes its description with it below the threshold.
SMALLER_NAME_SIZES = (9.5, 8)
SMALL_NAME_THRESHOLD = 9
DESCRIPTION_SIZE = 7.5
SMALL_DESCRIPTION_SIZE = 7

NAME_LEADING = 1.05
SPARE_ROWS = 2
BLANK_SHEET_ROWS = 8
LEAST_BLANK_SHEET_ROWS = 4
# Lines to count damage on.
LEAST_LINES = 3
FAIR_LINES = 4
# The rows' share of the height that is left over.
ROWS_SHARE = 0.5
# The foot is measured with the longest sheet number that it is likely to get.
MANY_SHEETS = 99


class NumberedRow(NamedTuple):
    number: int
    row: HeroRow
    # The name and the description, set in type.
    text: Sequence[Slab]

    @property
    def least_height(self) -> float:
        return max(LEAST_ROW, height_of(self.text) + ROW_PADDING)


class SheetHeights(NamedTuple):
    # The heroes' rows and then the spare ones.
    rows: Sequence[float]
    band: float
    counting: float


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
        self.strip = (
            rule_strip(design, form.rules, self.body.width, "confl") if has_strip else Slab(0)
        )
        self.rows = [
            NumberedRow(
                number, row, _row_text(design, row.hero.name, row.description, self.text_width)
            )
            for number, row in enumerate(form.rows, 1)
        ]
        self.table_height = self.body.height - self.strip.height - self.strip.gap
        self.has_summaries = any(column.summary for column in form.columns)
        self.least_lower = LEAST_LOWER if self.has_summaries else LOWER_WITHOUT_SUMMARIES
        self.room_for_rows = self.table_height - form.band_height - self.least_lower
        self.row_shares = self._share_out_rows()
        tallest = max(map(_least_height, self.row_shares)) or LEAST_BLANK_SHEET_ROWS * LEAST_ROW
        # What the rows and the band leave, at their least.
        self.lower_height = self.table_height - form.band_height - tallest

    def holds_all_rows(self, lower_height: float) -> bool:
        return len(self.row_shares) == 1 and self.lower_height >= lower_height

    def footing(self, number: int, count: int) -> Footing:
        words = self.design.words
        form = self.form
        sheet = words("common.sheet", number=number, count=count) if count > 1 else ""
        of_monsters = all_versions(column.foe.monster.srd for column in form.columns)
        of_heroes = all_versions(row.hero.srd for row in form.rows)
        what = join_parts((form.footer_name, sheet), " · ")
        return Footing(what, words("credit.confl"), of_monsters | of_heroes)

    def _share_out_rows(self) -> list[list[NumberedRow]]:
        """The rows of each sheet. Most often one sheet takes them all."""
        sheets: list[list[NumberedRow]] = [[]]
        for row in self.rows:
            if sheets[-1] and _least_height([*sheets[-1], row]) > self.room_for_rows:
                sheets.append([])
            sheets[-1].append(row)
        return sheets

    def column_room(self) -> ColumnRoom:
        """The lines to count on come first, and the summaries may have the rest."""
        lines = FAIR_LINES if self.lower_height >= FAIR_LOWER else LEAST_LINES
        for_mobs = max((lines_wanted(column.foe) for column in self.form.columns), default=0)
        lines = max(lines, min(for_mobs, int((self.lower_height - KEPT_FROM_MOBS) // LEAST_LINE)))
        height = self.lower_height - lines * LEAST_LINE - AROUND_SUMMARY
        if height - LEAST_ROW >= KEPT_FROM_SPARE_ROW:
            height -= LEAST_ROW
        width = self.body.width - self.margin_width
        return ColumnRoom(width, self.form.narrowest_column, height, lines)

    def heights(self, rows: list[NumberedRow], band: float, summary: float) -> SheetHeights:
        """For a sheet whose band and tallest summary would like these heights."""
        counting = self.column_room().lines * LEAST_LINE
        heights = [row.least_height for row in rows]
        free = self.table_height - band - sum(heights)
        if summary:
            summary = min(summary + AROUND_SUMMARY, free - counting)
        least_corner = FAIR_LOWER if rows else LEAST_LOWER
        if free - LEAST_ROW >= max(summary + counting, least_corner):
            heights.append(LEAST_ROW)
            free -= LEAST_ROW
        corner = AMPLE_CORNER if self.form.columns else BLANK_SHEET_CORNER
        slack = max(0, free - max(summary + max(counting, AMPLE_COUNTING), corner))
        wanted = len(rows) + SPARE_ROWS if rows else BLANK_SHEET_ROWS
        spares = max(0, min(wanted - len(heights), int(slack // LEAST_ROW)))
        heights += [LEAST_ROW] * spares
        extra = (slack - spares * LEAST_ROW) * ROWS_SHARE / max(1, len(heights))
        ample = self.design.theme.spacing.hero_row
        heights = [max(height, min(ample, height + extra)) for height in heights]
        return SheetHeights(heights, band, self.table_height - sum(heights) - band - summary)


@once_per_design
def _row_text(design: Design, name: str, description: str, width: float) -> Sequence[Slab]:
    def spans_at(size: float) -> list[Span]:
        small = DESCRIPTION_SIZE if size > SMALL_NAME_THRESHOLD else SMALL_DESCRIPTION_SIZE
        return [
            (f"{name}  ", design.style(size, "bold")),
            (description, design.style(small, colour="muted")),
        ]

    sizes = (design.size("name"), *SMALLER_NAME_SIZES)
    return fit_paragraph(spans_at, sizes, width, TALLEST_NAME, leading=NAME_LEADING)


def best_layout(design: Design, form: GridForm) -> GridLayout:
    """On its side if the rows fit, else upright. The rules give way before the rows are parted."""
    upright = design.paper
    on_its_side = upright.turned()
    layout = GridLayout(design, form, on_its_side, has_strip=True)
    is_narrow = upright.width <= NARROW_SHEET
    wants_more = layout.has_summaries and not is_narrow
    if layout.holds_all_rows(FAIR_LOWER if wants_more else layout.least_lower):
        return layout
    ways = [(on_its_side, False)] if is_narrow else [(upright, True), (on_its_side, False)]
    for sheet, has_strip in ways:
        layout = GridLayout(design, form, sheet, has_strip=has_strip)
        if layout.holds_all_rows(layout.least_lower):
            return layout
    return GridLayout(design, form, upright, has_strip=False)


def _least_height(rows: list[NumberedRow]) -> float:
    return sum(row.least_height for row in rows)
