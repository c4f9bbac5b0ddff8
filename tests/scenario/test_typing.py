"""Ordinary typing gives the right values."""

import unicodedata
from pathlib import Path

import fontpkg_inter
import pytest

import frayprint
from frayprint.scenario.labels import letter
from helpers.audit import bookmarks, pdf_text, texts, words_on
from helpers.running import SAMPLES, errors, opening, sound_night, write


def labels(entry):
    content = (
        f"monsters: [Tjuv, Vakt, Åsna, 7 Sisters]\nencounters:\n- name: E\n  monsters:\n  - {entry}"
    )
    return [foe.label for foe in sound_night(content).fights[0].foes]


def test_the_sample_prints_as_meant():
    found = sound_night(SAMPLES / "as-typed.yaml")
    assert opening((SAMPLES / "as-typed.yaml").read_text("utf-8"))["rows"] == [
        "Żaneta Čmelák",
        "Brass Annie",
        "Любава",
        "Åskfot Ödeväg",
        "No",
    ]
    assert [hero.light for hero in found.heroes] == [True, True, False, False, False]
    assert [(monster.hp.value, monster.cr) for monster in found.monsters] == [(1, "0"), (48, "1/4")]
    (path,) = frayprint.build(SAMPLES / "as-typed.yaml").files
    text = pdf_text(path)
    assert (
        "Flees when HP <half & alone, 50% of the time ★. −2 if ≥ 3 foes; 2*3 and 4*5 squares. "
        "<i>{{ 7*7 }}" in text
    )
    assert "Salt & Soot <part 2>" in text and "Angry moth B" in text and "hövding A" not in text
    assert {(1, "D&D night"), (1, "Любава"), (1, "Żaneta Čmelák")} <= set(bookmarks(path))


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        ("HP: 048", "hp", (48, "")),
        ("Hit Points: 4T8+4", "hp", (22, "(4T8+4)")),
        ("hit-points: 22 (4d8 + 4)", "hp", (22, "(4d8 + 4)")),
        ("KP: 1,200", "hp", (1200, "")),
        ("hp: 2d6 − 1", "hp", (6, "(2d6 − 1)")),
        ("Armor Class: 17 (half plate)", "ac", (17, "(half plate)")),
        ("ac: −1", "ac", (-1, "")),
        ("ac: 12,0", "ac", (12, "")),
        ("speed: 30 ft.", "speed", (30, "")),
        ("fart: 7,5 m", "speed", (25, "7,5 m")),
        ("SMIDIGHET: 14 (+2)", "dexterity", 14),
        ("dex: +3 (16)", "dexterity", 16),
        ("agility: '09'", "dexterity", 9),
        ("Combat Skill: 14", "combat_skill", 14),
        ("dex:", "dexterity", None),
        ("dex: ~", "dexterity", None),
        ("named: Nej", "named", False),
        *(
            (f"cr: {typed}", "cr", "1/4")
            for typed in ("0.25", "0,25", "1/4", "¼", ".25", "1/4 (50 XP)")
        ),
        ("cr: 0", "cr", "0"),
        ("saves: {Dex: +4, Con: +2}", "saves", "Dex +4, Con +2"),
        ("immune: [fire, poison]", "immune", "fire, poison"),
    ],
)
def test_figures(typed, key, value):
    assert getattr(sound_night(f"monsters:\n- name: M\n  {typed}").monsters[0], key) == value


@pytest.mark.parametrize(
    "name", ["No", "on", "Null", "null", "007", "1:30", "2024-05-01", "1e3", "0x1F", "3.10", "Åsa"]
)
def test_names_stay_as_typed(name):
    assert sound_night(f"heroes:\n- name: {name}").heroes[0].name == name


