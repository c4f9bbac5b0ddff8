"""What all sheets have in common: a head, a foot, a ruler, and further pages for what did not fit."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.documents.design import WHITE, Design
from frayprint.typeset.columns import GUTTER, Section, pour
from frayprint.typeset.flow import Slab, fit_paragraph, height_of, paragraph, split, stack
from frayprint.typeset.page import (
    POINT,
    Bookmark,
    Box,
    Group,
    Item,
    Page,
    Shape,
    Size,
    Text,
    leaves,
)
from frayprint.typeset.shapes import line, rectangle
from frayprint.typeset.text import Span, centred_label, label, width_of
from frayprint.words import join_parts

RULER = 50


class Heading(NamedTuple):
    title: str
    subtitle: str
    colour: str = "ink"
    # Labels with their values, at the right. An empty value is a line to write on.
    facts: Sequence[tuple[str, str]] = ()


class Footing(NamedTuple):
    what: str
    credit: str = ""
    srd: bool = False


class Frame(NamedTuple):
    items: list[Item]
    body: Box


def _facts(design: Design, facts: Sequence[tuple[str, str]], area: Box) -> tuple[list[Item], float]:
    items: list[Item] = []
    right = area.right
    small, large = design.style("label", "bold", "muted"), design.style("name", "bold")
    for name, value in reversed(facts):
        width = max(width_of(name.upper(), small), width_of(value, large), 16 if value else 24)
        items += label(name.upper(), small, right, area.y + 2.4, "right")
        if value:
            items += label(value, large, right, area.y + 7.4, "right")
        else:
            items.append(
                line(right - width, area.y + 8, right, area.y + 8, design.colour("muted"), 0.4)
            )
        right -= width + 7
    return items, area.right - right


def _head(design: Design, heading: Heading, area: Box) -> tuple[list[Item], float]:
    items, taken = _facts(design, heading.facts, area)
    if taken > area.width * 0.6:
        taken, area = 0, area._replace(y=area.y + 10)

    def spans(size: float) -> list[Span]:
        subtitle = (
            heading.subtitle.replace(" ", "\u00a0")
            if len(heading.subtitle) < 30
            else heading.subtitle
        )
        return [
            (f"{heading.title}  ", design.style(size, "title", heading.colour)),
            (subtitle, design.style(min(size, 10.5), colour="muted")),
        ]

    full = design.size("title")
    slabs = fit_paragraph(spans, (full, full * 0.8, 12), area.width - taken, full * POINT * 1.2)
    top = area.y + max(0, 9.2 - height_of(slabs))
    items.append(stack(slabs, Box(area.x, top, area.width - taken, height_of(slabs))))
    return items, top + height_of(slabs) + 3


def srd_notice(design: Design, width: float) -> list[Slab]:
    return paragraph(design.phrase("credit.srd", 6, "muted"), width, leading=1.1)


def _foot(design: Design, footing: Footing, area: Box) -> tuple[list[Item], float]:
    style = design.style("label", colour="muted")
    share = min(area.width / 2, width_of(footing.credit, style) + 0.1)
    what = join_parts((design.running_title, footing.what), " · ")
    left = paragraph([(what, style)], area.width - share - 4, leading=1.1)
    right = paragraph([(footing.credit, style)], share, align="right", leading=1.1)
    notice = srd_notice(design, area.width) if footing.srd else []
    height = max(height_of(left), height_of(right))
    notice = [Slab(0.8), *notice] if notice else []
    top = area.bottom + 2 - height - height_of(notice)
    items: list[Item] = [
        stack(left, Box(area.x, top, area.width - share - 4, height)),
        stack(right, Box(area.right - share, top, share, height)),
        stack(notice, Box(area.x, top + height, area.width, height_of(notice))),
    ]
    return items, top - 3.5


def page_frame(design: Design, sheet: Size, heading: Heading, footing: Footing) -> Frame:
    area = design.area(sheet)
    head, top = _head(design, heading, area)
    foot, bottom = _foot(design, footing, area)
    return Frame(head + foot, Box(area.x, top, area.width, bottom - top))


def subhead(
    design: Design,
    text: str,
    width: float,
    colour: str,
    gap: float = 0,
    size: str | float = "heading",
) -> list[Slab]:
    slabs = paragraph(
        [(text, design.style(size, "title", colour))], width, gap=gap, leading=1.15, keep=True
    )
    return [*slabs[:-1], *(last._replace(height=last.height + 0.5) for last in slabs[-1:])]


def ruler(design: Design, x: float, y: float, scale: float = 1) -> list[Item]:
    """True to size on paper, also in a drawing that is enlarged by `scale`."""
    length = RULER / scale
    ticks = [
        step
        for n in range(6)
        for step in (("M", x + n * length / 5, y - 1.4), ("L", x + n * length / 5, y))
    ]
    scale_line = Shape(
        (("M", x, y), ("L", x + length, y), *ticks), design.colour("muted"), weight=0.4
    )
    return [
        scale_line,
        *label(
            design.words("common.ruler", length=RULER),
            design.style("label", colour="muted"),
            x + length + 2,
            y,
        ),
    ]


def tick_boxes(
    design: Design,
    labels: Sequence[str],
    width: float,
    side: float,
    pitch: float,
    tinted: bool = False,
) -> list[Slab]:
    """Rows of small boxes, each with its label inside."""
    across = max(1, int((width + pitch - side) / pitch + 1e-6))
    slabs = []
    for first in range(0, len(labels), across):
        items: list[Item] = []
        for index, text in enumerate(labels[first : first + across]):
            box = Box(index * pitch, 0, side, side)
            items.append(
                rectangle(
                    box,
                    stroke=design.colour("rule"),
                    fill=design.colour("tint") if tinted else WHITE,
                )
            )
            items += (
                centred_label(text, design.style("label", colour="muted"), box.centre)
                if text
                else []
            )
        slabs.append(Slab(side, items, gap=pitch - side))
    return slabs


def flow_pages(
    design: Design, sheet: Size, heading: Heading, footing: Footing, sections: Sequence[Section]
) -> list[Page]:
    """As many pages as the sections need, all with the same head and foot."""
    frame = page_frame(design, sheet, heading, footing)
    return [
        Page(sheet, frame.items + leaf.items, tuple(leaf.bookmarks))
        for leaf in pour(sections, frame.body)
    ]


def add_bookmarks(pages: Sequence[Page], *titles: str, level: int = 0) -> list[Page]:
    """With bookmarks on the first page, each one level under the last."""
    marks = tuple(Bookmark(title, level + depth) for depth, title in enumerate(titles))
    return [page._replace(bookmarks=marks + page.bookmarks) for page in pages[:1]] + list(pages[1:])


class Overflow:
    """Takes what does not fit its box, says so there, and gives it pages of its own."""

    def __init__(self, design: Design, colour: str) -> None:
        self.design, self.colour = design, colour
        self.slabs: list[Slab] = []
        self.width = 50.0
        self._seen: set[tuple[str, ...]] = set()

    def add(self, title: str, slabs: Sequence[Slab], width: float) -> None:
        # Further sheets of one fight repeat boxes, and their rest is needed once.
        drawn = (item for slab in slabs for item, _ in leaves(slab.items))
        content = (title, *(item.text if isinstance(item, Text) else "" for item in drawn))
        if content not in self._seen:
            self._seen.add(content)
            self.width = max(self.width, width)
            self.slabs += [*subhead(self.design, title, max(50, width), self.colour, gap=4), *slabs]

    def fit(self, title: str, slabs: Sequence[Slab], box: Box) -> Group:
        if height_of(slabs) <= box.height + 1e-6:
            return stack(slabs, box)
        more = paragraph(
            [
                (
                    self.design.words("common.continued"),
                    self.design.style("label", "italic", self.colour),
                )
            ],
            box.width,
            gap=0.5,
        )
        first, rest = split(slabs, box.height - height_of(more) - 0.5)
        self.add(title, rest, box.width)
        return stack(first + more, box)

    def pages(self, sheet: Size, heading: Heading, footing: Footing) -> list[Page]:
        columns = max(1, int((self.design.area(sheet).width + GUTTER) // (self.width + GUTTER)))
        heading = Heading(heading.title, self.design.words("common.continuation"), heading.colour)
        return (
            flow_pages(self.design, sheet, heading, footing, [Section(self.slabs, columns)])
            if self.slabs
            else []
        )
