"""Sets the top of a BRP foe's stat block: labelled figures, weapons and hit locations."""

from collections.abc import Sequence
from itertools import zip_longest
from math import ceil

from frayprint.documents.cards.card import Fit
from frayprint.documents.cards.monster_stats import figure_row, running_text, tinted_row
from frayprint.documents.design import Design
from frayprint.documents.theme import LEAST_TEXT
from frayprint.documents.wording.glosses import FighterFigures, Stat
from frayprint.documents.wording.monsters import MonsterWording
from frayprint.typeset.flow import Slab
from frayprint.typeset.table import table
from frayprint.typeset.text import Align, width_of

MOST_FIGURES_IN_A_ROW = 3
# Characters. A longer figure gets a line of its own.
LONGEST_FIGURE = 14
# Millimetres.
ROOMY_CELL_PADDING = 0.7
COMPACT_CELL_PADDING = 0.35
GAP_ROUND_TABLE = 1.8
ROOM_BETWEEN_COLUMNS = 1.6


def fighter_slabs(
    design: Design, wording: MonsterWording, fighter: FighterFigures, width: float, fit: Fit
) -> list[Slab]:
    short = [stat for stat in wording.figures if len(stat.value) <= LONGEST_FIGURE]
    long = [stat for stat in wording.figures if stat not in short]
    slabs: list[Slab] = []
    for row in _even_rows(short):
        slabs += figure_row(design, row, width, fit)
    if wording.abilities:
        slabs += tinted_row(design, wording.abilities, width, fit)
    for stat in [*long, *wording.details]:
        slabs += running_text(design, [stat], width, fit)
    if fighter.weapons:
        head, *_ = fighter.weapons
        aligns: list[Align] = ["left" if place == 0 else "centre" for place in range(len(head))]
        slabs += _table(design, fighter.weapons, aligns, width, fit)
    if fighter.hit_locations:
        rows = _location_rows(design, fighter.hit_locations)
        slabs += _table(design, rows, ["left", "centre", "left", "centre"], width, fit)
    return slabs


def _even_rows(stats: Sequence[Stat]) -> list[Sequence[Stat]]:
    """Four figures make two rows of two, and not one of three and a straggler."""
    if not stats:
        return []
    length = ceil(len(stats) / ceil(len(stats) / MOST_FIGURES_IN_A_ROW))
    return [stats[first : first + length] for first in range(0, len(stats), length)]


def _location_rows(design: Design, locations: Sequence[Stat]) -> list[list[str]]:
    """Two abreast, read downwards."""
    head = [design.words("fighter.hit_location"), design.words("fighter.hp")]
    half = ceil(len(locations) / 2)
    pairs = zip_longest(locations[:half], locations[half:], fillvalue=Stat("", ""))
    return [[*head, *head], *([*left, *right] for left, right in pairs)]


def _table(
    design: Design, rows: Sequence[Sequence[str]], aligns: Sequence[Align], width: float, fit: Fit
) -> list[Slab]:
    head, *body = rows
    size = _table_size(design, rows, width, fit)
    cells = [[[(text, design.style(size, "bold"))] for text in head]]
    cells += [[[(text, design.style(size))] for text in row] for row in body]
    ruling = design.ruling(COMPACT_CELL_PADDING if fit.is_compact else ROOMY_CELL_PADDING)
    return table(cells, aligns, width, ruling, gap=GAP_ROUND_TABLE)


def _table_size(design: Design, rows: Sequence[Sequence[str]], width: float, fit: Fit) -> float:
    """Smaller than the text on a narrow card, so that no word is broken."""
    style = design.style(fit.size, "bold")
    columns = list(zip(*rows, strict=True))
    needed = sum(max(width_of(cell, style) for cell in column) for column in columns)
    room = width - ROOM_BETWEEN_COLUMNS * len(columns)
    return min(fit.size, max(LEAST_TEXT, fit.size * room / needed))
