"""The navigation, the pages beside the editor, the YAML pane and the print dialog."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from helpers.running import COMMAND

from .test_saving import NIGHT, NOTES, expect_state


def fights_in(page):
    return page.get_by_role("list", name="Fights").locator("a .name")


def first_page(page):
    return page.locator(".sheet .page-picture").first


def layers_of(picture):
    return picture.evaluate("picture => [...picture.children].map((layer) => layer.src)")


def wait_for_new_layer(page, picture, before):
    is_new = "([picture, old]) => [...picture.children].some((layer) => !old.includes(layer.src))"
    page.wait_for_function(is_new, arg=[picture, before])


def test_fights_are_reordered_by_keyboard_and_by_dragging(studio):
    page = studio.open(NIGHT)
    page.get_by_role("link", name="Barrow").press("Alt+ArrowDown")
    expect(fights_in(page)).to_have_text(["Moor", "Barrow"])
    expect(page.get_by_role("link", name="Barrow")).to_be_focused()
    expect_state(page, "Saved")
    assert studio.text().index("Moor") < studio.text().index("Barrow  # the first")

    page.get_by_role("link", name="Barrow").drag_to(page.get_by_role("link", name="Moor"))
    expect(fights_in(page)).to_have_text(["Barrow", "Moor"])
    expect_state(page, "Saved")
    assert studio.text() == NIGHT


def test_a_reload_and_the_back_button_keep_the_place(studio):
    page = studio.open(NIGHT)
    page.get_by_role("link", name="Moor").click()
    page.reload()
    expect(page.locator(".navigation [aria-current]")).to_contain_text("Moor")
    page.go_back()
    expect(page.locator(".navigation [aria-current]")).to_contain_text("Barrow")


def test_the_page_changes_in_place_as_one_types(studio):
    page = studio.open(NIGHT)
    picture = first_page(page).element_handle()
    before = layers_of(picture)
    page.locator(NOTES).fill("Cold and wet")
    wait_for_new_layer(page, picture, before)
    assert set(layers_of(picture)) & set(before)
    assert picture.evaluate("image => image.isConnected")


def test_far_pages_are_fetched_when_scrolled_to_and_an_edit_keeps_the_scrolling(studio):
    more = "".join(f"  - {{name: Room {number}, monsters: [Ogre]}}\n" for number in range(6))
    page = studio.open(NIGHT + more)
    page.get_by_role("tab", name="All fights").click()
    # Eight fights, and a blank sheet.
    expect(page.locator("#print")).to_have_text("Print 9 pages")
    last = page.get_by_role("img", name="page 8 of 9")
    expect(last).to_have_count(0)
    page.locator(".sheet").nth(7).scroll_into_view_if_needed()
    before = layers_of(last)
    scrolled = page.locator("#pages").evaluate("pane => pane.scrollTop")

    (studio.folder / "night.yaml").write_text(NIGHT + more.replace("Room 5", "Crypt"))
    wait_for_new_layer(page, last.element_handle(), before)
    assert page.locator("#pages").evaluate("pane => pane.scrollTop") == scrolled


def test_a_mistake_keeps_the_last_good_pages_and_leads_to_its_field(studio):
    page = studio.open(NIGHT)
    good = layers_of(first_page(page))
    (studio.folder / "night.yaml").write_text(NIGHT.replace("hp: 28", "hp: plenty"))
    expect(page.locator(".stopped")).to_contain_text("These are the last good pages")
    assert layers_of(first_page(page)) == good
    expect(page.get_by_role("link", name="Party").get_by_label("1 problem")).to_be_visible()

    page.get_by_role("button", name="Show me").click()
    expect(page.locator("#field-heroes-0-hp")).to_be_focused()


def test_text_that_cannot_be_read_opens_as_text_with_its_line_marked(studio):
    page = studio.open(NIGHT.replace("[3 Wolves]", "[3 Wolves}"))
    expect(page.locator(".line-mark").first).to_have_text("9")
    page.locator("#yaml").fill(NIGHT)
    expect(page.locator(".line-mark")).to_have_count(0)
    expect(page.locator("#yaml")).to_be_focused()
    expect(fights_in(page)).to_have_text(["Barrow", "Moor"])


def test_the_download_is_the_pdf_of_the_command(studio):
    page = studio.open(NIGHT)
    expect(page.locator("#print")).to_have_text("Print 1 page")
    page.locator("#print").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Whole night").check()
    dialog.get_by_label("Only some fights").check()
    expect(dialog.get_by_role("status")).to_have_text("Tick at least one thing to print.")
    dialog.get_by_label("2. Moor").check()
    dialog.get_by_label("Paper").select_option("letter")
    dialog.get_by_label("Black and grey only").check()
    expect(dialog.get_by_role("status")).to_have_text(re.compile(r"\d+ pages · Letter"))
    expect(dialog.locator(".print-advice")).to_contain_text("100")
    with page.expect_download() as download:
        dialog.get_by_role("button", name="Download PDF").click()

    options = ["--encounter", "2", "--paper", "letter", "--mono", "-o", "command.pdf"]
    subprocess.run([*COMMAND, "build", "night.yaml", *options], check=True, capture_output=True)
    assert download.value.suggested_filename == "night.pdf"
    assert download.value.path().read_bytes() == (studio.folder / "command.pdf").read_bytes()


def test_the_keyboard_skips_to_the_editor_and_comes_back_from_a_dialog(studio):
    page = studio.open(NIGHT)
    first_page(page).wait_for()
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the editor")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(page.get_by_role("main")).to_be_focused()

    page.locator(NOTES).press("Control+p")
    expect(page.get_by_role("button", name="Open PDF")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(NOTES)).to_be_focused()


@pytest.mark.parametrize("locale", ["sv-SE"])
def test_a_tablet_shows_the_editor_the_pages_and_the_whole_top_bar(studio):
    studio.page.set_viewport_size({"width": 768, "height": 1024})
    page = studio.open(NIGHT.replace("Grave goods", "The long and winding title " * 3))
    expect(page.get_by_role("button", name="Skriv ut 1 sida")).to_be_in_viewport(ratio=1)
    expect(first_page(page)).to_be_in_viewport()
    assert page.get_by_role("main").evaluate("main => main.scrollWidth <= main.clientWidth")
    page.get_by_role("button", name="English").click()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect_state(page, "Saved")


def test_a_bad_print_option_is_told_at_its_field(studio, faults):
    page = studio.open(NIGHT, at="file=night.yaml&view=paper")
    faults.allow("422")
    page.locator("#option-bleed").fill("99")
    expect(page.locator("#option-bleed-problems")).to_contain_text("10")
