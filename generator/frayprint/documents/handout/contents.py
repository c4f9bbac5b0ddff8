"""A handout's table of contents."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from frayprint.documents.handout.geometry import HandoutGeometry
from frayprint.documents.handout.sections import SectionBuilder
from frayprint.documents.prose.blocks import BlockSetter
from frayprint.typeset.flow import Slab, indent_slabs, paragraph, tag_slabs
from frayprint.typeset.page import Group, Item, Text, leaves
from frayprint.typeset.shapes import line
from frayprint.typeset.tags import ARTIFACT, Tag
from frayprint.typeset.text import Style, label

LEVELS_LISTED = 2

# As shares of the text's size.
LEADING = 1.3
CHAPTER_SCALE = 1.05
SECTION_SCALE = 0.95

# Points.
LEADER_WEIGHT = 0.6
LEADER_DOT = 0.6
LEADER_STEP = 3.6

# Millimetres.
INDENT = 3.5
ROOM_FOR_NUMBER = 7
SPACE_ROUND_LEADER = 1.5
GAP_ABOVE_CHAPTER = 2.2
GAP_ABOVE_SECTION = 0.2
GAP_ABOVE_HEADING = 5
GAP_ABOVE_RULE = 5
SPACE_UNDER_RULE = 1


class _Entry(NamedTuple):
    """Its lines lack only the page number."""

    anchor: str
    lines: list[Slab]
    style: Style
    baseline: float


class TableOfContents:
    """They take the same room whatever their numbers are, so their lines are set only once."""

    def __init__(
        self, setter: BlockSetter, text: Sequence[Slab], geometry: HandoutGeometry
    ) -> None:
        self._design = setter.design
        self._style = setter.style
        self._geometry = geometry
        headings = [
            (slab.bookmark, slab.anchors[0]) for slab in text if slab.bookmark and slab.anchors
        ]
        levels = sorted({heading.level for heading, _ in headings})[:LEVELS_LISTED]
        listed = [
            (heading.title, anchor, levels.index(heading.level))
            for heading, anchor in headings
            if heading.level in levels and heading.title.strip()
        ]
        depths_after = [depth for _, _, depth in listed[1:]] + [0]
        self._entries = [
            self._entry(title, anchor, depth, len(levels) > 1, keep=following > depth)
            for (title, anchor, depth), following in zip(listed, depths_after, strict=False)
        ]
        self._numbers = [0 for _ in self._entries]

    def __bool__(self) -> bool:
        return bool(self._entries)

    def renew(self, pages: Mapping[str, int]) -> bool:
        """Brings the page numbers up to date, and tells whether any was wrong."""
        earlier, self._numbers = self._numbers, [pages[entry.anchor] for entry in self._entries]
        return earlier != self._numbers

    def add_to(self, builder: SectionBuilder, needs_rule: bool) -> None:
        if not self._entries:
            return
        design, width = self._design, self._geometry.area.width
        style = design.style(self._style.heading_size(2), "title", self._style.colour)
        spans = [(design.words("book.contents"), style)]
        heading = paragraph(spans, width, gap=GAP_ABOVE_HEADING, keep=True)
        builder.add_heading(tag_slabs(heading, Tag("H2")))
        entries = zip(self._entries, self._numbers, strict=True)
        slabs = [slab for entry, number in entries for slab in self._numbered(entry, number)]
        builder.add(tag_slabs(slabs, Tag("TOC")))
        if needs_rule:
            rule = line(0, 0, width, 0, design.colour("rule"))
            builder.add_heading([Slab(SPACE_UNDER_RULE, [rule], gap=GAP_ABOVE_RULE)])

    def _entry(self, title: str, anchor: str, depth: int, has_levels: bool, keep: bool) -> _Entry:
        """Chapters stand out only where there are sections to stand out from."""
        design, prose = self._design, self._style
        stands_out = has_levels and depth == 0
        if stands_out:
            style = design.style(prose.size * CHAPTER_SCALE, "bold", prose.colour)
        else:
            style = design.style(prose.size * SECTION_SCALE)
        style = style._replace(link=f"#{anchor}")
        gap = GAP_ABOVE_CHAPTER if stands_out else GAP_ABOVE_SECTION
        indent = INDENT * depth
        number_edge = self._geometry.column_width - ROOM_FOR_NUMBER
        room = number_edge - indent - SPACE_ROUND_LEADER
        lines = paragraph([(title, style)], room, gap=gap, leading=LEADING, keep=True)
        runs = [item for item, _ in leaves(lines[-1].items) if isinstance(item, Text)]
        end, baseline = (indent + runs[-1].x + runs[-1].width, runs[-1].y) if runs else (indent, 0)
        *upper, last = indent_slabs(lines, indent)
        leader = [] if stands_out else self._leader(end, number_edge, baseline)
        last = last._replace(items=[*last.items, *leader], keep=keep)
        return _Entry(anchor, [*upper, last], style, baseline)

    def _leader(self, start: float, end: float, y: float) -> list[Item]:
        """Drawn from the right, so that the dots of all lines stand under one another."""
        start += SPACE_ROUND_LEADER
        if end - start < SPACE_ROUND_LEADER:
            return []
        dash = (LEADER_DOT, LEADER_STEP - LEADER_DOT)
        dots = line(end, y, start, y, self._design.colour("muted"), LEADER_WEIGHT, dash=dash)
        return [Group([dots], tag=ARTIFACT)]

    def _numbered(self, entry: _Entry, number: int) -> list[Slab]:
        *upper, last = entry.lines
        runs = label(str(number), entry.style, self._geometry.column_width, entry.baseline, "right")
        linked = [run._replace(link=entry.style.link) for run in runs]
        return tag_slabs([*upper, last._replace(items=[*last.items, *linked])], Tag("TOCI"))
