"""A mistake gets its line, its cause and its fix, and harms nothing."""

import errno
import random
from pathlib import Path

import pytest

import frayprint
from frayprint import limits
from frayprint.diagnostics.problems import Problems
from frayprint.importers.obsidian.notes import read_note
from frayprint.scenario import counts, dice, measures, values
from frayprint.scenario.actions.grammar import read_moves
from frayprint.scenario.multiattack.prose import read_multiattack
from frayprint.systems.confl.rules.hate import callings
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.house_rules import table_rules
from helpers.running import SAMPLES, cli, errors, write

FIGHT = "heroes: [{name: Ada, class: Monk}]\nencounters:\n- name: E\n"


@pytest.mark.parametrize(
    ("content", "place", "words"),
    [
        ("heros: []", "1:1", "Did you mean 'heroes'?"),
        ("heroes:\n- name: A\n  clas: Monk", "3:3", "Did you mean 'class'?"),
        ("heroes:\n- nmae: A", "2:3", "Did you mean 'name'?"),
        ("heroes:\n- class: Monk\n  ac: 3", "2:3", "needs a name"),
        ("heroes:\n- name: A\n  ac: 1\n  ac: 2", "4:3", "given twice: also on line 3"),
        ("heroes:\n- name: A\n  race: Elf\n  Ancestry: Elf", "4:3", "given twice"),
        ("heroes:\n- name: Ada\n- name: ada", "3:9", "already a hero"),
        ("monsters:\n- name: M\n- name: M", "3:3", "already a monster"),
        ("heroes:\n- name: A\n  ac: high", "3:7", "whole number"),
        ("heroes:\n- name: A\n  dex: 1O", "3:8", "whole number"),
        ("heroes:\n- name: A\n  hp: 12,5", "3:7", "whole number"),
        ("heroes:\n- name: A\n  rank: middle", "3:9", "front, back"),
        ("heroes:\n- name: A\n  dots: F", "3:9", "F comes from 'rank'"),
        ("heroes:\n- name: A\n  actions: [Firebal]", "3:13", "Did you mean 'Fireball'?"),
        ("heroes:\n- name: A\n  colour: #ff0000", "3:10", "in quotes"),
        (
            "monsters:\n- name: M\n  traits:\n  - name: T\n    text: Note: 5",
            "5:11",
            "holds a colon",
        ),
        (
            "monsters:\n- name: M\n  traits:\n  - name: T\n    text: **Bold** move",
            "5:11",
            "starts with '*'",
        ),
        (
            "monsters:\n- name: M\n  traits: [{name: T, text: Bites, then runs}]",
            "3:35",
            "commas in quotes",
        ),
        ("monsters:\n- {name: M, cr: 0,25}", "2:19", "commas in quotes"),
        ("monsters:\n- {name: A, based_on: A}", "2:23", "based on itself"),
        ("heroes:\n- name: A\n  combat_skill: good", "3:17", "such as 65%"),
        ("heroes:\n- name: A\n  dex: +2", "3:8", "a modifier"),
        ("heroes:\n- {name: A, class: Monk, race: Halfing}", "2:32", "Did you mean 'Halfling'?"),
        ("heroes:\n- name:Ada", "2:3", "space after its colon"),
        (
            "heroes:\n- name: A\n  actions:\n  - name: Dagger\n  - text: stabs",
            "5:5",
            "needs a name",
        ),
        (FIGHT + "  monsters:\n  - Rat\n    - Ogre", "6:5", "line up"),
        (FIGHT + "  monsters:\n    -3 Rats\n    -Ogre", "5:5", "space after its '-'"),
        (FIGHT + "  monsters: [{name: Gobiln, hp: 9}]", "4:21", "Did you mean 'Goblin'?"),
        (FIGHT + "  monsters: [{name: Rat, count: 2 per hero}]", "4:33", "whole number"),
        ("```yaml\ntitle: A\n```", "1:1", "backticks"),
        ("title: Room #3", "1:12", "cuts 'Room #3' short"),
        ('title: "Old" Tom', "1:8", "single quotes"),
        ("title: !Danger ahead", "1:8", "starts with '!'"),
        ("heroes:\n- {name: Room #3}", "2:15", "'#' starts a comment"),
        ("heroes:\n- {name: A, class: Monk\n- {name: B}", "2:3", "not closed"),
        ("heroes:\n\t- name: A", "2:1", "a tab"),
        ("heroes:\n- name: A\n\u00a0\u00a0ac: 3", "3:1", "no-break space"),
        ("heroes:\n- name: A\n  ac:3\n  hp: 4", "3:5", "a colon needs a space"),
        ("heroes:\n  - name: A\n   ac: 3", "3:4", "line up"),
        ("title: A\n---\ntitle: B", "3:1", "second document"),
        ("- just\n- a list", "1:1", "neither a scenario"),
        ("include: partyy.yaml", "1:10", "there is no file"),
        ("include: [night.yaml]", "1:11", "circle"),
        ("language: svenskt", "1:11", "no words in the language"),
        ("systems: [conf]", "1:11", "Did you mean 'confl'?"),
        ("fonts: [night.yaml]", "1:9", "not a TrueType font"),
        ("rules: {confl: {mobing: [1]}}", "1:17", "Did you mean 'mobbing'?"),
        ("rules: {confl: {mobbing: [3, 1]}}", "1:26", "higher than the last"),
        ("rules: {confl: {areas: 5}}", "1:24", "key: value"),
        ("rules: {board: {own_actions: [Drink]}}", "1:31", "needs a 'kind'"),
        ("rules: {board: {actions: {atack: simple}}}", "1:27", "Did you mean 'attack'?"),
        (FIGHT + "  monsters: [3 Skelton]", "4:14", "Did you mean 'Skeleton'?"),
        (FIGHT + "  monsters: [0 Rat]", "4:14", "from 1 to"),
        (FIGHT + "  monsters: [{name: Rat, against: Adda}]", "4:35", "Did you mean 'Ada'?"),
        (FIGHT + "  monsters: [Rat]\n  setting: forrest", "5:12", "Did you mean 'forest'?"),
        (FIGHT + "  monsters: [Rat]\n  surprised: heros", "5:14", "Did you mean 'Heroes'?"),
    ],
)
def test_the_line_the_cause_and_the_fix(content, place, words):
    (error,) = errors(frayprint.check, write(content))
    assert error.startswith(f"night.yaml:{place}: ") and words in error


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("monsters: [{name: Ogre, hp: 80}]", "add 'based_on: Ogre'"),
        (FIGHT + "  monsters: Rat\n  heroes: [Ada]", "'absent: true'"),
        (FIGHT + "  monsters: [{name: Ogre, side: Allies}]", "'side: heroes'"),
    ],
)
def test_what_is_allowed_but_seldom_meant_earns_a_note(content, words):
    (note,) = frayprint.check(write(content)).notes
    assert words in note.message


