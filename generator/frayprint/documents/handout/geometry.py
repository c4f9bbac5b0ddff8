"""Where a handout's text stands on its pages."""

from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.handout.booklet import booklet_page_size
from frayprint.typeset.columns import column_width
from frayprint.typeset.page import Box, Size

# Millimetres. A page narrower than this has one column, smaller type and smaller margins.
NARROW_PAGE = 170
# Millimetres added to the margins above and below.
ROOM_FOR_RUNNING_HEAD = 3
ROOM_FOR_PAGE_NUMBER = 1

NARROW_MARGIN_SCALE = 0.8
USUAL_COLUMNS = 2


class HandoutGeometry(NamedTuple):
    sheet: Size
    # The page within its margins.
    area: Box
    columns: int
    gutter: float
    is_narrow: bool

    @property
    def column_width(self) -> float:
        return column_width(self.area.width, self.columns, self.gutter)


def handout_geometry(design: Design, columns: int | None, is_booklet: bool) -> HandoutGeometry:
    sheet = booklet_page_size(design.paper) if is_booklet else design.paper
    is_narrow = sheet.width < NARROW_PAGE
    margin = design.theme.margins["handout"]
    if is_narrow:
        margin *= NARROW_MARGIN_SCALE
        columns = 1
    height = sheet.height - 2 * margin - (ROOM_FOR_RUNNING_HEAD + ROOM_FOR_PAGE_NUMBER)
    area = Box(margin, margin + ROOM_FOR_RUNNING_HEAD, sheet.width - 2 * margin, height)
    gutter = design.theme.spacing.between_columns
    return HandoutGeometry(sheet, area, columns or USUAL_COLUMNS, gutter, is_narrow)
