"""What the PDF exporter makes of tags, links and anchors."""

from pathlib import Path
from xml.etree import ElementTree

import pikepdf
import pytest

import frayprint
from frayprint.exporters.pdf.document import export_pdf
from frayprint.exporters.svg import export_svg
from frayprint.typeset.faces import Face
from frayprint.typeset.flow import paragraph, tag_slabs
from frayprint.typeset.fonts import Font
from frayprint.typeset.page import POINT, Anchor, Box, Group, Page, PageSet, Size
from frayprint.typeset.stacking import stack
from frayprint.typeset.tags import PIECE, RUNNING_HEAD, Tag, heading_tag
from frayprint.typeset.text import Style, label, width_of
from helpers.audit import pdf_text
from helpers.listening import elements, findings, links, said_as
from helpers.running import write
from helpers.styles import FONTS

STYLE = Style(Face([Font(FONTS / "FiraSansCondensed-Regular.ttf")], set()), 10, "#000000")
SIZE = Size(100, 100)


def words(text, y=10, tag=None, link=""):
    runs = label(text, STYLE, 5, y)
    return Group([run._replace(link=link) for run in runs], tag=tag)


def saved(*pages, title="A test of tags", author=""):
    pages = [page if isinstance(page, Page) else Page(SIZE, page) for page in pages]
    path = Path("tagged.pdf")
    path.write_bytes(export_pdf(PageSet(title, "en", pages, author=author, is_pdf_ua=True)))
    return path


def test_an_element_runs_on_from_page_to_page_past_a_running_head():
    tag = Tag("P")
    pdf = saved(
        [words("It runs", tag=tag)], [words("Head", 5, RUNNING_HEAD), words("on.", 20, tag)]
    )
    assert elements(pdf) == [("P", "It runs on.")]
    assert findings(pdf) == []


def test_text_in_no_tag_is_still_read():
    pdf = saved([words("One", 10), words("line.", 14), words("Another.", 40)])
    assert elements(pdf) == [("P", "One line."), ("P", "Another.")]


def test_no_heading_level_is_skipped():
    typed = [3, 5, 5, 4, 3, 1, 6]
    pdf = saved([words("Cave", 10 * n, heading_tag(level)) for n, level in enumerate(typed, 1)])
    assert [role for role, _ in elements(pdf)] == ["H1", "H2", "H2", "H2", "H1", "H1", "H2"]


def test_a_cards_title_goes_under_the_heading_before_it():
    card = Group([words("Goblin", 30, Tag("H1"))], tag=PIECE)
    pdf = saved([words("Foes", 10, Tag("H1")), card, card, words("Loot", 50, Tag("H2"))])
    assert [role for role, _ in elements(pdf)] == ["H1", *["Sect", "Sect/H2"] * 2, "H2"]


@pytest.mark.parametrize("width", [14, 17, 22, 31])
def test_words_are_whole_and_apart_wherever_lines_end(width):
    text = "the extraordinarily well-known understanding of initiative gives disadvantage to you"
    slabs = tag_slabs(paragraph([(text, STYLE)], width, hyphenate=True), Tag("P"))
    pdf = saved([stack(slabs, Box(5, 5, width, 90))])
    assert elements(pdf) == [("P", text)]
    assert pdf_text(pdf).replace("-", "") == text.replace("-", "")


def table(*rows):
    return Group(
        [
            Group([words(cell, 10 * n, Tag("TD")) for cell in row], tag=Tag("TR"))
            for n, row in enumerate(rows, 1)
        ],
        tag=Tag("Table"),
    )


def test_a_table_with_no_head_is_known_by_its_first_column_and_keeps_empty_cells():
    pdf = saved([table(["Rope", "", "1"], ["Torch", "2", ""])])
    assert said_as(pdf, "TH") == ["Rope", "Torch"]
    assert said_as(pdf, "TD") == ["", "1", "2", ""]
    assert findings(pdf) == []


def test_one_column_with_no_head_is_no_table():
    pdf = saved([table(["Rope"], ["Torch"])])
    assert said_as(pdf, "P", "Table") == ["Rope", "Torch"]


@pytest.mark.parametrize(
    "link",
    ["javascript:alert(1)", " JavaScript:x", "file:///a.txt", "a.exe", "//a/b", "data:,a", "#dead"],
)
def test_only_the_web_and_mail_are_linked_to(link):
    items = [words("Here", link=link)]
    pdf = saved(items)
    assert links(pdf) == []
    assert elements(pdf) == [("P", "Here")]
    assert b"href" not in export_svg(PageSet("Test", "en", [Page(SIZE, items)]), 0)


def test_links_lead_out_and_to_their_anchors():
    first = [
        words("Web", 10, link="https://example.org/å (1)?a=%20&b=\\"),
        words("Mail", 30, link="mailto:gm@example.org"),
        words("Loft", 50, link="#loft"),
    ]
    pdf = saved(first, [], Page(SIZE, [], anchors=(Anchor("loft", 40),)))
    web = "https://example.org/%C3%A5%20(1)?a=%20&b=%5C"
    assert links(pdf) == [("Web", web), ("Mail", "mailto:gm@example.org"), ("Loft", 3)]
    assert findings(pdf) == []
    svg = ElementTree.fromstring(export_svg(PageSet("Test", "en", [Page(SIZE, first)]), 0))
    addresses = [value for link in svg.iterfind(".//{*}a") for value in link.attrib.values()]
    assert addresses == [web, "mailto:gm@example.org"]


