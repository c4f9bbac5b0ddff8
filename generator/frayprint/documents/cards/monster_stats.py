"""Sets the top of a stat block: its figures, abilities and details.

Figures and abilities stand in a row of cells where there is room, and else as running text.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from frayprint.documents.cards.card import Fit
from frayprint.documents.cards.paragraphs import card_paragraph
from frayprint.documents.design import Design
from frayprint.documents.reusing import once_per_design
from frayprint.documents.wording.monsters import MonsterWording, Stat
from frayprint.typeset.flow import Slab
from frayprint.typeset.fonts import NO_BREAK_SPACE
from frayprint.typeset.page import POINT, Box, Group, Item, Shape
from frayprint.typeset.shapes import rectangle
from frayprint.typeset.tags import ONE_PARAGRAPH
from frayprint.typeset.text import Span, label, width_of

# Points. The growths are added to the size of the body text.
FIGURE_GROWTH = 2.5
ABILITY_GROWTH = 0.3
LARGEST_SMALL_VALUE = 8
CELL_LABEL_SIZE = 6

# Millimetres.
CELL_PADDING = 0.9
SMALL_CELL_PADDING = 0.35
CELL_LABEL_HEIGHT = 2.3
CELL_LABEL_BASELINE = 1.8
CELL_VALUE_DESCENT = 0.45
LEAST_MEAN_CELL_GAP = 0.9
LEAST_EVEN_CELL_GAP = 0.6
GAP_OVER_ABILITIES = 0.7
GAP_UNDER_ABILITIES = 0.9
DENSE_GAP_UNDER_ABILITIES = 0.4
GAP_OVER_RUNNING_TEXT = 0.3

# Characters. A longer figure, such as several speeds, gets a line of its own.
LONGEST_CELL_VALUE = 9

_SPACE_BEFORE_FIGURE = re.compile(r" (?=[-+−]\d|ft\b|\d+$)")


class _Cell(NamedTuple):
    """A label over its value. They are placed from the middle of the cell's top."""

    items: Sequence[Item]
    least_width: float
    height: float


def stat_slabs(design: Design, wording: MonsterWording, width: float, fit: Fit) -> list[Slab]:
    details = list(wording.details)
    if fit.is_compact:
        slabs = running_text(design, wording.figures, width, fit)
    else:
        short = [stat for stat in wording.figures if len(stat.value) <= LONGEST_CELL_VALUE]
        details = [stat for stat in wording.figures if stat not in short] + details
        slabs = figure_row(design, short, width, fit)
    if wording.abilities:
        slabs += tinted_row(design, wording.abilities, width, fit)
    if fit.is_dense:
        return slabs + running_text(design, details, width, fit)
    for stat in details:
        slabs += running_text(design, [stat], width, fit)
    return slabs


def figure_row(design: Design, stats: Sequence[Stat], width: float, fit: Fit) -> list[Slab]:
    row = _cells(design, stats, width, fit.size + FIGURE_GROWTH) if stats else None
    return [row] if row else running_text(design, stats, width, fit)


def tinted_row(design: Design, stats: Sequence[Stat], width: float, fit: Fit) -> list[Slab]:
    row = _cells(design, stats, width, fit.size + ABILITY_GROWTH)
    if row is None:
        return running_text(design, stats, width, fit)
    tint = _tint(design, width, row.height)
    return [
        row._replace(items=[tint, *row.items], gap=GAP_OVER_ABILITIES),
        Slab(DENSE_GAP_UNDER_ABILITIES if fit.is_dense else GAP_UNDER_ABILITIES),
    ]


@once_per_design
def _tint(design: Design, width: float, height: float) -> Shape:
    return rectangle(Box(0, 0, width, height), fill=design.colour("tint"))


def _cells(design: Design, stats: Sequence[Stat], width: float, size: float) -> Slab | None:
    """Labels over their values, side by side; None if they are too long for that."""
    cells = [_cell(design, stat, size) for stat in stats]
    cell_widths = _cell_widths([cell.least_width for cell in cells], width)
    if cell_widths is None:
        return None
    items: list[Item] = []
    left = 0.0
    for cell, cell_width in zip(cells, cell_widths, strict=True):
        items.append(Group(cell.items, left + cell_width / 2))
        left += cell_width
    return Slab(cells[0].height, [Group(items, tag=ONE_PARAGRAPH)], keep=True)


@once_per_design
def _cell(design: Design, stat: Stat, size: float) -> _Cell:
    label_style = design.style(CELL_LABEL_SIZE, "bold", "muted")
    value_style = design.style(size, "bold")
    name = stat.label.upper()
    padding = CELL_PADDING if size > LARGEST_SMALL_VALUE else SMALL_CELL_PADDING
    height = CELL_LABEL_HEIGHT + size * POINT + 2 * padding
    items = [
        *label(name, label_style, 0, padding + CELL_LABEL_BASELINE, "centre"),
        *label(stat.value, value_style, 0, height - padding - CELL_VALUE_DESCENT, "centre"),
    ]
    return _Cell(items, max(width_of(name, label_style), width_of(stat.value, value_style)), height)


def _cell_widths(needs: Sequence[float], width: float) -> list[float] | None:
    """Equal if the widest allows it; otherwise each gets its need and a share of what is over."""
    spare = (width - sum(needs)) / len(needs)
    if spare < LEAST_MEAN_CELL_GAP:
        return None
    even = width / len(needs)
    if max(needs) + LEAST_EVEN_CELL_GAP < even:
        return [even] * len(needs)
    return [need + spare for need in needs]


def bound_to_figures(text: str) -> str:
    """So that no bonus or unit is left alone at the start of a line."""
    return _SPACE_BEFORE_FIGURE.sub(NO_BREAK_SPACE, text)


def running_text(design: Design, stats: Sequence[Stat], width: float, fit: Fit) -> list[Slab]:
    bold = design.style(fit.size, "bold")
    plain = design.style(fit.size)
    spans: list[Span] = []
    for stat in stats:
        value = bound_to_figures(stat.value)
        spans += [(f"{stat.label} ".replace(" ", NO_BREAK_SPACE), bold), (f"{value}   ", plain)]
    return card_paragraph(design, spans, width, GAP_OVER_RUNNING_TEXT, fit.leading)
