"""Other tools' files, the 5e wording in them, and the bestiary."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

import frayprint
from frayprint.bestiary import shelves as bestiary
from frayprint.diagnostics.problems import Problems
from frayprint.loading.decks import read_deck
from helpers.audit import pdf_pages, word_list, words_on
from helpers.running import SAMPLES, cli, errors, opening, write

VAULT = SAMPLES / "vault"
FILES = {
    "5e-bits-monsters.json": 334,
    "open5e-v1-page.json": 50,
    "open5e-v2-goblin.json": 1,
    "open5e-v2-dragon.json": 1,
    "improved-initiative.json": 317,
    "dnd-card-generator.yaml": 320,
}
SECTION_KEY = re.compile(r"^(special_)?abilities$|(?i:actions|traits|^legendary(_desc)?$)")
BITE = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage."


def deck(*sources):
    problems = Problems()
    found = read_deck(list(map(str, sources)), problems)
    problems.stop_on_errors()
    return {monster.name: monster for monster in found.monsters}


@pytest.mark.parametrize(
    ("name", "record"),
    [
        (
            "a.json",
            [
                {
                    "index": "imp",
                    "name": "Gnasher",
                    "hit_points": 9,
                    "armor_class": [{"value": 12}],
                    "actions": [{"name": "Bite", "desc": BITE}],
                }
            ],
        ),
        (
            "a.json",
            {
                "results": [
                    {
                        "slug": "g",
                        "name": "Gnasher",
                        "hit_points": 9,
                        "armor_class": 12,
                        "actions": [{"name": "Bite", "desc": BITE}],
                    }
                ]
            },
        ),
        (
            "a.json",
            {
                "name": "Gnasher",
                "hit_points": 9,
                "armor_class": 12,
                "ability_scores": {},
                "size": {"name": "Small"},
                "type": {"name": "Fey"},
                "actions": [{"name": "Bite", "desc": BITE, "action_type": "ACTION"}],
            },
        ),
        (
            "a.json",
            [
                {
                    "Name": "Gnasher",
                    "HP": {"Value": 9},
                    "AC": {"Value": 12},
                    "Abilities": {},
                    "Actions": [{"Name": "Bite", "Content": BITE}],
                }
            ],
        ),
        (
            "a.yaml",
            [
                {
                    "title": "Gnasher",
                    "max_hit_points": "9",
                    "armor_class": "12",
                    "actions": {"Bite": f"{BITE}<br/>"},
                }
            ],
        ),
    ],
)
def test_each_format_becomes_the_one_model(name, record):
    (monster,) = deck(write(json.dumps(record), name)).values()
    assert (
        monster.name,
        monster.hp.value,
        monster.ac.value,
        monster.actions[0].text,
        monster.melee_damage,
    ) == ("Gnasher", 9, 12, BITE, 5.5)


def test_a_bad_record_is_an_error_at_its_line_only_if_it_is_used():
    write(
        json.dumps(
            [
                {"Name": "Good", "HP": {"Value": 9}, "AC": {"Value": 1}, "Abilities": {}},
                {"Name": "Bad", "Abilities": {}},
            ],
            indent=1,
        ),
        "a.json",
    )
    assert frayprint.check(write("include: a.json\nencounters: [{name: E, monsters: Good}]")).data[
        "encounters"
    ]
    assert errors(frayprint.monsters, "a.json")[0].startswith("a.json:13:")


def test_the_vaults_oddities(pages):
    found = deck(VAULT)
    hag = found["Reed Hag"]
    assert (hag.ac.value, hag.hp.value, hag.dexterity, hag.alignment, hag.languages, hag.saves) == (
        15,
        52,
        15,
        "neutral",
        "",
        "Dex +4",
    )
    assert (hag.melee_damage, hag.ranged_damage, hag.traits[0].text) == (
        13,
        4.5,
        "Casts sour milk or fog once a day.",
    )
    assert (found["Ferryman Odd"].hp.value, found["Eel Mother"].hp.value) == (4, 31)
    assert "15-foot cone is stunned for a round. Up to 2 targets." in words_on(
        *pages(frayprint.monsters, VAULT)
    )


def test_a_vaults_encounters():
    content = {"include": str(VAULT), "heroes": [{"name": "A", "class": "Monk"}]}
    found = frayprint.check(write(content)).data["encounters"]
    assert {e["name"]: e["confl"]["lineup"]["A"] for e in found} == {
        "Ferry": ["Reed Hag", "Eel Mother A", "Eel Mother B"],
        "Upstream": ["Goblin A", "Goblin B", "Goblin C", "Ferryman Odd"],
        "Downstream": [f"Eel Mother {letter}" for letter in "ABCD"],
    }
    chosen = write(content | {"encounters": [{"name": "upstream", "setting": "dungeon"}]})
    assert [e["confl"]["volley_rounds"] for e in frayprint.check(chosen).data["encounters"]] == [1]
    assert deck(chosen)["Goblin"].hp.value == 5


def test_a_base_monster_and_its_sections():
    write(
        "```statblock\nname: A\nextends: Goblin\nactions+:\n- {name: Kick, desc: Hard.}\n"
        "actions-:\n- name: Shortbow\nMood: Sour\n```\n"
        '```statblock\nname: B\ncreature: "[[A]]"\nactions:\n- [Hug, Soft.]\n```\n'
        "```statblock\nmonster: Wolf\n```",
        "v/n.md",
    )
    found = deck("v")
    assert [[action.name for action in found[name].actions] for name in "AB"] == [
        ["Scimitar", "Kick"],
        ["Hug"],
    ]
    assert found["B"].details == {"Mood": "Sour"} and "Wolf" in found


def test_a_hash_in_a_block_is_text_and_inline_encounters_are_read():
    write(
        "```Statblock\nname: Door #2\ntraits:\n- name: T\n  desc: Wet #swamp too.\n```\n"
        "`encounter: 2: Door #2, Rat`",
        "Hall.md",
    )
    assert deck("Hall.md")["Door #2"].traits[0].text == "Wet #swamp too."
    assert opening("include: Hall.md\nheroes: A")["lineup"] == {
        "A": ["Door #2 A", "Door #2 B", "Rat"]
    }


def test_a_swallowers_own_save_is_not_the_targets():
    worm, kraken = (deck(name)[name].moves[0] for name in ("Purple Worm", "Kraken"))
    assert [(save.dc, save.damage) for save in worm.saves] == [(19, ())] and kraken.saves == ()


def test_a_broken_note_stops_only_a_build_that_uses_it():
    write("Lore.\n\n> ```statblock\n> name: Broken\n> stats: [1, 2\n> hp: 3\n> ```", "v/broken.md")
    assert opening("include: v\nheroes: [A]\nencounters: [{name: E, monsters: Rat}]")["lineup"] == {
        "A": ["Rat"]
    }
    (error,) = errors(
        frayprint.check, write("include: v\nencounters: [{name: E, monsters: Broken}]")
    )
    assert re.match(r"v.broken.md:5:10: 'Broken': this bracket", error)


def test_what_is_imported_prints_the_same(pages):
    assert cli("import", VAULT, "-o", "vault.yaml").exit_code == 0
    written = yaml.safe_load(Path("vault.yaml").read_text("utf-8"))
    assert [encounter["name"] for encounter in written["encounters"]] == [
        "Ferry",
        "Upstream",
        "Downstream",
    ]
    write({"monsters": written["monsters"]}, "vault.yaml")
    imported = words_on(*pages(frayprint.monsters, "vault.yaml"))
    assert "Casts sour milk or fog once a day." in imported
    assert imported == words_on(*pages(frayprint.monsters, VAULT))


def test_search():
    found = frayprint.search("undead cr 3", edition=2014)
    assert [match.name for match in found] == ["Mummy", "Wight"]
    assert [(match.shelf, match.name) for match in frayprint.search("firebal")][-1] == (
        "spells",
        "Fireball",
    )
    assert frayprint.search("skelleton")[0].name == "Skeleton"
    assert "two hands" in cli("search", "longbows").stdout


def test_one_monster_is_found_without_parsing_the_rest(monkeypatch):
    parsed, parse = [], bestiary._parse
    monkeypatch.setattr(bestiary, "_parse", lambda text: parsed.append(text) or parse(text))
    assert deck("Skeleton")["Skeleton"].hp.value == 13
    assert [block.split("\n")[0] for block in parsed if "name:" in block[:8]] == [
        "- name: Skeleton"
    ]


def rules_texts(node):
    """Every name and text of a trait or an action in a file, found without our readers."""
    if isinstance(node, list):
        for item in node:
            yield from rules_texts(item)
    elif isinstance(node, dict):
        for key, value in node.items():
            if SECTION_KEY.search(key):
                yield from section_texts(value)
            elif key == "results":
                yield from rules_texts(value)


def section_texts(node):
    if isinstance(node, str):
        yield node
    elif isinstance(node, list):
        for item in node:
            yield from section_texts(item)
    elif isinstance(node, dict) and {"desc", "Content"} & node.keys():
        yield from (str(node[key]) for key in ("name", "desc", "Name", "Content") if key in node)
    elif isinstance(node, dict):
        for name, text in node.items():
            yield from (name, str(text))


@pytest.mark.parametrize("name", FILES)
def test_every_word_of_every_real_monster_is_in_the_pdf(corpus, name):
    result = frayprint.monsters(corpus / name)
    assert result.contents[0].what.startswith(f"{FILES[name]} monster card")
    text = (corpus / name).read_text("utf-8")
    source = json.loads(text) if name.endswith("json") else yaml.load(text, yaml.CSafeLoader)
    wanted = Counter(
        word_list(" ".join(rules_texts(source)).replace("<br/>", " ").replace("_", " "))
    )
    printed = pdf_pages(result.files[0])
    assert wanted.total() > 30 * FILES[name]
    assert wanted - Counter(word_list(" ".join(printed).replace("_", " "))) == Counter()
    assert len(printed) <= 70
