"""The small drawings on the action cards."""

from pathlib import Path

import pytest

import frayprint
from frayprint.systems.confl.figures.pieces import HORNED_HEAD
from helpers.audit import faults, shapes, texts, words_on
from helpers.running import write

LABELS = {
    "en": ["Back Front Back", "20 ft radius: 4 targets", "1 each then 3 then 8", "Up to 15 ahead"],
    "sv": ["Hatlistan", "20 fots radie: 4 mål", "1 var sedan 3 sedan 8", "Högst 15 före"],
}


def house(**rules):
    return write({"systems": list(rules), "rules": rules})


def count_monsters(page):
    # Both halves of the outline, and the step that closes it.
    steps = 2 * len(HORNED_HEAD) + 1
    return len([shape for shape, _ in shapes(page) if len(shape.steps) == steps])


@pytest.mark.parametrize("language", LABELS)
def test_each_card_with_its_drawing_fits_one_face(pages, language):
    sheets = pages(frayprint.cards, language=language)
    assert len(sheets) == 2
    assert [label for label in LABELS[language] if label not in words_on(*sheets)] == []
    assert min(size for sheet in sheets for _, _, size in texts(sheet)) >= 6


def test_the_pieces_follow_the_house_rules(pages):
    (usual,) = pages(frayprint.cards, house(confl={"mobbing": [1, 3, 8]}))
    rules = {"mobbing": [2, 5], "protectors": 3, "areas": {"other": 10}}
    (changed,) = pages(frayprint.cards, house(confl=rules))
    # Ranks, areas and mobbing.
    assert count_monsters(usual) == 3 + 4 + 12
    assert count_monsters(changed) == 4 + 4 + 7
    assert "2 each then 5" in words_on(changed)
    assert "40 ft radius: 4 targets" in words_on(changed)


def test_too_many_to_draw_are_given_as_a_number(pages):
    rules = {"mobbing": [1, 4, 40, 99], "protectors": 7, "front_per_hero": 2}
    (sheet,) = pages(frayprint.cards, house(confl=rules))
    assert {"×40", "7×", "×14", "99"} <= set(words_on(sheet).split())
    assert not list(faults(sheet))


def test_the_ring_follows_the_costs(pages):
    (sheet,) = pages(frayprint.cards, house(board={"costs": {"simple": 4, "complex": 12}}))
    assert "Up to 12 ahead" in words_on(sheet)
    assert "15 ahead" not in words_on(sheet)


@pytest.mark.parametrize("size", ["44x60", "tarot"])
def test_no_label_is_lost_or_overlaps_on_another_size_of_card(pages, size):
    sheets = pages(frayprint.cards, language="sv", card_size=size)
    assert [fault for sheet in sheets for fault in faults(sheet)] == []
    assert [label for label in LABELS["sv"] if label not in words_on(*sheets)] == []


def test_a_handout_can_show_a_drawing(pages):
    Path("mob.md").write_text('{{ confl.mobbing_drawing(caption="Crowded.") }}', encoding="utf-8")
    (page,) = pages(frayprint.handout, "mob.md")
    assert count_monsters(page) == 12
    assert "Crowded." in words_on(page)
