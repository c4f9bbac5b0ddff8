"""A card that is too long for one face, as numbered faces that each point to the next."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from frayprint.documents.cards.border import text_area, with_border
from frayprint.documents.cards.card import Card, Fit
from frayprint.documents.cards.fits import tighter_fits
from frayprint.documents.cards.header import CardHeader, first_header, further_header
from frayprint.documents.design import WHITE, Design
from frayprint.typeset.flow import Slab, fill, frame_content, height_of
from frayprint.typeset.page import Box, Group, Item, Size
from frayprint.typeset.shapes import rectangle
from frayprint.typeset.stacking import stack
from frayprint.typeset.text import label

# Points.
NUMBER_SIZE = 8
POINTER_SIZE = 6.5

# Millimetres. The pointer stands in a break in the bottom border.
NUMBER_BASELINE = 3.5
POINTER_OVER_EDGE = 1.4
POINTER_PADDING = 1
BREAK_TOP_OVER_EDGE = 2.7
BREAK_HEIGHT = 1
# What a tighter fit may well gain on one face.
GAIN_ON_A_FACE = 10


class _FaceSetting(NamedTuple):
    area: Box
    first: CardHeader
    further: CardHeader
    slabs: list[Slab]
    # The slab that each face starts with, and last the number of slabs.
    breaks: list[int]


def _set(design: Design, card: Card, size: Size, fit: Fit) -> _FaceSetting:
    area = text_area(size, fit)
    slabs = card.body_slabs(area.width, fit) + card.foot_slabs(area.width, fit)
    first = first_header(design, card, area, fit)
    further = further_header(design, card, area)
    breaks = _breaks(slabs, first.room.height, further.room.height)
    return _FaceSetting(area, first, further, slabs, breaks)


def _best_setting(design: Design, card: Card, size: Size, fit: Fit) -> _FaceSetting:
    """At a tighter fit, if that saves a last face with little on it."""
    setting = _set(design, card, size, fit)
    *earlier_starts, last_start = setting.breaks[:-1] or [0]
    if height_of(setting.slabs[last_start:]) <= GAIN_ON_A_FACE * len(earlier_starts):
        for tighter_fit in tighter_fits(fit, design.size("body")):
            tighter = _set(design, card, size, tighter_fit)
            if len(tighter.breaks) < len(setting.breaks):
                return tighter
    return setting


def continued_faces(design: Design, card: Card, size: Size, fit: Fit) -> list[Group]:
    area, first, further, slabs, breaks = _best_setting(design, card, size, fit)
    stretches = list(pairwise(breaks))
    number_style = design.style(NUMBER_SIZE, "bold", card.colour)
    faces = []
    for number, (start, end) in enumerate(stretches, 1):
        header = first if number == 1 else further
        items = [*header.items, stack(frame_content(slabs, start, end), header.room)]
        numbering = f"{number}/{len(stretches)}"
        if number > 1:
            items += label(numbering, number_style, area.right, area.y + NUMBER_BASELINE, "right")
        if number < len(stretches):
            items += _pointer(design, card, numbering, area.right, size.height)
        faces.append(with_border(items, size, design.colour(card.colour)))
    return faces


def _breaks(slabs: Sequence[Slab], first_height: float, further_height: float) -> list[int]:
    breaks = [0]
    height = first_height
    while breaks[-1] < len(slabs):
        breaks.append(fill(slabs, breaks[-1], height))
        height = further_height
    return breaks


def _pointer(design: Design, card: Card, numbering: str, right: float, edge: float) -> list[Item]:
    style = design.style(POINTER_SIZE, "bold", card.colour)
    baseline = edge - POINTER_OVER_EDGE
    texts = label(f"{numbering} →", style, right - POINTER_PADDING, baseline, "right")
    left = texts[0].x - POINTER_PADDING
    border_break = Box(left, edge - BREAK_TOP_OVER_EDGE, right - left, BREAK_HEIGHT)
    return [rectangle(border_break, fill=WHITE), *texts]
