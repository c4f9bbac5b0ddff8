"""Cards on sheets, with cut marks and backs."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.documents.cards.border import BORDER_INSET
from frayprint.documents.cards.cardstock import Cardstock
from frayprint.documents.cards.margins import CAPTION_JOINER, margin_height, margin_texts
from frayprint.documents.cards.sides import SetCard
from frayprint.documents.design import Design
from frayprint.documents.parts import Part
from frayprint.documents.sheets.frame import add_bookmarks
from frayprint.progress import Progress
from frayprint.scenario.editions import all_versions
from frayprint.typeset import imposition
from frayprint.typeset.imposition import Grid
from frayprint.typeset.page import Bookmark, Group, Item, Page
from frayprint.words import join_parts
from frayprint.yamltree import NOWHERE


class Deck(NamedTuple):
    # They may still be in the making, and can then be gone through only once.
    cards: Iterable[SetCard]
    card_count: int
    title: str
    # How the summary counts the cards: "3 monster cards".
    summary: Message
    credit: str = ""


class _CutCard(NamedTuple):
    """One piece of cardstock. A card with a long text takes several."""

    card: SetCard
    front: Group
    back: Group | None
    is_first: bool


def deck_part(
    design: Design, deck: Deck, stock: Cardstock, problems: Problems, progress: Progress
) -> Part:
    grid = _grid(design, stock, problems)
    pieces = [
        piece
        for card in progress.track_coming("cards", deck.cards, deck.card_count)
        for piece in _pieces(card, stock)
    ]
    pages = list(_pages(design, deck, stock, grid, pieces))
    return Part(
        _summary(deck, stock, len(pieces)),
        add_bookmarks(pages, deck.title),
        is_cut=True,
        is_two_sided=stock.is_two_sided,
    )


def _grid(design: Design, stock: Cardstock, problems: Problems) -> Grid:
    # A moved back must stay on the paper, but nothing is printed outside a card's border.
    play = max(map(abs, stock.back_offset)) - BORDER_INSET if stock.is_two_sided else 0
    cell = stock.cut_size
    grid = imposition.best_grid(design.paper, cell, stock.bleed, margin_height(design), play)
    if grid is None:
        too_large = Message(
            "cards.too_large_unfolded" if stock.is_folded else "cards.too_large",
            width=float(cell.width),
            height=float(cell.height),
            paper_width=float(design.paper.width),
            paper_height=float(design.paper.height),
        )
        raise problems.fatal(NOWHERE, too_large)
    return grid


def _pieces(card: SetCard, stock: Cardstock) -> list[_CutCard]:
    sides = card.sides
    if not stock.has_backs:
        return [_CutCard(card, side, None, is_first=n == 0) for n, side in enumerate(sides)]
    return [
        _CutCard(card, sides[n], sides[n + 1], is_first=n == 0) for n in range(0, len(sides), 2)
    ]


def _pages(
    design: Design, deck: Deck, stock: Cardstock, grid: Grid, pieces: Sequence[_CutCard]
) -> Iterator[Page]:
    marks = list(imposition.cut_marks(grid, design.colour("ink"), stock.is_folded))
    caption = join_parts((design.running_title, deck.title, deck.credit), CAPTION_JOINER)
    margin_with = cache(partial(margin_texts, design, grid, caption))
    trim = grid.area.inset(stock.bleed)
    for first in range(0, len(pieces), grid.capacity):
        on_sheet = pieces[first : first + grid.capacity]
        fronts = imposition.fronts(grid, [_upper_side(piece, stock) for piece in on_sheet])
        srd = all_versions(piece.card.srd for piece in on_sheet)
        items: list[Item] = [*fronts, *marks, margin_with(srd)]
        bookmarks = tuple(Bookmark(piece.card.title, 1) for piece in on_sheet if piece.is_first)
        yield Page(grid.sheet, items, bookmarks, trim, grid.area)
        if stock.is_two_sided:
            backs = [piece.back for piece in on_sheet if piece.back]
            behind = imposition.backs(grid, backs, stock.backs, stock.back_offset)
            yield Page(grid.sheet, behind, (), trim, grid.area)


def _upper_side(piece: _CutCard, stock: Cardstock) -> Group:
    if stock.is_folded and piece.back:
        return Group([piece.front, Group([piece.back], stock.size.width)])
    return piece.front


def _summary(deck: Deck, stock: Cardstock, piece_count: int) -> Message:
    summary = deck.summary
    if piece_count > deck.card_count:
        summary = Message("cards.with_continuations", cards=summary, pieces=piece_count)
    if stock.is_folded:
        summary = Message("cards.to_fold", cards=summary)
    return summary
