"""Some pages' elements as PDF source, with blanks for all that depends on their place in the file.

A copy of a sheet needs elements of its own, and gets them by filling in the blanks again. The
blanks are fields for `str.format`:

    {3}         the number of the fourth of these objects
    {pages[0]}  that of the first of these pages
    {areas[0]}  that of the first link area's annotation
    {document}  that of the element that they all belong to
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from frayprint.exporters.pdf.elements import Content, Element
from frayprint.exporters.pdf.stream import pdf_rectangle
from frayprint.typeset.page import Box, Page, bounds
from frayprint.typeset.tags import Role

# Code, a figure or a note in one of these is a block of its own, and no part of a line.
_BLOCK_HOLDERS = ("Document", "Sect", "Div", "BlockQuote", "LBody", "Note")
# Characters. Each line of a link carries its words, so a very long one would swell the file.
_LONGEST_LABEL = 300
# A footnote is named by its object's number: padded, since the index of names must be in order.
NOTE_NAME = "(note-{0:0>8})"


class LinkArea(NamedTuple):
    # The place of its element among the objects.
    owner: int
    link: str
    words: str
    page_index: int
    area: Box


class ElementSource:
    def __init__(
        self, document: Element, pages: Sequence[Page], as_string: Callable[[str], str]
    ) -> None:
        """`as_string` writes any text as PDF source, on one line."""
        self._pages = pages
        self._as_string = as_string
        self._objects: list[str] = []
        self._page_references = [f"{{pages[{index}]}} 0 R" for index in range(len(pages))]
        # The element that owns each mark of each page.
        self._mark_owners: list[dict[int, str]] = [{} for _ in pages]
        self.link_areas: list[LinkArea] = []
        # These two hold places among the objects.
        self.notes: list[int] = []
        self.outermost: list[int] = []
        for child in document.children:
            assert isinstance(child, Element)
            self.outermost.append(len(self._objects))
            self._element(child, "{document} 0 R", "Document")
        for owners in self._mark_owners:
            self._objects.append(f"[{' '.join([owners[key] for key in range(len(owners))])}]")
        self.page_count = len(pages)
        self.object_count = len(self._objects)
        # One to a line: the elements, and then for each page the list of its marks' owners.
        self.objects = "\n".join(self._objects)
        # What is left can be sent to another core.
        del self._objects, self._mark_owners, self._pages, self._as_string

    def _element(self, element: Element, parent: str, parent_role: Role) -> str:
        """Gives a reference to it."""
        place = len(self._objects)
        self._objects.append("")
        own, role = f"{{{place}}} 0 R", element.tag.role
        entries = self._attributes(element, place, parent_role)
        children = []
        home_page = None
        for child in element.children:
            if isinstance(child, Element):
                children.append(self._element(child, own, role))
                continue
            page_index, content_id = child.page_index, child.mark.content_id
            page = self._page_references[page_index]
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
            children += self._areas_of(element, place)
        self._objects[place] = f"<</S/{role}/P {parent}{entries}/K[{' '.join(children)}]>>"
        return own

    def _attributes(self, element: Element, place: int, parent_role: Role) -> str:
        tag = element.tag
        if tag.role == "TH":
            return f"/A<</O/Table/Scope/{tag.scope}>>"
        if tag.role == "Link" and tag.alt:
            return self._description(tag.alt)
        if tag.role == "L":
            return f"/A<</O/List/ListNumbering/{'Decimal' if tag.is_numbered else 'Disc'}>>"
        if tag.role not in ("Code", "Figure", "Note"):
            return ""
        placement = f"/O/Layout/Placement/{'Block' if parent_role in _BLOCK_HOLDERS else 'Inline'}"
        if tag.role == "Code":
            return f"/A<<{placement}>>"
        if tag.role == "Figure":
            return f"{self._description(tag.alt)}/A<<{placement}{self._extent(element)}>>"
        self.notes.append(place)
        name = NOTE_NAME.replace("{0:", f"{{{place}:")
        return f"/ID{name}/A<<{placement}>>"

    def _description(self, words: str) -> str:
        """The only text of a user's in the source. Its braces must not be taken for blanks."""
        return "/Alt" + self._as_string(words).replace("{", "{{").replace("}", "}}")

    def _extent(self, figure: Element) -> str:
        """Only a figure that is all on one page has one."""
        contents = _contents_of(figure)
        page_index, *other_pages = {content.page_index for content in contents}
        corners = [point for _, mark in contents for area in mark.areas for point in area.corners]
        if other_pages or not corners:
            return ""
        return f"/BBox{pdf_rectangle(bounds(corners), self._pages[page_index].size.height)}"

    def _areas_of(self, link: Element, place: int) -> Iterator[str]:
        contents = _contents_of(link)
        words = " ".join("".join(mark.words for _, mark in contents).split())[:_LONGEST_LABEL]
        for page_index, mark in contents:
            for area in mark.areas:
                annotation = f"{{areas[{len(self.link_areas)}]}} 0 R"
                yield f"<</Type/OBJR/Pg {self._page_references[page_index]}/Obj {annotation}>>"
                label = words or mark.link
                self.link_areas.append(LinkArea(place, mark.link, label, page_index, area))


def _contents_of(element: Element) -> list[Content]:
    return [child for child in element.children if isinstance(child, Content)]
