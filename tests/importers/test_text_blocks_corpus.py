"""The SRD's monsters as text give the figures that its JSON has."""

import json
import re
import textwrap
from fractions import Fraction

import pytest

from frayprint.importers.common import abbreviation
from frayprint.scenario.abilities import ABILITIES, modifier
from frayprint.scenario.creatures import SECTIONS
from helpers.text_blocks import read_text_blocks

# Where the two sources themselves differ.
DISAGREEMENTS = {("Clay Golem", "walk"), ("Giant Fly", "missing"), ("Octopus", "missing")}


@pytest.fixture
def markdown(corpus):
    return "\n".join(path.read_text("utf-8") for path in sorted(corpus.glob("srd-5.2/*.md")))


def records(corpus, name):
    return json.loads((corpus / "srd-5.2" / f"{name}.json").read_text("utf-8"))


def figures_of_text(monster):
    saves = dict(re.findall(r"(\w+) ([-+]\d+)", monster.get("saves", "")))
    hit_points, _, dice = monster["hp"].partition(" ")
    return {
        "armor_class": int(monster["ac"]),
        "hit_points": int(hit_points),
        "hit_dice": dice.strip("()"),
        "challenge_rating": f"{float(Fraction(monster['cr'])):.3f}",
        "size": monster["size"].lower(),
        "walk": int(monster["speed"].split()[0]),
        **{f"ability_score_{ability}": monster[ability] for ability in ABILITIES},
        **{
            f"saving_throw_{name}": int(saves.get(abbreviation(name), modifier(monster[name])))
            for name in ABILITIES
        },
    }


def test_the_markdown_agrees_with_the_json(corpus, markdown):
    found = read_text_blocks(markdown)
    monsters = {monster["name"]: monster for monster in found.monsters}
    entries = records(corpus, "CreatureAction") + records(corpus, "CreatureTrait")
    # The Markdown leaves out most reactions.
    entries = [entry for entry in entries if entry["fields"].get("action_type") != "REACTION"]
    differences = set()
    for record in records(corpus, "Creature"):
        name = record["fields"]["name"]
        if name not in monsters:
            differences.add((name, "missing"))
            continue
        for key, figure in figures_of_text(monsters[name]).items():
            if figure != record["fields"][key]:
                differences.add((name, key))
        count = sum(entry["fields"]["parent"] == record["pk"] for entry in entries)
        if count != sum(len(monsters[name].get(key, ())) for key in SECTIONS if key != "reactions"):
            differences.add((name, "entries"))
    assert differences == DISAGREEMENTS
    assert not found.notes


def outline(monster):
    entries = {key: [entry["name"] for entry in monster.get(key, ())] for key in SECTIONS}
    return {**monster, **entries}


@pytest.mark.parametrize("width", [45, 62])
def test_a_copy_with_hard_line_breaks_reads_the_same(markdown, width):
    rows = (re.sub(r"^#+ |^- |\*|---+", "", row).replace("|", " ") for row in markdown.split("\n"))
    bare = "\n".join(part for row in rows for part in textwrap.wrap(" ".join(row.split()), width))
    copies = {monster["name"]: monster for monster in read_text_blocks(bare).monsters}
    differences = {
        (monster["name"], key)
        for monster in read_text_blocks(markdown).monsters
        for key, value in outline(monster).items()
        if outline(copies.get(monster["name"], {})).get(key) != value
    }
    # Without its bullets, a list inside an entry cannot be told from further entries.
    assert differences == {
        ("Sphinx of Valor", "actions"),
        ("Vampire", "traits"),
        ("Vampire Spawn", "traits"),
    }
