"""Fantasy Statblocks' blocks, read as the plug-in reads them."""

import random
from pathlib import Path

import pytest

import frayprint
from frayprint.diagnostics.problems import Problems
from frayprint.importers.markup import strip_markdown, strip_tags
from frayprint.importers.obsidian.note_blocks import note_blocks
from frayprint.loading.decks import read_deck
from helpers.audit import words_on
from helpers.running import cli, errors, write

SLASH = "Melee Weapon Attack: +9 to hit, reach 5 ft. Hit: 20 (4d6 + 6) slashing damage."
BLESSING = "name: Blessing\nhp: 1\nhabitat: bog\nactions:\n- [Bless, It glows.]"


def fenced(*bodies):
    return "".join(f"```statblock\n{body}\n```\n" for body in bodies)


def read(source):
    problems = Problems()
    found = read_deck([str(source)], problems)
    problems.stop_on_errors()
    return {monster.name: monster for monster in found.monsters}, problems


def last(*bodies):
    monsters, _ = read(write(fenced(*bodies), "Note.md"))
    return list(monsters.values())[-1]


def names(actions):
    return [action.name for action in actions]


A, B = fenced("name: A"), fenced("name: B")


@pytest.mark.parametrize(
    "text",
    [
        f"{A}```ad-note\nWords.\n```\n{B}",
        f"````ad-note\n{A}````\n{B}",
        f"```ad-note\n{A}```\n{B}",
        f"> ```statblock\n> name: A\n> ```\n> ```\n\n{B}",
        f"> > ```statblock\n> > name: A\n\n> words\n{B}",
        f"```\n{A}{B}",
        f"```text\n{A}{B}",
        f"```statblock\nname: A\n{B}",
        f"{A}```statblock\nname: B",
        f"- item\n\t```statblock\n\tname: A\n\t```\n{B}",
        f"1. ```statblock\n   name: A\n   ```\n{B}",
        f"~~~ Statblock\nname: A\n~~~\n<div>\n{B}</div>",
        f"{A}````markdown\n{fenced('name: Example')}````\n{B}",
        f"```statblock``` is how.\n{A}````col\n{B}````",
    ],
)
def test_no_fence_hides_a_block(text):
    assert [block.body.strip() for block in note_blocks(text, "n.md")] == ["name: A", "name: B"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("[Arcana](/rules/skills.md#Arcana) +5", "Arcana +5"),
        ("[prone](3 - Rules\\conditions (old).md#prone)", "prone"),
        ("[[rules.md#Deep%20Water]], [[a/b.md]], [[c#^x1]], [[d|1/2]]", "Deep Water, b, c, 1/2"),
        ("<STATBLOCK-WIKI-LINK>Spells/Fog|fog<STATBLOCK-WIKI-LINK>", "fog"),
        ("***Hit:*** 5, _*so*_ ==much== %%secret%% ![x](y.png)", "Hit: 5, so much"),
        ("*Hit:*5", "Hit: 5"),
        ('<span class="x">A</span><BR>10<sup>2</sup> &amp; <name>', "A\n10² & <name>"),
        ("~~+4~~ +6", "(+4) +6"),
        ("`dice:1d20+5|noform|text(+5)` to hit", "+5 to hit"),
        ("`dice: d20+4` (+4 to hit)", "+4 to hit"),
        ("`dice: 1d6 + 2|avg` (`1d6 + 2`) fire", "1d6 + 2 fire"),
        ("`dice:4d6|text(14)` (`4d6`) fire", "14 (4d6) fire"),
        ("`dice: 2d6|nodice`", "2d6"),
        ("### Rays\n> * One\n| a | b |\n|---|---|\n| 1 | 2 |", "Rays\n- One\na | b\n1 | 2"),
        ("2*3*4, fly*, web*, a_b_c, AT&T, 1 < 2", "2*3*4, fly*, web*, a_b_c, AT&T, 1 < 2"),
        ("> 50 HP", "> 50 HP"),
    ],
)
def test_markup_becomes_its_words(typed, shown):
    assert strip_markdown(typed) == shown


