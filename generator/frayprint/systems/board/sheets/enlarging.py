"""A board at table size: one page if the paper is that large, and otherwise tiles to join."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.sheets.ruler import ruler
from frayprint.paper import BOARD_SIZES, PAPERS
from frayprint.scenario.labels import letter
from frayprint.typeset.flow import paragraph
from frayprint.typeset.page import Box, Group, Item, Page, Size
from frayprint.typeset.shapes import line, rectangle
from frayprint.typeset.stacking import stack
from frayprint.typeset.text import centred_label
from frayprint.typeset.tiles import OVERLAP, Tile, clip_to_window, tiles

A4 = Size(*PAPERS["a4"])
LETTER = Size(*PAPERS["letter"])

# Millimetres.
# A board may be so much larger than the paper, as the A sizes are rounded.
ROUNDING = 1.0
# How much of the board's own margin is kept when it is cut into tiles.
MARGIN_KEPT = 1.5
TILE_MARGIN = 7.0
# The strip under a tile has the instructions, the ruler and a map of all the tiles.
STRIP_HEIGHT = 15.0
STRIP_PADDING = 3.0
MAP_GAP = 5.0
MAP_CELL_WIDTH = 7.0
TALLEST_MAP_CELL = 4.0
LOWEST_NAMED_MAP_CELL = 2.2
GUIDE_OVERSHOOT = 1.5

# Points.
CUT_WEIGHT = 0.4
CUT_DASH = (3, 3)
TICK_WEIGHT = 0.6

INSTRUCTIONS_LEADING = 1.1


class BoardFormat(NamedTuple):
    """The sheet that a board is laid out on, and how many times it is then enlarged."""

    sheet: Size
    enlargement: float = 1


def choose_format(paper: Size, board_size: str | None) -> BoardFormat:
    # Letter is so near A4 that it serves for it, and saves tiling.
    if board_size is None or (board_size == "a4" and paper == LETTER):
        wanted = paper
    else:
        wanted = Size(*BOARD_SIZES[board_size])
    if wanted.height <= A4.height:
        return BoardFormat(wanted)
    return BoardFormat(A4, min(wanted.width / A4.width, wanted.height / A4.height))


def enlarge(design: Design, page: Page, enlargement: float, title: str) -> list[Page]:
    paper = design.paper
    whole = Size(page.size.width * enlargement, page.size.height * enlargement)
    if whole.width <= paper.width + ROUNDING and whole.height <= paper.height + ROUNDING:
        x = (paper.width - whole.width) / 2
        y = (paper.height - whole.height) / 2
        return [Page(paper, [Group(page.items, x, y, scale=enlargement)])]

    margin = page.size.width - design.area(page.size).right
    printed_area = Box(0, 0, *whole).inset((margin - MARGIN_KEPT) * enlargement)
    sheet = min(paper, paper.turned(), key=lambda way: len(_tiles_for(printed_area, way)))
    every_tile = _tiles_for(printed_area, sheet)
    board = Group(page.items, scale=enlargement)
    return [_tile_page(design, sheet, board, title, tile, every_tile) for tile in every_tile]


def _tiles_for(area: Box, sheet: Size) -> list[Tile]:
    room = Size(sheet.width - 2 * TILE_MARGIN, sheet.height - 2 * TILE_MARGIN - STRIP_HEIGHT)
    return tiles(area, room)


def _tile_page(
    design: Design, sheet: Size, board: Group, title: str, tile: Tile, every_tile: Sequence[Tile]
) -> Page:
    last = every_tile[-1]
    area = Box(0, 0, *sheet).inset(TILE_MARGIN)
    window = tile.window._replace(x=area.x, y=area.y)
    map_width = (last.column + 1) * MAP_CELL_WIDTH
    top = area.bottom - STRIP_HEIGHT + STRIP_PADDING
    text_box = Box(area.x, top, area.width - map_width - MAP_GAP, STRIP_HEIGHT - 2 * STRIP_PADDING)
    text = design.phrase("board.tile", "label", "muted", tile=_tile_name(tile), title=title)
    items = [
        clip_to_window(tile.window, [board], window.x, window.y),
        stack(paragraph(text, text_box.width, leading=INSTRUCTIONS_LEADING), text_box),
        *_cutting_lines(design, tile, window),
        *_joining_ticks(design, tile, last, window),
        *ruler(design, area.x, area.bottom),
        *_map(design, tile, every_tile, left=area.right - map_width, top=top),
    ]
    return Page(sheet, items)


def _tile_name(tile: Tile) -> str:
    """'B1' is first in the second row."""
    return f"{letter(tile.row + 1)}{tile.column + 1}"


def _cutting_lines(design: Design, tile: Tile, window: Box) -> list[Item]:
    """Dashes along the left and the top, where the tile is to lie over a neighbour."""
    ink = design.colour("ink")
    cut = window.inset(OVERLAP / 2)
    ends = window.inset(-GUIDE_OVERSHOOT)
    items: list[Item] = []
    if tile.column > 0:
        items.append(line(cut.x, ends.y, cut.x, ends.bottom, ink, CUT_WEIGHT, dash=CUT_DASH))
    if tile.row > 0:
        items.append(line(ends.x, cut.y, ends.right, cut.y, ink, CUT_WEIGHT, dash=CUT_DASH))
    return items


def _joining_ticks(design: Design, tile: Tile, last: Tile, window: Box) -> list[Item]:
    """At the right and the bottom, where the next tile's cut edge goes."""
    ink = design.colour("ink")
    join = window.inset(OVERLAP / 2)
    reach = GUIDE_OVERSHOOT
    items: list[Item] = []
    if tile.column < last.column:
        for y in (window.y, window.bottom):
            items.append(line(join.right, y - reach, join.right, y + reach, ink, TICK_WEIGHT))
    if tile.row < last.row:
        for x in (window.x, window.right):
            items.append(line(x - reach, join.bottom, x + reach, join.bottom, ink, TICK_WEIGHT))
    return items


def _map(
    design: Design, here: Tile, every_tile: Sequence[Tile], left: float, top: float
) -> list[Item]:
    rows = every_tile[-1].row + 1
    height = min(TALLEST_MAP_CELL, (STRIP_HEIGHT - STRIP_PADDING) / rows)
    style = design.style("fine_print", "bold")
    items: list[Item] = []
    for tile in every_tile:
        x = left + tile.column * MAP_CELL_WIDTH
        cell = Box(x, top + tile.row * height, MAP_CELL_WIDTH, height)
        fill = design.colour("rule") if tile == here else None
        items.append(rectangle(cell, stroke=design.colour("muted"), fill=fill))
        if height > LOWEST_NAMED_MAP_CELL:
            items += centred_label(_tile_name(tile), style, cell.centre)
    return items
