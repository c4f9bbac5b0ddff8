"""The ring of the initiative board, drawn round the origin, and the names on its squares."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from frayprint.documents.design import WHITE, Design
from frayprint.documents.emblems import Emblem
from frayprint.systems.board.settings import KINDS, BoardSettings
from frayprint.typeset.flow import (
    Slab,
    hang_mark,
    height_of,
    paragraph,
    shrink_to_fit,
    split,
    stack_centred,
    with_gap,
)
from frayprint.typeset.page import POINT, Box, Group, Item
from frayprint.typeset.ring import Ring
from frayprint.typeset.shapes import circle, curved_arrow, line, regular, sector
from frayprint.typeset.text import Measured, Span, centred_label, label

SCALE_ROOM = 4.5


class Start(NamedTuple):
    """A name on its start square."""

    position: int
    text: str
    emblem: Emblem | None


class Dial(NamedTuple):
    design: Design
    rules: BoardSettings
    radius: float
    # The share of the radius that lies inside the squares, numerals included.
    hub: float = 0.52

    @property
    def ring(self) -> Ring:
        return Ring(self.rules.squares, self.radius * self.hub, self.radius)

    @property
    def centre_radius(self) -> float:
        return self.ring.inner - min(8.0, max(4.2, self.radius * 0.09))

    def squares(self, is_star_taken: bool = False) -> list[Item]:
        design, rules, ring, inner = self.design, self.rules, self.ring, self.centre_radius
        colour, period = design.colour("board"), rules.costs.simple
        # An odd number of stretches cannot be shaded by turns all round.
        shaded = range(0, -ring.squares, -2 * period) if ring.squares // period % 2 == 0 else ()
        items: list[Item] = [
            sector(
                ring.inner,
                ring.outer,
                ring.angle(first + 0.5),
                ring.angle(first + 0.5 - period),
                fill=design.colour("board_tint"),
            )
            for first in shaded
        ]
        for square in range(ring.squares):
            is_highest = rules.numeral(square) == period
            if is_highest:
                items.append(
                    sector(
                        inner,
                        ring.inner,
                        ring.angle(square + 0.5),
                        ring.angle(square - 0.5),
                        fill=colour,
                    )
                )
            edge = (*ring.point(square + 0.5, inner), *ring.point(square + 0.5, ring.outer))
            items.append(
                line(*edge, colour, 1.1) if is_highest else line(*edge, design.colour("rule"), 0.5)
            )
        items += self._numerals()
        items += [
            circle((0, 0), radius, stroke=colour, weight=weight)
            for radius, weight in ((inner, 0.8), (ring.inner, 0.6), (ring.outer, 1.5))
        ]
        # The star stands at the rim, unless a marker does.
        star = min(4.6, ring.width_at(ring.inner + 4) * 0.44, (ring.outer - ring.inner) / 5)
        distance = ring.inner + star + 0.8
        if not is_star_taken:
            star = min(7.0, ring.largest_tile() * 0.46)
            distance = ring.outer - star - 1.5
        return [
            *items,
            regular(ring.point(0, distance), star, 5, dent=0.42, fill=design.colour("option")),
        ]

    def _numerals(self) -> list[Item]:
        """Where even the least type is too wide for a square, every other square goes without."""
        ring, period, inner = self.ring, self.rules.costs.simple, self.centre_radius
        distance = (inner + ring.inner) / 2
        # Upright figures round a ring need the room of their diagonal.
        fitting = ring.width_at(distance) / POINT / math.hypot(0.55 * len(str(period)), 0.95)
        size, stride = (
            max(6.0, min(11.5, fitting, (ring.inner - inner) * 1.6)),
            math.ceil(6 / fitting),
        )
        items: list[Item] = []
        for square in range(ring.squares):
            numeral = self.rules.numeral(square)
            if numeral >= stride and (period - numeral) % stride == 0:
                style = self.design.style(size, "bold", WHITE if numeral == period else "board")
                items += centred_label(str(numeral), style, ring.point(square, distance))
        return items

    def scale(self) -> list[Item]:
        """Dexterity round the rim, clockwise from the star."""
        ring, style = self.ring, self.design.style("small", colour="muted")
        marks = (
            centred_label(str(n), style, ring.point(-n, ring.outer + 2.7))
            for n in range(1, ring.squares + 1)
        )
        return [run for mark in marks for run in mark]

    def direction(self) -> list[Item]:
        return [
            *curved_arrow(
                self.centre_radius * 0.9,
                26,
                -30,
                self.design.colour("board"),
                min(1.6, self.radius / 40),
            )
        ]

    def costs(self) -> list[Item]:
        """The middle of the board, in the largest of three sizes that fits."""
        width, height = self.centre_radius * 1.36, self.centre_radius * 1.4
        sizes = (self._costs(width, scale) for scale in (1, 0.8, 0))
        # Only a figure is too small for all three, and the handout round it has the costs.
        slabs = next((slabs for slabs in sizes if height_of(slabs) <= height), [])
        return [stack_centred(slabs, Box(-width / 2, -height / 2, width, height))]

    def _costs(self, width: float, scale: float) -> list[Slab]:
        design, rules, words = self.design, self.rules, self.design.words
        slabs = paragraph(
            [(words("board.motto"), design.style(max(9, 12.5 * scale), "title", "board"))],
            width,
            align="centre",
            leading=1.05,
        )
        for kind in KINDS:
            examples = [
                words(f"actions_short.{a}")
                for a, own in rules.actions.items()
                if own == kind and f"actions_short.{a}" in words.phrases
            ]
            spans: list[Span] = [(words(f"kinds.{kind}"), design.style(max(8, 10 * scale), "bold"))]
            lines = paragraph(spans, width * 0.65, leading=1.1)
            lines += (
                paragraph(
                    [(", ".join(examples), design.style(7, colour="muted"))],
                    width * 0.65,
                    leading=1.1,
                )
                if scale
                else []
            )
            figure = design.style(max(9, 19 * scale), "bold")
            number = label(
                str(getattr(rules.costs, kind)), figure, width * 0.3, figure.size * 0.3, "right"
            )
            slabs += with_gap(hang_mark(number, lines, width * 0.35), 0.5 + 2.6 * scale)
        warning = design.phrase("board.no_defence", max(7, 8.5 * scale), steps=rules.costs.complex)
        return slabs + paragraph(warning, width, gap=1 + 3 * scale, align="centre", leading=1.1)

    def names(self, starts: Sequence[Start]) -> list[Item]:
        """The first to act stands at the rim."""
        ring, items = self.ring, []
        for square, run in groupby(
            sorted(starts, key=lambda s: s.position % ring.squares),
            lambda s: s.position % ring.squares,
        ):
            here = list(run)
            # The star keeps the inner end of its square.
            room = ring._replace(inner=ring.inner + 10) if square == 0 else ring
            items += self._discs(room, square, here) or self._list(room, square, here)
        return items

    def _discs(self, ring: Ring, square: int, here: list[Start]) -> list[Item]:
        design, discs = self.design, ring.discs(7.2)
        items: list[Item] = []
        if len(here) > len(discs):
            return []
        for start, (distance, radius) in zip(here, discs, strict=False):
            x, y = ring.point(square, distance)
            room = Box(x - radius * 0.87, y - radius * 0.45, radius * 1.74, radius * 0.9)
            if Measured([(start.text, design.style(6, "bold"))]).longest_word > room.width:
                return []
            slabs = shrink_to_fit(
                start.text, design.style(6, "bold", "muted"), (7.5, 6.8, 6), room.width, room.height
            )
            if height_of(slabs) > room.height:
                return []
            colour = start.emblem.colour if start.emblem else design.colour("rule")
            items += [
                circle((x, y), radius, stroke=colour, fill=WHITE, weight=0.6),
                stack_centred(slabs, room),
            ]
            items += (
                start.emblem.drawn((x, y - radius * 0.68), radius * 0.17) if start.emblem else []
            )
        return items

    def _list(self, ring: Ring, square: int, here: list[Start]) -> list[Item]:
        """Where discs will not do, the names run along the square. The opening order has any that are left."""
        design, length = self.design, (ring.outer - ring.inner) * 0.8
        breadth = ring.width_at(ring.outer - 1.5 - length) - 0.8
        style = design.style(6.5 if len(here) < 3 else 6, "bold", "muted")
        for shown in range(min(len(here), 12), -1, -1):
            more = (
                [design.words("board.more", count=len(here) - shown)] if shown < len(here) else []
            )
            text = " · ".join([*(start.text for start in here[:shown]), *more])
            slabs = paragraph([(text, style)], length, align="centre", leading=1.05)
            if height_of(slabs) <= breadth:
                break
        angle = (ring.angle(square) - 90) % 360
        box = Box(-length / 2, -breadth / 2, length, breadth)
        names = stack_centred(split(slabs, breadth)[0], box)
        return [
            Group(
                [names],
                *ring.point(square, ring.outer - 1.5 - length / 2),
                angle - 180 * (90 < angle < 270),
            )
        ]