def test_a_link_needs_no_quotes():
    monster = last("name: X\nsenses: [darkvision](a b.md) 60 ft.\nlanguages:\n- [Orc](c.md)")
    assert (monster.senses, monster.languages) == ("darkvision 60 ft.", "Orc")


def test_the_card_generators_tags():
    typed = '<font color="red">*hot*</font> x<super>2</super> <strike>old</strike><br/>&lt;b&gt;'
    assert strip_tags(typed) == "*hot* x² (old)\n<b>"


def test_extends_merges_and_monster_replaces():
    own = "name: X\nactions:\n- [Kick, Hard.]\n"
    assert names(last(f"{own}extends: Goblin").actions) == ["Scimitar", "Shortbow", "Kick"]
    assert names(last(f"{own}monster: Goblin").actions) == ["Kick"]
    both = last(BLESSING, f"{own}monster: Goblin\nextends: Blessing")
    assert (names(both.actions), both.hp.value) == (["Bless", "Kick"], 7)


def test_the_first_of_several_bases_goes_first():
    monster = last(BLESSING, "name: X\nextends: [Goblin, Blessing]\nhabitat+: fen")
    assert names(monster.actions) == ["Scimitar", "Shortbow", "Bless"]
    assert (monster.hp.value, monster.details) == (7, {"Habitat": "bog, fen"})


def test_tilde_changes_only_what_is_there():
    text = fenced(f"name: X\nextends: Goblin\nactions~:\n- [Scimitar, '{SLASH}']\n- [Axe, Big.]")
    monsters, problems = read(write(text, "n.md"))
    assert names(monsters["X"].actions) == ["Scimitar", "Shortbow"]
    assert monsters["X"].melee_damage == 20
    assert [problem.what.code for problem in problems.listed()] == ["loading.nothing_to_replace"]


def test_plus_and_minus_on_any_key():
    monster = last(
        "name: X\nmonster: Goblin\nlanguages+: Reed\nlanguages-: Common\nhit_dice: 3d6\n"
        "speed+: swim 20 ft.\nskillsaves+:\n- stealth: 9\nsubtype: fey\n"
        f"actions+:\n- [Scimitar (Frenzied), '{SLASH}']"
    )
    assert (monster.languages, monster.skills) == ("Goblin, Reed", "Stealth +9")
    assert (str(monster.hp), monster.type) == ("7 (3d6)", "humanoid (fey)")
    assert monster.speed.speeds == {"walk": 30, "swim": 20}
    assert names(monster.actions) == ["Scimitar", "Shortbow", "Scimitar (Frenzied)"]
    assert monster.details == {}


def test_minus_forgives_a_name_that_is_gone_and_words_leave_no_inherited_number():
    monster = last("name: X\nmonster: Goblin\nhp: half\nactions-:\n- name: Shortbow\n- name: Axe")
    assert (names(monster.actions), monster.hp) == (["Scimitar"], None)


def test_one_kind_of_immunity_leaves_the_other():
    monster = last("name: X\nmonster: Skeleton\ndamage_immunities: cold")
    assert sorted(monster.immune.split(", ")) == ["cold", "exhaustion", "poisoned"]


def test_a_dash_holds_a_scores_place_and_the_initiative_is_printed():
    monster = last('name: X\nstats: ["—", 16, "-", 6, 10, 8]\nmodifier: 3')
    assert (monster.strength, monster.dexterity, monster.intelligence) == (None, 16, 6)
    assert monster.details == {"Initiative": "+3"}


def test_other_sections_and_layouts_print_under_headings(pages):
    body = (
        "layout: Other\nforceColumns: true\nname: Wyrm\nhp: 40\nabilityMods: [3, 2, 2, -1, 1, 0]\n"
        "trait_01: [[dragon]]\nattacks:\n- name: ''\n- {name: Claw, desc: Sharp.}\n"
        "battlePhases:\n- {name: Flood, desc: It fills.}\nspellsNotes: At dusk."
    )
    printed = words_on(*pages(frayprint.monsters, write(fenced(body), "n.md")))
    for words in ("Battle phases Flood. It fills.", "Claw. Sharp.", "Int -1", "Tags dragon"):
        assert words in printed
    assert not [raw for raw in ("desc", "name", "Other", "olumns", "_") if raw in printed]


