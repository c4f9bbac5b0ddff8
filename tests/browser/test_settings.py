"""House rules, paper and printing, and other files, as a GM uses them."""

import pytest
import yaml
from playwright.sync_api import expect

from helpers.running import write

PARTY = "# Our table\nheroes:\n  - {name: Doris, class: Paladin 5}\n"
BOARD_PARTY = "heroes:\n  - {name: Geran, dexterity: 14, combat_skill: 13}\n"
VAULT = """\
monsters: [{name: Mire hag, hp: 30, ac: 13}]
encounters:
  - {name: The ford, monsters: [3 Goblins]}
  - {name: The mill, monsters: [Ogre]}
"""


def open_view(studio, content, view):
    studio.open(content, at=f"file=night.yaml&view={view}")
    return studio.page.locator("#editor")


def saved(studio, part):
    return yaml.safe_load(studio.wait_for_text(part))


def wait_until_it_is(studio, text):
    store = studio.page.evaluate_handle("async () => (await import('./store.js')).store")
    is_saved = "([store, text]) => store.opened.saved.text === text"
    studio.page.wait_for_function(is_saved, arg=[store, text])
    assert studio.text() == text


def test_a_rule_is_changed_and_restored_without_a_trace(studio):
    editor = open_view(studio, PARTY, "rules")
    level = editor.get_by_label("Spell level for an O", exact=True)
    expect(level).to_have_attribute("placeholder", "1")
    level.fill("3")
    assert saved(studio, "3")["rules"] == {"confl": {"ouch_spell_level": 3}}
    expect(editor).to_contain_text("You have changed one rule.")
    editor.get_by_role("button", name="Restore to 1").click()
    expect(editor).to_contain_text("You play by the book.")
    expect(level).to_have_value("")
    wait_until_it_is(studio, PARTY)


def test_rules_that_are_typed_in_swedish_show_as_the_right_choices(studio):
    rules = (
        "regler:\n  bräde:\n    överraskning från: Smidighet\n"
        "    fint i försvar: Ja\n    handlingar: {fly: fri}\n"
    )
    editor = open_view(studio, BOARD_PARTY + rules, "rules")
    expect(editor.get_by_role("button", name="Dexterity", exact=True, pressed=True)).to_be_visible()
    expect(editor.get_by_label("Feints in defence", exact=True)).to_be_checked()
    flee = editor.get_by_role("group", name="Flee", exact=True)
    expect(flee.get_by_role("button", pressed=True)).to_have_text("Free")
    expect(editor).not_to_contain_text("Edition")
    flee.get_by_role("button", name="Complex").click()
    assert "flee" not in studio.wait_for_text("omplex")


def test_an_included_files_rule_is_the_one_to_differ_from(studio):
    write("rules: {confl: {spare_unconscious: yes, ouch_spell_level: 4}}\n", "club.yaml")
    editor = open_view(studio, PARTY + "include: club.yaml\n", "rules")
    expect(editor.get_by_label("Spell level for an O")).to_have_attribute("placeholder", "4")
    editor.get_by_label("Spare the unconscious", exact=True).uncheck()
    assert saved(studio, "spare")["rules"] == {"confl": {"spare_unconscious": False}}


def test_a_second_system_is_turned_on(studio):
    editor = open_view(studio, PARTY, "rules")
    expect(editor.get_by_role("button", name="Late night fighting", pressed=True)).to_be_visible()
    editor.get_by_role("button", name="The initiative board").click()
    assert saved(studio, "board")["systems"] == ["confl", "board"]
    expect(editor.get_by_role("heading", name="The initiative board")).to_be_visible()


def test_a_bad_value_has_its_problem_and_a_misspelt_key_can_be_mended(studio):
    editor = open_view(studio, PARTY + "rules: {confl: {protectors: many, xyz: 30}}\n", "rules")
    protectors = editor.get_by_label("Protectors", exact=True)
    editor.get_by_label("Use xyz as").select_option(label="Speed to switch at once")
    assert saved(studio, "quick_speed")["rules"]["confl"]["quick_speed"] == 30
    expect(protectors).to_have_attribute("aria-invalid", "true")
    protectors.fill("1")
    expect(protectors).to_have_attribute("aria-invalid", "false")


def test_paper_goes_in_the_file_and_print_options_do_not(studio):
    editor = open_view(studio, PARTY, "paper")
    editor.get_by_role("button", name="Tarot").click()
    editor.get_by_label("Bleed, in mm").fill("1,5")
    editor.get_by_label("Black and grey only").check()
    editor.get_by_role("button", name="Letter").click()
    assert studio.wait_for_text("letter").replace("paper: letter\n", "") == PARTY
    options = studio.page.evaluate("async () => (await import('./store.js')).store.options")
    assert options == {"card_size": "tarot", "bleed": "1.5", "mono": True}


def test_a_list_is_typed_row_by_row(studio):
    editor = open_view(studio, PARTY, "paper")
    editor.get_by_role("button", name="Fonts for other alphabets").click()
    editor.get_by_label("Extra fonts", exact=True).last.press_sequentially("a, b.ttf")
    editor.get_by_label("Extra fonts 2").press_sequentially("c.ttf")
    assert saved(studio, "c.ttf")["fonts"] == ["a, b.ttf", "c.ttf"]
    editor.get_by_role("button", name="Remove a, b.ttf").click()
    expect(editor.locator("input#field-fonts")).to_have_value("c.ttf")


def test_a_vault_is_used_and_one_of_its_fights_is_fetched(studio):
    (studio.folder / "Vault").mkdir()
    write(VAULT, "Vault/marsh.yaml")
    editor = open_view(studio, PARTY, "files")
    editor.get_by_role("button", name="Use Vault").click()
    expect(editor.get_by_role("article", name="Vault")).to_contain_text("1 monster · 2 fights")
    editor.get_by_role("button", name="The mill: Play tonight").click()
    assert "Ogre" not in studio.wait_for_text("The mill")
    expect(editor.get_by_role("button", name="The mill: ✓ Picked")).to_be_visible()
    editor.get_by_role("button", name="Stop using Vault").click()
    expect(editor.get_by_role("button", name="Use Vault")).to_be_visible()
    assert studio.text("Vault/marsh.yaml") == VAULT


@pytest.mark.parametrize("way", ["chosen", "dropped"])
def test_a_file_is_copied_into_the_folder_and_used(studio, way):
    table = "name,class,ac\nMira,Bard 3,14\n"
    editor = open_view(studio, PARTY, "files")
    if way == "chosen":
        file = {"name": "party.csv", "mimeType": "text/csv", "buffer": table.encode()}
        editor.locator("input[type=file]").set_input_files(file)
    else:
        transfer = studio.page.evaluate_handle(
            """(text) => {
                const transfer = new DataTransfer();
                transfer.items.add(new File([text], "party.csv"));
                return transfer;
            }""",
            table,
        )
        editor.locator(".drop-zone").dispatch_event("drop", {"dataTransfer": transfer})
    expect(editor.get_by_role("article", name="party.csv")).to_contain_text("1 hero")
    assert studio.text("party.csv") == table
