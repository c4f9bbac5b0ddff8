"""Writes the benchmark's inputs, for Frayprint and for Typst.

usage, in tools/: python -m benchmarks.workloads 5e-bits-monsters.json FOLDER
"""

import json
import random
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import fontpkg_fira_sans_condensed
import fontpkg_zilla_slab
import xlsxwriter
import yaml

from benchmarks.flat_monsters import Monster, flatten
from benchmarks.measuring import BASELINE
from frayprint.resources import DATA, TEMPLATES

EXAMPLES = DATA / "examples"
FEW = ["Goblin", "Skeleton", "Wight", "Wolf", "Orc", "Ogre", "Owlbear", "Adult Red Dragon", "Lich"]
CLASSES = ["Fighter", "Bard", "Paladin", "Wizard", "Cleric", "Rogue"]
PAGES_OF_OUR_RULES = 4
# What Markdown or Typst would take for markup.
MARKUP = re.compile(r"[\\*_#$@<>\[\]`~]")

# A file's name and text.
Files = Iterator[tuple[str, str]]


def tenfold(monsters: list[Monster]) -> list[Monster]:
    return [one | {"name": f"{one['name']} {n}"} for n in range(10) for one in monsters]


def few(monsters: list[Monster]) -> list[Monster]:
    return [monster for monster in monsters if monster["name"] in FEW]


def decks(monsters: list[Monster]) -> Files:
    for size, deck in (("9", few(monsters)), ("334", monsters)):
        yield f"deck-{size}.json", json.dumps(deck)
        yield f"flat-{size}.json", json.dumps(list(map(flatten, deck)), ensure_ascii=False)
    yield "deck-3340.json", json.dumps(tenfold(monsters))


def night(encounters: list[list[str]], **more: str) -> str:
    heroes = [
        {
            "name": f"Hero {n}",
            "class": calling,
            "ac": 12 + n,
            "rank": "back" if n in (1, 3) else "front",
        }
        for n, calling in enumerate(CLASSES)
    ]
    fights = [
        {"name": f"Fight {n}", "setting": "hill", "monsters": foes}
        for n, foes in enumerate(encounters, 1)
    ]
    return yaml.safe_dump({"heroes": heroes, "encounters": fights, **more})


def board_night(fights: int) -> str:
    """The demo's night for the board, with its foes met in ever new numbers."""
    chance = random.Random(1)
    demo = yaml.safe_load((EXAMPLES / "hamnkvarteren.yaml").read_text("utf-8"))
    names = [monster["namn"] for monster in demo["monster"]]
    demo["strider"] = [
        {
            "namn": f"Strid {n}",
            "monster": [f"{chance.randint(1, 4)} {name}" for name in chance.sample(names, 2)],
        }
        for n in range(1, fights + 1)
    ]
    return yaml.safe_dump(demo, allow_unicode=True)


def nights(monsters: list[Monster]) -> Files:
    chance = random.Random(1)
    names = [monster["name"] for monster in monsters]
    yield "night.yaml", night([["Wight", "3 Skeleton"], ["7 Wolf", "2 Scout"]])
    for count in (10, 30, 100, 1000):
        encounters = [
            [f"{chance.randint(1, 5)} {name}" for name in chance.sample(names, 3)]
            for _ in range(count)
        ]
        yield f"night-{count}.yaml", night(encounters)
    for count in (2, 100, 1000):
        yield f"board-{count}.yaml", board_night(count)


def rules_text(monsters: list[Monster], name: str, section: str, entry: str) -> str:
    """The last three are how a heading or a paragraph is written, with braces for its texts."""

    def written(pattern: str, *texts: str) -> str:
        return pattern.format(*(MARKUP.sub(r"\\\g<0>", text) for text in texts))

    blocks = []
    for monster in monsters:
        blocks.append(written(name, monster["name"]))
        for part in monster["sections"]:
            blocks.append(written(section, part["title"]))
            blocks += [written(entry, one["name"], one["text"]) for one in part["entries"]]
    return "\n\n".join(blocks) + "\n"