@pytest.mark.parametrize(
    "entry",
    [
        "3 Skeleton",
        "3 skeletons",
        "3x Skeleton",
        "3 x Skeletons",
        "3×Skeleton",
        "Skeleton x3",
        "Skeleton × 3",
        "Skeletons (3)",
        "3: Skeleton",
        '"3: Skeleton"',
        "Skeleton: 3",
        "three Skeletons",
        "1d3 Skeletons",
        "2-3 Skeletons",
        "{Name: skeleton, Antal: 03}",
        "Skeleton: {count: 3}",
    ],
)
def test_ways_to_count(entry):
    assert labels(entry) == ["Skeleton A", "Skeleton B", "Skeleton C"]


@pytest.mark.parametrize(
    ("entry", "name"),
    [
        ("2 Wolves", "Wolf"),
        ("2 Harpies", "Harpy"),
        ("2 Swarms of Rats", "Swarm of Rats"),
        ("2 giant-octopuses", "Giant Octopus"),
        ("2 Tjuvar", "Tjuv"),
        ("två vakter", "Vakt"),
        ("2 åsnor", "Åsna"),
        ("2 werewolves", "Werewolf, Hybrid Form"),
    ],
)
def test_plurals(entry, name):
    assert labels(entry) == [f"{name} A", f"{name} B"]


def test_a_lone_monster_has_no_letter_and_after_z_comes_aa():
    assert labels("7 Sisters") == ["7 Sisters"]
    assert labels("Rat\n  - Wolf\n  - rat") == ["Rat A", "Wolf", "Rat B"]
    assert [letter(n) for n in (26, 27, 52, 53, 703)] == ["Z", "AA", "AZ", "BA", "AAA"]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: f"---\n{text}\n---\n",
        lambda text: text.replace("\n", "  \n\t\n"),
    ],
)
def test_however_it_is_saved_the_pdf_is_the_same(saved):
    text = (SAMPLES / "alley.yaml").read_text("utf-8")
    clean = frayprint.build(write(text, "clean.yaml")).files[0].read_bytes()
    path = Path("Min kväll på ön/natt 1.yaml")
    path.parent.mkdir()
    path.write_bytes(saved(text).encode())
    assert frayprint.build(path).files[0].read_bytes() == clean


def test_anchors_and_merges():
    first, second = sound_night(
        "heroes:\n- &base {name: A, class: Monk, ac: 12}\n- {<<: *base, name: B, AC: 14}"
    ).heroes
    assert (second.name, second.class_, second.ac.value, first.ac.value) == ("B", ("Monk",), 14, 12)


def test_lists_without_brackets_and_attacks_in_short():
    found = sound_night(
        "heroes: Ada, Bo\nmonsters:\n- Ogre\n- name: M\n  actions:\n  - Longbow +4, 1d8+2\n"
        "encounters:\n- name: E\n  monsters: 2 wolves, Ogre, M"
    )
    assert [hero.name for hero in found.heroes] == ["Ada", "Bo"]
    assert [(m.name, m.melee_damage, m.ranged_damage) for m in found.monsters] == [
        ("Wolf", 7, None),
        ("Ogre", 13, 11),
        ("M", None, 6.5),
    ]


def test_one_figure_of_an_inherited_attack_can_be_changed():
    scimitar = (
        sound_night(
            "monsters: [{name: Boss, based_on: Goblin, actions: [{name: Scimitar, to_hit: 6}]}]"
        )
        .monsters[0]
        .moves[0]
    )
    assert (scimitar.bonus, scimitar.damage) == (6, (((1, 6, 2), "slashing", "always", False, ""),))


def test_short_forms():
    found = sound_night(
        "heroes:\n  Ada: {class: Monk}\n  Bo: Rogue\n"
        "monsters:\n  name: M\n  traits:\n  - Smell: Keen."
    )
    assert [(hero.name, hero.class_) for hero in found.heroes] == [
        ("Ada", ("Monk",)),
        ("Bo", ("Rogue",)),
    ]
    assert (found.monsters[0].traits[0].name, found.monsters[0].traits[0].text) == (
        "Smell",
        "Keen.",
    )


