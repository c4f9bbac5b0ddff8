"""The tables of a stat block or a fight: hairlines, and small capitals for a head."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.wording.glosses import Stat
from frayprint.typeset.column_widths import SLACK
from frayprint.typeset.flow import Slab, tag_slabs, with_gap
from frayprint.typeset.page import Group, Item
from frayprint.typeset.shapes import line
from frayprint.typeset.table import CELL_LEADING, Cell
from frayprint.typeset.tags import Tag
from frayprint.typeset.text import Align, Measured

# Points.
LABEL_SIZE = 7
HAIRLINE = 0.35
# Millimetres.
GAP_BETWEEN_COLUMNS = 2.5
LEAST_GAP_BETWEEN_SCORES = 1
CELL_PADDING = 0.55
GAP_ABOVE_TABLE = 1.2
# The most of the width that a column other than the first takes.
WIDEST_LATER_COLUMN = 0.3
WIDEST_NAMES = 0.5


class Score(NamedTuple):
    label: str
    value: Cell


class StatTables(NamedTuple):
    design: Design
    colour: str
    width: float

    def scores(self, scores: Sequence[Score]) -> list[Slab]:
        """Side by side under their labels, in as few even rows as will hold them."""
        cells = [cell for score in scores for cell in (self._label(score.label), score.value)]
        widest = max(Measured(cell).longest_line for cell in cells) + LEAST_GAP_BETWEEN_SCORES
        row_count = ceil(len(scores) / max(1, int(self.width // widest)))
        length = ceil(len(scores) / row_count)
        slabs: list[Slab] = []
        for first in range(0, len(scores), length):
            row = scores[first : first + length]
            widths = [self.width / length] * len(row)
            aligns: list[Align] = ["centre"] * len(row)
            head = self._row([self._label(one.label) for one in row], widths, aligns, is_head=True)
            values = self._row([one.value for one in row], widths, aligns)
            head = head._replace(height=head.height - 2 * CELL_PADDING)
            slabs += tag_slabs([head, values], Tag("Table"))
        return with_gap(slabs, CELL_PADDING)

    def listing(self, titles: Sequence[str], rows: Sequence[Sequence[Cell]]) -> list[Slab]:
        """The first column has names and the spare width, and the others have figures."""
        labels = [self._label(title) for title in titles]
        _, *later = zip(labels, *rows, strict=True)
        needs = [max(Measured(cell).longest_line for cell in column) + SLACK for column in later]
        most = self.width * min(WIDEST_LATER_COLUMN, (1 - WIDEST_LATER_COLUMN) / max(1, len(later)))
        widths = [need + 2 * GAP_BETWEEN_COLUMNS for need in needs]
        if sum(widths) > self.width * (1 - WIDEST_LATER_COLUMN):
            widths = [need + GAP_BETWEEN_COLUMNS for need in needs]
        if sum(widths) > self.width * (1 - WIDEST_LATER_COLUMN):
            widths = [min(width, most) for width in widths]
        # In a wide table the figures would stand far from their names.
        spare = max(0, self.width * (1 - WIDEST_NAMES) - sum(widths)) / max(1, len(widths))
        widths = [width + spare for width in widths]
        widths.insert(0, self.width - sum(widths))
        aligns: list[Align] = ["centre" if place else "left" for place in range(len(widths))]
        head = self._ruled(self._row(labels, widths, aligns, is_head=True), self.colour)
        body = [self._ruled(self._row(row, widths, aligns), "rule") for row in rows]
        slabs = [head, *(row._replace(keep=False) for row in body)]
        return with_gap(tag_slabs(slabs, Tag("Table")), GAP_ABOVE_TABLE)

    def pairs(self, stats: Sequence[Stat], size: float) -> list[Slab]:
        bold = self.design.style(size, "bold")
        return self.scores([Score(stat.label, [(stat.value, bold)]) for stat in stats])

    def _label(self, text: str) -> Cell:
        return [(text.upper(), self.design.style(LABEL_SIZE, "bold", self.colour))]

    def _ruled(self, row: Slab, colour: str) -> Slab:
        rule = line(0, row.height, self.width, row.height, self.design.colour(colour), HAIRLINE)
        return row._replace(items=[*row.items, rule])

    def _row(
        self,
        cells: Sequence[Cell],
        widths: Sequence[float],
        aligns: Sequence[Align],
        is_head: bool = False,
    ) -> Slab:
        groups: list[Item] = []
        height = 0.0
        lefts = accumulate(widths, initial=0.0)
        for cell, width, align, left in zip(cells, widths, aligns, lefts, strict=False):
            lines = Measured(cell).lines(width, align, CELL_LEADING)
            *tops, bottom = accumulate((one.height for one in lines), initial=CELL_PADDING)
            items = [Group(one.runs, 0, top) for one, top in zip(lines, tops, strict=True)]
            groups.append(Group(items, left, tag=Tag("TH" if is_head else "TD")))
            height = max(height, bottom)
        return Slab(height + CELL_PADDING, [Group(groups, tag=Tag("TR"))], keep=True)
