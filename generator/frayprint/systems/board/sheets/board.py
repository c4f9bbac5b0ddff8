"""The page of one side's board: the dial, and under it a queue, the order and how to set up."""

from collections.abc import Sequence

from frayprint.documents.design import Design
from frayprint.documents.reusing import once_per_design
from frayprint.documents.sheets.frame import Footing, Heading, page_frame
from frayprint.documents.sheets.overflow import Overflow
from frayprint.documents.sheets.ruler import ruler
from frayprint.systems.board.rules.positions import is_on_star
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.sheets.contents import BoardContents
from frayprint.systems.board.sheets.costs import draw_costs
from frayprint.systems.board.sheets.dial import SCALE_ROOM, Dial
from frayprint.systems.board.sheets.enlarging import BoardFormat
from frayprint.systems.board.sheets.panels import order_panel, setup_panel
from frayprint.systems.board.sheets.queue import queue_strip
from frayprint.systems.board.sheets.signs import MOVE_SIGN_HEADROOM, move_sign, now_sign, setup_sign
from frayprint.systems.board.sheets.start_labels import draw_start_labels
from frayprint.typeset.page import Box, Group, Item, Page, Size

# Millimetres.
# What the head, the queue, panels and foot take, so that every board has the same ring.
HEIGHT_AROUND_RING = 97.0
GUTTER = 9.0
GAP_UNDER_DIAL = 1.5
GAP_UNDER_QUEUE = 1.5
ROOM_FOR_RULER = 3.5
RULER_WIDTH_WITH_CAPTION = 80.0
RULER_DROP = 0.6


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
    heading = Heading(board.side_name or design.words("board.title"), subtitle, "board")
    footing = Footing(design.words("board.title"), design.words("credit.board"), board.srd)
    frame = page_frame(design, sheet, heading, footing)
    body = frame.body
    dial = board_dial(design, rules, sheet)

    queue = queue_strip(dial, body.width)
    queue_top = body.y + 2 * dial.radius_with_scale + GAP_UNDER_DIAL
    panels_top = queue_top + queue.height + GAP_UNDER_QUEUE
    left = Box(body.x, panels_top, (body.width - GUTTER) / 2, body.bottom - panels_top)
    right = left._replace(x=left.right + GUTTER, height=left.height - ROOM_FOR_RULER)
    ruler_x = min(right.x, body.right - RULER_WIDTH_WITH_CAPTION)
    overflow = Overflow(design, "board")
    items = [
        *frame.items,
        Group(
            _draw_dial(dial, board, body.width), sheet.width / 2, body.y + dial.radius_with_scale
        ),
        Group(queue.items, body.x, queue_top),
        *order_panel(design, board, left, overflow),
        setup_panel(design, rules, right, overflow),
        *ruler(design, ruler_x, body.bottom + RULER_DROP, board_format.enlargement),
    ]
    return [Page(sheet, items), *overflow.pages(design.paper, heading, footing)]


def _draw_dial(dial: Dial, board: BoardContents, width: float) -> list[Item]:
    is_star_taken = any(is_on_star(start.position, dial.rules) for start in board.starts)
    items = [
        *_bare_dial(dial.design, dial.rules, dial.radius, width, is_star_taken),
        *draw_start_labels(dial, board.starts),
    ]
    return items if is_star_taken else items + now_sign(dial)


@once_per_design
def _bare_dial(
    design: Design, rules: BoardSettings, radius: float, width: float, is_star_taken: bool
) -> Sequence[Item]:
    dial = Dial(design, rules, radius)
    return [
        *dial.draw(is_star_taken),
        *setup_sign(dial, right=width / 2),
        *move_sign(dial),
        draw_costs(dial, MOVE_SIGN_HEADROOM),
    ]
