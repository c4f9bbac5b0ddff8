"""Quotes and dashes as each language sets them, and what must stay as it was typed."""

import random
import re

import pytest

import frayprint
from frayprint.documents.prose.languages import language_tag
from frayprint.documents.prose.punctuation import punctuate
from helpers.audit import words_on
from helpers.running import write
from helpers.styles import new_style


def set_as(text, language="en"):
    ((printed, _),) = punctuate([(text, new_style(language))])
    return printed


@pytest.mark.parametrize(
    "printed",
    [
        "“Halt,” she said. “Who’s there?”",
        "“He said ‘run’ and (“ran”).”",
        "“‘Tomb’ is the word”",
        "“I was—” he began—“wait”",
        "the goblins’ lair, the d6’s face, the 1990’s",
        "the ’90s, in ’86, ’tis true, get ’em, rock ’n’ roll",
        "a ‘20 feet’ rope and ‘room 12’ and ‘the end’",
        "a 10′ pole, 5′10″ tall, a 6″ nail, 10′x20′, 2½″ wide",
        "“He is 5′ 10″ tall,” in “room 12” and “room 13”.",
        "“Bring the 6″ nail,” and ‘a 10′ pole’",
        "“Roll a 6”, and don’t stop",
        "“…and so…” it ends…",
    ],
)
def test_english_quotes(printed):
    typed = printed.translate(str.maketrans("“”‘’′″", "\"\"'''\"")).replace("…", "...")
    assert set_as(typed) == printed


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("wait --- no---yes -- or - maybe", "wait — no—yes – or – maybe"),
        ("1-3, 10-20 ft, 01-05, 96-00, pages 4--7.", "1–3, 10–20 ft, 01–05, 96–00, pages 4–7."),
        ("1-3gp", "1–3gp"),
        ("a -2 penalty (-1)", "a −2 penalty (−1)"),
        ("One.  Two . . . three", "One. Two … three"),
    ],
)
def test_dashes(typed, printed):
    assert set_as(typed) == printed


@pytest.mark.parametrize(
    "typed",
    [
        "1d6-1, 2d6-8, d4-5, 1T6-7, 2d6 - 1, 1d8 -1, 1d6 - STR, 2-1d4, 20 - d6, 10 - 3, 10-3",
        "2024-01-05, 555-1234, 978-1-23-456789-7, 3-5=-2, 4 + 1-2, 1.5-2, a 5-10-foot drop",
        "half-orc, 10-foot, för- och nackdelar, --mono, -->, <--, -----, wait....",
        "https://example.org/a--b/it's...1-2?q=a'b and www.x.org/a---b",
        "o'brien--x@example.org, maps/level--1-2.png, ../up/a--b, C:\\maps\\1-2",
    ],
)
def test_dice_numbers_and_addresses_stay_as_typed(typed):
    assert set_as(typed) == typed


@pytest.mark.parametrize(
    ("language", "printed"),
    [
        ("sv", "”Ja ’x’ d’A” – så"),
        ("de", "„Ja ‚x‘ d’A“ – så"),
        ("de-CH", "«Ja ‹x› d’A» – så"),
        ("fr-CA", "«\xa0Ja “x” d’A\xa0» — så"),
        ("pt", "«Ja “x” d’A» — så"),
        ("pt-BR", "“Ja ‘x’ d’A” — så"),
    ],
)
def test_each_language_has_its_own_marks(language, printed):
    assert set_as("\"Ja 'x' d'A\" --- så", language) == printed


def test_dialogue_and_french_spaces():
    assert set_as("-- Vem där?\n- Jag.", "sv") == "– Vem där?\n– Jag."
    assert set_as('" Qui va là ? " dit-il', "fr") == "«\xa0Qui va là\xa0?\xa0» dit-il"


def test_quotes_reach_across_emphasis_and_round_code():
    plain = new_style()
    bold, code = new_style(colour="#ff0000"), plain._replace(is_verbatim=True)
    spans = [('"', plain), ("Bo", bold), ('\'s" "', plain), ('a--"b"...', code), ('"', plain)]
    assert [text for text, _ in punctuate(spans)] == ["“", "Bo", "’s” “", 'a--"b"...', "”"]


def test_no_letter_or_figure_is_changed_however_the_spans_are_cut():
    rng = random.Random(1)
    for _ in range(1500):
        style = new_style(rng.choice(["en", "sv", "fr"]))
        text = "".join(rng.choices("ad16² \"'-.!\n", k=rng.randrange(16)))
        cut = rng.randrange(len(text) + 1)
        printed = "".join(part for part, _ in punctuate([(text[:cut], style), (text[cut:], style)]))
        assert printed == set_as(text, style.language)
        assert re.findall(r"\w+", printed) == re.findall(r"\w+", text)


def test_language_tags():
    typed = ["DE", "pt_br", "sr-latn", "no", "zu", "xx", "deutsch", "de-(x)"]
    assert list(map(language_tag, typed)) == ["de", "pt-BR", "sr-Latn", "nb", "zu", *[None] * 3]


def test_no_straight_quote_is_left_in_a_handout(pages):
    text = """\
        ---
        title: The miller's "tale"
        ---
        ## It's "here"

        | Who's | there |
        |---|---|
        | "I" | am |

        \\page

        {{ statblock("Lich") }}
        """
    printed = words_on(*pages(frayprint.handout, write(text, "text.md")))
    assert "MILLER’S “TALE”" in printed
    assert not re.search("['\"]", printed)
