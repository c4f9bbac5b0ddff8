"""What is on one page of a PDF. It does not depend on where in the file the page comes."""

from collections.abc import Callable, Sequence

from frayprint.exporters.pdf.links import PdfLinks
from frayprint.exporters.pdf.marks import ARTIFACTS, Mark, PageMarker, TagPath
from frayprint.exporters.pdf.stream import ContentStream
from frayprint.exporters.pdf.text import PdfType
from frayprint.typeset.page import (
    POINT,
    Box,
    Group,
    Item,
    Page,
    Shape,
    Text,
    bounds,
    combine_frames,
    leaves,
    outline,
)

# Millimetres. Runs that are nearer each other than this are in the same word.
_TOUCHING = 0.05
# In thousandths of the type size. A wider one would reach over the next word, and confuse MuPDF.
_WIDEST_SPACE = 400


class PagePainter:
    def __init__(
        self,
        stream: ContentStream,
        type_: PdfType,
        name_of_picture: Callable[[bytes], str],
        links: PdfLinks,
    ) -> None:
        self._stream = stream
        self._type = type_
        self._name_of_picture = name_of_picture
        self._links = links
        self._marker = PageMarker(stream)
        # From the stream's present measure to the page's.
        self._frame = Group(())

    def paint(self, page: Page, path: TagPath) -> list[Mark]:
        with self._stream.stacked():
            self._stream.round_corners()
            self._stream.translate(0, -page.size.height)
            self._draw(page.items, 0, 0, path)
            self._marker.close()
        return self._marker.marks

    def _draw(self, items: Sequence[Item], x: float, y: float, path: TagPath) -> None:
        last = len(items) - 1
        # Not a `match`, which is slower, and a deck has tens of thousands of items.
        for index, item in enumerate(items):
            if isinstance(item, Text):
                if item.text != " " or not _goes_with_previous(item, items, index):
                    is_gap_after = index == last or _is_gap_after(item, items, index)
                    self._draw_text(item, is_gap_after, x, y, path)
            elif isinstance(item, Group):
                self._draw_group(item, x, y, path)
            else:
                self._marker.before_drawing(path)
                if isinstance(item, Shape):
                    self._stream.paint(item, x, y)
                else:
                    self._stream.show_picture(self._name_of_picture(item.data), item.box, x, y)

    def _draw_group(self, group: Group, x: float, y: float, path: TagPath) -> None:
        if tag := group.tag:
            if tag.link and self._links.is_live(tag.link):
                area = self._area_of(group, x, y)
                path = self._marker.enter_link(path, tag, area) if area else path
            path = self._marker.enter(path, tag)
            if tag.role == "Figure" and path[-1] is tag:
                self._place_figure(group, x, y, path)
        # Most groups only move their items, which takes no operator.
        if not group.angle and group.scale == 1 and not group.clip:
            self._draw(group.items, x + group.x, y + group.y, path)
            return
        outer = self._frame
        self._frame = combine_frames(self._moved(x, y), group)
        # A mark may not straddle the saving or the restoring of the state.
        self._marker.close()
        with self._stream.stacked():
            self._stream.transform(x + group.x, y + group.y, group.angle, group.scale)
            if group.clip and group.box:
                self._stream.clip(group.box)
            self._draw(group.items, 0, 0, path)
            self._marker.close()
        self._frame = outer

    def _draw_text(self, run: Text, is_gap_after: bool, x: float, y: float, path: TagPath) -> None:
        link = run.link and self._live_link(run, path)
        self._marker.before_text(path, run, y + run.y, link)
        words, division = run.text, run.division
        if division == "hyphen":
            words = words[:-1]
        elif is_gap_after and not division and words[-1:] != " ":
            # Or a reader that goes by the tags would run it together with the next.
            words += " "
        if link:
            self._marker.note_link(words, bounds(outline(run, self._moved(x, y))))
        self._type.draw(words, run, x, y)
        if division == "hyphen":
            # Our hyphen is no part of the word.
            self._marker.before_artifact()
            shift = run.width - run.font.width(run.text[-1], run.size)
            self._type.draw(run.text[-1], run, x + shift, y)

    def _live_link(self, run: Text, path: TagPath) -> str:
        if run.text.isspace() and run.link != self._marker.open_link:
            return ""
        role = path[-1].role
        is_read = role not in ARTIFACTS and role != "Figure"
        return run.link if is_read and self._links.is_live(run.link) else ""

    def _place_figure(self, group: Group, x: float, y: float, path: TagPath) -> None:
        if area := self._area_of(group, x, y):
            self._marker.note_figure(path, area)

    def _area_of(self, group: Group, x: float, y: float) -> Box | None:
        drawn = leaves([group], self._moved(x, y))
        corners = [corner for item, frame in drawn for corner in outline(item, frame)]
        return bounds(corners) if corners else None

    def _moved(self, x: float, y: float) -> Group:
        return combine_frames(self._frame, Group((), x, y))


def _goes_with_previous(space: Text, items: Sequence[Item], index: int) -> bool:
    """PDFium skips a space that stands alone, as between two symbols of another font."""
    previous = items[index - 1] if index and not space.link else None
    return isinstance(previous, Text) and previous.font.shaper.space_width <= _WIDEST_SPACE


def _is_gap_after(run: Text, items: Sequence[Item], index: int) -> bool:
    """Whether the next run, if there is any, stands apart from it."""
    for place in range(index + 1, len(items)):
        following = items[place]
        if isinstance(following, Text):
            if following.text == " " and _goes_with_previous(following, items, place):
                return True
            is_apart = abs(following.x - run.x - run.width) > _TOUCHING
            return is_apart or abs(following.y - run.y) > run.size * POINT
    return True
