"""Printing only what is new: parts, single fights, an included party and wandering tables."""

import pytest

import frayprint
from frayprint.typeset.page import Text, leaves
from helpers.audit import words_on
from helpers.running import cli, errors, write

NIGHT = """
    systems: [confl, board]
    heroes:
      - {name: Ada, class: Wizard 5, dex: 12, spells: [Fireball]}
      - {name: Pip, class: Rogue, dex: 15}
    monsters:
      - {name: "Grak, the Bold", based_on: Orc}
    encounters:
      - {name: The gate, monsters: [2 Goblins]}
      - {name: The crypt, monsters: [Wight]}
    wandering:
      - name: The fen
        setting: swamp
        rows:
          - 2d4 Wolves
          - {monsters: [Ogre, 1d6 Goblins], weight: 2}
          - {name: Ghoul, count: 1d4 + 1}
          - {notes: A bell tolls.}
"""


def text_on(pages):
    runs = [item.text for page in pages for item, _ in leaves(page.items) if isinstance(item, Text)]
    return " ".join(" ".join(runs).split())


def contents(**options):
    night = frayprint.load(text=NIGHT, encounter=options.pop("encounter", None))
    document = frayprint.lay_out(night, frayprint.BuildRequest(**options))
    return [part.what for part in document.contents]


def table_of(rows):
    return {"wandering": [{"name": "Moor", "rows": rows}]}


def test_only_prints_the_named_parts_in_either_language():
    foes = "the foes' tokens, for the GM only"
    assert contents(only="markörer, Hjältar") == ["tokens", foes, "4 hero cards"]
    assert contents(only=["wandering", "monsters"]) == ["a wandering table", "5 monster cards"]
    assert "1 spell card" in contents(only="spells")[0]
    assert "the fights' sheets, for the GM only" in contents(only="fights")


def test_a_part_that_the_night_lacks_is_named():
    path = write("encounters: [{name: X, monsters: [Ogre]}]")
    assert "no boards" in errors(frayprint.build, path, only="boards")[0]
    assert "no wandering tables" in str(frayprint.build(path, only="wandering,monsters").notes[0])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--only", "monstres"], "Did you mean 'monsters'?"),
        (["--encounter", "the crpyt"], "Did you mean 'The crypt'?"),
        (["--encounter", "3"], "The last is 2"),
        (["--encounter", "3", "--language", "sv"], "Den sista är 2"),
        (["--encounter", "1", "--vs", "Ogre"], "leave out --encounter"),
        (["--vs", " "], "List the monsters"),
        (["--vs", "3 Gouls"], "Did you mean 'Ghoul'?"),
    ],
)
def test_a_wrong_option_says_what_to_type(options, words):
    result = cli("build", write(NIGHT), *options)
    assert result.exit_code
    assert words in " ".join(result.output.split())


@pytest.mark.parametrize("encounter", [2, "2", "the CRYPT", [2, "The crypt"]])
def test_a_chosen_fight_keeps_its_number(encounter):
    night = frayprint.load(text=NIGHT, encounter=encounter).night
    assert [(fight.number, fight.name) for fight in night.fights] == [(2, "The crypt")]
    assert [monster.name for monster in night.monsters] == ["Wight"]


def test_a_chosen_fight_has_no_spare_sheet():
    assert "blank" in contents(only="fights")[0]
    assert "blank" not in contents(only="fights", encounter=2)[0]


def test_a_figure_takes_an_encounters_name(pages):
    assert "Wight" in text_on(
        pages(frayprint.figure, "groups", write(NIGHT), encounter="the crypt")
    )


@pytest.mark.parametrize(
    "typed", ["2 Wolves and an Ogre", "2 Wolves, and Ogre", "2 Wolves och Ogre", "Wolf x2 & Ogre"]
)
def test_vs_may_join_its_monsters_with_and(typed):
    (fight,) = frayprint.load(text=NIGHT, vs=typed).night.fights
    assert [foe.label for foe in fight.foes] == ["Wolf A", "Wolf B", "Ogre"]


def test_vs_keeps_a_name_that_holds_and():
    night = "monsters: [{name: Cat and Rat, hp: 9}]"
    (fight,) = frayprint.load(text=night, vs="Cat and Rat").night.fights
    assert [foe.label for foe in fight.foes] == ["Cat and Rat"]


def test_vs_takes_the_place_of_the_files_fights():
    (fight,) = frayprint.load(text=NIGHT, vs="2 Ghouls,Grak, the Bold, Ogre, x2").night.fights
    labels = [foe.label for foe in fight.foes]
    assert labels == ["Ghoul A", "Ghoul B", "Grak, the Bold", "Ogre A", "Ogre B"]
    assert [hero.name for hero in fight.heroes] == ["Ada", "Pip"]


