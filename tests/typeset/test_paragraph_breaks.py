"""Running text: where its lines end, and where no hyphen may go."""

import gc
import random
from contextlib import closing

import pypdfium2
import pyphen
import pytest

import frayprint
from frayprint.typeset.page import POINT
from frayprint.typeset.syllables import patterns_for
from frayprint.typeset.text import Measured, width_of
from helpers.audit import faults, pdf_text, texts
from helpers.running import errors, write
from helpers.styles import new_style

STORY = (
    "The ferryman will carry anyone who pays, but he remembers every passenger and repeats their "
    "conversations to whoever asks politely. Characters who question him about the lighthouse "
    "learn that its keeper disappeared during the autumn storms, leaving an unfinished letter and "
    "a considerable quantity of provisions. Nobody has volunteered to investigate since then, "
    "although the harbour council offers a reasonable reward for trustworthy information."
)
ADDRESS = "https://example.org/adventures/understanding-lighthouses/introduction.html"
WIDTHS = range(40, 100, 3)
ALIGNS = ["left", "justify"]


def set_lines(text, width, align="left", language="en", hyphenate=True):
    spans = [(text, new_style(language))] if isinstance(text, str) else text
    return Measured(spans).lines(width, align, hyphenate=hyphenate)


def printed(*arguments, **options):
    return ["".join(run.text for run in line.runs) for line in set_lines(*arguments, **options)]


def test_the_rag_is_more_even_than_that_of_full_lines():
    def unevenness(hyphenate):
        # Names are never divided, so this is the choice of spaces alone.
        paragraphs = ((w, set_lines(STORY.title(), w, hyphenate=hyphenate)) for w in WIDTHS)
        return sum((w - line.width) ** 2 for w, lines in paragraphs for line in lines[:-1])

    assert unevenness(True) < unevenness(False)


@pytest.mark.parametrize("width", range(74, 130, 7))
def test_justified_lines_are_full_and_their_spaces_fair(width):
    *lines, last = set_lines(STORY, width, "justify")
    space = width_of(" ", new_style())
    for line in lines:
        (run,) = line.runs
        overhang = run.x + run.width - width
        assert overhang == pytest.approx(0) if run.text[-1].isalpha() else 0 < overhang < 2 * POINT
        assert -0.34 < run.word_space / space < 1.2
    assert last.runs[0].word_space <= 0.1


def test_a_line_is_left_ragged_rather_than_torn_apart_and_so_is_one_with_a_typed_end():
    lines = set_lines("go to Wwwwwwwwwwwwwwwwwww now\nand then", 45, "justify")
    assert [line.runs[0].word_space for line in lines] == [0] * len(lines)


@pytest.mark.parametrize("align", ALIGNS)
def test_few_hyphens_in_a_row_and_no_runt(align):
    for width in WIDTHS:
        lines = printed(STORY.replace("information", "news"), width, align)
        assert "---" not in "".join(line[-1] for line in lines)
        # In a narrow column, a runt is better than a line that is torn apart.
        assert lines[-1] != "news." or (align == "justify" and width < 65)


@pytest.mark.parametrize("align", ALIGNS)
@pytest.mark.parametrize(
    "word",
    [
        "Montgomery’s",
        "keeper@lighthouse.org",
        "introduction.png",
        "1d6+proficiency",
        "2d6\xa0+\xa03",
        "half\N{NON-BREAKING HYPHEN}dragon",
    ],
)
def test_some_words_stay_whole(word, align):
    for width in range(70, 110):
        lines = printed(f"so it is {word} " * 9 + "to the end", width, align)
        assert sum(line.count(word.replace("\u2011", "-")) for line in lines) == 9


def test_the_last_word_and_code_get_no_hyphen():
    code = [("so it is ", new_style()), ("understanding ", new_style()._replace(is_verbatim=True))]
    for width in range(25, 60):
        assert printed("it is a matter of understanding", width)[-1].endswith("understanding")
        assert "-" not in "".join(printed(code * 5, width))


@pytest.mark.parametrize("hyphenate", [False, True])
@pytest.mark.parametrize("address", [ADDRESS, ADDRESS + "/considerable" * 30])
def test_a_long_address_is_broken_without_a_hyphen(address, hyphenate):
    for width in range(12, 90, 7):
        lines = printed(f"See {address} now", width, hyphenate=hyphenate)
        assert "".join(lines).replace(" ", "") == f"See{address}now"
        assert width < 30 or not any(line.endswith("-") for line in lines)


