"""A tagged PDF. `pdf_page` draws each page, and this puts the file together."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from frayprint.exporters.pdf_element_source import ElementSource
from frayprint.exporters.pdf_elements import DOCUMENT, build_tree
from frayprint.exporters.pdf_file import PdfFile, reference
from frayprint.exporters.pdf_links import PdfLinks
from frayprint.exporters.pdf_marks import Path
from frayprint.exporters.pdf_metadata import write_description, write_info
from frayprint.exporters.pdf_page import PagePainter
from frayprint.exporters.pdf_pictures import PdfPictures
from frayprint.exporters.pdf_stream import ContentStream, pdf_rectangle
from frayprint.exporters.pdf_structure import StructureWriter
from frayprint.exporters.pdf_text import PdfType
from frayprint.progress import Progress
from frayprint.typeset.page import Box, Page, PageSet
from frayprint.typeset.tags import PIECE

_SILENT = Progress()


def export_pdf(document: PageSet, progress: Progress = _SILENT) -> bytes:
    """The same document always gives the same bytes."""
    writer = _PdfWriter(document)
    add = writer.add_running_text if document.is_pdf_ua else writer.add_pieces
    add(progress.track("pages", document.pages))
    return writer.finish()


def _identity(page: Page) -> tuple[int, float]:
    """Copies of a page share their items."""
    return id(page.items), page.size.height


class _DrawnRun(NamedTuple):
    # The number of each page's stream.
    contents: list[int]
    elements: ElementSource


class _PdfWriter:
    def __init__(self, document: PageSet) -> None:
        self._document = document
        self._file = PdfFile()
        self._page_numbers = [self._file.reserve() for _ in document.pages]
        self._stream = ContentStream()
        self._type = PdfType(self._stream)
        self._pictures = PdfPictures(self._file)
        self._links = PdfLinks(self._file, document.pages, self._page_numbers)
        self._structure = StructureWriter(self._file, self._links, self._page_numbers)
        # The number of each page's stream.
        self._contents: list[int] = []

    def add_running_text(self, pages: Iterable[Page]) -> None:
        """A handout's elements run on from page to page, so they are written last."""
        self._add(self._draw(pages, (DOCUMENT,)))

    def add_pieces(self, pages: Iterable[Page]) -> None:
        """Pages that are each whole in itself. Copies are drawn and stored once."""
        uses_left = Counter(map(_identity, self._document.pages))
        drawn: dict[tuple[int, float], _DrawnRun] = {}
        for page in pages:
            key = _identity(page)
            if key not in drawn:
                drawn[key] = self._draw([page], (DOCUMENT, PIECE))
            uses_left[key] -= 1
            self._add(drawn[key] if uses_left[key] else drawn.pop(key))

    def _draw(self, pages: Iterable[Page], path: Path) -> _DrawnRun:
        drawn, contents, marks = [], [], []
        for page in pages:
            drawn.append(page)
            painter = PagePainter(self._stream, self._type, self._pictures.name_of, self._links)
            marks.append(painter.paint(page, path))
            contents.append(self._file.add_stream("", self._stream.take().encode("latin-1")))
        return _DrawnRun(contents, ElementSource(build_tree(marks), drawn, self._file.string))

    def _add(self, run: _DrawnRun) -> None:
        self._structure.add(run.elements)
        self._contents += run.contents

    def finish(self) -> bytes:
        file, document = self._file, self._document
        entries = [
            self._structure.finish(),
            f"/Pages {reference(self._write_pages())}",
            self._links.write_bookmarks(),
            write_description(file, document),
        ]
        catalogue = file.add(f"<< /Type /Catalog {' '.join(entries)} >>")
        return file.finish(catalogue, write_info(file, document))

    def _write_pages(self) -> int:
        file = self._file
        fonts, pictures = self._type.write(file), self._pictures.resources()
        resources = file.add(f"<< /Font << {fonts} >> /XObject << {pictures} >> >>")
        parent = file.reserve()
        shared = f"/Type /Page /Parent {reference(parent)} /Resources {reference(resources)}"
        for index, number in enumerate(self._page_numbers):
            file.add(f"<< {shared} {self._page_entries(index)} >>", number)
        kids = " ".join(map(reference, self._page_numbers))
        return file.add(f"<< /Type /Pages /Count {len(self._contents)} /Kids [{kids}] >>", parent)

    def _page_entries(self, index: int) -> str:
        page = self._document.pages[index]
        boxes = {"MediaBox": Box(0, 0, *page.size), "TrimBox": page.trim, "BleedBox": page.bleed}
        entries = [
            f"/{name} {pdf_rectangle(box, page.size.height)}" for name, box in boxes.items() if box
        ]
        entries.append(f"/Contents {reference(self._contents[index])}")
        entries.append(f"/StructParents {index} /Tabs /S")
        if annotations := self._links.annotations.get(index):
            entries.append(f"/Annots [{' '.join(map(reference, annotations))}]")
        return " ".join(entries)
