"""The ways to jump about in a PDF: links and bookmarks."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from frayprint.exporters.addresses import outside_address
from frayprint.exporters.pdf.file import PdfFile, reference
from frayprint.exporters.pdf.stream import POINTS_PER_MM, pdf_rectangle
from frayprint.typeset.page import Box, Page


@dataclass
class _OutlineEntry:
    number: int
    level: int
    # Its title and its destination.
    entries: str
    children: list["_OutlineEntry"] = field(default_factory=list)


class PdfLinks:
    def __init__(self, file: PdfFile, pages: Sequence[Page], page_numbers: Sequence[int]) -> None:
        self._file = file
        self._pages = pages
        self._page_numbers = page_numbers
        self._anchors: dict[str, str] = {}
        for index, page in enumerate(pages):
            for anchor in page.anchors:
                self._anchors.setdefault(f"#{anchor.name}", self._destination(index, anchor.y))
        # The objects that can be clicked, by the index of their page.
        self.annotations: dict[int, list[int]] = {}

    def is_live(self, link: str) -> bool:
        return link in self._anchors or bool(outside_address(link))

    def annotate(self, link: str, words: str, page_index: int, area: Box, tree_key: int) -> int:
        """Makes an area clickable. The structure tree finds its element by `tree_key`."""
        file = self._file
        if link in self._anchors:
            target = self._anchors[link]
        else:
            target = f"/A << /S /URI /URI {file.string(outside_address(link))} >>"
        rectangle = pdf_rectangle(area, self._pages[page_index].size.height)
        number = file.pack(
            f"<< /Type /Annot /Subtype /Link /Rect {rectangle} /Border [0 0 0] /F 4 {target} "
            f"/Contents {file.string(words)} /StructParent {tree_key} >>"
        )
        self.annotations.setdefault(page_index, []).append(number)
        return number

    def write_bookmarks(self) -> str:
        """Gives the catalogue's entries for them."""
        if not any(page.bookmarks for page in self._pages):
            return ""
        root = _OutlineEntry(self._file.reserve(), -1, "/Type /Outlines")
        open_entries = [root]
        for index, page in enumerate(self._pages):
            for bookmark in page.bookmarks:
                # An outline cannot skip a level, so this goes under the nearest above it.
                while open_entries[-1] is not root and open_entries[-1].level >= bookmark.level:
                    open_entries.pop()
                title = self._file.string(bookmark.title)
                entries = f"/Title {title} {self._destination(index, bookmark.y)}"
                entry = _OutlineEntry(self._file.reserve(), bookmark.level, entries)
                open_entries[-1].children.append(entry)
                open_entries.append(entry)
        self._write_entry(root, "")
        return f"/Outlines {reference(root.number)} /PageMode /UseOutlines"

    def _write_entry(self, entry: _OutlineEntry, relatives: str) -> int:
        """Gives the count of all the entries under it."""
        children = entry.children
        count = len(children)
        for index, child in enumerate(children):
            around = f"/Parent {reference(entry.number)}"
            if index > 0:
                around += f" /Prev {reference(children[index - 1].number)}"
            if index + 1 < len(children):
                around += f" /Next {reference(children[index + 1].number)}"
            count += self._write_entry(child, around)
        if children:
            first, last = reference(children[0].number), reference(children[-1].number)
            relatives += f" /First {first} /Last {last} /Count {count}"
        self._file.pack(f"<< {entry.entries} {relatives} >>", entry.number)
        return count

    def _destination(self, page_index: int, y: float) -> str:
        top = (self._pages[page_index].size.height - y) * POINTS_PER_MM
        return f"/Dest [{reference(self._page_numbers[page_index])} /XYZ 0 {top:.2f} null]"