def test_every_problem_comes_in_one_run_with_its_line_shown():
    write(
        "title: Act: 5\nheroes:\n- {name: A, class: Rouge, ac: x}\n"
        "encounters:\n- name: **E**\n  monsters: [Skelton]\n  colour: red"
    )
    result = cli("build", "night.yaml")
    assert result.exit_code == 1
    assert [line.split(": ")[0] for line in result.stderr.splitlines()[::3]] == [
        f"night.yaml:{at}" for at in ("1:8", "3:20", "3:31", "5:9", "6:14", "7:3")
    ]
    assert result.stderr.splitlines()[1:3] == ["    title: Act: 5", "           ^"]
    assert not Path("output").exists()


@pytest.mark.parametrize(("encoding", "place"), [("cp1252", "2:9"), ("utf-16", "1:1")])
def test_a_file_that_is_not_utf8(encoding, place):
    Path("night.yaml").write_bytes("heroes:\n- name: Åsa".encode(encoding))
    (error,) = errors(frayprint.check, "night.yaml")
    assert error.startswith(f"night.yaml:{place}:") and "Save As" in error


def test_an_output_that_is_an_input_or_cannot_be_written():
    path = write("heroes: [Ada]")
    assert "one of the inputs" in errors(frayprint.build, path, output=path)[0]
    assert "cannot write" in errors(frayprint.build, path, output="night.yaml/out.pdf")[0]
    assert path.read_text() == "heroes: [Ada]"


