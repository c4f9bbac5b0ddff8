"""The bestiary's prose on Swedish pages."""

import re

import pytest

from conftest import cli, write
from frayprint.resources import DATA
from frayprint.words import Term, Words
from frayprint.yamltree.bundled import read_bundled
from rendering import text_of


def card_text(*arguments):
    assert cli("monsters", *arguments, "-o", "cards.pdf").exit_code == 0
    return text_of("cards.pdf")


@pytest.mark.parametrize("edition", ["2014", "2024"])
@pytest.mark.parametrize(
    ("name", "swedish", "english"),
    [
        ("Wolf", "Fördel på attacker om en allierad", "Advantage"),
        ("Troll", "HP i början av sin tur", "Regains"),
    ],
)
def test_a_card_has_its_prose_in_its_own_language(name, swedish, english, edition):
    text = card_text(name, "--language", "sv", "--edition", edition)
    assert swedish in text
    assert english not in text
    assert english in card_text(name, "--edition", edition)


@pytest.mark.parametrize(("language", "level"), [("en", "level 2"), ("sv", "grad 2")])
def test_the_level_that_an_action_casts_at_is_in_the_pages_language(language, level):
    text = card_text("Adult Gold Dragon", "--language", language, "--edition", "2024")
    assert f"Guiding Bolt ({level})" in text


def test_a_users_words_stay_even_if_the_bestiary_has_the_same():
    frog = {"name": "Groda", "hp": 4, "traits": [{"name": "Blöt", "also": "Always invisible."}]}
    assert "Always invisible." in card_text(write({"monsters": [frog]}), "--language", "sv")


def test_a_phrase_with_no_translation_stays_whole():
    phrase = "Always invisible. Fears fire and acid."
    assert Words("sv", {"terms.fire": "eld"}).prose(Term(phrase)) == phrase


def test_a_translation_has_the_numbers_and_dice_of_its_english():
    phrases = read_bundled(DATA / "bestiary" / "phrases.sv.yaml")
    assert phrases
    for english, swedish in phrases.items():
        with_swedish_dice = re.sub(r"d(?=\d)", "T", english)
        assert figures(swedish) == figures(with_swedish_dice), english


def figures(text):
    return re.findall(r"-?\d*T?\d+(?:\+\d+)?", text)
