"""The page of one side's board: the dial, and under it the opening order and how to set up."""

from frayprint.documents.design import Design
from frayprint.documents.frame import Footing, Heading, page_frame
from frayprint.documents.overflow import Overflow
from frayprint.documents.ruler import ruler
from frayprint.systems.board.rules.positions import is_on_star
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.sheets.contents import BoardContents
from frayprint.systems.board.sheets.costs import draw_costs
from frayprint.systems.board.sheets.dial import SCALE_ROOM, Dial
from frayprint.systems.board.sheets.enlarging import BoardFormat
from frayprint.systems.board.sheets.panels import order_panel, setup_panel
from frayprint.systems.board.sheets.start_labels import draw_start_labels
from frayprint.typeset.page import Box, Group, Item, Page, Size
from frayprint.typeset.text import label

# Millimetres.
# What the head, the panels and the foot take, so that every board has the same ring.
HEIGHT_AROUND_RING = 92.0
GUTTER = 9.0
SCALE_CAPTION_BASELINE = 4.0
ROOMY_GAP_UNDER_DIAL = 5.0
TIGHT_GAP_UNDER_DIAL = 1.0
ROOM_FOR_RULER = 3.5
RULER_WIDTH_WITH_CAPTION = 80.0
RULER_DROP = 0.6

# The gap under the dial is roomy for so few rows in so many millimetres.
ROOMY_ROWS = 6
ROOMY_HEIGHT = 58.0


def board_dial(design: Design, rules: BoardSettings, sheet: Size) -> Dial:
    area = design.area(sheet)
    diameter_with_scale = min(area.width, area.height - HEIGHT_AROUND_RING + 2 * SCALE_ROOM)
    return Dial(design, rules, radius=diameter_with_scale / 2 - SCALE_ROOM)


def board_pages(
    design: Design,
    rules: BoardSettings,
    board: BoardContents,
    subtitle: str,
    board_format: BoardFormat,
) -> list[Page]:
    """The board, and after it any page that its panels run over to."""
    sheet = board_format.sheet
    heading = Heading(board.side_name, subtitle, "board")
    footing = Footing("", design.words("credit.board"), board.srd)
    frame = page_frame(design, sheet, heading, footing)
    body = frame.body
    dial = board_dial(design, rules, sheet)

    left = _left_panel(body, dial, len(board.order))
    right = left._replace(x=left.right + GUTTER, height=left.height - ROOM_FOR_RULER)
    ruler_x = min(right.x, body.right - RULER_WIDTH_WITH_CAPTION)
    overflow = Overflow(design, "board")
    items = [
        *frame.items,
        *_scale_caption(design, body),
        Group(_draw_dial(dial, board), sheet.width / 2, body.y + dial.radius_with_scale),
        *order_panel(design, board, left, overflow),
        setup_panel(design, rules, board, right, overflow),
        *ruler(design, ruler_x, body.bottom + RULER_DROP, board_format.enlargement),
    ]
    return [Page(sheet, items), *overflow.pages(design.paper, heading, footing)]


def _draw_dial(dial: Dial, board: BoardContents) -> list[Item]:
    is_star_taken = any(is_on_star(start.position, dial.rules) for start in board.starts)
    return [*dial.draw(is_star_taken), draw_costs(dial), *draw_start_labels(dial, board.starts)]


def _scale_caption(design: Design, body: Box) -> list[Item]:
    style = design.style("small", colour="muted")
    baseline = body.y + SCALE_CAPTION_BASELINE
    return [*label(design.words("board.scale"), style, body.right, baseline, "right")]


def _left_panel(body: Box, dial: Dial, rows: int) -> Box:
    dial_bottom = body.y + 2 * dial.radius_with_scale
    is_roomy = rows <= ROOMY_ROWS and body.bottom - dial_bottom > ROOMY_HEIGHT
    top = dial_bottom + (ROOMY_GAP_UNDER_DIAL if is_roomy else TIGHT_GAP_UNDER_DIAL)
    return Box(body.x, top, (body.width - GUTTER) / 2, body.bottom - top)
