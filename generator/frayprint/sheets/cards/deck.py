"""Cards on sheets, with cut marks, backs and a caption in the margin."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.layout import imposition
from frayprint.layout.flow import height_of, paragraph, stack
from frayprint.layout.imposition import EDGE, MARK, Grid
from frayprint.page import Bookmark, Box, Group, Item, Page, Size
from frayprint.problems import NOWHERE
from frayprint.sheets.cards.face import BORDER, Card, back, faces
from frayprint.sheets.furniture import bookmarked, ruler, srd_notice
from frayprint.sheets.kit import Kit, Part, counted
from frayprint.words import joined

RULER_ROOM = 84.0


class _Piece(NamedTuple):
    """One piece of card."""

    card: Card
    front: Group
    back: Group | None
    is_first: bool


def _pieces(kit: Kit, card: Card, size: Size) -> list[_Piece]:
    found = faces(kit, card, size)
    if kit.options.backs == "none":
        return [_Piece(card, face, None, n == 0) for n, face in enumerate(found)]
    found += [back(kit, card, size)] * (len(found) % 2)
    return [_Piece(card, found[n], found[n + 1], n == 0) for n in range(0, len(found), 2)]


def _grid(kit: Kit, size: Size, caption: float) -> Grid:
    options = kit.options
    cell = Size(size.width * 2, size.height) if options.backs == "fold" else size
    play = max(map(abs, options.drift)) - BORDER if options.backs.endswith("edge") else 0
    grid = imposition.best_grid(kit.paper, cell, options.bleed, caption, play)
    if grid is None:
        folded = ", unfolded," if options.backs == "fold" else ""
        raise kit.problems.fatal(
            NOWHERE,
            f"a card of {cell.width:g} × {cell.height:g} mm{folded} does not fit paper of {kit.paper.width:g} × "
            f"{kit.paper.height:g} mm with its margins. Choose a smaller --card-size or --bleed, or a larger --paper.",
        )
    return grid


def _margins(kit: Kit, grid: Grid, caption: str, uses_srd: bool) -> Item:
    """The caption and the ruler in one of the roomier margins, and the SRD's notice in the other."""
    area, (width, height) = grid.area, grid.sheet
    is_turned = area.x > area.y
    length, depth, margin = (height, width, area.x) if is_turned else (width, height, area.y)
    top = Box(10, EDGE + 0.2, length - 20, margin - MARK - EDGE)
    words = paragraph([(caption, kit.style(6, colour="muted"))], top.width - RULER_ROOM, leading=1.1)
    words = (
        words
        if height_of(words) <= top.height
        else paragraph([(caption.split(" · ")[-1], kit.style(6, colour="muted"))], top.width - RULER_ROOM, leading=1.1)
    )
    lead = max(0, top.height - height_of(words) - 1.5)
    items: list[Item] = [stack(words, top._replace(y=top.y + lead, height=top.height - lead))]
    items += ruler(kit, top.right - RULER_ROOM + 4, top.y + lead + 1.9)
    if uses_srd:
        notice = srd_notice(kit, top.width)
        air = min(1.5, top.height - height_of(notice))
        items.append(stack(notice, top._replace(y=depth - margin + MARK + air, height=top.height - air)))
    return Group(items, 0, height, angle=-90) if is_turned else Group(items)


def deck(kit: Kit, cards: Sequence[Card], title: str, noun: str, credit: str = "") -> Part:
    options, size = kit.options, Size(*kit.options.card)
    pieces = [piece for card in kit.track("Cards", cards) for piece in _pieces(kit, card, size)]
    grid = _grid(kit, size, caption=max(4.7, height_of(srd_notice(kit, kit.paper.width - 20))))
    marks = list(imposition.cut_marks(grid, kit.colour("ink"), options.backs == "fold"))
    caption = joined((kit.night.title, title, credit), " · ")
    margins = {uses_srd: _margins(kit, grid, caption, uses_srd) for uses_srd in {card.srd for card in cards} | {False}}
    trim, bleed = grid.area.inset(options.bleed), grid.area
    pages = []
    for first in range(0, len(pieces), grid.capacity):
        sheet = pieces[first : first + grid.capacity]
        fronts, backs = [piece.front for piece in sheet], [piece.back for piece in sheet if piece.back]
        if options.backs == "fold":
            fronts = [Group([front, Group([behind], size.width)]) for front, behind in zip(fronts, backs, strict=True)]
        items = [*imposition.fronts(grid, fronts), *marks, margins[any(piece.card.srd for piece in sheet)]]
        bookmarks = tuple(Bookmark(piece.card.title, 1) for piece in sheet if piece.is_first)
        pages.append(Page(grid.sheet, items, bookmarks, trim, bleed))
        if options.backs.endswith("edge"):
            pages.append(Page(grid.sheet, imposition.backs(grid, backs, options.backs, options.drift), (), trim, bleed))
    further = len(pieces) > len(cards) and f"{len(pieces)} pieces with their continuations"
    summary = joined((counted(len(cards), noun), further, options.backs == "fold" and "to fold at the dotted marks"))
    return Part(summary, bookmarked(pages, title), is_cut=True, is_two_sided=options.backs.endswith("edge"))
