"""A handout's pages: title, contents, text, credits, running heads and page numbers."""

from collections.abc import Sequence

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.documents.design import Design
from frayprint.documents.frame import srd_notice
from frayprint.documents.handout.binding import bind_pages
from frayprint.documents.handout.contents import ContentsEntry, contents_slabs
from frayprint.documents.handout.embeds import HandoutEmbedSetter
from frayprint.documents.handout.exhibits import Exhibits
from frayprint.documents.handout.front_matter import FrontMatter
from frayprint.documents.handout.geometry import HandoutGeometry, handout_geometry
from frayprint.documents.handout.manuscript import Manuscript
from frayprint.documents.handout.sections import set_sections
from frayprint.documents.prose.blocks import BlockSetter
from frayprint.documents.prose.style import ProseStyle, book_heading_sizes
from frayprint.documents.theme import LEAST_TEXT
from frayprint.progress import Progress
from frayprint.scenario.editions import SrdVersions
from frayprint.typeset.columns import Leaf, Section, pour
from frayprint.typeset.flow import Slab, height_of, paragraph, stack, with_gap
from frayprint.typeset.page import Bookmark, Box, Group, Item, Page
from frayprint.typeset.shapes import line
from frayprint.typeset.text import label, width_of
from frayprint.words import join_parts

# As shares of the size that the theme gives.
NARROW_TITLE_SCALE = 22 / 30
NARROW_SUBTITLE_SCALE = 11 / 13
TITLE_LEADING = 1.05

# Points.
NARROW_PAGE_TEXT_REDUCTION = 0.7
TITLE_RULE_WEIGHT = 1.2

# Millimetres.
NARROW_TITLE_WIDTH = 150
GAP_IN_TITLE = 1.2
GAP_ABOVE_TITLE_RULE = 3
SPACE_UNDER_TITLE_RULE = 2
GAP_ABOVE_CONTENTS_RULE = 4
SPACE_UNDER_CONTENTS_RULE = 1
GAP_ABOVE_CREDITS = 5
GAP_ABOVE_SRD_NOTICE = 1
GAP_UNDER_RUNNING_HEAD = 5
RUNNING_HEAD_HEIGHT = 4
PAGE_NUMBER_DROP = 7
# A chapter that starts this near the top of a page is the one that its running head names.
TOP_OF_PAGE = 5


def handout_pages(
    design: Design,
    manuscript: Manuscript,
    exhibits: Exhibits,
    is_booklet: bool,
    problems: Problems,
    progress: Progress,
) -> list[Page]:
    front = manuscript.front
    geometry = handout_geometry(design, front, is_booklet)
    area = geometry.area
    colour = _accent_colour(design, front, problems)
    style = _prose_style(design, geometry, colour)._replace(justify=front.justify)
    embeds = HandoutEmbedSetter(design, manuscript.path, exhibits, geometry, style, problems)
    setter = BlockSetter(design, style, manuscript.inline, embeds)

    opening = Section(_title_block(design, manuscript, colour, area.width))
    sections = set_sections(progress.track("text", manuscript.nodes), setter, geometry)
    sections.append(Section(_credits(design, front.credit, embeds.srd, area.width)))
    if front.contents:
        sections = _contents(design, opening, sections, geometry) + sections
    leaves = pour([opening, *sections], area, geometry.gutter)

    pages = _finish_pages(design, leaves, geometry, manuscript.title, colour)
    if not any(page.bookmarks for page in pages):
        pages[0] = pages[0]._replace(bookmarks=(Bookmark(manuscript.name),))
    return bind_pages(design, manuscript, geometry, pages, problems)


def _accent_colour(design: Design, front: FrontMatter, problems: Problems) -> str:
    if front.colour in design.theme.colours or front.colour in design.theme.hero_colours:
        return front.colour
    fix = suggest(front.colour, design.theme.hero_colours)
    problems.error(front.at("colour"), Message("handouts.colour", colour=front.colour, fix=fix))
    return "ink"


def _prose_style(design: Design, geometry: HandoutGeometry, colour: str) -> ProseStyle:
    size = design.size("prose")
    if geometry.is_narrow:
        size -= NARROW_PAGE_TEXT_REDUCTION
    return ProseStyle(
        size=max(LEAST_TEXT, size),
        leading=design.theme.spacing.prose_line_height,
        colour=colour,
        heading_sizes=book_heading_sizes(size),
        hyphenate=True,
    )


