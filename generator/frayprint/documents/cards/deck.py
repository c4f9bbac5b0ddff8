"""Cards on sheets, with cut marks, backs and a caption in the margin."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.documents.cards.face import BORDER, Card, back, faces
from frayprint.documents.design import Design, counted
from frayprint.documents.frame import add_bookmarks, ruler, srd_notice
from frayprint.documents.parts import Part
from frayprint.typeset import imposition
from frayprint.typeset.flow import height_of, paragraph, stack
from frayprint.typeset.imposition import EDGE, MARK, Grid
from frayprint.typeset.page import Bookmark, Box, Group, Item, Page, Size
from frayprint.words import join_parts
from frayprint.yamltree import NOWHERE

RULER_ROOM = 84.0


class _Piece(NamedTuple):
    """One piece of card."""

    card: Card
    front: Group
    back: Group | None
    is_first: bool


def _pieces(design: Design, card: Card, size: Size) -> list[_Piece]:
    found = faces(design, card, size)
    if design.options.backs == "none":
        return [_Piece(card, face, None, n == 0) for n, face in enumerate(found)]
    found += [back(design, card, size)] * (len(found) % 2)
    return [_Piece(card, found[n], found[n + 1], n == 0) for n in range(0, len(found), 2)]


def _grid(design: Design, size: Size, caption: float) -> Grid:
    options = design.options
    cell = Size(size.width * 2, size.height) if options.backs == "fold" else size
    play = max(map(abs, options.drift)) - BORDER if options.backs.endswith("edge") else 0
    grid = imposition.best_grid(design.paper, cell, options.bleed, caption, play)
    if grid is None:
        folded = ", unfolded," if options.backs == "fold" else ""
        raise design.problems.fatal(
            NOWHERE,
            f"a card of {cell.width:g} × {cell.height:g} mm{folded} does not fit paper of {design.paper.width:g} × "
            f"{design.paper.height:g} mm with its margins. Choose a smaller --card-size or --bleed, or a larger --paper.",
        )
    return grid


def _margins(design: Design, grid: Grid, caption: str, uses_srd: bool) -> Item:
    """The caption and the ruler in one of the roomier margins, and the SRD's notice in the other."""
    area, (width, height) = grid.area, grid.sheet
    is_turned = area.x > area.y
    length, depth, margin = (height, width, area.x) if is_turned else (width, height, area.y)
    top = Box(10, EDGE + 0.2, length - 20, margin - MARK - EDGE)
    words = paragraph(
        [(caption, design.style(6, colour="muted"))], top.width - RULER_ROOM, leading=1.1
    )
    words = (
        words
        if height_of(words) <= top.height
        else paragraph(
            [(caption.split(" · ")[-1], design.style(6, colour="muted"))],
            top.width - RULER_ROOM,
            leading=1.1,
        )
    )
    lead = max(0, top.height - height_of(words) - 1.5)
    items: list[Item] = [stack(words, top._replace(y=top.y + lead, height=top.height - lead))]
    items += ruler(design, top.right - RULER_ROOM + 4, top.y + lead + 1.9)
    if uses_srd:
        notice = srd_notice(design, top.width)
        air = min(1.5, top.height - height_of(notice))
        items.append(
            stack(notice, top._replace(y=depth - margin + MARK + air, height=top.height - air))
        )
    return Group(items, 0, height, angle=-90) if is_turned else Group(items)


def deck(design: Design, cards: Sequence[Card], title: str, noun: str, credit: str = "") -> Part:
    options, size = design.options, Size(*design.options.card)
    pieces = [
        piece for card in design.track("Cards", cards) for piece in _pieces(design, card, size)
    ]
    grid = _grid(
        design, size, caption=max(4.7, height_of(srd_notice(design, design.paper.width - 20)))
    )
    marks = list(imposition.cut_marks(grid, design.colour("ink"), options.backs == "fold"))
    caption = join_parts((design.running_title, title, credit), " · ")
    margins = {
        uses_srd: _margins(design, grid, caption, uses_srd)
        for uses_srd in {card.srd for card in cards} | {False}
    }
    trim, bleed = grid.area.inset(options.bleed), grid.area
    pages = []
    for first in range(0, len(pieces), grid.capacity):
        sheet = pieces[first : first + grid.capacity]
        fronts, backs = (
            [piece.front for piece in sheet],
            [piece.back for piece in sheet if piece.back],
        )
        if options.backs == "fold":
            fronts = [
                Group([front, Group([behind], size.width)])
                for front, behind in zip(fronts, backs, strict=True)
            ]
        items = [
            *imposition.fronts(grid, fronts),
            *marks,
            margins[any(piece.card.srd for piece in sheet)],
        ]
        bookmarks = tuple(Bookmark(piece.card.title, 1) for piece in sheet if piece.is_first)
        pages.append(Page(grid.sheet, items, bookmarks, trim, bleed))
        if options.backs.endswith("edge"):
            pages.append(
                Page(
                    grid.sheet,
                    imposition.backs(grid, backs, options.backs, options.drift),
                    (),
                    trim,
                    bleed,
                )
            )
    further = len(pieces) > len(cards) and f"{len(pieces)} pieces with their continuations"
    summary = join_parts(
        (
            counted(len(cards), noun),
            further,
            options.backs == "fold" and "to fold at the dotted marks",
        )
    )
    return Part(
        summary,
        add_bookmarks(pages, title),
        is_cut=True,
        is_two_sided=options.backs.endswith("edge"),
    )
