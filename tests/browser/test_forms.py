"""Every key can be reached by a form, and each kind of control edits the file."""

import pytest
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
    actions: [{name: Claw, text: "+4, 1d6"}]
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
    "Monster": ("monster&index=0", "monsters-0"),
    "Action": ("monster&index=0", "monsters-0-actions-0"),
    "Spell": ("monster&index=0", "monsters-0-spells-0"),
    "Encounter": ("fight&index=0", "encounters-0"),
    "Entry": ("fight&index=0", "encounters-0-monsters-0"),
    "WanderingTable": ("wandering&index=0", "wandering-0"),
    "WanderingRow": ("wandering&index=0", "wandering-0-rows-0"),
    "ConflSettings": ("rules", "rules-confl"),
    "Areas": ("rules", "rules-confl-areas"),
    "Volleys": ("rules", "rules-confl-volleys"),
    "Chase": ("rules", "rules-confl-chase"),
    "XpBudgets": ("rules", "rules-confl-difficulty"),
    "BoardSettings": ("rules", "rules-board"),
    "Costs": ("rules", "rules-board-costs"),
    "OwnAction": ("rules", "rules-board-own_actions-0"),
}
OPEN_ALL = """async () => {
    const closed = '#editor button[aria-expanded="false"]:not([aria-haspopup])';
    for (let turn = 0; turn < 80 && document.querySelector(closed); turn++) {
        document.querySelector(closed).click();
        await Promise.resolve();
    }
    return [...document.querySelectorAll("#editor [id]")].map((element) => element.id);
}"""


def ids_in(studio, view, name="night.yaml"):
    """Those of the view's controls, with all its folds open."""
    page = studio.page
    page.goto("about:blank")
    page.goto(f"{studio.url}#file={name}&view={view}")
    expect(page.locator("#editor [id^=field-]").first).to_be_attached()
    return set(page.evaluate(OPEN_ALL))


def test_every_key_has_a_control_in_some_view(studio):
    records = Forms("en").records
    assert set(records) == {*PLACES, "Scenario", "HouseRules", "FrontMatter"}
    studio.open(NIGHT)
    views = {view for view, _ in PLACES.values()} | {"paper"}
    ids = set().union(*(ids_in(studio, view) for view in sorted(views)))
    wanted = [
        f"field-{path}-{field.key}"
        for record, (_, path) in PLACES.items()
        for field in records[record]
    ]
    wanted += [f"field-{field.key}" for field in records["Scenario"] if field.key != "include"]
    missing = [one for one in wanted if not any(f"{id_}-".startswith(f"{one}-") for id_ in ids)]
    assert missing == []
