"""What the manual's picture of the studio shows."""

from playwright.sync_api import Page

# Pixels.
WINDOW_WIDTH, WINDOW_HEIGHT = 1440, 860


def show_scene(page: Page) -> str:
    """A monster is being added to a fight of the CONFL example. Gives the words in the window."""
    page.set_viewport_size({"width": WINDOW_WIDTH, "height": WINDOW_HEIGHT})
    page.get_by_role("link", name="The queen under the hill").click()
    page.locator("#editor input[role=combobox]").fill("3 wi")
    page.get_by_role("option", name="3 Wights").first.wait_for()
    page.wait_for_selector("#pages[aria-busy=false] .sheet:nth-child(2) .page-picture")
    return " ".join(page.inner_text("body").split())
