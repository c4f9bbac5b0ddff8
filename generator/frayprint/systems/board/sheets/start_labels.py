"""The names on their start squares: each in a disc if all of a square fit, or else as a list."""

from collections.abc import Sequence
from itertools import groupby

from frayprint.documents.design import WHITE, Design
from frayprint.systems.board.rules.positions import STAR
from frayprint.systems.board.sheets.contents import StartLabel
from frayprint.systems.board.sheets.dial import Dial
from frayprint.typeset.fitting import shrink_to_fit
from frayprint.typeset.flow import Slab, height_of, paragraph, split
from frayprint.typeset.page import Box, Group, Item, Point
from frayprint.typeset.ring import Ring
from frayprint.typeset.shapes import FULL_TURN, HALF_TURN, QUARTER_TURN, circle
from frayprint.typeset.stacking import stack_centred
from frayprint.typeset.text import Measured

# Millimetres.
STAR_ROOM = 10.0
LARGEST_DISC_RADIUS = 7.2
LIST_FROM_RIM = 1.5
LIST_SIDE_MARGINS = 0.8

# In radii of a disc.
NAME_WIDTH = 1.74
NAME_HEIGHT = 0.9
EMBLEM_RISE = 0.68
EMBLEM_RADIUS = 0.17

# Points. Both kinds of label go down to the theme's fine print.
DISC_NAME_SIZES = (7.5, 6.8)
SHORT_LIST_SIZE = 6.5
DISC_WEIGHT = 0.6

LIST_SHARE_OF_SQUARE = 0.8
LIST_LEADING = 1.05
MOST_IN_SHORT_LIST = 2
MOST_IN_LIST = 12


def draw_start_labels(dial: Dial, starts: Sequence[StartLabel]) -> list[Item]:
    """Of those on one square, the first to act stands at the rim."""

    def square_of(start: StartLabel) -> int:
        return start.position % dial.rules.squares

    items: list[Item] = []
    for square, run in groupby(sorted(starts, key=square_of), square_of):
        labels = list(run)
        ring = dial.ring
        if square == STAR:
            # The star keeps the inner end of its square.
            ring = ring._replace(inner=ring.inner + STAR_ROOM)
        discs = _discs(dial.design, ring, square, labels)
        items += discs or [_list_along_square(dial.design, ring, square, labels)]
    return items


def _discs(design: Design, ring: Ring, square: int, labels: Sequence[StartLabel]) -> list[Item]:
    """None at all, unless every name fits in one."""
    places = ring.discs(LARGEST_DISC_RADIUS)
    if len(labels) > len(places):
        return []
    items: list[Item] = []
    for start, (distance, radius) in zip(labels, places, strict=False):
        disc = _disc(design, start, ring.point(square, distance), radius)
        if not disc:
            return []
        items += disc
    return items


def _disc(design: Design, start: StartLabel, centre: Point, radius: float) -> list[Item]:
    """Nothing if the name does not fit with its words whole."""
    x, y = centre
    width = radius * NAME_WIDTH
    height = radius * NAME_HEIGHT
    least = design.style("fine_print", "bold", "muted")
    if Measured([(start.text, least)]).longest_word > width:
        return []
    name = shrink_to_fit(start.text, least, (*DISC_NAME_SIZES, least.size), width, height)
    if height_of(name) > height:
        return []
    colour = start.emblem.colour if start.emblem else design.colour("rule")
    items: list[Item] = [
        circle(centre, radius, stroke=colour, fill=WHITE, weight=DISC_WEIGHT),
        stack_centred(name, Box(x - width / 2, y - height / 2, width, height)),
    ]
    if start.emblem:
        items += start.emblem.shapes((x, y - radius * EMBLEM_RISE), radius * EMBLEM_RADIUS)
    return items


def _list_along_square(
    design: Design, ring: Ring, square: int, labels: Sequence[StartLabel]
) -> Group:
    length = (ring.outer - ring.inner) * LIST_SHARE_OF_SQUARE
    outer_end = ring.outer - LIST_FROM_RIM
    breadth = ring.width_at(outer_end - length) - LIST_SIDE_MARGINS
    box = Box(-length / 2, -breadth / 2, length, breadth)
    names = stack_centred(_names_that_fit(design, labels, box), box)
    x, y = ring.point(square, outer_end - length / 2)
    return Group([names], x, y, _reading_angle(ring.angle(square)))


def _names_that_fit(design: Design, labels: Sequence[StartLabel], box: Box) -> list[Slab]:
    """The rest are only counted, as the opening order has them all."""
    size = SHORT_LIST_SIZE if len(labels) <= MOST_IN_SHORT_LIST else design.size("fine_print")
    style = design.style(size, "bold", "muted")
    for shown in range(min(len(labels), MOST_IN_LIST), -1, -1):
        names = [start.text for start in labels[:shown]]
        if shown < len(labels):
            names.append(design.words("board.more", count=len(labels) - shown))
        text = [(" · ".join(names), style)]
        lines = paragraph(text, box.width, align="centre", leading=LIST_LEADING)
        if height_of(lines) <= box.height:
            break
    fitting, _ = split(lines, box.height)
    return fitting


def _reading_angle(square_angle: float) -> float:
    """Text runs outwards along its square, but inwards where that would stand it on its head."""
    outwards = (square_angle - QUARTER_TURN) % FULL_TURN
    is_upside_down = QUARTER_TURN < outwards < FULL_TURN - QUARTER_TURN
    return outwards - HALF_TURN if is_upside_down else outwards
