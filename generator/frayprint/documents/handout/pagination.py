"""Pours a handout's text until every page number in it is right."""

from collections.abc import Sequence
from itertools import count

from frayprint.diagnostics.problems import Problems
from frayprint.documents.handout.contents import TableOfContents
from frayprint.documents.handout.footnotes import Footnotes
from frayprint.documents.handout.galley import Block, Galley, links_by_slab, slabs_of
from frayprint.documents.handout.geometry import HandoutGeometry
from frayprint.documents.handout.link_notes import note_dead_links, note_uncited
from frayprint.documents.handout.manuscript import Manuscript, heading_level
from frayprint.documents.handout.references import PageReferences
from frayprint.documents.handout.sections import SectionBuilder, is_wide, with_lead_in_held
from frayprint.documents.handout.setting_ahead import set_ahead
from frayprint.documents.handout.title import title_block, with_credits
from frayprint.documents.markdown.nodes import Node
from frayprint.documents.prose.blocks import BlockSetter
from frayprint.progress import Progress
from frayprint.scenario.editions import SrdVersions
from frayprint.typeset.columns import plan_pages
from frayprint.typeset.flow import with_gap
from frayprint.typeset.frames import PagePlan
from frayprint.typeset.sections import Section, Start
from frayprint.typeset.tightening import plan_tightly

# A number can move the heading that it names to and fro. After so many tries it gets fixed room.
TRIES_WITH_NATURAL_WIDTHS = 5
# Millimetres.
GAP_ABOVE_UNCITED = 4

_CHAPTER_STARTS: dict[str, Start] = {"flow": "here", "new-page": "page", "right-page": "right-page"}


class Paginator:
    def __init__(
        self, manuscript: Manuscript, setter: BlockSetter, geometry: HandoutGeometry
    ) -> None:
        self._manuscript = manuscript
        self._setter = setter
        self._geometry = geometry
        self._references = PageReferences(setter.design)
        setter.inline.references = self._references
        self._galley = Galley(setter, self._references)
        self._chapter_start = _CHAPTER_STARTS[manuscript.front.chapters]
        self._title = title_block(setter, manuscript, geometry.area.width)
        definitions = [node for node in manuscript.nodes if node.type == "footnote"]
        self._footnotes = Footnotes(definitions, setter, self._references, geometry.column_width)
        self._text = [node for node in manuscript.nodes if node.type != "footnote"]
        template = setter.inline.template
        self._across = set(filter(self._is_across, self._text))
        self._wide = self._across | {node for node in self._text if is_wide(node, template)}

    def set_text(self, progress: Progress) -> None:
        column, page = self._geometry.column_width, self._geometry.area.width
        blocks = [(node, page if node in self._wide else column) for node in self._text]
        with set_ahead(self._setter, blocks) as ready:
            for (node, width), slabs in zip(progress.track("text", blocks), ready, strict=True):
                self._galley.add(node, width, slabs)

    def plans(self, srd: SrdVersions, problems: Problems) -> list[PagePlan]:
        """Pouring is cheap, and setting is not, so only blocks with links are ever set again."""
        geometry, references = self._geometry, self._references
        design, front = self._setter.design, self._manuscript.front
        listed = slabs_of(self._galley.blocks) if front.contents else []
        contents = TableOfContents(self._setter, listed, geometry)
        for attempt in count(1):
            sections = with_credits(design, self._sections(contents), front.credit, srd, geometry)
            plans = plan_tightly(sections, self._plan, geometry.area.height)
            references.pages = _pages_of_anchors(plans, geometry.first_page)
            is_last_resort = attempt == TRIES_WITH_NATURAL_WIDTHS
            if is_last_resort:
                # With a figure to spare, should the handout grow by it.
                references.fixed_figures = len(str(2 * len(plans)))
            changes = [
                self._galley.renew(every_link=is_last_resort),
                self._footnotes.renew(every_link=is_last_resort),
                contents.renew(references.pages),
            ]
            if not any(changes):
                break
        self._report(problems)
        return plans

    def _plan(self, sections: Sequence[Section]) -> list[PagePlan]:
        geometry = self._geometry
        return plan_pages(
            sections,
            geometry.area,
            geometry.gutter,
            first_page=geometry.first_page,
            foot_columns=geometry.columns,
        )

    def _is_across(self, node: Node) -> bool:
        """A heading of the first level, or a chapter's that starts a page."""
        level = heading_level(node)
        return level == 1 or (self._chapter_start != "here" and self._is_chapter(node))

    def _is_chapter(self, node: Node) -> bool:
        return heading_level(node) == self._manuscript.chapter_level

    def _sections(self, contents: TableOfContents) -> list[Section]:
        self._footnotes.start_over()
        blocks = [block for block in self._galley.blocks if block.slabs]
        builder = SectionBuilder(self._geometry)
        title = self._footnotes.tie(self._title, links_by_slab(self._title))
        # A title is not left alone on its page for the sake of the first chapter.
        shares_page = bool(title and blocks) and not contents and self._is_chapter(blocks[0].node)
        builder.add_heading(title, self._chapter_start if shares_page else "here")
        contents.add_to(builder, needs_rule=not self._opens_with_break(blocks))
        for index, block in enumerate(blocks):
            slabs = block.slabs
            if index + 1 < len(blocks):
                slabs = with_lead_in_held(block, blocks[index + 1], self._setter.inline.template)
            slabs = self._footnotes.tie(slabs, block.marks)
            if block.node not in self._across:
                builder.add(slabs, block.node in self._wide)
            elif self._is_chapter(block.node) and not (shares_page and index == 0):
                builder.add_heading(slabs, self._chapter_start)
            else:
                builder.add_heading(slabs)
        uncited = [slab for slabs in self._footnotes.uncited().values() for slab in slabs]
        builder.add(with_gap(uncited, GAP_ABOVE_UNCITED))
        return builder.finish()

    def _opens_with_break(self, blocks: Sequence[Block]) -> bool:
        """Whether a new page or a heading across it sets the text apart from the contents."""
        return not blocks or blocks[0].slabs[0].ends_page or blocks[0].node in self._across

    def _report(self, problems: Problems) -> None:
        galleys = [self._galley, *self._footnotes.galleys.values()]
        links = [link for galley in galleys for block in galley.blocks for link in block.links]
        dead = [link for link, page in links if page is None]
        note_dead_links(dead, self._references.pages or {}, self._manuscript, problems)
        note_uncited(self._footnotes.uncited(), self._manuscript, problems)


def _pages_of_anchors(plans: Sequence[PagePlan], first_page: int) -> dict[str, int]:
    """Of two anchors with one name, the first counts."""
    pages: dict[str, int] = {}
    for number, plan in enumerate(plans, first_page):
        for slab in plan.slabs():
            for name in slab.anchors:
                pages.setdefault(name, number)
    return pages
