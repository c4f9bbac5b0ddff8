"""The models are ordinary pydantic, and speak Swedish as well as English."""

import copy
import json
import pickle
import subprocess
import sys

import jsonschema
import pytest
import yaml
from pydantic import ValidationError

from frayprint.api.schema import schema
from frayprint.bestiary import shelves
from frayprint.diagnostics.messages import phrases_on
from frayprint.diagnostics.problems import Problems
from frayprint.documents.handout.front_matter import FrontMatter
from frayprint.documents.theme import PageMargins, Spacing, ThemeSettings, TypeSizes, load_theme
from frayprint.resources import DATA
from frayprint.scenario import values
from frayprint.scenario.action import Action
from frayprint.scenario.dice import Dice
from frayprint.scenario.heroes import Hero
from frayprint.scenario.measures import Area, Distance
from frayprint.scenario.model import Encounter, Entry, Scenario, ScenarioHead
from frayprint.scenario.monsters import Monster
from frayprint.scenario.values import Amount
from frayprint.scenario.vocabulary import spellings
from frayprint.systems.board.settings import BoardSettings, Costs, OwnAction
from frayprint.systems.confl.settings import Areas, Chase, ConflSettings, Volleys
from frayprint.systems.house_rules import table_rules
from frayprint.yaml_files import read_yaml
from frayprint.yamltree import Place, fold
from frayprint.yamltree.overlay import overlay
from helpers.running import SAMPLES, write

MODELS = [
    *(Scenario, Hero, Monster, Action, Encounter, Entry, FrontMatter),
    *(BoardSettings, Costs, OwnAction, ConflSettings, Areas, Volleys, Chase),
    *(ThemeSettings, TypeSizes, PageMargins, Spacing),
]
SCENARIOS = [
    *SAMPLES.glob("*.yaml"),
    *(DATA / "examples").rglob("*.yaml"),
    *(DATA / "starters").rglob("*.yaml"),
]


def node_of(text):
    return read_yaml(write(text), Problems())


def messages(problems, language):
    return [problem.what.in_words(language) for problem in problems.listed()]


def assert_reads_back(record):
    model = type(record)
    for twin in (
        model.model_validate(record.model_dump()),
        model.model_validate_json(record.model_dump_json()),
    ):
        assert twin == record
        assert twin.model_fields_set == record.model_fields_set


def test_a_record_is_built_from_typed_text_or_from_real_values():
    typed = Hero(name="Ada", class_="Fighter 3", hp="22", speed="30 ft", light="ja", dots="C O")
    real = Hero(
        name="Ada",
        class_=("Fighter 3",),
        hp=Amount(22),
        speed=Distance(30),
        light=True,
        dots=(("C+", "O"),),
    )
    assert typed == real
    assert (typed.class_, typed.hp, typed.speed) == (("Fighter 3",), Amount(22), Distance(30))
    breath = Action(name="Breath", area=Area("cone", 15), combines=["1 Bite + 2 × Claw"])
    assert breath == Action(name="Breath", area="15 ft cone", combines="Bite + 2 Claw")


def test_a_scenario_holds_real_records():
    scenario = Scenario(
        heroes=[Hero(name="Ada"), "Bo"],
        monsters=[Monster(name="Rat", hp=2), {"name": "Cat", "cr": 0.25}],
        encounters=[Encounter(name="E", monsters=[{"Rat": 3}, {2: "Cat"}])],
        rules={"board": {"die": 12}},
    )
    assert [hero.name for hero in scenario.heroes] == ["Ada", "Bo"]
    assert scenario.monsters[1].cr == "1/4"
    assert [entry.count for entry in scenario.encounters[0].monsters] == [3, 2]
    assert_reads_back(scenario)


def test_settings_take_what_is_left_out_from_the_built_in_rules():
    board = BoardSettings(die=12, costs={"enkel": 3})
    assert (board.die, board.costs) == (12, Costs(free=0, simple=3, complex=15))
    confl = ConflSettings(volleys={"terrains": {"skog": Dice(3, 6, -1)}})
    assert confl.volleys.terrains["forest"] == Dice(3, 6, -1)
    for settings in (board, confl, BoardSettings(own_actions=[{"Drink": "fri"}]), ThemeSettings()):
        assert_reads_back(settings)


