"""Writes the benchmark's inputs.

usage: workloads.py 5e-bits-monsters.json FOLDER
"""

import json
import random
import shutil
import sys
from pathlib import Path
from typing import Any

import fontpkg_fira_sans_condensed
import yaml

from frayprint.resources import TEMPLATES

SMALL = [
    "Goblin",
    "Skeleton",
    "Wight",
    "Wolf",
    "Orc",
    "Ogre",
    "Owlbear",
    "Adult Red Dragon",
    "Lich",
]
CLASSES = ["Fighter", "Bard", "Paladin", "Wizard", "Cleric", "Rogue"]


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


def note(monster: dict[str, Any], number: int) -> str:
    block = {
        "name": f"Note {number}",
        "hp": monster["hit_points"],
        "actions": [
            {"name": action["name"], "desc": action["desc"]}
            for action in monster.get("actions", [])
        ],
    }
    return f"Some lore.\n\n```statblock\n{yaml.dump(block, Dumper=yaml.CSafeDumper)}```\n"


def main(source: str, target: str) -> None:
    folder, chance = Path(target), random.Random(1)
    monsters = json.loads(Path(source).read_text("utf-8"))
    names = [monster["name"] for monster in monsters]
    chapter = (TEMPLATES / "handouts" / "en" / "confl.md").read_text("utf-8").split("---\n", 2)[2]
    files = {
        "deck-9.json": json.dumps([monster for monster in monsters if monster["name"] in SMALL]),
        "deck-3340.json": json.dumps(
            [m | {"name": f"{m['name']} {n}"} for n in range(10) for m in monsters]
        ),
        "night.yaml": night([["Wight", "3 Skeleton"], ["7 Wolf", "2 Scout"]]),
    }
    for count in (10, 100):
        encounters = [
            [f"{chance.randint(1, 5)} {name}" for name in chance.sample(names, 3)]
            for _ in range(count)
        ]
        files[f"night-{count}.yaml"] = night(encounters)
    for pages in (60, 600):
        files[f"handout-{pages}.md"] = chapter * (pages * 10 // 36)
    for count in (500, 5000):
        files |= {
            f"vault-{count}/{n // 100}/{n}.md": note(monsters[n % len(monsters)], n)
            for n in range(count)
        }
        files[f"vault-{count}.yaml"] = night([["3 Note 7"], ["Note 499"]], include=f"vault-{count}")
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    (folder / "fonts").mkdir()
    for weight in ("Regular", "Bold", "Italic", "BoldItalic"):
        shutil.copy(
            fontpkg_fira_sans_condensed.ROOT / "files" / f"FiraSansCondensed-{weight}.ttf",
            folder / "fonts",
        )


if __name__ == "__main__":
    main(*sys.argv[1:3])