def test_a_link_is_clicked_where_its_words_are_drawn():
    turned = Group([words("Web", link="https://example.org")], 50, 20, angle=90, scale=2)
    with pikepdf.open(saved([Group([turned], 10, 10)])) as pdf:
        left, bottom, right, top = (float(side) * POINT for side in pdf.pages[0].Annots[0].Rect)
    assert left < 60 - 2 * 10 < right < 50
    assert (100 - top, 100 - bottom) == pytest.approx((40, 40 + 2 * width_of("Web", STYLE)), 0.001)


def test_a_link_over_two_lines_is_one_element_with_two_areas():
    spans = [("the very long way round", STYLE._replace(link="https://example.org"))]
    pdf = saved([stack(tag_slabs(paragraph(spans, 25), Tag("P")), Box(5, 5, 25, 90))])
    assert said_as(pdf, "Link") == ["the very long way round"]
    assert links(pdf) == [("the very long way round", "https://example.org")] * 2


def test_title_and_author_stay_text():
    title, author = "Draken <b> & (ägget\\ 🐉", "Åsa </rdf:li> {0})"
    with pikepdf.open(saved([words("Text")], title=title, author=author)) as pdf:
        xmp = pdf.open_metadata()
        assert (xmp["dc:title"], xmp["dc:creator"], xmp["pdfuaid:part"]) == (title, [author], "1")
        assert (str(pdf.docinfo.Title), str(pdf.docinfo.Author)) == (title, author)
        assert pdf.pdf_version == "1.7"


def test_a_card_is_a_section_with_a_heading_and_claims_no_standard():
    frayprint.monsters(["Goblin", "Wolf"], output="deck.pdf")
    assert said_as("deck.pdf", "H1") == ["Goblin", "Wolf"]
    assert any(text.startswith("Nimble Escape.") for text in said_as("deck.pdf", "P"))
    with pikepdf.open("deck.pdf") as pdf:
        assert "pdfuaid:part" not in pdf.open_metadata()


def test_a_cards_row_of_abilities_is_read_as_one_paragraph():
    frayprint.monsters(["Wolf"], output="deck.pdf")
    row = "STR 12 +1 DEX 15 +2 CON 12 +1 INT 3 −4 WIS 12 +1 CHA 6 −2"
    assert row in said_as("deck.pdf", "P")


def test_copies_of_a_sheet_are_stored_once_and_each_is_read():
    night = write("heroes: [Ada]\nencounters: [{name: Ambush, monsters: [2 Goblin]}]")
    frayprint.protocol(night, copies=3, output="sheets.pdf")
    with pikepdf.open("sheets.pdf") as pdf:
        assert len(pdf.pages) == 3
        assert len({page.Contents.objgen for page in pdf.pages}) == 1
    first, *others = [text for roles, text in elements("sheets.pdf") if roles == "Sect"]
    assert "Ambush" in first
    assert others == [first] * 2


def test_a_monsters_rolls_and_its_saves_are_each_read_as_one_paragraph():
    heroes = [{"name": "Ada", "ac": 15}, {"name": "Bo", "ac": 12}]
    night = write({"heroes": heroes, "encounters": [{"name": "E", "monsters": ["2 Goblin"]}]})
    frayprint.protocol(night, output="sheet.pdf")
    paragraphs = said_as("sheet.pdf", "P")
    assert paragraphs.count("11+ 8+") == 2
    assert "STR −1 DEX +2 CON +0 INT +0 WIS −1 CHA −1" in paragraphs


def test_a_description_keeps_its_braces_and_line_ends():
    alt = "A {0} map\nof {pages[0]} and }{ ā\u0a7b"
    with pikepdf.open(saved([words("Map", tag=Tag("Figure", alt))])) as pdf:
        assert str(pdf.Root.StructTreeRoot.K.K[0].Alt) == alt


def test_each_copy_has_its_own_elements_links_and_notes():
    items = [words("Web", link="https://example.org"), words("A note", 30, Tag("Note"))]
    Path("copies.pdf").write_bytes(export_pdf(PageSet("Test", "en", [Page(SIZE, items)] * 3)))
    with pikepdf.open("copies.pdf") as pdf:
        root = pdf.Root.StructTreeRoot
        owners = list(root.ParentTree.Nums)[1::2]
        for page, section in zip(pdf.pages, root.K.K, strict=True):
            link, note = owners[page.StructParents]
            assert link.Pg.objgen == note.Pg.objgen == page.objgen
            assert link.P.P.objgen == note.P.objgen == section.objgen
            assert owners[page.Annots[0].StructParent].objgen == link.objgen
            assert link.K[1].Obj.objgen == page.Annots[0].objgen
        names = list(root.IDTree.Names)
        ids = [str(note.ID) for note in names[1::2]]
        assert list(map(str, names[::2])) == ids == sorted(set(ids))
        assert len(ids) == 3
