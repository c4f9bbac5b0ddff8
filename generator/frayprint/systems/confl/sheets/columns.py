"""The monsters' columns of a CONFL sheet: how they are shared out over sheets, and what heads them."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.frame import tick_boxes
from frayprint.scenario.night import Foe, letter, with_count
from frayprint.typeset.flow import Slab, height_of, indent_slabs, paragraph, shrink_to_fit
from frayprint.typeset.page import Item
from frayprint.typeset.text import Measured, Span

PAD = 1.0
# The space above a column's own head, between it and the shared figures, and below those.
ABOVE, BETWEEN, BELOW = 1.3, 1.8, 1.2
# Columns grow to this before the room goes to spare ones.
AMPLE, WIDEST = 25.0, 52.0
# How much faster than others a column grows while its figures wrap.
WIDENING = 3.0
TICK, TICK_PITCH = 3.2, 4.0


class Column(NamedTuple):
    foe: Foe
    # Columns of one mêlée group share a sheet where they can.
    group: Hashable
    caption: str
    # What the columns of one kind of monster have in common, a paragraph each.
    stats: Sequence[Sequence[Span]]
    # The small marks in a hero's cell, from its top left corner.
    hints: Callable[[str], list[Item]]
    # Further lines under the caption, for a width.
    extra: Callable[[float], list[Slab]] | None = None

    @property
    def kind(self) -> Hashable:
        """Neighbours of one kind print their figures once."""
        foe = self.foe
        return foe.name, foe.monster.name, foe.monster.ac, foe.side, foe.entry.mob and foe.label


class Run(NamedTuple):
    """Neighbouring columns of one kind, or one spare column."""

    columns: Sequence[Column]
    width: float

    @property
    def each(self) -> float:
        return self.width / max(1, len(self.columns))


def _at_least(slabs: list[Slab], height: float) -> list[Slab]:
    """So that neighbours line up, whatever size their type had to take."""
    return [Slab(max(0, height - height_of(slabs))), *slabs]


class Band:
    """Sets the heads of columns, and finds how wide each kind must be for its head to fit."""

    def __init__(
        self, design: Design, room: float, least: float, height: float, tick_height: float
    ) -> None:
        self.design, self.room, self.least, self.height, self.tick_height = (
            design,
            room,
            least,
            height,
            tick_height,
        )
        self._needs: dict[Hashable, float] = {}
        self._longest: dict[Hashable, float] = {}

    def _is_named_in_full(self, run: Run) -> bool:
        name = Measured([(run.columns[-1].foe.label, self.design.style(7, "bold"))])
        width = run.each - 2 * PAD
        return len(run.columns) == 1 or (
            name.longest_word <= width and len(list(name.breaks(width, False))) <= 2
        )

    def own(self, run: Run) -> list[list[Slab]]:
        """Each column's own head: its starting HP, its name and its caption."""
        design, width, in_full = self.design, run.each - 2 * PAD, self._is_named_in_full(run)
        bold, heads = design.style(7, "bold"), []
        for column in run.columns:
            foe, hp = column.foe, column.foe.monster.hp
            slabs = _at_least(
                shrink_to_fit(str(hp.value), bold, (17, 11), width, 9) if hp else [], 6.3
            )
            slabs += _at_least(
                shrink_to_fit(
                    with_count(foe.label if in_full else letter(foe.serial), foe.number),
                    bold,
                    (8, 7),
                    width,
                    3.5,
                ),
                3.1,
            )
            slabs += _at_least(
                shrink_to_fit(column.caption, design.style(7), (7, 6), width, 3), 2.7
            )
            heads.append(slabs + (column.extra(width) if column.extra else []))
        return heads

    def shared(self, run: Run) -> list[Slab]:
        first = run.columns[0]
        name = (
            []
            if self._is_named_in_full(run)
            else [[(first.foe.name, self.design.style("body", "bold"))]]
        )
        lines = (
            paragraph(spans, run.width - 2 * PAD, gap=0.35, align="centre", leading=1.1)
            for spans in (*name, *first.stats)
        )
        return [slab for slabs in lines for slab in slabs]

    def height_of(self, run: Run) -> float:
        return (
            max(map(height_of, self.own(run)))
            + height_of(self.shared(run))
            + ABOVE
            + BETWEEN
            + BELOW
            if run.columns
            else 0
        )

    def ticks(self, run: Run) -> list[Slab]:
        """A box for each member of a mob."""
        foe = run.columns[0].foe
        return (
            indent_slabs(
                tick_boxes(self.design, [""] * foe.number, run.width - 2, TICK, TICK_PITCH), 1
            )
            if foe.entry.mob
            else []
        )

    def _need(self, column: Column) -> float:
        if column.kind not in self._needs:
            rows = max(1, int(self.tick_height // TICK_PITCH))
            ticks = -(-column.foe.number // rows) * TICK_PITCH + 2 if column.foe.entry.mob else 0
            longest = (
                Measured([(column.foe.name, self.design.style(7, "bold"))]).longest_word + 2 * PAD
            )
            widths = (
                max(width, ticks, min(longest, 40), self.least)
                for width in (22, 28, 36, 46, 60, 80, 120)
            )
            fitting = (
                w
                for w in widths
                if w < self.room and self.height_of(Run([column], w)) <= self.height
            )
            self._needs[column.kind] = next(fitting, self.room)
        return self._needs[column.kind]

    def _runs(self, columns: Sequence[Column], each: float) -> list[Run]:
        kinds = (list(run) for _, run in groupby(columns, lambda column: column.kind))
        # Room that is left over goes first to those whose figures would otherwise wrap.
        roomy = self.least + (each - self.least) * WIDENING
        return [
            Run(run, max(self._need(run[0]), len(run) * each, min(roomy, self._unwrapped(run[0]))))
            for run in kinds
        ]

    def _unwrapped(self, column: Column) -> float:
        if column.kind not in self._longest:
            longest = max((Measured(spans).longest_line for spans in column.stats), default=0)
            self._longest[column.kind] = min(WIDEST, longest + 2 * PAD + 0.1)
        return self._longest[column.kind]

    def _width(self, columns: Sequence[Column], each: float) -> float:
        return sum(run.width for run in self._runs(columns, each))

    def _fits(self, columns: Sequence[Column]) -> bool:
        return (
            len(columns) * self.least <= self.room and self._width(columns, self.least) <= self.room
        )

    def _shares(self, columns: Sequence[Column]) -> Iterator[list[Column]]:
        sheet: list[Column] = []
        for _, members in groupby(columns, lambda column: column.group):
            group = list(members)
            for piece in [group] if self._fits(group) else [[column] for column in group]:
                if sheet and not self._fits(sheet + piece):
                    yield sheet
                    sheet = []
                sheet += piece
        yield sheet

    def sheets(self, columns: Sequence[Column]) -> list[list[Run]]:
        """Each sheet's runs from left to right, widened to fill it, with spare columns where there is room."""
        sheets = []
        for share in self._shares(columns):
            has_room = self.room - self._width(share, self.least) >= self.least
            spares = max(
                int(has_room),
                int((self.room - self._width(share, AMPLE)) // (AMPLE if share else 20)),
            )
            low, high = self.least, self.room
            for _ in range(20):
                each = (low + high) / 2
                low, high = (
                    (each, high)
                    if self._width(share, each) + spares * each <= self.room
                    else (low, each)
                )
            sheets.append([*self._runs(share, low), *[Run((), low)] * spares])
        return sheets
