"""Sheets share what recurs on them, and are none the different for it."""

import pytest

import frayprint
from frayprint.documents.design import Design
from frayprint.resources import DATA
from frayprint.typeset.page import leaves
from helpers.running import write

ALIKE_BUT_NOT_THE_SAME = """
    heroes:
      - {name: Ada, ac: 15, hp: 20}
      - {name: Bo, ac: 12, hp: 9, rank: back, light: yes}
    encounters:
      - {name: One, monsters: [Mage, 2 Ghouls]}
      - {name: Two, monsters: [{name: Mage, hp: 3, ac: 20}, Archmage, 5 Ghouls]}
      - {name: Three, monsters: [{name: Ghoul, count: 2, hp: [7, 8]}, {name: Mage, side: heroes}]}
      - {name: Four, chase: yes, monsters: [Mage, {name: Ghoul, count: 8, mob: yes}]}
"""


class Forgetful(dict):
    def get(self, key):
        return None


def as_pdf(path):
    return frayprint.export(frayprint.lay_out(frayprint.load(path)))


@pytest.mark.parametrize("system", ["confl", "board"])
def test_a_night_is_the_same_as_with_everything_set_anew(system, monkeypatch):
    on_the_board = DATA / "examples" / "hamnkvarteren.yaml"
    night = write(ALIKE_BUT_NOT_THE_SAME) if system == "confl" else on_the_board
    with_reuse = as_pdf(night)
    # A property goes before the attribute that each design sets.
    forgetful = property(lambda _: Forgetful(), lambda *_: None)
    monkeypatch.setattr(Design, "made", forgetful, raising=False)
    assert as_pdf(night) == with_reuse


def test_the_same_fight_again_is_mostly_made_of_the_same_items():
    fights = [{"name": name, "monsters": ["2 Ghouls", "Wight"]} for name in ("One", "Two")]
    night = write({"heroes": ["Ada", "Bo", "Cy"], "encounters": fights})
    first, second = frayprint.lay_out(frayprint.load(night), frayprint.ProtocolRequest()).pages
    known = {id(item) for item, _ in leaves(first.items)}
    is_known = [id(item) in known for item, _ in leaves(second.items)]
    assert sum(is_known) > len(is_known) / 2
