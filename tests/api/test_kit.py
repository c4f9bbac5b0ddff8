"""A kit holds all that a table needs, and its first page tells the truth about the rest."""

import pytest

import frayprint
from helpers.audit import faults, words_on
from helpers.running import cli, write

NIGHT = """
title: A secret night
paper: letter
rules: {board: {costs: {simple: 4, complex: 12}}}
party: [{name: Zelda, dexterity: 12}]
encounters: [{name: Ambush, monsters: [{name: Snark, dexterity: 9, hp: 5}]}]
"""


def kit(system, **options):
    return frayprint.lay_out(frayprint.load(), frayprint.KitRequest(system=system, **options))


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
@pytest.mark.parametrize("language", ["en", "sv"])
@pytest.mark.parametrize("system", ["confl", "board"])
def test_the_guide_names_the_pages_of_each_part_and_all_are_sound(system, language, paper):
    document = kit(system, language=language, paper=paper)
    guide, rules, *pieces = document.contents
    listed = words_on(*document.pages[: guide.last]).split()
    for part in (rules, *pieces):
        assert "–".join(dict.fromkeys(map(str, (part.first, part.last)))) in listed
    for number in range(1, rules.last + 1):
        assert words_on(document.pages[number - 1]).split().count(str(number))
    assert [fault for page in document.pages for fault in faults(page)] == []
    assert document.notes == ()


def test_each_kit_has_its_own_empty_sheets():
    confl, board = (words_on(*kit(system).pages) for system in ("confl", "board"))
    assert all(title in confl for title in ("CONFL protocol", "Chase sheet", "Action cards"))
    assert all(title in board for title in ("GM’s sheet", "For any side", "Tokens", "Action cards"))


def test_a_scenario_gives_its_house_rules_and_paper_and_none_of_its_secrets(pages):
    printed = pages(frayprint.kit, "board", scenario=write(NIGHT))
    text = words_on(*printed)
    assert "12 steps: Attack" in text
    assert [name for name in ("secret", "Zelda", "Ambush", "Snark") if name in text] == []
    assert {round(page.size.width) for page in printed} == {216}


def test_the_command_names_its_file_and_mends_a_wrong_system():
    assert "confl-kit.pdf" in cli("kit", "confl").output
    wrong = cli("kit", "bord")
    assert wrong.exit_code == 2
    assert "SYSTEM: 'bord' will not do. Did you mean 'board'" in wrong.output
