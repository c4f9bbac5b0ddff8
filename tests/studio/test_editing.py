"""The studio's edits change one value's text, and leave all other bytes of the file."""

import random
import re

import pytest

from frayprint.studio.editing import EditRefused, apply_edits, form_data
from frayprint.studio.editing.edits import with_value
from helpers.random_nights import random_edit, random_night
from helpers.running import ROOT


def edited_text(*arguments, **options):
    return apply_edits(*arguments, **options).text


def path_of(dotted):
    return [int(step) if step.isdigit() else step for step in dotted.split(".")]


def put(path, value):
    return {"op": "set", "path": path_of(path), "value": value}


def do(op, path, **more):
    return {"op": op, "path": path_of(path), **more}


def add(path, value, **more):
    return do("insert", path, value=value, **more)


def test_form_data_has_english_keys_and_no_short_forms():
    text = """\
Titel: Natt
hjältar:
  Ada: Krigare 3
  Bo: {KP: 048, spells: "Light, Shield", skills: {Smyga: 70%}, Loot: gold, ac: }
monster:
  - namn: Tre Ögon
    anfall: [Longbow +4, 1d8+2]
strider:
  - namn: A
    monster: 2 Ghouls, Tre Ögon
wandering: {name: W, rows: [2d4 Wolves]}
regler: {bräde: {handlingar: {tala: enkel}}}
"""
    bo = {"name": "Bo", "hp": "048", "skills": "Smyga 70%", "Loot": "gold"}
    ghouls = {"name": "Ghouls", "count": "2"}
    assert form_data(text) == {
        "title": "Natt",
        "heroes": [
            {"name": "Ada", "class": ["Krigare 3"]},
            bo | {"spells": [{"name": "Light"}, {"name": "Shield"}]},
        ],
        "monsters": [{"name": "Tre Ögon", "actions": [{"name": "Longbow", "text": "+4, 1d8+2"}]}],
        "encounters": [{"name": "A", "monsters": [ghouls, {"name": "Tre Ögon"}]}],
        "wandering": [{"name": "W", "rows": [{"monsters": [{"name": "Wolves", "count": "2d4"}]}]}],
        "rules": {"board": {"actions": {"speak": "enkel"}}},
    }


@pytest.mark.parametrize("text", ["heroes: [Ada", "- a list", "just words"])
def test_a_file_that_cannot_be_read_has_no_data_and_takes_no_edit(text):
    assert form_data(text) is None
    with pytest.raises(EditRefused, match="Rätta det först"):
        edited_text(text, [put("title", "A")], "sv")


