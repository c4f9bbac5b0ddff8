"""The layout that the protocol and the chase sheet share: a row for each hero and a column for each monster.

From the top: the rows, a band with the columns' heads, room to count damage with the notes in its corner,
and a strip of rules.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from frayprint.layout.flow import Slab, fitted, height_of, middle, paragraph
from frayprint.layout.shapes import line, rectangle
from frayprint.layout.text import Span, centred, label
from frayprint.page import Box, Group, Item, Page, Size
from frayprint.scenario.creatures import Hero
from frayprint.sheets.confl.columns import ABOVE, BELOW, BETWEEN, PAD, Band, Column, Run
from frayprint.sheets.confl.strip import Rule, strip
from frayprint.sheets.furniture import Footing, Heading, Overflow, framed
from frayprint.sheets.kit import WHITE, Kit
from frayprint.words import joined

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

    def __init__(self, kit: Kit, form: Form, sheet: Size, has_strip: bool) -> None:
        self.kit, self.form, self.sheet = kit, form, sheet
        self.body = body = framed(kit, sheet, form.heading, self.footing(99, 99)).body
        self.names, self.marks = (52.0, 36.0) if body.width > 240 else (44.0, 32.0)
        self.left = self.names + self.marks
        self.strip = strip(kit, form.rules, body.width) if has_strip else Slab(0)
        self.leads = [self._lead(row) for row in form.rows]
        self.needs = [max(LEAST_ROW, height_of(lead) + 1.2) for lead in self.leads]
        self.table = body.height - self.strip.height - self.strip.gap
        # What the rows may take, and what they leave.
        self.row_room = self.table - LEAST_BAND - LEAST_COUNTING
        self.slack = self.row_room - sum(self.needs)

    def footing(self, number: int, count: int) -> Footing:
        words, form = self.kit.words, self.form
        sheet = words("common.sheet", number=number, count=count) if count > 1 else ""
        uses_srd = any(column.foe.monster.srd for column in form.columns) or any(row.hero.srd for row in form.rows)
        return Footing(joined((form.what, sheet), " · "), words("credit.confl"), uses_srd)

    def _lead(self, row: Row) -> list[Slab]:
        def spans(size: float) -> list[Span]:
            about = self.kit.style(7.5 if size > 9 else 7, colour="muted")
            return [(f"{row.hero.name}  ", self.kit.style(size, "bold")), (row.about, about)]

        return fitted(spans, (self.kit.size("name"), 9.5, 8), self.names - NUMBER - FIGURE, 5.5, leading=1.05)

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
        return Band(self.kit, self.body.width - self.left, self.form.least_column, height, ticks)

    def row_heights(self, rows: range, band: float) -> list[float]:
        """The heroes' rows and then the spare ones, taller where the counting below has room to give."""
        needs = [self.needs[row] for row in rows]
        spare_room = self.table - band - LEAST_COUNTING - sum(needs)
        wanted = 2 if needs else 8
        needs += [LEAST_ROW] * max(0, min(wanted, int((spare_room - 10 * bool(needs)) // LEAST_ROW)))
        extra = max(0, self.table - band - LEAST_COUNTING - sum(needs)) * 0.4 / max(1, len(needs))
        return [max(need, min(AMPLE_ROW, need + extra)) for need in needs]


class _Sheet:
    def __init__(self, layout: _Layout, band: Band, runs: list[Run], rows: range, overflow: Overflow) -> None:
        self.layout, self.band, self.runs, self.rows, self.overflow = layout, band, runs, rows, overflow
        self.kit, self.form = layout.kit, layout.form
        body = layout.body
        band_height = max(LEAST_BAND, min(band.height, max(map(band.height_of, runs))))
        self.heights = layout.row_heights(rows, band_height)
        self.heads = Box(body.x, body.y + sum(self.heights), body.width, band_height)
        self.counting = Box(body.x, self.heads.bottom, body.width, body.y + layout.table - self.heads.bottom)

    def items(self, notes: str) -> list[Item]:
        layout, heads, counting = self.layout, self.heads, self.counting
        body, ink = layout.body, self.kit.colour("ink")
        items: list[Item] = [rectangle(heads, fill=self.kit.colour("tint")), *self._rows()]
        items += self.form.key(
            heads._replace(width=layout.names), heads._replace(x=body.x + layout.names, width=layout.marks)
        )
        items.append(self._corner(notes))
        x = body.x + layout.left
        for run in self.runs:
            items += self._run(run, x)
            x += run.width
        items += [line(body.x, y, body.right, y, ink, 0.8) for y in (body.y, heads.y, heads.bottom, counting.bottom)]
        items.append(line(body.x + layout.left, body.y, body.x + layout.left, counting.bottom, ink, 0.8))
        return [*items, Group(layout.strip.items, body.x, counting.bottom + layout.strip.gap)]

    def _rows(self) -> list[Item]:
        kit, layout, body = self.kit, self.layout, self.layout.body
        marks = body.x + layout.names
        items: list[Item] = [line(marks, body.y, marks, self.heads.y, kit.colour("rule"))]
        y = body.y
        for index, height in enumerate(self.heights):
            row = self.form.rows[self.rows[index]] if index < len(self.rows) else None
            if row:
                number = str(self.rows[index] + 1)
                items += centred(
                    number, kit.style("body", "bold", "confl"), (body.x + NUMBER / 2 - 0.4, y + height / 2)
                )
                items.append(
                    middle(
                        layout.leads[self.rows[index]], Box(body.x + NUMBER, y, layout.names - NUMBER - FIGURE, height)
                    )
                )
                items += centred(
                    row.figure, kit.style(9 if len(row.figure) < 4 else 7), (marks - FIGURE / 2, y + height / 2)
                )
            items += self.form.marks(row.hero if row else None, Box(marks, y, layout.marks, height))
            y += height
            items.append(line(body.x, y, body.right, y, kit.colour("rule")))
        return items

    def _corner(self, notes: str) -> Group:
        kit, box = self.kit, self.counting._replace(width=self.layout.left - 2).inset(0, 1.8)
        title = kit.words("protocol.notes")
        slabs = self.form.corner(box.width)
        slabs += paragraph([(title.upper(), kit.style("label", "bold", "muted"))], box.width, gap=2)
        slabs += paragraph([(notes, kit.style())], box.width, gap=0.5)
        return self.overflow.fit(title, slabs, box)

    def _run(self, run: Run, x: float) -> list[Item]:
        rule, counting, top = self.kit.colour("rule"), self.counting, self.layout.body.y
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
        kit, rule, style = self.kit, self.kit.colour("rule"), self.kit.style(6, colour="muted")
        box = Box(head.centre[0] - 5.5, head.y + 1.8, 11, 7.5)
        items: list[Item] = [rectangle(box, 0.8, stroke=rule, fill=WHITE, weight=0.4)]
        items += label(kit.words("monster.hp"), style, box.x + 0.7, box.y + 2.2)
        for index, key in enumerate(("board.name", "monster.ac", "tables.attack")):
            y = box.bottom + 6.3 * (index + 1)
            items += [
                line(head.x + 1.5, y, head.right - 1.5, y, rule, 0.35),
                *label(kit.words(key), style, head.x + 1.5, y - 0.7),
            ]
        return items

    def _heads(self, run: Run, x: float) -> list[Item]:
        rule, heads, top = self.kit.colour("rule"), self.heads, self.layout.body.y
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
        items.append(line(x + 1.5, shared_top + 0.7, x + run.width - 1.5, shared_top + 0.7, rule, 0.35))
        box = Box(x + PAD, shared_top + BETWEEN, run.width - 2 * PAD, heads.bottom - shared_top - BETWEEN - BELOW)
        return [*items, self.overflow.fit(run.columns[0].foe.name, self.band.shared(run), box)]


def _best_layout(kit: Kit, form: Form) -> _Layout:
    """On its side if the rows fit, else upright. The rules give way before the rows are parted."""
    wide, upright = kit.paper.turned(), kit.paper
    # A narrow sheet upright has room for too few monsters to be worth the rules.
    ways = [(wide, True), *([(upright, True)] if upright.width > NARROW_SHEET else []), (wide, False), (upright, False)]
    for sheet, has_strip in ways:
        if (layout := _Layout(kit, form, sheet, has_strip)).slack >= (0 if form.rows else 4 * LEAST_ROW):
            break
    return layout


def pages(kit: Kit, form: Form) -> list[Page]:
    layout, overflow = _best_layout(kit, form), Overflow(kit, "confl")
    for rule in () if layout.strip.items else form.rules:
        overflow.add(rule.title, rule.slabs(55), 55)
    band = layout.band()
    shares = [(runs, rows) for runs in band.sheets(form.columns) for rows in layout.row_shares()]
    found = []
    for number, (runs, rows) in enumerate(shares, 1):
        frame = framed(kit, layout.sheet, form.heading, layout.footing(number, len(shares)))
        table = _Sheet(layout, band, runs, rows, overflow).items(form.notes if number == 1 else "")
        found.append(Page(layout.sheet, frame.items + table))
    return found + overflow.pages(layout.sheet, form.heading, layout.footing(1, 1))
