"""The strip of rules along the foot of a CONFL sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.frame import subhead
from frayprint.typeset.flow import Slab, height_of, paragraph, stack
from frayprint.typeset.page import Box, Item
from frayprint.typeset.text import Span

GUTTER, NARROWEST = 6.0, 48.0


class Rule(NamedTuple):
    title: str
    paragraphs: Sequence[Sequence[Span]]

    @property
    def length(self) -> int:
        return sum(12 + sum(len(text) for text, _ in spans) for spans in self.paragraphs)

    def slabs(self, width: float) -> list[Slab]:
        return [
            slab
            for spans in self.paragraphs
            for slab in paragraph(spans, width, gap=0.3, leading=1.15)
        ]


def strip(design: Design, rules: Sequence[Rule], width: float) -> Slab:
    """Side by side in as few rows as will do, each rule the wider the more it has to say."""
    row_count = -(-len(rules) // int(width // NARROWEST))
    per_row = -(-len(rules) // row_count)
    items: list[Item] = []
    y = 0.0
    for first in range(0, len(rules), per_row):
        row = rules[first : first + per_row]
        weights = [min(500, max(150, rule.length)) for rule in row]
        x, tallest = 0.0, 0.0
        for rule, weight in zip(row, weights, strict=True):
            share = (width - GUTTER * (len(row) - 1)) * weight / sum(weights)
            slabs = subhead(design, rule.title, share, "confl", size=9.5) + rule.slabs(share)
            items.append(stack(slabs, Box(x, y, share, height_of(slabs))))
            x, tallest = x + share + GUTTER, max(tallest, height_of(slabs))
        y += tallest + 1.5
    return Slab(y - 1.5, items, gap=3)
