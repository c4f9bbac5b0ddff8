"""The exporters give the same bytes every time, also from several threads at once."""

import io
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from reportlab import rl_config

from frayprint.diagnostics.problems import Problems
from frayprint.exporters.pdf.document import export_pdf
from frayprint.exporters.png import export_pngs
from frayprint.exporters.svg import export_svg
from frayprint.files import write_whole
from frayprint.progress import Progress
from frayprint.typeset.faces import Face
from frayprint.typeset.fonts import Font
from frayprint.typeset.page import Bookmark, Box, Page, PageSet, Picture, Size
from frayprint.typeset.shapes import polygon, rectangle, segments
from frayprint.typeset.text import Style, label
from helpers.audit import bookmarks, pdf_pages
from helpers.styles import FONTS

REGULAR = FONTS / "FiraSansCondensed-Regular.ttf"
SIZE = Size(50.8, 25.4)


def words(text, font, y=10):
    return label(text, Style(Face([font], set()), 9, "#000000"), 2, y)


def document_of(*pages):
    return PageSet("Test", "sv", [Page(SIZE, items) for items in pages])


def red_picture():
    output = io.BytesIO()
    Image.new("RGB", (4, 4), "red").save(output, "PNG")
    return Picture(Box(2, 15, 5, 5), output.getvalue())


def export_all(font, text):
    document = document_of([*words(text, font), red_picture()])
    return export_pdf(document), export_svg(document, 0), export_pngs(document)


@pytest.fixture
def restless_threads():
    before = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(before)


def test_threads_that_share_a_font_give_the_bytes_of_one_alone(restless_threads):
    texts = [f"{start} {number}" for start in ("Åsa", "Zoë", "Œuf") for number in range(4)]
    alone = list(map(partial(export_all, Font(REGULAR)), texts))
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(partial(export_all, Font(REGULAR)), texts))
    assert together == alone
    assert [pdf_pages(pdf) for pdf, _, _ in together] == [[text] for text in texts]


def test_threads_can_write_to_one_folder(restless_threads):
    names = [f"{number}.txt" for number in range(60)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda name: write_whole({Path(name): name.encode()}, Problems()), names))
    assert {path.name: path.read_text() for path in Path().iterdir()} == {n: n for n in names}


def test_reportlab_keeps_its_settings_for_other_users(monkeypatch):
    monkeypatch.setattr(rl_config, "useA85", 1)
    assert b"ASCII85" not in export_pdf(document_of([red_picture()]))
    assert rl_config.useA85 == 1


def test_a_page_without_text_names_no_font():
    pdf = export_pdf(document_of([rectangle(Box(1, 1, 5, 5), fill="#000000")]))
    assert pdf_pages(pdf) == [""]
    assert b"Helvetica" not in pdf


def test_two_copies_of_a_font_do_not_disturb_a_third():
    copy = Font(Path(shutil.copy(REGULAR, "copy.ttf")))
    bold = Font(FONTS / "FiraSansCondensed-Bold.ttf")
    items = [*words("å", Font(REGULAR), 5), *words("ä", copy, 12), *words("ö", bold, 19)]
    (text,) = pdf_pages(export_pdf(document_of(items)))
    assert text.replace(" ", "") == "åäö"


def test_bookmarks_skip_no_level():
    marks = (Bookmark("a", 2), Bookmark("b", 3), Bookmark("c", 2), Bookmark("d", 0))
    pdf = export_pdf(PageSet("Test", "en", [Page(SIZE, [], marks)]))
    assert bookmarks(pdf) == [(0, "a"), (1, "b"), (0, "c"), (0, "d")]


def test_only_the_pages_that_are_asked_for_become_pictures():
    whole = Box(0, 0, *SIZE)
    document = document_of(*([rectangle(whole, fill=fill)] for fill in ("#ff0000", "#0000ff")))
    told = []
    (png,) = export_pngs(document, Progress(lambda *step: told.append(step)), [1])
    picture = Image.open(io.BytesIO(png))
    assert picture.size == pytest.approx((600, 300), abs=1)
    assert picture.getpixel((300, 150)) == (0, 0, 255)
    assert told == [("Pages", 1, 1)]


def test_svg_tells_moves_from_lines():
    points = [(0, 0), (1, 0), (1, 1), (0, 1)]
    shapes = [polygon(points), segments([points[:2], points[2:]])]
    root = ElementTree.fromstring(export_svg(document_of(shapes), 0))
    assert [path.get("d").replace(".000", "") for path in root.findall("{*}path")] == [
        "M0 0L1 0L1 1L0 1Z",
        "M0 0L1 0M1 1L0 1",
    ]


def test_a_title_from_a_file_name_that_is_not_utf8_is_written_in_every_format():
    document = document_of(words("Hut", Font(REGULAR)))._replace(title="k\udce5ta & <hut>")
    picture = ElementTree.fromstring(export_svg(document, 0))
    assert picture.find("{*}title").text == "k ta & <hut>"
    assert b"k ta &amp; &lt;hut&gt;" in export_pdf(document)
    assert len(export_pngs(document)) == 1
