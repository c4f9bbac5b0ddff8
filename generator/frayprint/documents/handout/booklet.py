"""Two pages to each side of a sheet, which is folded down the middle."""

import math
from collections.abc import Sequence

from frayprint.paper import PAPERS
from frayprint.typeset.imposition import booklet_order
from frayprint.typeset.page import Anchor, Bookmark, Group, Page, Size
from frayprint.typeset.tags import Tag

# Millimetres. Half of an A4 sheet is half a millimetre wider than A5.
SAME_SIZE = 1.5
# What printers are loaded with. Any other size is that of the booklet's pages.
_SHEETS = [Size(*PAPERS[name]) for name in ("a4", "letter", "a3")]


def booklet_page_size(paper: Size) -> Size:
    sheet = _sheet_of_pages(paper) if paper not in _SHEETS else paper.turned()
    return Size(sheet.width / 2, sheet.height)


def _sheet_of_pages(page: Size) -> Size:
    """Lying on its side."""
    spread = Size(2 * page.width, page.height)
    usual = (sheet.turned() for sheet in _SHEETS)
    return next((sheet for sheet in usual if math.dist(sheet, spread) <= SAME_SIZE), spread)


def impose_booklet(pages: Sequence[Page], paper: Size) -> list[Page]:
    """In the order that reads right when the sheets are folded together."""
    width, height = booklet_page_size(paper)
    sides = []
    for pair in booklet_order(len(pages)):
        halves = []
        chapters: list[Bookmark] = []
        anchors: list[Anchor] = []
        for x, number in zip((0, width), pair, strict=True):
            # The last sheet is filled up with empty pages.
            if number < len(pages):
                halves.append(Group(pages[number].items, x, tag=Tag("Page", page_index=number)))
                chapters += [mark for mark in pages[number].bookmarks if mark.level == 0]
                anchors += pages[number].anchors
        sides.append(Page(Size(2 * width, height), halves, tuple(chapters), anchors=tuple(anchors)))
    return sides
