"""Saving, undoing, and what happens when the file or the server is taken from under the page."""

import pytest
from playwright.sync_api import expect

NIGHT = """\
# Friday
title: Grave goods
heroes:
  - {name: Felix, class: Fighter 3, ac: 18, hp: 28}
encounters:
  - name: Barrow  # the first
    monsters: [2 Ghouls]
  - name: Moor
    monsters: [3 Wolves]
"""
ANOTHER_FIRST = NIGHT.replace(
    "encounters:\n", "encounters:\n  - {name: Bridge, monsters: [Troll]}\n"
)
NOTES = "#field-encounters-0-notes"


class Connection:
    """Between the page and its own server. While it is down, no request gets through."""

    def __init__(self, page):
        self.is_down = False
        self.loses_next_answer = False
        page.route("**/api/**", self._pass_on)

    def _pass_on(self, route):
        if self.loses_next_answer and "api/edit" in route.request.url:
            self.loses_next_answer = False
            route.fetch()
            route.abort()
        elif self.is_down:
            route.abort()
        else:
            route.continue_()


@pytest.fixture
def connection(page, faults):
    faults.allow("ERR_FAILED", "409")
    return Connection(page)


def expect_state(page, state):
    expect(page.locator("#saved-state")).to_have_text(state)


def test_a_run_of_typing_is_one_step_to_undo_and_redo(studio):
    page = studio.open(NIGHT)
    page.locator(NOTES).press_sequentially("Cold and wet")
    expect_state(page, "Saved")
    typed = studio.text()
    assert "notes: Cold and wet" in typed

    page.keyboard.press("Control+z")
    expect(page.locator(NOTES)).to_have_value("")
    expect(page.locator(NOTES)).to_be_focused()
    assert studio.text() == NIGHT

    page.keyboard.press("Control+Shift+z")
    expect(page.locator(NOTES)).to_have_value("Cold and wet")
    assert studio.text() == typed


def test_typing_during_a_lost_connection_is_saved_when_it_is_back(studio, connection):
    page = studio.open(NIGHT)
    page.locator(NOTES).wait_for()
    connection.is_down = True
    page.locator(NOTES).fill("Cold and wet")
    expect_state(page, "Not saved")
    expect(page.get_by_label("What you typed")).to_have_value("Cold and wet")
    assert studio.text() == NIGHT

    connection.is_down = False
    expect_state(page, "Saved")
    assert "notes: Cold and wet" in studio.text()
    expect(page.locator(".banner")).to_have_count(0)


def test_a_killed_server_is_reported_and_leaving_is_warned_of(studio, faults):
    faults.allow("net::ERR_")
    page = studio.open(NIGHT)
    page.locator(NOTES).click()
    studio.stop()
    page.keyboard.type("Cold")
    expect(page.locator(".banner")).to_contain_text("Your latest changes are not saved")
    with page.expect_event("dialog") as asked:
        # Not by closing the page, which older Playwrights can do only once.
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    expect(page.locator(NOTES)).to_have_value("Cold")


def test_an_edit_whose_answer_is_lost_is_made_once(studio, connection):
    page = studio.open(NIGHT)
    connection.loses_next_answer = True
    with page.expect_response(lambda response: response.status == 409):
        page.get_by_role("button", name="New fight").click()
    assert studio.text().count("Encounter 3") == 1
    expect_state(page, "Saved")


def test_a_change_on_disk_shows_up_and_the_view_stays_with_its_fight(studio):
    page = studio.open(NIGHT)
    page.locator(NOTES).fill("Cold")
    expect_state(page, "Saved")
    changed = ANOTHER_FIRST.replace("# the first", "# the first\n    notes: Cold")
    (studio.folder / "night.yaml").write_text(changed)
    expect(page.get_by_role("link", name="Bridge")).to_be_visible()
    expect(page.locator(".navigation [aria-current]")).to_contain_text("Barrow")

    # Neither more typing nor an undo may touch what came from the disk.
    page.keyboard.type("er")
    page.keyboard.press("Control+z")
    expect_state(page, "Saved")
    assert studio.text() == changed


def test_a_waiting_edit_never_lands_on_another_fight(studio, connection):
    page = studio.open(NIGHT)
    page.locator(NOTES).wait_for()
    connection.is_down = True
    page.locator(NOTES).fill("Cold and wet")
    expect_state(page, "Not saved")
    (studio.folder / "night.yaml").write_text(ANOTHER_FIRST)
    connection.is_down = False

    expect(page.locator(".banner")).to_contain_text("your last change was not saved")
    expect(page.get_by_label("What you typed")).to_have_value("Cold and wet")
    assert studio.text() == ANOTHER_FIRST


def test_a_waiting_edit_joins_a_change_to_something_else(studio, connection):
    page = studio.open(NIGHT)
    page.locator(NOTES).wait_for()
    connection.is_down = True
    page.locator(NOTES).fill("Cold and wet")
    expect_state(page, "Not saved")
    (studio.folder / "night.yaml").write_text(NIGHT.replace("3 Wolves", "5 Wolves"))
    connection.is_down = False

    assert "5 Wolves" in studio.wait_for_text("notes: Cold and wet")


def test_a_change_in_another_tab_shows_up(studio):
    page = studio.open(NIGHT)
    page.locator(NOTES).wait_for()
    other = page.context.new_page()
    other.goto(studio.url)
    other.locator(NOTES).fill("Cold and wet")
    expect(page.locator(NOTES)).to_have_value("Cold and wet")


def test_the_yaml_pane_keeps_the_line_ends_of_the_file(studio):
    text = NIGHT.replace("\n", "\r\n").replace("# Friday\r\n", "# Friday\n")
    page = studio.open(text)
    page.get_by_role("button", name="YAML").click()
    page.locator("#yaml").fill(NIGHT.replace("title: Grave goods", "title: Moors\npaper: a4"))
    saved = studio.wait_for_text("Moors")
    assert saved == text.replace("title: Grave goods", "title: Moors\r\npaper: a4")


def test_an_undo_leads_to_where_the_change_was_made(studio):
    page = studio.open(NIGHT)
    page.locator(NOTES).fill("Cold")
    page.get_by_role("link", name="Moor").click()
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(NOTES)).to_have_value("")
    assert studio.text() == NIGHT


def test_a_refused_change_is_never_called_saved(studio, faults):
    faults.allow("422")
    page = studio.open(NIGHT)
    (studio.folder / "night.yaml").chmod(0o444)
    page.locator(NOTES).fill("Cold")
    expect(page.locator(".banner")).to_contain_text("read-only")
    expect(page.get_by_label("What you typed")).to_have_value("Cold")
    expect_state(page, "Not saved")


def test_an_edit_that_an_alias_follows_says_so_until_it_is_undone(studio):
    page = studio.open("heroes:\n- {name: Ada, class: Bard 2, hp: &hp 9}\n- {name: Bo, hp: *hp}\n")
    page.locator("#field-heroes-0-hp").fill("12")
    expect(page.get_by_role("alert")).to_contain_text("it changed here too: Bo.")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#field-heroes-1-hp")).to_have_value("9")
    expect(page.get_by_role("alert")).to_be_empty()
