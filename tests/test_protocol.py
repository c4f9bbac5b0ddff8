"""What stands where on the CONFL sheets."""

import re
from itertools import pairwise, product
from string import ascii_uppercase

import pytest

import frayprint
from audit import box_of, boxes_of, shapes, word_list, words_on
from conftest import SAMPLES, write
from scenarios import party

HINT = "#1d5a87"
BARROW = SAMPLES / "barrow.yaml"


def night(heroes, monsters, **encounter):
    return write(
        {
            "systems": "confl",
            "heroes": heroes,
            "encounters": [{"name": "E", "monsters": monsters, **encounter}],
        }
    )


def crosses(page):
    """The hints that are two strokes from corner to corner of a square."""
    return [
        box
        for shape, box in shapes(page)
        if shape.stroke == HINT and len(shape.steps) == 4 and abs(box.width - box.height) < 0.01
    ]


def grid_lines(page):
    """The row lines down to the band, and the column lines right of the dots."""
    band = next(box for shape, box in shapes(page) if shape.fill and box.width > 100)
    lines = [(shape, box) for shape, box in shapes(page) if len(shape.steps) == 2]
    rows = {round(box.y, 2) for _, box in lines if box.width > 100 and box.y <= band.y + 0.01}
    # Only the columns' lines go on under the band.
    columns = {
        round(box.x, 2) for _, box in lines if not box.width and box.bottom > band.bottom + 1
    }
    return sorted(rows), sorted(columns)


def test_rows_follow_the_hate_list_above_the_band(pages):
    page = pages(frayprint.protocol, BARROW)[0]
    tops = [
        box_of(page, name).y
        for name in ("Felix", "Doris", "Cecilia", "Mike", "Wendy", "Terry", "45")
    ]
    assert tops == sorted(tops)
    assert abs(box_of(page, "C").y - box_of(page, "45").y) < 3


def test_a_column_has_all_that_is_needed_to_run_its_monster(pages):
    text = words_on(pages(frayprint.protocol, BARROW)[0])
    for words in (
        "45 Wight AC 14 · front",
        "Life Drain",
        "Longsword +4 1d8+2",
        "DC 13 Con",
        "Resists necrotic",
        "Water rises a foot",
    ):
        assert words in text
    dragon = words_on(*pages(frayprint.protocol, night(party(2), ["Young Red Dragon"])))
    assert "Bite + 2× Claw" in dragon
    assert "Fire Breath DC 17 Dex 16d6 (½), recharge 5–6, 3 targets" in dragon


def test_each_cross_is_small_and_in_its_cell(pages):
    page = pages(frayprint.protocol, BARROW)[0]
    rows, columns = grid_lines(page)

    def cell(x, y):
        return sum(x > at for at in columns), sum(y > at for at in rows)

    hinted = [box for box in crosses(page) if box.x > columns[0]]
    pairs = (
        ("Wight", "Felix"),
        ("Skeleton A", "Doris"),
        ("Skeleton B", "Cecilia"),
        ("Skeleton C", "Terry"),
    )
    assert [cell(*box.centre) for box in hinted] == [
        cell(box_of(page, foe).centre[0], box_of(page, hero).centre[1]) for foe, hero in pairs
    ]
    assert all(box.width < 2 for box in hinted)


def test_the_strip_is_worked_out_for_the_fight(pages):
    barrow, moor = map(words_on, pages(frayprint.protocol, BARROW))
    assert re.search(r"Mobbing, 4 in front.* 4\b.* 12\b.* 32\b", barrow)
    assert "Doris, who holds a light, and that group. Against the others, the monsters." in barrow
    assert "2d10 ÷ 6" in moor
    assert "3 or fewer left (disadvantage at 3): Light crossbow (Wendy); Longbow (Scout)." in moor
    assert "2 or fewer left: Fireball (Wendy)." in moor


@pytest.mark.parametrize(("heroes", "monsters"), [(1, 1), (1, 300), (6, 13), (20, 1), (20, 300)])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_any_fight_stays_writable_and_names_everyone(pages, heroes, monsters, paper):
    members = [{"name": f"Hero {n}", "class": "Monk"} for n in range(heroes)]
    sheets = pages(frayprint.protocol, night(members, [f"{monsters} Wolf"]), paper=paper)
    for page in sheets:
        rows, columns = grid_lines(page)
        assert min(b - a for a, b in pairwise(rows)) >= 6.99
        assert min(b - a for a, b in pairwise(columns)) >= 13.98
        assert all(boxes_of(page, member["name"]) for member in members)
        assert "Who strikes first" in words_on(page)
    named = re.findall(r"11 Wolf ?([A-Z]*) AC", words_on(*sheets))
    in_pairs = map("".join, product(ascii_uppercase, repeat=2))
    letters = [*ascii_uppercase, *in_pairs][:monsters] if monsters > 1 else [""]
    assert sorted(named) == sorted(letters)


def test_further_sheets_keep_a_group_together(pages):
    heroes = [{"name": name, "class": "Monk"} for name in "XYZ"]
    sheets = pages(frayprint.protocol, night(heroes, ["24 Wolf"]))
    assert [len({round(box.y) for box in crosses(page) if box.x > 90}) for page in sheets] == [
        1,
        1,
        1,
    ]


def test_a_mob_is_one_column_with_a_box_for_each(pages):
    (page,) = pages(
        frayprint.protocol, night(party(3), [{"name": "Rat", "count": 300, "mob": True}])
    )
    assert "Rat ×300" in words_on(page)
    assert sum(round(box.width, 1) == 3.2 == round(box.height, 1) for _, box in shapes(page)) == 300


def test_long_notes_continue_and_lose_no_word(pages):
    notes = " ".join(f"word{n}" for n in range(1500))
    first, *rest = pages(frayprint.protocol, night(party(4), ["Rat"], notes=notes))
    assert "Continued" in words_on(first)
    assert [
        word for word in word_list(words_on(first, *rest)) if word.startswith("word")
    ] == notes.split()


def test_blank_sheets_and_copies(pages):
    blank = pages(frayprint.protocol, BARROW, blank=True, copies=3)
    assert len(blank) == 3
    assert "Felix" in words_on(blank[2]) and "Wight" not in words_on(*blank)
    assert len(pages(frayprint.protocol, BARROW, copies=2)) == 4
    spare = words_on(pages(frayprint.build, BARROW)[2])
    assert "Felix" in spare and "Scout" not in spare


def test_the_chase_sheet_has_gains_both_ways_and_dash_boxes(pages):
    heroes = [
        {"name": "Ada", "class": "Monk", "speed": 45, "con": 14},
        {"name": "Bo", "class": "Rogue", "speed": 25, "con": 8},
    ]
    (page,) = pages(frayprint.protocol, night(heroes, ["Riding Horse"]), chase=True)
    assert abs(box_of(page, "0 / +1").y - box_of(page, "Ada").y) < 4
    assert abs(box_of(page, "−1 / +1").y - box_of(page, "Bo").y) < 4
    for name, dashes in (("Ada", 5), ("Bo", 2)):
        row = box_of(page, name).centre[1]
        assert (
            sum(box.y < row < box.bottom and round(box.width, 1) == 3.5 for _, box in shapes(page))
            == dashes
        )


def test_a_flier_is_chased_at_its_flying_speed(pages):
    (page,) = pages(
        frayprint.protocol,
        night([{"name": "Ada", "class": "Monk", "speed": 30}], ["Giant Eagle"]),
        chase=True,
    )
    assert boxes_of(page, "−1 / +1")
