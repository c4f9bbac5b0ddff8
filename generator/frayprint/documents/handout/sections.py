"""Parts a handout's text into stretches in columns and stretches across the page."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from frayprint.documents.handout.galley import Block
from frayprint.documents.handout.geometry import HandoutGeometry
from frayprint.documents.markdown.nodes import Node
from frayprint.templating.embeds import CardsEmbed, FigureEmbed, TableEmbed
from frayprint.templating.placeholders import PLACEHOLDER, FilledTemplate
from frayprint.typeset.bands import first_piece, height_with_footnotes
from frayprint.typeset.flow import Slab, height_of, keep_together
from frayprint.typeset.page import Group
from frayprint.typeset.sections import LEAD_IN_GAP, Section, Start

# A table with more columns than this goes across the page.
MOST_CELLS_IN_COLUMN = 6
# In lines.
LONGEST_LEAD_IN = 3
# As a share of the text's height. Only a picture makes so tall a slab.
TALL_SLAB = 0.55
# As a share of the picture's height.
MOST_SHRINKING = 0.4


class SectionBuilder:
    def __init__(self, geometry: HandoutGeometry) -> None:
        self._geometry = geometry
        self._columns = geometry.columns
        self._sections: list[Section] = []
        # The slabs of the columns that are open, and where the next section starts.
        self._slabs: list[Slab] = []
        self._start: Start = "here"

    def add(self, slabs: Sequence[Slab], is_wide: bool = False) -> None:
        """One block, which may hold breaks, whole pages and slabs that are wide by themselves."""
        if slabs and slabs[0].height > self._geometry.area.height * TALL_SLAB:
            width = self._geometry.area.width if is_wide else self._geometry.column_width
            room = self._geometry.area.height - self._height_of_lead_in() - slabs[0].gap
            slabs = shrunk_to(slabs, room, width)
        if not is_wide and not any(map(_is_special, slabs)):
            self._slabs += slabs
            return
        piece: list[Slab] = []
        for slab in slabs:
            if not slab.ends_frame:
                piece.append(slab)
                continue
            self._add_piece(piece, is_wide)
            piece = []
            if slab.ends_page:
                self.break_page()
            else:
                self.break_column()
        self._add_piece(piece, is_wide)

    def add_heading(self, slabs: Sequence[Slab], start: Start = "here") -> None:
        """Across the page. Headings right over it go with it, unless it starts a page."""
        lead_in = self._take_headings() if start == "here" else []
        self._close_columns()
        if start != "here":
            self._start = start
        self._add_section(Section([*lead_in, *slabs], is_heading=True))

    def break_column(self) -> None:
        if self._columns == 1:
            return
        if self._slabs and not self._slabs[-1].ends_frame:
            self._slabs[-1] = self._slabs[-1]._replace(ends_frame=True, keep=False)
        elif self._slabs:
            self._slabs.append(Slab(0, ends_frame=True))

    def break_page(self) -> None:
        """A break right after another leaves a page empty."""
        self._close_columns()
        if self._start != "here":
            self._add_section(Section([Slab(0)]))
        self._start = "page"

    def finish(self) -> list[Section]:
        self._close_columns()
        return self._sections

    def _height_of_lead_in(self) -> float:
        """Of the headings and lines that stay with the next block."""
        held = list(takewhile(lambda slab: slab.keep, reversed(self._slabs)))
        if len(held) == len(self._slabs) and self._start == "here":
            for section in takewhile(lambda section: section.is_heading, reversed(self._sections)):
                held += [*section.slabs, Slab(LEAD_IN_GAP)]
                if section.start != "here":
                    break
        footnotes = height_with_footnotes(held) - height_of(held)
        return sum(slab.gap + slab.height for slab in held) + footnotes + LEAD_IN_GAP * bool(held)

    def _add_piece(self, slabs: Sequence[Slab], is_wide: bool) -> None:
        def goes_across(slab: Slab) -> bool:
            return (is_wide or slab.is_wide) and not slab.own_page

        for is_across, run in groupby(slabs, goes_across):
            if is_across:
                self._add_across(list(run))
            else:
                for slab in run:
                    self._slabs.append(self._in_passing(slab) if slab.own_page else slab)

    def _in_passing(self, own_page: Slab) -> Slab:
        """It takes no room, and a heading over it still stays with the text under it."""
        return own_page._replace(height=0, gap=0, keep=bool(self._slabs) and self._slabs[-1].keep)

    def _add_across(self, slabs: list[Slab]) -> None:
        """It may float, unless the words before it lead in to it."""
        if headings := self._take_headings():
            self.add_heading(headings)
        is_announced = bool(self._slabs) and self._slabs[-1].keep
        if is_announced and self._columns == 1:
            self._slabs += slabs
            return
        self._close_columns()
        self._add_section(Section(slabs, may_float=not is_announced))

    def _take_headings(self) -> list[Slab]:
        """Those that the open columns end with, and any lines that hang on them."""
        first = len(self._slabs)
        for index in reversed(range(len(self._slabs))):
            slab = self._slabs[index]
            if not slab.keep:
                break
            if slab.bookmark:
                first = index
        headings = self._slabs[first:]
        del self._slabs[first:]
        return headings

    def _close_columns(self) -> None:
        self._add_section(Section(self._slabs, self._columns))
        self._slabs = []

    def _add_section(self, section: Section) -> None:
        if section.slabs:
            self._sections.append(section._replace(start=self._start))
            self._start = "here"


def shrunk_to(slabs: Sequence[Slab], room: float, width: float) -> Sequence[Slab]:
    """A tall picture gives way a little, so that what belongs with it can share its page."""
    picture, *rest = slabs
    excess = height_with_footnotes(first_piece(slabs)) - room
    if not 0 < excess < picture.height * MOST_SHRINKING:
        return slabs
    scale = 1 - excess / picture.height
    smaller = Group(picture.items, width * (1 - scale) / 2, scale=scale)
    return [picture._replace(height=picture.height * scale, items=[smaller]), *rest]


def _is_special(slab: Slab) -> bool:
    return slab.ends_frame or slab.is_wide or slab.own_page is not None


def with_lead_in_held(above: Block, below: Block, template: FilledTemplate) -> list[Slab]:
    """The slabs of the upper block. A short paragraph stays with the table that follows it."""
    slabs = above.slabs
    if above.node.type != "paragraph" or len(slabs) > LONGEST_LEAD_IN:
        return slabs
    if below.width != above.width or below.slabs[0].is_wide or not _is_table(below.node, template):
        return slabs
    is_text = not (slabs[0].floating or slabs[0].own_page or _is_table(above.node, template))
    return keep_together(slabs, with_next=True) if is_text else slabs


def _is_table(node: Node, template: FilledTemplate) -> bool:
    if node.type == "paragraph" and (alone := PLACEHOLDER.fullmatch(node.children[0].content)):
        return isinstance(template.value_of(alone), TableEmbed)
    return node.type == "table"


def is_wide(node: Node, template: FilledTemplate) -> bool:
    """Whether a block other than a heading is set across the page."""
    if node.attrs.get("wide"):
        return True
    if node.type == "table":
        head_row = node.children[0].children[0]
        return len(head_row.children) > MOST_CELLS_IN_COLUMN
    if node.type != "paragraph":
        return False
    inline = node.children[0]
    if alone := PLACEHOLDER.fullmatch(inline.content):
        match template.value_of(alone):
            case FigureEmbed(is_wide=is_wide):
                return is_wide
            case CardsEmbed(names=names):
                return len(names) > 1
    return any(child.type == "image" and child.attrs.get("wide") for child in inline.children)
