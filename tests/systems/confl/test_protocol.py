"""What stands where on the CONFL sheets."""

import re
from itertools import pairwise, product
from string import ascii_uppercase

import pytest

import frayprint
from frayprint.bestiary.shelves import shelf
from frayprint.scenario.actions.parts import bare_name, usual_damage
from frayprint.systems.confl.sheets import parts
from helpers.audit import box_of, boxes_of, shapes, word_list, words_on
from helpers.running import SAMPLES, write
from helpers.scenarios import party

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


def topmost(page, text):
    return min(boxes_of(page, text), key=lambda box: box.y)


def squares(page, side):
    return [box for _, box in shapes(page) if round(box.width, 1) == side == round(box.height, 1)]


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
    names = ("Felix", "Doris", "Cecilia", "Mike", "Wendy", "Terry", "45")
    tops = [topmost(page, name).y for name in names]
    assert tops == sorted(tops)
    assert abs(box_of(page, "C").y - box_of(page, "45").y) < 3


def test_a_column_has_all_that_is_needed_to_run_its_monster(pages):
    text = words_on(pages(frayprint.protocol, BARROW)[0])
    for words in (
        "45 Wight AC 14 · front",
        "Life Drain",
        "Longsword +4, 1d8+2",
        "Con 13",
        "Resists necrotic",
        "Water rises a foot",
    ):
        assert words in text
    dragon = words_on(*pages(frayprint.protocol, night(party(2), ["Young Red Dragon"])))
    assert "Bite + 2× Claw" in dragon
    assert "Fire Breath 5–6 · Dex 17, 16d6" in dragon
    assert "3 targets" in dragon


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
        cell(topmost(page, foe).centre[0], topmost(page, hero).centre[1]) for foe, hero in pairs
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
    assert len(squares(page, 3.8)) == 300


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


def test_damage_is_counted_between_the_hp_and_the_summary(pages):
    page = pages(frayprint.protocol, night(party(4), ["Troll"]))[0]
    assert topmost(page, "STR").y - topmost(page, "Troll").bottom > 20
    assert abs(topmost(page, "Bite").x - topmost(page, "Regeneration").x) < 0.01


def test_a_cell_has_the_roll_needed_from_2_to_20(pages):
    heroes = [{"name": f"H{ac}", "class": "Monk", "ac": ac} for ac in (5, 15, 30)]
    (page,) = pages(frayprint.protocol, night(heroes, ["Wolf"]))
    for hero, roll in (("H5", "2+"), ("H15", "11+"), ("H30", "20+")):
        assert abs(topmost(page, roll).y - topmost(page, hero).y) < 5


def test_a_boss_fight_has_its_ally_difficulty_conditions_and_a_page_behind(pages):
    heroes = [{"name": "Wendy", "class": "Wizard 9", "ac": "12 (15 with mage armor)"}]
    bear = {"name": "Brown Bear", "side": "heroes", "summoned": True}
    fight = night(heroes, ["Adult Black Dragon", bear])
    sheet, behind = map(words_on, pages(frayprint.protocol, fight))
    for words in ("Over high · 11,500 XP", "summoned · 34 HP", "Frightened:", "15 with mage armor"):
        assert words in sheet
    assert "Stat blocks" in behind
    assert "Adult Black Dragon" in behind


@pytest.mark.parametrize(("edition", "has_disadvantage"), [(2014, False), (2024, True)])
def test_a_home_made_monsters_conditions_are_those_of_the_nights_edition(
    pages, edition, has_disadvantage
):
    coil = {"name": "Coil", "to_hit": 4, "damage": "1d6", "effects": "grappled"}
    content = {
        "edition": edition,
        "heroes": party(2),
        "monsters": [{"name": "Fen Eel", "hp": 9, "actions": [coil]}],
        "encounters": [{"name": "E", "monsters": ["Fen Eel"]}],
    }
    text = words_on(*pages(frayprint.protocol, write(content)))
    assert "Grappled: speed 0" in text
    assert ("against the grappler" in text) == has_disadvantage


