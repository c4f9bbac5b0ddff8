"""Every handout passes two checkers of PDF/UA-1, and is read in the order it was written."""

import pikepdf
import pytest
from PIL import Image

import frayprint
from frayprint.resources import DATA
from helpers.listening import elements, findings, links, said_as
from helpers.running import SAMPLES, write

PDF = "handout.pdf"
PROSE = "The bell of the drowned chapel rings whenever the tide turns, and nobody knows why. "
NIGHT = "heroes: [Ada, Bo]\nencounters: [{name: The belfry, monsters: [2 Goblin, Ogre]}]"
ODD_CASES = {
    "only a rule": "---\ntitle: ''\n---\n***",
    "no title or heading": "Only a line.",
    "a deep heading first": "#### Deep\n\nText.\n\n###### Deeper\n\nText.\n\n## High\n\nText.",
    "an empty heading": "#\n\nText.\n\n##\n\nMore.",
    "empty pages": "---\npad_to: 8\n---\nOne.\n\n\\page\n\n\\page\n\nTwo.",
    "covers": "---\ncover: map.png\nback_cover: map.png\nbleed: 3\n---\n# Loft\n\nText.",
    "only a picture": "![](map.png){full-page}",
    "a picture with one word": "![Map](map.png){full-page}\n\nText.",
    "a large picture alone": "![Map](map.png){width=100%}",
    "a missing picture": "![A lost map](lost.png)",
    "a linked picture": "[![The map](map.png)](https://example.org) [ ](https://example.org)",
    "a fight's sheet": '# Loft\n\n{{ encounter("The belfry", sheet=true) }}\n\nAfterwards.',
    "cards and a stat block": '## Foes\n\n{{ card("areas") }}\n\n{{ statblock("Lich") }}',
    "empty items": "-\n- a\n-\n\n1.\n2. - b\n\n>\n\n::: note\n:::",
    "a head and no rows": "| a | b |\n|---|---|",
    "a head of empty cells": "| | | |\n|---|---|---|\n| a | | c |\n| | | |\n| d |",
    "one column": "| |\n|---|\n| a |\n| b |",
    "a table over pages": "| Roll | Find |\n|---|---|\n" + f"| 1 | {PROSE} |\n" * 90,
    "a long head over pages": "| The roll of the die | What they find in it |\n|-|-|\n"
    + "| 1 | Rats |\n" * 90,
    "symbols": "Roll ⚀ or ⚅, and ☠ → ½ é ﬁ.",
    "notes in a table and heading": "# Loft[^a]\n\n| a[^b] |\n|---|\n| b |\n\n[^a]: A.\n[^b]: B.",
}


def built(text, **options):
    frayprint.handout(write(text, "tale.md"), output=PDF, **options)
    return PDF


@pytest.fixture(autouse=True)
def picture(in_own_folder):
    Image.linear_gradient("L").resize((420, 594)).save("map.png")


@pytest.mark.parametrize(
    ("name", "language", "booklet"),
    [
        ("confl", "en", False),
        ("confl", "sv", False),
        ("board", "en", False),
        ("board", "sv", False),
        ("board", "en", True),
    ],
)
def test_our_own_handouts_pass(name, language, booklet):
    frayprint.handout(name, language=language, booklet=booklet, output=PDF)
    assert findings(PDF) == []
    assert {"H1", "H2", "P", "TH", "TD", "Figure"} <= {
        roles.split("/")[-1] for roles, _ in elements(PDF)
    }


@pytest.mark.parametrize("name", ["ebb-bell", "ebbklockan"])
def test_the_demo_adventure_passes(name):
    source = DATA / "examples" / "adventure" / f"{name}.md"
    frayprint.handout(source, scenario=source.with_suffix(".yaml"), output=PDF)
    assert findings(PDF) == []


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("handouts/*.md")), ids=lambda path: path.name)
def test_what_writers_have_passes(path):
    frayprint.handout(path, output=PDF)
    assert findings(PDF) == []


