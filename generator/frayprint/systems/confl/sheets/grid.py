"""The layout that the protocol and the chase sheet share: a row for each hero and a column for each monster.

From the top: the rows, a band with the columns' heads, room to count damage with the notes in its corner,
and a strip of rules.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from frayprint.documents.design import WHITE, Design
from frayprint.documents.frame import Footing, Heading, Overflow, page_frame
from frayprint.scenario.creatures import Hero
from frayprint.systems.confl.sheets.columns import ABOVE, BELOW, BETWEEN, PAD, Band, Column, Run
from frayprint.systems.confl.sheets.strip import Rule, strip
from frayprint.typeset.flow import Slab, fit_paragraph, height_of, paragraph, stack_centred
from frayprint.typeset.page import Box, Group, Item, Page, Size
from frayprint.typeset.shapes import line, rectangle
from frayprint.typeset.text import Span, centred_label, label
from frayprint.words import join_parts

LEAST_ROW, AMPLE_ROW = 7.0, 9.0
LEAST_BAND, MOST_BAND = 31.0, 46.0
LEAST_COUNTING = 26.0
NARROW_SHEET = 170
NUMBER, FIGURE = 5.5, 8.0


class Row(NamedTuple):
    hero: Hero
    about: str
    # The one figure beside the name: AC or speed.
    figure: str


class Form(NamedTuple):
    heading: Heading
    what: str
    rows: Sequence[Row]
    columns: Sequence[Column]
    least_column: float
    # Draws a row's marks, between the name and the monsters; a spare row has no hero.
    marks: Callable[[Hero | None, Box], list[Item]]
    # Draws the band under the names and under the marks.
    key: Callable[[Box, Box], list[Item]]
    corner: Callable[[float], list[Slab]]
    notes: str
    rules: Sequence[Rule]


class _Layout:
    """The measures of a form on one sheet of paper, upright or on its side."""

    def __init__(self, design: Design, form: Form, sheet: Size, has_strip: bool) -> None:
        self.design, self.form, self.sheet = design, form, sheet
        self.body = body = page_frame(design, sheet, form.heading, self.footing(99, 99)).body
        self.names, self.marks = (52.0, 36.0) if body.width > 240 else (44.0, 32.0)
        self.left = self.names + self.marks
        self.strip = strip(design, form.rules, body.width) if has_strip else Slab(0)
        self.leads = [self._lead(row) for row in form.rows]
        self.needs = [max(LEAST_ROW, height_of(lead) + 1.2) for lead in self.leads]
        self.table = body.height - self.strip.height - self.strip.gap
        # What the rows may take, and what they leave.
        self.row_room = self.table - LEAST_BAND - LEAST_COUNTING
        self.slack = self.row_room - sum(self.needs)

    def footing(self, number: int, count: int) -> Footing:
        words, form = self.design.words, self.form
        sheet = words("common.sheet", number=number, count=count) if count > 1 else ""
        uses_srd = any(column.foe.monster.srd for column in form.columns) or any(
            row.hero.srd for row in form.rows
        )
        return Footing(join_parts((form.what, sheet), " · "), words("credit.confl"), uses_srd)

    def _lead(self, row: Row) -> list[Slab]:
        def spans(size: float) -> list[Span]:
            about = self.design.style(7.5 if size > 9 else 7, colour="muted")
            return [(f"{row.hero.name}  ", self.design.style(size, "bold")), (row.about, about)]

        return fit_paragraph(
            spans,
            (self.design.size("name"), 9.5, 8),
            self.names - NUMBER - FIGURE,
            5.5,
            leading=1.05,
        )

    def row_shares(self) -> list[range]:
        """All the rows, unless they need more than one sheet."""
        shares, start = [], 0
        for end in range(1, len(self.needs) + 1):
            if end - start > 1 and sum(self.needs[start:end]) > self.row_room:
                shares.append(range(start, end - 1))
                start = end - 1
        return [*shares, range(start, len(self.needs))]

    def band(self) -> Band:
        height = min(MOST_BAND, LEAST_BAND + max(0, self.slack - 2 * LEAST_ROW))
        ticks = LEAST_COUNTING - 10 + max(0, self.slack - (height - LEAST_BAND)) / 3
        return Band(self.design, self.body.width - self.left, self.form.least_column, height, ticks)

    def row_heights(self, rows: range, band: float) -> list[float]:
        """The heroes' rows and then the spare ones, taller where the counting below has room to give."""
        needs = [self.needs[row] for row in rows]
        spare_room = self.table - band - LEAST_COUNTING - sum(needs)
        wanted = 2 if needs else 8
        needs += [LEAST_ROW] * max(
            0, min(wanted, int((spare_room - 10 * bool(needs)) // LEAST_ROW))
        )
        extra = max(0, self.table - band - LEAST_COUNTING - sum(needs)) * 0.4 / max(1, len(needs))
        return [max(need, min(AMPLE_ROW, need + extra)) for need in needs]


class _Sheet:
    def __init__(
        self, layout: _Layout, band: Band, runs: list[Run], rows: range, overflow: Overflow
    ) -> None:
        self.layout, self.band, self.runs, self.rows, self.overflow = (
            layout,
            band,
            runs,
            rows,
            overflow,
        )
        self.design, self.form = layout.design, layout.form
        body = layout.body
        band_height = max(LEAST_BAND, min(band.height, max(map(band.height_of, runs))))
        self.heights = layout.row_heights(rows, band_height)
        self.heads = Box(body.x, body.y + sum(self.heights), body.width, band_height)
        self.counting = Box(
            body.x, self.heads.bottom, body.width, body.y + layout.table - self.heads.bottom
        )

    def items(self, notes: str) -> list[Item]:
        layout, heads, counting = self.layout, self.heads, self.counting
        body, ink = layout.body, self.design.colour("ink")
        items: list[Item] = [rectangle(heads, fill=self.design.colour("tint")), *self._rows()]
        items += self.form.key(
            heads._replace(width=layout.names),
            heads._replace(x=body.x + layout.names, width=layout.marks),
        )
        items.append(self._corner(notes))
        x = body.x + layout.left
        for run in self.runs:
            items += self._run(run, x)
            x += run.width
        items += [
            line(body.x, y, body.right, y, ink, 0.8)
            for y in (body.y, heads.y, heads.bottom, counting.bottom)
        ]
        items.append(
            line(body.x + layout.left, body.y, body.x + layout.left, counting.bottom, ink, 0.8)
        )
        return [*items, Group(layout.strip.items, body.x, counting.bottom + layout.strip.gap)]

    def _rows(self) -> list[Item]:
        design, layout, body = self.design, self.layout, self.layout.body
        marks = body.x + layout.names
        items: list[Item] = [line(marks, body.y, marks, self.heads.y, design.colour("rule"))]
        y = body.y
        for index, height in enumerate(self.heights):
            row = self.form.rows[self.rows[index]] if index < len(self.rows) else None
            if row:
                number = str(self.rows[index] + 1)
                items += centred_label(
                    number,
                    design.style("body", "bold", "confl"),
                    (body.x + NUMBER / 2 - 0.4, y + height / 2),
                )
                items.append(
                    stack_centred(
                        layout.leads[self.rows[index]],
                        Box(body.x + NUMBER, y, layout.names - NUMBER - FIGURE, height),
                    )
                )
                items += centred_label(
                    row.figure,
                    design.style(9 if len(row.figure) < 4 else 7),
                    (marks - FIGURE / 2, y + height / 2),
                )
            items += self.form.marks(row.hero if row else None, Box(marks, y, layout.marks, height))
            y += height
            items.append(line(body.x, y, body.right, y, design.colour("rule")))
        return items

    def _corner(self, notes: str) -> Group:
        design, box = self.design, self.counting._replace(width=self.layout.left - 2).inset(0, 1.8)
        title = design.words("protocol.notes")
        slabs = self.form.corner(box.width)
        slabs += paragraph(
            [(title.upper(), design.style("label", "bold", "muted"))], box.width, gap=2
        )
        slabs += paragraph([(notes, design.style())], box.width, gap=0.5)
        return self.overflow.fit(title, slabs, box)

    def _run(self, run: Run, x: float) -> list[Item]:
        rule, counting, top = self.design.colour("rule"), self.counting, self.layout.body.y
        items: list[Item] = [line(x + run.width, top, x + run.width, counting.bottom, rule)]
        free = counting.y
        if run.columns:
            items += self._heads(run, x)
            if ticks := self.band.ticks(run):
                box = Box(x, counting.y + 1.2, run.width, counting.height - 2.4)
                items.append(self.overflow.fit(run.columns[0].foe.label, ticks, box))
                free += height_of(ticks) + 4
        else:
            items += self._prompts(self.heads._replace(x=x, width=run.width))
        count = max(1, round(counting.height / 7))
        for y in (counting.y + n * counting.height / count for n in range(1, count)):
            if y > free:
                items.append(line(x, y, x + run.width, y, rule, 0.4, dash=(0.5, 1.6)))
        return items

    def _prompts(self, head: Box) -> list[Item]:
        """A spare column's head: a box for the HP, and lines for the name and the rest."""
        design, rule, style = (
            self.design,
            self.design.colour("rule"),
            self.design.style(6, colour="muted"),
        )
        box = Box(head.centre[0] - 5.5, head.y + 1.8, 11, 7.5)
        items: list[Item] = [rectangle(box, 0.8, stroke=rule, fill=WHITE, weight=0.4)]
        items += label(design.words("monster.hp"), style, box.x + 0.7, box.y + 2.2)
        for index, key in enumerate(("board.name", "monster.ac", "tables.attack")):
            y = box.bottom + 6.3 * (index + 1)
            items += [
                line(head.x + 1.5, y, head.right - 1.5, y, rule, 0.35),
                *label(design.words(key), style, head.x + 1.5, y - 0.7),
            ]
        return items

    def _heads(self, run: Run, x: float) -> list[Item]:
        rule, heads, top = self.design.colour("rule"), self.heads, self.layout.body.y
        own = self.band.own(run)
        shared_top = min(heads.y + ABOVE + max(map(height_of, own)), heads.bottom - 6)
        items: list[Item] = []
        for index, (column, slabs) in enumerate(zip(run.columns, own, strict=True)):
            left = x + index * run.each
            box = Box(left + PAD, heads.y + ABOVE, run.each - 2 * PAD, shared_top - heads.y - ABOVE)
            items.append(self.overflow.fit(column.foe.label, slabs, box))
            if index:
                items += [
                    line(left, top, left, shared_top + 0.7, rule),
                    line(left, heads.bottom, left, self.counting.bottom, rule),
                ]
            y = top
            for row, height in zip(self.rows, self.heights, strict=False):
                if hints := column.hints(self.form.rows[row].hero.name):
                    items.append(Group(hints, left, y, box=Box(0, 0, run.each, height)))
                y += height
        items.append(
            line(x + 1.5, shared_top + 0.7, x + run.width - 1.5, shared_top + 0.7, rule, 0.35)
        )
        box = Box(
            x + PAD,
            shared_top + BETWEEN,
            run.width - 2 * PAD,
            heads.bottom - shared_top - BETWEEN - BELOW,
        )
        return [*items, self.overflow.fit(run.columns[0].foe.name, self.band.shared(run), box)]


def _best_layout(design: Design, form: Form) -> _Layout:
    """On its side if the rows fit, else upright. The rules give way before the rows are parted."""
    wide, upright = design.paper.turned(), design.paper
    # A narrow sheet upright has room for too few monsters to be worth the rules.
    ways = [
        (wide, True),
        *([(upright, True)] if upright.width > NARROW_SHEET else []),
        (wide, False),
        (upright, False),
    ]
    for sheet, has_strip in ways:
        if (layout := _Layout(design, form, sheet, has_strip)).slack >= (
            0 if form.rows else 4 * LEAST_ROW
        ):
            break
    return layout


def pages(design: Design, form: Form) -> list[Page]:
    layout, overflow = _best_layout(design, form), Overflow(design, "confl")
    for rule in () if layout.strip.items else form.rules:
        overflow.add(rule.title, rule.slabs(55), 55)
    band = layout.band()
    shares = [(runs, rows) for runs in band.sheets(form.columns) for rows in layout.row_shares()]
    found = []
    for number, (runs, rows) in enumerate(shares, 1):
        frame = page_frame(design, layout.sheet, form.heading, layout.footing(number, len(shares)))
        table = _Sheet(layout, band, runs, rows, overflow).items(form.notes if number == 1 else "")
        found.append(Page(layout.sheet, frame.items + table))
    return found + overflow.pages(layout.sheet, form.heading, layout.footing(1, 1))
