"""Scenarios given as text, the language of their messages, and monsters looked up later."""

import json
from pathlib import Path

import pytest

from frayprint import limits
from frayprint.diagnostics.problems import FrayprintError, Problems
from frayprint.loading.decks import read_deck
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.loading.nights import read_scenario, read_scenario_text
from frayprint.yamltree import NOWHERE
from helpers.running import read_night, write

NAME = Path("camp/night.yaml")


def messages(text):
    problems = Problems()
    try:
        read_scenario_text(text, NAME, problems)
    except FrayprintError as error:
        return [problem.message for problem in error.problems]
    return [problem.message for problem in problems.listed()]


def test_a_text_is_tidied_and_includes_what_is_beside_its_name():
    write("heroes: [Bo]", "camp/party.yaml")
    write("title: Never read", str(NAME))
    text = "\ufeffheroes: [A\u030asa]\r\ninclude: party.yaml\r\n"
    night = read_scenario_text(text, NAME, Problems()).night
    assert night.title == "night"
    assert [hero.name for hero in night.heroes] == ["Åsa", "Bo"]


def test_a_text_has_the_size_limit_of_a_file():
    text = "title: " + "å" * (limits.TEXT_BYTES // 2)
    assert messages(text) == [f"'{NAME}' is over the limit of 10 MB. Use smaller files."]


@pytest.mark.parametrize("line", ["språk: svenska", "Language: 'sv'  # ja", '"lang" : sv-SE'])
def test_the_language_is_known_even_if_the_yaml_is_broken(line):
    problems = Problems()
    with pytest.raises(FrayprintError) as raised:
        read_night(Path(write(f"{line}\nhjältar: [Bo\nstrider: {{")), problems)
    assert {problem.language for problem in raised.value.problems} == {"sv"}


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("include: table.json", "sv"),
        ("language: en\ninclude: table.yaml", "en"),
        ("monsters:\n- name: Vätte\n  språk: svenska", "en"),
    ],
)
def test_messages_take_the_nights_language(text, language):
    write('{"språk": "sv"}', "camp/table.json")
    write("språk: sv", "camp/table.yaml")
    problems = Problems()
    read_scenario_text(text, NAME, problems)
    assert problems.language == language


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "strider: [{namn: Vadet, monster: Gobblin}]",
            "det finns inget monster som heter 'Gobblin'. Menade du 'Goblin'?",
        ),
        (
            "strider: [{namn: Vadet, monster: [600 Rats, 600 Bats]}]",
            "en strid kan ha högst 1 000 monster. Dela upp den i två.",
        ),
        (
            "inkludera: trasig.json",
            "det här är inte giltig JSON: ett kommatecken saknas. Exportera filen igen.",
        ),
    ],
)
def test_swedish_messages(text, message):
    write("[1 2]", "camp/trasig.json")
    [said] = messages(f"språk: sv\n{text}")
    assert said.split() == message.split()


def test_a_count_in_a_name_is_held_to_the_limit():
    [said] = messages("encounters: [{name: Ford, monsters: 0 Goblins}]")
    assert said.startswith("the count cannot be '0'. ")


def test_known_monsters_serve_a_later_call_with_its_own_problems():
    records = [
        {"Name": "Good", "HP": {"Value": 9}, "AC": {"Value": 1}, "Abilities": {}},
        {"Name": "Bad", "Abilities": {}},
    ]
    foreign = Path(write(json.dumps(records, indent=1), "a.json"))
    first = Problems()
    known = read_scenario(Path(write("include: a.json")), first).known_monsters
    foreign.unlink()

    later = Problems()
    catalogue = Catalogue(known, later)
    assert catalogue.find("Good", NOWHERE).hp.value == 9
    assert catalogue.find("Bad", NOWHERE) is None
    [problem] = later.listed()
    assert problem.place.line == 13
    assert problem.message == "the monster 'Bad' lacks 'AC'. Export it again."
    assert first.listed() == []


def test_a_deck_reads_a_scenarios_monster_once():
    problems = Problems()
    read_deck([str(write("monsters: [{name: Gnasher, hp: lots}]"))], problems)
    assert problems.error_count == 1
