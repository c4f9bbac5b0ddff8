"""Where a handout's text stands on its pages."""

from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.handout.booklet import booklet_page_size
from frayprint.documents.handout.front_matter import FrontMatter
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
    # A right-hand page within its margins.
    area: Box
    columns: int
    gutter: float
    is_narrow: bool
    # The number of the first page of text. A cover is page 1, so odd pages are right-hand ones.
    first_page: int = 1

    def area_of(self, page_number: int) -> Box:
        """A left-hand page mirrors the margins of a right-hand one."""
        if page_number % 2:
            return self.area
        return self.area._replace(x=self.sheet.width - self.area.right)

    @property
    def column_width(self) -> float:
        return column_width(self.area.width, self.columns, self.gutter)


def handout_geometry(design: Design, front: FrontMatter, is_booklet: bool) -> HandoutGeometry:
    sheet = booklet_page_size(design.paper) if is_booklet else design.paper
    is_narrow = sheet.width < NARROW_PAGE
    margin = design.theme.margins["handout"]
    columns = front.columns or USUAL_COLUMNS
    if is_narrow:
        margin *= NARROW_MARGIN_SCALE
        columns = 1
    height = sheet.height - 2 * margin - (ROOM_FOR_RUNNING_HEAD + ROOM_FOR_PAGE_NUMBER)
    width = sheet.width - 2 * margin - front.gutter
    area = Box(margin + front.gutter, margin + ROOM_FOR_RUNNING_HEAD, width, height)
    gutter = design.theme.spacing.between_columns
    return HandoutGeometry(sheet, area, columns, gutter, is_narrow, 2 if front.cover else 1)
