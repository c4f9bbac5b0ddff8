"""The protocol's left side: each hero's five dots, their letters, the legend and the tallies."""

from collections.abc import Sequence
from dataclasses import dataclass

from frayprint.documents.design import Design
from frayprint.documents.reusing import once_per_design
from frayprint.scenario.heroes import Hero
from frayprint.systems.confl.rules.lineup import Lineup
from frayprint.systems.confl.sheets.hints import HintKind, draw_hint, hint_for_dot, hint_style
from frayprint.systems.confl.sheets.lettering import caption_style, letter_colour
from frayprint.systems.confl.sheets.tallies import round_tally, volley_tally
from frayprint.systems.confl.wording import FRONT_LETTER, HATE_LETTERS, LETTERS, LIGHT_LETTER
from frayprint.typeset.flow import Slab, hang_mark, paragraph
from frayprint.typeset.page import Box, Item
from frayprint.typeset.shapes import arrowhead, circle, line
from frayprint.typeset.stacking import stack
from frayprint.typeset.text import centred_label, label

# Millimetres down from the top of the band.
CAPTION_BASELINE = 3.4
LETTER_MIDDLE = 3.9
MEANING_TOP = 7.0
ARROW_TOP = 2.1
ARROW_BOTTOM = 5.7
INTRODUCTION_TOP = 4.6

# The dots and what stands under them. Millimetres.
RING_RADIUS = 2.25
ARROW_SHIFT = 2.35
LETTER_SHIFT = 0.3
ARROWHEAD = 1.2

# The legend. Millimetres.
INDENT = 1.0
LEGEND_MARGIN = 0.5
ENTRY_INDENT = 4.4
ENTRY_GAP = 0.2
MARK_CENTRE = (1.2, 1.2)
MOB_SAMPLE_START = (0.6, 1.9)

# Points.
LETTER_SIZE = 13
RING_WEIGHT = 0.6
ARROW_WEIGHT = 0.5

# Degrees.
UP = 0
DOWN = 180

INTRODUCTION_LEADING = 1.1
ENTRY_LEADING = 1.05
# The rest of an arrow's length is under its head.
SHAFT_SHARE = 0.75
MOB_SAMPLE = "3"
ROLL_SAMPLE = "12+"


@dataclass(frozen=True)
class ProtocolMargin:
    design: Design
    lineup: Lineup
    most_volley_rounds: int
    has_rolls: bool

    def row_marks(self, hero: Hero | None, box: Box) -> Sequence[Item]:
        hints = self._opening_hints(hero) if hero else {}
        return _dots(self.design, tuple(hints.items()), box)

    def key(self, names: Box, marks: Box) -> Sequence[Item]:
        return _key(self.design, names, marks, bool(self.lineup.rows))

    def tallies(self, width: float) -> list[Slab]:
        volleys = volley_tally(self.design, self.most_volley_rounds, width)
        return [*volleys, *round_tally(self.design, width)]

    def _opening_hints(self, hero: Hero) -> dict[str, HintKind]:
        """By letter."""
        hints = {dot.rstrip("+-"): hint_for_dot(dot) for dot in hero.opening_dots}
        if hero.name in self.lineup.front:
            hints[FRONT_LETTER] = HintKind.DOT
        if hero.light:
            hints[LIGHT_LETTER] = HintKind.DOT
        return hints

    def legend(self, width: float) -> list[Slab]:
        words = self.design.words
        style = self.design.style("label", colour="muted")
        introduction = "" if self.lineup.rows else words("legend.empty")
        slabs = paragraph([(introduction, style)], width, leading=INTRODUCTION_LEADING)
        for key, mark in self._legend_marks().items():
            slabs += _legend_entry(self.design, key, tuple(mark), width)
        return slabs

    def _legend_marks(self) -> dict[str, list[Item]]:
        """Only those that this sheet has, by the key of the words that explain each."""
        lineup = self.lineup
        dots = {hint_for_dot(dot) for hero in lineup.rows for dot in hero.opening_dots}
        kinds = {}
        if lineup.rows:
            kinds["legend.dot"] = HintKind.DOT
        if HintKind.PLUS in dots:
            kinds["legend.better"] = HintKind.PLUS
        if HintKind.MINUS in dots:
            kinds["legend.worse"] = HintKind.MINUS
        if lineup.groups_opened_by("monsters"):
            kinds["legend.cross_first"] = HintKind.CROSS
        elif lineup.groups:
            kinds["legend.cross"] = HintKind.CROSS
        if any(position.aims for position in lineup.positions):
            kinds["legend.aim"] = HintKind.AIM
        marks = {key: draw_hint(self.design, kind, MARK_CENTRE) for key, kind in kinds.items()}
        if any(position.foe.entry.mob and position.beside for position in lineup.positions):
            marks["legend.mob"] = [*label(MOB_SAMPLE, hint_style(self.design), *MOB_SAMPLE_START)]
        if self.has_rolls:
            style = self.design.style("fine_print", colour="muted")
            _, baseline = MOB_SAMPLE_START
            marks["sheet.roll"] = [*label(ROLL_SAMPLE, style, 0, baseline)]
        return marks


