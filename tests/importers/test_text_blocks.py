"""Stat blocks that are written as Markdown, or copied as bare text."""

import random
from pathlib import Path

import pytest

import frayprint
from frayprint.diagnostics.problems import Problems
from frayprint.loading.sources.formats import parse_source
from helpers.rendering import text_of
from helpers.running import write
from helpers.text_blocks import read_text_blocks

SAMPLES = sorted((Path(__file__).parents[1] / "samples" / "text_blocks").iterdir())
SPADE = (
    "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) bludgeoning damage."
)
GAS = "One creature must succeed on a DC 12 Constitution saving throw or be poisoned."
WARDEN = {
    "name": "Bog Warden",
    "size": "Medium",
    "type": "undead (spirit, guardian)",
    "alignment": "lawful evil",
    "ac": "15 (natural armor)",
    "hp": "46 (7d8 + 14)",
    "speed": "30 ft., swim 20 ft.",
    "strength": 16,
    "dexterity": 8,
    "constitution": 14,
    "intelligence": 10,
    "wisdom": 12,
    "charisma": 7,
    "cr": "2",
    "saves": "Con +4",
    "immune": "poison; poisoned",
    "senses": "darkvision 60 ft., passive Perception 11",
    "traits": [
        {"name": "Fen Stride", "text": "The warden ignores difficult terrain in a 15-foot circle."}
    ],
    "actions": [
        {"name": "Peat Spade", "text": SPADE},
        {"name": "Marsh Gas (Recharge 5–6)", "text": GAS},
    ],
}
TOP = "## Imp\n**Armor Class** 13\n**Hit Points** 10 (3d4 + 3)\n"


def only(text):
    (monster,) = read_text_blocks(text, fallback_name="Note").monsters
    return monster


def less_details(monster):
    return {key: value for key, value in monster.items() if key != "details"}


def names(entries):
    return [entry["name"] for entry in entries]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_every_form_gives_the_same_monster(sample, line_end):
    found = read_text_blocks(sample.read_text("utf-8").replace("\n", line_end))
    assert [less_details(monster) for monster in found.monsters] == [WARDEN]
    assert not found.notes


def test_several_blocks_share_a_file():
    samples = [path for path in SAMPLES if path.name != "callout.md"]
    text = "\n".join(path.read_text("utf-8") for path in samples)
    assert [less_details(each) for each in read_text_blocks(text).monsters] == [WARDEN] * 5


def test_swedish_labels():
    troll = only(
        "Myrtroll\nStor jätte, kaotiskt ond\nRustningsklass 14\nKroppspoäng 30 (4t10 + 8)\n"
        "Fart 9 m\nSTY SMI FYS INT VIS KAR\n18 9 15 6 10 5\nSinnen mörkersyn 18 m\n"
        "Utmaningsgrad 2\nHandlingar\nVassa klor. +6 att träffa, 2t6+4 skada.\n"
    )
    assert (troll["size"], troll["ac"], troll["hp"]) == ("Stor", "14", "30 (4t10 + 8)")
    assert (troll["dexterity"], troll["charisma"], troll["cr"]) == (9, 5, "2")
    assert names(troll["actions"]) == ["Vassa klor"]


@pytest.mark.parametrize(
    "text",
    [
        "The door has AC 15 and 20 hit points (4d8).",
        "## Door\n- **AC** 15\n- **HP** 20\n",
        "## Ballista\n*Large object*\n**Armor Class** 15\n**Hit Points** 50 (9d10)\n",
        "# Mira\n**Class:** Wizard\n**Level:** 3\n**AC:** 12\n**HP:** 17 (3d6 + 6)\n",
        "---\nAC: 12\nHP: 17 (3d6)\n---\nA friend.",
        "# {{title}}\n*Medium humanoid, any alignment*\n**Armor Class**\n**Hit Points**\n**Speed**",
        "## Armor Class\nIt is how hard you are to hit.\n## Hit Points\nRoll 1d8 for each level.",
        "```yaml\nname: Imp\nAC: 13\nHP: 10 (3d4 + 3)\n```",
        "| Name | AC | HP | CR |\n|-|-|-|-|\n| Imp | 13 | 10 (3d4) | 1 |\n",
        "| AC | HP | CR | Name |\n|-|-|-|-|\n| 13 | 10 | 1 | Imp |\n| 15 | 7 | 1/4 | Goblin |\n",
    ],
)
def test_an_ordinary_note_is_no_monster(text):
    assert read_text_blocks(text).monsters == []


@pytest.mark.parametrize("name", ["Imp", "imp", "Imp (MM)"])
def test_a_fence_and_its_text_are_one_monster(name):
    text = f"{TOP}\n```statblock\nname: {name}\nhp: 10\nac: 13\n```\n"
    monsters = parse_source(text, Path("Imp.md"), Problems()).monsters
    assert [monster.name for monster in monsters] == [name]


def test_a_block_without_a_name_is_named_for_its_note():
    assert only(TOP.replace("Imp", "Stat block"))["name"] == "Note"


def test_prose_after_a_block_is_kept_and_named():
    text = f"{TOP}### Actions\n**Sting.** It stings.\n\nThe target itches.\n\nImps love gossip.\n"
    (imp,), ((place, note),) = read_text_blocks(text)
    assert imp["actions"][0]["text"] == "It stings.\nThe target itches."
    assert imp["description"] == "Imps love gossip."
    assert place.line == 9
    assert "Imps love gossip" in note.in_words("en")


