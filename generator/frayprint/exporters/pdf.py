"""PDF. ReportLab builds the file and embeds the fonts; `pdf_stream` writes what is on the pages."""

import io
import threading
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from frayprint.exporters.pdf_fonts import PdfType
from frayprint.exporters.pdf_stream import POINTS_PER_MM, ContentStream
from frayprint.progress import Progress
from frayprint.typeset.page import Box, Group, Item, Page, PageSet, Picture, Shape, Text

_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
_REPORTLAB = threading.Lock()
_SILENT = Progress()
# Of zlib's nine. The usual 6 takes twice as long, for a slightly smaller file.
_COMPRESSION_LEVEL = 2


def export_pdf(document: PageSet, progress: Progress = _SILENT) -> bytes:
    """The same document always gives the same bytes."""
    writer = _PdfWriter(document)
    for page in progress.track("pages", document.pages):
        writer.add_page(page)
    return writer.finish()


@contextmanager
def _reportlab_alone() -> Iterator[None]:
    """ReportLab's settings are global, and a font has one reading position for all its users."""
    with _REPORTLAB:
        before = rl_config.useA85
        # Binary streams are smaller and quicker to write than ASCII85.
        rl_config.useA85 = 0
        try:
            yield
        finally:
            rl_config.useA85 = before


class _FontlessCanvas(Canvas):
    """ReportLab would start each page in Helvetica, which it does not embed."""

    def _make_preamble(self) -> None:
        self._preamble = ""


class _QuickCompression:
    """A stream filter, as ReportLab wants one."""

    pdfname = "FlateDecode"

    def encode(self, content: str | bytes) -> bytes:
        data = content.encode() if isinstance(content, str) else content
        return zlib.compress(data, _COMPRESSION_LEVEL)


class _PdfWriter:
    def __init__(self, document: PageSet) -> None:
        # ReportLab's type stubs lack much of what its canvas does.
        new_canvas: Any = _FontlessCanvas
        self._output = io.BytesIO()
        self._canvas = new_canvas(
            self._output, invariant=True, lang=document.language, pageCompression=False
        )
        self._canvas._doc.defaultStreamFilters = [_QuickCompression()]
        self._stream = ContentStream()
        self._type = PdfType(self._canvas, self._stream)
        self._bookmark_count = 0
        self._deepest_next_level = 0
        self._describe(document)

    def _describe(self, document: PageSet) -> None:
        self._canvas.setTitle(document.title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("Frayprint")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.setViewerPreference("DisplayDocTitle", "true")
        if document.duplex:
            self._canvas.setViewerPreference("Duplex", _DUPLEX[document.duplex])

    def add_page(self, page: Page) -> None:
        width, height = page.size
        self._canvas.setPageSize((width * POINTS_PER_MM, height * POINTS_PER_MM))
        self._canvas.setTrimBox(_pdf_rectangle(page.trim, height))
        self._canvas.setBleedBox(_pdf_rectangle(page.bleed, height))
        self._add_bookmarks(page)
        with self._stream.stacked():
            self._stream.round_corners()
            self._stream.translate(0, -height)
            self._draw(page.items, 0, 0)
        self._flush()
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.showOutline()
        with _reportlab_alone():
            self._type.embed_fonts()
            self._canvas.save()
        return self._output.getvalue()

    def _add_bookmarks(self, page: Page) -> None:
        for bookmark in page.bookmarks:
            # A PDF's outline cannot skip a level.
            level = min(bookmark.level, self._deepest_next_level)
            self._deepest_next_level = level + 1
            self._bookmark_count += 1
            key = str(self._bookmark_count)
            top = (page.size.height - bookmark.y) * POINTS_PER_MM
            self._canvas.bookmarkPage(key, fit="XYZ", left=0, top=top)
            self._canvas.addOutlineEntry(bookmark.title, key, level)

    def _flush(self) -> None:
        self._canvas.addLiteral(self._stream.take())

    def _draw(self, items: Iterable[Item], x: float, y: float) -> None:
        # Not a `match`, which is slower, and a deck has tens of thousands of items.
        for item in items:
            if isinstance(item, Text):
                self._type.draw(item, x, y)
            elif isinstance(item, Group):
                self._draw_group(item, x, y)
            elif isinstance(item, Shape):
                self._stream.paint(item, x, y)
            else:
                self._draw_picture(item, x, y)

    def _draw_group(self, group: Group, x: float, y: float) -> None:
        # Most groups only move their items, which takes no operator.
        if not group.angle and group.scale == 1 and not group.clip:
            self._draw(group.items, x + group.x, y + group.y)
            return
        with self._stream.stacked():
            self._stream.transform(x + group.x, y + group.y, group.angle, group.scale)
            if group.clip and group.box:
                self._stream.clip(group.box)
            self._draw(group.items, 0, 0)

    def _draw_picture(self, picture: Picture, x: float, y: float) -> None:
        box = picture.box
        lengths = (x + box.x, -(y + box.bottom), box.width, box.height)
        image = ImageReader(io.BytesIO(picture.data))
        self._flush()
        with _reportlab_alone():
            self._canvas.drawImage(image, *_in_points(lengths), mask="auto")


def _in_points(lengths: Iterable[float]) -> tuple[float, ...]:
    return tuple(length * POINTS_PER_MM for length in lengths)


def _pdf_rectangle(box: Box | None, page_height: float) -> tuple[float, ...] | None:
    """Left, bottom, right and top, from the page's bottom left."""
    if box is None:
        return None
    return _in_points((box.x, page_height - box.bottom, box.right, page_height - box.y))
