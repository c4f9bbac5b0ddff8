"""Building fights and wandering tables, as a GM would."""

import pytest
from playwright.sync_api import expect

import frayprint

NIGHT = """\
heroes:
  - {name: Felix, class: Fighter 3, ac: 18}
  - {name: Doris, class: Cleric 3, ac: 16}
encounters:
  - name: The barrow  # under the hill
    monsters:
      - 2 Ghouls
  - name: The ford
    monsters: [Ogre]
wandering:
  - name: The moor
    rows: [2d4 Wolves]
"""
BOARD = """\
språk: sv
rollpersoner: [{namn: Älva, SMI: 17, FV: 12}]
monster: [{namn: Svartalf, SMI: 13, KP: 9, FV: 8}]
strider: [{namn: Vadet, monster: [2 Svartalfer]}]
"""


def night_of(studio):
    return frayprint.load(text=studio.text()).night


def names_in(fight):
    return [foe.name for foe in fight.foes]


def choose(page, menu, item):
    page.get_by_role("button", name=menu).click()
    page.get_by_role("menuitem", name=item, exact=True).click()


@pytest.fixture
def adder(studio):
    return studio.open(NIGHT).get_by_role("combobox", name="Add monsters")


def test_three_wights_in_four_keys_and_enter(studio, page, adder):
    adder.press_sequentially("3 wi")
    expect(page.get_by_role("option", selected=True).filter(has_text="3 Wights")).to_be_visible()
    adder.press("Enter")
    assert "# under the hill" in studio.wait_for_text("Wights")
    assert names_in(night_of(studio).fights[0]) == ["Ghoul"] * 2 + ["Wight"] * 3
    expect(adder).to_be_focused()
    expect(adder).to_have_value("")
    expect(page.get_by_role("meter")).to_have_attribute("data-band", "over high")


def test_enter_before_the_reply_adds_what_was_typed_in_its_order(studio, page, adder):
    held = []
    page.route("**/api/search?*q=*", lambda route: held.append(route))
    for typed in ("2 wolv", "ghoul", "1d4 skel"):
        adder.fill(typed)
        adder.press("Enter")
    while len(held) < 3:
        page.wait_for_timeout(20)
    for route in reversed(held):
        route.continue_()
    studio.wait_for_text("Skeletons")
    assert names_in(night_of(studio).fights[0]) == ["Ghoul"] * 3 + ["Wolf"] * 2 + ["Skeleton"] * 4


def test_an_unknown_name_is_offered_as_a_new_monster(studio, page, adder):
    adder.fill("2 zorblax")
    page.get_by_role("option", name="Make a new monster").click()
    studio.wait_for_text("Zorblax")
    assert names_in(night_of(studio).fights[0])[2:] == ["Zorblax"] * 2


def test_browsing_filters_shows_the_card_and_adds(studio, page, adder):
    page.get_by_role("button", name="Browse").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Edition").select_option("2024")
    dialog.get_by_label("Type").select_option("undead")
    dialog.get_by_label("Lowest challenge").select_option("21")
    expect(dialog.get_by_role("status")).to_have_text("1 monster")
    expect(dialog.get_by_role("img", name="The card of Lich").first).to_be_visible()
    dialog.get_by_role("button", name="Add", exact=True).click()
    studio.wait_for_text("Lich")
    assert night_of(studio).fights[0].foes[-1].monster.edition == "2024"


def test_a_line_is_changed_where_it_stands(studio, page, adder):
    page.get_by_role("textbox", name="Number of Ghoul").press("ArrowUp")
    page.get_by_label("Rank of Ghoul").select_option("front")
    choose(page, "More for Ghoul", "Details")
    page.get_by_role("button", name="As a mob").click()
    page.get_by_role("button", name="Comes late").click()
    studio.wait_for_text("late")
    (mob,) = night_of(studio).fights[0].foes
    assert (mob.number, mob.entry.rank, mob.entry.late) == (3, "front", True)


def test_who_is_here_who_is_in_the_fight_and_who_is_surprised(studio, page, adder):
    page.get_by_role("group", name="Here tonight").get_by_text("Doris").click()
    page.get_by_role("button", name="In this fight").click()
    page.get_by_role("group", name="In this fight").get_by_text("Doris").click()
    page.get_by_role("button", name="The monsters", exact=True).click()
    studio.wait_for_text("surprised")
    first, second = night_of(studio).fights
    assert (len(first.heroes), len(second.heroes)) == (2, 1)
    assert first.surprised == {"Ghoul A", "Ghoul B"}


def test_a_fight_is_copied_renamed_moved_and_deleted(studio, page, adder):
    menu = "Rename, move, copy or delete this fight"
    choose(page, menu, "Make a copy")
    expect(page.get_by_label("The fight’s name")).to_be_focused()
    page.keyboard.type("The crypt")
    choose(page, menu, "Move down")
    choose(page, menu, "Move up")
    choose(page, menu, "Move up")
    page.get_by_role("link", name="The ford").click()
    choose(page, menu, "Delete")
    page.get_by_label("Notes, for you only").fill("Done.")
    studio.wait_for_text("Done.")
    assert [fight.name for fight in night_of(studio).fights] == ["The crypt", "The barrow"]


def test_a_wandering_table_shows_the_die_that_its_weights_give(studio):
    page = studio.open(NIGHT, at="file=night.yaml&view=wandering&index=0")
    adder = page.get_by_role("combobox", name="Add a row")
    adder.fill("1d6 gob")
    adder.press("Enter")
    weight = page.get_by_role("textbox", name="Weight of 1d6 Goblins")
    weight.fill("4")
    expect(page.get_by_role("heading", name="Roll 1d6")).to_be_visible()
    expect(weight).to_be_focused()
    expect(page.locator(".faces")).to_have_text(["1", "2–5", "6"])


@pytest.mark.parametrize("locale", ["sv-SE"])
def test_a_fight_on_the_board_shows_nothing_of_5e(studio):
    page = studio.open(BOARD)
    adder = page.get_by_role("combobox", name="Lägg till monster")
    adder.fill("tre svart")
    expect(page.get_by_role("option").filter(has_text="SMI 13 · KP 9")).to_be_visible()
    adder.press("Enter")
    studio.wait_for_text("5 Svartalfer")
    for word in ("CR", "XP", "Svårighet", "Hjältarna"):
        expect(page.locator(".fight")).not_to_contain_text(word)


def test_a_new_fight_is_ready_for_its_monsters(studio, page, adder):
    page.get_by_role("button", name="New fight").click()
    expect(adder).to_be_focused()
    page.keyboard.type("3 gob\nogre\n")
    page.get_by_role("button", name="Goblin CR").click()
    page.get_by_role("textbox", name="Hit points").fill("5, 6, 9")
    expect(page.get_by_role("button", name="Goblin CR")).to_contain_text("HP 5–9")
    assert names_in(night_of(studio).fights[2]) == ["Goblin"] * 3 + ["Ogre"]


def test_rows_that_are_typed_without_a_pause_all_reach_a_new_table(studio):
    page = studio.open(NIGHT)
    page.get_by_role("button", name="New table").click()
    page.keyboard.type("ogre\n")
    page.get_by_role("button", name="A row with no monsters").click()
    page.keyboard.type("Distant bells.")
    studio.wait_for_text("Distant bells.")
    studio.wait_for_text("- Ogre")
    assert len(night_of(studio).wandering[1].table.rows) == 2
