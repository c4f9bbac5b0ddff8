"""Problems are data, and are worded last in the user's language."""

import ast
import re

import pytest

import frayprint
from frayprint.diagnostics.messages import LANGUAGES, phrases_on
from frayprint.resources import DATA
from helpers.running import ROOT, SAMPLES, cli, write

TOPICS = sorted(
    {path.stem for path in (DATA / "words" / "messages").glob("*/*.yaml")} - {"keys", "values"}
)
SWEDISH = """
språk: sv
hjältar:
  - namn: Ada
    klass: Krigare
    kp: många
    smidihet: 12
"""


def slots(phrase):
    return set(re.findall(r"\{(\w+)(?::\w+)?\}", phrase))


def problems_of(text, **options):
    with pytest.raises(frayprint.FrayprintError) as caught:
        frayprint.load(text=text, **options)
    return caught.value.problems


@pytest.mark.parametrize("topic", TOPICS)
def test_both_languages_have_the_same_messages_and_slots(topic):
    english, swedish = (
        {key: slots(phrase) - {"count"} for key, phrase in phrases_on(topic, language).items()}
        for language in LANGUAGES
    )
    assert english == swedish


def test_every_message_in_the_code_has_a_phrase_and_fills_its_slots():
    calls = [
        node
        for path in (ROOT / "generator").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Message"
        if isinstance(node.args[0], ast.Constant)
    ]
    assert len(calls) > 100
    for call in calls:
        topic, _, key = call.args[0].value.partition(".")
        given = {keyword.arg for keyword in call.keywords}
        needed = slots(phrases_on(topic, "en")[key])
        assert None in given or needed <= given, (topic, key)


def test_a_problem_is_a_code_with_values_a_place_and_a_path():
    (problem,) = problems_of("heroes: [{name: Ada, class: Monk}]\nsystems:\n  - confl\n  - gurps")
    assert (problem.code, problem.values["name"]) == ("systems.unknown", "gurps")
    assert (problem.place.line, problem.place.column, problem.path) == (4, 5, ("systems", 1))


def test_a_swedish_scenario_gets_swedish_errors_that_name_swedish_keys():
    wrong_value, wrong_key = problems_of(SWEDISH)
    assert wrong_value.path == ("hjältar", 0, "kp") and wrong_value.place.line == 6
    assert "'kp' kan inte vara 'många'" in wrong_value.message
    assert "Menade du 'smidighet'?" in wrong_key.message


def test_the_language_that_is_asked_for_goes_before_the_files():
    assert "Did you mean" in problems_of(SWEDISH, language="en")[1].message
    result = cli("check", write("heroes: [{name: Ada, class: Rouge}]"), "--language", "sv")
    assert "Menade du" in result.stderr


def test_a_slip_in_swedish_yaml_is_told_in_swedish():
    (problem,) = problems_of("språk: sv\nhjältar: [Ada")
    assert problem.language == "sv" and "bracket" not in problem.message


def test_the_summary_and_check_and_options_are_swedish():
    alley = SAMPLES / "alley.yaml"
    summary = cli("build", alley).stdout
    assert summary.startswith("Skrev ") and "Skriv ut i 100 %" in summary
    report = cli("check", alley).stdout
    assert "är i ordning" in report
    assert not re.search(r"\b(?:the|and|cards|order|Monsters)\b", summary + report)
    assert "Välj mellan" in cli("build", alley, "--paper", "a9").stderr
