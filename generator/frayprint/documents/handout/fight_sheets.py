"""A fight's playable sheets as pages of a book.

They are laid out for the book's page and never scaled, so their type keeps its size.
"""

from frayprint.documents.design import Design
from frayprint.documents.handout.exhibits import ShownFight
from frayprint.documents.handout.geometry import HandoutGeometry
from frayprint.typeset.flow import Slab
from frayprint.typeset.page import Group, Page, Size
from frayprint.typeset.tags import PIECE
from frayprint.words import Words

# Degrees clockwise. The top of a turned sheet is at the left, as in any book.
TURN = 270
# The phrases by which a sheet says where the rest of a monster is. Here that is in the text.
POINTERS = (
    "sheet.behind",
    "sheet.more_behind",
    "sheet.rest_behind",
    "summary.next_page",
    "summary.more",
    "summary.more_spells",
    "summary.more_spells_one",
)


def sheet_slabs(design: Design, shown: ShownFight, geometry: HandoutGeometry) -> list[Slab] | None:
    """Each page leaves out the room for the binding. None if that is too small for a sheet."""
    if not shown.sheets:
        return []
    room = Size(geometry.sheet.width - geometry.binding, geometry.sheet.height)
    phrases = design.words.phrases
    pointers = {key: phrases[f"book_fight.{key}"] for key in POINTERS}
    words = Words(design.words.language, phrases | pointers)
    upright = design.restated(words, Size(min(room), max(room)))
    each_systems = [make_pages(upright) for make_pages in shown.sheets]
    if not all(each_systems):
        return None
    sheets = [sheet for pages in each_systems for sheet in pages]
    return [Slab(0, own_page=Page(room, [_placed(sheet, room)])) for sheet in sheets]


def _placed(sheet: Page, room: Size) -> Group:
    if sheet.size == room:
        return Group(sheet.items, tag=PIECE)
    return Group(sheet.items, y=room.height, angle=TURN, tag=PIECE)
