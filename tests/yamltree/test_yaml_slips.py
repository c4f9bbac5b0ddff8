"""A slip in YAML is data, which is put in words in either language."""

from pathlib import Path

import pytest

from frayprint.diagnostics.problems import Problems
from frayprint.resources import DATA
from frayprint.words import load_words
from frayprint.yaml_files import parse_yaml, read_yaml
from frayprint.yamltree import Place, parse

START = Place("natt.yaml", 1, 1)


@pytest.mark.parametrize(
    ("text", "position", "code", "swedish"),
    [
        ("a: 1\na: 2", (2, 1), "yaml.given_twice", "'a' står två gånger: även på rad 1."),
        ("a:\n\tb: 1", (2, 1), "yaml.tab", "här står en tabb."),
        ("a: b: c", (1, 4), "yaml.text_has_colon", "texten 'b: c' innehåller ett kolon."),
        ("a: *b c", (1, 4), "yaml.text_starts_with_sign", "texten '*b c' börjar med '*'."),
        ("namn: Vakt #2", (1, 11), "yaml.cut_short", "klipper av 'Vakt #2'."),
        ("a: [*b]", (1, 5), "yaml.no_anchor", "det finns inget ankare '&b' ovanför."),
        ("a: [b, c", (1, 4), "yaml.open_bracket", "parentesen stängs inte"),
    ],
)
def test_the_place_the_code_and_the_swedish_words(text, position, code, swedish):
    problems = Problems()
    parse_yaml(text, START, problems)
    (problem,) = problems.listed()
    assert (problem.place.line, problem.place.column) == position
    assert problem.code == code
    assert swedish in problem.what.in_words("sv")


def test_a_file_of_another_tool_is_mended_in_silence():
    documents, slips = parse("a: b: c\nname: Guard #2\nd: 1\nd: 2", START, lenient=True)
    assert documents == [{"a": "b: c", "name": "Guard #2", "d": "2"}]
    assert slips == []


def test_a_missing_file_is_told_in_swedish_with_its_hidden_suffix():
    Path("natt.yaml.txt").touch()
    problems = Problems()
    assert read_yaml(Path("natt.yaml"), problems) is None
    (problem,) = problems.listed()
    assert problem.what.in_words("sv").startswith("filen 'natt.yaml' finns inte. ")
    assert "'natt.yaml.txt'" in problem.what.in_words("sv")


@pytest.mark.parametrize("language", ["en", "sv"])
def test_our_words_pass_the_checks_that_a_users_copy_of_them_gets(language):
    problems = Problems()
    as_own = load_words(language, DATA, problems)
    assert problems.listed() == []
    assert as_own.phrases == load_words(language, None, problems).phrases