@pytest.mark.parametrize(
    ("model", "given", "words"),
    [
        (Hero, {}, "needs a name"),
        (Hero, {"class_": "Monk"}, "needs a name"),
        (Hero, {"name": "A", "hp": "many"}, "whole number"),
        (Hero, {"name": "A", "hp": Amount(-1)}, "whole number"),
        (Hero, {"name": "A", "speed": Distance(60, "30 ft, fly")}, "as text"),
        (Hero, {"name": object()}, "as text"),
        (Hero, {"name": "A", "clas": "Monk"}, "Did you mean 'class'"),
        (Hero, {"name": "A", "hp": 1, "kp": 2}, "given twice"),
        (Monster, {"name": "M", "actions": [{"name": "Bite", "recharge": 55}]}, "such as 5–6"),
        (Encounter, {"name": "E", "monsters": [5.5]}, "key: value"),
        (Scenario, {"monsters": [{"name": "M", "ac": "high"}]}, "monsters.0.ac"),
        (Scenario, {"rules": "none of them"}, "rules"),
        (BoardSettings, {"costs": {"simple": 4}}, "do not go evenly"),
        (BoardSettings, {"actions": {"atack": "free"}}, "Did you mean 'attack'"),
        (ConflSettings, {"mobbing": [3, 1]}, "higher than the last"),
        (ThemeSettings, {"spacing": {"hero_row": 2}}, "from 8 to 12"),
    ],
)
def test_a_bad_value_is_a_validation_error(model, given, words):
    with pytest.raises(ValidationError, match=words):
        model(**given)


@pytest.mark.parametrize("edition", ["2014", "2024"])
def test_the_bestiary_reads_back(edition):
    shelf = shelves.shelf("monsters", edition)
    records = [Monster.model_validate(listed.read(Problems())) for listed in shelf]
    assert len(records) > 20
    for record in records:
        assert_reads_back(record)


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.name)
def test_a_scenario_reads_back_and_its_dump_fits_the_schema(path):
    scenario = Scenario.model_validate(read_yaml(path, Problems()))
    assert_reads_back(scenario)
    jsonschema.Draft7Validator(schema()).validate(json.loads(scenario.model_dump_json()))


@pytest.mark.parametrize("typed", ["0.1", "0.333", "99.5", "1/8", "30"])
def test_any_challenge_rating_reads_back(typed):
    assert_reads_back(Monster(name="M", cr=typed))


def test_a_dump_is_what_was_stated_as_it_could_be_typed():
    hero = Hero.read(node_of("namn: Ada\nklass: Monk\nkp: 4d8+4\nljus: ja"), Problems())
    expected = {"name": "Ada", "hp": "22 (4d8+4)", "class": ["Monk"], "light": True}
    assert yaml.safe_load(yaml.safe_dump(hero.model_dump())) == expected


def test_where_a_record_was_typed_is_no_part_of_its_value():
    hero = Hero.read(node_of("name: Ada\nhp: 9"), Problems())
    assert hero == Hero(name="Ada", hp=9) and "origin" not in repr(hero)
    for twin in (hero, hero.changed(late=True), copy.copy(hero), pickle.loads(pickle.dumps(hero))):
        assert twin.at("hp") == Place("night.yaml", 2, 5)


def test_a_head_leaves_its_monsters_unread():
    problems = Problems()
    head = ScenarioHead.read(node_of("monsters: [{name: M, hp: many}]"), problems)
    assert head.monsters == [{"name": "M", "hp": "many"}] and not problems.error_count


def test_first_use_from_several_threads():
    program = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
from frayprint.scenario.model import Encounter, Hero, Monster
sys.setswitchinterval(1e-6)
models = [Hero, Monster, Encounter] * 4
start = threading.Barrier(len(models))
def dump(model):
    start.wait()
    return model(name="A").model_dump()
assert list(ThreadPoolExecutor(12).map(dump, models)) == [{"name": "A"}] * 12
"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_overlay():
    lower = {"a": {"x": "1", "y": "2"}, "b": "3"}
    upper = {"c": "4", "a": {"y": "5"}, "b": ""}
    assert overlay(lower, upper) == {"a": {"y": "5"}, "b": "", "c": "4"}
    assert overlay(lower, upper, is_nested=True) == {"a": {"x": "1", "y": "5"}, "b": "3", "c": "4"}
    assert lower == {"a": {"x": "1", "y": "2"}, "b": "3"}


