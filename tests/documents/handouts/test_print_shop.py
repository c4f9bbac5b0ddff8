"""Covers, trim sizes, bleed, inks and booklets, and notes on keys that have no effect."""

import pikepdf
import pytest

import frayprint
from frayprint.typeset.page import POINT
from helpers.audit import box_of, faults, words_on
from helpers.pictures import picture, placed
from helpers.rendering import operators
from helpers.running import cli, errors, write

THREE_PAGES = "First\n\n\\page\n\nSecond\n\n\\page\n\nThird"


def handout(front, text="The wheel turns."):
    return write(f"---\ntitle: Mill\n{front}\n---\n{text}\n", "mill.md")


def test_covers_fill_the_bleed_undistorted_and_the_back_one_stays_last(pages):
    picture("front.jpg", (1500, 2000))
    picture("back.png", (2000, 2000))
    front = "paper: a5\nomslag: front.jpg\nbaksida: '[[back.png]]'\nutfall: 3 mm\nfyll_till: 8"
    book = pages(frayprint.handout, handout(front, THREE_PAGES))
    assert [bool(words_on(page)) for page in book] == [False, True, True, True] + [False] * 4
    for page, proportion in ((book[0], 3 / 4), (book[-1], 1)):
        (box,) = placed(page)
        assert box.width / box.height == pytest.approx(proportion)
        assert box.height == pytest.approx(216)
        assert box.centre == pytest.approx((77, 108))


def test_bleed_gives_a_trim_box_and_a_bleed_box_and_the_option_goes_first():
    cli("handout", handout("bleed: 5"), "--paper", "6x9in", "--bleed", "3.175", "-o", "a.pdf")
    with pikepdf.open("a.pdf") as pdf:
        (page,) = pdf.pages
        assert list(map(float, page.TrimBox)) == pytest.approx([9, 9, 441, 657], abs=0.01)
        assert list(map(float, page.BleedBox)) == pytest.approx([0, 0, 450, 666], abs=0.01)
        assert page.MediaBox == page.BleedBox


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("148x210", (148, 210)),
        ("5,5 × 8,5 tum", (139.7, 215.9)),
        ("17cm x 24cm", (170, 240)),
        ("A6", (105, 148)),
        ("85x85", (85, 85)),
        ("297x210", (297, 210)),
    ],
)
def test_any_trim_size_holds_its_text(pages, typed, size):
    text = "## Wheel\n\n" + "The wheel turns by night and day. " * 300
    book = pages(frayprint.handout, handout(f"paper: {typed}", text))
    assert {page.size for page in book} == {size}
    assert not [fault for page in book for fault in faults(page)]


@pytest.mark.parametrize("typed", ["6x9", "a9", "900x900", "x", "148x", "0x0"])
def test_a_size_that_cannot_be_meant_is_refused(typed):
    assert "6x9in" in errors(frayprint.handout, handout(f"paper: {typed}"))[0]
    with pytest.raises(frayprint.OptionError, match="6x9in"):
        frayprint.handout(handout(""), paper=typed)


@pytest.mark.parametrize(("cover", "shifts"), [("", [10, 0, 10]), ("cover: map.png", [0, 10, 0])])
def test_the_gutter_is_at_the_spine(pages, cover, shifts):
    picture()
    book = pages(frayprint.handout, handout(f"gutter: 10\n{cover}", THREE_PAGES))[-3:]
    lefts = [box_of(*pair).x for pair in zip(book, ("First", "Second", "Third"), strict=True)]
    assert lefts == pytest.approx([17 + shift for shift in shifts])


def test_a_handouts_text_is_in_black_ink_alone():
    frayprint.handout(handout("colour: ink\nauthor: Ada\nbleed: 3"), output="a.pdf")
    found = operators("a.pdf")
    assert ("g", [0]) in found
    assert not [name for name, _ in found if name in ("rg", "RG")]


