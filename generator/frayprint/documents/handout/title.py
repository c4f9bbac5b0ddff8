"""What opens a handout and what closes it: the title, and the credits."""

from collections.abc import Sequence

from frayprint.documents.design import WHITE, Design
from frayprint.documents.handout.geometry import HandoutGeometry
from frayprint.documents.handout.manuscript import Manuscript
from frayprint.documents.handout.running_heads import PAGE_NUMBER_DROP
from frayprint.documents.handout.sections import shrunk_to
from frayprint.documents.prose.blocks import BlockSetter
from frayprint.documents.prose.punctuation import punctuate
from frayprint.documents.sheets.frame import srd_notice
from frayprint.documents.theme import LEAST_TEXT
from frayprint.scenario.editions import SrdVersions
from frayprint.typeset.columns import column_width
from frayprint.typeset.flow import Slab, height_of, keep_together, paragraph, tag_slabs, with_gap
from frayprint.typeset.page import Box, Page, Size
from frayprint.typeset.sections import Section
from frayprint.typeset.shapes import line, rectangle
from frayprint.typeset.stacking import stack
from frayprint.typeset.tags import Tag
from frayprint.typeset.text import Span, Style

# As shares of the size that the theme gives.
NARROW_TITLE_SCALE = 22 / 30
NARROW_SUBTITLE_SCALE = 11 / 13
TITLE_LEADING = 1.05
TITLE_MARK_SCALE = 0.45

# Points.
TITLE_RULE_WEIGHT = 1.2

# Millimetres.
NARROW_TITLE_WIDTH = 150
GAP_IN_TITLE = 1.2
GAP_ABOVE_TITLE_RULE = 3
SPACE_UNDER_TITLE_RULE = 2
GAP_ABOVE_CREDITS = 5
GAP_ABOVE_SRD_NOTICE = 1
SPACE_ROUND_CREDITS = 1

# So many lines go with the credits, from a block that cannot share a page with them.
LINES_WITH_CREDITS = 4


def title_block(setter: BlockSetter, manuscript: Manuscript, width: float) -> list[Slab]:
    design, colour = setter.design, setter.style.colour
    title_size = design.size("handout_title")
    subtitle_size = design.size("handout_subtitle")
    if width <= NARROW_TITLE_WIDTH:
        title_size *= NARROW_TITLE_SCALE
        subtitle_size = max(LEAST_TEXT, subtitle_size * NARROW_SUBTITLE_SCALE)
    style = design.style(title_size, "title", colour)
    title = punctuate([(manuscript.title, style), *_title_marks(manuscript, style)])
    subtitle = punctuate([(manuscript.front.subtitle, design.style(subtitle_size))])
    author = punctuate([(manuscript.front.author, design.style("body", "italic", "muted"))])
    slabs = [
        *tag_slabs(paragraph(title, width, leading=TITLE_LEADING), Tag("H1")),
        *tag_slabs(paragraph(subtitle, width, gap=GAP_IN_TITLE), Tag("P")),
        *tag_slabs(paragraph(author, width, gap=GAP_IN_TITLE), Tag("P")),
    ]
    if not slabs:
        return []
    if (heading := manuscript.title_heading) and "id" in heading.attrs:
        slabs[0] = slabs[0]._replace(anchors=(str(heading.attrs["id"]),))
    rule = line(0, 0, width, 0, design.colour(colour), TITLE_RULE_WEIGHT)
    return [*slabs, Slab(SPACE_UNDER_TITLE_RULE, [rule], gap=GAP_ABOVE_TITLE_RULE)]


def _title_marks(manuscript: Manuscript, style: Style) -> list[Span]:
    if manuscript.title_heading is None:
        return []
    size = style.size * TITLE_MARK_SCALE
    raised = style._replace(size=size, rise=size * (1 - TITLE_MARK_SCALE))
    return manuscript.inline.footnote_marks(manuscript.title_heading.children, raised)


def with_credits(
    design: Design,
    sections: list[Section],
    credit: str,
    srd: SrdVersions,
    geometry: HandoutGeometry,
) -> list[Section]:
    """The credits hang on the last lines of the text, so that they never have a page alone."""
    if not credit and not srd:
        return sections
    for index in reversed(range(len(sections))):
        section = sections[index]
        if any(slab.items for slab in section.slabs):
            width = column_width(geometry.area.width, section.columns, geometry.gutter)
            credits = _credits(design, credit, srd, width)
            slabs = _hang_on(section.slabs, credits, Size(width, geometry.area.height))
            return [*sections[:index], section._replace(slabs=slabs), *sections[index + 1 :]]
    credits = _credits(design, credit, srd, geometry.area.width)
    slabs = [slab for section in sections for slab in section.slabs]
    page = slabs[-1].own_page if slabs else None
    if page is None or height_of(credits) > PAGE_NUMBER_DROP:
        return [*sections, Section(credits)]
    *earlier, last = sections
    credited = slabs[-1]._replace(own_page=_with_foot(page, credits, geometry.area))
    return [*earlier, last._replace(slabs=[*last.slabs[:-1], credited])]


def _with_foot(page: Page, credits: list[Slab], area: Box) -> Page:
    """For a handout of whole pages alone. The credits stand on white, since it may be a picture."""
    height = height_of(credits)
    box = Box(area.x, area.bottom + PAGE_NUMBER_DROP - height, area.width, height)
    ground = rectangle(box.inset(-SPACE_ROUND_CREDITS), fill=WHITE)
    return page._replace(items=[*page.items, ground, stack(credits, box)])


def _credits(design: Design, credit: str, srd: SrdVersions, width: float) -> list[Slab]:
    spans = punctuate([(credit, design.style("small", colour="muted"))])
    slabs = tag_slabs(paragraph(spans, width), Tag("P"))
    if srd:
        notice = tag_slabs(srd_notice(design, srd, width), Tag("P"))
        slabs += with_gap(notice, GAP_ABOVE_SRD_NOTICE)
    return keep_together(with_gap(slabs, GAP_ABOVE_CREDITS))


def _hang_on(text: Sequence[Slab], credits: list[Slab], column: Size) -> list[Slab]:
    last = max(index for index, slab in enumerate(text) if slab.items)
    first = last
    while first and text[first - 1].keep:
        first -= 1
    held = [slab._replace(keep=True, ends_frame=False) for slab in text[first:]]
    ending = shrunk_to([*held, *credits], column.height, column.width)
    if height_of(ending) > column.height and last - first > LINES_WITH_CREDITS:
        parting = last - first - LINES_WITH_CREDITS
        held[parting] = held[parting]._replace(keep=False)
        ending = [*held, *credits]
    return [*text[:first], *ending]
