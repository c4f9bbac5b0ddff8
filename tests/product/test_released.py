"""What the first release gave its users still builds, and still says what it said."""

import json
import re
import runpy
import shlex
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml
from PIL import Image

import frayprint
from helpers.rendering import PrintedPage, text_of
from helpers.running import ROOT, cli, write

RELEASED = ROOT / "tests" / "released"
EXPECTED = yaml.safe_load((RELEASED / "expected.yaml").read_text("utf-8"))
MAGENTA = "#ff00ff"


class Example(NamedTuple):
    language: str
    file: str
    body: str


def examples(page):
    text = (RELEASED / "manual" / f"{page}.md").read_text("utf-8")
    blocks = re.findall(r'^(`{3,})(\w+)(?: title="(.*?)")?\n(.*?)^\1$', text, re.M | re.S)
    return [Example(language, file, body) for _, language, file, body in blocks]


def run(*arguments):
    result = cli(*arguments)
    assert result.exit_code == 0, f"frayprint {shlex.join(map(str, arguments))}\n{result.output}"
    return result.stdout


def follow(page):
    """Does as a reader of the page would, and gives all that the commands said."""
    said = []
    for example in examples(page):
        if example.file:
            write(example.body, example.file)
        if example.language == "python":
            runpy.run_path(example.file)
        if example.language == "sh":
            commands = (shlex.split(line, comments=True) for line in example.body.splitlines())
            said += [run(*words[1:]) for words in commands if words[0] == "frayprint"]
    return "\n".join(said)


def missing(phrases, text):
    """Spacing is free, as lines may break anywhere, but a number is never part of a longer one."""

    def pattern(phrase):
        letters = r"\s*".join(map(re.escape, phrase.replace(" ", "")))
        return rf"(?<!\d){letters}(?!\d)"

    return [phrase for phrase in phrases if not re.search(pattern(phrase), text, re.I)]


def assert_shows(path, phrases):
    path = Path(path)
    if path.suffix == ".png":
        with Image.open(path) as picture:
            assert picture.convert("L").getextrema()[0] < 100, f"{path} is blank"
    else:
        text = text_of(path) if path.suffix == ".pdf" else path.read_text("utf-8")
        assert text, f"{path} is blank"
        assert missing(phrases, text) == [], f"not in {path}"


@pytest.mark.parametrize("page", sorted(path.stem for path in (RELEASED / "manual").iterdir()))
def test_the_manuals_examples_write_what_they_wrote(page):
    said = follow(page)
    for path, phrases in EXPECTED["manual"][page]["files"].items():
        assert_shows(path, phrases)
    assert missing(EXPECTED["manual"][page].get("says", []), said) == []


def key_paths(data, above=()):
    if isinstance(data, list):
        return {path for item in data for path in key_paths(item, above)}
    # Capitalised keys are the names of heroes and monsters.
    keys = [key for key in data if key.islower()] if isinstance(data, dict) else []
    return {path for key in keys for path in {(*above, key), *key_paths(data[key], (*above, key))}}


def test_check_json_has_every_key_that_the_manual_showed():
    (shown,) = (example.body for example in examples("python") if example.language == "json")
    follow("scenario")
    data = json.loads(run("check", "barrow.yaml", "--json"))
    assert key_paths(json.loads(shown)) - key_paths(data) == set()
    assert data["encounters"][0]["confl"]["hate_order"] == ["Wendy", "Felix", "Doris"]


def test_the_manuals_full_scenario_builds():
    follow("scenario")
    phrases = ["Ash cloud", "Old Grim", "60 HP", "Skeleton C", "Barrow hound B", "Hounds", "×30"]
    assert_shows(frayprint.build("barrow.yaml").files[0], phrases)


def test_the_demo_writes_the_same_files():
    run("demo")
    names = {"grave-goods", "hamnkvarteren", "confl-handout", "board-handout"}
    assert names <= {path.stem for path in Path("output").glob("*.pdf")}


@pytest.mark.parametrize("name", EXPECTED["nights"])
def test_a_starter_or_demo_scenario_prints_its_night(name):
    assert_shows(frayprint.build(RELEASED / name).files[0], EXPECTED["nights"][name])


@pytest.mark.parametrize("name", EXPECTED["imported"])
def test_an_imported_file_can_be_included(name):
    expected = EXPECTED["imported"][name]
    shutil.copy(RELEASED / "imported" / name, "mine.yaml")
    night = {"include": ["mine.yaml"], "heroes": [{"name": "Ada", "class": "Fighter"}]}
    if "monsters" in expected:
        night["encounters"] = [{"name": "All at once", "monsters": expected["monsters"]}]
    assert_shows(frayprint.build(write(night)).files[0], expected["shows"])


def edit(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), "utf-8")


@pytest.fixture
def look():
    return shutil.copytree(RELEASED / "templates", Path("look"))


def test_an_edited_import_goes_before_the_bestiary():
    shutil.copy(RELEASED / "imported" / "bestiary.yaml", "mine.yaml")
    edit("mine.yaml", "hp: 7 (2d6)", "hp: 77")
    edit("mine.yaml", "damage: 1d6+2 slashing", "damage: 9d6+2 slashing")
    night = write({"include": ["mine.yaml"], "encounters": [{"name": "A", "monsters": ["Goblin"]}]})
    assert_shows(frayprint.build(night).files[0], ["77 HP", "9d6+2"])


@pytest.mark.parametrize("language", ["en", "sv"])
def test_the_templates_copy_prints_a_night_of_both_systems(look, language):
    follow("scenario")
    result = frayprint.build("barrow.yaml", templates=look, language=language, chase=True)
    assert_shows(result.files[0], ["Felix", "Ash cloud", "Old Grim", *EXPECTED["cards"][language]])
    # A phrase whose slot has been renamed would be printed with its braces.
    assert re.findall(r"\{\w+\}", text_of(result.files[0])) == []


@pytest.mark.parametrize("system", ["confl", "board"])
@pytest.mark.parametrize("language", ["en", "sv"])
def test_the_templates_copy_prints_its_handouts(look, language, system):
    source = look / "handouts" / language / f"{system}.md"
    text = source.read_text("utf-8")
    source.write_text(f"{text}\nBring your own dice.\n", "utf-8")
    headings = re.findall(r"^#+ ([^{\n]+)$", text, re.M)
    result = frayprint.handout(system, templates=look, language=language)
    assert_shows(result.files[0], [*headings, "Bring your own dice"])


def test_an_edited_colour_word_and_card_take_effect(look):
    edit(look / "theme.yaml", 'confl: "#9c2b21"', f'confl: "{MAGENTA}"')
    edit(look / "words" / "en.yaml", "title: CONFL protocol", "title: Brawl ledger")
    edit(look / "cards" / "en" / "confl.md", "There is no initiative.", "Nobody rolls to start.")
    (pdf,) = frayprint.build(RELEASED / "starters" / "en.yaml", templates=look).files
    assert_shows(pdf, ["Brawl ledger", "Nobody rolls to start"])
    assert missing(["There is no initiative"], text_of(pdf))
    assert PrintedPage(pdf).ink(MAGENTA).getbbox()