@pytest.mark.parametrize(
    "command", ["build", "protocol", "board", "cards", "monsters", "spells", "handout", "figure"]
)
def test_mono_leaves_no_colour_in_the_file(command):
    picture("face.png", mode="RGBA", colour=(255, 0, 0, 99))
    picture("inks.jpg", mode="CMYK", colour=(9, 99, 0, 0))
    write('<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="red"/></svg>', "red.svg")
    night = write("""
        systems: [confl, board]
        heroes:
          - {name: Ada, class: wizard, dexterity: 12, picture: face.png, spells: [Fireball]}
        monsters:
          - {name: Miller, based_on: Ogre, combat_skill: 9, picture: inks.jpg}
        encounters:
          - {name: Mill, monsters: [Miller, 2 Goblins]}
        """)
    frayprint.figure("board", output="board.svg")
    text = "==Lit== [a](https://example.org)\n\n![](red.svg)\n\n![](board.svg)\n\n![](face.png)"
    text += "\n\n::: ruling\nA\n:::\n\n{{ statblock('Ogre') }}\n\n{{ card('feint') }}"
    source = {"handout": handout("cover: inks.jpg", text), "figure": "board"}.get(command, night)
    result = cli(command, source, "--mono", "-o", "a.pdf")
    assert result.exit_code == 0, result.output
    assert not {name for name, _ in operators("a.pdf")} & {"rg", "RG", "k", "K", "sc", "scn"}
    with pikepdf.open("a.pdf") as pdf:
        streams = [one for one in pdf.objects if isinstance(one, pikepdf.Stream)]
        assert {str(one.ColorSpace) for one in streams if "/ColorSpace" in one} <= {"/DeviceGray"}


@pytest.mark.parametrize(
    ("paper", "sheet"),
    [
        ("a5", (297, 210)),
        ("a4", (297, 210)),
        ("digest", (279.4, 215.9)),
        ("a6", (210, 148)),
        ("6x9in", (12 * 72 * POINT, 9 * 72 * POINT)),
    ],
)
def test_a_booklet_of_small_pages_keeps_their_size(pages, paper, sheet):
    sides = pages(frayprint.handout, handout(f"paper: {paper}"), booklet=True)
    assert sides[0].size == pytest.approx(sheet)


def test_a_booklets_covers_share_the_outside_of_its_first_sheet(pages):
    picture("front.png", (1485, 2100))
    picture("back.png", (1485, 2100), colour="blue")
    source = handout("paper: a5\ncover: front.png\nback_cover: back.png", THREE_PAGES)
    outside, *others = pages(frayprint.handout, source, booklet=True)
    assert [box.x for box in placed(outside)] == pytest.approx([0, 148.5], abs=0.01)
    assert len(others) == 3
    assert not placed(*others)


@pytest.mark.parametrize(
    ("front", "options", "code"),
    [
        ("paper: a5\ncolumns: 2", {}, "idle_columns"),
        ("contents: yes", {}, "idle_contents"),
        ("chapters: new-page", {}, "idle_chapters"),
        ("bleed: 3", {"booklet": True}, "idle_bleed"),
        ("pad_to: 1", {}, "idle_pad_to"),
        ("margin: 3\nmood: grim", {}, "unused"),
        ("chapter: 3", {}, "no_setting"),
        ("cover: half", {}, "no_picture"),
    ],
)
@pytest.mark.parametrize("language", ["en", "sv"])
def test_a_key_with_no_effect_earns_a_note(front, options, code, language):
    (note,) = frayprint.handout(handout(front), language=language, **options).notes
    assert note.code == f"front_matter.{code}"
    assert note.place.line >= 3


def test_keys_that_are_used_or_are_obsidians_earn_none():
    write("{{ miller }}", "part.md")
    front = "tags: [a]\naliases: [b]\ncssclasses: c\ncreated: 2025-01-01\nmiller: Bo\nfee: 3"
    text = "{% if fee %}{% include 'part.md' %}{% endif %}"
    assert not frayprint.handout(handout(front, text)).notes


def test_a_books_key_that_the_text_uses_is_still_the_writers_own(pages):
    front = "cover: half\nbleed: 2\nchapters: 12\ngutter: deep\nchapter: 3"
    source = handout(front, "{{ cover }} {{ bleed }} {{ chapters }} {{ gutter }} {{ chapter }}")
    (page,) = pages(frayprint.handout, source)
    assert "half 2 12 deep 3" in words_on(page)
    assert page.size == (210, 297)
    assert [note.code for note in frayprint.handout(source).notes] == ["front_matter.used_as_own"]
