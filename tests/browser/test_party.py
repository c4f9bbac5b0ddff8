"""The party's table and a monster's form, in a real browser."""

import pytest
import yaml
from playwright.sync_api import expect

from helpers.running import write

EMPTY = "title: Night\nsystems: [confl]\n"
STAT_BLOCK = """Barrow Hound
Medium undead, neutral evil
Armor Class 13
Hit Points 26 (4d8 + 8)
Speed 40 ft.
Challenge 1 (200 XP)
Actions
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 9 (2d6 + 2) piercing damage.
"""
NAMED = """title: Night
heroes:
  - {name: Pip, class: Rogue}
monsters:
  - {name: Hound, ac: 12, hp: 9, cr: 1}
encounters:
  - name: Yard
    surprised: [Pip]
    monsters: [2 Hounds, Goblin]
"""


def saved(studio, part):
    return yaml.load(studio.wait_for_text(part), yaml.BaseLoader)


def paste(page, field, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    field.click()
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def type_keys(page, text):
    for place, part in enumerate(text.split("\t")):
        if place:
            page.keyboard.press("Tab")
        page.keyboard.type(part)


def test_a_party_is_typed_in_one_go(studio):
    page = studio.open(EMPTY, at="file=night.yaml&view=party")
    page.get_by_label("Name: New hero").click()
    type_keys(page, "Wendy\twi\t5\t12\t27\t11\tFelix the Bold\tf\t5\t18\nTerry\tRogue\t4\t15\t33")
    assert saved(studio, "33")["heroes"][1]["name"] == "Felix the Bold"
    assert [hero["class"] for hero in saved(studio, "33")["heroes"]] == [
        "Wizard",
        "Fighter",
        "Rogue",
    ]
    order = page.locator(".hate-order li")
    expect(order).to_have_text(["Felix the Bold", "Wendy", "Terry"])
    expect(page.locator(".hero .column-name input").first).to_have_value("Wendy")
    expect(page.locator(".party-view .is-error")).to_have_count(0)


def test_a_row_waits_for_its_name(studio):
    page = studio.open(EMPTY, at="file=night.yaml&view=party")
    page.get_by_label("Level: New hero").fill("3")
    expect(page.get_by_text("The row is saved once the hero has a name.")).to_be_visible()
    page.get_by_label("Name: New hero").fill("Pip")
    assert saved(studio, "Pip")["heroes"] == [{"name": "Pip", "level": "3"}]


def test_cells_are_pasted_with_and_without_headings(studio):
    page = studio.open(EMPTY, at="file=night.yaml&view=party")
    paste(page, page.get_by_label("Name: New hero"), "Felix\tFighter\t5\nDoris\tPaladin\t6\n")
    studio.wait_for_text("Doris")
    paste(page, page.get_by_label("Name: New hero"), "HP\tName\n44\tDoris\n9\tPip\n")
    heroes = saved(studio, "Pip")["heroes"]
    assert [(hero["name"], hero.get("level"), hero.get("hp")) for hero in heroes] == [
        ("Felix", "5", None),
        ("Doris", "6", "44"),
        ("Pip", None, "9"),
    ]


@pytest.mark.parametrize(
    ("cells", "levels"), [("5\n\n7\n", ["5", None, "7"]), ("\n\n7\n", [None, None, "7"])]
)
def test_an_empty_cell_in_a_pasted_column_keeps_the_rest_on_their_rows(studio, cells, levels):
    party = "heroes:\n  - {name: Felix}\n  - {name: Doris}\n  - {name: Pip}\n"
    page = studio.open(EMPTY + party, at="file=night.yaml&view=party")
    paste(page, page.get_by_label("Level: Felix"), cells)
    assert [hero.get("level") for hero in saved(studio, "7")["heroes"]] == levels


def test_an_empty_pasted_row_writes_nothing_of_an_included_hero(studio):
    write("Name,Class,HP\nFelix,Fighter,44\nPip,Rogue,30\n", "party.csv")
    page = studio.open(EMPTY + "include: party.csv\n", at="file=night.yaml&view=party")
    paste(page, page.get_by_label("Hit points: Felix"), "\n37\n")
    assert saved(studio, "37")["heroes"] == [{"name": "Pip", "hp": "37"}]


def test_only_the_changes_to_included_heroes_are_written(studio):
    sheet = "Name,Class,Level,HP\nFelix,Fighter,5,44\nPip,Rogue,5,30\n"
    write(sheet, "party.csv")
    page = studio.open(EMPTY, at="file=night.yaml&view=party")
    page.get_by_role("button", name="Bring the party").click()
    page.get_by_role("button", name="party.csv").click()
    page.get_by_label("Pip is here tonight").uncheck()
    page.get_by_label("Hit points: Felix").fill("51")
    changes = [{"name": "Pip", "absent": "yes"}, {"name": "Felix", "hp": "51"}]
    assert saved(studio, "51")["heroes"] == changes
    page.get_by_label("Pip is here tonight").check()
    page.get_by_label("Hit points: Felix").fill("52")
    assert saved(studio, "52")["heroes"] == [{"name": "Felix", "hp": "52"}]
    assert studio.text("party.csv") == sheet


def test_a_renamed_hero_is_renamed_in_the_fights(studio):
    page = studio.open(NAMED, at="file=night.yaml&view=party")
    page.get_by_label("Name: Pip").press("End")
    page.keyboard.type("pin")
    assert studio.wait_for_text("[Pippin]") == NAMED.replace("Pip", "Pippin")


def test_a_renamed_monster_takes_only_its_own_lines_along(studio):
    page = studio.open(NAMED, at="file=night.yaml&view=monster&index=0")
    page.get_by_label("Name", exact=True).select_text()
    page.keyboard.type("Goblin dog", delay=30)
    night = saved(studio, "2 Goblin dog")
    assert night["monsters"][0]["name"] == "Goblin dog"
    assert night["encounters"][0]["monsters"][1] == "Goblin"


def test_a_pasted_monster_shows_its_readings_and_joins_a_fight(studio):
    page = studio.open(NAMED, at="file=night.yaml&view=monster")
    paste(page, page.get_by_label("Paste a stat block"), STAT_BLOCK)
    expect(page.locator(".reading.is-whole")).to_contain_text("+4 2d6+2")
    page.get_by_label("Name: New action").click()
    type_keys(page, "Howl")
    page.get_by_label("Text: Howl").fill("Roll 1d4 rounds of fear, then add 2d6 to the tally.")
    expect(page.locator(".reading.is-partial")).to_contain_text("Not read whole")
    page.get_by_role("button", name="Add it to Yard").click()
    assert saved(studio, "Barrow Hound]")["encounters"][0]["monsters"][2] == "Barrow Hound"


def test_a_monster_is_made_from_another(studio):
    page = studio.open(NAMED, at="file=night.yaml&view=monster")
    page.get_by_role("combobox", name="Start from another monster").fill("ogre")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Strength")).to_have_attribute("placeholder", "19")
    page.keyboard.type("Old Grim")
    page.get_by_label("Hit points").fill("80")
    assert saved(studio, "80")["monsters"][1] == {
        "name": "Old Grim",
        "based_on": "Ogre",
        "hp": "80",
    }
    expect(page.locator(".is-inherited").first).to_contain_text("Greatclub")


def test_a_problem_leads_to_its_cell(studio):
    night = NAMED.replace("class: Rogue", "class: Rogue, ac: high")
    page = studio.open(night, at="file=night.yaml&view=monster&index=0")
    page.get_by_role("button", name="Show me").click()
    expect(page.get_by_label("AC: Pip")).to_be_focused()


def test_the_weapons_of_the_board_are_typed_and_reordered(studio):
    page = studio.open("title: Ford\nsystems: [board]\n", at="file=night.yaml&view=monster")
    page.get_by_label("Start from nothing").fill("Troll")
    page.keyboard.press("Enter")
    page.keyboard.type("26")
    for weapon in ("Log\t55%\t2d6", "Stone\t30%\t1d8"):
        page.get_by_label("Name: New weapon").click()
        type_keys(page, weapon)
    expect(page.locator(".reading").last).to_contain_text("1d8")
    page.locator(".stat-action .icon-button").last.click()
    page.get_by_role("menuitem", name="Move up").click()
    page.get_by_label("Text: Stone").fill("Thrown.")
    [troll] = saved(studio, "Thrown.")["monsters"]
    assert troll["hp"] == "26"
    assert [list(one.values()) for one in troll["actions"]] == [
        ["Stone", "30%", "1d8", "Thrown."],
        ["Log", "55%", "2d6"],
    ]


def test_a_new_name_is_one_step_to_undo(studio):
    page = studio.open(NAMED, at="file=night.yaml&view=party")
    page.get_by_label("Name: Pip").press("End")
    page.keyboard.type("pa")
    studio.wait_for_text("[Pippa]")
    page.keyboard.press("ControlOrMeta+z")
    assert studio.wait_for_text("[Pip]") == NAMED


def test_a_hero_and_a_monster_leave_the_fights_in_one_step(studio):
    page = studio.open(NAMED, at="file=night.yaml&view=monster&index=0")
    page.locator(".monster-head button").first.click()
    page.get_by_text("Remove the monster").click()
    expect(page.locator(".banners")).to_contain_text("Hound is removed, from the fights")
    assert "Hound" not in studio.wait_for_text("[Goblin]")
    page.keyboard.press("ControlOrMeta+z")
    assert studio.wait_for_text("2 Hounds") == NAMED
    expect(page.locator(".monster-head input")).to_have_value("Hound")
    page.goto(f"{studio.url}#file=night.yaml&view=party")
    page.locator("td.column-more button").click()
    page.get_by_text("Remove the hero").click()
    expect(page.locator(".banners")).to_contain_text("Pip is removed")
    page.goto(f"{studio.url}#file=night.yaml&view=fight&index=0")
    page.locator(".adder input").first.fill("3 ghouls, ogre")
    page.keyboard.press("Enter")
    text = studio.wait_for_text("Ogre")
    assert "3 Ghouls" in text and "Pip" not in text


def test_a_new_troll_of_the_board_has_nothing_of_5e(studio):
    night = "systems: [board]\nencounters:\n  - name: Bridge\n"
    page = studio.open(night, at="file=night.yaml&view=fight&index=0")
    page.locator(".adder input").first.fill("Troll")
    page.locator(".is-making").click()
    studio.wait_for_text("armour: 0")
    found = page.request.get(f"{studio.url}api/readings?name=night.yaml&monster=0").json()
    assert found["game"] == "board" and not any(found["inherited"].values())
