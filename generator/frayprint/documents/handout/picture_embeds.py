"""Sets a handout's pictures: in a line, in a column, across the page, or as a page."""

from collections.abc import Sequence
from pathlib import Path

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.documents.design import Design
from frayprint.documents.handout.art.artwork import Artwork
from frayprint.documents.handout.art.gallery import Gallery, file_name
from frayprint.documents.handout.captions import add_caption
from frayprint.documents.handout.geometry import HandoutGeometry
from frayprint.documents.prose.hooks import SmallPicture, picture_tag
from frayprint.documents.prose.inline import place_of_embed
from frayprint.paper import length_in_mm
from frayprint.templating.embeds import PictureEmbed
from frayprint.typeset.flow import Slab, height_of
from frayprint.typeset.page import Box, Group, Item, Page, Size
from frayprint.typeset.stacking import stack_centred
from frayprint.typeset.tags import Tag
from frayprint.yamltree import NOWHERE

# As shares of the text's height. A picture of no stated width leaves room for some text.
TALLEST_PICTURE = 0.8
TALLEST_FRAME = 0.2
LEAST_ROOM = 0.3
# A whole page's picture runs to the edges if no more than this share of it is cut off.
SPARE_EDGE = 0.05
# Millimetres.
NARROWEST = 1


class PictureSetter:
    def __init__(
        self, design: Design, path: Path, geometry: HandoutGeometry, problems: Problems
    ) -> None:
        self.design = design
        self.path = path
        self.geometry = geometry
        self.problems = problems
        self.gallery = Gallery(design, path.parent, geometry.sheet, problems)
        self._has_undescribed = False

    def slabs(self, embed: PictureEmbed, width: float) -> list[Slab]:
        artwork = self._artwork(embed)
        if artwork is None:
            return []
        if embed.is_full_page and not artwork.is_frame:
            return [Slab(0, own_page=Page(self.geometry.sheet, self._whole_page(artwork, embed)))]
        asked = self._asked_width(artwork, embed, width) or (width if embed.is_wide else None)
        tallest = self._room_above_caption(embed, width)
        if asked is None:
            tallest = min(tallest, self.geometry.area.height * TALLEST_PICTURE)
        size = artwork.within(Size(min(asked or artwork.natural.width, width), tallest))
        if artwork.is_frame:
            tallest_frame = self.geometry.area.height * TALLEST_FRAME
            size = Size(min(asked or width, width), min(size.height, tallest_frame))
        return self._captioned(artwork, size, embed, width)

    def small_picture(self, embed: PictureEmbed, room: Size) -> SmallPicture | None:
        """One with a stated width may be taller than the room."""
        artwork = self._artwork(embed)
        if artwork is None:
            return None
        asked = self._asked_width(artwork, embed, min(room.width, self.geometry.column_width))
        if artwork.is_frame and not asked:
            size = Size(min(room), min(room))
        elif asked:
            tallest = self.geometry.area.height * TALLEST_PICTURE
            size = artwork.within(Size(min(asked, room.width), tallest))
        else:
            size = artwork.within(Size(min(artwork.natural.width, room.width), room.height))
        return SmallPicture(size, artwork.draw(size))

    def natural_width(self, embed: PictureEmbed) -> float:
        artwork = self._artwork(embed)
        return 0 if artwork is None or artwork.is_frame else artwork.natural.width

    def _artwork(self, embed: PictureEmbed) -> Artwork | None:
        is_known = embed.path in self.gallery
        place = NOWHERE if is_known else place_of_embed(embed, self.path, self.problems)
        artwork = self.gallery.artwork(embed.path, place)
        if artwork and not artwork.is_frame and not (embed.description + embed.caption).strip():
            self._note_undescribed(embed)
        return artwork

    def _note_undescribed(self, embed: PictureEmbed) -> None:
        """Only the first, since a vault's notes may have hundreds."""
        if not self._has_undescribed:
            self._has_undescribed = True
            place = place_of_embed(embed, self.path, self.problems)
            name = file_name(embed.path) or "data:"
            self.problems.note(place, Message("art.undescribed", path=name))

    def _asked_width(self, artwork: Artwork, embed: PictureEmbed, whole: float) -> float | None:
        height = _length(embed.height, self.geometry.area.height)
        asked = _length(embed.width, whole) or artwork.width_at(height)
        return max(asked, NARROWEST) if asked else None

    def _room_above_caption(self, embed: PictureEmbed, width: float) -> float:
        height = self.geometry.area.height
        caption = add_caption(self.design, Slab(0), embed.caption, width, embed.marks)
        return max(height - height_of(caption) - caption[0].gap, height * LEAST_ROOM)

    def _captioned(
        self, artwork: Artwork, size: Size, embed: PictureEmbed, width: float
    ) -> list[Slab]:
        tag = picture_tag(self.design, embed, size.height > self.geometry.area.height / 2)
        figure = Group(artwork.draw(size), (width - size.width) / 2, tag=tag)
        return add_caption(
            self.design, Slab(size.height, [figure]), embed.caption, width, embed.marks
        )

    def _whole_page(self, artwork: Artwork, embed: PictureEmbed) -> Sequence[Item]:
        """To the edges if it has the page's shape and no caption, and else within the margins."""
        sheet = self.geometry.sheet
        if not embed.caption and share_cut_off(artwork, sheet) <= SPARE_EDGE:
            return [
                fill_page(artwork, self.geometry, picture_tag(self.design, embed, is_large=True))
            ]
        # It may fall on either side, so both margins are the wider one.
        area = self.geometry.area
        area = area._replace(width=sheet.width - 2 * area.x)
        width = min(self._asked_width(artwork, embed, area.width) or area.width, area.width)
        size = artwork.within(Size(width, self._room_above_caption(embed, area.width)))
        return [stack_centred(self._captioned(artwork, size, embed, area.width), area)]


def _length(typed: str, whole: float) -> float:
    """In millimetres, or 0 if none is given."""
    if typed.endswith("%"):
        return float(typed.removesuffix("%")) / 100 * whole
    return length_in_mm(typed) or 0


def fill_page(artwork: Artwork, geometry: HandoutGeometry, tag: Tag) -> Group:
    """Over all of the page and its bleed. What is too much of it is cut off evenly."""
    if artwork.is_frame:
        area = geometry.area
        return Group(artwork.draw(Size(area.width, area.height)), area.x, area.y, tag=tag)
    page = Box(0, 0, *geometry.sheet).inset(-geometry.bleed)
    size = artwork.covering(Size(page.width, page.height))
    x, y = page.centre
    centred = Group(artwork.draw(size), x - size.width / 2, y - size.height / 2)
    return Group([centred], box=page, clip=True, tag=tag)


def share_cut_off(artwork: Artwork, page: Size) -> float:
    size = artwork.covering(page)
    return 1 - (page.width * page.height) / (size.width * size.height)
