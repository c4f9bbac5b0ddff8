"""A tagged PDF. `drawing.py` draws the pages, and this puts the file together."""

from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from typing import NamedTuple

from frayprint.exporters.pdf.drawing import DrawnRun, PageDrawer
from frayprint.exporters.pdf.element_source import ElementSource
from frayprint.exporters.pdf.file import PdfFile, reference
from frayprint.exporters.pdf.links import PdfLinks
from frayprint.exporters.pdf.metadata import write_description, write_info
from frayprint.exporters.pdf.pictures import PdfPictures
from frayprint.exporters.pdf.stream import pdf_rectangle
from frayprint.exporters.pdf.structure import StructureWriter
from frayprint.progress import Progress
from frayprint.typeset.page import Box, Page, PageSet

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


class _StoredRun(NamedTuple):
    # The number of each page's stream.
    contents: list[int]
    elements: ElementSource


class _PdfWriter:
    def __init__(self, document: PageSet) -> None:
        self._document = document
        self._file = PdfFile()
        self._page_numbers = [self._file.reserve() for _ in document.pages]
        self._pictures = PdfPictures(self._file)
        self._links = PdfLinks(self._file, document.pages, self._page_numbers)
        self._drawer = PageDrawer(self._links, self._file.string)
        self._structure = StructureWriter(self._file, self._links, self._page_numbers)
        # The number of each page's stream.
        self._contents: list[int] = []

    def add_running_text(self, pages: Iterable[Page]) -> None:
        self._add(self._store(self._drawer.running_text(pages)))

    def add_pieces(self, pages: Iterable[Page]) -> None:
        """Pages that are each whole in itself. Copies are drawn and stored once."""
        uses_left = Counter(map(_identity, self._document.pages))
        distinct = {_identity(page): page for page in self._document.pages}
        stored: dict[tuple[int, float], _StoredRun] = {}
        with closing(self._drawer.pieces(list(distinct.values()))) as runs:
            for key in map(_identity, pages):
                if key not in stored:
                    stored[key] = self._store(next(runs))
                uses_left[key] -= 1
                self._add(stored[key] if uses_left[key] else stored.pop(key))

    def _store(self, run: DrawnRun) -> _StoredRun:
        for name, data in run.pictures.items():
            self._pictures.add(name, data)
        contents = [self._file.add_deflated("", stream) for stream in run.streams]
        return _StoredRun(contents, run.elements)

    def _add(self, run: _StoredRun) -> None:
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
        fonts, pictures = self._drawer.type.write(file), self._pictures.resources()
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
