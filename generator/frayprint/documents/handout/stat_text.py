"""The lettering that a book's stat blocks and fights share."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from frayprint.documents.cards.monster_stats import bound_to_figures
from frayprint.documents.design import Design
from frayprint.documents.handout.emphasis import Italics
from frayprint.documents.handout.stat_tables import HAIRLINE
from frayprint.documents.prose.punctuation import punctuate
from frayprint.documents.wording.glosses import Stat
from frayprint.documents.wording.monsters import entry_lines
from frayprint.typeset.flow import Slab, paragraph, tag_slabs, with_gap
from frayprint.typeset.page import Group
from frayprint.typeset.shapes import line
from frayprint.typeset.tags import ARTIFACT, Role, Tag
from frayprint.typeset.text import Measured, Span

# Points, added to the size of the text.
NAME_GROWTH = 4.5
HEADING_GROWTH = 1
# As shares of the type size.
LEADING = 1.2
NAME_LEADING = 1.12
# Millimetres.
GAP_ABOVE_ENTRY = 1.0
GAP_ABOVE_DETAIL = 0.25
GAP_ABOVE_HEADING = 2.0
GAP_AFTER_NAME = 3
GAP_BETWEEN_FIGURES = 4.5
HANGING_INDENT = 2.5
SPACE_ROUND_RULE = 0.9
SPACE_UNDER_HEADING = 0.3
# What stands beside a name takes at most this share of the width.
WIDEST_ASIDE = 0.5

# The cues that published stat blocks set in italics.
_CUE = re.compile(
    r"((?:Melee or Ranged|Melee|Ranged)(?: Weapon| Spell)? Attack(?: Roll)?:|\w+ Saving Throw:"
    r"|\b(?:Hit or Miss|Hit|Miss|Failure or Success|Failure|Success|Trigger|Response|Träff):)"
)


class StatText(NamedTuple):
    design: Design
    colour: str
    size: float
    width: float
    # Those that the writer typed.
    italics: Sequence[Italics] = ()

    def name(
        self, name: str, aside: Sequence[Span], role: Role, growth: float = NAME_GROWTH
    ) -> list[Slab]:
        """`aside` stands at the right of the name's first line, or under it if it is long."""
        style = self.design.style(self.size + growth, "title", self.colour)
        aside_width = Measured(aside).longest_line if aside else 0
        is_beside = 0 < aside_width <= self.width * WIDEST_ASIDE
        room = self.width - aside_width - GAP_AFTER_NAME if is_beside else self.width
        title = punctuate([(name, style)])
        slabs = paragraph(title, room, leading=NAME_LEADING, keep=True, tag=Tag(role))
        if not (is_beside and slabs):
            return slabs + self.text(aside, keep=True)
        (beside,) = Measured(aside).lines(self.width, "right", NAME_LEADING)
        # Smaller type stands on the same baseline.
        drop = Measured(title).lines(room, "left", NAME_LEADING)[0].baseline - beside.baseline
        first, *rest = slabs
        aside_group = Group(beside.runs, 0, drop, tag=Tag("P"))
        return [first._replace(items=[*first.items, aside_group]), *rest]

    def continued(self, name: str) -> tuple[Slab, ...]:
        """What stands over the rest, in the next column."""
        text = self.design.words("stat_page.continued", name=name)
        style = self.design.style(self.size + HEADING_GROWTH, "title", self.colour)
        lines = paragraph([(text, style)], self.width, leading=NAME_LEADING)
        return tuple(tag_slabs([*lines, self.rule()], ARTIFACT))

    def heading(self, text: str) -> list[Slab]:
        style = self.design.style(self.size + HEADING_GROWTH, "title", self.colour)
        slabs = self.text([(text, style)], GAP_ABOVE_HEADING, keep=True)
        rule = line(0, 0, self.width, 0, self.design.colour(self.colour), HAIRLINE)
        return [*slabs, Slab(SPACE_UNDER_HEADING, [rule], keep=True)]

    def rule(self) -> Slab:
        colour = self.design.colour(self.colour)
        rule = line(0, SPACE_ROUND_RULE, self.width, SPACE_ROUND_RULE, colour, HAIRLINE)
        return Slab(2 * SPACE_ROUND_RULE, [rule], keep=True)

    def text(self, spans: Sequence[Span], gap: float = 0, keep: bool = False) -> list[Slab]:
        spans = punctuate(spans)
        return paragraph(spans, self.width, gap=gap, leading=LEADING, keep=keep, tag=Tag("P"))

    def figures(self, stats: Sequence[Stat]) -> list[Slab]:
        """As many side by side as each line holds."""
        slabs: list[Slab] = []
        left = self.width
        for stat in stats:
            lines = self.details([stat])
            width = Measured(self._labelled(stat)).longest_line
            if len(lines) == 1 and left + width <= self.width:
                beside = Group(lines[0].items, left)
                slabs[-1] = slabs[-1]._replace(items=[*slabs[-1].items, beside])
            else:
                slabs += lines
                left = 0 if len(lines) == 1 else self.width
            left += width + GAP_BETWEEN_FIGURES
        return slabs

    def details(self, stats: Sequence[Stat]) -> list[Slab]:
        return [slab for stat in stats for slab in self._hanging(self._labelled(stat))]

    def entry(self, name: str, text: str, remark: str = "") -> list[Slab]:
        """A paragraph for each line of the text, with the name first and a system's remark last."""
        style = self.design.style
        lines = entry_lines(text)
        slabs: list[Slab] = []
        for number, words in enumerate(lines, 1):
            is_item = number > 1 and words.startswith(("- ", "• "))
            spans = self._with_cues(words[2:] if is_item else words)
            if remark and number == len(lines):
                spans.append((f" {remark}", style(self.size, "italic", "muted")))
            if number == 1:
                slabs += self.text([(name, style(self.size, "bold_italic")), *spans])
            else:
                slabs += self._item(spans) if is_item else self.text(spans, GAP_ABOVE_DETAIL)
        return with_gap(slabs, GAP_ABOVE_ENTRY)

    def _with_cues(self, text: str) -> list[Span]:
        styles = (self.design.style(self.size), self.design.style(self.size, "italic"))
        slanted = {at for cue in _CUE.finditer(text) for at in range(*cue.span())}
        slanted.update(*(each.offsets_in(text) for each in self.italics))
        if not slanted:
            return [(text, styles[0])] if text else []
        spans, start = [], 0
        for is_slanted, run in groupby(range(len(text)), slanted.__contains__):
            end = start + len(list(run))
            spans.append((text[start:end], styles[is_slanted]))
            start = end
        return spans

    def _labelled(self, stat: Stat) -> list[Span]:
        label = (f"{stat.label} ", self.design.style(self.size, "bold", self.colour))
        return [label, (bound_to_figures(stat.value), self.design.style(self.size))]

    def _item(self, spans: Sequence[Span]) -> list[Slab]:
        return self._hanging([("• ", self.design.style(self.size)), *spans])

    def _hanging(self, spans: Sequence[Span]) -> list[Slab]:
        return paragraph(
            punctuate(spans),
            self.width,
            gap=GAP_ABOVE_DETAIL,
            leading=LEADING,
            hang=HANGING_INDENT,
            tag=Tag("P"),
        )
