"""The SRD's monsters and spells as the corpus has them, read without our own readers."""

import json
import re
from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SECTIONS_2014 = ("special_abilities", "actions", "reactions", "legendary_actions")
MARKDOWN_LINES = {
    "vulnerable": "Vulnerabilities",
    "resistant": "Resistances",
    "immune": "Immunities",
    "skills": "Skills",
    "senses": "Senses",
}
SIZES_CALLED_SMALL = {"d4": "tiny", "d6": "small", "d8": "medium or small"}


class SourceEntry(NamedTuple):
    owner: str
    name: str
    text: str


def records(path):
    """Open5e keeps a record's values under `fields`."""
    found = json.loads(path.read_text("utf-8"))
    return [
        record["fields"] | {"pk": record["pk"]} if "pk" in record else record for record in found
    ]


def monster_entries(corpus, edition):
    if edition == "2014":
        return [
            SourceEntry(monster["name"], entry["name"], entry["desc"])
            for monster in records(corpus / "5e-bits-monsters.json")
            for section in SECTIONS_2014
            for entry in monster.get(section, ())
        ]
    names = {one["pk"]: one["name"] for one in records(corpus / "srd-5.2/Creature.json")}
    return [
        SourceEntry(names[entry["parent"]], entry["name"], entry["desc"])
        for file in ("CreatureTrait.json", "CreatureAction.json")
        for entry in records(corpus / "srd-5.2" / file)
    ]


def spell_texts(corpus, edition):
    if edition == "2014":
        return {
            one["name"]: " ".join(
                [one["range"], one["duration"], *one["desc"], *one.get("higher_level", ())]
            )
            for one in records(corpus / "srd-5.1/5e-SRD-Spells.json")
        }
    keys = ("range_text", "duration", "reaction_condition", "desc", "higher_level")
    return {
        one["name"]: " ".join(one[key] or "" for key in keys)
        for one in records(corpus / "srd-5.2/Spell.json")
    }


def monster_stats(corpus, edition):
    """By name, and then by our keys."""
    if edition == "2014":
        return {one["name"]: _stats_2014(one) for one in records(corpus / "5e-bits-monsters.json")}
    lines = _markdown_lines(corpus)
    return {
        one["name"]: _stats_2024(one) | lines[one["name"]]
        for one in records(corpus / "srd-5.2/Creature.json")
    }


def monster_kinds(corpus, edition):
    """Size, type and alignment by name, in small letters."""
    if edition == "2014":
        return {one["name"]: _kind_2014(one) for one in records(corpus / "5e-bits-monsters.json")}
    blocks = dict(_markdown_blocks(corpus))
    return {
        one["name"]: _kind_2024(one, blocks.get(one["name"]))
        for one in records(corpus / "srd-5.2/Creature.json")
    }


def _kind_2014(record):
    subtype = f" ({record['subtype']})" if record.get("subtype") else ""
    return record["size"].lower(), (record["type"] + subtype).lower(), record["alignment"].lower()


def _kind_2024(record, block):
    """With the two slips mended that corrections.yaml starts by naming."""
    size, kind, alignment = record["size"], record["type"], record["alignment"]
    if block:
        size, kind, alignment = re.search(r"(?m)^\*(\w+) (.*), (.*)\*$", block.lower()).groups()
    if size == "small":
        size = SIZES_CALLED_SMALL[re.search(r"d\d+", record["hit_dice"])[0]]
    if record["name"].startswith("Swarm of"):
        kind = {"beast": "swarm of tiny beasts", "undead": "swarm of tiny undead"}[kind]
    return size, kind, alignment


def _stats_2014(record):
    bonuses = defaultdict(list)
    for one in record["proficiencies"]:
        kind, name = one["proficiency"]["name"].split(": ")
        bonuses[kind].append(f"{name} {one['value']}")
    immunities = [one["name"] for one in record["condition_immunities"]]
    return {ability: record[ability] for ability in ABILITIES} | {
        "ac": record["armor_class"][0]["value"],
        "hp": record["hit_points"],
        "cr": Fraction(record["challenge_rating"]),
        "speed": " ".join(map(str, record["speed"].values())),
        "saves": " ".join(bonuses["Saving Throw"]),
        "skills": " ".join(bonuses["Skill"]),
        "senses": " ".join(map(str, record["senses"].values())),
        "vulnerable": " ".join(record["damage_vulnerabilities"]),
        "resistant": " ".join(record["damage_resistances"]),
        "immune": " ".join(record["damage_immunities"] + immunities),
    }


def _stats_2024(record):
    speeds = [record[way] for way in ("walk", "burrow", "climb", "fly", "swim")]
    return {ability: record[f"ability_score_{ability}"] for ability in ABILITIES} | {
        "ac": record["armor_class"],
        "hp": record["hit_points"],
        "cr": Fraction(record["challenge_rating"]),
        "speed": " ".join(f"{feet:g}" for feet in speeds if feet),
    }


def _markdown_blocks(corpus):
    for file in ("13_monsters_az.md", "14_animals.md"):
        for block in re.split(r"(?m)^#{1,2} ", (corpus / "srd-5.2" / file).read_text("utf-8")):
            yield block.split("\n")[0].strip(), block


def _markdown_lines(corpus):
    """The Markdown has resistances and the like that the JSON has lost."""
    found = defaultdict(dict)
    for name, block in _markdown_blocks(corpus):
        stats = found[name]
        for key, label in MARKDOWN_LINES.items():
            line = re.search(rf"\*\*{label}:?\*\*:? *(.*)", block)
            stats[key] = line[1] if line else ""
        rows = re.findall(r"\| ([A-Z]{3}) \| \d+ \| (\S+) \| (\S+) \|", block)
        stats["saves"] = " ".join(f"{score} {save}" for score, mod, save in rows if save != mod)
    return found
