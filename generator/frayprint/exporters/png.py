"""PNG at print resolution, rendered from the PDF so that the two cannot differ."""

import io
import threading
from collections.abc import Sequence
from contextlib import closing

import pypdfium2
from PIL.Image import Image

from frayprint.exporters.pdf.document import export_pdf
from frayprint.paper import POINTS_PER_INCH
from frayprint.progress import Progress
from frayprint.second_core import shared_out
from frayprint.typeset.page import PageSet

DOTS_PER_INCH = 300
# Of 9. Higher levels take much longer and save little.
COMPRESSION = 3
FEWEST_TO_SHARE = 4
# PDFium must never be in use by two threads, not even on different documents.
_PDFIUM = threading.Lock()
_SILENT = Progress()


def export_pngs(
    document: PageSet, progress: Progress = _SILENT, page_indices: Sequence[int] | None = None
) -> list[bytes]:
    """A picture of each page, or of those that are asked for, counted from 0."""
    if page_indices is not None:
        document = document._replace(pages=[document.pages[index] for index in page_indices])
    pdf = export_pdf(document)
    indices = range(len(document.pages))
    with shared_out(
        lambda index: _encode(_render(pdf, index)), indices, fewest=FEWEST_TO_SHARE
    ) as pictures:
        return list(progress.track_coming("pages", pictures, len(indices)))


def _render(pdf: bytes, page_index: int) -> Image:
    """All of PDFium's objects are closed under the lock, and not left to the garbage collector."""
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[page_index]
        with closing(page.render(scale=DOTS_PER_INCH / POINTS_PER_INCH)) as bitmap:
            image: Image = bitmap.to_pil()
            return image


def _encode(image: Image) -> bytes:
    output = io.BytesIO()
    image.save(output, "PNG", dpi=(DOTS_PER_INCH, DOTS_PER_INCH), compress_level=COMPRESSION)
    return output.getvalue()