FIGHT = "encounters:\n- name: A\n  monsters:"
ENTRY = "encounters.0.monsters.0"
CASES = {
    "empty file": ("", put("title", "A"), "title: A\n"),
    "only comments": ("# hi", put("title", "A"), "# hi\ntitle: A"),
    "bom and crlf": ("\ufefftitle: A\r\n", put("paper", "a4"), "\ufefftitle: A\r\npaper: a4\r\n"),
    "mixed ends": ("title: A\r\npaper: a4\n", put("title", "B"), "title: B\r\npaper: a4\n"),
    "nothing after key": ("title:  # c\n", put("title", "A"), "title: A  # c\n"),
    "cleared, comment stays": ("title: A  # c\n", put("title", ""), "title:  # c\n"),
    "quotes stay": ("title: 'A'\n", put("title", "it's"), "title: 'it''s'\n"),
    "quotes are added": ("title: A\n", put("title", "A: #2"), 'title: "A: #2"\n'),
    "half-typed quotes go": ('title: "-"\n', put("title", "-1"), "title: -1\n"),
    "folded stays": ("title: >- # c\n  a\n  b\n", put("title", "c"), "title: >- # c\n  c\n"),
    "cut short": ("title: Guard #2\n", put("title", "B"), "title: B\n"),
    "lacks quotes": ("title: a: b\npaper: a4\n", put("title", "B"), "title: B\npaper: a4\n"),
    "slip elsewhere": ("title: a: b\npaper: a4\n", put("paper", "x"), "title: a: b\npaper: x\n"),
    "tabs": ("heroes:\n\t- Ada\n", put("heroes.0.name", "Bo"), "heroes:\n\t- Bo\n"),
    "swedish key": ("hjältar: [{namn: A}]", put("heroes.0.hp", 9), "hjältar: [{namn: A, kp: 9}]"),
    "swedish word": (
        "hjältar:\n- namn: A\n",
        put("heroes.0", {"name": "back", "rank": "back", "light": True}),
        "hjältar:\n- namn: back\n  led: bak\n  ljus: ja\n",
    ),
    "capitals": ("Title: A\n", put("paper", "a4"), "Title: A\nPaper: a4\n"),
    "count": (f"{FIGHT} [Imp x2]", put(f"{ENTRY}.count", "3"), f"{FIGHT} [Imp x3]"),
    "opened": (
        f"{FIGHT}\n  - 2 Imps # c\n",
        put(f"{ENTRY}.rank", "back"),
        f"{FIGHT}\n  - {{name: Imps, count: 2, rank: back}} # c\n",
    ),
    "a name like a count": (
        f"{FIGHT} [Six Fingers]",
        put(f"{ENTRY}.mob", "yes"),
        f"{FIGHT} [{{name: Six Fingers, mob: yes}}]",
    ),
    "is added whole": (
        f"{FIGHT} [Imp]",
        add("encounters.0.monsters", {"name": "Six Fingers"}),
        f"{FIGHT} [Imp, Six Fingers]",
    ),
    "closed": (f"{FIGHT} [{{name: Imp, mob: yes}}]", put(f"{ENTRY}.mob", ""), f"{FIGHT} [Imp]"),
    "several lines": (
        f"{FIGHT} Imp\n",
        put("encounters.0.notes", "a\nb"),
        "encounters:\n- name: A\n  notes: |\n    a\n    b\n  monsters: Imp\n",
    ),
    "emptied": ("heroes: # c\n  - Ada\n", do("delete", "heroes.0"), "heroes: [] # c\n"),
    "filled": ("heroes: [] # c\n", add("heroes", "Ada"), "heroes: # c\n  - name: Ada\n"),
    "commas": ("heroes: Ada, Bo # c\n", add("heroes", "Cy"), "heroes: Ada, Bo, Cy # c\n"),
    "by name": (
        "heroes:\n  Ada: Bard # c\n",
        put("heroes.0.ac", "12"),
        "heroes:\n  Ada: {class: Bard, ac: 12} # c\n",
    ),
    "a name like a key": (
        "heroes:\n  Co:\n    hp: 3 # c\n",
        put("heroes.0.name", "Con"),
        "heroes:\n  - name: Con\n    hp: 3 # c\n",
    ),
    "name keeps its place": (
        "heroes:\n- name: A\n  hp: 3\n",
        put("heroes.0.name", ""),
        "heroes:\n- name:\n  hp: 3\n",
    ),
    "moved with comments": (
        "heroes:\n  # a\n  - A # aa\n\n  # b\n  - B",
        do("move", "heroes.1", to=0),
        "heroes:\n  # b\n  - B\n\n  # a\n  - A # aa",
    ),
    "copy has no twin anchor": (
        "heroes:\n# a\n- &a {name: A, hp: &h 3} # c\n",
        do("copy", "heroes.0"),
        "heroes:\n# a\n- &a {name: A, hp: &h 3} # c\n# a\n- {name: A, hp: 3} # c\n",
    ),
    "through an alias": (
        "heroes: [&a {name: A, hp: 3}, *a]",
        put("heroes.1.hp", "4"),
        "heroes: [&a {name: A, hp: 3}, {<<: *a, hp: 4}]",
    ),
    "an inherited key goes": (
        "heroes:\n- &a {name: A, hp: 3}\n- <<: *a\n",
        do("delete", "heroes.1.hp"),
        "heroes:\n- &a {name: A, hp: 3}\n- <<: *a\n  hp:\n",
    ),
    "an alias of a list": (
        "heroes:\n- {name: A, dots: &d [C]}\n- {name: B, dots: *d}\n",
        add("heroes.1.dots", "O"),
        "heroes:\n- {name: A, dots: &d [C]}\n- {name: B, dots: [C, O]}\n",
    ),
    "a whole list": (
        "heroes: [{name: A, dots: ['C', \"O\"]}]",
        put("heroes.0.dots", ["O", "N", "C"]),
        "heroes: [{name: A, dots: [\"O\", N, 'C']}]",
    ),
    "a label": (
        "heroes: [{name: A, details: {x: 1, y: 2}}]",
        do("rename", "heroes.0.details.x", to="z"),
        "heroes: [{name: A, details: {z: 1, y: 2}}]",
    ),
    "last rule": (
        "title: A\n\nrules:\n  board:\n    die: 100\n",
        do("delete", "rules.board.die"),
        "title: A\n",
    ),
}


@pytest.mark.parametrize(("before", "edit", "after"), CASES.values(), ids=CASES)
def test_an_edit_is_written_as_a_tidy_person_would(before, edit, after):
    assert edited_text(before, [edit]) == after


@pytest.mark.parametrize(
    ("edit", "english", "swedish"),
    [
        (do("delete", "heroes.0"), r"Line 3 .* \*a", r"Rad 3 .* \*a"),
        (do("move", "heroes.1", to=0), r"Line 3 .* \*a", r"Rad 3 .* \*a"),
        (put("heroes.5.hp", "1"), "no longer", "inte längre"),
        (put("heroes.name", "1"), "no longer", "inte längre"),
        (do("move", "heroes.0", to=2), "no longer", "inte längre"),
        (do("rename", "heroes.0.hp", to="name"), "already", "redan"),
    ],
)
def test_a_refusal_says_why_in_both_languages(edit, english, swedish):
    text = "heroes:\n- &a {name: A, hp: 3}\n- <<: *a\n  name: B\n"
    for language, words in (("en", english), ("sv", swedish)):
        with pytest.raises(EditRefused, match=words):
            edited_text(text, [edit], language)