@pytest.mark.parametrize("model", MODELS)
def test_every_key_has_a_description_and_a_swedish_name_that_is_accepted(model):
    for name, field in model.model_fields.items():
        key = name.rstrip("_")
        assert field.description, key
        assert model.spellings()[fold(phrases_on("keys", "sv")[key])] == key


@pytest.mark.parametrize("topic", ["keys", "values"])
def test_every_swedish_name_is_in_the_vocabulary(topic):
    for word, swedish in phrases_on(topic, "sv").items():
        assert spellings(topic, (word,)).get(fold(swedish)) == word


def test_every_fixed_value_has_a_swedish_name():
    words = {*spellings("values").values(), *values.COLOURS}
    assert words - phrases_on("values", "sv").keys() == {"en", "sv", "letter"}


@pytest.mark.parametrize(
    ("typed", "swedish"),
    [
        ("KP: många", "'KP' kan inte vara 'många'. Skriv ett heltal, tärningar eller båda"),
        ("led: mitten", "Välj mellan: fram, bak."),
        ("färg: grönn", "Menade du 'grön'?"),
        ("smidihet: 3", "'smidihet' är ingen nyckel för en hjälte. Menade du 'smidighet'?"),
        ("clas: Munk", "Menade du 'klass'?"),
        ("zzz: [{a: b}]", "Välj mellan: namn, rk, kp, fart"),
    ],
)
def test_a_swedish_user_is_answered_in_swedish_spellings(typed, swedish):
    problems = Problems()
    Hero.read(node_of(f"namn: Åsa\n{typed}"), problems)
    (message,) = messages(problems, "sv")
    assert swedish in message


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("kostnader: {Enkel: x}", "'Enkel' cannot be 'x'"),
        ("handlingar: {anfalla: svår}", "'anfalla' cannot be 'svår'"),
        ("tärning: 10\ndie: 12", "'die' is given twice: also on line 1"),
    ],
)
def test_a_house_rule_is_named_as_it_was_typed(typed, words):
    problems = Problems()
    rules = table_rules(BoardSettings, "board", [node_of(typed)], problems)
    (message,) = messages(problems, "en")
    assert words in message and rules.die == 20


def test_a_theme_is_typed_as_freely_as_a_scenario():
    text = 'Colors: {Ink: "#101010"}\nstorlekar:\n  name: 9,5\nspacing: {between columns: 5}'
    problems = Problems()
    theme = load_theme(write(text, "look/theme.yaml").parent, problems)
    assert not problems.listed()
    assert (theme.colours["ink"], theme.colours["confl"]) == ("#101010", "#9c2b21")
    assert (theme.sizes["name"], theme.sizes["title"]) == (9.5, 20)
    assert (theme.spacing.between_columns, theme.spacing.hero_row) == (5, 9)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("- a list", "a theme is written as 'key: value' lines"),
        ("sizes: 5", "'sizes' is written as 'key: value' lines"),
        ("colours: red", "'label: value' pairs"),
        ("colours: {ink: red}", "Write a colour in quotes"),
        ('colours: {inc: "#101010", tnit: "#101010"}', "is not a key of 'colours'"),
        ("margin: {sheet: 8}", "Did you mean 'margins'?"),
        ("spacing: {prose_line_height: 3}", "from 1.15 to 1.6"),
    ],
)
def test_a_mistake_in_a_theme(typed, words):
    problems = Problems()
    theme = load_theme(write(typed, "look/theme.yaml").parent, problems)
    assert words in messages(problems, "en")[0]
    assert problems.listed()[0].place.line == 1 and theme.sizes["body"] == 8.5


@pytest.mark.parametrize(
    ("row", "is_valid"),
    [
        ("2d4 Wolves", True),
        (["Ogre", "2 Wolves"], True),
        ({"name": "Ogre", "count": 2}, True),
        ({"Ogre": 2, "Wolf": 3}, True),
        ({"monsters": ["Ogre", "1d6 Goblins"], "weight": 2}, True),
        ({"notes": "Distant bells."}, True),
        ({"monsters": "Ogre", "wieght": 2}, False),
    ],
)
def test_the_schema_takes_each_form_of_a_wandering_row(row, is_valid):
    scenario = {"wandering": [{"name": "Moor", "rows": [row]}]}
    assert jsonschema.Draft7Validator(schema()).is_valid(scenario) == is_valid
