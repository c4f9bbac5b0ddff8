"""Written files as a printer sees them. Lengths are millimetres from the page's top left."""

import math
import re
from contextlib import closing
from ctypes import c_double
from functools import cached_property, reduce
from pathlib import Path
from typing import NamedTuple

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageOps

MM_PER_POINT = 25.4 / 72
PIXELS_PER_MM = 8
# Pictures are compared at this coarser grain, where the smoothing of edges no longer shows.
COARSE_PIXELS_PER_MM = 2
RIGHT, DOWN, LEFT, UP = 0, 90, 180, 270


class Point(NamedTuple):
    x: float
    y: float


class Label(NamedTuple):
    """A phrase on the page, by where its first and last letters start on the baseline."""

    start: Point
    end: Point

    @property
    def middle(self):
        return Point((self.start.x + self.end.x) / 2, (self.start.y + self.end.y) / 2)

    @property
    def direction(self):
        return bearing(self.start, self.end)


def bearing(start, end):
    """Whole degrees clockwise from the right."""
    return round(math.degrees(math.atan2(end.y - start.y, end.x - start.x))) % 360


class PrintedPage:
    def __init__(self, path, index=0):
        self.pdf, self.index = Path(path).read_bytes(), index
        with closing(pypdfium2.PdfDocument(self.pdf)) as document:
            self.width, self.height = (side * MM_PER_POINT for side in document[index].get_size())

    @cached_property
    def picture(self):
        with closing(pypdfium2.PdfDocument(self.pdf)) as document:
            bitmap = document[self.index].render(scale=PIXELS_PER_MM * MM_PER_POINT)
            return bitmap.to_pil().convert("RGB")

    @cached_property
    def _letters(self):
        letters = []
        with closing(pypdfium2.PdfDocument(self.pdf)) as document:
            text, x, y = document[self.index].get_textpage(), c_double(), c_double()
            for index in range(text.count_chars()):
                letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))
                pypdfium2.raw.FPDFText_GetCharOrigin(text, index, x, y)
                place = Point(x.value * MM_PER_POINT, self.height - y.value * MM_PER_POINT)
                # A reader guesses at spaces, and guesses badly in turned text.
                if not letter.isspace():
                    letters.append((letter, place))
        return letters

    def labels(self, phrase):
        """Each place where the phrase is printed, from the top down."""
        text = "".join(letter for letter, _ in self._letters)
        found = [
            Label(self._letters[match.start()][1], self._letters[match.end() - 1][1])
            for match in re.finditer(re.escape(phrase.replace(" ", "")), text)
        ]
        assert found, f"'{phrase}' is not on page {self.index + 1}"
        return sorted(found, key=lambda label: label.middle.y)

    def label(self, phrase):
        return self.labels(phrase)[0]

    def ink(self, colour):
        """A mask of the pixels that have this colour."""
        flat = Image.new("RGB", self.picture.size, colour)
        return _largest_difference(self.picture, flat).point(lambda level: 255 * (level < 60))

    def coarse(self, picture=None):
        """This page, or another picture of it, at the grain for comparing."""
        size = [round(side * COARSE_PIXELS_PER_MM) for side in (self.width, self.height)]
        return (picture or self.picture).convert("RGB").resize(size, Image.Resampling.BOX)


def extent(mask):
    """The left, top, right and bottom of what a mask holds."""
    assert mask.getbbox(), "nothing is printed in that colour"
    return [edge / PIXELS_PER_MM for edge in mask.getbbox()]


def text_of(path):
    """All the text of a PDF, with divided words joined."""
    with closing(pypdfium2.PdfDocument(Path(path).read_bytes())) as document:
        text = " ".join(page.get_textpage().get_text_range() for page in document)
    return " ".join(re.sub("[\x02\ufffe]", "", text).split())


def duplex_of(path):
    """The flip that the PDF asks the print dialogue for."""
    raw = pypdfium2.raw
    flips = {raw.DuplexFlipLongEdge: "long-edge", raw.DuplexFlipShortEdge: "short-edge"}
    with closing(pypdfium2.PdfDocument(Path(path).read_bytes())) as document:
        return flips.get(raw.FPDF_VIEWERREF_GetDuplex(document))


def _largest_difference(one, other):
    return reduce(ImageChops.lighter, ImageChops.difference(one, other).split())


def difference(expected, actual):
    """How far apart two coarse pictures are at each pixel, from 0 to 255."""
    blur = ImageFilter.GaussianBlur(0.8)
    return _largest_difference(expected.filter(blur), actual.filter(blur))


def assert_alike(expected, actual, tolerance, name, advice=""):
    """One pixel past the tolerance fails, since a share of the page would hide a lost figure."""
    if expected.size != actual.size:
        marks = Image.new("L", actual.size, 255)
    else:
        marks = difference(expected, actual).point(lambda level: 255 * (level > tolerance))
    if not marks.getbbox():
        return
    marked = ImageOps.grayscale(actual).convert("RGB")
    marked.paste("red", mask=marks)
    row = Image.new("RGB", (3 * actual.width, actual.height), "white")
    for column, picture in enumerate((expected, actual, marked)):
        row.paste(picture, (column * actual.width, 0))
    path = Path(f"{name}-difference.png").resolve()
    row.save(path)
    left, top, right, bottom = (edge // COARSE_PIXELS_PER_MM for edge in marks.getbbox())
    pytest.fail(
        f"{name} differs {left} to {right} mm from the left and {top} to {bottom} mm from the top. "
        f"{path} shows what was expected, what was drawn, and the difference in red. {advice}"
    )


def operators(path):
    with pikepdf.open(path) as pdf:
        steps = (step for page in pdf.pages for step in pikepdf.parse_content_stream(page))
        return [(str(step.operator), list(step.operands)) for step in steps]
