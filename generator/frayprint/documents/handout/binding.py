"""What is done to a handout's pages once the text is on them: covers, empty pages and bleed."""

import math

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.documents.design import Design
from frayprint.documents.handout.art.gallery import Gallery, file_name
from frayprint.documents.handout.geometry import HandoutGeometry
from frayprint.documents.handout.idle_keys import note_idle_settings
from frayprint.documents.handout.manuscript import Manuscript
from frayprint.documents.handout.picture_embeds import fill_page, share_cut_off
from frayprint.typeset.imposition import PAGES_ON_FOLDED_SHEET
from frayprint.typeset.page import Box, Group, Page, Size
from frayprint.typeset.tags import Tag

# If more than this share of a cover's picture is cut off, its lettering may well go with it.
NOTABLE_CUT = 0.15


def bind_pages(
    design: Design,
    manuscript: Manuscript,
    geometry: HandoutGeometry,
    pages: list[Page],
    problems: Problems,
) -> list[Page]:
    note_idle_settings(manuscript, geometry, problems)
    front = manuscript.front
    gallery = Gallery(design, manuscript.path.parent, geometry.sheet, problems)
    first, last = (_cover(gallery, manuscript, geometry, key) for key in ("cover", "back_cover"))
    multiple = front.pad_to or 1
    if geometry.is_booklet and last:
        # Or else the back cover would end up inside the last sheet.
        multiple = math.lcm(multiple, PAGES_ON_FOLDED_SHEET)
    count = len(first) + len(pages) + len(last)
    padding = [Page(geometry.sheet, ())] * (-count % multiple)
    bound = [*first, *pages, *padding, *last]
    return [_with_bleed(page, geometry.bleed) for page in bound] if geometry.bleed else bound


def _cover(
    gallery: Gallery, manuscript: Manuscript, geometry: HandoutGeometry, key: str
) -> list[Page]:
    """One page, or none."""
    typed, place = getattr(manuscript.front, key), manuscript.front.at(key)
    artwork = gallery.artwork(typed, place) if typed else None
    if artwork is None:
        return []
    cut = share_cut_off(artwork, geometry.sheet)
    if cut > NOTABLE_CUT and not artwork.is_frame:
        width, height = (round(side + 2 * geometry.bleed) for side in geometry.sheet)
        name, percent = file_name(typed), round(cut * 100)
        cropped = Message("art.cropped", path=name, percent=percent, width=width, height=height)
        gallery.problems.note(place, cropped)
    tag = Tag("Figure", gallery.design.words(f"art.{key}", title=manuscript.name))
    return [Page(geometry.sheet, [fill_page(artwork, geometry, tag)])]


def _with_bleed(page: Page, bleed: float) -> Page:
    trim = Box(bleed, bleed, *page.size)
    whole = trim.inset(-bleed)
    return page._replace(
        size=Size(whole.width, whole.height),
        items=[Group(page.items, bleed, bleed)],
        bookmarks=tuple(mark._replace(y=mark.y + bleed) for mark in page.bookmarks),
        anchors=tuple(anchor._replace(y=anchor.y + bleed) for anchor in page.anchors),
        trim=trim,
        bleed=whole,
    )
