"""One card's faces. Text is set as large as fits, and past the least size it goes on to a further card."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from frayprint.documents.design import WHITE, Design
from frayprint.documents.emblems import Emblem
from frayprint.documents.theme import LEAST_TEXT
from frayprint.typeset.flow import (
    Slab,
    fill,
    frame_content,
    height_of,
    paragraph,
    shrink_to_fit,
    stack,
    stack_centred,
)
from frayprint.typeset.page import POINT, Box, Group, Item, Shape, Size
from frayprint.typeset.shapes import circle, line, rectangle
from frayprint.typeset.text import label, width_of

# How much more than its low estimate a text may take.
HIGH_OVER_LOW = 1.17
BORDER, NUMBER_ROOM = 2.3, 9.0


class Fit(NamedTuple):
    """How a card is set. A compact one has a low header and wider text; a dense one also saves lines."""

    size: float
    is_compact: bool = False
    is_dense: bool = False

    @property
    def leading(self) -> float:
        return 1.1 if self.is_dense else 1.15 if self.is_compact else 1.2


class Card(NamedTuple):
    id: str
    title: str
    kicker: str
    badge: str
    unit: str
    colour: str
    body: Callable[[float, Fit], list[Slab]]
    # Stands at the foot of the card, if there is room to spare.
    foot: Callable[[float, Fit], list[Slab]] | None = None
    # Roughly how many characters the body has, to skip the sizes that cannot fit.
    length: int = 0
    srd: bool = False
    # A hero's card has the hero's emblem, and lines to write on.
    emblem: Emblem | None = None


@lru_cache(maxsize=64)
def _border(size: Size, colour: str) -> Shape:
    return rectangle(Box(0, 0, *size).inset(BORDER), 2.2, stroke=colour, weight=0.9)


@lru_cache(maxsize=256)
def _plate(box: Box, colour: str) -> Shape:
    return rectangle(box, 1.6, fill=colour)


def _text_area(size: Size, fit: Fit) -> Box:
    return Box(0, 0, *size).inset(4, 3.6) if fit.is_compact else Box(0, 0, *size).inset(5.2, 4.7)


def _badge(design: Design, card: Card, area: Box, fit: Fit) -> tuple[list[Item], float]:
    if not card.badge:
        return [], 0
    figure, unit = (
        design.style(9.5 if fit.is_compact or len(card.badge) > 4 else 16, "bold", WHITE),
        design.style(6, "bold", WHITE),
    )
    figure_width, unit_width = width_of(card.badge, figure), width_of(card.unit.upper(), unit)
    if fit.is_compact:
        width = figure_width + unit_width + 3.2
        box = Box(area.right - width, area.y, width, 4.6)
        texts = label(card.badge, figure, box.x + 1.2, box.y + 3.45) + label(
            card.unit.upper(), unit, box.right - 1.2, box.y + 3.45, "right"
        )
    else:
        width = max(12, figure_width + 3, unit_width + 2.4)
        box = Box(area.right - width + 0.8, area.y - 0.2, width, 11.2)
        texts = label(
            card.badge, figure, box.centre[0], box.y + (6.3 if card.unit else 7.6), "centre"
        )
        texts += label(card.unit.upper(), unit, box.centre[0], box.bottom - 1.6, "centre")
    return [_plate(box, design.colour(card.colour)), *texts], width + 1


def _header(
    design: Design, card: Card, area: Box, fit: Fit, has_kicker: bool
) -> tuple[list[Item], Box]:
    """The head of a face, and the room under it. A further face has its number where the first has its badge."""
    items, taken = _badge(design, card, area, fit) if has_kicker else ([], NUMBER_ROOM)
    if card.emblem and not fit.is_compact:
        items += card.emblem.drawn((area.right - taken - 2.6, area.y + 7.6), 2.3)
        taken += 6
    width = area.width - taken
    kicker = [(card.kicker.upper() if has_kicker else "", design.style(6, "bold", card.colour))]
    sizes, height = ((11, 9.5, 8.5), 4.6) if fit.is_compact else ((14, 12.5, 11, 9.5), 8)
    title = shrink_to_fit(card.title, design.style(11, "title"), sizes, width, height, "left")
    if fit.is_compact:
        box = Box(area.x, area.y, width, max(4.8, height_of(title)))
        under = paragraph(kicker, area.width, leading=1.15)
        items += [
            stack_centred(title, box),
            stack(under, Box(area.x, box.bottom, area.width, height_of(under))),
        ]
        rule, gap = box.bottom + height_of(under) + 0.4, 0.9
    else:
        slabs = [*paragraph(kicker, width, leading=1.1), Slab(1.1), *title]
        box = Box(area.x, area.y, width, max(10.8, height_of(slabs)))
        items.append(stack_centred(slabs, box))
        rule, gap = box.bottom + 1.7, 2.2
    items.append(line(area.x, rule, area.right, rule, design.colour(card.colour), 0.6))
    return items, Box(area.x, rule + gap, area.width, area.bottom - rule - gap)


def _face(design: Design, card: Card, size: Size, items: list[Item]) -> Group:
    return Group([_border(size, design.colour(card.colour)), *items], box=Box(0, 0, *size))


def _lines_to_write_on(design: Design, room: Box, used: float) -> list[Item]:
    count = int((room.height - used - 2) // 6.5)
    if count < 2:
        return []
    return [
        line(room.x, y, room.right, y, design.colour("rule"), 0.4, dash=(0.5, 1.6))
        for y in (room.bottom - 1 - 6.5 * n for n in range(count))
    ]


def _fits(design: Design, card: Card, size: Size) -> list[Fit]:
    """From the most generous to the tightest."""
    body = design.size("body")
    is_large = size.width >= 70 and size.height >= 110
    # Monsters differ so much in length that a larger size would only make a sheet of them uneven.
    largest, middling = body + (2.5 if is_large else 0 if card.length else 0.7), min(body, 8)
    fits = [
        Fit(largest),
        Fit(body + 1.2 * is_large),
        Fit(body),
        Fit(middling),
        Fit(middling, is_compact=True),
    ]
    fits += [Fit(points, True, True) for points in (middling, min(body, 7.5), LEAST_TEXT)]
    return list(dict.fromkeys(fits))


def _least_faces(card: Card, fit: Fit, size: Size) -> float:
    """A low estimate of how many faces the card fills, which spares setting a long text at every size."""
    area, em = _text_area(size, fit), fit.size * POINT
    # A letter's least mean width in ems, ragged line ends counted, and the millimetres of header and headings.
    letter, overhead = (0.42, 12) if fit.is_dense else (0.47, 15 if fit.is_compact else 28)
    return (overhead + card.length * letter * em / area.width * em * fit.leading) / area.height


def faces(design: Design, card: Card, size: Size) -> list[Group]:
    fits = _fits(design, card, size)
    for fit in (fit for fit in fits if _least_faces(card, fit, size) <= 1):
        head, room = _header(design, card, _text_area(size, fit), fit, has_kicker=True)
        body, foot = card.body(room.width, fit), card.foot(room.width, fit) if card.foot else []
        if height_of(body + foot) <= room.height:
            low = Box(room.x, room.bottom - height_of(foot), room.width, height_of(foot))
            ruled = (
                _lines_to_write_on(design, room, height_of(body))
                if card.emblem and not foot
                else []
            )
            return [_face(design, card, size, [*head, stack(body, room), stack(foot, low), *ruled])]
    # The largest type that is unlikely to take more faces than the smallest would.
    likely = {
        fit: max(2, ceil(_least_faces(card, fit, size) * HIGH_OVER_LOW))
        for fit in fits
        if fit.is_dense
    }
    return list(_continued(design, card, size, min(likely, key=likely.__getitem__)))


def _continued(design: Design, card: Card, size: Size, fit: Fit) -> Iterator[Group]:
    """Numbered faces, all but the last of which point to the next."""
    area, ends = _text_area(size, fit), [0]
    slabs = card.body(area.width, fit) + (card.foot(area.width, fit) if card.foot else [])
    first = _header(design, card, area, fit, has_kicker=True)

    further = _header(design, card, area, fit, has_kicker=False)
    while ends[-1] < len(slabs):
        ends.append(fill(slabs, ends[-1], (further if ends[-1] else first)[1].height))
    count, style = len(ends) - 1, design.style(6.5, "bold", card.colour)
    for number, (start, end) in enumerate(pairwise(ends), 1):
        head, room = further if start else first
        items = [*head, stack(frame_content(slabs, start, end), room)]
        if start:
            items += label(
                f"{number}/{count}",
                design.style(8, "bold", card.colour),
                area.right,
                area.y + 3.5,
                "right",
            )
        if number < count:
            onward = label(f"{number}/{count} →", style, area.right - 1, size.height - 1.4, "right")
            items += [
                rectangle(
                    Box(onward[0].x - 1, size.height - 2.7, area.right - onward[0].x + 1, 1),
                    fill=WHITE,
                ),
                *onward,
            ]
        yield _face(design, card, size, items)


def back(design: Design, card: Card, size: Size) -> Group:
    """Its frame is far from the edge, since a printer seldom puts the two sides exactly together."""
    colour, panel = design.colour(card.colour), Box(0, 0, *size).inset(6)
    area = panel.inset(3)
    title = shrink_to_fit(
        card.title,
        design.style(9, "title", card.colour),
        (19, 15, 12, 9, 7),
        area.width,
        area.height / 2,
    )
    kind = paragraph(
        [(card.kicker.upper(), design.style(6.5, "bold", "muted"))],
        area.width,
        gap=2,
        align="centre",
    )
    centre = (area.width / 2, 4)
    # Without an emblem, five dots: CONFL's, and the board's numerals.
    dots: list[Item] = [
        circle((centre[0] + 4.2 * n, 4), 1.4, stroke=colour, fill=None if n else colour)
        for n in range(-2, 3)
    ]
    slabs = [Slab(10, card.emblem.drawn(centre, 4) if card.emblem else dots), *title, *kind]
    frames = [
        rectangle(panel, 2.2, stroke=colour, weight=1.1),
        rectangle(panel.inset(1), 1.4, stroke=colour, weight=0.3),
    ]
    return Group(
        [*frames, stack_centred(slabs if height_of(slabs) <= area.height else title, area)],
        box=Box(0, 0, *size),
    )
