"""The studio in a real Chromium."""

import random
import tempfile
import time
from pathlib import Path
from statistics import median

import yaml
from playwright.sync_api import Page
from studio_session import browser_page, running_studio

from benchmarks import tables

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
# The studio is left alone between keys, as when someone watches the page.
REST_MS = 400

# Both clocks run in the page, from the key to the frame that shows its result.
TIME_UNTIL_CHANGED = """async ([field, text, watched]) => {
  const state = () => document.querySelector(watched)?.outerHTML;
  const before = state();
  const start = performance.now();
  field.value = text;
  field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  do await new Promise(requestAnimationFrame);
  while (state() === before || !state());
  return performance.now() - start;
}"""
# Playwright's own waiting looks only now and then, which would add to the time.
UNTIL_SHOWN = """async (watched) => {
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(watched));
}"""
FIRST_PAGE = ".sheet img"
MATCHES = "[role=listbox]:has([role=option])"


def night(fights: int) -> str:
    chance = random.Random(1)
    others = (
        f"  - name: Fight {number}\n    monsters:\n"
        + "".join(f"      - {chance.randint(1, 5)} {foe}\n" for foe in chance.sample(FOES, 3))
        for number in range(2, fights + 1)
    )
    return PARTY + BOSS_FIGHT + "".join(others)


def bestiary() -> str:
    chance = random.Random(1)
    monsters = [
        {
            "name": f"{chance.choice(KINDS)} {chance.choice(FOES)} {number}",
            "hp": chance.randint(5, 200),
            "cr": chance.randint(1, 20),
            "actions": [{"name": "Bite", "text": "Melee Attack: +4 to hit. Hit: 5 (1d6+2)."}],
        }
        for number in range(OWN_MONSTERS)
    ]
    return yaml.safe_dump({"monsters": monsters})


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


def time_typing(page: Page, path: Path, field: str, texts: list[str], watched: str) -> list[float]:
    with running_studio(path) as address:
        page.goto(address)
        page.wait_for_selector(FIRST_PAGE)
        control = page.locator(field).first.element_handle()
        control.focus()
        times = []
        for text in texts:
            page.wait_for_timeout(REST_MS)
            times.append(page.evaluate(TIME_UNTIL_CHANGED, [control, text, watched]))
        page.goto("about:blank")
    return times


def row(work: str, times: list[float]) -> None:
    tables.row(work, f"{median(times):,.0f} ms", f"{max(times):,.0f} ms")


def in_browser(runs: int) -> None:
    with tempfile.TemporaryDirectory() as name, browser_page() as page:
        files = {
            "small.yaml": night(2),
            "large.yaml": night(100),
            "searched.yaml": f"include: monsters.yaml\n{night(2)}",
            "monsters.yaml": bestiary(),
        }
        small, large, searched, _ = (Path(name, file) for file in files)
        for file, text in files.items():
            Path(name, file).write_text(text, "utf-8")

        tables.head("The studio", "Work", "Median", "Slowest")
        openings = [time_to_open(page, small) for _ in range(runs + 1)][1:]
        row("From the command until the studio answers", [ready for ready, _ in openings])
        row("From the command to the first page", [shown for _, shown in openings])
        notes = [f"Water rises {feet} feet each round." for feet in range(2, 2 + 3 * runs)]
        for work, path in (("2 fights", small), ("100 fights", large)):
            times = time_typing(page, path, "#editor textarea", notes, FIRST_PAGE)
            row(f"From a key to the new page, in a night of {work}", times)
        times = time_typing(page, searched, "#editor [role=combobox]", QUERIES, MATCHES)
        row(f"From a key to the matches, among {OWN_MONSTERS:,} more monsters", times)
