"""The structure tree of a PDF: its elements, and the indexes that lead from a page to them."""

from collections.abc import Iterator, Sequence

from frayprint.exporters.pdf_elements import Content, Element
from frayprint.exporters.pdf_file import PdfFile, reference
from frayprint.exporters.pdf_links import PdfLinks
from frayprint.exporters.pdf_stream import pdf_rectangle
from frayprint.typeset.page import Page, bounds
from frayprint.typeset.tags import Role

# Code, a figure or a note in one of these is a block of its own, and no part of a line.
_BLOCK_HOLDERS = ("Document", "Sect", "Div", "BlockQuote", "LBody", "Note")
# Characters. Each line of a link carries its words, so a very long one would swell the file.
_LONGEST_LABEL = 300


class StructureWriter:
    """A page's key in the parent tree is its index. The links' keys follow."""

    def __init__(
        self, file: PdfFile, links: PdfLinks, pages: Sequence[Page], page_numbers: Sequence[int]
    ) -> None:
        self._file = file
        self._links = links
        self._pages = pages
        self._page_references = list(map(reference, page_numbers))
        self._document = file.reserve()
        self._sections: list[str] = []
        # For each page that is done, the list of the elements that own its marks.
        self._page_owners: list[str] = []
        # The element that owns each mark of the pages in hand, and each link's area.
        self._mark_owners: list[dict[int, str]] = []
        self._link_owners: list[str] = []
        self._notes: list[str] = []

    def add(self, document: Element, page_count: int) -> None:
        """The elements of the next pages."""
        self._mark_owners = [{} for _ in range(page_count)]
        for child in document.children:
            assert isinstance(child, Element)
            self._sections.append(self._write_element(child, reference(self._document), "Document"))
        self._page_owners += [
            reference(self._file.pack(f"[{' '.join(marks[key] for key in range(len(marks)))}]"))
            for marks in self._mark_owners
        ]

    def finish(self) -> str:
        """Gives the catalogue's entries for it."""
        file = self._file
        root, top = file.reserve(), reference(self._document)
        sections = " ".join(self._sections)
        file.pack(f"<</S/Document/P {reference(root)}/K[{sections}]>>", self._document)
        owners = self._page_owners + self._link_owners
        numbered = " ".join(f"{key} {owner}" for key, owner in enumerate(owners))
        entries = f"/ParentTree {reference(file.pack(f'<< /Nums [{numbered}] >>'))}"
        if self._notes:
            names = " ".join(self._notes)
            entries += f" /IDTree {reference(file.pack(f'<< /Names [{names}] >>'))}"
        file.add(
            f"<< /Type /StructTreeRoot /K {top} {entries} /ParentTreeNextKey {len(owners)} >>", root
        )
        return f"/MarkInfo << /Marked true >> /StructTreeRoot {reference(root)}"

    def _write_element(self, element: Element, parent: str, parent_role: Role) -> str:
        number = self._file.reserve()
        own, role = reference(number), element.tag.role
        entries = self._attributes(element, own, parent_role)
        children = []
        home_page = None
        for child in element.children:
            if isinstance(child, Element):
                children.append(self._write_element(child, own, role))
                continue
            page_index, content_id = child.page_index, child.mark.content_id
            page = self._page_references[len(self._page_owners) + page_index]
            if home_page is None:
                home_page = page
                entries += f"/Pg {page}"
            if content_id is not None:
                self._mark_owners[page_index][content_id] = own
                is_home = page is home_page
                children.append(
                    str(content_id) if is_home else f"<</Type/MCR/Pg {page}/MCID {content_id}>>"
                )
        if role == "Link":
            children += self._link_areas(element, own)
        self._file.pack(f"<</S/{role}/P {parent}{entries}/K[{' '.join(children)}]>>", number)
        return own

    def _attributes(self, element: Element, own: str, parent_role: Role) -> str:
        tag = element.tag
        if tag.role == "TH":
            return f"/A<</O/Table/Scope/{tag.scope}>>"
        if tag.role == "Link" and tag.alt:
            return f"/Alt{self._file.string(tag.alt)}"
        if tag.role == "L":
            return f"/A<</O/List/ListNumbering/{'Decimal' if tag.is_numbered else 'Disc'}>>"
        if tag.role not in ("Code", "Figure", "Note"):
            return ""
        placement = f"/O/Layout/Placement/{'Block' if parent_role in _BLOCK_HOLDERS else 'Inline'}"
        if tag.role == "Code":
            return f"/A<<{placement}>>"
        if tag.role == "Figure":
            return f"/Alt{self._file.string(tag.alt)}/A<<{placement}{self._extent(element)}>>"
        # Padded, since the index of names must be in alphabetical order.
        name = f"(note-{len(self._notes) + 1:06})"
        self._notes.append(f"{name} {own}")
        return f"/ID{name}/A<<{placement}>>"

    def _extent(self, figure: Element) -> str:
        """Only a figure that is all on one page has one."""
        contents = _contents_of(figure)
        page_index, *other_pages = {content.page_index for content in contents}
        corners = [point for _, mark in contents for area in mark.areas for point in area.corners]
        if other_pages or not corners:
            return ""
        page = self._pages[len(self._page_owners) + page_index]
        return f"/BBox{pdf_rectangle(bounds(corners), page.size.height)}"

    def _link_areas(self, link: Element, own: str) -> Iterator[str]:
        contents = _contents_of(link)
        words = " ".join("".join(mark.words for _, mark in contents).split())[:_LONGEST_LABEL]
        for pages_on, mark in contents:
            page_index = len(self._page_owners) + pages_on
            for area in mark.areas:
                key = len(self._pages) + len(self._link_owners)
                self._link_owners.append(own)
                number = self._links.annotate(mark.link, words or mark.link, page_index, area, key)
                yield f"<</Type/OBJR/Pg {self._page_references[page_index]}/Obj {number} 0 R>>"


def _contents_of(element: Element) -> list[Content]:
    return [child for child in element.children if isinstance(child, Content)]