def books(monsters: list[Monster]) -> Files:
    flat = list(map(flatten, monsters))
    yield "book-style.typ", (BASELINE / "book.typ").read_text("utf-8")
    for size, chosen in (("334", flat), ("3340", tenfold(flat))):
        markdown = rules_text(chosen, "## {}", "### {}", "***{}.*** {}")
        markup = rules_text(chosen, "= {}", "== {}", "*_{}._* {}")
        for stem, justify in ((f"book-{size}", "false"), (f"justified-{size}", "true")):
            front = f"---\ntitle: Monsters\ncolumns: 2\njustify: {justify}\n---\n"
            yield f"{stem}.md", front + markdown
            rule = f'#show: book.with(title: "Monsters", justify: {justify})'
            yield f"{stem}.typ", f'#import "book-style.typ": book\n{rule}\n{markup}'


def handouts() -> Files:
    """Our own rules over and over, with their tables, figures and template."""
    chapter = (TEMPLATES / "handouts" / "en" / "confl.md").read_text("utf-8").split("---\n", 2)[2]
    for pages in (6, 60, 600):
        yield f"handout-{pages}.md", chapter * round(pages / PAGES_OF_OUR_RULES)


def note(monster: Monster, number: int) -> str:
    block = {
        "name": f"Note {number}",
        "hp": monster["hit_points"],
        "actions": [
            {"name": action["name"], "desc": action["desc"]}
            for action in monster.get("actions", [])
        ],
    }
    return f"Some lore.\n\n```statblock\n{yaml.dump(block, Dumper=yaml.CSafeDumper)}```\n"


def vaults(monsters: list[Monster]) -> Files:
    for count in (500, 5000):
        for n in range(count):
            yield f"vault-{count}/{n // 100}/{n}.md", note(monsters[n % len(monsters)], n)
        yield f"vault-{count}.yaml", night([["3 Note 7"], ["Note 499"]], include=f"vault-{count}")


def stat_block(flat: Monster) -> str:
    """As it is copied from a PDF."""
    lines = [
        flat["name"],
        flat["subtitle"],
        f"Armor Class {flat['ac']}",
        f"Hit Points {flat['hp']}",
        f"Speed {flat['speed'].removeprefix('walk ')}",
        "STR DEX CON INT WIS CHA",
        " ".join(f"{score} ({(score - 10) // 2:+d})" for score in flat["abilities"]),
        f"Challenge {flat['cr']}",
    ]
    for part in flat["sections"]:
        lines += [part["title"], *(f"{one['name']}. {one['text']}" for one in part["entries"])]
    return "\n".join(lines) + "\n"


def write_workbook(path: Path, flat: list[Monster]) -> None:
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet("Monsters")
        sheet.write_row(0, 0, ["Name", "AC", "HP", "CR", "Actions"])
        for row, monster in enumerate(flat, 1):
            actions = "\n".join(
                f"{one['name']}: {one['text']}"
                for part in monster["sections"]
                if part["title"] == "Actions"
                for one in part["entries"]
            )
            cells = [monster[key] for key in ("name", "ac", "hp", "cr")]
            sheet.write_row(row, 0, [*cells, actions])


def copy_fonts(folder: Path) -> None:
    """Typst gets only the fonts that each piece of work uses."""
    fira = fontpkg_fira_sans_condensed.ROOT / "files"
    for name, bold in (("fonts", "Bold"), ("book-fonts", "SemiBold")):
        (folder / name).mkdir(exist_ok=True)
        for weight in ("Regular", "Italic", bold, f"{bold}Italic"):
            shutil.copy(fira / f"FiraSansCondensed-{weight}.ttf", folder / name)
    shutil.copy(fontpkg_zilla_slab.ROOT / "files" / "ZillaSlab-Bold.ttf", folder / "book-fonts")


def write_workloads(source: Path, folder: Path) -> None:
    monsters = json.loads(source.read_text("utf-8"))
    for files in (decks(monsters), nights(monsters), books(monsters), handouts(), vaults(monsters)):
        for name, text in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, "utf-8")
    flat = list(map(flatten, monsters))
    for chosen in (few(flat), flat, tenfold(flat)):
        size = len(chosen)
        (folder / f"blocks-{size}.txt").write_text("\n".join(map(stat_block, chosen)), "utf-8")
        write_workbook(folder / f"workbook-{size}.xlsx", chosen)
    shutil.copytree(EXAMPLES / "adventure", folder / "adventure", dirs_exist_ok=True)
    copy_fonts(folder)


if __name__ == "__main__":
    write_workloads(*map(Path, sys.argv[1:3]))
