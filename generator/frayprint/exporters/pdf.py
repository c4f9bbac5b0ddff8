"""A tagged PDF. `pdf_page` draws each page, and this puts the file together."""

from typing import NamedTuple

from frayprint.exporters.pdf_elements import DOCUMENT, build_tree
from frayprint.exporters.pdf_file import PdfFile, reference
from frayprint.exporters.pdf_links import PdfLinks
from frayprint.exporters.pdf_marks import Mark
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
    for page in progress.track("pages", document.pages):
        writer.add_page(page)
    return writer.finish()


class _DrawnPage(NamedTuple):
    # The number of its stream.
    contents: int
    marks: list[Mark]


class _PdfWriter:
    def __init__(self, document: PageSet) -> None:
        self._document = document
        self._file = PdfFile()
        self._page_numbers = [self._file.reserve() for _ in document.pages]
        self._stream = ContentStream()
        self._type = PdfType(self._stream)
        self._pictures = PdfPictures(self._file)
        self._links = PdfLinks(self._file, document.pages, self._page_numbers)
        # By the identity of a page's items, so that copies are drawn and stored once.
        self._drawn: dict[tuple[int, float], _DrawnPage] = {}
        self._pages: list[_DrawnPage] = []

    def add_page(self, page: Page) -> None:
        key = (id(page.items), page.size.height)
        if key not in self._drawn:
            painter = PagePainter(self._stream, self._type, self._pictures.name_of, self._links)
            # A handout's text runs on from page to page. Any other page is whole in itself.
            path = (DOCUMENT,) if self._document.is_pdf_ua else (DOCUMENT, PIECE)
            marks = painter.paint(page, path)
            contents = self._file.add_stream("", self._stream.take().encode("latin-1"))
            self._drawn[key] = _DrawnPage(contents, marks)
        self._pages.append(self._drawn[key])

    def finish(self) -> bytes:
        file, document = self._file, self._document
        structure = StructureWriter(file, self._links, document.pages, self._page_numbers)
        entries = [
            structure.write(build_tree([page.marks for page in self._pages])),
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
        return file.add(f"<< /Type /Pages /Count {len(self._pages)} /Kids [{kids}] >>", parent)

    def _page_entries(self, index: int) -> str:
        page = self._document.pages[index]
        boxes = {"MediaBox": Box(0, 0, *page.size), "TrimBox": page.trim, "BleedBox": page.bleed}
        entries = [
            f"/{name} {pdf_rectangle(box, page.size.height)}" for name, box in boxes.items() if box
        ]
        entries.append(f"/Contents {reference(self._pages[index].contents)}")
        entries.append(f"/StructParents {index} /Tabs /S")
        if annotations := self._links.annotations.get(index):
            entries.append(f"/Annots [{' '.join(map(reference, annotations))}]")
        return " ".join(entries)
