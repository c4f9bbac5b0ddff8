"""A new game master goes from an empty folder to a printed night, with no manual."""

from contextlib import closing

import pypdfium2
import pytest
from playwright.sync_api import expect

import frayprint
from frayprint.studio.studio_words import studio_words

LOCALES = {"en-US": ("en", "game-night.yaml", 612), "sv-SE": ("sv", "spelkväll.yaml", 595)}
# Name, class, level and AC; or name, profession, Dexterity and skill.
PARTIES = {
    "confl": [("Ada", "Fighter", "3", "18"), ("Bram", "Cleric", "3", "16")],
    "board": [("Ada", "Krigare", "12", "14"), ("Bram", "Tjuv", "15", "11")],
}
# Clicks, or presses of Tab, Enter and the arrows: all but the typing of names and numbers.
MOST_STEPS = {"mouse": 17, "keyboard": 40}
MOST_TABS_TO_A_CONTROL = 12


class Mouse:
    def __init__(self, page):
        self.page = page
        self.steps = 0

    def use(self, control):
        control.click()
        self.steps += 1

    def type(self, field, text):
        expect(field).to_be_visible()
        if not has_focus(field):
            self.reach(field)
        self.page.keyboard.type(text)

    reach = use_previous = use

    def choose_board(self, radio):
        self.use(radio)

    def take_offer(self, offer):
        self.use(offer)

    def next_hero(self):
        """The empty row is simply clicked."""

    def ask_to_print(self):
        self.use(self.page.locator("#print"))


class Keyboard(Mouse):
    def press(self, key):
        self.page.keyboard.press(key)
        self.steps += 1

    def reach(self, control, key="Tab"):
        expect(control).to_be_enabled()
        for _ in range(MOST_TABS_TO_A_CONTROL):
            if has_focus(control):
                return
            self.press(key)
        pytest.fail(f"{control} is too far away")

    def use(self, control):
        self.reach(control)
        self.press("Enter")

    def use_previous(self, control):
        self.reach(control, "Shift+Tab")
        self.press("Enter")

    def choose_board(self, radio):
        self.reach(self.page.get_by_role("radio", checked=True))
        self.reach(radio, "ArrowLeft")

    def take_offer(self, offer):
        expect(offer).to_have_attribute("aria-selected", "true")
        self.press("Enter")

    def next_hero(self):
        self.press("Enter")

    def ask_to_print(self):
        self.press("Control+p")


def has_focus(control):
    return control.evaluate("control => control === document.activeElement")


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("system", PARTIES)
@pytest.mark.parametrize("means", MOST_STEPS)
def test_from_an_empty_folder_to_a_printed_night(studio, means, system, locale):
    language, name, paper_width = LOCALES[locale]
    page = studio.open()
    user = Mouse(page) if means == "mouse" else Keyboard(page)

    def button(key):
        return page.get_by_role("button", name=studio_words(language)[key], exact=True)

    if system == "board":
        user.choose_board(page.get_by_role("radio", name="Drakar och Demoner"))
    user.use(button("start.empty"))

    for row, hero in enumerate(PARTIES[system]):
        cells = page.locator("tr.hero").nth(row).locator("input[type=text]")
        for column, text in enumerate(hero):
            user.type(cells.nth(column), text)
        user.next_hero()
    user.use(button("party.first_fight"))

    typed, foe = ("3 wi", "Wight") if system == "confl" else ("3 rövare", "Rövare")
    user.type(page.locator("#editor input[role=combobox]"), typed)
    user.take_offer(page.get_by_role("listbox").get_by_role("option", name=foe).first)
    if system == "board":
        user.type(page.locator("#field-monsters-0-hp"), "11")
        user.type(page.locator("#field-monsters-0-dexterity"), "10")

    user.ask_to_print()
    expect(page.locator(".print-advice")).to_contain_text("100")
    download = button("shell.download_pdf")
    expect(download).to_be_enabled()
    with page.expect_download() as saving:
        user.use_previous(download)

    printed = saving.value.path().read_bytes()
    assert printed == frayprint.export(frayprint.lay_out(frayprint.load(name)))
    with closing(pypdfium2.PdfDocument(printed)) as pdf:
        text = "".join(sheet.get_textpage().get_text_range() for sheet in pdf)
        assert round(min(pdf[0].get_size())) == paper_width
    assert [word for word in ("Ada", "Bram", f"{foe} A") if word not in text] == []
    assert user.steps <= MOST_STEPS[means]