def _title_block(design: Design, manuscript: Manuscript, colour: str, width: float) -> list[Slab]:
    title_size = design.size("handout_title")
    subtitle_size = design.size("handout_subtitle")
    if width <= NARROW_TITLE_WIDTH:
        title_size *= NARROW_TITLE_SCALE
        subtitle_size = max(LEAST_TEXT, subtitle_size * NARROW_SUBTITLE_SCALE)
    title = (manuscript.title, design.style(title_size, "title", colour))
    subtitle = (manuscript.front.subtitle, design.style(subtitle_size))
    author = (manuscript.front.author, design.style("body", "italic", "muted"))
    slabs = [
        *paragraph([title], width, leading=TITLE_LEADING),
        *paragraph([subtitle], width, gap=GAP_IN_TITLE),
        *paragraph([author], width, gap=GAP_IN_TITLE),
    ]
    if not slabs:
        return []
    rule = line(0, 0, width, 0, design.colour(colour), TITLE_RULE_WEIGHT)
    return [*slabs, Slab(SPACE_UNDER_TITLE_RULE, [rule], gap=GAP_ABOVE_TITLE_RULE)]


def _credits(design: Design, credit: str, srd: SrdVersions, width: float) -> list[Slab]:
    slabs = paragraph([(credit, design.style("small", colour="muted"))], width)
    if srd:
        slabs += with_gap(srd_notice(design, srd, width), GAP_ABOVE_SRD_NOTICE)
    return with_gap(slabs, GAP_ABOVE_CREDITS)


def _contents(
    design: Design, opening: Section, body: Sequence[Section], geometry: HandoutGeometry
) -> list[Section]:
    """Contents take the same room whatever their numbers are, so one trial finds the numbers."""
    headings = [slab.bookmark for section in body for slab in section.slabs if slab.bookmark]
    if not headings:
        return []
    unnumbered = [ContentsEntry(heading, 0) for heading in headings]
    trial = [opening, *_contents_sections(design, unnumbered, geometry), *body]
    entries = [
        ContentsEntry(heading, number)
        for number, leaf in enumerate(pour(trial, geometry.area, geometry.gutter), 1)
        for heading in leaf.bookmarks
    ]
    return _contents_sections(design, entries, geometry)


def _contents_sections(
    design: Design, entries: Sequence[ContentsEntry], geometry: HandoutGeometry
) -> list[Section]:
    rule = line(0, 0, geometry.area.width, 0, design.colour("rule"))
    return [
        Section(contents_slabs(design, entries, geometry.column_width), geometry.columns),
        Section([Slab(SPACE_UNDER_CONTENTS_RULE, [rule], gap=GAP_ABOVE_CONTENTS_RULE)]),
    ]


def _finish_pages(
    design: Design, leaves: Sequence[Leaf], geometry: HandoutGeometry, title: str, colour: str
) -> list[Page]:
    """Adds page numbers and running heads. Chapters are the highest headings that the text has."""
    area = geometry.area
    top_level = min((mark.level for leaf in leaves for mark in leaf.bookmarks), default=1)
    pages = []
    chapter = ""
    for number, leaf in enumerate(leaves, 1):
        marks = tuple(mark._replace(level=mark.level - top_level) for mark in leaf.bookmarks)
        chapters = [mark for mark in marks if mark.level == 0]
        if chapters and chapters[0].y < area.y + TOP_OF_PAGE:
            chapter = chapters[0].title
        items: list[Item] = [*leaf.items, *_page_number(design, number, colour, area)]
        if number > 1:
            items.append(_running_head(design, title, chapter, area))
        pages.append(Page(geometry.sheet, items, marks))
        if chapters:
            chapter = chapters[-1].title
    return pages


def _page_number(design: Design, number: int, colour: str, area: Box) -> Sequence[Item]:
    middle, _ = area.centre
    style = design.style("body", "bold", colour)
    return label(str(number), style, middle, area.bottom + PAGE_NUMBER_DROP, "centre")


def _running_head(design: Design, title: str, chapter: str, area: Box) -> Group:
    """The title and the chapter, or whichever of them fits on the one line."""
    style = design.style("label", "bold", "muted")
    choices = (text.upper() for text in (join_parts((title, chapter), " · "), chapter, title))
    text = next((text for text in choices if width_of(text, style) <= area.width), "")
    slabs = paragraph([(text, style)], area.width)
    top = area.y - GAP_UNDER_RUNNING_HEAD - height_of(slabs)
    return stack(slabs, Box(area.x, top, area.width, RUNNING_HEAD_HEIGHT))
