"""A handout's pages: its text poured, with running heads, page numbers and bookmarks."""

from collections.abc import Sequence

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.documents.design import Design
from frayprint.documents.handout.binding import bind_pages
from frayprint.documents.handout.embeds import HandoutEmbedSetter
from frayprint.documents.handout.exhibits import Exhibits
from frayprint.documents.handout.footnotes import footnote_rule
from frayprint.documents.handout.front_matter import FrontMatter
from frayprint.documents.handout.geometry import HandoutGeometry, handout_geometry
from frayprint.documents.handout.manuscript import Manuscript
from frayprint.documents.handout.pagination import Paginator
from frayprint.documents.handout.running_heads import RunningHeads
from frayprint.documents.prose.blocks import BlockSetter
from frayprint.documents.prose.setter import PageWidths
from frayprint.documents.prose.style import ProseStyle, book_heading_sizes
from frayprint.documents.theme import LEAST_TEXT
from frayprint.progress import Progress
from frayprint.typeset.frames import PagePlan, draw_leaf
from frayprint.typeset.page import Anchor, Bookmark, Group, Page

# Points.
NARROW_PAGE_TEXT_REDUCTION = 0.7


def handout_pages(
    design: Design,
    manuscript: Manuscript,
    exhibits: Exhibits,
    is_booklet: bool,
    problems: Problems,
    progress: Progress,
    pages_before: int,
) -> list[Page]:
    """`pages_before` is how many of the document's pages come before the handout."""
    front = manuscript.front
    geometry = handout_geometry(design, front, is_booklet)
    geometry = geometry._replace(first_page=geometry.first_page + pages_before)
    colour = _accent_colour(design, front, problems)
    style = _prose_style(design, geometry, colour, front.justify)
    embeds = HandoutEmbedSetter(design, manuscript.path, exhibits, geometry, style, problems)
    widths = PageWidths(geometry.column_width, geometry.area.width)
    setter = BlockSetter(
        design, style, manuscript.inline, embeds, widths if geometry.columns > 1 else None
    )

    paginator = Paginator(manuscript, setter, geometry)
    paginator.set_text(progress)
    plans = paginator.plans(embeds.srd, problems)

    pages = _nest_bookmarks(_draw_pages(design, manuscript, geometry, plans, colour))
    if not any(page.bookmarks for page in pages):
        pages[0] = pages[0]._replace(bookmarks=(Bookmark(manuscript.name),))
    return bind_pages(design, manuscript, geometry, pages, problems)


def _accent_colour(design: Design, front: FrontMatter, problems: Problems) -> str:
    if front.colour in design.theme.colours or front.colour in design.theme.hero_colours:
        return front.colour
    fix = suggest(front.colour, design.theme.hero_colours)
    problems.error(front.at("colour"), Message("handouts.colour", colour=front.colour, fix=fix))
    return "ink"


def _prose_style(
    design: Design, geometry: HandoutGeometry, colour: str, justify: bool
) -> ProseStyle:
    size = design.size("prose")
    if geometry.is_narrow:
        size -= NARROW_PAGE_TEXT_REDUCTION
    return ProseStyle(
        size=max(LEAST_TEXT, size),
        leading=design.theme.spacing.prose_line_height,
        colour=colour,
        heading_sizes=book_heading_sizes(size),
        hyphenate=True,
        justify=justify,
    )


def _draw_pages(
    design: Design,
    manuscript: Manuscript,
    geometry: HandoutGeometry,
    plans: Sequence[PagePlan],
    colour: str,
) -> list[Page]:
    heads = RunningHeads(design, manuscript.title, colour, manuscript.chapter_level)
    pages = []
    for number, plan in enumerate(plans, geometry.first_page):
        if plan.whole and (page := plan.whole.own_page):
            anchors = (*page.anchors, *map(Anchor, plan.whole.anchors))
            # One that is narrower than the book's page keeps away from the binding.
            inset = geometry.sheet.width - page.size.width if number % 2 else 0
            pages.append(
                page._replace(
                    size=geometry.sheet, items=[Group(page.items, inset)], anchors=anchors
                )
            )
            continue
        area = geometry.area_of(number)
        leaf = draw_leaf(plan)
        items = [*leaf.items, *(footnote_rule(design, foot.box) for foot in plan.feet)]
        if area != geometry.area:
            items = [Group(items, area.x - geometry.area.x)]
        position = heads.follow(plan)
        if any(slab.items for slab in plan.slabs()):
            items += heads.page_number(number, area)
            if number > geometry.first_page and not _opens_chapter(plan, manuscript):
                items += heads.head(position, number, area)
        pages.append(
            Page(geometry.sheet, items, tuple(leaf.bookmarks), anchors=tuple(leaf.anchors))
        )
    return pages


def _opens_chapter(plan: PagePlan, manuscript: Manuscript) -> bool:
    """Whether a chapter's heading runs across the top of the page."""
    heading = next(plan.slabs()).bookmark
    if heading is None or heading.level != manuscript.chapter_level:
        return False
    return heading.level == 1 or manuscript.front.chapters != "flow"


def _nest_bookmarks(pages: Sequence[Page]) -> list[Page]:
    """Each goes one step under the last of a higher level, whatever levels the writer skipped."""
    open_levels: list[int] = []

    def nested(mark: Bookmark) -> Bookmark:
        while open_levels and open_levels[-1] >= mark.level:
            open_levels.pop()
        open_levels.append(mark.level)
        return mark._replace(level=len(open_levels) - 1)

    return [page._replace(bookmarks=tuple(map(nested, page.bookmarks))) for page in pages]
