"""Lanes round the ring of a figure, so that markers and their arrows keep clear of each other."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count, product
from typing import NamedTuple

from frayprint.typeset.ring import Ring

# Millimetres.
MARKER_RADII = (3.6, 2.8, 2.1, 1.5)
# How far a marker may grow into the space between lanes, to hold its mark.
MARKER_GROWTH = 0.3


class RingLane(NamedTuple):
    # From the middle of the ring.
    distance: float
    marker_radius: float


def squares_passed(ring: Ring, start: int, steps: int) -> list[int]:
    """The squares of a move, with both its ends."""
    end = start + min(steps, ring.squares)
    return [position % ring.squares for position in range(start, end + 1)]


def assign_lanes(
    ring: Ring, paths: Sequence[Sequence[int]], least_radius: float
) -> list[RingLane | None]:
    """A lane for each path of squares, or None for one that finds no room.

    Smaller markers give more lanes, so they shrink until no two paths meet in a lane. Failing
    that, only the start squares are kept apart, and arrows may run under other markers.
    """
    start_squares = [path[:1] for path in paths]
    numberings = (_lane_numbers(paths), _lane_numbers(start_squares))
    for numbers, radius in product(numberings, MARKER_RADII):
        lanes = _lanes(ring, max(radius, least_radius), least_radius)
        if all(number < len(lanes) for number in numbers):
            break
    return [lanes[number] if number < len(lanes) else None for number in numbers]


def _lanes(ring: Ring, largest_radius: float, least_radius: float) -> list[RingLane]:
    return [
        RingLane(distance, max(least_radius, radius))
        for distance, radius in ring.discs(largest_radius)
        if radius + MARKER_GROWTH >= least_radius
    ]


def _lane_numbers(paths: Sequence[Sequence[int]]) -> list[int]:
    """For each path, the lowest number that no earlier path on any of its squares has."""
    numbers_on: defaultdict[int, set[int]] = defaultdict(set)
    numbers = []
    for path in paths:
        taken = {number for square in path for number in numbers_on[square]}
        lowest_free = next(number for number in count() if number not in taken)
        numbers.append(lowest_free)
        for square in path:
            numbers_on[square].add(lowest_free)
    return numbers
