"""Text in a PDF, and the fonts that it needs."""

import copy
import re
import threading
from collections.abc import Iterable, Iterator
from typing import Any

from reportlab.pdfbase import pdfdoc, ttfonts

from frayprint.exporters.pdf_file import PdfFile
from frayprint.exporters.pdf_stream import ContentStream
from frayprint.typeset.fonts import Font
from frayprint.typeset.page import Text

_REPORTLAB = threading.Lock()
_REPORTLAB_UNICODE_MAP = ttfonts.makeToUnicodeCMap
_PAST_FFFF = re.compile(r"<([0-9A-F]{5,6})>")


def _unicode_map(font_name: str, subset: list[int]) -> str:
    """ReportLab writes a letter past U+FFFF as its number, where a PDF must have UTF-16."""

    def as_utf16(found: re.Match[str]) -> str:
        return f"<{chr(int(found[1], 16)).encode('utf-16-be').hex().upper()}>"

    return _PAST_FFFF.sub(as_utf16, _REPORTLAB_UNICODE_MAP(font_name, subset))


class _EmbeddedFont:
    """A font within one PDF, which holds it as subsets of 256 characters. The first has ASCII."""

    def __init__(self, font: Font, document: Any, others: Iterable["_EmbeddedFont"]) -> None:
        self._font = font.embeddable
        if any(other._font.face.name == self._font.face.name for other in others):
            # ReportLab files a font under its PostScript name. Other PDFs share the original.
            self._font = copy.copy(self._font)
            self._font.face = copy.copy(self._font.face)
            self._font.face.name += f"-{self._font.fontName}".encode()
        self._file = document
        self._font.splitString(" ", self._file)
        self.ascii_name: str = self._font.getSubsetInternalName(0, self._file)

    def encode(self, text: str) -> Iterator[tuple[str, bytes]]:
        """The text in stretches, each as a subset's name and the codes within it."""
        for subset, codes in self._font.splitString(text, self._file):
            yield self._font.getSubsetInternalName(subset, self._file), codes


class PdfType:
    """Draws the text of one PDF."""

    def __init__(self, stream: ContentStream) -> None:
        self._document: Any = pdfdoc.PDFDocument(invariant=True)
        self._stream = stream
        self._fonts: dict[str, _EmbeddedFont] = {}

    def draw(self, run: Text, x: float, y: float) -> None:
        stream, font = self._stream, self._embed(run.font)
        text = run.text.replace("\N{NO-BREAK SPACE}", " ")
        if text.isascii():
            stream.set_pen(font.ascii_name, run.size, run.colour)
            stream.show_ascii(text, x + run.x, y + run.y)
            return
        stream.begin_text(x + run.x, y + run.y)
        for subset_name, codes in font.encode(run.text):
            stream.set_pen(subset_name, run.size, run.colour)
            stream.show_codes(codes)
        stream.end_text()

    def _embed(self, font: Font) -> _EmbeddedFont:
        # By name, since two copies of a font file are one font to ReportLab.
        name = font.embeddable.fontName
        if name not in self._fonts:
            self._fonts[name] = _EmbeddedFont(font, self._document, self._fonts.values())
        return self._fonts[name]

    def write(self, file: PdfFile) -> str:
        """Called once, after the last page. Gives the entries of the pages' `/Font`."""
        document = self._document
        before = document.objectcounter = file.reserve()
        file.add("null", before)
        with _REPORTLAB:
            vars(ttfonts).update(makeToUnicodeCMap=_unicode_map)
            try:
                while document.delayedFonts:
                    document.delayedFonts.pop(0).addObjects(document)
            finally:
                vars(ttfonts).update(makeToUnicodeCMap=_REPORTLAB_UNICODE_MAP)
        while before < document.objectcounter:
            before += 1
            content = document.idToObject[document.numberToId[before]]
            file.add_object(content.format(document))
        return str(document.idToObject["BasicFonts"].format(document).decode()[2:-2])
