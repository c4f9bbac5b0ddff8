"""What the grammar cannot read is shown as typed, and `check` says so."""

import pytest

import frayprint
from helpers.audit import words_on
from helpers.running import write

NIGHT = """
heroes: [{name: Ada, class: Fighter}]
encounters: [{name: Fight, monsters: [Eel]}]
monsters:
  - name: Eel
    hp: 9
    actions:
      - %s
"""


def test_check_lists_a_figure_that_is_in_no_part_of_the_reading(pages):
    path = write(NIGHT % "Zap +4, 1d6 + PB lightning")
    report = frayprint.check(path)
    assert report.data["unread"] == [{"creature": "Eel", "action": "Zap", "figures": ["1d6"]}]
    assert "Eel, Zap: 1d6" in report.text
    assert "Zap +4, 1d6 + PB lightning" in words_on(*pages(frayprint.protocol, path))


def test_damage_with_no_figures_earns_a_note_and_is_printed(pages):
    path = write(NIGHT % "{name: Zap, to_hit: 4, damage: banana}")
    (note,) = frayprint.check(path).notes
    assert note.place.line == 8 and "'banana' has no dice" in note.message
    assert "banana" in words_on(*pages(frayprint.protocol, path))


@pytest.mark.parametrize(
    "line",
    [
        "Bite: Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) piercing damage.",
        "Bite. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Piercing damage.",
        "***Bite.*** *Melee Attack Roll:* +4, reach 5 ft. *Hit:* 5 (1d6 + 2) Piercing damage.",
        "name: Bite\n        text: Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) damage.",
        "Bite. Närstridsattack: +4 att träffa. Träff: 1T6+2 stickskada.",
    ],
)
def test_a_pasted_action_needs_no_quotes(line):
    (bite,) = frayprint.load(text=NIGHT % line).night.monsters[0].moves
    assert (bite.name, bite.bonus, str(bite.damage[0].roll), bite.unread) == (
        "Bite",
        4,
        "1d6+2",
        (),
    )


def test_two_keys_on_one_line_are_still_a_slip():
    with pytest.raises(frayprint.FrayprintError, match="colon"):
        frayprint.load(text=NIGHT % "name: Bite damage: 1d6")