def _letter_x(letter: str, box: Box) -> float:
    pitch = box.width / len(LETTERS)
    return box.x + LETTERS.index(letter) * pitch + pitch / 2


@once_per_design
def _dots(design: Design, by_letter: tuple[tuple[str, HintKind], ...], box: Box) -> Sequence[Item]:
    hints = dict(by_letter)
    rule = design.colour("rule")
    items: list[Item] = []
    for letter in LETTERS:
        centre = (_letter_x(letter, box), box.y + box.height / 2)
        items.append(circle(centre, RING_RADIUS, stroke=rule, weight=RING_WEIGHT))
        if letter in hints:
            items += draw_hint(design, hints[letter], centre)
    return items


@once_per_design
def _key(design: Design, names: Box, marks: Box, has_rows: bool) -> Sequence[Item]:
    words = design.words
    style = caption_style(design)
    left = names.x + INDENT
    baseline = names.y + CAPTION_BASELINE
    small = design.style("label", colour="muted")
    text_box = Box(
        left, names.y + INTRODUCTION_TOP, names.width - 2 * INDENT, names.height - INTRODUCTION_TOP
    )
    introduction = [(words("legend.hints") if has_rows else "", small)]
    meanings = [(", ".join(words(f"dots.{letter}") for letter in LETTERS), small)]
    under = Box(marks.x, marks.y + MEANING_TOP, marks.width, marks.height - MEANING_TOP)
    under = under.inset(LEGEND_MARGIN, 0)
    items: list[Item] = [
        *label(words("protocol.most_hated").upper(), style, left, baseline),
        *label(words("sheet.figures").upper(), style, names.right - INDENT, baseline, "right"),
        stack(paragraph(introduction, text_box.width, leading=INTRODUCTION_LEADING), text_box),
        stack(paragraph(meanings, under.width, align="centre", leading=ENTRY_LEADING), under),
    ]
    for letter in LETTERS:
        items += _letter(design, letter, _letter_x(letter, marks), marks.y)
    return items


def _letter(design: Design, letter: str, x: float, top: float) -> list[Item]:
    """A dot of hate has an arrow for the way that it is read."""
    style = design.style(LETTER_SIZE, "title", letter_colour(letter))
    items: list[Item] = [*centred_label(letter, style, (x - LETTER_SHIFT, top + LETTER_MIDDLE))]
    if letter in HATE_LETTERS:
        items += _arrow(design, x + ARROW_SHIFT, top, points_up=letter == "O")
    return items


def _arrow(design: Design, x: float, top: float, *, points_up: bool) -> list[Item]:
    colour = design.colour("confl")
    tail, tip = top + ARROW_TOP, top + ARROW_BOTTOM
    if points_up:
        tail, tip = tip, tail
    return [
        line(x, tail, x, tail + (tip - tail) * SHAFT_SHARE, colour, ARROW_WEIGHT),
        arrowhead((x, tip), UP if points_up else DOWN, ARROWHEAD, colour),
    ]


@once_per_design
def _legend_entry(design: Design, key: str, mark: tuple[Item, ...], width: float) -> Sequence[Slab]:
    spans = [(design.words(key), design.style("label", colour="muted"))]
    text = paragraph(spans, width - ENTRY_INDENT, gap=ENTRY_GAP, leading=ENTRY_LEADING)
    return hang_mark(mark, text, ENTRY_INDENT)