def test_lines_may_end_after_a_dash_or_a_slash_but_do_not_start_with_one():
    assert printed("we saw them—Goblins in a row", 26)[0] == "we saw them—"
    assert printed("roll Strength/Dexterity for it", 26)[0] == "roll Strength/"
    for width in range(30, 60):
        assert not any(line[0] == "–" for line in printed("we saw it – and ran " * 6, width))


@pytest.mark.parametrize("hyphenate", [False, True])
def test_a_typed_soft_hyphen_is_obeyed(hyphenate):
    text = "we met Zarath\xadustrian at the inn"
    assert printed(text, 25, hyphenate=hyphenate)[0] == "we met Zarath-"
    assert printed(text, 90, hyphenate=hyphenate) == ["we met Zarathustrian at the inn"]


def test_any_text_keeps_its_characters_and_its_measure():
    rng = random.Random(2)
    words = [*STORY.split(), ADDRESS, "", "", "\n", "a\xadbc", "–", "x" * 150, "an—other", "\xa0"]
    for _ in range(400):
        text = " ".join(rng.choices(words, k=rng.randrange(30)))
        width, align = rng.uniform(4, 90), rng.choice([*ALIGNS, "right"])
        lines = set_lines(text, width, align, hyphenate=rng.random() < 0.7)
        runs = [run for line in lines for run in line.runs]
        kept = "".join(run.text[:-1] if run.division == "hyphen" else run.text for run in runs)
        assert "".join(kept.split()) == "".join(text.replace("\xad", "").split())
        assert all(run.x + run.width < width + 2 * POINT for run in runs)


def test_every_dictionary_can_be_read():
    for language in {path: name for name, path in pyphen.LANGUAGES.items()}.values():
        assert all(0 <= end <= 8 for end in patterns_for(language).syllable_ends("monstera"))


@pytest.mark.parametrize(
    ("language", "word", "heads"),
    [
        ("de", "Geschwindigkeit", {"Ge-", "Geschwin-", "Geschwindig-"}),
        ("pt-BR", "conhecimento", {"co-", "conhe-", "conheci-", "conhecimen-"}),
    ],
)
def test_a_handout_in_a_language_that_we_have_no_words_in(pages, language, word, heads):
    body = "\n\n".join(f"{'a ' * count}{word} " * 12 + "x y z" for count in range(6))
    path = write(f"---\nlanguage: {language}\n---\n# A\n\n{body}", "text.md")
    runs = [run for page in pages(frayprint.handout, path) for run, _, _ in texts(page)]
    found = {run.text.split()[-1] for run in runs if run.division}
    assert found and found <= heads
    (file,) = frayprint.handout(path).files
    assert f"/Lang({language})".encode() in file.read_bytes().replace(b" ", b"")
    assert word in pdf_text(file)


def test_an_unknown_language_is_refused():
    (error,) = errors(frayprint.handout, write("---\nlanguage: xq\n---\nText", "text.md"))
    assert "xq" in error and "pt-BR" in error


def test_justified_lines_are_printed_as_wide_as_they_were_set(pages):
    path = write("---\njustify: yes\ncolumns: 2\n---\n" + f"{STORY}\n\n" * 4, "text.md")
    (page,) = pages(frayprint.handout, path)
    assert not faults(page)
    lines = [(run, corners) for run, corners, _ in texts(page) if run.letter_space]
    assert lines
    (file,) = frayprint.handout(path).files
    with closing(pypdfium2.PdfDocument(file)) as document:
        printed_text = document[0].get_textpage()
        for run, (_, (right, _), *_) in lines:
            start, _ = printed_text.search(run.text[:-1]).get_next()
            last_but_one = printed_text.get_charbox(start + len(run.text) - 2)[2] * POINT
            expected = right - run.font.width(run.text[-1], run.size)
            # The same line may stand in either column.
            assert min(abs(last_but_one - expected + shift) for shift in (-91.5, 0, 91.5)) < 0.5


@pytest.mark.parametrize("align", ALIGNS)
def test_a_paragraph_leaves_nothing_for_the_collector_which_a_command_never_runs(align):
    spans = [(STORY, new_style())]
    set_lines(spans, 60, align)
    gc.collect()
    set_lines(spans, 60, align)
    assert gc.collect() == 0
