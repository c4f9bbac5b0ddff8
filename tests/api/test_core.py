"""`load`, `lay_out` and `export`: in memory, typed, and safe from several threads."""

import dataclasses
import io
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import Image

import frayprint
from frayprint.api import keywords, requests
from helpers.audit import words_on
from helpers.running import SAMPLES, write

NIGHT = """
title: The ford
heroes: [{name: Ada, class: Fighter 3, ac: 18}]
encounters: [{name: Toll bridge, monsters: [Ogre, 2 Goblins]}]
"""


def test_text_becomes_a_pdf_and_no_file_is_touched():
    document = frayprint.lay_out(frayprint.load(text=NIGHT))
    assert "Toll bridge" in words_on(document.pages[0])
    assert document.title == "The ford" and document.contents[0].first == 1
    assert frayprint.export(document).startswith(b"%PDF")
    assert list(Path().iterdir()) == []


def test_the_core_gives_the_bytes_that_the_command_writes():
    night = frayprint.load(text=NIGHT)
    document = frayprint.lay_out(night, frayprint.BuildRequest(paper="letter", backs="fold"))
    (written,) = frayprint.build(write(NIGHT), paper="Letter", backs="fold").files
    assert frayprint.export(document) == written.read_bytes()


def test_one_page_as_a_picture():
    document = frayprint.lay_out(frayprint.load(text=NIGHT), frayprint.ProtocolRequest())
    assert b"Toll bridge" in frayprint.export(document, "svg", page=1)
    with Image.open(io.BytesIO(frayprint.export(document, "png"))) as picture:
        assert picture.size == pytest.approx((3508, 2480), abs=1)
    with pytest.raises(frayprint.OptionError, match="from 1 to 1"):
        frayprint.export(document, "svg", page=2)


def test_text_takes_its_includes_from_beside_its_name():
    write("heroes: [{name: Bram, class: Monk}]", "campaign/party.yaml")
    loaded = frayprint.load("campaign/unsaved.yaml", text="include: party.yaml")
    assert [hero.name for hero in loaded.night.heroes] == ["Bram"]


def test_load_raises_what_the_rules_have_against_a_night():
    with pytest.raises(frayprint.FrayprintError, match="Did you mean 'Rogue'"):
        frayprint.load(text="heroes: [{name: Ada, class: Rouge}]")


def test_laying_out_leaves_the_night_as_it_was():
    night = frayprint.load(text=NIGHT)
    boards = frayprint.lay_out(night, frayprint.BoardRequest(language="sv"))
    assert len(boards.notes) == 1 and "smidighet" in boards.notes[0].message
    assert night.notes == () and frayprint.lay_out(night).notes == ()


def test_threads_share_a_night_and_get_the_same_bytes():
    asked = [
        frayprint.BuildRequest(),
        frayprint.BuildRequest(language="sv", mono=True),
        frayprint.HandoutRequest(source="confl"),
        frayprint.MonstersRequest(card_size="tarot"),
    ]

    def pdf(night, request):
        return frayprint.export(frayprint.lay_out(night, request))

    shared = frayprint.load(SAMPLES / "barrow.yaml")
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(pdf, [shared] * 8, asked * 2))
    alone = [pdf(frayprint.load(SAMPLES / "barrow.yaml"), request) for request in asked]
    assert together == alone * 2 and len(set(alone)) == len(asked)


@pytest.mark.parametrize(
    ("command", "option"),
    [
        (frayprint.protocol, {"backs": "fold"}),
        (frayprint.board, {"copies": 2}),
        (frayprint.cards, {"booklet": True}),
        (frayprint.cards, {"papper": "a4"}),
    ],
)
def test_an_option_that_a_command_does_not_take_is_an_error(command, option):
    with pytest.raises(frayprint.OptionError, match=f"{next(iter(option))}: .* no such option"):
        command(**option)
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("name", ["Deck", "Build", "Protocol", "Board", "Handout", "Figure"])
def test_the_typed_keywords_are_those_of_the_request(name):
    fields = dataclasses.fields(getattr(requests, f"{name}Request"))
    optional = {
        field.name: field.type for field in fields if field.default is not dataclasses.MISSING
    }
    assert getattr(keywords, f"{name}Options").__annotations__ == optional
