"""The board as a figure, with markers and their moves."""

from collections import defaultdict
from itertools import count, cycle, product

from frayprint.documents.design import WHITE, Design
from frayprint.systems.board.rules.opening import on_scale
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.sheets.dial import SCALE_ROOM, Dial
from frayprint.templating.plain import Facts
from frayprint.typeset.flow import Slab, paragraph
from frayprint.typeset.page import Group, Item
from frayprint.typeset.ring import Ring
from frayprint.typeset.shapes import circle, curved_arrow
from frayprint.typeset.text import Span, centred_label

LARGEST = 120.0
# How far a marker may grow into the space between lanes, to hold its mark.
SPARE = 0.3
MARKER_RADII = (3.6, 2.8, 2.1, 1.5)

# A marker's distance from the middle, and its radius.
Lane = tuple[float, float]


def _marks(names: list[str]) -> list[str]:
    """Initials if they tell the markers apart, and otherwise numbers."""
    initials = [name[:1].upper() for name in names]
    return initials if len(set(initials)) == len(names) else [str(n + 1) for n in range(len(names))]


def _numbered(paths: list[list[int]]) -> list[int]:
    """For each path of squares, the lowest number that no earlier path on any of them has."""
    taken: defaultdict[int, set[int]] = defaultdict(set)
    numbers = []
    for path in paths:
        numbers.append(next(n for n in count() if all(n not in taken[square] for square in path)))
        for square in path:
            taken[square].add(numbers[-1])
    return numbers


def _lanes(ring: Ring, paths: list[list[int]], least: float) -> list[Lane | None]:
    """Markers shrink until each move has a lane to itself. Failing that, arrows run under other markers."""
    for numbers, largest in product(
        (_numbered(paths), _numbered([path[:1] for path in paths])), MARKER_RADII
    ):
        discs = ring.discs(max(largest, least))
        lanes = [
            (distance, max(least, radius)) for distance, radius in discs if radius + SPARE >= least
        ]
        if all(number < len(lanes) for number in numbers):
            break
    return [lanes[number] if number < len(lanes) else None for number in numbers]


def _move(ring: Ring, lane: Lane, start: int, steps: int, colour: str) -> list[Item]:
    distance, radius = lane
    tip = start + (steps % ring.squares or ring.squares) - 0.3
    return [
        circle(
            ring.point(start + steps, distance),
            radius,
            stroke=colour,
            fill=WHITE,
            weight=0.7,
            dash=(1.5, 1),
        ),
        *curved_arrow(distance, ring.angle(start), ring.angle(tip), colour, 1.1),
    ]


def board(design: Design, rules: BoardSettings, spec: Facts, width: float) -> Slab | None:
    """None if it needs more width."""
    reach = min(width, LARGEST) / 2
    dial = Dial(design, rules, reach - SCALE_ROOM, hub=0.6)
    ring, markers, moves = dial.ring, spec["markers"], spec["moves"]
    if ring.width_at(dial.centre_radius) < 1.9:
        return None
    marks = _marks(list(markers))
    paths = [
        [
            square % ring.squares
            for square in range(start, start + min(moves.get(name, 0), ring.squares) + 1)
        ]
        for name, start in markers.items()
    ]
    lanes = _lanes(ring, paths, least=0.75 * max(map(len, marks), default=1) + 0.6)
    colours = [
        design.colour(name) for name in design.theme.hero_colours if name not in ("blue", "white")
    ]
    arrows: list[Item] = []
    discs: list[Item] = []
    key: list[Span] = []
    for name, mark, lane, colour in zip(markers, marks, lanes, cycle(colours)):
        start, steps = markers[name], moves.get(name, 0)
        if lane:
            distance, radius = lane
            centre, style = (
                ring.point(start, distance),
                design.style(max(6, min(9, radius * 2.9)), "bold", WHITE),
            )
            discs += [circle(centre, radius, fill=colour), *centred_label(mark, style, centre)]
            arrows += _move(ring, lane, start, steps, colour) if steps else []
        # The key gives the square of a marker that found no room on it.
        said = (
            [design.words("figure.stands", name=name, square=on_scale(start, rules))]
            if not (steps and lane)
            else []
        )
        said += [design.words("figure.moves", name=name, count=steps)] if steps else []
        key += [
            (f"{mark}\u00a0", design.style("small", "bold", colour)),
            (f"{', '.join(said)}    ", design.style("small")),
        ]
    items: list[Item] = [
        Group(
            [*dial.squares(is_star_taken=True), *dial.scale(), *dial.direction(), *arrows, *discs],
            width / 2,
            reach,
        )
    ]
    items += [Group(dial.costs(), width / 2, reach)] if dial.centre_radius > 20 else []
    y = 2 * reach + 0.5
    for slab in paragraph(key, width, align="centre"):
        items.append(Group(slab.items, 0, y))
        y += slab.height
    return Slab(y, items)