def test_scores_that_do_not_add_up_are_not_guessed():
    (imp,), notes = read_text_blocks(f"{TOP}STR DEX CON INT WIS CHA\n6 17 13 11 12\n")
    assert "strength" not in imp
    assert "6 17 13 11 12" in imp["description"]
    assert len(notes) == 1


def test_spell_lists_and_legendary_actions():
    imp = only(
        "Imp\nAC 13\nHP 10 (3d4 + 3)\nCR 1\nSpellcasting. It casts these:\nAt will: light,\n"
        "mage hand\n1/day each: fly, sleep\nSpeed of Thought. It is quick.\nLegendary Actions\n"
        "Legendary Action Uses: 3 (4 in Lair). It acts\nafter others.\nFlit. It moves.\n"
    )
    assert names(imp["traits"]) == ["Spellcasting", "Speed of Thought"]
    assert imp["traits"][0]["text"].endswith("\nAt will: light, mage hand\n1/day each: fly, sleep")
    assert imp["legendary_text"] == "Legendary Action Uses: 3 (4 in Lair). It acts after others."
    assert names(imp["legendary_actions"]) == ["Flit"]


def test_lore_and_page_feet_stay_out_of_the_actions():
    (imp,), notes = read_text_blocks(
        "Imp\nAC 13\nHP 10 (3d4 + 3)\nCR 1\nActions\nSting. It deals\n212\n5 damage.\n"
        "CHAPTER 3 | BESTIARY\nBite. It deals 2 damage.\nImp Lairs\nHomes. Imps like jars.\n"
    )
    assert [entry["text"] for entry in imp["actions"]] == [
        "It deals 5 damage.",
        "It deals 2 damage.",
    ]
    assert imp["description"].endswith("Imps like jars.")
    assert sorted(place.line for place, _ in notes) == [7, 9]


@pytest.mark.parametrize("saves", ["**Saves** Dex +5", "Saves\nDex +5", "Saving Throws\nDex +5"])
def test_listed_saves_are_no_scores(saves):
    imp = only(f"{TOP}STR 6 DEX 17 CON 13 INT 11 WIS 12 CHA 14\n{saves}\n")
    assert (imp["dexterity"], imp["saves"]) == (17, "Dex +5")


def test_a_note_with_headings_for_everything():
    imp = only(
        "# 3. Imp\n## Lore\nA pest.\n## Stat Block\n*Tiny fiend, lawful evil* | **CR** 1 (200 XP)\n"
        "**AC** 13 | **HP** 10 | **Speed** 20 ft.\\\n%%\nA secret.\n%%\n"
        "## Actions\n### Sting\nIt deals 5 damage.\n# Other things\nNone.\n"
    )
    assert (imp["name"], imp["alignment"], imp["cr"]) == ("Imp", "lawful evil", "1")
    assert (imp["ac"], imp["hp"], imp["speed"]) == ("13", "10", "20 ft.")
    assert imp["actions"] == [{"name": "Sting", "text": "It deals 5 damage."}]
    assert imp["description"] == "Lore\nA pest."


def test_an_endless_block_is_cut_with_a_note():
    (imp,), ((place, note),) = read_text_blocks(TOP + "**Sting.** It stings.\n" * 2000)
    assert len(imp["traits"]) == 998
    assert (place.line, note.code) == (1002, "text_blocks.too_long")


def test_a_subtitle_that_is_broken_in_two_is_no_name():
    thug = only("Thug\nMedium humanoid (any race), any non-good\nalignment\nAC 11\nHP 32\n")
    assert (thug["name"], thug["alignment"]) == ("Thug", "any non-good alignment")


def test_shuffled_and_cut_blocks_never_crash():
    chance = random.Random(16)
    rows = [row for path in SAMPLES for row in path.read_text("utf-8").split("\n")]
    for _ in range(300):
        picked = [row[: chance.choice([3, 12, 200])] for row in chance.choices(rows, k=25)]
        for monster in read_text_blocks(TOP + "\n".join(picked)).monsters:
            assert monster["name"]


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("Challenge 1 (200 XP)", None),
        ("Challenge ½ (100 XP)", None),
        ("Challenge 0 (0 XP)", None),
        ("CR 10 (XP 5,900, or 7,200 in lair; PB +4)", None),
        ("Challenge 5 (1 800 XP)", None),
        ("Challenge 1 (1,250 XP)", "1,250"),
        ("Challenge 1 - 300 XP", "300"),
        ("CR 1/4 (XP 75; PB +2)", "75"),
    ],
)
def test_experience_that_the_rating_does_not_give_is_kept(line, points):
    assert only(f"{TOP}{line}\n").get("details", {}).get("XP") == points


def test_stated_experience_is_on_the_card_and_in_the_difficulty():
    write(f"{TOP}Challenge 1 (1,250 XP)\n", "imp.md")
    night = write(
        "include: [imp.md]\nheroes: [{name: Ada, class: Fighter 5}]\n"
        "encounters: [{name: Bog, monsters: [2 Imps]}]\n"
    )
    printed = " ".join(text_of(frayprint.build(night).files[0]).split())
    assert "2,500 XP" in printed
    assert "XP 1,250" in printed
