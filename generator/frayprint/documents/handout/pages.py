"""A handout's pages: title, contents, columns, running heads and page numbers."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode

from frayprint.diagnostics.english import advice, quoted
from frayprint.documents.design import Design
from frayprint.documents.frame import srd_notice
from frayprint.documents.handout.embeds import Embeds, Supplies
from frayprint.documents.handout.front_matter import FrontMatter
from frayprint.documents.prose import Look, Prose, parsed
from frayprint.templating.sandbox import PLACEHOLDER, Rendered
from frayprint.typeset.columns import Leaf, Section, column_width, pour
from frayprint.typeset.flow import Slab, height_of, indent_slabs, paragraph, stack, with_gap
from frayprint.typeset.imposition import booklet_order
from frayprint.typeset.page import Bookmark, Box, Group, Item, Page, Size
from frayprint.typeset.shapes import line
from frayprint.typeset.text import Measured, label, width_of
from frayprint.words import join_parts
from frayprint.yamltree import Place

PAGE_BREAKS = ("\\page", "\\newpage", "\\pagebreak")
NARROW_PAGE = 170


class Handout:
    def __init__(
        self, design: Design, path: Path, front: FrontMatter, text: Rendered, supplies: Supplies
    ) -> None:
        self.design, self.front, self.values = design, front, text.values
        self.sheet = (
            Size(design.paper.height / 2, design.paper.width)
            if design.options.booklet
            else design.paper
        )
        is_narrow = self.sheet.width < NARROW_PAGE
        margin = design.theme.margins["handout"] * (0.8 if is_narrow else 1)
        self.area = Box(
            margin, margin + 3, self.sheet.width - 2 * margin, self.sheet.height - 2 * margin - 4
        )
        self.columns = 1 if is_narrow else front.columns or 2
        self.colour = (
            front.colour
            if front.colour in (*design.theme.colours, *design.theme.hero_colours)
            else "confl"
        )
        if self.colour != front.colour:
            design.problems.error(
                front.at("colour"),
                f"{quoted(front.colour)} is not a colour. {advice(front.colour, design.theme.hero_colours)}",
            )
        size = design.size("prose") - 0.7 * is_narrow
        look = Look(
            max(7, size),
            1.28,
            self.colour,
            [size * step for step in (1.8, 1.35, 1.1, 1.0)],
            hyphenate=True,
        )
        self.embeds = Embeds(design, path, supplies, self.area.height - 15)
        self.prose = Prose(design, look, text.values, self.embeds)
        self.nodes = parsed(text.markdown, Place(str(path)), design.problems)
        self.title = front.title or self._lone_title()

    def _lone_title(self) -> str:
        """Without a title in the front matter, a first heading that is the only one of its level is the title."""
        if [
            node for node in self.nodes if node.type == "heading" and node.tag == "h1"
        ] != self.nodes[:1] or not self.nodes:
            return ""
        return self.prose.text(self.nodes.pop(0).children[0])

    def _is_wide(self, node: SyntaxTreeNode) -> bool:
        if node.type == "heading":
            return node.tag == "h1"
        if node.type == "table":
            return len(node.children[0].children[0].children) > 6
        lone = PLACEHOLDER.fullmatch(node.children[0].content) if node.type == "paragraph" else None
        embed = self.values[int(lone[1])] if lone and int(lone[1]) < len(self.values) else None
        return isinstance(embed, dict) and bool(
            embed.get("wide") or len(embed.get("names", ())) > 1
        )

    def _sections(self) -> Iterator[Section]:
        width = column_width(self.area.width, self.columns)
        slabs: list[Slab] = []
        run: list[SyntaxTreeNode] = []
        starts_page = False
        for node in (*self.design.track("Text", self.nodes), None):
            command = node.children[0].content if node and node.type == "paragraph" else ""
            is_break = command in PAGE_BREAKS or command == "\\column"
            if node and not is_break and not (self.columns > 1 and self._is_wide(node)):
                run.append(node)
                continue
            slabs, run = slabs + self.prose.blocks(run, width), []
            if command == "\\column" and self.columns > 1:
                slabs[-1:] = [last._replace(ends_frame=True, keep=False) for last in slabs[-1:]]
            elif command != "\\column":
                # Headings that lead in to something wide go across the page with it.
                lead = len(slabs) - next(
                    (n for n, slab in enumerate(reversed(slabs)) if not slab.keep), len(slabs)
                )
                lead = lead if node and not is_break else len(slabs)
                if slabs[:lead]:
                    yield Section(slabs[:lead], self.columns, starts_page)
                    starts_page = False
                if node and not is_break:
                    yield Section(
                        slabs[lead:] + self.prose.blocks([node], self.area.width), 1, starts_page
                    )
                slabs, starts_page = [], is_break

    def _opening(self) -> list[Slab]:
        design, front, width = self.design, self.front, self.area.width
        slabs = paragraph(
            [(self.title, design.style(30 if width > 150 else 22, "title", self.colour))],
            width,
            leading=1.05,
        )
        slabs += paragraph(
            [(front.subtitle, design.style(13 if width > 150 else 11))], width, gap=1.2
        )
        slabs += paragraph(
            [(front.author, design.style("body", "italic", "muted"))], width, gap=1.2
        )
        return slabs and [
            *slabs,
            Slab(2, [line(0, 0, width, 0, design.colour(self.colour), 1.2)], gap=3),
        ]

    def _contents(self, marks: Sequence[tuple[Bookmark, int]]) -> list[Slab]:
        design, width = self.design, column_width(self.area.width, self.columns)
        top = min((mark.level for mark, _ in marks), default=0)
        slabs: list[Slab] = []
        for mark, number in marks:
            depth = mark.level - top
            style = design.style(9, "regular" if depth else "bold")
            spans, room = [(mark.title, style)], width - 10 - 3 * depth
            if depth < 2 and (
                lines := paragraph(spans, room, gap=0.2 if depth else 1.2, leading=1.25)
            ):
                *upper, last = indent_slabs(lines, 3 * depth)
                end, y = 3 * depth + Measured(spans).lines(room)[-1].width + 1.5, last.height * 0.74
                leader = line(
                    end,
                    y,
                    width - width_of(str(number), style) - 1.5,
                    y,
                    design.colour("rule"),
                    0.5,
                    dash=(0.5, 2),
                )
                slabs += [
                    *upper,
                    last._replace(
                        items=[*last.items, leader, *label(str(number), style, width, y, "right")]
                    ),
                ]
        return slabs

    def _leaves(self) -> list[Leaf]:
        opening, sections = Section(self._opening()), list(self._sections())
        closing = paragraph(
            [(self.front.credit, self.design.style("small", colour="muted"))], self.area.width
        )
        closing += (
            with_gap(srd_notice(self.design, self.area.width), 1) if self.embeds.uses_srd else []
        )
        sections.append(Section(with_gap(closing, 5)))
        if not self.front.contents:
            return pour([opening, *sections], self.area)
        # The contents take the same room whatever their page numbers are, so a second pass settles them.
        marks = [
            (slab.bookmark, 0) for section in sections for slab in section.slabs if slab.bookmark
        ]
        rule = Section(
            [Slab(1, [line(0, 0, self.area.width, 0, self.design.colour("rule"))], gap=4)]
            * bool(marks)
        )
        for _ in range(2):
            leaves = pour(
                [opening, Section(self._contents(marks), self.columns), rule, *sections], self.area
            )
            marks = [
                (mark, number) for number, leaf in enumerate(leaves, 1) for mark in leaf.bookmarks
            ]
        return leaves

    def _running_head(self, chapter: str) -> Group:
        """The title and the chapter, or whichever of them fits on the one line."""
        style, area = self.design.style("label", "bold", "muted"), self.area
        choices = (join_parts((self.title, chapter), " · "), chapter, self.title, "")
        text = next(text.upper() for text in choices if width_of(text.upper(), style) <= area.width)
        slabs = paragraph([(text, style)], area.width)
        return stack(slabs, Box(area.x, area.y - 5 - height_of(slabs), area.width, 4))

    def pages(self) -> list[Page]:
        leaves, area = self._leaves(), self.area
        top = min((mark.level for leaf in leaves for mark in leaf.bookmarks), default=1)
        pages, chapter = [], ""
        for number, leaf in enumerate(leaves, 1):
            chapters = [mark for mark in leaf.bookmarks if mark.level == top]
            heading = chapters[0].title if chapters and chapters[0].y < area.y + 5 else chapter
            items: list[Item] = [
                *leaf.items,
                *label(
                    str(number),
                    self.design.style("body", "bold", self.colour),
                    area.centre[0],
                    area.bottom + 7,
                    "centre",
                ),
            ]
            items += [self._running_head(heading)] if number > 1 else []
            chapter = chapters[-1].title if chapters else chapter
            pages.append(
                Page(
                    self.sheet,
                    items,
                    tuple(mark._replace(level=mark.level - top) for mark in leaf.bookmarks),
                )
            )
        return pages


def imposed(pages: Sequence[Page], paper: Size) -> list[Page]:
    """Two pages to a side, in the order that reads right when the sheets are folded together."""
    sides = []
    for pair in booklet_order(len(pages)):
        halves = [
            (pages[number], half * paper.height / 2)
            for half, number in enumerate(pair)
            if number < len(pages)
        ]
        marks = tuple(
            mark._replace(level=0)
            for page, _ in halves
            for mark in page.bookmarks
            if mark.level == 0
        )
        sides.append(Page(paper.turned(), [Group(page.items, x) for page, x in halves], marks))
    return sides