@pytest.mark.parametrize(
    ("failure", "raised"),
    [
        (OSError(errno.EBUSY, "Busy"), frayprint.FrayprintError),
        (KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
def test_a_failed_or_interrupted_write_leaves_the_earlier_pdf_and_nothing_else(
    monkeypatch, failure, raised
):
    (path,) = frayprint.protocol().files
    earlier = path.read_bytes()

    def refuse(*_):
        raise failure

    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(raised) as caught:
        frayprint.protocol(language="sv")
    assert raised is KeyboardInterrupt or "ett annat program" in str(caught.value)
    assert list(path.parent.iterdir()) == [path] and path.read_bytes() == earlier


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)
)


@pytest.mark.parametrize(
    "content",
    [
        "heroes:\n" + "- a\n" * 20_000,
        "".join(f"k{n}: 1\n" for n in range(999)),
        BOMB,
        "title: " + "[" * 100_000,
        "#" * (limits.TEXT_BYTES + 1),
        FIGHT + "  monsters: [600 Rat, 600 Cat]",
        "title: " + "x" * 200,
        "heroes: [" + ", ".join(f"H{n}" for n in range(60)) + "]",
    ],
    ids=["list", "errors", "aliases", "nesting", "size", "monsters", "name", "heroes"],
)
def test_past_a_limit_comes_a_refusal(content):
    assert "limit" in errors(frayprint.build, write(content))[-1]


PIECES = [
    *"0123456789 dT+-−/(),.:x×\n'\"[]{}#&*!|>\t\\",
    "DC ",
    " ft",
    "Hit: ",
    "Melee Weapon Attack: ",
    "two ",
    " or ",
    "attacks",
    "Rogue",
    "cone",
    " damage",
    "range ",
    "½",
    "٣",
    "²",
    "\u00a0",
    "- ",
    "name: ",
    "<<: ",
    "9999999999",
    "with its ",
    "Bite",
    "null",
    "\x00",
    "🐉",
]


def mutated(text, chance):
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice([*PIECES, ""]) + text[at + chance.choice([0, 0, 1, 6]) :]
    return text


@pytest.mark.parametrize("seed", range(4))
def test_no_text_trips_a_parser(seed):
    chance, rules = random.Random(seed), table_rules(ConflSettings, "confl", (), Problems())
    for _ in range(1500):
        text = "".join(chance.choices(PIECES, k=chance.randint(1, 12)))
        assert all(calling.typed for calling in callings(text, rules) if calling.known)
        assert read_moves(text, text)[0].kind in (None, "melee", "ranged", "both")
        assert read_multiattack(text, read_moves("Bite", "+4, 1d6"))
        assert (counts.split_count(text) or (text, text))[1] in text
        for reader in (
            values.hit_points,
            values.armour,
            measures.distance,
            measures.area,
            values.challenge,
            values.dots,
            counts.count,
            dice.dice,
        ):
            try:
                reader(text)
            except ValueError as error:
                assert str(error).endswith("."), text


@pytest.mark.parametrize("name", ["barrow.yaml", "alley.yaml", "as-typed.yaml"])
def test_no_scenario_gives_a_traceback(name):
    chance, text = random.Random(name), (SAMPLES / name).read_text("utf-8")
    for _ in range(150):
        try:
            assert "encounters" in frayprint.check(write(mutated(text, chance))).data
        except frayprint.FrayprintError as error:
            assert all(problem.place.file for problem in error.problems)


@pytest.mark.parametrize("name", ["Ferry.md", "Reed Hag.md"])
def test_no_note_gives_a_traceback(name):
    chance, text = random.Random(name), (SAMPLES / "vault" / name).read_text("utf-8")
    for _ in range(300):
        problems = Problems()
        for listed in (
            listed for kind in read_note(mutated(text, chance), Path(name)) for listed in kind
        ):
            assert listed.read(problems) or problems.error_count
