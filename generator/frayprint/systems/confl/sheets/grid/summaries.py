"""Sets what is said of one kind of monster, and leaves out the least where room is short."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.reusing import once_per_design
from frayprint.systems.confl.sheets.grid.running_line import LINE_HEIGHT, TEXT_SIZE, RunningLine
from frayprint.systems.confl.summary.parts import (
    MonsterSummary,
    Phrase,
    SaveBonus,
    SummaryLine,
    Ticks,
)
from frayprint.typeset.flow import Slab, height_of
from frayprint.typeset.line_breaks import ROUNDING
from frayprint.typeset.page import Group, Item
from frayprint.typeset.shapes import line
from frayprint.typeset.tags import ONE_PARAGRAPH
from frayprint.typeset.text import label

# Millimetres.
NARROWEST_SUMMARY = 26.0
WIDEST_SAVES = 48.0
TIGHT_SAVES = 32.0
ABILITY_BASELINE = 1.9
BONUS_BASELINE = 4.8
SAVES_HEIGHT = 5.7
LINE_GAP = 0.25
RULE_GAP = 0.6
RULE_HEIGHT = 0.3
# From this width, one line is enough for the aside.
WIDE_FOR_ASIDE = 60.0

# Points.
RULE_WEIGHT = 0.35
LONG_BONUS_SIZE = 6.5

SHORT_BONUS = len("+9")
MOST_NAMED = 5


class _SetSection(NamedTuple):
    heading: RunningLine | None
    # Its boxes are needed even if all its lines are left out.
    has_boxes: bool
    # Places among all the summary's lines.
    lines: range


class FittedSummary(NamedTuple):
    slabs: list[Slab]
    is_whole: bool


class SummarySetter:
    def __init__(self, design: Design, summary: MonsterSummary) -> None:
        self.design = design
        self.summary = summary
        self._lines: list[SummaryLine] = []
        self._sections: list[_SetSection] = []
        for section in summary.sections:
            first = len(self._lines)
            self._lines += section.lines
            has_boxes = any(isinstance(piece, Ticks) for piece in section.heading)
            heading = self._heading(section.heading)
            self._sections.append(_SetSection(heading, has_boxes, range(first, len(self._lines))))
        self._running = [RunningLine(design, each.pieces) for each in self._lines]
        self._heights: dict[float, float] = {}

    def height(self, width: float) -> float:
        """With all its lines."""
        if width not in self._heights:
            heights = {index: each.height(width) for index, each in enumerate(self._running)}
            self._heights[width] = self._height_with(heights, width)
        return self._heights[width]

    def fit(self, width: float, height: float) -> FittedSummary:
        """The weightiest lines that fit, in their order, and an aside that names the rest."""
        if self.height(width) <= height:
            return FittedSummary(self._slabs(range(len(self._lines)), width), is_whole=True)
        by_weight = sorted(range(len(self._lines)), key=lambda index: -self._lines[index].weight)
        for_aside = LINE_GAP + (LINE_HEIGHT if width >= WIDE_FOR_ASIDE else 2 * LINE_HEIGHT)
        kept: dict[int, float] = {}
        for index in by_weight:
            with_it = kept | {index: self._running[index].height(width)}
            if self._height_with(with_it, width) + for_aside <= height:
                kept = with_it
        slabs = self._slabs(kept, width)
        if height_of(slabs) + for_aside > height + ROUNDING:
            slabs = self._saves(width) if height >= SAVES_HEIGHT + for_aside else []
        names = [self._lines[index].name for index in by_weight if index not in kept]
        aside = self._aside(list(dict.fromkeys(names)), width, height - height_of(slabs) - LINE_GAP)
        return FittedSummary(slabs + aside, is_whole=False)

    def _heading(self, pieces: Sequence[Phrase | Ticks]) -> RunningLine | None:
        if not pieces:
            return None
        capitals = [
            Phrase(piece.text.upper()) if isinstance(piece, Phrase) else piece for piece in pieces
        ]
        return RunningLine(self.design, capitals, self.design.style("label", "bold", "confl"))

    def _height_with(self, line_heights: dict[int, float], width: float) -> float:
        height = SAVES_HEIGHT if self.summary.saves else 0
        for section in self._sections:
            if section.heading and _is_shown(section, line_heights):
                height += RULE_GAP + RULE_HEIGHT + section.heading.height(width)
        return height + sum(line_heights.values()) + LINE_GAP * len(line_heights)

    def _slabs(self, kept: Collection[int], width: float) -> list[Slab]:
        rule = line(0, 0, width, 0, self.design.colour("rule"), RULE_WEIGHT)
        slabs = self._saves(width)
        for section in self._sections:
            if section.heading and _is_shown(section, kept):
                slabs += [Slab(RULE_HEIGHT, [rule], RULE_GAP), *section.heading.slabs(width, 0)]
            for index in section.lines:
                if index in kept:
                    slabs += self._running[index].slabs(width, LINE_GAP)
        return slabs

    def _saves(self, width: float) -> list[Slab]:
        saves = tuple(self.summary.saves)
        return [_saves(self.design, saves, min(width, WIDEST_SAVES))] if saves else []

    def _aside(self, names: Sequence[str], width: float, height: float) -> list[Slab]:
        """With as many of the names as there is room for."""
        words = self.design.words
        texts = []
        for count in range(min(MOST_NAMED, len(names)), 0, -1):
            named = ", ".join(names[:count])
            if count == len(names):
                texts.append(words("sheet.behind", names=named))
            else:
                texts.append(words("sheet.more_behind", names=named, more=len(names) - count))
        for text in [*texts, words("sheet.rest_behind")]:
            aside = RunningLine(self.design, [Phrase(text, "aside")])
            if aside.height(width) <= height + ROUNDING:
                return aside.slabs(width, LINE_GAP)
        return []


@once_per_design
def _saves(design: Design, saves: tuple[SaveBonus, ...], width: float) -> Slab:
    pitch = width / len(saves)
    small = design.style("fine_print", colour="muted")
    items: list[Item] = []
    for index, save in enumerate(saves):
        x = (index + 0.5) * pitch
        is_tight = len(save.bonus) > SHORT_BONUS and width < TIGHT_SAVES
        bold = design.style(LONG_BONUS_SIZE if is_tight else TEXT_SIZE, "bold")
        items += label(save.ability.upper(), small, x, ABILITY_BASELINE, "centre")
        items += label(save.bonus, bold, x, BONUS_BASELINE, "centre")
    return Slab(SAVES_HEIGHT, [Group(items, tag=ONE_PARAGRAPH)])


def _is_shown(section: _SetSection, kept: Collection[int]) -> bool:
    return section.has_boxes or any(index in kept for index in section.lines)
