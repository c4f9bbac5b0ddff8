"""The strip of rules along the foot of a sheet."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.sheets.frame import subhead
from frayprint.typeset.flow import Slab, height_of, paragraph
from frayprint.typeset.page import Box, Item
from frayprint.typeset.stacking import stack
from frayprint.typeset.text import Span

# Millimetres.
NARROWEST_RULE = 48.0
GUTTER = 6.0
ROW_GAP = 1.5
PARAGRAPH_GAP = 0.3
ABOVE_STRIP = 3.0

# A rule's claim to width, in letters. A paragraph's last line is seldom full.
LEAST_CLAIM = 150
MOST_CLAIM = 500
CLAIM_PER_PARAGRAPH = 12

# Points.
TITLE_SIZE = 9.5

LEADING = 1.15


class StripRule(NamedTuple):
    title: str
    paragraphs: Sequence[Sequence[Span]]

    @property
    def claim(self) -> int:
        letters = sum(len(text) for spans in self.paragraphs for text, _ in spans)
        wanted = letters + CLAIM_PER_PARAGRAPH * len(self.paragraphs)
        return min(MOST_CLAIM, max(LEAST_CLAIM, wanted))

    def slabs(self, width: float) -> list[Slab]:
        slabs: list[Slab] = []
        for spans in self.paragraphs:
            slabs += paragraph(spans, width, gap=PARAGRAPH_GAP, leading=LEADING)
        return slabs


def rule_strip(design: Design, rules: Sequence[StripRule], width: float, colour: str) -> Slab:
    """Side by side, in as few rows as will do."""
    row_count = math.ceil(len(rules) / (width // NARROWEST_RULE))
    per_row = math.ceil(len(rules) / row_count)
    items: list[Item] = []
    top = 0.0
    for first in range(0, len(rules), per_row):
        row = _row(design, rules[first : first + per_row], top, width, colour)
        items += row.items
        top += row.height + ROW_GAP
    return Slab(top - ROW_GAP, items, gap=ABOVE_STRIP)


def _row(design: Design, rules: Sequence[StripRule], top: float, width: float, colour: str) -> Slab:
    """Each rule is the wider the more it has to say."""
    room = width - GUTTER * (len(rules) - 1)
    all_claims = sum(rule.claim for rule in rules)
    items: list[Item] = []
    left = 0.0
    tallest = 0.0
    for rule in rules:
        share = room * rule.claim / all_claims
        slabs = subhead(design, rule.title, share, colour, size=TITLE_SIZE) + rule.slabs(share)
        items.append(stack(slabs, Box(left, top, share, height_of(slabs))))
        left += share + GUTTER
        tallest = max(tallest, height_of(slabs))
    return Slab(tallest, items)
