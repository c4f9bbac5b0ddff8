"""The structure tree of a PDF: its elements, and the indexes that lead from a page to them."""

from collections.abc import Sequence

from frayprint.exporters.pdf.element_source import NOTE_NAME, ElementSource, LinkArea
from frayprint.exporters.pdf.file import PdfFile, reference
from frayprint.exporters.pdf.links import PdfLinks


class StructureWriter:
    """A page's key in the parent tree is its index. The links' keys follow."""

    def __init__(self, file: PdfFile, links: PdfLinks, page_numbers: Sequence[int]) -> None:
        self._file = file
        self._links = links
        self._page_numbers = page_numbers
        self._document = file.reserve()
        # These four hold the numbers of objects.
        self._outermost: list[int] = []
        self._notes: list[int] = []
        # For each page so far the list of its marks' owners, and for each link's area its element.
        self._page_owners: list[int] = []
        self._link_owners: list[int] = []

    def add(self, source: ElementSource) -> None:
        """The elements of the next pages."""
        numbers = self._file.reserve_many(source.object_count)
        first_page = len(self._page_owners)
        pages = self._page_numbers[first_page : first_page + source.page_count]
        # As strings, since each is filled in several times.
        own = list(map(str, numbers))
        others = {
            "pages": list(map(str, pages)),
            "areas": [self._annotate(each, numbers, first_page) for each in source.link_areas],
            "document": self._document,
        }
        self._file.pack_many(source.objects.format(*own, **others).split("\n"), numbers)
        self._outermost += [numbers[place] for place in source.outermost]
        self._notes += [numbers[place] for place in source.notes]
        self._page_owners += numbers[len(numbers) - source.page_count :]

    def finish(self) -> str:
        """Gives the catalogue's entries for it."""
        file = self._file
        root, top = file.reserve(), reference(self._document)
        outermost = " ".join(map(reference, self._outermost))
        file.pack(f"<</S/Document/P {reference(root)}/K[{outermost}]>>", self._document)
        owners = self._page_owners + self._link_owners
        numbered = " ".join(f"{key} {reference(owner)}" for key, owner in enumerate(owners))
        entries = f"/ParentTree {reference(file.pack(f'<< /Nums [{numbered}] >>'))}"
        if self._notes:
            names = " ".join(f"{NOTE_NAME.format(note)} {reference(note)}" for note in self._notes)
            entries += f" /IDTree {reference(file.pack(f'<< /Names [{names}] >>'))}"
        file.add(
            f"<< /Type /StructTreeRoot /K {top} {entries} /ParentTreeNextKey {len(owners)} >>", root
        )
        return f"/MarkInfo << /Marked true >> /StructTreeRoot {reference(root)}"

    def _annotate(self, link_area: LinkArea, numbers: range, first_page: int) -> int:
        owner, link, words, page_index, area = link_area
        key = len(self._page_numbers) + len(self._link_owners)
        self._link_owners.append(numbers[owner])
        return self._links.annotate(link, words, first_page + page_index, area, key)
