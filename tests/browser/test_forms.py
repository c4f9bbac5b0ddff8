"""Every key can be reached by a form, and each kind of control edits the file."""

import re

import yaml
from playwright.sync_api import expect

from frayprint.studio.forms import Forms

NIGHT = """\
systems: [confl, board]
heroes:
  - {name: Doris, class: Paladin 5, dexterity: 12}
monsters:
  - name: Hag
    hp: 30
    dexterity: 10
    actions: [{name: Claw, text: "+4, 1d6", hands: 1}]
    spells: [Fireball]
encounters:
  - {name: Ford, monsters: [Hag]}
wandering:
  - {name: Moor, rows: [Wolf, Ogre]}
rules:
  board: {own_actions: [{name: Drink, kind: simple}]}
"""
# For each record, the view that has one and its path.
PLACES = {
    "Hero": ("party", "heroes-0"),
    "Monster": ("monster", "monsters-0"),
    "Action": ("monster", "monsters-0-actions-0"),
    "Spell": ("monster", "monsters-0-spells-0"),
    "Encounter": ("fight", "encounters-0"),
    "Entry": ("fight", "encounters-0-monsters-0"),
    "WanderingTable": ("wandering", "wandering-0"),
    "WanderingRow": ("wandering", "wandering-0-rows-0"),
    "ConflSettings": ("rules", "rules-confl"),
    "Areas": ("rules", "rules-confl-areas"),
    "Volleys": ("rules", "rules-confl-volleys"),
    "Chase": ("rules", "rules-confl-chase"),
    "XpBudgets": ("rules", "rules-confl-difficulty"),
    "BoardSettings": ("rules", "rules-board"),
    "Costs": ("rules", "rules-board-costs"),
    "OwnAction": ("rules", "rules-board-own_actions-0"),
}
# The ids that a view has as its folds are opened one by one.
IDS_IN_VIEW = """async (route) => {
    const { store } = await import("./store.js");
    const ids = new Set();
    const closed = '#editor button[aria-expanded="false"]:not([aria-haspopup])';
    const opened = new Set();
    store.go(route);
    for (;;) {
        await Promise.resolve();
        for (const element of document.querySelectorAll("#editor [id]")) ids.add(element.id);
        const next = [...document.querySelectorAll(closed)].findLast((one) => !opened.has(one.id));
        if (!next) return [...ids];
        opened.add(next.id);
        next.click();
    }
}"""


def test_every_key_has_a_control_in_some_view(studio):
    records = Forms("en").records
    assert set(records) == {*PLACES, "Scenario", "HouseRules", "FrontMatter"}
    page = studio.open(NIGHT, at="file=night.yaml&view=rules")
    expect(page.get_by_role("heading", name="Late night fighting")).to_be_visible()
    views = {view for view, _ in PLACES.values()} | {"paper"}
    ids = set().union(*(page.evaluate(IDS_IN_VIEW, {"view": view, "index": 0}) for view in views))
    # The party's table names its cells in its own way.
    ids |= {re.sub(r"^hero-[^-]+-", "field-heroes-0-", id_) for id_ in ids}
    wanted = [
        f"field-{path}-{field.key}"
        for record, (_, path) in PLACES.items()
        for field in records[record]
    ]
    wanted += [f"field-{field.key}" for field in records["Scenario"] if field.key != "include"]
    missing = [one for one in wanted if not any(f"{id_}-".startswith(f"{one}-") for id_ in ids)]
    assert not missing, " ".join(missing)


def test_pairs_and_records_are_added_by_keyboard(studio):
    page = studio.open(NIGHT, at="file=night.yaml&view=rules")
    page.get_by_role("button", name="Volleys", exact=True).click()
    page.get_by_placeholder("Add a row…").fill("tundra of glass")
    page.keyboard.press("Tab")
    page.keyboard.type("3d12")
    rules = yaml.safe_load(studio.wait_for_text("3d12"))["rules"]
    assert rules["confl"] == {"volleys": {"terrains": {"tundra of glass": "3d12"}}}

    page.get_by_label("Actions of your own: add").fill("Pray")
    page.keyboard.press("Enter")
    expect(page.locator("#field-rules-board-own_actions-1-kind")).to_be_focused()
    page.keyboard.press("Space")
    rules = yaml.safe_load(studio.wait_for_text("free"))["rules"]
    assert rules["board"]["own_actions"][1] == {"name": "Pray", "kind": "free"}


def test_a_problem_is_fixed_at_its_field_with_one_click(studio):
    page = studio.open(NIGHT + "paper: leter\n", at="file=night.yaml&view=paper")
    page.locator("#editor .field").filter(has_text="leter").locator(".fix").click()
    studio.wait_for_text("paper: letter")
    expect(page.get_by_role("button", name="Letter", pressed=True)).to_be_visible()
