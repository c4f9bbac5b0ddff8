"""Line breaks that are chosen over the whole paragraph, after Knuth and Plass.

Every line has a cost, which grows with the room that it leaves, and so has a hyphen or an ugly
break. The paragraph takes the breaks that cost least in all. They are sought one line at a time:
each way of setting the first lines is carried on by each fair end for the next line. To be quick,
only the few cheapest ways are carried on, and a word is looked into only if it lies across the
margin and dividing it could pay.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from math import inf
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from frayprint.typeset.justifying import OVERHANGS
from frayprint.typeset.line_breaks import ROUNDING, Breakable, Line
from frayprint.typeset.word_breaks import SHORTEST_PIECE, WordBreak

# A line costs 1 if it is ragged and leaves this many ems, or if it is justified and its spaces
# grow or shrink by these shares.
FAIR_GAP = 2.5
FAIR_STRETCH = 1.0
FAIR_SHRINK = 0.6
# No space shrinks by a greater share.
MOST_SHRINK = 1 / 3

LINE_COST = 0.1
JOINT_COST = 0.15
HYPHEN_COST = 0.8
# For starting the last line with half a word.
LAST_HYPHEN_COST = 0.6
# By how many lines just above end in a hyphen. There is never a third.
HYPHEN_AFTER_HYPHEN_COSTS = (0, 2.5, inf)
# For breaking an address, or a word that has to be broken somewhere.
LAST_RESORT_COST = 3
# For a last line of one word, and more if it is narrower than so many ems.
LONE_WORD_COST = 2
RUNT_COST = 10
RUNT_WIDTH = 3
# For a break at a space after one of these characters, as in "30 feet" and "2d6 + 3", or before.
COSTS_AFTER = dict.fromkeys("0123456789", 0.3) | dict.fromkeys("+−×=§", 6.0)
COSTS_BEFORE = dict.fromkeys("+−×=%–—…/", 6.0)

# No word is divided if the line costs less than this without it.
GOOD_LINE_COST = 0.4
# A paragraph that has a line this costly after a quick search gets a thorough one.
POOR_LINE_COST = 2.0


class _Search(NamedTuple):
    # How many ways are carried on, and how much more than the cheapest one of them may cost.
    most_ways: int
    margin: float


QUICK = _Search(3, 0.7)
THOROUGH = _Search(8, 12)

# The first lines of a paragraph: their cost, where the next line starts, where the last of them
# ends, how many hyphens end the last ones, and the way before. It is a bare tuple for speed.
_Way: TypeAlias = "tuple[float, int, int, int, _Way | None]"
_COST = itemgetter(0)
_NO_WAY: _Way = (inf, 0, 0, 0, None)


class ParagraphBreaker:
    def __init__(
        self, breakable: Breakable, em: float, space: float, *, is_justified: bool, hyphenate: bool
    ) -> None:
        """`em` is the type size and `space` the width of a space, both in millimetres."""
        self._breakable = breakable
        self._text, self._edges = breakable.text, breakable.edges
        self._em, self._space = em, space
        self._fair_gap = FAIR_GAP * em
        # Ragged lines let nothing hang.
        self._hyphen_width = breakable.hyphen_width - is_justified * OVERHANGS["-"] * em
        self._hyphenate = hyphenate
        self._is_justified = is_justified
        # Where the typed line that is being broken ends, and where its last word starts.
        self._stop = self._last_word = 0

    def lines(self) -> list[Line]:
        lines: list[Line] = []
        start = 0
        for typed_line in self._text.rstrip().split("\n"):
            words = typed_line.rstrip(" ")
            self._stop = start + len(words)
            self._last_word = start + words.rfind(" ") + 1
            way = self._cheapest_way(start, QUICK, _NO_WAY)
            if _has_poor_line(way):
                way = self._cheapest_way(start, THOROUGH, way)
            lines += _lines_of(way)
            start += len(typed_line) + 1
        return lines

    def _cheapest_way(self, first: int, search: _Search, best: _Way) -> _Way:
        """`best` is the way to beat. No other is carried on once it costs as much."""
        edges, stop = self._edges, self._stop
        first_width, width = self._breakable.first_width, self._breakable.width
        most_ways, margin = search
        ways: list[_Way] = [(0.0, first, first, 0, None)]
        while ways:
            longer: list[_Way] = []
            limit = best[0]
            for way in ways:
                cost, start, _, _, _ = way
                right = edges[start] + (width if start else first_width)
                if edges[stop] > right + ROUNDING and start < stop - 1:
                    limit = self._carry_on(way, right, longer, limit, margin)
                elif cost < best[0]:
                    best = (cost, stop, stop, 0, way) if start < stop or start == first else way
            ways = _cheapest(longer, min(limit, best[0]), most_ways) if longer else longer
        return best

    def _carry_on(
        self, way: _Way, right: float, longer: list[_Way], limit: float, margin: float
    ) -> float:
        """Adds the ways that are a line longer and cost under the limit. Gives the new limit."""
        text, edges, stop = self._text, self._edges, self._stop
        # Kept on `self`, it would make a cycle that holds every paragraph's edges in memory.
        cost_of_line = self._justified_cost if self._is_justified else self._ragged_cost
        so_far, start, _, hyphens, _ = way
        so_far += LINE_COST
        fitting = reach = bisect_right(edges, right + ROUNDING, start, stop) - 1
        if self._is_justified:
            squeeze = text.count(" ", start, reach) * self._space * MOST_SHRINK
            reach = bisect_right(edges, right + squeeze, reach, stop + 1) - 1
        last_space = space = stop if reach == stop else text.rfind(" ", start + 1, reach + 1)
        least = inf
        while space > start:
            end = following = space
            while end > start and text[end - 1] == " ":
                end -= 1
            while following < stop and text[following] == " ":
                following += 1
            cost = so_far + cost_of_line(start, end, right - edges[end])
            if cost >= limit and end <= fitting:
                break
            if following < stop:
                cost += COSTS_AFTER.get(text[end - 1], 0.0) + COSTS_BEFORE.get(text[following], 0.0)
                if following >= self._last_word:
                    cost += self._runt_cost(following)
            if cost < limit:
                longer.append((cost, following, end, 0, way))
                if cost < least:
                    least, limit = cost, min(limit, cost + margin)
            space = text.rfind(" ", start + 1, end)
        could_pay = least > so_far + GOOD_LINE_COST and limit > so_far + GOOD_LINE_COST
        if could_pay and start < last_space < reach - SHORTEST_PIECE:
            for end, needs_hyphen, cost in self._divisions(last_space + 1, reach, hyphens):
                gap = right - edges[end] - needs_hyphen * self._hyphen_width
                cost += so_far + cost_of_line(start, end, gap)
                if cost < limit:
                    longer.append((cost, end, end, hyphens + 1 if needs_hyphen else 0, way))
                    limit = min(limit, cost + margin)
        if last_space < 0 or limit == inf:
            # The word is too wide for a line of its own.
            _, end, needs_hyphen = self._breakable.divide(start, max(start + 1, fitting))
            following = end
            while following < stop and text[following] == " ":
                following += 1
            longer.append((so_far, following, end, int(needs_hyphen), way))
        return limit

    def _divisions(self, first: int, reach: int, hyphens: int) -> Iterator[tuple[int, bool, float]]:
        """Each break from `first` to `reach` in a word, whether it needs a hyphen, and its cost."""
        breakable = self._breakable
        word = breakable.word_at(first)
        width = self._edges[word.start + len(word.text)] - self._edges[word.start]
        breaks: Sequence[WordBreak]
        is_too_wide = width > breakable.width
        if is_too_wide or (width > breakable.width / 2 and breakable.is_address(word)):
            breaks = next(filter(None, breakable.last_resorts(word)), ())
            least_cost = LAST_RESORT_COST
        else:
            breaks, least_cost = breakable.usual_breaks(word), 0
        is_last = word.start >= self._last_word
        for offset, needs_hyphen, own_cost in breaks:
            end = word.start + offset
            if not first < end <= reach:
                continue
            cost = least_cost + own_cost + (self._runt_cost(end) if is_last else 0)
            if not needs_hyphen:
                yield end, False, cost + JOINT_COST
            elif (self._hyphenate and not is_last) or is_too_wide or end in breakable.marks:
                if self._edges[self._stop] - self._edges[end] <= breakable.width:
                    cost += LAST_HYPHEN_COST
                yield end, True, cost + HYPHEN_COST + HYPHEN_AFTER_HYPHEN_COSTS[min(hyphens, 2)]

    def _runt_cost(self, start: int) -> float:
        is_runt = self._edges[self._stop] - self._edges[start] < RUNT_WIDTH * self._em
        return RUNT_COST if is_runt else LONE_WORD_COST

    def _ragged_cost(self, _start: int, _end: int, gap: float) -> float:
        return (gap / self._fair_gap) ** 2 if gap >= -ROUNDING else inf

    def _justified_cost(self, start: int, end: int, gap: float) -> float:
        spaces = self._text.count(" ", start, end) * self._space
        gap += OVERHANGS.get(self._text[end - 1], 0) * self._em
        if gap < -spaces * MOST_SHRINK - ROUNDING:
            return inf
        stretch = gap / (spaces or self._space)
        if stretch < 0:
            return (stretch / FAIR_SHRINK) ** 2
        looseness = (stretch / FAIR_STRETCH) ** 2
        return looseness * (1 + looseness / 2)


def _cheapest(ways: list[_Way], limit: float, count: int) -> list[_Way]:
    """Of those that reach the same place, only one."""
    by_start: dict[int, _Way] = {}
    for way in sorted(ways, key=_COST):
        if way[0] >= limit or len(by_start) == count:
            break
        by_start.setdefault(way[1], way)
    return list(by_start.values())


def _has_poor_line(way: _Way) -> bool:
    while before := way[-1]:
        if way[0] - before[0] > POOR_LINE_COST:
            return True
        way = before
    return False


def _lines_of(way: _Way) -> list[Line]:
    lines = []
    _, _, end, hyphens, before = way
    while before:
        lines.append(Line(before[1], end, hyphens > 0))
        _, _, end, hyphens, before = before
    return lines[::-1]