def test_what_a_column_cannot_hold_is_named_and_stands_behind(pages):
    sheet, *behind = pages(frayprint.protocol, night(party(9), ["Lich", "Kraken", "Vampire"]))
    assert "On the page behind:" in words_on(sheet)
    assert "Power Word Kill" in words_on(*behind)


def test_a_rolled_count_prints_its_dice_and_marks_those_that_may_not_come(pages):
    (page,) = pages(frayprint.protocol, night(party(4), ["2d4 Wolves"]))
    assert words_on(page).count("of 2d4") == 2
    assert words_on(page).count("if 2d4 gives it") == 6


def test_the_members_of_a_mob_have_their_own_hp(pages):
    mob = {"name": "Orc", "count": 3, "mob": True, "hp": [21, 17, 13]}
    (page,) = pages(frayprint.protocol, night(party(2), [mob]))
    assert "A 21 B 17 C 13" in words_on(page)


@pytest.mark.parametrize("edition", ["2014", "2024"])
def test_every_monster_has_its_worst_action_legendary_actions_and_slots(
    pages, monkeypatch, edition
):
    printed = []
    protocol_sheet = parts.protocol_sheet

    def keep_each_fight(design, lineup, rules):
        sheets = protocol_sheet(design, lineup, rules)
        printed.append((lineup.fight.foes, sheets))
        return sheets

    monkeypatch.setattr(parts, "protocol_sheet", keep_each_fight)
    names = [record.name for record in shelf("monsters", edition)]
    fights = [
        {"name": f"Fight {at}", "monsters": names[at : at + 4]} for at in range(0, len(names), 4)
    ]
    content = {"systems": "confl", "edition": edition, "heroes": party(5), "encounters": fights}
    pages(frayprint.protocol, write(content))
    assert sum(len(foes) for foes, _ in printed) == len(names) > 300
    for foes, sheets in printed:
        text = words_on(*sheets)
        for monster in (foe.monster for foe in foes):
            harmful = [move for move in monster.moves if move.all_damage]
            worst = sorted(harmful, key=lambda move: usual_damage(move.all_damage))[-1:]
            for action in (*worst, *monster.legendary_actions):
                assert bare_name(action.name).casefold() in text.casefold(), monster.name
        slots = sum(sum(foe.monster.caster_figures.slots) for foe in foes)
        assert sum(len(squares(page, 2.8)) for page in sheets) >= slots


def test_protocol_page_behind_and_card_agree_on_an_area_larger_than_a_fight(pages):
    path = night(party(4), ["Adult Black Dragon"])
    printed = [*pages(frayprint.protocol, path)[:2], *pages(frayprint.monsters, path)]
    for text in map(words_on, printed):
        assert "all in range" in text.casefold()
        assert "24 targets" not in text


def test_an_aimed_area_keeps_its_count_however_large(pages):
    assert "Up to 20 targets" in words_on(*pages(frayprint.spells, ["Earthquake"]))


def test_boxes_say_when_their_uses_come_back(pages):
    sheet = pages(frayprint.protocol, night(party(4), ["Cultist Fanatic"]))[0]
    assert "Hold Person 1/day" in words_on(sheet)


def test_a_spell_that_adds_the_modifier_has_it_in_its_damage(pages):
    path = night(party(4), ["Cultist Fanatic"])
    for printed in (pages(frayprint.protocol, path)[:1], pages(frayprint.monsters, path)):
        assert "1d8+2 force" in words_on(*printed)
        assert "+ mod" not in words_on(*printed)


def test_a_short_summary_leaves_more_room_to_count_on_a_crowded_sheet(pages):
    path = night(party(6), ["Adult Black Dragon", "3 Goblins", "Mage"])
    sheet = pages(frayprint.protocol, path)[0]
    tops = sorted(box.y for box in boxes_of(sheet, "STR"))
    assert tops[-1] - tops[0] >= 10
