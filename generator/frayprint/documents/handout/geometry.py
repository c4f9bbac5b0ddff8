"""Where a handout's text stands on its pages."""

from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.handout.booklet import booklet_page_size
from frayprint.documents.handout.front_matter import FrontMatter
from frayprint.typeset.columns import column_width
from frayprint.typeset.page import Box, Size

# Millimetres. A page narrower than this has one column, smaller type and smaller margins.
NARROW_PAGE = 170
# On a page with a side shorter than this, the margins shrink with it.
SMALL_PAGE = 139
LEAST_SIDE_MARGIN = 8
# Above and below, where the running head and the page number stand.
LEAST_END_MARGIN = 12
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
    # Between the columns.
    gutter: float
    is_narrow: bool
    # The number of the first page of text. A cover is page 1, so odd pages are right-hand ones.
    first_page: int = 1
    # How far a picture that fills the page runs past its edges.
    bleed: float = 0
    is_booklet: bool = False

    def area_of(self, page_number: int) -> Box:
        """A left-hand page mirrors the margins of a right-hand one."""
        if page_number % 2:
            return self.area
        return self.area._replace(x=self.sheet.width - self.area.right)

    @property
    def binding(self) -> float:
        """What the inner margin has more than the outer."""
        return self.area.x - (self.sheet.width - self.area.right)

    @property
    def column_width(self) -> float:
        return column_width(self.area.width, self.columns, self.gutter)


def handout_geometry(design: Design, front: FrontMatter, is_booklet: bool) -> HandoutGeometry:
    sheet = booklet_page_size(design.paper) if is_booklet else design.paper
    is_narrow = sheet.width < NARROW_PAGE
    side = end = design.theme.margins["handout"]
    if min(sheet) < NARROW_PAGE:
        side = end = side * NARROW_MARGIN_SCALE
    if min(sheet) < SMALL_PAGE:
        side = min(side, max(LEAST_SIDE_MARGIN, side * min(sheet) / SMALL_PAGE))
        end = min(end, max(LEAST_END_MARGIN, side))
    area = Box(
        side + front.gutter,
        end + ROOM_FOR_RUNNING_HEAD,
        sheet.width - 2 * side - front.gutter,
        sheet.height - 2 * end - (ROOM_FOR_RUNNING_HEAD + ROOM_FOR_PAGE_NUMBER),
    )
    return HandoutGeometry(
        sheet,
        area,
        columns=1 if is_narrow else front.columns or USUAL_COLUMNS,
        gutter=design.theme.spacing.between_columns,
        is_narrow=is_narrow,
        first_page=2 if front.cover else 1,
        bleed=0 if is_booklet else front.bleed,
        is_booklet=is_booklet,
    )
