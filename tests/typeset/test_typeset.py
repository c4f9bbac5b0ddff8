"""Lines, columns, tables and sheets of cards, without any game on them."""

import gc
import weakref

import pytest

from frayprint.diagnostics.problems import Problems
from frayprint.typeset.columns import column_width, pour
from frayprint.typeset.flow import Slab, fill, paragraph
from frayprint.typeset.imposition import booklet_order
from frayprint.typeset.missing_characters import report_missing
from frayprint.typeset.page import Box, Text, leaves
from frayprint.typeset.sections import Section
from frayprint.typeset.table import Ruling, table
from frayprint.typeset.text import Measured, label, width_of
from helpers.styles import new_style


def lines_of(text, width, language="en"):
    lines = Measured([(text, new_style(language))]).lines(width)
    return ["".join(run.text for run in line.runs) for line in lines]


def test_lines_end_at_spaces_and_typed_line_ends():
    assert lines_of("one two three\nfour", 15) == ["one two", "three", "four"]


def test_a_word_wider_than_its_line_is_divided_at_its_own_hyphen_or_a_syllable():
    assert lines_of("dragon-born", 14) == ["dragon-", "born"]
    assert lines_of("trollkarlar", 9, "sv") == ["troll-", "karlar"]


def test_a_hyphen_stays_inside_a_line_that_is_flush_right():
    spans = [("tro", new_style("sv", "#ff0000")), ("llkarlar", new_style("sv"))]
    start, end = Measured(spans).lines(9, "right")[0].runs
    assert (start.text, end.text) == ("tro", "ll-")
    assert start.x + start.width == pytest.approx(end.x)
    assert end.x + end.width == pytest.approx(9)


def test_no_line_of_a_paragraph_is_left_alone():
    slabs = paragraph([("a\nb\nc\nd\ne", new_style())], 50)
    room_for = [(lines + 0.5) * slabs[0].height for lines in range(1, 6)]
    assert [fill(slabs, 0, room, is_fresh=False) for room in room_for] == [0, 2, 3, 3, 5]


def test_columns_are_levelled_and_a_gutter_apart():
    slabs = [Slab(10, label("Word", new_style(), 0, 5))] * 6
    (leaf,) = pour([Section(slabs, columns=2)], Box(5, 5, 100, 200), gutter=20)
    assert column_width(100, 2, gutter=20) == 40
    assert [(column.x, len(column.items)) for column in leaf.items] == [(5, 3), (65, 3)]


def test_a_long_table_repeats_its_head_on_each_page():
    style = new_style()
    rows = [[[(text, style)]] for text in ["Head", *map(str, range(12))]]
    slabs = table(rows, ["left"], 40, Ruling("#000000", "#eeeeee"))
    printed = [
        [item.text for item, _ in leaves(leaf.items) if isinstance(item, Text)]
        for leaf in pour([Section(slabs)], Box(0, 0, 40, 40))
    ]
    assert printed == [["Head", *"012345"], ["Head", *"6789", "10", "11"]]


def test_a_booklet_is_filled_up_to_whole_sheets():
    assert booklet_order(5) == [(7, 0), (1, 6), (5, 2), (3, 4)]


def test_measuring_keeps_no_face_alive():
    style = new_style()
    assert width_of("Goblin", style) > 0
    face = weakref.ref(style.face)
    del style
    gc.collect()
    assert face() is None


def test_missing_letters_are_told_line_by_line_in_swedish():
    problems = Problems()
    problems.sources["natt.yaml"] = "titel: x\nnamn: 龍王"
    report_missing({"龍", "王"}, problems)
    (problem,) = problems.listed()
    assert problem.place == ("natt.yaml", 2, 7)
    assert problem.what.in_words("sv").startswith(
        "inget typsnitt har '王' (U+738B), '龍' (U+9F8D). "
    )
