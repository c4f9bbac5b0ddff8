"""Pages become what a PDF will store of them. Nothing is written, so any core can do it."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from typing import NamedTuple

from frayprint.exporters.pdf.element_source import ElementSource
from frayprint.exporters.pdf.elements import DOCUMENT, build_tree
from frayprint.exporters.pdf.file import deflate
from frayprint.exporters.pdf.links import PdfLinks
from frayprint.exporters.pdf.marks import TagPath
from frayprint.exporters.pdf.page import PagePainter
from frayprint.exporters.pdf.pictures import picture_name
from frayprint.exporters.pdf.stream import ContentStream
from frayprint.exporters.pdf.text import NewType, PdfType
from frayprint.second_core import shared_out
from frayprint.typeset.fonts import Memo
from frayprint.typeset.page import Page
from frayprint.typeset.tags import PIECE

# With fewer, to start on the second core takes longer than it saves.
FEWEST_PAGES_TO_SHARE = 24
# A page that either core reads is held twice in memory, until that stretch is done.
PAGES_IN_A_STRETCH = 128
# A longer document needs so much memory already that it is drawn on one core.
MOST_PAGES_TO_SHARE = 1000


class DrawnRun(NamedTuple):
    """Pages whose elements belong together."""

    # Each page's, deflated.
    streams: list[bytes]
    elements: ElementSource
    new_type: NewType
    # By name.
    pictures: dict[str, bytes]


class PageDrawer:
    def __init__(self, links: PdfLinks, as_string: Callable[[str], str]) -> None:
        """`as_string` writes any text as PDF source."""
        self._links = links
        self._as_string = as_string
        self._stream = ContentStream()
        self._picture_names = Memo(picture_name)
        self.type = PdfType(self._stream)

    def running_text(self, pages: Iterable[Page]) -> DrawnRun:
        """A handout's elements run on from page to page."""
        return self._draw(pages, (DOCUMENT,))

    def pieces(self, pages: Sequence[Page]) -> Generator[DrawnRun, None, None]:
        """A run for each of some pages that are whole in themselves."""
        if len(pages) > MOST_PAGES_TO_SHARE:
            yield from map(self._piece, pages)
            return
        for start in range(0, len(pages), PAGES_IN_A_STRETCH):
            yield from self._on_both_cores(pages[start : start + PAGES_IN_A_STRETCH])

    def _on_both_cores(self, pages: Sequence[Page]) -> Iterator[DrawnRun]:
        done = 0
        with shared_out(self._piece, pages, fewest=FEWEST_PAGES_TO_SHARE) as runs:
            for run in runs:
                # It is rare that the cores disagree: one glyph must stand for two texts.
                if not self.type.adopt(run.new_type):
                    break
                yield run
                done += 1
        yield from map(self._piece, pages[done:])

    def _piece(self, page: Page) -> DrawnRun:
        return self._draw([page], (DOCUMENT, PIECE))

    def _draw(self, pages: Iterable[Page], path: TagPath) -> DrawnRun:
        drawn, streams, marks = [], [], []
        pictures: dict[str, bytes] = {}

        def show(data: bytes) -> str:
            name = self._picture_names[data]
            pictures[name] = data
            return name

        for page in pages:
            drawn.append(page)
            marks.append(PagePainter(self._stream, self.type, show, self._links).paint(page, path))
            streams.append(deflate(self._stream.take().encode("latin-1")))
        elements = ElementSource(build_tree(marks), drawn, self._as_string)
        return DrawnRun(streams, elements, self.type.take_new(), pictures)
