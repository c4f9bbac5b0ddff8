"""What the studio writes for a new night or handout."""

from itertools import product

import pytest

import frayprint
from frayprint.studio.starting import Beginning, new_file, sample_page
from helpers.running import write

CHOICES = list(product(["confl", "board"], ["empty", "example"], ["en", "sv"]))


def saved(**choices):
    new = new_file(Beginning(**choices))
    return write(new.text, new.name)


@pytest.mark.parametrize("edition", ["2014", "2024"])
@pytest.mark.parametrize(("system", "start", "language"), CHOICES)
def test_every_new_night_is_in_order_and_states_its_settings(system, start, language, edition):
    path = saved(system=system, start=start, language=language, edition=edition, paper="letter")
    report = frayprint.check(path)
    assert not report.notes
    assert len(report.data["encounters"]) == (2 if start == "example" else 0)
    text = path.read_text("utf-8")
    lines = {
        "en": ["language: en", "paper: letter", f"systems: {system}", f"edition: {edition}"],
        "sv": ["språk: sv", "papper: letter", "system: ", f"utgåva: {edition}"],
    }[language]
    assert [text.count(f"\n{line}") for line in lines] == [1, 1, 1, system == "confl"]


@pytest.mark.parametrize(("system", "start", "language"), CHOICES)
def test_every_new_handout_prints(system, start, language, pages):
    path = saved(kind="handout", system=system, start=start, language=language, paper="letter")
    assert f"\nlanguage: {language}\npaper: letter\n" in path.read_text("utf-8")
    assert (len(pages(frayprint.handout, path)) > 1) == (start == "example")


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("The wight’s barrow", "the-wights-barrow.yaml"),
        ("Kväll 3: Återkomsten #2", "kväll-3-återkomsten-2.yaml"),
        ("../../up", "up.yaml"),
        ('"[?]" \\', "night.yaml"),
        ("Con", "night.yaml"),
        ("a" * 120, f"{'a' * 40}.yaml"),
    ],
)
def test_a_title_stays_as_typed_and_gives_a_plain_file_name(title, name):
    path = saved(title=title)
    assert path.name == name
    assert frayprint.load(path).night.title == title


def test_each_game_has_a_picture_of_its_own():
    games = [{"edition": "2014"}, {"edition": "2024"}, {"system": "board"}]
    pictures = {sample_page(Beginning(**game)) for game in games}
    assert [b"<svg" in picture for picture in pictures] == [True] * 3
