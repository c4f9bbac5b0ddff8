"""What all sheets have in common: a head, a foot, subheads and bookmarks."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.reusing import once_per_design
from frayprint.scenario.editions import NO_SRD, SrdVersions
from frayprint.typeset.columns import pour
from frayprint.typeset.fitting import fit_paragraph
from frayprint.typeset.flow import Slab, height_of, paragraph
from frayprint.typeset.page import POINT, Bookmark, Box, Item, Page, Size
from frayprint.typeset.sections import Section
from frayprint.typeset.shapes import line
from frayprint.typeset.stacking import stack
from frayprint.typeset.tags import Tag
from frayprint.typeset.text import Span, label, width_of
from frayprint.words import join_parts

NOTICE_OF_SRD = {"5.1": "credit.srd", "5.2": "credit.srd_2024"}

# The head, in millimetres. Baselines are from its top.
TITLE_HEIGHT = 9.2
GAP_UNDER_HEAD = 3
FACT_LEAST_WIDTH = 16
FACT_LINE_LEAST_WIDTH = 24
FACT_LABEL_BASELINE = 2.4
FACT_VALUE_BASELINE = 7.4
FACT_LINE_BASELINE = 8
FACT_ROW_HEIGHT = 10
GAP_BETWEEN_FACTS = 7

# The foot, in millimetres.
GAP_OVER_FOOT = 3.5
FOOT_INTO_MARGIN = 2
GAP_BEFORE_CREDIT = 4
CREDIT_SLACK = 0.1
GAP_OVER_NOTICE = 0.8

# Millimetres.
GAP_UNDER_SUBHEAD = 0.5

# Points.
LEAST_TITLE_SIZE = 12
SUBTITLE_SIZE = 10.5
FACT_LINE_WEIGHT = 0.4

# Ems.
ONE_TITLE_LINE = 1.2
SUBHEAD_LEADING = 1.15
FOOT_LEADING = 1.1

# A title that is too long is first tried at this share of its size.
TITLE_SHRINK = 0.8
# Facts that take more than this share of the width get a row to themselves.
WIDEST_FACTS = 0.6
# A subtitle of fewer characters is kept on one line.
SHORT_SUBTITLE = 30


class Heading(NamedTuple):
    title: str
    subtitle: str
    colour: str
    # Labels with their values, at the right. An empty value is a line to write on.
    facts: Sequence[tuple[str, str]] = ()


class Footing(NamedTuple):
    what: str
    credit: str = ""
    srd: SrdVersions = NO_SRD


class SheetFrame(NamedTuple):
    items: list[Item]
    # The room that is left inside them.
    body: Box


def page_frame(design: Design, sheet: Size, heading: Heading, footing: Footing) -> SheetFrame:
    area = design.area(sheet)
    head = _head(design, heading, area)
    foot = _foot(design, footing, head.body)
    return SheetFrame(head.items + foot.items, foot.body)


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
    if not pages:
        return []
    first, *rest = pages
    marks = tuple(Bookmark(title, depth) for depth, title in enumerate(titles, level))
    return [first._replace(bookmarks=marks + first.bookmarks), *rest]


def subhead(
    design: Design,
    text: str,
    width: float,
    colour: str,
    gap: float = 0,
    size: str | float = "heading",
) -> list[Slab]:
    style = design.style(size, "title", colour)
    slabs = paragraph([(text, style)], width, gap=gap, leading=SUBHEAD_LEADING, keep=True)
    if slabs:
        slabs[-1] = slabs[-1]._replace(height=slabs[-1].height + GAP_UNDER_SUBHEAD)
    return slabs


def srd_notice_text(design: Design, versions: SrdVersions) -> str:
    """Two notices run on in one paragraph, which saves a line."""
    return " ".join(design.words(NOTICE_OF_SRD[version]) for version in sorted(versions))


@once_per_design
def srd_notice(design: Design, versions: SrdVersions, width: float) -> Sequence[Slab]:
    notice = [(srd_notice_text(design, versions), design.style("fine_print", colour="muted"))]
    return paragraph(notice, width, leading=FOOT_LEADING)


def _head(design: Design, heading: Heading, area: Box) -> SheetFrame:
    facts, title_area = _facts(design, tuple(heading.facts), area)
    if area.width - title_area.width > area.width * WIDEST_FACTS:
        title_area = area._replace(y=area.y + FACT_ROW_HEIGHT)
    title = _title(design, heading, title_area.width)
    top = title_area.y + max(0, TITLE_HEIGHT - height_of(title))
    title_box = Box(area.x, top, title_area.width, height_of(title))
    items = [stack(title, title_box)._replace(tag=Tag("H1")), *facts]
    body_top = title_box.bottom + GAP_UNDER_HEAD
    return SheetFrame(items, Box(area.x, body_top, area.width, area.bottom - body_top))


@once_per_design
def _facts(design: Design, facts: Sequence[tuple[str, str]], area: Box) -> SheetFrame:
    """Set from the right edge leftwards, so that the room that is left is at their left."""
    name_style = design.style("label", "bold", "muted")
    value_style = design.style("name", "bold")
    items: list[Item] = []
    right = area.right
    for name, value in reversed(facts):
        least_width = FACT_LEAST_WIDTH if value else FACT_LINE_LEAST_WIDTH
        width = max(width_of(name.upper(), name_style), width_of(value, value_style), least_width)
        items += label(name.upper(), name_style, right, area.y + FACT_LABEL_BASELINE, "right")
        if value:
            items += label(value, value_style, right, area.y + FACT_VALUE_BASELINE, "right")
        else:
            y = area.y + FACT_LINE_BASELINE
            items.append(line(right - width, y, right, y, design.colour("muted"), FACT_LINE_WEIGHT))
        right -= width + GAP_BETWEEN_FACTS
    return SheetFrame(items, area._replace(width=right - area.x))


def _title(design: Design, heading: Heading, width: float) -> list[Slab]:
    """The title and the subtitle after it, made smaller if that gets them on one line."""
    subtitle = heading.subtitle
    if len(subtitle) < SHORT_SUBTITLE:
        subtitle = subtitle.replace(" ", "\u00a0")

    def spans_at(size: float) -> list[Span]:
        return [
            (f"{heading.title}  ", design.style(size, "title", heading.colour)),
            (subtitle, design.style(min(size, SUBTITLE_SIZE), colour="muted")),
        ]

    full_size = design.size("title")
    sizes = (full_size, full_size * TITLE_SHRINK, LEAST_TITLE_SIZE)
    return fit_paragraph(spans_at, sizes, width, full_size * POINT * ONE_TITLE_LINE)


def _foot(design: Design, footing: Footing, area: Box) -> SheetFrame:
    """What the sheet is at the left, the credit at the right, and the SRD's notice under both."""
    style = design.style("label", colour="muted")
    credit_width = min(area.width / 2, width_of(footing.credit, style) + CREDIT_SLACK)
    credit = paragraph([(footing.credit, style)], credit_width, align="right", leading=FOOT_LEADING)
    what_width = area.width - credit_width - GAP_BEFORE_CREDIT
    what_text = join_parts((design.running_title, footing.what), " · ")
    what = paragraph([(what_text, style)], what_width, leading=FOOT_LEADING)
    notice = (
        [Slab(GAP_OVER_NOTICE), *srd_notice(design, footing.srd, area.width)] if footing.srd else []
    )
    height = max(height_of(what), height_of(credit))
    top = area.bottom + FOOT_INTO_MARGIN - height - height_of(notice)
    items: list[Item] = [
        stack(what, Box(area.x, top, what_width, height)),
        stack(credit, Box(area.right - credit_width, top, credit_width, height)),
        stack(notice, Box(area.x, top + height, area.width, height_of(notice))),
    ]
    return SheetFrame(items, area._replace(height=top - GAP_OVER_FOOT - area.y))
