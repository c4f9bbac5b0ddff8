"""What stands in a page's margins: where in the handout it is, and its number."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.prose.punctuation import punctuate
from frayprint.typeset.frames import PagePlan
from frayprint.typeset.page import Bookmark, Box, Group, Item
from frayprint.typeset.tags import RUNNING_FOOT, RUNNING_HEAD
from frayprint.typeset.text import Align, Style, label, width_of
from frayprint.words import join_parts

# Millimetres from the text to the baselines.
RUNNING_HEAD_RISE = 5.6
PAGE_NUMBER_DROP = 7
# No line holds more letters than this.
LONGEST_HEAD = 200


class Position(NamedTuple):
    """The headings that a place in the text lies under."""

    chapter: str = ""
    section: str = ""


class RunningHeads:
    """Is given the pages in order."""

    def __init__(self, design: Design, title: str, colour: str, chapter_level: int) -> None:
        ((self._title, _),) = punctuate([(title, design.style())])
        self._chapter_level = chapter_level
        self._head_style = design.style("small", "bold", "muted")
        self._number_style = design.style("body", "bold", colour)
        self._position = Position()

    def follow(self, plan: PagePlan) -> Position:
        """What the page is about: its first heading, unless most of it comes before that."""
        slabs = [slab for frame in plan.frames for slab in frame.slabs]
        half = sum(slab.height for slab in slabs) / 2
        at_top = named = self._position
        passed = 0.0
        for slab in slabs:
            if slab.bookmark:
                self._pass(slab.bookmark)
                # A chapter that has just begun is named together with its first section.
                lacks_section = named.chapter == self._position.chapter and not named.section
                if passed <= half and (named == at_top or lacks_section):
                    named = self._position
            passed += slab.height
        return named

    def _pass(self, heading: Bookmark) -> None:
        if heading.level <= self._chapter_level:
            self._position = Position(heading.title)
        elif heading.level == self._chapter_level + 1:
            self._position = self._position._replace(section=heading.title)

    def head(self, position: Position, number: int, area: Box) -> Sequence[Item]:
        """A left-hand page names the handout and the chapter, and a right-hand one the section."""
        chapter, section = position if position.chapter else (position.section, "")
        is_right = number % 2 == 1
        outer, inner = (chapter, section) if is_right and section else (self._title, chapter)
        text = " ".join(join_parts((outer, inner), " · ").upper().split())
        if width_of(text, self._head_style) > area.width:
            text = _shortened((inner or outer).upper(), self._head_style, area.width)
        runs = _at_outer_edge(text, self._head_style, number, area, area.y - RUNNING_HEAD_RISE)
        return [Group(runs, tag=RUNNING_HEAD)]

    def page_number(self, number: int, area: Box) -> Sequence[Item]:
        y = area.bottom + PAGE_NUMBER_DROP
        runs = _at_outer_edge(str(number), self._number_style, number, area, y)
        return [Group(runs, tag=RUNNING_FOOT)]


def _at_outer_edge(text: str, style: Style, number: int, area: Box, y: float) -> Sequence[Item]:
    align: Align = "right" if number % 2 else "left"
    return label(text, style, area.right if number % 2 else area.x, y, align)


def _shortened(text: str, style: Style, width: float) -> str:
    words = text[:LONGEST_HEAD].split()
    while words and width_of(text, style) > width:
        words.pop()
        text = f"{' '.join(words)} …"
    return text if words else ""