@pytest.mark.parametrize(
    "name",
    [
        "Żółć Řehoř",
        "Ἀθηνᾶ Ωμέγα",
        "Любава",
        "−½≥→★♥✓",
        "[a] *b* <i>&amp;%",
        "{{ 7*7 }} {name}",
        "(\\)",
    ],
)
def test_any_name_prints_in_every_weight(name):
    content = {
        "heroes": [{"name": name, "class": "Monk", "dex": 3, "skill": 9}],
        "monsters": [{"name": "M", "traits": [{"name": name, "text": name}]}],
        "encounters": [{"name": name, "notes": name, "monsters": ["M"]}],
    }
    (path,) = frayprint.build(write(content)).files
    assert pdf_text(path).replace(" ", "").count(name.replace(" ", "")) >= 12
    assert (1, name) in bookmarks(path)


def test_odd_spaces_are_spaces_and_unseen_characters_are_dropped(pages):
    found = pages(
        frayprint.monsters,
        write(
            {
                "monsters": [
                    {"name": "M", "traits": [{"T": "a\u2003b\u00a0c\u202fd\te\u00adf\u200bg"}]}
                ]
            }
        ),
    )
    assert "a b c d efg" in words_on(*found)


def test_a_letter_that_no_font_has_is_an_error_even_for_check():
    path = write("heroes:\n- name: Ada\n- name: 龍")
    for job in (frayprint.build, frayprint.check):
        (error,) = errors(job, path)
        assert (
            error.startswith("night.yaml:3:9:") and "'龍' (U+9F8D)" in error and "'fonts'" in error
        )


def test_with_the_fonts_key_it_prints(pages):
    from fontTools.ttLib import TTFont

    with TTFont(next((fontpkg_inter.ROOT / "files").glob("Inter[[]*"))) as font:
        for table in font["cmap"].tables:
            table.cmap[ord("龍")] = "A"
        font.save("Own.ttf")
    page = pages(frayprint.protocol, write("fonts: Own.ttf\nheroes:\n- name: 龍"))[0]
    assert {run.font.path.name for run, _, _ in texts(page) if run.text == "龍"} == {"Own.ttf"}


def test_an_emoji_prints_and_a_symbol_that_no_font_has_earns_a_note():
    result = frayprint.protocol(write("heroes:\n- {name: Ada 🐉🯄, class: Monk}"))
    (note,) = map(str, result.notes)
    assert note.startswith("night.yaml:2:15: note:") and "U+1FBC4" in note
    assert "Ada 🐉🯄 Monk" in pdf_text(result.files[0])


def test_based_on_replaces_keys_and_adds_actions():
    content = (
        "monsters:\n- {name: Wight, based_on: Wight, hp: 60, without: Longbow, "
        "actions: [{Longsword: Rusty.}, {Howl: Loud.}]}"
    )
    (monster,) = sound_night(content).monsters
    assert (monster.hp.value, monster.ac.value) == (60, 14)
    assert [(action.name, action.text) for action in monster.actions[1:]] == [
        ("Life Drain", ""),
        ("Longsword", "Rusty."),
        ("Howl", "Loud."),
    ]


def test_a_name_is_looked_up_in_the_file_then_includes_then_the_bestiary():
    write(
        "heroes: [Ada]\nmonsters: [{name: Rat, hp: 2}, {name: Cat, hp: 22}]\n"
        "rules: {confl: {protectors: 1}}",
        "sub dir/party.yaml",
    )
    found = sound_night(
        "include: sub dir\\party.yaml\nmonsters: [{name: Rat, hp: 33}]\n"
        "encounters: [{name: E, monsters: [Rat, Cat, Bat]}]"
    )
    assert [monster.hp.value for monster in found.monsters] == [33, 22, 1]
    assert found.heroes[0].name == "Ada" and found.house_rules
