"""A board at table size: one page if the paper is that large, and otherwise tiles to join."""

from frayprint.documents.design import Design
from frayprint.documents.frame import ruler
from frayprint.paper import BOARD_SIZES, PAPERS
from frayprint.typeset.flow import paragraph, stack
from frayprint.typeset.page import Box, Group, Item, Page, Size
from frayprint.typeset.shapes import line, rectangle
from frayprint.typeset.text import centred_label
from frayprint.typeset.tiles import OVERLAP, Tile, clip_to_window, tiles

EDGE, STRIP = 7.0, 15.0
A4 = Size(*PAPERS["a4"])


def board_sheet(design: Design, size: str | None) -> tuple[Size, float]:
    """The sheet that a board is laid out on, and how much it is then enlarged."""
    wanted = Size(*BOARD_SIZES[size]) if size else design.paper
    if size == "a4" and design.paper.height > 270:
        wanted = min(design.paper, A4, key=lambda size: size.height)
    return (
        (A4, min(wanted.width / A4.width, wanted.height / A4.height))
        if wanted.height > A4.height
        else (wanted, 1)
    )


def _name(tile: Tile) -> str:
    return f"{chr(65 + tile.row)}{tile.column + 1}"


def _map(
    design: Design, everything: list[Tile], here: Tile, right: float, top: float
) -> list[Item]:
    height = min(4.0, (STRIP - 3) / (everything[-1].row + 1))
    items: list[Item] = []
    for tile in everything:
        box = Box(
            right - (everything[-1].column + 1 - tile.column) * 7,
            top + tile.row * height,
            7,
            height,
        )
        items.append(
            rectangle(
                box,
                stroke=design.colour("muted"),
                fill=design.colour("rule") if tile == here else None,
            )
        )
        items += (
            centred_label(_name(tile), design.style(6, "bold"), box.centre) if height > 2.2 else []
        )
    return items


def _guides(design: Design, tile: Tile, last: Tile, window: Box) -> list[Item]:
    """Dashes to cut along at the top and left; ticks where the next tile's cut edge goes."""
    ink, half = design.colour("ink"), OVERLAP / 2
    items: list[Item] = []
    if tile.column:
        items.append(
            line(
                window.x + half,
                window.y - 1.5,
                window.x + half,
                window.bottom + 1.5,
                ink,
                0.4,
                dash=(3, 3),
            )
        )
    if tile.row:
        items.append(
            line(
                window.x - 1.5,
                window.y + half,
                window.right + 1.5,
                window.y + half,
                ink,
                0.4,
                dash=(3, 3),
            )
        )
    if tile.column < last.column:
        items += [
            line(window.right - half, y - 1.5, window.right - half, y + 1.5, ink, 0.6)
            for y in (window.y, window.bottom)
        ]
    if tile.row < last.row:
        items += [
            line(x - 1.5, window.bottom - half, x + 1.5, window.bottom - half, ink, 0.6)
            for x in (window.x, window.right)
        ]
    return items


def enlarged(design: Design, page: Page, scale: float, title: str) -> list[Page]:
    whole, paper = Size(page.size.width * scale, page.size.height * scale), design.paper
    if whole.width <= paper.width + 1 and whole.height <= paper.height + 1:
        centre = Group(
            page.items,
            (paper.width - whole.width) / 2,
            (paper.height - whole.height) / 2,
            scale=scale,
        )
        return [Page(paper, [centre])]
    drawing = Box(0, 0, *whole).inset((design.theme.margins["sheet"] - 1.5) * scale)
    ways = {
        sheet: tiles(drawing, Size(sheet.width - 2 * EDGE, sheet.height - 2 * EDGE - STRIP))
        for sheet in (paper, paper.turned())
    }
    sheet = min(ways, key=lambda way: len(ways[way]))
    everything, pages = ways[sheet], []
    for tile in everything:
        window = tile.window._replace(x=EDGE, y=EDGE)
        strip = Box(
            EDGE,
            sheet.height - EDGE - STRIP + 3,
            sheet.width - 2 * EDGE - 7 * everything[-1].column - 12,
            STRIP - 6,
        )
        text = design.phrase("board.tile", "label", "muted", tile=_name(tile), title=title)
        items = [clip_to_window(tile.window, [Group(page.items, scale=scale)], EDGE, EDGE)]
        items += [stack(paragraph(text, strip.width, leading=1.1), strip)]
        extras = [
            *_guides(design, tile, everything[-1], window),
            *ruler(design, EDGE, sheet.height - EDGE),
        ]
        pages.append(
            Page(
                sheet,
                [*items, *extras, *_map(design, everything, tile, sheet.width - EDGE, strip.y)],
            )
        )
    return pages
