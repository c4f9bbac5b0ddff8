"""What a publisher looks for in a book: no holes, and everything with what it belongs to."""

import random
import re

import pytest
from PIL import Image

import frayprint
from frayprint.typeset.word_breaks import usual_breaks
from helpers.audit import box_of, faults, texts, words_on
from helpers.running import write

PICTURE = '![](tall.png "The tower")\n\n'
CROWDED = (
    "| Weapon | Damage | Properties | Availability | Manufacturer |\n|-|-|-|-|-|\n"
    "| Quarterstaff | bludgeoning | Versatile | Everywhere | Woodcutters |\n"
)
MONSTER = """\
{{monster,frame
## Bog Queen
*Large fiend, chaotic evil*
___
**Armor Class** :: 13
**Hit Points** :: 10 (3d4 + 3)
___
***Glow.*** She sheds light and casts *light* at will.
### Villain Actions
She has three of these.

***Flood.*** The water rises.
}}
"""


@pytest.fixture
def book(pages):
    def build(text, paper="a5"):
        path = write(f"---\npaper: {paper}\n---\n{text}", "book.md")
        Image.new("L", (900, 900)).save("tall.png")
        return pages(frayprint.handout, path)

    return build


def lines(name, count):
    return "".join(f"{name}{number}.\n\n" for number in range(count))


def page_with(pages, words):
    (number,) = (number for number, page in enumerate(pages) if words in words_on(page))
    return number


@pytest.mark.parametrize(
    ("block", "name"), [(PICTURE, "The tower"), ('{{ statblock("Wight") }}\n\n', "Wight")]
)
def test_text_fills_the_hole_that_a_block_would_leave(book, block, name):
    first, second, *_ = book(lines("Before", 18) + block + lines("After", 20))
    assert "After3." in words_on(first)
    assert box_of(second, name).y < box_of(second, "After14.").y


@pytest.mark.parametrize(
    "text",
    [
        "Look:\n\n" + PICTURE,
        PICTURE + "\\page\n\n",
        "![](tall.png)\n\n## Next\n\n",
        f"::: sidebar\n{PICTURE}:::\n\n",
    ],
)
def test_a_picture_that_is_tied_keeps_its_place(book, text):
    assert page_with(book(lines("Before", 18) + text + lines("After", 9)), "After0.") > 0


@pytest.mark.parametrize("seed", range(8))
def test_floats_lose_nothing_and_keep_the_order_of_the_text(book, seed):
    chance = random.Random(seed)
    text = ""
    for number in range(40):
        words = " ".join(f"w{number}x{index}" for index in range(chance.randint(1, 90)))
        rows = "".join(f"| w{number}x{index} |\n" for index in range(chance.randint(1, 25)))
        blocks = [words, f"::: sidebar\n{words}\n:::", f"| Head |\n|-|\n{rows}", f"## w{number}x0"]
        text += chance.choice(blocks) + "\n\n" + PICTURE * chance.randint(0, 1)
    pages = book(text, chance.choice(["a4", "a5"]))
    printed = words_on(*pages)
    assert printed.count("The tower") == text.count("The tower")
    assert re.findall(r"w\d+x\d+", printed) == re.findall(r"w\d+x\d+", text)
    assert not any(map(faults, pages))


@pytest.mark.parametrize("count", range(22, 30))
def test_a_lead_in_stays_with_its_table(book, count):
    pages = book(lines("Line", count) + "Roll once.\n\n| d4 | Find |\n|-|-|\n" + "| 1 | a |\n" * 4)
    assert page_with(pages, "Roll once.") == page_with(pages, "Find")


def test_a_crowded_table_goes_across_unless_it_is_in_a_box(book):
    (page,) = book(CROWDED, "a4")
    assert box_of(page, "Woodcutters").x > 105
    assert box_of(page, "Woodcutters").y == box_of(page, "Quarterstaff").y
    (page,) = book(f"::: sidebar\n{CROWDED}:::\n\n" + lines("Line", 20), "a4")
    assert box_of(page, "Woodcutters").x < 105


@pytest.mark.parametrize(
    "text",
    [
        '![](tall.png "Tower[^a]")',
        "![Tower[^a]](tall.png)",
        "::: sidebar Tower[^a]\nText\n:::",
        "> [!tip] Tower[^a]\n> Text",
    ],
)
def test_a_caption_or_a_title_may_cite_a_footnote(book, text):
    (page,) = book(f"{text}\n\n[^a]: Ruined.")
    assert "Tower 1" in words_on(page)
    assert box_of(page, "Ruined.").y > 180


@pytest.mark.parametrize("text", ["# Old[^a] Tower[^b]", "::: note Old[^a] Tower[^b]\nHigh.\n:::"])
def test_two_marks_in_a_title_are_not_read_as_one_number(book, text):
    (page,) = book(f"{text}\n\n[^a]: Very.\n[^b]: Ruined.")
    assert "Tower1,2" in words_on(page).replace(" ", "")


def test_a_typed_monster_keeps_its_italics_and_its_headings(book):
    (page,) = book(MONSTER)
    runs = {run.text.strip(): run.font for run, _, _ in texts(page)}
    assert runs["light"] is not runs["She sheds light and casts"]
    assert "Villain Actions She has three of these. Flood." in words_on(page)
    assert "Legendary" not in words_on(page)


@pytest.mark.parametrize(
    ("word", "language", "offsets"),
    [
        ("heroes", "en", []),
        ("heroes,", "en-GB", []),
        ("handaxes", "en", [4]),
        ("O-prickarna", "sv", []),
        ("well-mannered", "en", [5]),
    ],
)
def test_words_are_divided_as_a_proofreader_would(word, language, offsets):
    assert [each.offset for each in usual_breaks(word, language)] == offsets


def test_a_few_last_lines_get_no_page_of_their_own(book):
    full = words_on(book(lines("Line", 600))[0]).count("Line")
    assert len(book(lines("Line", full + 1))) == 1
    assert len(book(lines("Line", full + 12))) == 2