def goblin_hit_points(source):
    write({"include": source, "encounters": [{"name": "E", "monsters": "Goblin"}]}, "night.yaml")
    return read("night.yaml")[0]["Goblin"].hp.value


@pytest.mark.parametrize(
    "body", ["monster: Goblin", "name: Goblin\nextends: Goblin", "name: Goblin\nbestiary: false"]
)
def test_a_one_off_block_changes_nothing_elsewhere(body):
    write(fenced(f"{body}\nhp: 40"), "v/Cellar.md")
    assert read("v")[0]["Goblin (Cellar)"].hp.value == 40
    assert cli("import", "v", "-o", "v.yaml").exit_code == 0
    assert (goblin_hit_points("v"), goblin_hit_points("v.yaml")) == (7, 7)


def test_a_named_block_fights_unless_the_bestiary_has_its_name():
    write(fenced("name: Goblin\nhp: 40"), "v/a.md")
    assert goblin_hit_points("v") == 40
    write("---\nstatblock: inline\n---\n" + fenced("name: Goblin\nhp: 12"), "v/b.md")
    assert goblin_hit_points("v") == 12


def test_an_empty_block_and_a_note_key_read_front_matter():
    Path("v/.obsidian").mkdir(parents=True)
    write("---\nname: Eel King\nhp: 40\nac: 13\n---\n```statblock\n```", "v/b/Eel.md")
    write(fenced("note: [[b/Eel]]\nhp: 9"), "v/a/Show.md")
    found = {name: (one.hp.value, one.ac.value) for name, one in read("v")[0].items()}
    assert found == {"Eel King": (40, 13), "Eel King (Show)": (9, 13)}


def test_a_linked_note_is_found_however_the_disk_spells_its_letters():
    Path("v/.obsidian").mkdir(parents=True)
    write("---\nname: Eel\nhp: 40\n---\n", "v/b/A\u030alkung.md")
    write(fenced("note: [[Ålkung]]\nac: 9"), "v/a/Show.md")
    assert [one.hp.value for one in read("v")[0].values()] == [40]


def test_a_broken_link_is_told_of_also_where_the_block_has_figures():
    (note,) = frayprint.monsters(write(fenced("note: [[Gone]]\nac: 9"), "n.md")).notes
    assert "no note 'Gone'" in note.message
    assert not frayprint.monsters(write(fenced("note: Shy\nac: 9"), "n.md")).notes


@pytest.mark.parametrize(("body", "cause"), [("", "is empty"), ("note: Gone", "no note 'Gone'")])
def test_a_block_with_nothing_to_show_says_why(body, cause):
    assert cause in errors(frayprint.monsters, write(fenced(body), "n.md"))[0]


def test_what_is_imported_inherits_the_same(pages):
    heir = "name: X\nextends: [Goblin, Blessing]\nsenses+: smell\nphases+:\n- {name: P, desc: Q.}"
    write(fenced(BLESSING, f"{heir}\nactions+:\n- [Scimitar, Again.]"), "n.md")
    assert cli("import", "n.md", "-o", "n.yaml").exit_code == 0
    printed = [words_on(*pages(frayprint.monsters, source)) for source in ("n.md", "n.yaml")]
    assert printed[0] == printed[1] and "Phases P. Q." in printed[0]


def test_odd_blocks_give_a_monster_or_a_message():
    chance = random.Random(1)
    keys = ["hp", "stats", "actions", "extends", "speed", "saves", "spells", "own", "note", "name"]
    typed = ["", "[]", "{}", "[[]]", "[{name: }]", "5", "Orc", "{a: [b]}", "[[a, b], c]", "'(x)'"]
    for _ in range(150):
        lines = {key + chance.choice(["", "+", "-", "~"]) for key in chance.sample(keys, 3)}
        body = "\n".join(f"{key}: {chance.choice(typed)}" for key in sorted(lines))
        problems = Problems()
        night = read_deck([str(write(fenced(f"monster: Goblin\n{body}"), "n.md"))], problems)
        assert night.monsters or problems.error_count