@pytest.mark.parametrize("command", ["protocol", "board"])
def test_vs_needs_no_file(command, pages):
    assert "Ogre" in text_on(pages(getattr(frayprint, command), vs="Ogre"))


def test_check_takes_both_options():
    path = write(NIGHT)
    assert "2. The crypt" in cli("check", path, "--encounter", "2").output
    assert "1. Ogre, Wolf" in cli("check", path, "--vs", "Ogre", "--vs", "Wolf").output


def test_a_file_changes_the_heroes_that_it_includes():
    write("heroes: [{name: Ada, class: Wizard, hp: 9}, Pip: Rogue, Bo: Bard]", "party.yaml")
    path = write("include: party.yaml\nheroes: [{name: Bo, hp: 3}, {name: pip, absent: yes}]")
    heroes = frayprint.load(path).night.heroes
    found = [(hero.name, hero.class_text, hero.hp.value) for hero in heroes]
    assert found == [("Ada", "Wizard", 9), ("Bo", "Bard", 3)]


def test_a_misspelt_change_gets_a_suggestion():
    write("heroes: [Pip: Rogue]", "party.yaml")
    path = write("include: party.yaml\nheroes: [{name: Pipp, absent: yes}]")
    assert "Did you mean 'Pip'?" in str(frayprint.load(path).notes[0])


@pytest.mark.parametrize(
    "night", ["include: a.yaml\nheroes: [Pip: Bard, Pip: Monk]", "include: [a.yaml, b.yaml]"]
)
def test_twins_stay_an_error(night):
    write("heroes: [Pip: Rogue]", "a.yaml")
    write("heroes: [Pip: Rogue]", "b.yaml")
    assert "already a hero 'Pip'" in errors(frayprint.load, write(night))[0]


@pytest.mark.parametrize(
    ("rows", "die", "last_face"), [(2, 4, 4), (3, 4, 3), (6, 6, 6), (13, 20, 13), (21, 100, 84)]
)
def test_the_weights_give_the_die(rows, die, last_face):
    (table,) = frayprint.load(write(table_of(["Wolf"] * rows))).night.wandering
    assert table.die == die
    assert [face for faces in table.faces() for face in faces] == list(range(1, last_face + 1))


def test_the_wandering_page(pages):
    (page,) = pages(frayprint.build, write(NIGHT), only="wandering")
    text = text_on([page])
    assert "1 2d4 Wolves 2–3 Ogre and 1d6 Goblins 4 1d4+1 × Ghoul 5 A bell tolls. 6 Roll" in text
    assert "Greatclub +6 2d8+4" in text
    assert "Volley rounds" in text
    assert "System Reference Document" in text
    assert [mark.title for mark in page.bookmarks] == ["Wandering monsters", "The fen"]
    assert "2T4 Wolves" in text_on(
        pages(frayprint.build, "night.yaml", only="wandering", language="sv")
    )


def test_a_long_table_goes_on(pages):
    rows = [{"notes": f"Omen {number}."} for number in range(1, 101)]
    printed = pages(frayprint.build, write(table_of(rows)), only="wandering")
    assert len(printed) > 1
    assert "100 Omen 100." in text_on(printed[-1:])


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ({"rows": ["2d4 Wolves, Ogrre"]}, "Did you mean 'Ogre'?"),
        ({"rows": []}, "nothing to roll for"),
        ({"rows": [{"weight": 2}]}, "has no result"),
        ({"rows": [{"notes": "Rain.", "weight": 60}] * 2}, "add up to 120"),
        ({"rows": ["Wolf"], "setting": "swomp"}, "Did you mean 'swamp'?"),
    ],
)
def test_check_finds_the_faults_of_a_table(table, words):
    path = write({"wandering": [{"name": "Moor", **table}]})
    assert words in " ".join(errors(frayprint.check, path))


def test_half_damage_is_said_once_on_the_protocol():
    text = (
        "Dexterity Saving Throw: DC 13, each creature in a 15-foot Cone. "
        "Failure: 10 (3d6) Fire damage, and the target is Prone. Success: Half damage only."
    )
    drake = {"name": "Drake", "hp": 20, "actions": [{"name": "Breath", "text": text}]}
    night = frayprint.load(
        write({"encounters": [{"name": "Lair", "monsters": ["Drake"]}], "monsters": [drake]})
    )
    printed = words_on(frayprint.lay_out(night).pages[0])
    assert "(half)" in printed and "Half damage" not in printed
