"""The bestiary's prose on Swedish pages."""

import re

import pytest
import yaml

from frayprint.diagnostics.problems import Problems
from frayprint.loading.decks import read_deck
from frayprint.resources import DATA
from frayprint.words import Term, Words, load_words
from frayprint.yamltree.bundled import read_bundled
from helpers.rendering import text_of
from helpers.running import cli, write


def card_text(*arguments):
    assert cli("monsters", *arguments, "-o", "cards.pdf").exit_code == 0
    return text_of("cards.pdf")


@pytest.mark.parametrize("edition", ["2014", "2024"])
@pytest.mark.parametrize(
    ("name", "swedish", "english"),
    [
        ("Wolf", "Fördel på attacker om en allierad", "Advantage"),
        ("Mage", "Kastar med Int", "Casts with Int"),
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


def prose_in(node):
    if isinstance(node, list):
        for item in node:
            yield from prose_in(item)
    elif isinstance(node, dict):
        for key, value in node.items():
            is_prose = key in ("also", "brief", "higher", "targets", "trigger")
            yield from [value] if is_prose else prose_in(value)


def test_every_phrase_has_its_swedish_and_no_translation_is_left_over():
    folder = DATA / "bestiary"
    files = [folder / "shared.yaml", *folder.glob("*/*.yaml")]
    english = {
        phrase
        for path in files
        # A condition has its Swedish beside it.
        if path.stem != "conditions"
        for phrase in prose_in(yaml.load(path.read_text("utf-8"), yaml.CBaseLoader))
    }
    assert english == set(read_bundled(folder / "phrases.sv.yaml"))


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Conjure Celestial", ("6d12 radiant", "Dex", "4d12 + mod", "not both")),
        ("Dispel Evil and Good", ("Break Enchantment", "within 5 ft; Cha save")),
    ],
)
def test_a_spell_is_whole_where_the_source_data_is_not(name, parts):
    assert cli("spells", name, "--edition", "2024", "-o", "cards.pdf").exit_code == 0
    text = text_of("cards.pdf")
    assert [part for part in parts if part not in text] == []


@pytest.mark.parametrize(
    ("name", "swedish"),
    [
        ("Goblin Warrior", "1T4 hugg med fördel"),
        ("Swarm of Rats", "stick vid halva HP"),
        ("Cultist Fanatic", "2/dag, bonushandling"),
    ],
)
def test_a_term_of_several_words_is_translated_among_others(name, swedish):
    assert swedish in card_text(name, "--language", "sv", "--edition", "2024")


@pytest.mark.parametrize("edition", ["2014", "2024"])
def test_no_english_is_left_in_a_swedish_cards_lines_of_figures(edition):
    words = load_words("sv", None, Problems())
    lines = {
        words.term(getattr(monster, key), is_names=key == "languages")
        for monster in read_deck(["bestiary"], Problems(), edition).monsters
        for key in ("size", "type", "senses", "languages", "immune", "resistant")
    }
    english = re.compile(r"\b(the|and|or|but|in|of|by|with|only|any|speak|form|more)\b", re.I)
    assert sorted(filter(english.search, lines)) == []


@pytest.mark.parametrize(
    ("name", "swedish"), [("Mage", "12 (15 med mage armor)"), ("Ankheg", "14 (11 liggande)")]
)
def test_a_second_armour_class_is_explained_in_swedish(name, swedish):
    assert swedish in card_text(name, "--language", "sv")


def test_a_swedish_size_agrees_with_its_type_in_a_search():
    assert "Stort djur" in cli("search", "brown bear", "--language", "sv").stdout
