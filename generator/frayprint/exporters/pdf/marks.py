"""Marked content: each stretch of a page either belongs to an element or is an artifact."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from frayprint.exporters.pdf.stream import ContentStream
from frayprint.typeset.page import POINT, Box, Text, bounds
from frayprint.typeset.tags import ARTIFACT, Tag

# The tags round an item, the outermost first.
TagPath: TypeAlias = tuple[Tag, ...]

ARTIFACTS = {
    "Artifact": "/Artifact BMC",
    "Header": "/Artifact <</Type/Pagination/Subtype/Header>> BDC",
    "Footer": "/Artifact <</Type/Pagination/Subtype/Footer>> BDC",
}
# These hold other elements, and no text of their own.
_CONTAINERS = frozenset(("Document", "Page", "Sect", "Div", "BlockQuote", "TOC", "TOCI"))
# As a share of the type size. Text in no tag that is further down than this starts a paragraph.
_WIDEST_LEADING = 1.5
# Millimetres.
_SAME_LINE = 0.5


@dataclass(slots=True)
class Mark:
    path: TagPath
    # Its number on the page. An empty cell has none.
    content_id: int | None
    link: str = ""
    # For a link its words, and its place on each line. For a figure, its place.
    words: str = ""
    areas: tuple[Box, ...] = ()


class PageMarker:
    """Opens and closes the marks of one page. Lines that follow each other share a mark."""

    def __init__(self, stream: ContentStream) -> None:
        self.marks: list[Mark] = []
        self._stream = stream
        self._next_id = 0
        self._open_path: TagPath | None = None
        self.open_link = ""
        self._cells: set[TagPath] = set()
        # The paragraph that text in no tag goes into, and the last line of that.
        self._loose_path: TagPath = ()
        self._loose_parent: TagPath | None = None
        self._loose_y = 0.0

    def enter(self, path: TagPath, tag: Tag) -> TagPath:
        """The path within a group."""
        role = tag.role
        if role == "Break":
            self._loose_parent = None
            return path
        if role in ARTIFACTS:
            # Tags are told apart by identity, and one from another core is a copy.
            return (ARTIFACT if role == "Artifact" else tag,)
        if path[-1].role in ARTIFACTS or path[-1].role == "Figure":
            return path
        if role == "Figure" and not tag.alt.strip():
            return path
        path = (*path, replace(tag) if tag.stands_alone else tag)
        # A cell counts even if nothing in it is read out, or the next would take its column.
        if role in ("TD", "TH") and path not in self._cells:
            self._cells.add(path)
            self.close()
            self.marks.append(Mark(path, None))
        return path

    def enter_link(self, path: TagPath, figure: Tag, area: Box) -> TagPath:
        """The path within the link that lies round a figure."""
        if path[-1].role in ARTIFACTS:
            return path
        holder = (Tag("P"),) if path[-1].role in _CONTAINERS else ()
        path = (*path, *holder, Tag("Link", figure.alt))
        self.close()
        self.marks.append(Mark(path, None, figure.link, figure.alt, (area,)))
        return path

    def before_text(self, path: TagPath, run: Text, y: float, link: str) -> None:
        if path[-1].role in _CONTAINERS:
            path = self._paragraph_for(path, run.size, y)
        if path != self._open_path or link != self.open_link:
            self._open(path, link)

    def before_drawing(self, path: TagPath) -> None:
        if path[-1].role != "Figure":
            self.before_artifact()
        elif path != self._open_path:
            self._open(path, "")

    def before_artifact(self) -> None:
        if self._open_path != (ARTIFACT,):
            self._open((ARTIFACT,), "")

    def note_link(self, words: str, area: Box) -> None:
        """The open mark's link has these words too, in this place."""
        mark = self.marks[-1]
        mark.words += words
        if mark.areas and area.inset(-_SAME_LINE, area.height / 3).meets(mark.areas[-1]):
            mark.areas = (*mark.areas[:-1], bounds([*mark.areas[-1].corners, *area.corners]))
        else:
            mark.areas += (area,)

    def note_figure(self, path: TagPath, area: Box) -> None:
        self.close()
        self.marks.append(Mark(path, None, areas=(area,)))

    def close(self) -> None:
        if self._open_path:
            self._stream.end_mark()
            self._open_path = None

    def _open(self, path: TagPath, link: str) -> None:
        self.close()
        self._open_path, self.open_link = path, link
        role = path[-1].role
        if role in ARTIFACTS:
            self._stream.begin_mark(ARTIFACTS[role])
            return
        self._stream.begin_mark(f"/{'Link' if link else role} <</MCID {self._next_id}>> BDC")
        self.marks.append(Mark(path, self._next_id, link))
        self._next_id += 1

    def _paragraph_for(self, path: TagPath, size: float, y: float) -> TagPath:
        drop = y - self._loose_y
        self._loose_y = y
        is_contents_line = path[-1].role == "TOCI"
        if path == self._loose_parent and self.marks[-1].path == self._loose_path:
            em = size * POINT
            if is_contents_line or -em / 2 < drop < em * _WIDEST_LEADING:
                return self._loose_path
        self._loose_parent = path
        self._loose_path = (*path, Tag("Reference" if is_contents_line else "P"))
        return self._loose_path
