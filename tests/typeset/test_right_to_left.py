"""Text that is read from right to left is refused, since it would be printed backwards."""

import shutil

import pytest

import frayprint
from frayprint.documents.font_files import installed_font
from helpers.running import cli, write

HEBREW_AND_ARABIC = ["שלום", "سلام"]


@pytest.fixture(autouse=True)
def font_with_both_scripts(in_own_folder):
    shutil.copy(installed_font("ziafont:DejaVuSans.ttf").path, "own.ttf")


@pytest.mark.parametrize("fonts", [[], ["own.ttf"]])
@pytest.mark.parametrize("name", HEBREW_AND_ARABIC)
def test_a_heros_name_is_refused_at_its_line(name, fonts):
    night = write(f"fonts: {fonts}\nheroes:\n  - name: {name}\n    class: Fighter\n")
    with pytest.raises(frayprint.FrayprintError) as caught:
        frayprint.build(night)
    problems = [(problem.code, problem.place.line) for problem in caught.value.problems]
    assert problems == [("fonts.right_to_left", 3)]


@pytest.mark.parametrize("word", HEBREW_AND_ARABIC)
def test_a_handout_is_refused_though_its_font_has_the_letters(word):
    result = cli("handout", write(f"---\nfonts: [own.ttf]\n---\nSay {word}.\n", "door.md"))
    assert result.exit_code == 1
    assert "door.md:4:" in result.stderr
    assert "right to left" in " ".join(result.stderr.split())


def test_a_mark_of_direction_that_a_paste_brought_does_no_harm():
    night = write("heroes: [{name: Ada\N{RIGHT-TO-LEFT MARK}, class: Fighter}]")
    assert not frayprint.build(night).notes
