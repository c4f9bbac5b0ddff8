"""The board as a figure: the dial with markers and their moves, and a key under it."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

from frayprint.documents.design import WHITE, Design
from frayprint.systems.board.rules.positions import scale_number
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.sheets.costs import draw_costs
from frayprint.systems.board.sheets.dial import SCALE_ROOM, Dial
from frayprint.systems.board.sheets.lanes import RingLane, assign_lanes, squares_passed
from frayprint.typeset.flow import Slab, paragraph
from frayprint.typeset.page import Group, Item
from frayprint.typeset.ring import Ring
from frayprint.typeset.shapes import circle, curved_arrow
from frayprint.typeset.text import Span, centred_label

# A figure's squares are shorter than a board's, as no token is to lie on them.
FIGURE_HUB = 0.6
# Blue is the dial's own colour, and white is printed as a pale grey.
UNFIT_COLOURS = ("blue", "white")
# An arrow stops so many squares short of the middle of its last.
ARROW_SHORTFALL = 0.3

# Millimetres.
LARGEST_DIAMETER = 120.0
NARROWEST_SQUARE = 1.9
LEAST_CENTRE_FOR_COSTS = 20.0
MARKER_RADIUS_PER_CHARACTER = 0.75
MARKER_PADDING = 0.6
KEY_GAP = 0.5

# Points.
LARGEST_MARK = 9.0
MARK_SIZE_PER_MM_OF_RADIUS = 2.9
ARROW_WEIGHT = 1.1
DESTINATION_WEIGHT = 0.7
DESTINATION_DASH = (1.5, 1)


class _FigureMarker(NamedTuple):
    name: str
    # The initial or the number that is written on it.
    mark: str
    colour: str
    position: int
    steps: int
    # None if it found no room on its square.
    lane: RingLane | None


def draw_figure(
    design: Design,
    rules: BoardSettings,
    positions: Mapping[str, int],
    moves: Mapping[str, int],
    width: float,
) -> Slab | None:
    """None if it needs more width."""
    diameter = min(width, LARGEST_DIAMETER)
    dial = Dial(design, rules, diameter / 2 - SCALE_ROOM, FIGURE_HUB)
    if dial.ring.width_at(dial.centre_radius) < NARROWEST_SQUARE:
        return None
    markers = _figure_markers(dial, positions, moves)
    drawing = dial.draw(is_star_taken=True) + _draw_markers(dial, markers)
    if dial.centre_radius > LEAST_CENTRE_FOR_COSTS:
        drawing.append(draw_costs(dial))

    items: list[Item] = [Group(drawing, width / 2, diameter / 2)]
    key = [span for marker in markers for span in _key_entry(dial, marker)]
    y = diameter + KEY_GAP
    for key_line in paragraph(key, width, align="centre"):
        items.append(Group(key_line.items, 0, y))
        y += key_line.height
    return Slab(y, items)


def _figure_markers(
    dial: Dial, positions: Mapping[str, int], moves: Mapping[str, int]
) -> list[_FigureMarker]:
    names = list(positions)
    marks = _marks(names)
    longest_mark = max(map(len, marks), default=1)
    least_radius = MARKER_RADIUS_PER_CHARACTER * longest_mark + MARKER_PADDING
    paths = [squares_passed(dial.ring, positions[name], moves.get(name, 0)) for name in names]
    lanes = assign_lanes(dial.ring, paths, least_radius)
    palette = [name for name in dial.design.theme.hero_colours if name not in UNFIT_COLOURS]
    colours = cycle(dial.design.colour(name) for name in palette)
    return [
        _FigureMarker(name, mark, colour, positions[name], moves.get(name, 0), lane)
        for name, mark, colour, lane in zip(names, marks, colours, lanes, strict=False)
    ]


def _marks(names: Sequence[str]) -> list[str]:
    """Initials if they tell the markers apart, and otherwise numbers."""
    initials = [name[:1].upper() for name in names]
    if len(set(initials)) == len(names):
        return initials
    return [str(number) for number in range(1, len(names) + 1)]


def _draw_markers(dial: Dial, markers: Sequence[_FigureMarker]) -> list[Item]:
    """The arrows come first, so that none is drawn over a marker."""
    arrows: list[Item] = []
    discs: list[Item] = []
    for marker in markers:
        if marker.lane is None:
            continue
        discs += _draw_disc(dial, marker, marker.lane)
        if marker.steps:
            arrows += _draw_move(dial.ring, marker, marker.lane)
    return arrows + discs


def _draw_disc(dial: Dial, marker: _FigureMarker, lane: RingLane) -> list[Item]:
    design = dial.design
    centre = dial.ring.point(marker.position, lane.distance)
    size = min(LARGEST_MARK, lane.marker_radius * MARK_SIZE_PER_MM_OF_RADIUS)
    style = design.style(max(design.size("fine_print"), size), "bold", WHITE)
    disc = circle(centre, lane.marker_radius, fill=marker.colour)
    return [disc, *centred_label(marker.mark, style, centre)]


def _draw_move(ring: Ring, marker: _FigureMarker, lane: RingLane) -> list[Item]:
    """An arrow to a dashed outline. It leaves out whole laps, unless the move is nothing else."""
    destination = circle(
        ring.point(marker.position + marker.steps, lane.distance),
        lane.marker_radius,
        stroke=marker.colour,
        fill=WHITE,
        weight=DESTINATION_WEIGHT,
        dash=DESTINATION_DASH,
    )
    steps_drawn = marker.steps % ring.squares or ring.squares
    tail = ring.angle(marker.position)
    tip = ring.angle(marker.position + steps_drawn - ARROW_SHORTFALL)
    return [destination, *curved_arrow(lane.distance, tail, tip, marker.colour, ARROW_WEIGHT)]


def _key_entry(dial: Dial, marker: _FigureMarker) -> list[Span]:
    """It gives the square of a marker that stands still, or that is not drawn."""
    design = dial.design
    phrases = []
    if marker.lane is None or not marker.steps:
        square = scale_number(marker.position, dial.rules)
        phrases.append(design.words("figure.stands", name=marker.name, square=square))
    if marker.steps:
        phrases.append(design.words("figure.moves", name=marker.name, count=marker.steps))
    return [
        (f"{marker.mark}\u00a0", design.style("small", "bold", marker.colour)),
        (f"{', '.join(phrases)}    ", design.style("small")),
    ]