@pytest.mark.parametrize("case", ODD_CASES)
def test_odd_cases_pass(case):
    assert findings(built(ODD_CASES[case], scenario=write(NIGHT))) == []


def test_each_block_is_what_it_looks_like():
    text = """\
        ---
        title: The bell
        author: Åsa Ek
        language: sv
        ---
        ### Loft

        See [the map](https://example.org/map).

        1. Climb
           - slowly

        | Roll | Find |
        |---|---|
        | 1 | |

        > Hush.

        ![A grey sky](map.png "Dawn"){width=20%}
        """
    found = elements(built(text))
    assert found[:2] == [("H1", "The bell"), ("P", "Åsa Ek")]
    assert said_as(PDF, "H2") == ["Loft"]
    assert said_as(PDF, "Lbl")[0] == "1."
    assert ("L/LI/LBody/L/LI/LBody/P", "slowly") in found
    assert (said_as(PDF, "TH"), said_as(PDF, "TD")) == (["Roll", "Find"], ["1", ""])
    assert said_as(PDF, "BlockQuote", "Figure", "Caption") == ["Hush.", "A grey sky", "Dawn"]
    assert {address for _, address in links(PDF)} == {"https://example.org/map"}
    with pikepdf.open(PDF) as pdf:
        xmp = pdf.open_metadata()
        assert (xmp["dc:title"], xmp["dc:creator"], pdf.Root.Lang) == ("The bell", ["Åsa Ek"], "sv")


@pytest.mark.parametrize("booklet", [False, True])
def test_columns_and_pages_are_read_as_written_without_heads_or_numbers(booklet):
    paragraphs = [f"Part {number}. {PROSE * 9}".strip() for number in range(40)]
    front = "---\ntitle: The bell\ncolumns: 2\njustify: yes\n---\n"
    found = elements(built(front + "\n\n".join(paragraphs), booklet=booklet))
    assert found == [("H1", "The bell"), *(("P", text) for text in paragraphs)]


def test_a_tables_repeated_head_is_read_once():
    assert said_as(built(ODD_CASES["a table over pages"]), "TH") == ["Roll", "Find"]


def test_contents_and_cross_references_lead_to_their_pages():
    text = "---\ncontents: yes\n---\n## Nave\n\n[Up](#loft)\n\n\\page\n\n## Loft {#loft}\n\nBats."
    assert said_as(built(text), "TOCI") == ["Nave 1", "Loft 2"]
    assert links(PDF)[-1] == ("Up (p. 2)", 2)
    assert {page for words, page in links(PDF) if "Nave" in words} == {1}


def test_a_footnote_is_a_note_that_its_mark_leads_to():
    built("It rings.[^a]\n\n[^a]: At dusk.")
    assert said_as(PDF, "Note") == ["1 At dusk."]
    assert ("1", 1) in links(PDF)
    assert findings(PDF) == []


def test_a_comment_is_nowhere_in_the_file():
    built("# Loft %%secret%%\n\n![A map %%secret%%](map.png) [go <!-- secret -->](#loft)")
    with pikepdf.open(PDF) as pdf:
        assert not [each for each in pdf.objects if b"secret" in each.unparse(resolved=True)]


@pytest.mark.parametrize("text", ["![](mayor.png)", "See ![](mayor.png) here.", "![[mayor.png]]"])
def test_a_pictures_file_name_is_not_read_out(text):
    Image.new("L", (300, 300)).save("mayor.png")
    assert said_as(built(text), "Figure") == ["A picture with no description"]


def test_one_page_of_a_handout_claims_no_standard():
    request = frayprint.HandoutRequest(source="confl")
    document = frayprint.lay_out(frayprint.load(), request)
    assert b"pdfuaid" in frayprint.export(document)
    assert b"pdfuaid" not in frayprint.export(document, page=2)
