"""Flatten 5e-bits/5e-database's 5e-SRD-Monsters.json into the plain JSON list the benchmarks read.

usage: flatten.py 5e-bits-monsters.json OUTDIR    (writes small.json and large.json)
"""

import json
import sys
from pathlib import Path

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
ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
SECTIONS = {
    "special_abilities": "Traits",
    "actions": "Actions",
    "reactions": "Reactions",
    "legendary_actions": "Legendary Actions",
}
FRACTIONS = {0.125: "1/8", 0.25: "1/4", 0.5: "1/2"}


def entry_name(entry):
    usage = entry.get("usage", {})
    if usage.get("type") == "per day":
        return f"{entry['name']} ({usage['times']}/Day)"
    if usage.get("type") == "recharge on roll":
        return f"{entry['name']} (Recharge {usage['min_value']}+)"
    return entry["name"]


def flatten(m):
    def bonuses(prefix):
        return ", ".join(
            f"{p['proficiency']['name'].removeprefix(prefix)} {p['value']:+d}"
            for p in m["proficiencies"]
            if p["proficiency"]["name"].startswith(prefix)
        )

    props = {
        "Saves": bonuses("Saving Throw: "),
        "Skills": bonuses("Skill: "),
        "Vulnerable": ", ".join(m["damage_vulnerabilities"]),
        "Resistant": ", ".join(m["damage_resistances"]),
        "Immune": ", ".join(
            m["damage_immunities"] + [c["name"].lower() for c in m["condition_immunities"]]
        ),
        "Senses": ", ".join(f"{k.replace('_', ' ')} {v}" for k, v in m["senses"].items()),
        "Languages": m["languages"],
    }
    return {
        "name": m["name"],
        "subtitle": f"{m['size']} {m['type']}, {m['alignment']}",
        "ac": str(m["armor_class"][0]["value"]),
        "hp": f"{m['hit_points']} ({m['hit_points_roll']})",
        "speed": ", ".join(k if v is True else f"{k} {v}" for k, v in m["speed"].items()),
        "cr": FRACTIONS.get(m["challenge_rating"], str(m["challenge_rating"])),
        "abilities": [m[a] for a in ABILITIES],
        "props": [{"name": k, "text": v} for k, v in props.items() if v],
        "sections": [
            {
                "title": title,
                "entries": [
                    {"name": entry_name(e), "text": " ".join(e["desc"].split())} for e in m[key]
                ],
            }
            for key, title in SECTIONS.items()
            if m.get(key)
        ],
    }


def main(source, out):
    large = [flatten(m) for m in json.loads(Path(source).read_text(encoding="utf-8"))]
    decks = {"small": [m for m in large if m["name"] in SMALL], "large": large}
    Path(out).mkdir(parents=True, exist_ok=True)
    for name, deck in decks.items():
        Path(out, f"{name}.json").write_text(json.dumps(deck, ensure_ascii=False), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:3])
