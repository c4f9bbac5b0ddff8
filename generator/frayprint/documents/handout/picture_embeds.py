"""Sets a handout's pictures."""

from pathlib import Path

from frayprint.diagnostics.problems import Problems
from frayprint.documents.design import Design
from frayprint.documents.handout.captions import add_caption
from frayprint.documents.prose.hooks import SmallPicture
from frayprint.documents.prose.inline import place_of_embed
from frayprint.templating.embeds import PictureEmbed
from frayprint.typeset.flow import Slab
from frayprint.typeset.page import Box, Picture, Size

# As a share of the tallest figure, which leaves a picture some text for company.
TALLEST_PICTURE = 0.85


class PictureSetter:
    def __init__(self, design: Design, path: Path, tallest: float, problems: Problems) -> None:
        self.design = design
        self.path = path
        self.tallest = tallest
        self.problems = problems
        self._pictures: dict[str, Picture | None] = {}

    def slabs(self, embed: PictureEmbed, width: float) -> list[Slab]:
        picture = self._read_picture(embed)
        if picture is None:
            return []
        natural = picture.box
        scale = min(1, width / natural.width, self.tallest * TALLEST_PICTURE / natural.height)
        size = Size(natural.width * scale, natural.height * scale)
        centred = picture._replace(box=Box((width - size.width) / 2, 0, *size))
        return add_caption(self.design, Slab(size.height, [centred]), embed.caption, width)

    def small_picture(self, embed: PictureEmbed, room: Size) -> SmallPicture | None:
        picture = self._read_picture(embed)
        if picture is None:
            return None
        natural = picture.box
        scale = min(1, room.width / natural.width, room.height / natural.height)
        size = Size(natural.width * scale, natural.height * scale)
        return SmallPicture(size, [picture._replace(box=Box(0, 0, *size))])

    def _read_picture(self, embed: PictureEmbed) -> Picture | None:
        # Pillow is slow to import, and most handouts have no pictures.
        from frayprint.documents.handout.pictures import read_picture

        if embed.path not in self._pictures:
            place = place_of_embed(embed, self.path, self.problems)
            self._pictures[embed.path] = read_picture(
                embed.path, self.path.parent, self.design.is_mono, place, self.problems
            )
        return self._pictures[embed.path]
