"""The studio in a real Chromium."""

import random
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

import yaml
from playwright.sync_api import ElementHandle, Page
from studio_session import browser_page, running_studio

from benchmarks import tables
from frayprint.resources import DATA, TEMPLATES

PARTY = """\
title: The drowned chapel
edition: 2014
heroes:
  - {name: Felix, class: Fighter 9, ac: 18, hp: 76, passive_perception: 13}
  - {name: Doris, class: Paladin 9, ac: 19, hp: 85, light: yes, passive_perception: 11}
  - {name: Cecilia, class: Cleric 9, ac: 18, hp: 66, spells: [Bless, Spirit Guardians]}
  - {name: Wendy, class: Wizard 9, ac: 12, rank: back, light: yes, spells: [Fire Bolt, Fireball]}
  - {name: Terry, class: Rogue 9, ancestry: Halfling, ac: 15, hp: 57, passive_perception: 15}
"""
BOSS_FIGHT = """\
encounters:
  - name: The drowned chapel
    setting: dungeon
    home_ground: monsters
    notes: Water rises a foot each round. The mage flees once the dragon is under 60 HP.
    monsters:
      - Adult Black Dragon
      - 2 Ghouls
      - {name: Goblin, count: 8, mob: yes}
      - Mage
      - {name: Brown Bear, side: heroes, summoned: yes}
"""
FOES = ["Wight", "Wolf", "Ogre", "Bandit", "Troll", "Ghast", "Scout", "Owlbear", "Priest", "Zombie"]
KINDS = ["Grave", "Marsh", "Iron", "Winter", "Ash", "Wild", "Pale", "Cave", "Storm", "Dusk"]
QUERIES = ["3 w", "3 wi", "3 win", "g", "gr", "grave o", "marsh tr", "undead", "zom", "owlbaer"]
OWN_MONSTERS = 5000
NOTES_IN_FOLDER = 100
# So many copies of the built-in rules fill 60 pages.
LONG_HANDOUT_CHAPTERS = 16
LETTER = """\
---
title: A letter from the miller
---

To whoever finds this: the water in the mill race has turned black, and the wheel turns by night.

- **The loft** is dry, and its key lies under the third step.
- **The wheel pit** is not. Bring rope.
"""
# The studio is left alone between keys, as when someone watches the page.
REST_MS = 400

# Both clocks run in the page, from the key to the frame that shows its result.
TIME_UNTIL_CHANGED = """async ([text, watched]) => {
  const state = () => document.querySelector(watched)?.outerHTML;
  const before = state();
  const start = performance.now();
  document.execCommand("insertText", false, text);
  do await new Promise(requestAnimationFrame);
  while ((state() === before || !state()) && performance.now() - start < 60_000);
  if (state() === before) throw new Error("The key changed nothing.");
  return performance.now() - start;
}"""
# Playwright's own waiting looks only now and then, which would add to the time.
UNTIL_SHOWN = """async (watched) => {
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(watched));
}"""
CARET_IN_FIRST_SENTENCE = """(field) => {
  field.selectionStart = field.selectionEnd = field.value.search(/(?<=[a-z])[.]\\s/);
}"""
# A space alone might change nothing on the page.
TYPED = ["s", " a", "n", "d", " r", "a", "i", "n"]
FIRST_PAGE = ".sheet .page-picture"
MATCHES = "[role=listbox]:has([role=option])"
TEXT_FIELD = "#editor textarea"
SEARCH_FIELD = "#editor [role=combobox]"


class Edit(NamedTuple):
    """Typing in the first text box of a file."""

    work: str
    file: str
    # The tab over the pages, if not the one that the file opens with.
    tab: str = ""
    # The page that the first sentence is on.
    page: int = 1


EDITS = [
    Edit("a night of 2 fights", "small.yaml"),
    Edit("a night of 100 fights", "large.yaml"),
    Edit("the same, with all its fights in view", "large.yaml", tab="All fights"),
    Edit("a BRP night", "board.yaml"),
    Edit(f"a night with a vault of {OWN_MONSTERS:,} notes", "with-vault.yaml"),
    Edit("a handout of one page", "letter.md"),
    Edit("the built-in rules, which are a template", "rules.md"),
    Edit("the demo's adventure, with pictures and fights", "ebb-bell.md", page=2),
    Edit("a template of 60 pages", "book.md"),
]


def night(fights: int) -> str:
    chance = random.Random(1)
    others = (
        f"  - name: Fight {number}\n    monsters:\n"
        + "".join(f"      - {chance.randint(1, 5)} {foe}\n" for foe in chance.sample(FOES, 3))
        for number in range(2, fights + 1)
    )
    return PARTY + BOSS_FIGHT + "".join(others)


