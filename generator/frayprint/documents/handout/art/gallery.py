"""A handout's pictures. Each is read once, and one that cannot be had becomes a frame."""

import binascii
import re
from base64 import b64decode
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote, unquote_to_bytes

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import did_you_mean
from frayprint.documents.design import Design
from frayprint.documents.handout.art.artwork import Artwork
from frayprint.documents.handout.art.finding import PictureFinder, is_on_the_web
from frayprint.files import is_inside, read_bytes
from frayprint.paper import MM_PER_INCH
from frayprint.typeset.flow import height_of, paragraph
from frayprint.typeset.page import Box, Item, Picture, Size
from frayprint.typeset.shapes import rectangle
from frayprint.typeset.stacking import stack_centred
from frayprint.yamltree import Place

if TYPE_CHECKING:
    from frayprint.documents.handout.art.svg import SvgReader

# Dots to the inch. Under the first a picture looks coarse in print.
LEAST_DPI = 150
# Finer than this across a whole page, a picture only makes the PDF heavier.
FINEST_DPI = 450
# Millimetres.
FRAME = Size(60, 30)
FRAME_PADDING = 2
# Points.
FRAME_DASH = (2.0, 2.0)
# Characters of a picture's name that are shown in a frame or a message.
LONGEST_NAME = 80

_PASTED = re.compile(r"data:[^,]{0,100}?(?P<base64>;base64)?,", re.I)
_XML_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*<|\xff\xfe<|\xfe\xff\0<")


class Gallery:
    def __init__(self, design: Design, folder: Path, page: Size, problems: Problems) -> None:
        self.design = design
        self.problems = problems
        self._finder = PictureFinder(folder)
        self._most_pixels = round(max(page) / MM_PER_INCH * FINEST_DPI)
        self._artworks: dict[str, Artwork | None] = {}
        self._by_file: dict[Path, Artwork | None] = {}
        self._coarse: set[str] = set()

    def __contains__(self, typed: str) -> bool:
        return typed in self._artworks

    def artwork(self, typed: str, place: Place) -> Artwork | None:
        """None once an error is reported."""
        if typed not in self._artworks:
            self._artworks[typed] = self._read(typed, place)
        return self._artworks[typed]

    def _read(self, typed: str, place: Place) -> Artwork | None:
        name = _shortened(unquote(typed))
        if pasted := _PASTED.match(typed):
            return self._decode(_pasted_bytes(typed, pasted), name, place)
        if is_on_the_web(typed):
            self.problems.note(place, Message("art.not_fetched", path=name))
            return self._frame(name)
        expected = self._finder.as_typed(typed)
        if not is_inside(expected, self._finder.folder):
            self.problems.error(place, Message("templates.outside_folder", path=name))
            return None
        path = self._finder.find(typed)
        if path is None:
            # So that the handout is built again when the picture comes.
            self.problems.inputs.add(expected.absolute())
            guess = self._finder.nearest_to(expected)
            fix = did_you_mean(guess) if guess else Message("art.put_in_folder")
            self.problems.note(place, Message("art.missing", path=name, fix=fix))
            return self._frame(name)
        if path not in self._by_file:
            content = read_bytes(path, self.problems, place, limits.PICTURE_BYTES)
            self._by_file[path] = None if content is None else self._decode(content, name, place)
        return self._by_file[path]

    def _decode(self, content: bytes, name: str, place: Place) -> Artwork | None:
        # Pillow is slow to import, and most handouts have no pictures.
        from frayprint.documents.handout.art.rasters import pixels_across, read_raster

        if _XML_START.match(content):
            return self._svg_reader.artwork(content, name, place)
        is_mono = self.design.is_mono
        picture = read_raster(content, name, is_mono, place, self.problems, self._most_pixels)
        if picture is None:
            return None
        draw = partial(self._draw_raster, picture, pixels_across(picture), name, place)
        return Artwork(Size(picture.box.width, picture.box.height), draw)

    @cached_property
    def _svg_reader(self) -> "SvgReader":
        from frayprint.documents.handout.art.svg import SvgReader

        return SvgReader(self.design, self.problems)

    def _draw_raster(
        self, picture: Picture, pixels: int, name: str, place: Place, size: Size
    ) -> list[Item]:
        dpi = round(pixels / size.width * MM_PER_INCH)
        if dpi < LEAST_DPI and name not in self._coarse:
            self._coarse.add(name)
            widest = max(1, int(pixels / LEAST_DPI * MM_PER_INCH))
            coarse = Message("art.coarse", path=name, dpi=dpi, least=LEAST_DPI, widest=widest)
            self.problems.note(place, coarse)
        return [picture._replace(box=Box(0, 0, *size))]

    def _frame(self, name: str) -> Artwork:
        return Artwork(FRAME, partial(self._draw_frame, name), is_frame=True)

    def _draw_frame(self, name: str, size: Size) -> list[Item]:
        """With the file's name, if there is room for it."""
        box = Box(0, 0, *size)
        items: list[Item] = [rectangle(box, stroke=self.design.colour("muted"), dash=FRAME_DASH)]
        inner = box.inset(FRAME_PADDING)
        if inner.width >= FRAME.width / 3:
            style = self.design.style("small", colour="muted")
            lines = paragraph([(file_name(name), style)], inner.width, align="centre")
            if height_of(lines) <= inner.height:
                items.append(stack_centred(lines, inner))
        return items


def file_name(typed: str) -> str:
    """Without its folders, or the rest of its address."""
    if _PASTED.match(typed):
        return ""
    address = unquote(typed).partition("?")[0].replace("\\", "/")
    return _shortened(address.rstrip("/").rpartition("/")[2])


def _shortened(name: str) -> str:
    half = LONGEST_NAME // 2
    name = "".join(filter(str.isprintable, name))
    return name if len(name) <= LONGEST_NAME else f"{name[:half]}…{name[-half:]}"


def _pasted_bytes(typed: str, start: re.Match[str]) -> bytes:
    """A picture that stands in the text itself. A damaged one has no bytes."""
    content = unquote_to_bytes(typed[start.end() :])
    try:
        return b64decode(content) if start["base64"] else content
    except binascii.Error:
        return b""
