"""The first page, and writing a handout beside its pages."""

import re

from PIL import Image
from playwright.sync_api import expect

import frayprint
from helpers.running import write

NIGHT = "title: The ford\nmonsters: [{name: Ford troll, hp: 31}]\n"
HEAD = "---\ntitle: Duels  # for Tuesday\n---\n\n"


def tool(page, name):
    return page.get_by_role("toolbar").get_by_role("button", name=name, exact=True)


def text_field(page):
    return page.get_by_role("textbox", name="Text", exact=True)


def test_an_example_is_made_once_beside_the_folders_files_which_can_be_opened(studio):
    write(NIGHT, "the-ford.yaml")
    page = studio.open()
    page.get_by_role("radio", name="2014").check()
    page.get_by_label("Name of the night").fill("The ford")
    page.get_by_role("button", name="Start from an example").dblclick()
    expect(page.get_by_role("link", name="Ambush on the road")).to_be_visible()
    assert "edition: 2014\npaper: a4\n" in studio.text("the-ford-2.yaml")
    assert len(list(studio.folder.glob("*.yaml"))) == 2
    assert studio.text("the-ford.yaml") == NIGHT

    page.get_by_role("banner").get_by_role("button", name="Open").click()
    page.get_by_role("button", name="the-ford.yaml").click()
    expect(page.get_by_role("link", name="Ford troll")).to_be_visible()


def test_the_toolbar_writes_markdown_and_leaves_the_settings_and_line_ends(studio):
    page = studio.open(f"{HEAD}Rules\n".replace("\n", "\r\n"), "duels.md")
    expect(text_field(page)).to_have_value("Rules\n")
    text_field(page).press("Control+Home")
    tool(page, "Heading").click()
    tool(page, "Box").click()
    page.keyboard.type("Luck")
    page.keyboard.press("Control+End")
    tool(page, "Page break").click()
    page.keyboard.press("Control+b")
    page.keyboard.type("Go")
    body = "## Rules\n\n::: sidebar Luck\nThe text of the box.\n:::\n\n\\page\n\n**Go**"
    assert studio.wait_for_text("**Go**", "duels.md") == (HEAD + body).replace("\n", "\r\n")
    expect(page.locator("#print")).to_have_text("Print 2 pages")

    Image.new("RGB", (60, 40), "teal").save("old map.png")
    page.locator("#handout-picture").set_input_files("old map.png")
    studio.wait_for_text("![Caption](<old map-2.png>)", "duels.md")
    tool(page, "Stat block").click()
    page.keyboard.type("wight\n")
    studio.wait_for_text('{{ statblock("Wight") }}', "duels.md")


def test_a_problem_is_shown_at_its_line_and_the_night_can_mend_it(studio):
    write(NIGHT)
    line = '{{ statblock("Ford troll") }}'
    page = studio.open(f"{HEAD}First.\n\n{line}\n\nLast.\n", "duels.md")
    expect(page.locator("#editor mark")).to_have_text(line)
    page.get_by_role("button", name="Show me").click()
    assert page.evaluate("getSelection().toString()") == line

    page.get_by_label("house rules from").select_option(label="The ford")
    expect(page.locator("#editor mark")).to_have_count(0)
    expect(page.locator("#print")).to_have_text("Print 1 page")


def test_the_built_in_rules_are_a_start_that_draws_on_the_night(studio):
    page = studio.open(NIGHT)
    page.get_by_role("link", name="Handouts").click()
    page.get_by_role("button", name="Make a copy to rewrite").click()
    expect(text_field(page)).to_have_value(re.compile("## Ranks and groups"))
    expect(page.get_by_label("house rules from")).to_have_value("night.yaml")
    page.get_by_label("Title", exact=True).fill("Our rules")
    studio.wait_for_text("title: Our rules\n", "late-night-fighting.md")
    page.get_by_role("button", name="Back to The ford").click()
    expect(page.get_by_role("button", name="Our rules")).to_be_visible()


def test_settings_that_cannot_be_read_are_mended_in_the_text(studio):
    page = studio.open("---\ntitle: [Duels\n---\nText.\n", "duels.md")
    text_field(page).fill("---\ntitle: Duels\n---\nText.\n")
    expect(page.locator("#print")).to_have_text("Print 1 page")
    page.keyboard.type("More.")
    assert studio.wait_for_text("More.", "duels.md") == "---\ntitle: Duels\n---\nText.\nMore."


def test_a_handout_takes_any_trim_size_and_a_bleed(studio):
    page = studio.open(f"{HEAD}Rules\n", "duels.md")
    page.get_by_text("Settings", exact=True).click()
    page.get_by_role("textbox", name="Paper").fill("6x9in")
    page.get_by_role("textbox", name="Gutter").fill("5")
    assert "paper: 6x9in\n" in studio.wait_for_text("gutter: 5", "duels.md")
    page.locator("#print").click()
    expect(page.get_by_role("dialog").get_by_role("textbox", name="Bleed")).to_be_visible()


def test_a_handout_draws_on_the_night_of_its_own_name(studio):
    write(NIGHT, "ford.yaml")
    page = studio.open('{{ statblock("Ford troll") }}', "ford.md")
    expect(page.locator("#handout-night")).to_have_value("ford.yaml")
    expect(page.get_by_role("img", name="Page 1 of 1")).to_be_visible()
    page.locator("#handout-night").select_option("")
    expect(page.locator("#handout-problems")).to_contain_text("Ford troll")


def test_the_toolbar_writes_a_books_markdown_which_prints_as_meant(studio):
    write("heroes: {Ada: Bard 2}\nencounters: [{name: Rats!, monsters: [2 Rats]}]\n", "mill.yaml")
    headings = "## The *old* pit\n\n```\n# No heading\n```\n\n## Up the ladder {#loft}\n\n"
    page = studio.open(f"{HEAD}{headings}See", "mill.md")
    text_field(page).press("Control+End")
    tool(page, "Footnote").click()
    page.keyboard.type("Mind the step.")
    for heading in ("The old pit", "Up the ladder"):
        page.keyboard.press("Control+End")
        page.keyboard.type(" ")
        tool(page, "Cross reference").click()
        expect(page.locator(".handout-choices button")).to_have_count(2)
        page.get_by_role("dialog").get_by_role("button", name=heading).click()
    tool(page, "Read-aloud box").click()
    page.keyboard.type("It creaks.")
    page.keyboard.press("Control+End")
    tool(page, "Fight").click()
    page.get_by_role("dialog").get_by_role("button", name="Rats!").click()
    text = studio.wait_for_text('{{ encounter("Rats!") }}', "mill.md")
    assert "\n::: readaloud\nIt creaks.\n:::\n" in text

    document = frayprint.lay_out(
        frayprint.load("mill.yaml"), frayprint.HandoutRequest(source="mill.md")
    )
    svg = frayprint.export(document, "svg").decode()
    printed = " ".join(" ".join(re.findall('aria-label="(.*?)"', svg)).split())
    for words in ("The old pit (p. 1)", "Up the ladder (p. 1)", "Mind the step.", "Rats!"):
        assert words in printed
    assert not document.notes
