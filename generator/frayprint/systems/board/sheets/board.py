"""One side's initiative board. It lies where the players see it, so it holds nothing that is secret."""

from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.frame import Footing, Heading, Overflow, page_frame, ruler, subhead
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.sheets.dial import SCALE_ROOM, Dial, Start
from frayprint.typeset.flow import Slab, height_of, paragraph, stack
from frayprint.typeset.page import Box, Group, Item, Page, Size
from frayprint.typeset.shapes import line, rectangle
from frayprint.typeset.table import table
from frayprint.typeset.text import Align, Span, label

# The height that the head, the tables and the foot take, so that every board has the same ring.
AROUND_RING = 92.0
GUTTER = 9.0


class Board(NamedTuple):
    """All that is printed on a board. Encounters for which it is the same share one."""

    side: str
    starts: tuple[Start, ...]
    # The opening order: turn, name, remark, Dexterity and, on the heroes' own board, combat skill.
    order: tuple[tuple[str, str, str, str, str], ...]
    not_placed: str
    setup: str
    is_ambush: bool = False
    srd: bool = False


def dial(design: Design, rules: BoardSettings, sheet: Size) -> Dial:
    area = design.area(sheet)
    return Dial(
        design, rules, min(area.width, area.height - AROUND_RING + 2 * SCALE_ROOM) / 2 - SCALE_ROOM
    )


def _order(design: Design, board: Board, width: float, is_tight: bool) -> list[Slab]:
    words, size = design.words, 7.5 if is_tight else 9
    head = design.style("label", "bold", "muted")
    has_skill = any(row[4] for row in board.order)
    titles = ("", words("board.name"), words("board.dexterity"), words("board.skill"))
    rows: list[list[list[Span]]] = [[[(title.upper(), head)] for title in titles]]
    for turn, name, remark, dexterity, skill in board.order:
        who = [
            (name, design.style(size, "bold")),
            (f"  {remark}", design.style(7, "italic", "muted")),
        ]
        rows.append(
            [
                [(turn, design.style(size, "bold", "board"))],
                who,
                [(dexterity, design.style(size))],
                [(skill, design.style(size))],
            ]
        )
    count = 3 + has_skill
    aligns: list[Align] = ["right", "left", "right", "right"]
    slabs = table(
        [row[:count] for row in rows],
        aligns[:count],
        width,
        design.ruling(0.2 if is_tight else 0.8),
        stretch=1,
    )
    if board.not_placed:
        slabs += paragraph(
            design.phrase("board.not_placed", "small", names=board.not_placed), width, gap=1.2
        )
    return slabs


def _order_panel(design: Design, board: Board, box: Box, overflow: Overflow) -> list[Item]:
    title = design.words("board.order_ambush" if board.is_ambush else "board.order")
    heading = subhead(design, title, box.width, "board")
    room = box._replace(y=box.y + height_of(heading), height=box.height - height_of(heading))
    slabs = _order(design, board, room.width, is_tight=False)
    if height_of(slabs) > room.height:
        slabs = _order(design, board, room.width, is_tight=True)
    items: list[Item] = [stack(heading, box), overflow.fit(title, slabs, room)]
    y = room.y + height_of(slabs) + 7
    while not board.order and y <= room.bottom:
        items.append(line(room.x, y, room.right, y, design.colour("rule"), 0.35))
        y += 7
    return items


def _laps(design: Design, rules: BoardSettings, width: float) -> list[Slab]:
    count = int((width + 1) // 8.8)
    pitch = (width + 1) / count
    items: list[Item] = []
    for lap in range(count):
        box = Box(lap * pitch, 0, pitch - 1, 7.2)
        items.append(rectangle(box, 0.8, stroke=design.colour("rule")))
        seconds = design.words("board.seconds", seconds=(lap + 1) * rules.lap_seconds)
        items += label(seconds, design.style(6, colour="muted"), box.centre[0], 9.7, "centre")
    title = [(f"{design.words('board.laps')}  ", design.style("heading", "title", "board"))]
    title += design.phrase("board.lap", "small", "muted", seconds=rules.lap_seconds)
    return [*paragraph(title, width, gap=2, leading=1.1, keep=True), Slab(10.3, items, gap=1)]


def _setup_panel(
    design: Design, board: Board, rules: BoardSettings, box: Box, overflow: Overflow
) -> Group:
    title = design.words("board.setup")
    numbers = {"steps": rules.cost("be_surprised"), "squares": rules.squares}
    for size in ("body", "small", 7):
        slabs = subhead(design, title, box.width, "board")
        slabs += paragraph(
            design.phrase(board.setup, size, **numbers) + design.phrase("board.play", size),
            box.width,
            leading=1.15,
        )
        slabs += _laps(design, rules, box.width)
        if height_of(slabs) <= box.height:
            break
    return overflow.fit(title, slabs, box)


def board_pages(
    design: Design, board: Board, subtitle: str, rules: BoardSettings, sheet: Size, scale: float
) -> list[Page]:
    """The board, and after it any page that its opening order runs over to."""
    heading = Heading(board.side, subtitle, "board")
    footing = Footing("", design.words("credit.board"), board.srd)
    frame, face = page_frame(design, sheet, heading, footing), dial(design, rules, sheet)
    body, reach = frame.body, face.radius + SCALE_ROOM
    is_star_taken = any(start.position % rules.squares == 0 for start in board.starts)
    drawing = [
        *face.squares(is_star_taken),
        *face.scale(),
        *face.direction(),
        *face.costs(),
        *face.names(board.starts),
    ]
    top = body.y + 2 * reach + (5 if len(board.order) <= 6 and body.height - 2 * reach > 58 else 1)
    left = Box(body.x, top, (body.width - GUTTER) / 2, body.bottom - top)
    overflow = Overflow(design, "board")
    items = [
        *frame.items,
        *label(
            design.words("board.scale"),
            design.style("small", colour="muted"),
            body.right,
            body.y + 4,
            "right",
        ),
        Group(drawing, sheet.width / 2, body.y + reach),
        *_order_panel(design, board, left, overflow),
        _setup_panel(
            design,
            board,
            rules,
            left._replace(x=left.right + GUTTER, height=left.height - 3.5),
            overflow,
        ),
        *ruler(design, min(left.right + GUTTER, body.right - 80), body.bottom + 0.6, scale),
    ]
    return [Page(sheet, items), *overflow.pages(design.paper, heading, footing)]
