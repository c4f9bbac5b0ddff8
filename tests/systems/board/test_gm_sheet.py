"""The GM's sheet for each fight on the initiative board."""

import re

import pytest

import frayprint
from helpers.audit import box_of, boxes_of, faults, words_on
from helpers.running import write

NIGHT = """
systems: [board]
heroes:
  - {name: Ada, dex: 14, combat_skill: 12, armour: 3, hp: 3}
  - {name: Bo, dex: 9, combat_skill: 65%}
monsters:
  - name: Hag
    dex: 12
    hp: 11
    armour: 2 (hide)
    parry: 40%
    damage_bonus: 1d4
    speed: 8 m
    hit_locations: {Head: 4, Chest: 5}
    traits: [{name: Night sight, text: Sees in the dark.}]
    actions:
      - {name: Staff, skill: 50%, damage: 1d6, parry: 55%, text: Knocks over.}
      - {name: Dart, skill: 8, damage: 1d3, range: 10 m}
    spells: [{name: Frost, skill: 14, text: Costs 2 POW.}]
  - {name: Mite, dex: 15, hp: 2}
  - {name: Colossus, dex: 3, hp: 90}
encounters:
"""
HUT = """\
  - name: Hut
    surprised: heroes
    monsters: [2 Hag, {name: Colossus, late: yes, side: Deep}]
"""
TINY = "  - {name: Hole, monsters: [Mite]}\n"
CROWD = """\
  - name: Lair
    monsters:
      - Adult Black Dragon
      - Mage
      - 12 Hag
      - {name: Goblin, count: 14, hp: roll, against: Ada}
      - {name: Mite, count: 30, mob: yes, late: yes}
"""


@pytest.fixture
def sheets(pages):
    def build(fights, **options):
        return pages(frayprint.build, write(NIGHT + fights), only="fights", **options)

    return build


def test_a_foe_has_all_that_a_fight_asks_for(sheets):
    text = words_on(*sheets(HUT))
    assert "Parry 40% (8) Armour 2 (hide) Damage bonus 1d4 Move 8 m" in text
    assert "Staff 50% (10) 1d6 +1d4 55% (11)" in text
    assert "Dart 8 1d3 (no bonus) 10 m" in text
    for written in ("Frost 14", "Costs 2 POW.", "Knocks over.", "Sees in the dark."):
        assert written in text


def test_each_individual_has_boxes_and_many_points_have_a_line(sheets):
    text = words_on(*sheets(HUT))
    for letter in "AB":
        assert f"{letter} HP 11 11 10 9 8 7 6 5 4 3 2 1 Head 4 3 2 1 Chest 5 4 3 2 1" in text
    assert "HP 90" in text and "89" not in text


def test_an_ambush_has_its_order_before_and_after(sheets):
    text = words_on(*sheets(HUT))
    assert "Those who stay act in this order: Ada, Hag A–B, Bo." in text
    assert text.index("1 Hag A–B") < text.index("2 Ada surprised") < text.index("3 Bo surprised")


def test_heroes_have_boxes_and_a_late_side_is_sent_to_the_spare_board(sheets):
    text = words_on(*sheets(HUT))
    assert "Ada HP 3 3 2 1" in text and "Bo HP" not in text
    assert "Deep: use the board marked" in text


def test_a_changed_dexterity_shows_where_to_set_up(sheets):
    fight = "  - {name: Bog, heroes: [{name: Ada, dex: 7}], monsters: [Mite]}\n"
    assert "Ada sets up by 7 (usually 14)" in words_on(*sheets(fight))


def test_late_tokens_are_cut_from_under_all_else(sheets):
    last = sheets(HUT)[-1]
    token = max(boxes_of(last, "Colossus"), key=lambda box: box.y)
    assert token.y > box_of(last, "Outmanoeuvred:").bottom


def test_small_fights_share_a_page_and_large_ones_continue(sheets):
    assert len(sheets(TINY + TINY.replace("Hole", "Pit"))) == 1
    first, second, *_ = sheets(CROWD)
    assert "Lair (continued)" in words_on(second)
    assert "Bite +11" in words_on(first)


def test_the_rules_follow_house_rules(sheets):
    rules = "rules: {board: {costs: {complex: 10}, feint_in_defence: yes}}\n"
    text = words_on(*sheets(TINY + rules))
    assert "10 steps: Attack" in text and "costs 10 less the Effect" in text
    assert "in attack or defence" in text


@pytest.mark.parametrize(("paper", "language"), [("a4", "sv"), ("letter", "en"), ("a5", "sv")])
def test_the_pages_pass_the_audit(sheets, paper, language):
    for page in sheets(HUT + TINY + CROWD, paper=paper, language=language):
        assert faults(page) == []


@pytest.mark.parametrize(("monsters", "roll"), [("1d3 Hag", "1d3"), ("1d3 Hag, 2 Hag", "1d3 + 2")])
def test_a_rolled_count_is_printed_beside_the_name(monsters, roll):
    night = frayprint.load(text=f"{NIGHT}  - {{name: Hut, monsters: [{monsters}]}}\n")
    page = frayprint.lay_out(night).pages[0]
    assert f"roll {roll} for how many" in words_on(page)
    assert not faults(page)


@pytest.mark.parametrize("hags", [1, 4, 7, 10])
@pytest.mark.parametrize("before", ["", TINY])
def test_all_foes_tokens_share_a_page_with_a_fight(pages, before, hags):
    found = pages(frayprint.build, write(NIGHT + before + HUT.replace("2 Hag", f"{hags} Hag")))
    (text,) = [words_on(page) for page in found if "Foes’ tokens" in words_on(page)]
    above, tokens = text.split("Foes’ tokens")
    assert "HP 90" in above and "Hag" in tokens and "Colossus" in tokens


def test_a_swedish_night_on_the_board_has_its_players_words(pages):
    text = words_on(*pages(frayprint.build, write(NIGHT + HUT), language="sv"))
    assert "Motståndare" in text and "Monstren" not in text and "hjält" not in text.lower()
    assert not re.search(r"\d%", text)


def test_armour_among_the_details_is_in_the_order(pages):
    bully = {"name": "Bully", "dex": 5, "details": {"Rustning": "Läder 2"}}
    night = {"systems": ["board"], "monsters": [bully]}
    night["encounters"] = [{"name": "Inn", "monsters": ["Bully"]}]
    text = words_on(*pages(frayprint.build, write(night), only="fights"))
    assert "Bully Foes 5 5 – – Läder 2" in text
