"""PNG at print resolution, rendered from the PDF so that the two cannot differ."""

import io
from collections.abc import Iterable
from contextlib import closing

import pypdfium2

from frayprint.typeset.page import Page

DPI = 300


def pngs(pdf: bytes, pages: Iterable[Page]) -> list[bytes]:
    pictures = []
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for number, _ in enumerate(pages):
            stream = io.BytesIO()
            picture = document[number].render(scale=DPI / 72).to_pil()
            picture.save(stream, "PNG", dpi=(DPI, DPI), compress_level=3)
            pictures.append(stream.getvalue())
    return pictures
