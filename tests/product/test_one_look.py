"""Pages of different kinds look like one publisher's work."""

import pytest

import frayprint
from frayprint.resources import DATA
from helpers.audit import box_of, texts, words_on
from helpers.rendering import PrintedPage, extent
from helpers.running import write

CONFL_NIGHT = DATA / "examples" / "grave-goods.yaml"
BOARD_NIGHT = DATA / "examples" / "hamnkvarteren.yaml"


@pytest.mark.parametrize(
    ("night", "credit"), [(CONFL_NIGHT, "by Idiomdrottning"), (BOARD_NIGHT, "by Rickard")]
)
def test_a_nights_sheets_have_titles_of_one_colour_and_the_credit(pages, night, credit):
    only = "fights,boards,tokens,wandering"
    sheets = pages(frayprint.build, night, only=only, language="en")
    titles = [next(text.run for text in texts(page)) for page in sheets]
    assert len(sheets) > 5 and {title.size for title in titles} == {20}
    (colour,) = {title.colour for title in titles}
    assert colour != "#000000"
    assert all(credit in words_on(page) for page in sheets)


def test_cards_have_level_titles_however_much_they_say(pages):
    page = pages(frayprint.monsters, ["Rat", "Wight"])[0]
    assert box_of(page, "Rat").y == pytest.approx(box_of(page, "Wight").y)


@pytest.mark.parametrize("language", ["en", "sv"])
def test_the_mage_takes_two_cards(pages, language):
    assert "2/2" in words_on(*pages(frayprint.monsters, ["Mage"], language=language))


def test_a_foe_of_no_stated_kind_is_not_called_a_monster(pages):
    text = words_on(*pages(frayprint.build, BOARD_NIGHT, only="monsters", language="en"))
    assert "Tjuv COMBATANT" in text and "MONSTER" not in text


def test_a_swedish_size_agrees_with_the_type(pages):
    text = words_on(*pages(frayprint.monsters, ["Wolf", "Ogre"], language="sv"))
    assert "MEDELSTORT DJUR" in text and "STOR JÄTTE" in text


def test_units_stand_under_units_in_the_opening_order(pages):
    night = """
    systems: board
    party: [{name: Ada, dexterity: 28}, {name: Bo, dexterity: 11}]
    encounters: [{name: Alley, monsters: [{name: Snark, dexterity: 20, hp: 5}]}]
    """
    sheet = pages(frayprint.build, write(night), only="fights")[0]
    figures = [text.run for text in texts(sheet) if text.run.text in ("28", "11")]
    assert len(figures) == 4 and len({round(run.width, 3) for run in figures}) == 2


def test_the_empty_chase_sheet_asks_for_what_a_chase_needs(pages):
    text = words_on(*pages(frayprint.protocol, chase=True))
    assert "Name Speed Dashes" in text and "small numbers" not in text


def test_a_die_is_centred_on_the_capitals_beside_it():
    extents = []
    for name, text in (("die", "⚄"), ("capital", "H")):
        frayprint.handout(write(text, f"{name}.md"), output=f"{name}.pdf")
        extents.append(extent(PrintedPage(f"{name}.pdf").ink("black")))
    die, capital = ((top + bottom) / 2 for _, top, _, bottom in extents)
    assert die == pytest.approx(capital, abs=0.2)