def test_a_value_of_the_wrong_shape_opens_a_short_form():
    edited = edited_text("heroes: Ada", [put("heroes.0.name", [])])
    assert form_data(edited) == {"heroes": [{"name": []}]}


def test_a_handouts_edits_are_those_of_its_front_matter():
    body = "# Rules\r\n\r\n---\r\ntitle: not this"
    titled = edited_text(body, [put("title", "A")], is_handout=True)
    assert titled == f"---\r\ntitle: A\r\n---\r\n\r\n{body}"
    assert form_data(titled, is_handout=True) == {"title": "A"}
    assert edited_text(titled, [put("title", "")], is_handout=True) == body


def comments_in(text):
    return sorted(re.findall(r"# c\d+\.", text))


def outside(text, other):
    """What is left of a text between the start and the end that it shares with another."""
    lines, others = text.splitlines(keepends=True), other.splitlines(keepends=True)
    for end in (0, -1):
        while lines and others and lines[end] == others[end]:
            del lines[end], others[end]
    return lines


@pytest.mark.parametrize("seeds", [range(start, start + 30) for start in range(0, 120, 30)])
def test_random_edits_to_random_files_read_back_as_meant(seeds):
    for seed in seeds:
        rng = random.Random(seed)
        text, data = random_night(rng)
        assert form_data(text) == data, seed
        for _ in range(8):
            edit, data = random_edit(rng, data)
            edited = edited_text(text, [edit])
            assert form_data(edited) == data, (seed, edit)
            if edit["op"] == "copy":
                assert set(comments_in(edited)) == set(comments_in(text)), (seed, edit)
            elif edit["op"] != "delete":
                assert comments_in(edited) == comments_in(text), (seed, edit)
            anchors = re.findall(r"&a\d+", edited)
            assert len(anchors) == len(set(anchors)), (seed, edit)
            # The title stands first and is never edited here.
            assert not any("Night" in line for line in outside(text, edited)), (seed, edit)
            assert ("\r" in text) == ("\r" in edited) == ("\n" not in edited.replace("\r\n", ""))
            assert text.endswith("\n") == edited.endswith("\n"), (seed, edit)
            text = edited


def texts_in(data, path=()):
    if isinstance(data, str):
        yield path, data
    else:
        for step, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from texts_in(value, (*path, step))


def assert_only_that_value_changes(text, values):
    """A letter more in a value is one byte more in the file, and taking it back undoes it all."""
    for path, value in values:
        longer = f"{value[:1]}{'1' if value[0].isdigit() else 'q'}{value[1:]}"
        edited = edited_text(text, [{"op": "set", "path": path, "value": longer}])
        if "\n" not in value and value in text and len(value) < 60:
            assert len(edited) == len(text) + 1, path
            assert edited_text(edited, [{"op": "set", "path": path, "value": value}]) == text, path
        assert dict(texts_in(form_data(edited)))[path] == longer


def test_an_edit_to_a_random_file_leaves_all_other_bytes():
    for seed in range(60):
        text, data = random_night(random.Random(seed))
        words = ((path, value) for path, value in texts_in(data) if value.isalnum())
        assert_only_that_value_changes(text, words)


OUR_NIGHTS = sorted([*ROOT.glob("data/examples/*.yaml"), *ROOT.glob("data/starters/*/*.yaml")])


@pytest.mark.parametrize("path", OUR_NIGHTS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_the_values_of_our_own_nights_can_be_edited(path):
    text = path.read_text("utf-8")
    values = list(texts_in(form_data(text)))
    assert_only_that_value_changes(text, random.Random(1).sample(values, 30))


SHARED = """\
heroes:
- &ada {name: Ada, hp: &hp 3, dots: &dots [C]}
- {<<: *ada, name: Bo}
- {name: Cy, hp: *hp, dots: *dots}
encounters:
- {name: Moor, monsters: &pack [2 Wolves]}
- {name: Fen, monsters: *pack}
"""


@pytest.mark.parametrize(
    ("edit", "others"),
    [
        (put("heroes.0.hp", "4"), "Bo, Cy"),
        (put("heroes.0.ac", "12"), "Bo"),
        (do("insert", "heroes.0.dots", value="O"), "Bo, Cy"),
        (put("encounters.0.monsters.0.count", "3"), "Fen › Wolves"),
        (do("insert", "encounters.0.monsters", value={"name": "Ogre"}), "Fen"),
    ],
)
def test_an_edit_that_aliases_follow_names_each_other_place(edit, others):
    notice = apply_edits(SHARED, [edit]).notice
    assert f"here too: {others}." in notice.in_words("en")
    assert f"också här: {others}." in notice.in_words("sv")


@pytest.mark.parametrize(
    "path", ["heroes.0.name", "heroes.1.hp", "heroes.2.hp", "encounters.1.monsters.0.count"]
)
def test_an_edit_that_no_alias_follows_changes_that_value_alone(path):
    edit = put(path, "9")
    text, notice = apply_edits(SHARED, [edit])
    assert form_data(text) == with_value(form_data(SHARED), tuple(edit["path"]), "9")
    assert notice is None