def own_monsters() -> list[dict[str, object]]:
    chance = random.Random(1)
    return [
        {
            "name": f"{chance.choice(KINDS)} {chance.choice(FOES)} {number}",
            "hp": chance.randint(5, 200),
            "cr": chance.randint(1, 20),
            "actions": [{"name": "Bite", "text": "Melee Attack: +4 to hit. Hit: 5 (1d6+2)."}],
        }
        for number in range(OWN_MONSTERS)
    ]


def as_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=yaml.CSafeDumper)


def write_files(folder: Path) -> None:
    shutil.copytree(DATA / "examples" / "adventure", folder, dirs_exist_ok=True)
    monsters = own_monsters()
    rules = (TEMPLATES / "handouts" / "en" / "confl.md").read_text("utf-8")
    _, _, chapter = rules.split("---\n", 2)
    files = {
        "small.yaml": night(2),
        "large.yaml": night(100),
        "board.yaml": (DATA / "starters" / "board" / "en.yaml").read_text("utf-8"),
        "searched.yaml": f"include: monsters.yaml\n{night(2)}",
        "monsters.yaml": as_yaml({"monsters": monsters}),
        "with-vault.yaml": f"include: vault\n{night(2)}",
        "letter.md": LETTER,
        "rules.md": rules,
        "book.md": rules + chapter * (LONG_HANDOUT_CHAPTERS - 1),
    }
    for number, monster in enumerate(monsters):
        name = f"vault/{number // NOTES_IN_FOLDER}/{number}.md"
        files[name] = f"Some lore.\n\n```statblock\n{as_yaml(monster)}```\n"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def time_to_open(page: Page, path: Path) -> tuple[float, float]:
    """Milliseconds from the command until the server answers, and until a page is shown."""
    start = time.perf_counter()
    with running_studio(path) as address:
        page.goto(address, wait_until="commit")
        answered = time.perf_counter()
        page.evaluate(UNTIL_SHOWN, FIRST_PAGE)
        shown = time.perf_counter()
        page.goto("about:blank")
    return (answered - start) * 1000, (shown - start) * 1000


@contextmanager
def focused_field(page: Page, path: Path, field: str, tab: str = "") -> Iterator[ElementHandle]:
    """In a studio of its own, with the first page in view."""
    with running_studio(path) as address:
        page.goto(address)
        if tab:
            page.get_by_role("tab", name=tab).click()
        page.wait_for_selector(f"[aria-busy=false] {FIRST_PAGE}")
        control = page.locator(field).first.element_handle()
        control.focus()
        yield control
        page.goto("about:blank")


def time_key(page: Page, text: str, watched: str) -> float:
    """The text takes the place of what is selected."""
    page.wait_for_timeout(REST_MS)
    return float(page.evaluate(TIME_UNTIL_CHANGED, [text, watched]))


def time_edit(page: Page, folder: Path, edit: Edit, keys: int) -> list[float]:
    with focused_field(page, folder / edit.file, TEXT_FIELD, edit.tab) as control:
        control.evaluate(CARET_IN_FIRST_SENTENCE)
        sheet = f".sheet:nth-child({edit.page})"
        page.locator(sheet).evaluate("sheet => sheet.scrollIntoView()")
        watched = f"{sheet} .page-picture"
        page.wait_for_selector(watched)
        return [time_key(page, letter, watched) for letter in islice(cycle(TYPED), keys)]


def time_search(page: Page, path: Path) -> list[float]:
    times = []
    with focused_field(page, path, SEARCH_FIELD) as control:
        for query in QUERIES:
            control.select_text()
            times.append(time_key(page, query, MATCHES))
    return times


def row(work: str, times: list[float]) -> None:
    tables.row(work, f"{median(times):,.0f} ms", f"{max(times):,.0f} ms")


def in_browser(runs: int) -> None:
    with tempfile.TemporaryDirectory() as name, browser_page() as page:
        folder = Path(name)
        write_files(folder)
        tables.head("The studio", "Work", "Median", "Slowest")
        openings = [time_to_open(page, folder / "small.yaml") for _ in range(runs + 1)][1:]
        row("From the command until the studio answers", [ready for ready, _ in openings])
        row("From the command to the first page", [shown for _, shown in openings])
        for edit in EDITS:
            times = time_edit(page, folder, edit, keys=3 * runs)
            row(f"From a key to the new page, in {edit.work}", times)
        times = time_search(page, folder / "searched.yaml")
        row(f"From a key to the matches, among {OWN_MONSTERS:,} more monsters", times)
