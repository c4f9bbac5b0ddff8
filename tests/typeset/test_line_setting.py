"""What a line holds besides plain letters: raised and decorated spans, and boxes."""

import pytest

from frayprint.typeset.decorations import BOX_CHARACTER, Decoration, InlineBox
from frayprint.typeset.flow import paragraph
from frayprint.typeset.page import POINT, Box, Group, Shape, Text, bounds, outline
from frayprint.typeset.shapes import rectangle
from frayprint.typeset.text import Measured
from helpers.styles import new_style

STYLE = new_style()


def box_span(width, height, depth=0):
    items = [rectangle(Box(0, 0, width, height), fill="#000000")]
    return BOX_CHARACTER, STYLE._replace(box=InlineBox(width, height, items, depth))


def area_of(item):
    return bounds(outline(item, Group(())))


def test_a_raised_span_leaves_the_line_as_tall_as_it_was():
    (plain,) = Measured([("x2", STYLE)]).lines(50)
    (line,) = Measured([("x", STYLE), ("2", STYLE._replace(size=7, rise=3))]).lines(50)
    base, raised = line.runs
    assert base.y - raised.y == pytest.approx(3 * POINT)
    assert line.height == plain.height


def test_rules_and_marks_follow_their_span_over_a_line_end():
    decorated = STYLE._replace(decoration=Decoration(True, True, "#ffee00"))
    lines = Measured([("plain ", STYLE), ("one two three", decorated)]).lines(20)
    assert len(lines) == 2
    for line in lines:
        mark, *_, run, strike, underline = line.runs
        assert mark.fill == "#ffee00"
        assert area_of(mark).y < area_of(strike).y < run.y < area_of(underline).y
        for shape in (mark, strike, underline):
            assert isinstance(shape, Shape)
            assert (area_of(shape).x, area_of(shape).width) == pytest.approx((run.x, run.width))


def test_a_box_stands_on_the_baseline_and_only_its_own_line_grows():
    spans = [("see ", STYLE), box_span(8, 10, depth=1), (" here and then more", STYLE)]
    first, second = Measured(spans).lines(24)
    before, box, after = first.runs
    assert box.x == pytest.approx(before.width)
    assert after.x == pytest.approx(box.x + 8)
    assert box.y + 9 == pytest.approx(before.y)
    assert 0 <= box.y < box.y + 10 <= first.height
    assert second.height == pytest.approx(12 * POINT)
    assert not STYLE.face.missing


@pytest.mark.parametrize("hyphenate", [False, True])
def test_a_box_that_does_not_fit_goes_to_the_next_line(hyphenate):
    spans = [("a word ", STYLE), box_span(30, 3), (" end", STYLE)]
    lines = Measured(spans).lines(20, hyphenate=hyphenate)
    assert [[type(item) for item in line.runs] for line in lines] == [[Text], [Group], [Text]]


@pytest.mark.parametrize("hyphenate", [False, True])
def test_all_lines_but_the_first_hang(hyphenate):
    slabs = paragraph([("one two six ten " * 6, STYLE)], 30, hang=5, hyphenate=hyphenate)
    runs = [slab.items[0] for slab in slabs]
    assert [run.x for run in runs] == [0] + [5] * (len(runs) - 1)
    assert max(run.x + run.width for run in runs) <= 30
