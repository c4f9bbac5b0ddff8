"""Half-size pages, two to each side of the paper."""

from collections.abc import Sequence

from frayprint.typeset.imposition import booklet_order
from frayprint.typeset.page import Bookmark, Group, Page, Size


def booklet_page_size(paper: Size) -> Size:
    return Size(paper.height / 2, paper.width)


def impose_booklet(pages: Sequence[Page], paper: Size) -> list[Page]:
    """In the order that reads right when the sheets are folded together."""
    page_width = booklet_page_size(paper).width
    sides = []
    for pair in booklet_order(len(pages)):
        halves = []
        chapters: list[Bookmark] = []
        for x, number in zip((0, page_width), pair, strict=True):
            # The last sheet is filled up with empty pages.
            if number < len(pages):
                halves.append(Group(pages[number].items, x))
                chapters += [mark for mark in pages[number].bookmarks if mark.level == 0]
        sides.append(Page(paper.turned(), halves, tuple(chapters)))
    return sides
